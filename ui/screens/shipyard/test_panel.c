/* The test panel: the chosen enemy, the size of the battle with it, and the odds. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/portraits.h"

#include <starfray/art.h>
#include <stdlib.h>

enum {
    ROW_HEIGHT = 28,
    ROW_GAP = 4,
    NUMBER_WIDTH = 128,
    EQUAL_WIDTH = 90,
    BAR_HEIGHT = 10,
    OPPONENTS_HEIGHT = 110,
    LEAST_OPPONENTS_HEIGHT = 44,
    TEST_BATTLES = 1000,
    BUDGET_STEP = 500,
};

static bool is_warship(const fray_design *design)
{
    return design->role == FRAY_ROLE_FIGHTER || design->role == FRAY_ROLE_DESTROYER;
}

/* The stock warship nearest in weapons tech, and after that in size. */
static const fray_design *usual_enemy(const ui_shipyard *shipyard)
{
    const fray_ratings *ours = &shipyard->ratings;
    const fray_design *best = library_selected_design(shipyard->library);
    double least = HUGE_VAL;
    for (size_t index = 0; index < shipyard->stock->design_count; index++) {
        const fray_design *design = &shipyard->stock->designs[index];
        fray_ratings theirs;
        if (!is_warship(design) || fray_design_rate(library_catalogue(shipyard->library), design,
                                                    &theirs, NULL) != FRAY_OK)
            continue;
        /* A monster is no fair test of a design. */
        if (theirs.hull.part->restricted)
            continue;
        const double gap =
            fabs(theirs.tech.level[FRAY_FIELD_WEAPONS] - ours->tech.level[FRAY_FIELD_WEAPONS]) +
            abs((int)theirs.hull.part->size_class - (int)ours->hull.part->size_class) * 0.1;
        if (gap < least) {
            least = gap;
            best = design;
        }
    }
    return best;
}

void test_panel_release(ui_design_test *test)
{
    job_cancel(test->job);
    live_odds_stop(&test->odds);
    fray_scenario_destroy(test->battle_scenario);
    test->job = NULL;
    test->battle_scenario = NULL;
}

/* The last forecast stays up until the next is known, so that typing does not make it blink. */
void test_panel_refresh(ui_shipyard *shipyard)
{
    ui_design_test *test = &shipyard->test;
    const ui_design_library *library = shipyard->library;
    const int index = library->page * LIBRARY_SLOTS + library->selected;
    if (test->stale || test->revision != document_revision(&library->document) ||
        test->design_index != index) {
        if (test->design_index != index)
            test->size.ships = 0;
        if (!test->enemy_chosen)
            test->enemy = enemy_of_design(usual_enemy(shipyard));
        test->stale = false;
        test->revision = document_revision(&library->document);
        test->design_index = index;
        test_panel_release(test);
        fray_error error;
        test->battle_scenario =
            test_battle_create(library_catalogue(library), library_selected_design(library),
                               test->size, &test->enemy, &error);
        if (test->battle_scenario)
            test->job = test_battle_forecast(shipyard->screen.app->jobs, test->battle_scenario,
                                             test_side(test));
        else
            test->refusal = error_sentence(&error);
    }
    if (job_is_done(test->job))
        test->known = job_read(test->job, &test->exchanges);
}

void test_panel_choose(ui_design_test *test, const ui_enemy *enemy)
{
    test->enemy = *enemy;
    test->enemy_chosen = test->stale = true;
    test->size = (ui_test_size){0};
    test->scroll.offset = 0;
    live_odds_forget(&test->odds);
}

static const fray_fleet *fleet_of(const ui_design_test *test, fray_side side)
{
    return &test->battle_scenario->tactical.fleets[side];
}

static int64_t cost_of(const ui_design_test *test, fray_side side)
{
    return cost_of_side(test->battle_scenario->catalogue, &test->battle_scenario->tactical, side);
}

static void draw_stack(ui_canvas *canvas, ui_box box, const ui_design_test *test, fray_side side,
                       int32_t index)
{
    fray_ratings ratings;
    if (fray_scenario_rate_stack(test->battle_scenario, side, index, &ratings, NULL) == FRAY_OK)
        draw_ship_portrait(canvas, box, &ratings, side);
}

/* The attacker is on the left, as in the battle. */
static void draw_opponents(ui_canvas *canvas, ui_box box, const ui_design_test *test)
{
    const fray_tactical *tactical = &test->battle_scenario->tactical;
    const int stacks = tactical->fleets[FRAY_ATTACKER].stack_count +
                       tactical->fleets[FRAY_DEFENDER].stack_count + tactical->has_colony;
    const double between = text_width(canvas, FONT_BODY, "vs") + 2 * GAP;
    const double size = lesser(box.h, (box.w - between) / stacks);
    ui_box row = box_around(box_center(box), stacks * size + between, size);
    if (tactical->has_colony)
        draw_colony_portrait(canvas, box_cut_right(&row, size, 0), tactical->colony.name, false);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        for (int32_t index = 0; index < tactical->fleets[side].stack_count; index++)
            draw_stack(canvas, box_cut_side(&row, side, size, 0), test, side, index);
    text_line(canvas, row, pen_center(FONT_BODY, COLOR_FAINT), "vs");
}

static ui_box cut_row(ui_gui *gui, ui_box *room, ui_pen pen, const char *label)
{
    ui_box row = box_cut_top(room, ROW_HEIGHT, ROW_GAP);
    text_line(gui->canvas, box_cut_left(&row, text_width(gui->canvas, FONT_BOLD, "Budget"), GAP),
              pen, label);
    return row;
}

static void resize(ui_design_test *test, ui_test_size size)
{
    test->size = size;
    test->stale = true;
}

static void show_ships(ui_design_test *test, ui_gui *gui, ui_box row)
{
    int32_t ships = fleet_of(test, test_side(test))->stacks[0].count;
    if (gui_count_field(gui, box_cut_left(&row, NUMBER_WIDTH, GAP), &ships,
                        (ui_number_field){.name = "Ships",
                                          .least = 1,
                                          .most = FRAY_MAX_SHIPS,
                                          .tip = "How many of this design fight"}))
        resize(test, (ui_test_size){.ships = ships});
    const fray_fleet *enemy = fleet_of(test, test->enemy.side);
    double enemy_ships = 0;
    for (int32_t index = 0; index < enemy->stack_count; index++)
        enemy_ships += enemy->stacks[index].count;
    if (enemy_ships > 0)
        text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
                  string_format("vs %s", format_short_amount(enemy_ships).text).text);
}

static void show_budget(ui_design_test *test, ui_gui *gui, ui_box row, int64_t usual_budget)
{
    const ui_test_size size = test->size;
    const fray_side ours = test_side(test);
    int64_t budget = size.budget > 0 ? size.budget
                                     : test_battle_ship_cost(test->battle_scenario, ours) *
                                           fleet_of(test, ours)->stacks[0].count;
    const ui_string tip =
        test->enemy.battle
            ? string_format("BC for your ships. The enemy costs %s.",
                            format_cost(cost_of(test, test->enemy.side)).text)
            : string_format("BC for your ships. The enemy gets as many as the same money buys.");
    if (gui_number_field(gui, box_cut_left(&row, NUMBER_WIDTH, GAP), &budget,
                         (ui_number_field){.name = "Budget",
                                           .least = 1,
                                           .most = FRAY_MAX_BUDGET,
                                           .step = BUDGET_STEP,
                                           .tip = tip.text}))
        resize(test, (ui_test_size){.budget = budget});
    const bool is_usual = size.ships == 0 && size.budget == usual_budget;
    const ui_button equal = {
        .label = "Equal",
        .tip = "Go back to a battle of equal cost",
        .refusal = is_usual ? "The sides cost the same, as nearly as whole ships allow" : NULL};
    const ui_button reset = {.label = "Reset",
                             .tip = "Go back to the budget that you came with",
                             .refusal = is_usual ? "This is the budget that you came with" : NULL};
    if (gui_button(gui, box_cut_left(&row, lesser(row.w, EQUAL_WIDTH), 0),
                   usual_budget > 0 ? reset : equal))
        resize(test, (ui_test_size){.budget = usual_budget});
}

/* A captain that may retreat gives up a doubtful battle, which says little about the design. */
static void start_odds(ui_design_test *test, ui_jobs *jobs)
{
    if (test->enemy.keeps_battle) {
        live_odds_start_for(&test->odds, jobs, test->battle_scenario, test_side(test),
                            TEST_BATTLES);
        return;
    }
    fray_scenario fought_out = *test->battle_scenario;
    fought_out.tactical.fleets[test_side(test)].retreat_from_round = FRAY_RETREAT_NEVER;
    live_odds_start(&test->odds, jobs, &fought_out, TEST_BATTLES);
}

static void show_odds(ui_design_test *test, ui_gui *gui, ui_box row)
{
    const double opacity = live_odds_read(&test->odds) ? 1 : 0.4;
    const fray_odds *odds = &test->odds.latest;
    const fray_chance wins[FRAY_SIDE_COUNT] = {odds->attacker_win, odds->defender_win};
    const fray_side ours = test_side(test);
    const ui_box figure = box_cut_right(&row, text_width(gui->canvas, FONT_HEADING, ">99%"), GAP);
    const ui_box bar = box_around(box_center(row), row.w, BAR_HEIGHT);
    paint_box(gui->canvas, bar, 3, COLOR_EDGE);
    if (odds->battles == 0)
        return;
    gui_tooltip(gui, (ui_box){row.x, row.y, figure.x + figure.w - row.x, row.h},
                string_format("You win %s of %s battles, lose %s and draw %s. %s",
                              format_share(wins[ours].p).text,
                              format_amount((double)odds->battles).text,
                              format_share(wins[!ours].p).text, format_share(odds->draw.p).text,
                              test->enemy.keeps_battle
                                  ? "The commodore commands these ships and the rest of your fleet."
                                  : "The captain plays both sides, and nobody retreats.")
                    .text);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        draw_chance(gui->canvas, bar, wins[side], side, color_fade(color_of_side(side), opacity));
    text_line(gui->canvas, figure,
              pen_right(FONT_HEADING, color_fade(color_of_side(ours), opacity)),
              format_share(wins[ours].p).text);
}

static void show_enemy_choice(ui_shipyard *shipyard, ui_gui *gui, ui_box *room)
{
    const ui_box choice = cut_row(gui, room, pen_left(FONT_BOLD, COLOR_ACCENT), "Enemy");
    gui_tooltip(gui, choice,
                "A design, or a scenario's fleet or colony, to measure yours against  [E]");
    if (gui_choice(gui, choice, "Enemy", shipyard->test.enemy.name.text) || gui_key(gui, SDLK_e))
        enemy_picker_open(shipyard);
}

void test_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_design_test *test = &shipyard->test;
    const ui_pen label = pen_left(FONT_BODY, COLOR_DIM);
    ui_box room = gui_panel(gui, box);
    if (!shipyard->request.side)
        show_enemy_choice(shipyard, gui, &room);
    if (!test->battle_scenario) {
        if (gui_button(gui, box_cut_bottom(&room, ROW_HEIGHT, GAP),
                       (ui_button){.label = "Try the usual numbers"}))
            resize(test, (ui_test_size){0});
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DANGER), test->refusal.text);
        return;
    }
    show_ships(test, gui, cut_row(gui, &room, label, "Ships"));
    show_budget(test, gui, cut_row(gui, &room, label, "Budget"), shipyard->request.budget);
    /* Odds are fought only for a design that is seen, and not for each step towards it. */
    if (!test->odds.job && canvas_is_visible(gui->canvas) && gui->covers == 0)
        start_odds(test, shipyard->screen.app->jobs);
    show_odds(test, gui, cut_row(gui, &room, label, "Wins"));
    const double spare = room.h - volley_list_height(&test->exchanges) - 2 * ROW_GAP - 1;
    if (spare >= LEAST_OPPONENTS_HEIGHT)
        draw_opponents(gui->canvas, box_cut_top(&room, lesser(spare, OPPONENTS_HEIGHT), 0), test);
    gui_rule(gui, &room, ROW_GAP);
    if (test->known)
        volley_list_show(test, gui, room);
}
