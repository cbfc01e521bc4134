/* The system from near by: the planet, the ships, and a gauge for each force. */
#include "kit/draw/shapes.h"
#include "screens/models/attrition/formation.h"
#include "screens/models/attrition/state.h"
#include "shared/portraits.h"

enum { GAUGE_ROW = 20, METER_HEIGHT = 6 };

#define FIGURE_SIZE 0.44 /* squares */
#define PLANET_ART 1.23  /* the picture's width to the globe's */
#define PASSAGE 1.5      /* seconds from one station to the next */
#define RAGGEDNESS 0.5   /* seconds by which a ship may lag */

static void draw_planet(ui_canvas *canvas, const ui_board *board, const ui_stage *stage)
{
    const ui_vec middle = board_point(board, PLANET_MIDDLE);
    const double radius = PLANET_RADIUS * board->unit;
    art_draw(canvas, (ui_sprite){.name = look_of_colony(stage->setup.system_name, false).text,
                                 .size = 2 * radius * PLANET_ART,
                                 .center = middle});
    if (stage->view.garrison == FRAY_ATTRITION_UNSET)
        return;
    const ui_color held =
        color_mix(owner_color(stage->before.owner), owner_color(stage->view.owner),
                  progress(stage_beat_age(stage), 1.2, 1.8));
    shine_ring(canvas, middle, radius + 2, 0.14 * board->unit, color_fade(held, 0.7));
}

/* A ship turns before it leaves, and one that comes from afar brakes as it arrives. */
static void draw_figure(ui_canvas *canvas, const ui_board *board, const ui_stage *stage,
                        ui_party party, int figure)
{
    const bool arriving = stage->before.step == FRAY_ATTRITION_NO_STEP;
    const double age = stage->previewing ? HUGE_VAL
                                         : stage_beat_age(stage) - (arriving ? 0.7 : 0) -
                                               RAGGEDNESS * scatter(party, figure);
    const double gone = progress(age, 0.25, 0.25 + PASSAGE);
    const ui_pose from = figure_pose(stage, &stage->before, party, figure);
    const ui_pose to = figure_pose(stage, stage_shown(stage), party, figure);
    const bool fleeing = fabs(to.at.x) > CLOSEUP_COLUMNS / 2.0 + 1;
    const double share = fleeing ? gone * gone * gone : arriving ? ease_out(gone) : ease(gone);
    ui_sprite sprite = party_sprite(&stage->setup, party);
    sprite.size = FIGURE_SIZE * board->unit;
    sprite.center = board_point(board, vec_lerp(from.at, to.at, share));
    sprite.angle = from.angle + remainder(to.angle - from.angle, 2 * M_PI) *
                                    ease(progress(age, 0, fleeing ? 0.7 : PASSAGE));
    if (fleeing && gone == 1)
        return;
    if (gone > 0 && gone < 1 && from.at.x != to.at.x && (fleeing || arriving) &&
        party != PARTY_GARRISON)
        shine_streak(canvas,
                     vec_toward(sprite.center, sprite.angle,
                                -3 * board->unit * (fleeing ? share : 1 - share)),
                     sprite.center, 4, color_fade(party_color(&stage->setup, party), 0.7));
    art_draw(canvas, sprite);
}

static void show_gauge(const ui_stage *stage, ui_gui *gui, ui_box box, fray_side which)
{
    const fray_attrition_fight *fight = latest_fight(stage_shown(stage));
    const fray_attrition_force *force = &fight->forces[which];
    const ui_party party = party_in(fight, which);
    const ui_color color = party_color(&stage->setup, party);
    const int32_t left = force->start - force->lost;
    gui_tooltip(gui, box,
                party == PARTY_GARRISON ? "A garrison never retreats"
                                        : phrase("It breaks once it has lost %s, at the mark",
                                                 phrase_amount(ceil(force->start / 2.0)).text)
                                              .text);
    ui_box row = box_cut_top(&box, GAUGE_ROW, 3);
    const ui_phrase count = phrase_amount(left);
    text_cut(gui->canvas, &row, GAP, pen_right(FONT_HEADING, COLOR_TEXT), count.text);
    const bool draining =
        stage->view.step == FRAY_ATTRITION_ROUND && stage_beat_age(stage) >= IMPACT;
    if (draining && force->just_lost > 0) {
        const ui_phrase toll = phrase("−%s", phrase_short_amount(force->just_lost).text);
        text_cut(gui->canvas, &row, GAP, pen_right(FONT_BOLD, COLOR_DANGER), toll.text);
    }
    text_line(gui->canvas, row, pen_left(FONT_BOLD, color), party_name(&stage->setup, party));
    const ui_box meter = box_cut_top(&box, METER_HEIGHT, 2);
    const double lag =
        draining ? 1 - ease(progress(stage_beat_age(stage), IMPACT, IMPACT + 0.5)) : 0;
    paint_meter(gui->canvas, meter, (left + lag * force->just_lost) / greater(force->start, 1),
                color);
    if (party != PARTY_GARRISON)
        paint_box(gui->canvas, box_around(box_center(meter), 2, METER_HEIGHT + 6), 1, COLOR_TEXT);
    row = box_cut_top(&box, GAUGE_ROW, 0);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              phrase("Hits %d%%", force->hit_percent).text);
    if (force->broken || left == 0)
        text_line(gui->canvas, row, pen_right(FONT_BOLD, COLOR_DANGER),
                  force->start == 0 ? "No ships"
                  : left == 0       ? "Destroyed"
                                    : "Broken");
}

static void draw_banner(ui_canvas *canvas, ui_box box, const ui_stage *stage)
{
    const double opacity = ease(progress(stage_beat_age(stage), 1.6, 2.1));
    ui_color color;
    const ui_phrase verdict = bulletin_verdict(stage, &color);
    theatre_draw_verdict(canvas, box, verdict.text, color, opacity);
}

void closeup_show(const ui_stage *stage, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const double unit = lesser(box.w / CLOSEUP_COLUMNS, box.h / CLOSEUP_ROWS);
    const ui_vec middle = {box_center(box).x, box.y + box.h - unit * CLOSEUP_ROWS / 2};
    const ui_board board = {box_around(middle, unit, unit), {unit, unit}, unit};
    const ui_region outer = canvas_clip(canvas, box_inset(box, 1, 1));
    draw_planet(canvas, &board, stage);
    for (ui_party party = PARTY_ATTACKER; party <= PARTY_GARRISON; party++)
        for (int figure = figures_for(stage, stage_ships(stage, stage_shown(stage), party));
             figure-- > 0;)
            draw_figure(canvas, &board, stage, party, figure);
    effects_draw(canvas, &board, &stage->effects, stage->clock);
    canvas->clip = outer;
    paint_outline(canvas, box, CORNER, 1, COLOR_EDGE);

    ui_box room = box_inset(box, PADDING, PADDING - 2);
    ui_box top = box_cut_top(&room, 2 * GAUGE_ROW + METER_HEIGHT + 5, 0);
    const ui_box wings[] = {box_cut_left(&top, 0.44 * room.w, 0),
                            box_cut_right(&top, 0.44 * room.w, 0)};
    const fray_attrition_fight *fight = latest_fight(&stage->view);
    for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER && stage->view.fight_count > 0;
         force++)
        show_gauge(stage, gui, wings[wing_of(fight, force) > 0], force);
    /* The winners of a fleet battle stay in line, and those of an assault go into orbit. */
    if (stage->view.over)
        draw_banner(canvas, fight->assault ? room : box_cut_bottom(&room, VERDICT_PLATE_HEIGHT, 0),
                    stage);
}
