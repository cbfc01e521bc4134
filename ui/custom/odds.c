/* The live odds. */
#include "custom/state.h"
#include "draw/shapes.h"

enum { LINE = 20, FIGURE_WIDTH = 76, BAR_HEIGHT = 14 };

#define SHORTEST_FIGHT 2.5 /* rounds; a delayed retreat takes two */

void odds_restart(ui_custom *custom)
{
    job_cancel(custom->odds_job);
    custom->odds_job = NULL;
    if (draft_refusal(&custom->draft))
        custom->odds.battles = 0;
    else
        custom->odds_job = study_odds(custom->screen.app->jobs, custom->draft.scenario);
}

/* Only what has always or never happened reads 100% or 0%. */
static ui_phrase percent(double share)
{
    if (share > 0 && share < 0.005)
        return phrase("<1%%");
    return share < 1 && share >= 0.995 ? phrase(">99%%") : phrase("%.0f%%", 100 * share);
}

/* Rounded outward, so that it never claims certainty. */
static ui_phrase interval(fray_chance chance)
{
    return phrase("%.1f to %.1f%%", floor(1000 * chance.low) / 10, ceil(1000 * chance.high) / 10);
}

/* From the side's own end, solid as far as it surely wins and pale across its interval. */
static void draw_share(ui_canvas *canvas, ui_box bar, fray_chance chance, fray_side side,
                       double opacity)
{
    const double reaches[] = {chance.high, chance.p, chance.low};
    const double strengths[] = {0.25, 0.5, 1};
    for (size_t layer = 0; layer < SDL_arraysize(reaches); layer++) {
        ui_box rest = bar;
        const double width = bar.w * reaches[layer];
        if (width >= 1)
            paint_box(canvas,
                      side == FRAY_ATTACKER ? box_cut_left(&rest, width, 0)
                                            : box_cut_right(&rest, width, 0),
                      3, color_fade(color_of_side(side), strengths[layer] * opacity));
    }
}

static bool leaves_at_once(const fray_odds *odds, fray_side side)
{
    const fray_side_odds *fleet = &odds->sides[side];
    double stayed = 0;
    double left = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        left += fleet->stacks[index].retreated.mean;
        stayed += fleet->stacks[index].start - fleet->stacks[index].retreated.mean;
    }
    return odds->mean_rounds < SHORTEST_FIGHT && left > stayed;
}

static void draw_summary(ui_canvas *canvas, ui_box box, const fray_odds *odds, double opacity)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        if (leaves_at_once(odds, side)) {
            text_line(
                canvas, box, pen_center(FONT_BODY, color_fade(COLOR_ACCENT, opacity)),
                phrase("The %s's captain flees at once: try Retreat, Never", fray_side_name(side))
                    .text);
            return;
        }
    }
    text_line(
        canvas, box, pen_center(FONT_BODY, color_fade(COLOR_DIM, opacity)),
        phrase("%s drawn  ·  %.1f rounds on average", percent(odds->draw.p).text, odds->mean_rounds)
            .text);
}

static void draw_odds(ui_canvas *canvas, ui_box room, const fray_odds *odds, double opacity)
{
    const fray_chance wins[FRAY_SIDE_COUNT] = {odds->attacker_win, odds->defender_win};
    const ui_box figures[FRAY_SIDE_COUNT] = {box_cut_left(&room, FIGURE_WIDTH, 0),
                                             box_cut_right(&room, FIGURE_WIDTH, 0)};
    const ui_box notes = box_cut_bottom(&room, LINE, 0);
    const ui_box bar = box_around(box_center(room), room.w, BAR_HEIGHT);
    const ui_color dim = color_fade(COLOR_DIM, opacity);
    paint_box(canvas, bar, 3, COLOR_EDGE);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const ui_align align = side == FRAY_ATTACKER ? ALIGN_LEFT : ALIGN_RIGHT;
        draw_share(canvas, bar, wins[side], side, opacity);
        text_line(canvas, (ui_box){figures[side].x, room.y, FIGURE_WIDTH, room.h},
                  (ui_pen){FONT_HEADING, color_fade(color_of_side(side), opacity), align},
                  percent(wins[side].p).text);
        text_line(canvas, box_inset(notes, -FIGURE_WIDTH, 0), (ui_pen){FONT_BODY, dim, align},
                  phrase("%s wins %s", phrase_capital(fray_side_name(side)).text,
                         interval(wins[side]).text)
                      .text);
    }
    draw_summary(canvas, notes, odds, opacity);
}

static void draw_refusal(ui_canvas *canvas, ui_box room, const ui_draft *draft)
{
    const char *refusal = draft_refusal(draft);
    const bool faulty = refusal == draft->fault.message;
    const ui_box note = box_cut_bottom(&room, LINE, 0);
    paint_box(canvas, box_around(box_center(room), room.w, BAR_HEIGHT), 3,
              color_fade(COLOR_EDGE, 0.6));
    text_line(canvas, note, pen_center(FONT_BODY, faulty ? COLOR_DANGER : COLOR_DIM),
              refusal ? phrase_capital(refusal).text : "Fighting the first battles…");
}

void odds_show(ui_custom *custom, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const bool fresh = job_read(custom->odds_job, &custom->odds);
    const fray_odds *odds = &custom->odds;
    ui_box room = box_inset(gui_panel(gui, box), 0, -2);
    ui_box title = box_cut_top(&room, LINE, 4);
    gui_tooltip(gui, box,
                "The captain plays both sides in these battles, whoever will in yours. The true "
                "chance lies in the range shown 19 times in 20.");
    text_line(canvas, box_cut_left(&title, 40, GAP), pen_left(FONT_BOLD, COLOR_TEXT), "Odds");
    const ui_phrase tally = phrase("  ·  %s battles%s", phrase_amount((double)odds->battles).text,
                                   odds->battles < ODDS_BATTLES ? " so far" : "");
    text_line(canvas, box_cut_left(&title, title.w / 2, GAP), pen_left(FONT_BODY, COLOR_DIM),
              phrase("captain against captain%s", fresh               ? tally.text
                                                  : odds->battles > 0 ? "  ·  updating…"
                                                                      : "")
                  .text);
    if (custom->remarked_revision == draft_revision(&custom->draft))
        text_line(canvas, title, pen_right(FONT_BODY, COLOR_ACCENT), custom->remark.text);
    if (odds->battles > 0)
        draw_odds(canvas, room, odds, fresh ? 1 : 0.4);
    else
        draw_refusal(canvas, room, &custom->draft);
}
