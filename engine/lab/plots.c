/* What the pictures of a sweep and of a side's need show and say. */
#include "core/text.h"
#include "lab/heat_map.h"
#include "lab/line_plot.h"

#include <starfray/need.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static const char *const win_names[] = {"Attacker wins", "Defender wins", "Draws"};
static const char *const win_colors[] = {PLOT_ATTACKER, PLOT_DEFENDER, PLOT_DRAW};

static void draw_sweep_lines(svg *picture, const fray_sweep *sweep)
{
    plot_point *points = calloc((size_t)sweep->point_count + 1, sizeof *points);
    if (!points) {
        picture->out_of_memory = true;
        return;
    }
    line_plot plot = {.x_label = sweep->axes[0].path,
                      .line_count = FRAY_SIDE_COUNT,
                      .names = {win_names[0], win_names[1], win_names[2]},
                      .colors = {win_colors[0], win_colors[1], win_colors[2]},
                      .points = points,
                      .point_count = sweep->point_count};
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const fray_odds *odds = &sweep->points[index].odds;
        points[index] = (plot_point){sweep->points[index].values[0],
                                     {odds->attacker_win, odds->defender_win, odds->draw}};
        if (odds->draw.p > 0)
            plot.line_count = MOST_PLOT_LINES;
    }
    line_plot_draw(picture, &plot);
    free(points);
}

/* Half the width of the widest interval, in points, rounded up to a tenth. */
static decimal widest_margin(const fray_sweep *sweep)
{
    double widest = 0;
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const fray_chance chance = sweep->points[index].odds.attacker_win;
        widest = max_real(widest, max_real(chance.high - chance.p, chance.p - chance.low));
    }
    return decimal_of(ceil(widest * 1000) / 10);
}

char *fray_sweep_svg(const fray_sweep *sweep)
{
    char subtitle[FRAY_MESSAGE_SIZE] = "";
    text_append(subtitle, sizeof subtitle,
                "%" PRId64 " battle%s at each point, from seed %" PRIu64 "%s.", sweep->battles,
                fray_plural(sweep->battles), sweep->seed, sweep->stopped ? ", stopped early" : "");
    if (sweep->axis_count > 1)
        text_append(subtitle, sizeof subtitle, " Every 95%% interval is within ±%s points.",
                    widest_margin(sweep).text);
    char title[FRAY_MESSAGE_SIZE] = "";
    text_append(title, sizeof title, "%s%s", sweep->name,
                sweep->name[0] ? ": who wins" : "Who wins");
    svg picture = svg_start(title, subtitle);
    if (sweep->axis_count > 1)
        heat_map_draw(&picture, sweep);
    else
        draw_sweep_lines(&picture, sweep);
    return svg_finish(&picture);
}

static svg start_need_picture(const fray_need *need)
{
    char title[FRAY_MESSAGE_SIZE] = "";
    text_append(title, sizeof title, "%s%s the %s needs", need->name,
                need->name[0] ? ": how many ships" : "How many ships", fray_side_name(need->side));
    char subtitle[FRAY_MESSAGE_SIZE] = "";
    text_append(subtitle, sizeof subtitle, "%s",
                need->stopped   ? "The search was stopped early."
                : need->reached ? "The line is from the search."
                                : "No number that was tried reaches the target.");
    if (need->odds.battles > 0)
        text_append(subtitle, sizeof subtitle,
                    " The large dot is from %" PRId64 " other battle%s, from seed %" PRIu64 ".",
                    need->odds.battles, fray_plural(need->odds.battles), need->odds.seed);
    return svg_start(title, subtitle);
}

char *fray_need_svg(const fray_need *need)
{
    plot_point points[FRAY_MAX_NEED_POINTS];
    const int32_t count = need->charted_count;
    for (int32_t index = 0; index < count; index++)
        points[index] = (plot_point){need->points[index].ships, {need->points[index].win}};
    char x_label[FRAY_MESSAGE_SIZE] = "";
    text_append(x_label, sizeof x_label, "Ships in %s%s",
                need->stack == FRAY_WHOLE_FLEET ? "the whole fleet" : "the stack ",
                need->stack == FRAY_WHOLE_FLEET ? "" : need->stacks[need->stack].name);
    const fray_chance chance = fray_need_chance(need);
    char mark_label[FRAY_NAME_SIZE] = "";
    text_append(mark_label, sizeof mark_label, "%d ship%s: %s%%", need->ships,
                fray_plural(need->ships), svg_number(100 * chance.p).text);
    svg picture = start_need_picture(need);
    line_plot_draw(&picture, &(line_plot){.x_label = x_label,
                                          .logarithmic = need->chart_is_wide,
                                          .line_count = 1,
                                          .names = {win_names[need->side]},
                                          .colors = {win_colors[need->side]},
                                          .points = points,
                                          .point_count = count,
                                          .target = need->win,
                                          .mark_label = need->odds.battles > 0 ? mark_label : NULL,
                                          .mark = {need->ships, {chance}}});
    return svg_finish(&picture);
}
