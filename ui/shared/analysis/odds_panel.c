/* The panel that shows live odds. */
#include "kit/draw/shapes.h"
#include "shared/analysis/live_odds.h"

enum { LINE = 20, PERCENT_WIDTH = 76, BAR_HEIGHT = 14, PANEL_HEIGHT = 104, LEAST_WIDE_WIDTH = 660 };

/* Rounded outward, so that it never claims certainty. */
static ui_string interval(fray_chance chance)
{
    return string_format("%.1f to %.1f%%", floor(1000 * chance.low) / 10,
                         ceil(1000 * chance.high) / 10);
}

void draw_chance(ui_canvas *canvas, ui_box bar, fray_chance chance, fray_side side, ui_color color)
{
    const double reaches[] = {chance.high, chance.p, chance.low};
    const double strengths[] = {0.25, 0.5, 1};
    for (size_t layer = 0; layer < SDL_arraysize(reaches); layer++) {
        ui_box rest = bar;
        const double width = bar.w * reaches[layer];
        if (width >= 1)
            paint_box(canvas, box_cut_side(&rest, side, width, 0), 3,
                      color_fade(color, strengths[layer]));
    }
}

double odds_panel_height(double width)
{
    return width < LEAST_WIDE_WIDTH ? PANEL_HEIGHT + LINE : PANEL_HEIGHT;
}

static void draw_summary(ui_canvas *canvas, ui_box box, const fray_odds *odds,
                         const ui_odds_labels *labels, double opacity)
{
    const ui_string usual =
        string_format("%s drawn  ·  %.1f %ss on average", format_share(odds->draw.p).text,
                      odds->mean_rounds, labels->round);
    text_line(
        canvas, box,
        pen_center(FONT_BODY, color_fade(labels->warning ? COLOR_ACCENT : COLOR_DIM, opacity)),
        labels->warning ? labels->warning : usual.text);
}

/* With no room for both, the side's name matters more than the interval. */
static ui_string side_caption(ui_canvas *canvas, double width, const ui_odds_labels *labels,
                              fray_side side, fray_chance chance)
{
    const ui_string name = labels->sides[side] ? string_format("%s", labels->sides[side])
                                               : capitalised(fray_side_name(side));
    if (width < text_width(canvas, FONT_BODY, "Defender 99.9 to 100.0%"))
        return name;
    return string_format("%s %s", name.text, interval(chance).text);
}

static void draw_odds(ui_canvas *canvas, ui_box room, const fray_odds *odds,
                      const ui_odds_labels *labels, double opacity)
{
    const fray_chance wins[FRAY_SIDE_COUNT] = {odds->attacker_win, odds->defender_win};
    const ui_box summary = box_cut_bottom(&room, LINE, 0);
    const bool narrow = room.w + 2 * PADDING < LEAST_WIDE_WIDTH;
    const ui_box captions = narrow ? box_cut_bottom(&room, LINE, 0) : summary;
    const ui_box bar = box_around(box_center(room), room.w - 2 * PERCENT_WIDTH, BAR_HEIGHT);
    paint_box(canvas, bar, 3, COLOR_EDGE);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const bool on_the_left = side == labels->left_side;
        const ui_align align = on_the_left ? ALIGN_LEFT : ALIGN_RIGHT;
        const ui_color color =
            color_fade(labels->colors[side] ? labels->colors[side] : color_of_side(side), opacity);
        draw_chance(canvas, bar, wins[side], on_the_left ? FRAY_ATTACKER : FRAY_DEFENDER, color);
        text_line(canvas, room, (ui_pen){FONT_HEADING, color, align},
                  format_share(wins[side].p).text);
        text_line(canvas, captions, (ui_pen){FONT_BODY, color_fade(COLOR_DIM, opacity), align},
                  side_caption(canvas, captions.w / 2, labels, side, wins[side]).text);
    }
    draw_summary(canvas, summary, odds, labels, opacity);
}

static void draw_no_odds(ui_canvas *canvas, ui_box room, const ui_odds_labels *labels)
{
    const ui_box caption = box_cut_bottom(&room, LINE, 0);
    paint_box(canvas, box_around(box_center(room), room.w, BAR_HEIGHT), 3,
              color_fade(COLOR_EDGE, 0.6));
    text_line(canvas, caption,
              pen_center(FONT_BODY, labels->reason_is_error ? COLOR_DANGER : COLOR_DIM),
              labels->no_odds_reason ? capitalised(labels->no_odds_reason).text
                                     : "Fighting the first battles…");
}

static void draw_title(ui_canvas *canvas, ui_box row, const ui_odds_labels *labels,
                       const char *battle_count)
{
    const char *players = labels->players ? labels->players : "";
    const ui_string caption = string_format(
        "%s%s%s", players, players[0] && battle_count[0] ? "  ·  " : "", battle_count);
    text_line(canvas, box_cut_left(&row, 40, GAP), pen_left(FONT_BOLD, COLOR_TEXT), "Odds");
    if (labels->remark)
        text_line(canvas, box_cut_right(&row, row.w / 2, GAP), pen_right(FONT_BODY, COLOR_ACCENT),
                  labels->remark);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), caption.text);
}

void gui_odds_panel(ui_gui *gui, ui_box box, ui_live_odds *odds, ui_odds_labels labels)
{
    const bool done = job_is_done(odds->job);
    const bool fresh = live_odds_read(odds);
    const fray_odds *latest = &odds->latest;
    const ui_string battle_count = string_format(
        "%s battles%s", format_amount((double)latest->battles).text, done ? "" : " so far");
    gui_tooltip(gui, box,
                string_format("%s%sThe true chance lies in the bar's pale range 19 times in 20.",
                              labels.tip ? labels.tip : "", labels.tip ? " " : "")
                    .text);
    ui_box room = box_inset(gui_panel(gui, box), 0, -2);
    draw_title(gui->canvas, box_cut_top(&room, LINE, 4), &labels,
               fresh                 ? battle_count.text
               : latest->battles > 0 ? "updating…"
                                     : "");
    if (latest->battles > 0)
        draw_odds(gui->canvas, room, latest, &labels, fresh ? 1 : 0.4);
    else
        draw_no_odds(gui->canvas, room, &labels);
}
