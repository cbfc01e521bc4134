#include "screens/result/result.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/result/charts.h"
#include "screens/result/ending_text.h"
#include "screens/result/loss_table.h"
#include "screens/result/win_chance_review.h"
#include "shared/app_state.h"
#include "shared/battle_launch.h"
#include "shared/battle_saving.h"
#include "shared/portraits.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    RESULT_WIDTH = 1220,
    VERDICT_HEIGHT = 118,
    LEAST_CHARTS = 300,
    GREATEST_CHARTS = 370,
    TAB_HEIGHT = 26,
    CHOICE_WIDTH = 176,
    CHOICE_HEIGHT = 44,
    CHIP_HEIGHT = 24,
};

typedef struct result_screen {
    ui_screen screen;
    ui_match *match;
    fray_outcome outcome;
    fray_view view;
    ui_totals totals;
    ui_scroll weapons;
    ui_review review;
    bool showing_strength; /* in place of the win chance */
    bool saved;
} result_screen;

static ui_string headline(const result_screen *result)
{
    const fray_side winner = winning_side(&result->outcome);
    if (result->outcome.winner == FRAY_DRAW)
        return string_format("Draw");
    if (match_human_count(result->match) == 1)
        return string_format(result->match->players[winner] == FRAY_PLAYER_HUMAN ? "Victory"
                                                                                 : "Defeat");
    const char *name = fray_replay_scenario(result->match->replay)->tactical.fleets[winner].name;
    return name[0] ? string_format("Victory for %s", name)
                   : string_format("The %s wins", fray_side_name(winner));
}

/* Draws small text on a background, since a star of the backdrop would read as a full stop. */
static ui_box draw_chip(ui_canvas *canvas, ui_box *row, ui_color color, const char *text)
{
    const double width = lesser(row->w, text_width(canvas, FONT_BODY, text) + 2 * MARGIN);
    const ui_box chip = box_cut_left(row, greater(width, 0), GAP);
    paint_box(canvas, chip, chip.h, COLOR_PANEL);
    paint_outline(canvas, chip, chip.h, 1, color_fade(color, 0.35));
    text_line(canvas, chip, pen_center(FONT_BODY, color), text);
    return chip;
}

static void show_incidents(ui_gui *gui, ui_box row, const fray_outcome *outcome)
{
    static const char *const words[][2] = {
        [FRAY_INCIDENT_BIOWEAPON] = {"Bioweapons used", "An outrage to every empire"},
        [FRAY_INCIDENT_SKIRMISH] = {"Skirmish", "Fleets met with no colony at stake"},
        [FRAY_INCIDENT_COLONY_ATTACKED] = {"Colony attacked", "A grievance for its owner"},
        [FRAY_INCIDENT_COLONY_DESTROYED] = {"Colony destroyed", "A grievance for its owner"},
        [FRAY_INCIDENT_ATTACKED_ALLY] = {"Allies offended", "The defender's allies take it ill"},
        [FRAY_INCIDENT_ATTACKED_ENEMY] = {"Rivals pleased", "The defender's enemies approve"},
    };
    for (int32_t index = 0; index < outcome->incident_count; index++) {
        const fray_incident incident = outcome->incidents[index];
        if ((size_t)incident >= SDL_arraysize(words))
            continue;
        const bool grave =
            incident == FRAY_INCIDENT_BIOWEAPON || incident == FRAY_INCIDENT_COLONY_DESTROYED;
        gui_tooltip(
            gui,
            draw_chip(gui->canvas, &row, grave ? COLOR_DANGER : COLOR_ACCENT, words[incident][0]),
            string_format("A diplomatic incident. %s.", words[incident][1]).text);
    }
}

/* The goal of a lone human, or else the objective itself. */
static void draw_goal(const result_screen *result, ui_canvas *canvas, ui_box row)
{
    const fray_side owner = result->view.objective.side;
    const fray_side side = match_human_side(result->match, owner);
    const bool met = winning_side(&result->outcome) == side;
    fray_objective_progress progress;
    if (fray_view_objective(&result->view, &progress))
        draw_chip(canvas, &row, met ? COLOR_GOOD : COLOR_DANGER,
                  string_format("Objective %s: %s", met ? "met" : "failed",
                                goal_of_side(&progress, owner, side))
                      .text);
}

static void show_verdict(const result_screen *result, ui_gui *gui, ui_box room)
{
    ui_canvas *canvas = gui->canvas;
    const fray_outcome *outcome = &result->outcome;
    const ui_color color =
        outcome->winner == FRAY_DRAW ? COLOR_TEXT : color_of_side(winning_side(outcome));
    text_line(canvas, box_cut_top(&room, 56, 0), pen_left(FONT_TITLE, color),
              headline(result).text);
    ui_box reason = box_cut_top(&room, 28, 6);
    text_cut(canvas, &reason, PADDING, pen_left(FONT_HEADING, COLOR_TEXT),
             ending_text(outcome, &result->view).text);
    draw_goal(result, canvas, box_around(box_center(reason), reason.w, CHIP_HEIGHT));
    ui_box row = box_cut_top(&room, CHIP_HEIGHT, 0);
    draw_chip(canvas, &row, COLOR_DIM,
              string_format("%s  ·  %d round%s  ·  seed %" PRIu64,
                            battle_name(fray_replay_scenario(result->match->replay)),
                            outcome->rounds, fray_plural(outcome->rounds), outcome->seed)
                  .text);
    if (match_human_count(result->match) == 1) {
        const fray_player *players = result->match->players;
        const fray_side side =
            players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER;
        const char *opponent =
            match_bot_of(result->match, side) ? "bot" : fray_player_name(players[side]);
        draw_chip(canvas, &row, COLOR_DIM, string_format("Against the %s", opponent).text);
    }
    show_incidents(gui, row, outcome);
}

/* Draws the winner's colony, or else its costliest design. */
static void draw_verdict_picture(const result_screen *result, ui_canvas *canvas, ui_box box)
{
    const fray_side winner = winning_side(&result->outcome);
    const fray_stack_view *costliest = NULL;
    for (int32_t id = 0; id < result->view.stack_count; id++) {
        const fray_stack_view *stack = &result->view.stacks[id];
        if (stack->side == winner &&
            (!costliest ||
             (!costliest->is_colony && stack->design->cost > costliest->design->cost)))
            costliest = stack;
    }
    if (!costliest)
        return;
    shine_spot(canvas, box_center(box), box.h * 1.1, color_fade(color_of_side(winner), 0.25));
    draw_stack_portrait(canvas, box_around(box_center(box), box.h, box.h), costliest);
}

static bool show_tab(ui_gui *gui, ui_box *row, const char *title, bool open)
{
    ui_box box = box_cut_left(row, text_width(gui->canvas, FONT_BOLD, title), 2 * MARGIN);
    const ui_touch touch = gui_touch(gui, title, box_inset(box, -GAP, -4));
    const ui_box underline = box_cut_bottom(&box, 2, 4);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, open || touch.hovered ? COLOR_TEXT : COLOR_DIM),
              title);
    paint_box(gui->canvas, underline, 1,
              open            ? COLOR_ACCENT
              : touch.hovered ? COLOR_DIM
                              : COLOR_EDGE);
    return touch.clicked;
}

static void show_charts(result_screen *result, ui_gui *gui, ui_box box)
{
    const fray_scenario *scenario = fray_replay_scenario(result->match->replay);
    const bool reviewable = fray_replay_verified(result->match->replay);
    const bool strength = result->showing_strength || !reviewable;
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, TAB_HEIGHT, GAP);
    if (reviewable && show_tab(gui, &row, "Win chance", !strength))
        result->showing_strength = false;
    if (show_tab(gui, &row, "Strength by round", strength))
        result->showing_strength = true;
    if (gui_key(gui, SDLK_TAB))
        result->showing_strength = !strength;
    row.h -= 6;
    if (strength) {
        text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), "BC on the board");
        strength_show(gui, room, &result->totals, scenario);
    } else {
        const fray_side side = review_side(result->match);
        text_line(gui->canvas, row, pen_right(FONT_BODY, color_of_side(side)),
                  string_format("for %s", fleet_name(scenario, side)).text);
        review_show(&result->review, result->screen.app, result->match, room);
    }
}

static void save(result_screen *result)
{
    ui_app *app = result->screen.app;
    ui_path path;
    fray_error error;
    result->saved = battle_store(app, result->match, REPLAYS_SAVED, &path, &error);
    if (result->saved)
        notice_saved(app, "The replay is saved", path.text);
    else
        notice_warn(app, "The replay cannot be saved", &error);
}

/* After a lost battle the natural thing is to try again; after any other, to go on. */
static bool suggests_next(const result_screen *result)
{
    const ui_match *match = result->match;
    return has_next_battle(match) &&
           (match_human_count(match) != 1 ||
            (result->outcome.winner != FRAY_DRAW &&
             match->players[winning_side(&result->outcome)] == FRAY_PLAYER_HUMAN));
}

static void show_next_buttons(result_screen *result, ui_gui *gui, ui_box row)
{
    ui_app *app = result->screen.app;
    const bool next = suggests_next(result);
    if (has_next_battle(result->match) &&
        (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                    (ui_button){.label = "Next battle",
                                .icon = "advance",
                                .primary = next,
                                .key = SDLK_n,
                                .tip = result->match->origin.quick ? "New random fleets"
                                                                   : "The next scenario"}) ||
         (next && gui_key(gui, SDLK_RETURN))))
        launch_next_battle(app, result->match);
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .primary = !next,
                               .key = SDLK_r,
                               .tip = "The same fleets, with fresh dice"}) ||
        gui_key(gui, SDLK_RETURN))
        launch_rematch(app, result->match);
}

static void show_choices(result_screen *result, ui_gui *gui, ui_box row)
{
    ui_app *app = result->screen.app;
    if (gui_button(
            gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
            (ui_button){.label = navigation_back_label(app), .icon = "menu", .key = SDLK_ESCAPE}))
        navigation_back(app);
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Watch again",
                               .icon = "replay",
                               .key = SDLK_w,
                               .tip = "See it from the start, and take over where you like"}))
        navigation_go(app, (ui_destination){SCREEN_BATTLE, .match = result->match});
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = result->saved ? "Saved" : "Save replay",
                               .icon = result->saved ? "check" : "save",
                               .key = SDLK_s,
                               .tip = "Keep it for good under Replays",
                               .refusal = result->saved ? "It is under Replays, on the Saved shelf"
                                                        : app_saving_refusal(app)}))
        save(result);
    show_next_buttons(result, gui, row);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    result_screen *result = (result_screen *)screen;
    const fray_scenario *scenario = fray_replay_scenario(result->match->replay);
    const fray_outcome *outcome = &result->outcome;
    backdrop_draw(gui->canvas, sky_of_scenario(scenario));

    const ui_box window = box_inset(canvas_bounds(gui->canvas), MARGIN, 2 * MARGIN);
    const double fixed = VERDICT_HEIGHT + CHOICE_HEIGHT + 3 * MARGIN;
    const double tables_height = losses_height(&result->view, window.h - fixed - LEAST_CHARTS);
    const double charts_height = lesser(window.h - fixed - tables_height, GREATEST_CHARTS);
    ui_box room =
        box_around(box_center(window), RESULT_WIDTH, fixed + tables_height + charts_height);
    const double half = (room.w - MARGIN) / 2;

    ui_box verdict = box_cut_top(&room, VERDICT_HEIGHT, MARGIN);
    if (outcome->winner != FRAY_DRAW)
        draw_verdict_picture(result, gui->canvas,
                             box_cut_left(&verdict, VERDICT_HEIGHT, 2 * MARGIN));
    show_verdict(result, gui, verdict);
    ui_box tables = box_cut_top(&room, tables_height, MARGIN);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        losses_show(gui, box_cut_left(&tables, half, MARGIN), outcome, &result->view, side,
                    fleet_name(scenario, side));
    ui_box charts = box_cut_top(&room, charts_height, MARGIN);
    show_charts(result, gui, box_cut_left(&charts, half, MARGIN));
    damage_show(gui, charts, &result->totals, &result->weapons);
    show_choices(result, gui, room);
}

static ui_screen_result result_of(const ui_screen *screen)
{
    return (ui_screen_result){((const result_screen *)screen)->match};
}

static void destroy(ui_screen *screen)
{
    result_screen *result = (result_screen *)screen;
    review_release(&result->review);
    match_release(result->match);
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Return", "The lit button"},
    {"R", "Rematch"},
    {"N", "Next battle"},
    {"W", "Watch again"},
    {"1 to 3", "Watch a turning point"},
    {"Tab", "The other chart"},
    {"S", "Save the replay"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type result_type = {
    .pass = pass, .result = result_of, .destroy = destroy, .shortcuts = shortcuts};

ui_screen *result_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)error;
    ui_match *match = destination->match;
    result_screen *result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    result->screen = (ui_screen){.type = &result_type, .app = app};
    result->match = match_retain(match);
    fray_replay_outcome(match->replay, &result->outcome);
    fray_replay_view(match->replay, fray_replay_length(match->replay) - 1, &result->view);
    totals_count(&result->totals, match->replay);
    return &result->screen;
}
