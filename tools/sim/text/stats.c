#include "text/stats.h"

#include "models/model_cli.h"

#include <ctype.h>
#include <math.h>

static int decimals_for_share(double share)
{
    enum { MOST_DECIMALS = 10 };
    int decimals = 1;
    for (double gap = fmin(share, 1 - share) * 1000; gap > 0 && gap <= 0.5; decimals++)
        gap *= 10;
    return decimals < MOST_DECIMALS ? decimals : MOST_DECIMALS;
}

/* Adding 0.0 keeps what rounds to nothing from being shown as "-0". */
static double to_tenths(double value)
{
    return round(value * 10) / 10 + 0.0;
}

amount stat_text(double value, stat_style style)
{
    amount shown;
    switch (style) {
    case STAT_SHARE:
        snprintf(shown.text, sizeof shown.text, "%.*f%%", decimals_for_share(value), 100 * value);
        break;
    case STAT_SHARE_CHANGE:
        snprintf(shown.text, sizeof shown.text, "%+.1f%%", to_tenths(100 * value));
        break;
    case STAT_AMOUNT:
        snprintf(shown.text, sizeof shown.text, "%.1f", to_tenths(value));
        break;
    case STAT_CHANGE:
        snprintf(shown.text, sizeof shown.text, "%+.1f", to_tenths(value));
        break;
    case STAT_WHOLE_CHANGE:
        snprintf(shown.text, sizeof shown.text, "%+.0f", round(value) + 0.0);
        break;
    }
    return shown;
}

line extra_title(const char *name)
{
    line title = {""};
    line_add(&title, "", "%c%s", toupper((unsigned char)name[0]), name + 1);
    for (char *letter = title.text; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    return title;
}

line stack_headings(fray_model model, const char *spacer)
{
    const model_cli *cli = cli_of(model);
    line headings = {""};
    line_add(&headings, "", "Start|Survived%s", spacer);
    if (cli->retreats)
        line_add(&headings, "|", "Retreated%s", spacer);
    line_add(&headings, "|", "Lost");
    if (cli->currency)
        line_add(&headings, "|", "%s lost", extra_title(cli->currency).text);
    return headings;
}

fray_estimate estimate_of(fray_chance chance)
{
    return (fray_estimate){chance.p, chance.low, chance.high};
}

void table_estimate(table *to, fray_estimate estimate, stat_style style)
{
    line interval = {""};
    line_add(&interval, "", "%s to %s", stat_text(estimate.low, style).text,
             stat_text(estimate.high, style).text);
    table_right(to, stat_text(estimate.mean, style).text);
    table_right(to, interval.text);
}

void table_significance(table *to, fray_estimate difference)
{
    table_text(to, difference.low > 0 || difference.high < 0 ? "*" : "");
}
