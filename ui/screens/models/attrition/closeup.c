/* The close-up of the system: the planet, the ships, and a gauge for each force. */
#include "kit/draw/shapes.h"
#include "screens/models/attrition/formation.h"
#include "screens/models/attrition/state.h"
#include "shared/portraits.h"

enum { GAUGE_ROW = 20, METER_HEIGHT = 6 };

#define TOKEN_SIZE 0.44  /* squares */
#define PLANET_ART 1.23  /* the picture's width to the globe's */
#define MOVE_SECONDS 1.5 /* seconds for a ship to move to its next place */
#define MOST_LAG 0.5     /* seconds by which a ship may lag */

static void draw_planet(ui_canvas *canvas, const ui_grid *board,
                        const ui_attrition_playback *playback)
{
    const ui_vec middle = grid_point(board, PLANET_MIDDLE);
    const double radius = PLANET_RADIUS * board->unit;
    art_draw(canvas, (ui_sprite){.name = colony_art(playback->setup.system_name, false).text,
                                 .size = 2 * radius * PLANET_ART,
                                 .center = middle});
    if (playback->view.garrison == FRAY_ATTRITION_UNSET)
        return;
    const ui_color held =
        color_mix(owner_color(playback->before.owner), owner_color(playback->view.owner),
                  progress(attrition_step_age(playback), 1.2, 1.8));
    shine_ring(canvas, middle, radius + 2, 0.14 * board->unit, color_fade(held, 0.7));
}

/* A ship turns before it leaves, and one that comes from afar brakes as it arrives. */
static void draw_token(ui_canvas *canvas, const ui_grid *board,
                       const ui_attrition_playback *playback, fray_attrition_party party, int token)
{
    const bool arriving = playback->before.step == FRAY_ATTRITION_NO_STEP;
    const double age = playback->previewing ? HUGE_VAL
                                            : attrition_step_age(playback) - (arriving ? 0.7 : 0) -
                                                  MOST_LAG * scatter(party, token);
    const double gone = progress(age, 0.25, 0.25 + MOVE_SECONDS);
    const ui_pose from = token_pose(playback, &playback->before, party, token);
    const ui_pose to = token_pose(playback, attrition_shown_view(playback), party, token);
    const bool fleeing = fabs(to.at.x) > CLOSEUP_COLUMNS / 2.0 + 1;
    const double share = fleeing ? gone * gone * gone : arriving ? ease_out(gone) : ease(gone);
    ui_sprite sprite = party_sprite(&playback->setup, party);
    sprite.size = TOKEN_SIZE * board->unit;
    sprite.center = grid_point(board, vec_lerp(from.at, to.at, share));
    sprite.angle = from.angle + remainder(to.angle - from.angle, 2 * M_PI) *
                                    ease(progress(age, 0, fleeing ? 0.7 : MOVE_SECONDS));
    if (fleeing && gone == 1)
        return;
    if (gone > 0 && gone < 1 && from.at.x != to.at.x && (fleeing || arriving) &&
        party != FRAY_ATTRITION_GARRISON)
        shine_streak(canvas,
                     vec_toward(sprite.center, sprite.angle,
                                -3 * board->unit * (fleeing ? share : 1 - share)),
                     sprite.center, 4, color_fade(party_color(&playback->setup, party), 0.7));
    art_draw(canvas, sprite);
}

static void show_gauge(const ui_attrition_playback *playback, ui_gui *gui, ui_box box,
                       fray_side which)
{
    const fray_attrition_fight *fight = latest_fight(attrition_shown_view(playback));
    const fray_attrition_force *force = &fight->forces[which];
    const fray_attrition_party party = fray_attrition_party_in(fight, which);
    const ui_color color = party_color(&playback->setup, party);
    const int32_t left = force->start - force->lost;
    gui_tooltip(gui, box,
                party == FRAY_ATTRITION_GARRISON
                    ? "A garrison never retreats"
                    : string_format("It breaks once it has lost %s, at the mark",
                                    format_amount(ceil(force->start / 2.0)).text)
                          .text);
    ui_box row = box_cut_top(&box, GAUGE_ROW, 3);
    const ui_string count = format_amount(left);
    text_cut(gui->canvas, &row, GAP, pen_right(FONT_HEADING, COLOR_TEXT), count.text);
    const bool draining =
        playback->view.step == FRAY_ATTRITION_ROUND && attrition_step_age(playback) >= IMPACT;
    if (draining && force->just_lost > 0) {
        const ui_string losses = string_format("−%s", format_short_amount(force->just_lost).text);
        text_cut(gui->canvas, &row, GAP, pen_right(FONT_BOLD, COLOR_DANGER), losses.text);
    }
    text_line(gui->canvas, row, pen_left(FONT_BOLD, color), party_name(&playback->setup, party));
    const ui_box meter = box_cut_top(&box, METER_HEIGHT, 2);
    const double lag =
        draining ? 1 - ease(progress(attrition_step_age(playback), IMPACT, IMPACT + 0.5)) : 0;
    paint_meter(gui->canvas, meter, (left + lag * force->just_lost) / greater(force->start, 1),
                color);
    if (party != FRAY_ATTRITION_GARRISON)
        paint_box(gui->canvas, box_around(box_center(meter), 2, METER_HEIGHT + 6), 1, COLOR_TEXT);
    row = box_cut_top(&box, GAUGE_ROW, 0);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("Hits %d%%", force->hit_percent).text);
    if (force->broken || left == 0)
        text_line(gui->canvas, row, pen_right(FONT_BOLD, COLOR_DANGER),
                  force->start == 0 ? "No ships"
                  : left == 0       ? "Destroyed"
                                    : "Broken");
}

static void draw_banner(ui_canvas *canvas, ui_box box, const ui_attrition_playback *playback)
{
    const double opacity = ease(progress(attrition_step_age(playback), 1.6, 2.1));
    ui_color color;
    const ui_string verdict = attrition_verdict(playback, &color);
    model_page_draw_verdict(canvas, box, verdict.text, color, opacity);
}

void closeup_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const double unit = lesser(box.w / CLOSEUP_COLUMNS, box.h / CLOSEUP_ROWS);
    const ui_vec middle = {box_center(box).x, box.y + box.h - unit * CLOSEUP_ROWS / 2};
    const ui_grid board = {box_around(middle, unit, unit), {unit, unit}, unit};
    const ui_region outer = canvas_clip(canvas, box_inset(box, 1, 1));
    draw_planet(canvas, &board, playback);
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++)
        for (int token = tokens_for(
                 playback, fray_attrition_ships_of(attrition_shown_view(playback), party).left);
             token-- > 0;)
            draw_token(canvas, &board, playback, party, token);
    effects_draw(canvas, &board, &playback->effects, playback->clock);
    canvas->clip = outer;
    paint_outline(canvas, box, CORNER, 1, COLOR_EDGE);

    ui_box room = box_inset(box, PADDING, PADDING - 2);
    ui_box top = box_cut_top(&room, 2 * GAUGE_ROW + METER_HEIGHT + 5, 0);
    const ui_box wings[] = {box_cut_left(&top, 0.44 * room.w, 0),
                            box_cut_right(&top, 0.44 * room.w, 0)};
    const fray_attrition_fight *fight = latest_fight(&playback->view);
    for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER && playback->view.fight_count > 0;
         force++)
        show_gauge(playback, gui, wings[wing_of(fight, force) > 0], force);
    /* The winners of a fleet battle stay in line, and those of an assault go into orbit. */
    if (playback->view.over)
        draw_banner(canvas, fight->assault ? room : box_cut_bottom(&room, VERDICT_BANNER_HEIGHT, 0),
                    playback);
}
