/* The picture of the battle: both sides' tokens, with their totals above and unit types below. */
#include "kit/draw/shapes.h"
#include "screens/models/armada/state.h"

enum {
    HEADING_HEIGHT = 40,
    CHIP_WIDTH = 76,
    CHIP_HEIGHT = 26,
    CAPTION_HEIGHT = 24,
    DESCRIPTION_HEIGHT = 38,
    SIDES_APART = 36,
    PLANET_SIZE = 520,
    NO_TYPE = -1,
};

#define FADE 0.04 /* of a round, for a destroyed token to vanish */

static ui_box half_of(ui_box box, fray_side side)
{
    const double width = (box.w - SIDES_APART) / 2;
    return box_cut_side(&box, side, width, 0);
}

static void draw_heading(const ui_armada *screen, ui_canvas *canvas, ui_box box, fray_side side)
{
    const double start = (double)screen->counts.left[side][0][ALL_TYPES];
    const double left = unit_counts_at(&screen->counts, side, ALL_TYPES, screen->clock);
    const ui_string count =
        screen->clock > 0
            ? string_format("%s of %s", format_amount(left).text, format_amount(start).text)
            : string_format("%s unit%s", format_amount(start).text, fray_plural((int64_t)start));
    paint_meter(canvas, box_cut_bottom(&box, 6, 4), start > 0 ? left / start : 0,
                color_of_side(side));
    text_cut(canvas, &box, GAP, pen_right(FONT_BOLD, COLOR_TEXT), count.text);
    text_line(canvas, box, pen_left(FONT_HEADING, color_of_side(side)),
              side_name(armada_of(screen)->sides[side].name, side));
}

static int legend_rows(const ui_armada *screen, fray_side side, int in_row)
{
    int types = 0;
    for (int32_t type = 0; type < ALL_TYPES; type++)
        types += screen->counts.left[side][0][type] > 0;
    return (types + in_row - 1) / in_row;
}

static void show_type_tooltip(const ui_armada *screen, ui_gui *gui, ui_box box, fray_side side,
                              int32_t type)
{
    gui_tooltip(gui, box,
                string_format(
                    "%s: %s of %s", armada_of(screen)->types[type].name,
                    format_amount(unit_counts_at(&screen->counts, side, type, screen->clock)).text,
                    format_amount((double)screen->counts.left[side][0][type]).text)
                    .text);
}

/* Returns the type under the pointer, or NO_TYPE. */
static int32_t show_legend(const ui_armada *screen, ui_gui *gui, ui_box box, fray_side side)
{
    const int in_row = (int)(box.w / CHIP_WIDTH);
    int32_t pointed = NO_TYPE;
    int place = 0;
    for (int32_t type = 0; type < ALL_TYPES; type++) {
        if (screen->counts.left[side][0][type] == 0)
            continue;
        const int row = place / in_row;
        ui_box chip = {box.x + place++ % in_row * box.w / in_row, box.y + row * CHIP_HEIGHT,
                       box.w / in_row, CHIP_HEIGHT};
        const double left = unit_counts_at(&screen->counts, side, type, screen->clock);
        if (gui_hovers(gui, chip)) {
            pointed = type;
            paint_box(gui->canvas, chip, 4, COLOR_RAISED);
            show_type_tooltip(screen, gui, chip, side, type);
        }
        draw_unit_in_row(gui->canvas, &chip, armada_of(screen), type, side, left == 0);
        text_line(gui->canvas, chip, pen_left(FONT_BODY, left > 0 ? COLOR_TEXT : COLOR_FAINT),
                  format_short_amount(left).text);
    }
    return pointed;
}

static void draw_wreck(ui_canvas *canvas, const ui_token *token, fray_side side, int32_t index)
{
    for (int piece = 0; piece < 2; piece++) {
        const double angle = 2 * M_PI * scatter(200 + side, 2 * index + piece);
        const ui_vec at = vec_toward(token->at, angle, token->size * 0.25);
        paint_line(canvas, at, vec_toward(at, 5 * angle, token->size * 0.1), 1.6,
                   color_fade(piece ? COLOR_DIM : color_of_side(side), 0.35));
    }
}

static void show_tokens(const ui_armada *screen, ui_gui *gui, fray_side side, int32_t highlighted)
{
    const ui_side_tokens *side_tokens = &screen->formation.sides[side];
    for (int32_t index = 0; index < side_tokens->count; index++) {
        const ui_token *token = &side_tokens->tokens[index];
        const double since =
            screen->clock - formation_fall(&screen->formation, &screen->counts, side, index);
        if (since >= FADE) {
            draw_wreck(gui->canvas, token, side, index);
            continue;
        }
        const bool dimmed = highlighted != NO_TYPE && highlighted != token->type;
        draw_unit(gui->canvas, armada_of(screen), token->type,
                  (ui_sprite){.side = side,
                              .size = token->size,
                              .center = token->at,
                              .transparency = greater(dimmed ? 0.75 : 0, since / FADE)});
        const ui_box bounds = box_around(token->at, token->size, token->size);
        if (gui_hovers(gui, bounds))
            show_type_tooltip(screen, gui, bounds, side, token->type);
    }
}

static bool defends_a_planet(const ui_armada *screen)
{
    const fray_armada *armada = armada_of(screen);
    for (int32_t type = 0; type < armada->type_count; type++)
        if (armada->types[type].kind == FRAY_ARMADA_DEFENSE &&
            screen->counts.left[FRAY_DEFENDER][0][type] > 0)
            return true;
    return armada->resources.metal + armada->resources.crystal + armada->resources.deuterium > 0;
}

static void show_formations(ui_armada *screen, ui_gui *gui, ui_box area, const int32_t *highlighted)
{
    if (!boxes_match(screen->formation.box, area))
        formation_arrange(&screen->formation, area, armada_of(screen), &screen->counts);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        show_tokens(screen, gui, side, highlighted[side]);
        if (screen->formation.sides[side].count == 0)
            text_line(gui->canvas, half_of(area, side), pen_center(FONT_BODY, COLOR_DIM),
                      string_format("The %s has no units", fray_side_name(side)).text);
    }
    if (canvas_is_visible(gui->canvas))
        armada_draw_round_effects(screen, gui->canvas);
    const fray_winner winner = screen->latest.report.winner;
    if (shows_end(screen))
        model_page_draw_verdict(
            gui->canvas, winner == FRAY_DRAW ? area : half_of(area, winner == FRAY_ATTACKER_WINS),
            winner == FRAY_DRAW ? "A draw"
                                : string_format("The %s wins", fray_winner_name(winner)).text,
            winner == FRAY_DRAW ? COLOR_TEXT : color_of_side((fray_side)winner), 1);
}

void armada_show_battle_view(ui_armada *screen, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    ui_box room = box_inset(box, PADDING, GAP);
    const int in_row = (int)(half_of(room, FRAY_ATTACKER).w / CHIP_WIDTH);
    const int rows = SDL_max(legend_rows(screen, FRAY_ATTACKER, in_row),
                             legend_rows(screen, FRAY_DEFENDER, in_row));
    const ui_box heading = box_cut_top(&room, HEADING_HEIGHT, GAP);
    const ui_box description = box_cut_bottom(&room, DESCRIPTION_HEIGHT, GAP);
    const ui_box legends = box_cut_bottom(&room, rows * CHIP_HEIGHT, 0);
    const ui_box caption = box_cut_bottom(&room, CAPTION_HEIGHT, 0);

    paint_box(canvas, box, CORNER, color_fade(COLOR_SPACE, 0.45));
    const ui_region outer = canvas_clip(canvas, box_inset(box, 1, 1));
    if (defends_a_planet(screen))
        art_draw(canvas, (ui_sprite){.name = "planet-1",
                                     .size = PLANET_SIZE,
                                     .center = {box.x + box.w + 50, box_center(room).y},
                                     .transparency = 0.68});
    int32_t highlighted[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        draw_heading(screen, canvas, half_of(heading, side), side);
        highlighted[side] = show_legend(screen, gui, half_of(legends, side), side);
    }
    show_formations(screen, gui, room, highlighted);
    if (screen->formation.units_a_token > 1)
        text_line(canvas, caption, pen_center(FONT_BODY, COLOR_DIM),
                  string_format("Each figure stands for up to %s units",
                                format_amount((double)screen->formation.units_a_token).text)
                      .text);
    paint_box(canvas, box_around(box_center(legends), 1, legends.h), 0, COLOR_EDGE);
    paint_box(canvas, (ui_box){description.x, description.y - GAP / 2.0, description.w, 1}, 0,
              COLOR_EDGE);
    model_page_show_description(
        &screen->model_page, gui, description,
        screen->model_page.phase == PHASE_EDITING
            ? "Give each side its units under Attacker and Defender, and press Start."
            : "");
    canvas->clip = outer;
    paint_outline(canvas, box, CORNER, 1, COLOR_EDGE);
}
