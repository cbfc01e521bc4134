#include "shared/scenario_card.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/os/errors.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#include <starfray/art.h>
#include <starfray/battle.h>

enum { FLEET_HEIGHT = 88, CHIP_WIDTH = 58, CHIP_ART = 52, LINE = 18, YOU_WIDTH = 42 };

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

static int chip_count(const ui_card *card, fray_side side)
{
    return card->scenario->tactical.fleets[side].stack_count + holds_colony(card, side);
}

/* Draws a chip's count and offers its tooltip. Returns the box for its art. */
static ui_box show_chip(ui_gui *gui, ui_box box, int32_t count, const char *tip)
{
    gui_tooltip(gui, box, tip);
    text_line(gui->canvas, box_inset(box_cut_bottom(&box, LINE, 0), -2, 0),
              pen_center(FONT_BODY, COLOR_TEXT), format_short_amount(count).text);
    const double size = lesser(box.w - 2, CHIP_ART);
    return box_around(box_center(box), size, size);
}

static void show_fleet(ui_gui *gui, ui_box row, const ui_card *card, fray_side side, double width)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    const fray_fleet *fleet = &tactical->fleets[side];
    if (side == FRAY_DEFENDER)
        row = box_cut_right(&row, width * chip_count(card, side), 0);
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_stack *stack = &fleet->stacks[index];
        const ui_string tip = string_format(
            "%s × %s%s%s", format_amount(stack->count).text, stack->design.name,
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

/* A tag in the side's colour, cut from the side's own end of the row. */
static void draw_you_tag(ui_canvas *canvas, ui_box *row, fray_side side)
{
    const ui_box box = box_cut_side(row, side, YOU_WIDTH, GAP);
    paint_box(canvas, box, 5, color_of_side(side));
    text_line(canvas, box, pen_center(FONT_BOLD, COLOR_SPACE), "YOU");
}

static void draw_names(ui_canvas *canvas, ui_box row, const ui_card *card)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (card->yours[side])
            draw_you_tag(canvas, &row, side);
    text_line(canvas, box_cut_left(&row, (row.w - GAP) / 2, GAP),
              pen_left(FONT_BOLD, color_of_side(FRAY_ATTACKER)),
              fleet_name(card->scenario, FRAY_ATTACKER));
    text_line(canvas, row, pen_right(FONT_BOLD, color_of_side(FRAY_DEFENDER)),
              fleet_name(card->scenario, FRAY_DEFENDER));
}

void card_show_fleets(ui_gui *gui, ui_box box, const ui_card *card)
{
    draw_names(gui->canvas, box_cut_top(&box, LINE, 0), card);
    const int chips = chip_count(card, FRAY_ATTACKER) + chip_count(card, FRAY_DEFENDER);
    const double width = lesser(CHIP_WIDTH, floor(box.w / (chips + 0.5)));
    show_fleet(gui, box, card, FRAY_ATTACKER, width);
    show_fleet(gui, box, card, FRAY_DEFENDER, width);
}

static void draw_won_tag(ui_canvas *canvas, ui_box box)
{
    paint_box(canvas, box, box.h, color_fade(COLOR_GOOD, 0.16));
    box = box_inset(box, GAP, 0);
    art_icon(canvas, "check", box_center(box_cut_left(&box, 14, 4)), 14, COLOR_GOOD);
    text_line(canvas, box, pen_left(FONT_BOLD, COLOR_GOOD), "Won");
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

bool card_show(ui_gui *gui, ui_box box, const ui_card *card, int number, bool selected, bool won)
{
    ui_canvas *canvas = gui->canvas;
    const ui_touch touch = gui_touch(gui, card->scenario->name, box);
    ui_box room = gui_panel(gui, box);
    if (selected || touch.hovered) {
        paint_box(canvas, box, CORNER, color_fade(COLOR_RAISED, touch.held ? 0.3 : 0.6));
        paint_outline(canvas, box, CORNER, selected ? 2 : 1, selected ? COLOR_ACCENT : COLOR_FAINT);
    }
    ui_box title = box_cut_top(&room, 24, 4);
    text_line(canvas, box_cut_right(&title, 20, GAP), pen_right(FONT_BOLD, COLOR_FAINT),
              string_format("%d", number).text);
    if (won)
        draw_won_tag(canvas, box_cut_right(&title, 70, GAP));
    text_line(canvas, title, pen_left(FONT_HEADING, COLOR_TEXT), card->scenario->name);
    room.h += 4;
    card_show_fleets(gui, box_cut_bottom(&room, FLEET_HEIGHT, 0), card);
    if (card->objective.goal[0])
        draw_goal(canvas, box_cut_top(&room, LINE + 1, 1), card);
    text_block(canvas, room, pen_left(FONT_BODY, COLOR_DIM), card->scenario->description);
    return touch.clicked;
}

static void draw_flagship(ui_canvas *canvas, ui_box box, const ui_card *card, fray_side side)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    const fray_ratings *flagship = NULL;
    for (int32_t stack = 0; stack < tactical->fleets[side].stack_count; stack++)
        if (!flagship || card->designs[side][stack].cost > flagship->cost)
            flagship = &card->designs[side][stack];
    shine_spot(canvas, box_center(box), box.w * 0.75, color_fade(color_of_side(side), 0.2));
    if (holds_colony(card, side))
        draw_colony_portrait(canvas, box, colony_name(&tactical->colony), false);
    else if (flagship)
        draw_ship_portrait(canvas, box, flagship, side);
    if (card->yours[side]) {
        const ui_vec foot = {box_center(box).x, box.y + box.h - LINE / 2.0};
        ui_box tag = box_around(foot, YOU_WIDTH, LINE);
        draw_you_tag(canvas, &tag, side);
    }
}

void card_draw_flagships(ui_canvas *canvas, ui_box box, const ui_card *card)
{
    const double size = lesser(box.h, box.w * 0.44);
    box = box_around(box_center(box), box.w, size);
    draw_flagship(canvas, box_cut_left(&box, size, 0), card, FRAY_ATTACKER);
    draw_flagship(canvas, box_cut_right(&box, size, 0), card, FRAY_DEFENDER);
    text_line(canvas, box, pen_center(FONT_BOLD, COLOR_FAINT), "vs");
}
