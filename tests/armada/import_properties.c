/* Random fleets, written in random styles and imported again. */
#include "armada/cases.h"
#include "core/dice.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 8192, MOST_ENTRIES = 8 };

#define ONE_OF(source, choices) (choices)[dice_below(source, (int32_t)COUNT_OF(choices))]

typedef struct list_style {
    bool count_first;
    const char *thousands_mark;
    const char *joint;     /* between a name and its count */
    const char *separator; /* between entries */
} list_style;

static list_style draw_style(dice *source)
{
    static const char *const marks[] = {"", ".", ",", "'", "\u2019", " ", "\u00a0", "\u202f"};
    static const char *const joints[] = {" ", "\t", ": ", " x ", " - ", "\u00a0", "  ", "\n"};
    static const char *const separators[] = {"\n", "\r\n", "\n> ", ", ", "; ", "\t", " ", "<br>"};
    list_style style = {.count_first = dice_percent(source, 50)};
    style.thousands_mark = ONE_OF(source, marks);
    style.joint = ONE_OF(source, joints);
    style.separator = style.joint[0] == '\n' ? "\n" : ONE_OF(source, separators);
    return style;
}

/* Writes a random count, and returns it. */
static int32_t write_count(dice *source, const list_style *style, char *text)
{
    const int32_t count = dice_between(source, 1, 999999 >> dice_below(source, 18));
    if (count >= 1000 && dice_percent(source, 25)) {
        text_append(text, TEXT_SIZE, "%d%c%dk", count / 1000, dice_percent(source, 50) ? '.' : ',',
                    count % 1000 / 100);
        return count / 100 * 100;
    }
    if (count >= 1000)
        text_append(text, TEXT_SIZE, "%d%s%03d", count / 1000, style->thousands_mark, count % 1000);
    else
        text_append(text, TEXT_SIZE, "%d", count);
    return count;
}

static void write_list(dice *source, const fray_armada *stock, int32_t *units, char *text)
{
    const list_style style = draw_style(source);
    for (int32_t entries = dice_between(source, 1, MOST_ENTRIES); entries > 0; entries--) {
        const int32_t type = dice_below(source, stock->type_count);
        if (units[type])
            continue;
        const char *name =
            dice_percent(source, 70) ? stock->types[type].name : stock->types[type].id.text;
        const char *plural = dice_percent(source, 30) ? "s" : "";
        if (!style.count_first)
            text_append(text, TEXT_SIZE, "%s%s%s", name, plural, style.joint);
        units[type] = write_count(source, &style, text);
        if (style.count_first)
            text_append(text, TEXT_SIZE, "%s%s%s", style.joint, name, plural);
        text_append(text, TEXT_SIZE, "%s", style.separator);
    }
}

typedef struct reading {
    bool is_right;
    bool is_silent; /* neither refused nor warned of */
} reading;

static reading read_list(fray_armada *armada, const char *text, const int32_t *units)
{
    const fray_import_target target = {armada, FRAY_ATTACKER, 0};
    fray_imported imported;
    fray_warnings warnings = {NULL, 0};
    const bool read =
        fray_import_fleet(text, strlen(text), "", &target, &imported, &warnings, NULL) == FRAY_OK;
    const fray_armada_fleet *fleet = &armada->sides[FRAY_ATTACKER].fleets[0];
    const reading result = {read && memcmp(fleet->units, units, sizeof fleet->units) == 0,
                            read && warnings.count == 0};
    fray_warnings_release(&warnings);
    return result;
}

START_TEST(a_list_in_any_style_reads_back_and_a_stray_word_or_number_is_never_silent)
{
    static const char *const strays[] = {"\tfoo\t", "\t77\t", "\nfoo\n", "\n77\n", "\nfoo 77\n"};
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    for (uint64_t seed = 0; seed < (uint64_t)trials(500); seed++) {
        dice source = dice_seeded(seed);
        int32_t units[FRAY_ARMADA_MAX_TYPES] = {0};
        char text[TEXT_SIZE] = "";
        write_list(&source, scenario->armada, units, text);
        const reading clean = read_list(scenario->armada, text, units);
        REQUIRE(clean.is_right && clean.is_silent, "seed %d: %s", (int)seed, text);

        const int32_t cut = dice_below(&source, (int32_t)strlen(text) + 1);
        char spoiled[2 * TEXT_SIZE];
        snprintf(spoiled, sizeof spoiled, "%.*s%s%s", cut, text, ONE_OF(&source, strays),
                 text + cut);
        REQUIRE(!read_list(scenario->armada, spoiled, units).is_silent, "seed %d: %s", (int)seed,
                spoiled);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

void add_import_property_cases(Suite *suite)
{
    ADD_CASE(suite, "import properties",
             a_list_in_any_style_reads_back_and_a_stray_word_or_number_is_never_silent);
}
