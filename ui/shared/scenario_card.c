#include "shared/scenario_card.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/os/errors.h"
#include "shared/design_text.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#include <starfray/art.h>
#include <starfray/battle.h>

enum {
    FLEET_HEIGHT = 94,
    TALL_FLEET_HEIGHT = 140,
    WIDE_DETAILS = 900,
    LINE = 18,
    NAMES_HEIGHT = 24,
    YOU_WIDTH = 46,
};

/* The engine words an objective from a view, so the battle is deployed for it. */
static bool read_objective(ui_card *card, fray_error *error)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    card->objective = (fray_objective_progress){.share = 0};
    card->marked = -1;
    if (tactical->objective.type == FRAY_OBJECTIVE_NONE)
        return true;
    *error = no_memory_error();
    fray_setup *setup = fray_setup_create(card->scenario, error);
    fray_battle *battle = setup ? fray_battle_create(setup, 0, NULL) : NULL;
    const bool deployed = battle != NULL;
    if (deployed) {
        fray_view view;
        fray_battle_view(battle, &view);
        fray_view_objective(&view, &card->objective);
        card->marked = marked_in_fleet(&view);
    }
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return deployed;
}

bool card_take(ui_card *card, fray_scenario *scenario, fray_error *error)
{
    card->scenario = scenario;
    if (!card->scenario)
        return false;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_fleet *fleet = &card->scenario->tactical.fleets[side];
        for (int32_t stack = 0; stack < fleet->stack_count; stack++)
            if (fray_scenario_rate_stack(scenario, (fray_side)side, stack,
                                         &card->designs[side][stack], error) != FRAY_OK)
                return false;
    }
    return read_objective(card, error);
}

void card_release(ui_card *card)
{
    fray_scenario_destroy(card->scenario);
    card->scenario = NULL;
}

static bool holds_colony(const ui_card *card, fray_side side)
{
    return side == FRAY_DEFENDER && card->scenario->tactical.has_colony;
}

int card_stack_count(const ui_card *card, fray_side side)
{
    return card->scenario->tactical.fleets[side].stack_count + holds_colony(card, side);
}

/* Draws a chip's count and offers its tooltip. Returns the box for its art. */
static ui_box show_chip(ui_gui *gui, ui_box box, int32_t count, const char *tip)
{
    box = box_around(box_center(box), box.w, lesser(box.h, box.w + LINE + GAP));
    gui_tooltip(gui, box, tip);
    text_line(gui->canvas, box_inset(box_cut_bottom(&box, LINE, 0), -2, 0),
              pen_center(FONT_BODY, COLOR_TEXT), format_short_amount(count).text);
    const double size = floor(lesser(box.w - 2, box.h));
    return box_around(box_center(box), size, size);
}

static void show_fleet(ui_gui *gui, ui_box row, const ui_card *card, fray_side side, double width)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    const fray_fleet *fleet = &tactical->fleets[side];
    if (side == FRAY_DEFENDER)
        row = box_cut_right(&row, width * card_stack_count(card, side), 0);
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_stack *stack = &fleet->stacks[index];
        const ui_string tip = string_format(
            "%s × %s\n%s%s%s", format_amount(stack->count).text, stack->design.name,
            armament_text(&card->designs[side][index]).text,
            stack->damage > 0
                ? string_format("\nStarts with %s damage", format_tenths(stack->damage).text).text
                : "",
            stack->arrives > 1 ? string_format("\nArrives in round %d", stack->arrives).text : "");
        const ui_box art = show_chip(gui, box_cut_left(&row, width, 0), stack->count, tip.text);
        draw_ship_portrait(gui->canvas, art, &card->designs[side][index], side);
        draw_stack_marks(gui->canvas, art, stack, side,
                         side == fray_objective_stack_side(&tactical->objective) &&
                                 index == card->marked
                             ? tactical->objective.type
                             : FRAY_OBJECTIVE_NONE);
    }
    if (holds_colony(card, side)) {
        const fray_colony *colony = &tactical->colony;
        const ui_string tip = string_format("%s, with %d missile base%s", colony_name(colony),
                                            colony->bases, fray_plural(colony->bases));
        draw_colony_portrait(gui->canvas, show_chip(gui, row, colony->bases, tip.text),
                             colony_name(colony), false);
    }
}

static void draw_name(ui_canvas *canvas, ui_box row, const ui_card *card, fray_side side)
{
    const char *name = fleet_name(card->scenario, side);
    draw_emblem(canvas, box_cut_side(&row, side, row.h, 6), card->scenario, side);
    const double width = lesser(text_width(canvas, FONT_BOLD, name),
                                row.w - (card->yours[side] ? YOU_WIDTH + GAP : 0));
    text_line(canvas, box_cut_side(&row, side, width, GAP),
              pen_left(FONT_BOLD, color_of_side(side)), name);
    if (!card->yours[side])
        return;
    const ui_box tag =
        box_around(box_center(box_cut_side(&row, side, YOU_WIDTH, 0)), YOU_WIDTH, LINE + 1);
    paint_box(canvas, tag, 5, color_of_side(side));
    text_line(canvas, tag, pen_center(FONT_BOLD, COLOR_SPACE), "YOU");
}

void card_draw_names(ui_canvas *canvas, ui_box row, const ui_card *card)
{
    draw_name(canvas, box_cut_left(&row, (row.w - GAP) / 2, GAP), card, FRAY_ATTACKER);
    draw_name(canvas, row, card, FRAY_DEFENDER);
}

void card_show_fleets(ui_gui *gui, ui_box box, const ui_card *card)
{
    card_draw_names(gui->canvas, box_cut_top(&box, NAMES_HEIGHT, 0), card);
    const int chips = card_stack_count(card, FRAY_ATTACKER) + card_stack_count(card, FRAY_DEFENDER);
    const double width = floor(lesser(box.h - LINE + 6, box.w / (chips + 0.5)));
    show_fleet(gui, box, card, FRAY_ATTACKER, width);
    show_fleet(gui, box, card, FRAY_DEFENDER, width);
}

/* The goal of the side that the player commands, or else the objective itself. */
static void draw_goal(ui_canvas *canvas, ui_box row, const ui_card *card)
{
    const fray_objective *objective = &card->scenario->tactical.objective;
    const fray_side other = (fray_side)!objective->side;
    const fray_side side =
        card->yours[other] && !card->yours[objective->side] ? other : objective->side;
    art_icon(canvas, objective_icon(objective->type), box_center(box_cut_left(&row, 16, 6)), 16,
             COLOR_OBJECTIVE);
    text_line(canvas, row, pen_left(FONT_BOLD, COLOR_OBJECTIVE),
              goal_of_side(&card->objective, objective->side, side));
}

/* Under the words, or beside them where there is the width. */
static ui_box cut_room_for_fleets(ui_box *box)
{
    if (box->w < WIDE_DETAILS)
        return box_cut_bottom(box, FLEET_HEIGHT, 2);
    const ui_box column = box_cut_right(box, box->w * 0.6, 2 * PADDING);
    return box_around(box_center(column), column.w, TALL_FLEET_HEIGHT);
}

void card_show_details(ui_gui *gui, ui_box box, const ui_card *card)
{
    ui_canvas *canvas = gui->canvas;
    const char *description = card->scenario->description;
    card_show_fleets(gui, cut_room_for_fleets(&box), card);
    text_line(canvas, box_cut_top(&box, 28, 2), pen_left(FONT_HEADING, COLOR_ACCENT),
              battle_name(card->scenario));
    if (card->objective.goal[0])
        draw_goal(canvas, box_cut_top(&box, LINE + 2, 1), card);
    if (text_block_height(canvas, FONT_BODY, box.w, description) > box.h)
        gui_tooltip(gui, box, description);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_TEXT), description);
}

/* The costliest design of a side but for `other`, or NULL. */
static const fray_ratings *costliest(const ui_card *card, fray_side side, const fray_ratings *other)
{
    const fray_ratings *found = NULL;
    for (int32_t stack = 0; stack < card->scenario->tactical.fleets[side].stack_count; stack++) {
        const fray_ratings *design = &card->designs[side][stack];
        if (design != other && (!found || design->cost > found->cost))
            found = design;
    }
    return found;
}

static void draw_escorts(ui_canvas *canvas, ui_box column, const fray_ratings *design,
                         fray_side side)
{
    const double size = floor(lesser(column.w, column.h * 0.55));
    const ui_vec middle = box_center(column);
    for (int wing = -1; design && wing <= 1; wing += 2)
        draw_ship_portrait(
            canvas, box_around((ui_vec){middle.x, middle.y + wing * size * 0.48}, size, size),
            design, side);
}

void card_draw_flagship(ui_canvas *canvas, ui_box half, const ui_card *card, fray_side side)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    const fray_ratings *flagship = holds_colony(card, side) ? NULL : costliest(card, side, NULL);
    const fray_ratings *escort = costliest(card, side, flagship);
    const double size = floor(lesser(half.h, half.w * (escort ? 0.7 : 0.9)));
    const double escorts_width = escort ? lesser(half.w - size, size * 0.55) : 0;
    half = box_around(box_center(half), size + escorts_width, size);
    const ui_box escorts = box_cut_side(&half, side, escorts_width, 0);
    shine_spot(canvas, box_center(half), size, color_fade(color_of_side(side), 0.2));
    draw_escorts(canvas, escorts, escort, side);
    if (holds_colony(card, side))
        draw_colony_portrait(canvas, half, colony_name(&tactical->colony), false);
    else if (flagship)
        draw_ship_portrait(canvas, half, flagship, side);
}

void card_draw_flagships(ui_canvas *canvas, ui_box box, const ui_card *card)
{
    card_draw_flagship(canvas, box_cut_left(&box, (box.w - GAP) / 2, GAP), card, FRAY_ATTACKER);
    card_draw_flagship(canvas, box, card, FRAY_DEFENDER);
}
