#include "result/result.h"

#include "app.h"
#include "draw/shapes.h"
#include "looks.h"
#include "result/losses.h"
#include "widgets/button.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    RESULT_WIDTH = 1180,
    VERDICT_HEIGHT = 128,
    EMBLEM_HEIGHT = 170,
    SECTION_GAP = 20,
    CHOICE_WIDTH = 200,
    CHOICE_HEIGHT = 48,
};

typedef struct result_screen {
    ui_screen screen;
    ui_match *match;
    fray_outcome outcome;
    fray_view view;
} result_screen;

static fray_side winning_side(const fray_outcome *outcome)
{
    return outcome->winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
}

static ui_phrase headline(const result_screen *result)
{
    const fray_side winner = winning_side(&result->outcome);
    if (result->outcome.winner == FRAY_DRAW)
        return phrase("Draw");
    if (match_human_count(result->match) == 1)
        return phrase(result->match->players[winner] == FRAY_PLAYER_HUMAN ? "Victory" : "Defeat");
    return phrase("Victory for %s",
                  fleet_name(fray_replay_scenario(result->match->replay), winner));
}

static const char *why_it_ended(const fray_outcome *outcome)
{
    if (outcome->ended == FRAY_ENDED_TURN_LIMIT)
        return "Time ran out, and the attacker had to withdraw.";
    if (outcome->winner == FRAY_DRAW)
        return "Neither side could drive the other off.";
    const bool attacker_won = outcome->winner == FRAY_ATTACKER_WINS;
    const fray_side_outcome *loser = &outcome->sides[attacker_won ? FRAY_DEFENDER : FRAY_ATTACKER];
    if (attacker_won && outcome->has_colony)
        return outcome->colony.destroyed ? "The colony was destroyed."
                                         : "The colony was left with nothing to defend it.";
    for (int32_t stack = 0; stack < loser->stack_count; stack++)
        if (loser->stacks[stack].retreated > 0)
            return attacker_won ? "What was left of the defending fleet retreated."
                                : "What was left of the attacking fleet retreated.";
    return attacker_won ? "The defending fleet was destroyed."
                        : "The attacking fleet was destroyed.";
}

static void draw_verdict(const result_screen *result, ui_canvas *canvas, ui_box room)
{
    const fray_outcome *outcome = &result->outcome;
    const ui_color color =
        outcome->winner == FRAY_DRAW ? COLOR_TEXT : color_of_side(winning_side(outcome));
    text_line(canvas, box_cut_top(&room, font_line_height(FONT_TITLE), 0),
              pen_center(FONT_TITLE, color), headline(result).text);
    text_line(canvas, box_cut_top(&room, 32, 0), pen_center(FONT_HEADING, COLOR_TEXT),
              why_it_ended(outcome));
    const char *name = fray_replay_scenario(result->match->replay)->name;
    const ui_phrase facts = phrase("%s%s%d round%s  ·  seed %" PRIu64, name, name[0] ? "  ·  " : "",
                                   outcome->rounds, plural(outcome->rounds), outcome->seed);
    /* On a plate, since a star among small print reads as a full stop. */
    const double width = lesser(room.w, text_width(canvas, FONT_BODY, facts.text) + 2 * PADDING);
    const ui_box plate = box_around(box_center(room), width, 26);
    paint_box(canvas, plate, plate.h, COLOR_PANEL);
    text_line(canvas, plate, pen_center(FONT_BODY, COLOR_DIM), facts.text);
}

/* The grandest of what the winner brought. */
static void draw_emblem(const result_screen *result, ui_canvas *canvas, ui_box box)
{
    const fray_side winner = winning_side(&result->outcome);
    const fray_stack_view *grandest = NULL;
    for (int32_t id = 0; id < result->view.stack_count; id++) {
        const fray_stack_view *stack = &result->view.stacks[id];
        if (stack->side == winner &&
            (!grandest || (!grandest->is_colony && stack->design->cost > grandest->design->cost)))
            grandest = stack;
    }
    if (!grandest)
        return;
    shine_spot(canvas, box_center(box), box.h * 1.1, color_fade(color_of_side(winner), 0.25));
    draw_stack_portrait(canvas, box_around(box_center(box), box.h, box.h), grandest);
}

static void show_choices(result_screen *result, ui_gui *gui, ui_box room)
{
    ui_box row = box_around(box_center(room), 2 * CHOICE_WIDTH + MARGIN, CHOICE_HEIGHT);
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, MARGIN),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .primary = true,
                               .key = SDLK_RETURN,
                               .tip = "The same fleets, with fresh dice"}))
        app_start_rematch(result->screen.app, result->match);
    if (gui_button(gui, row, (ui_button){.label = "Menu", .icon = "menu", .key = SDLK_ESCAPE}))
        app_leave_to_menu(result->screen.app);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    result_screen *result = (result_screen *)screen;
    const fray_scenario *scenario = fray_replay_scenario(result->match->replay);
    const fray_outcome *outcome = &result->outcome;
    backdrop_draw(gui->canvas, sky_of_scenario(scenario));

    const ui_box window = box_inset(canvas_bounds(gui->canvas), MARGIN, 2 * MARGIN);
    const double tables_height =
        greater(losses_height(outcome, FRAY_ATTACKER), losses_height(outcome, FRAY_DEFENDER));
    const double height = VERDICT_HEIGHT + tables_height + CHOICE_HEIGHT + 2 * SECTION_GAP;
    const double emblem =
        outcome->winner == FRAY_DRAW ? 0 : lesser(EMBLEM_HEIGHT, window.h - height);
    ui_box room = box_around(box_center(window), RESULT_WIDTH, height + emblem);
    if (emblem > 0)
        draw_emblem(result, gui->canvas, box_cut_top(&room, emblem, 0));
    draw_verdict(result, gui->canvas, box_cut_top(&room, VERDICT_HEIGHT, SECTION_GAP));
    ui_box tables = box_cut_top(&room, tables_height, SECTION_GAP);
    const double width = (tables.w - SECTION_GAP) / 2;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        losses_show(gui, box_cut_left(&tables, width, SECTION_GAP), outcome, &result->view, side,
                    fleet_name(scenario, side));
    show_choices(result, gui, room);
}

static void destroy(ui_screen *screen)
{
    match_release(((result_screen *)screen)->match);
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Return", "Rematch"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type result_type = {
    .pass = pass, .destroy = destroy, .shortcuts = shortcuts};

ui_screen *result_create(ui_app *app, ui_match *match)
{
    result_screen *result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    result->screen = (ui_screen){&result_type, app};
    result->match = match_retain(match);
    fray_replay_outcome(match->replay, &result->outcome);
    fray_replay_view(match->replay, fray_replay_length(match->replay) - 1, &result->view);
    return &result->screen;
}
