#include "screens/battle/panels/tutorial.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/panels/panels.h"

#include <string.h>

enum {
    BUBBLE_WIDTH = 290,
    TITLE_HEIGHT = 22,
    CROSS_SIZE = 28,
    LEADER_LENGTH = 22, /* of the line to a tip's subject; the least that can be seen */
    SEARCH_STEP = 12,
};

typedef struct tip {
    ui_lesson lesson;
    ui_box subject;
    const char *title;
    ui_string text;
} tip;

static bool is_wanted(const ui_panels *panels)
{
    const ui_match *match = panels->match;
    const char *first = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0);
    return !panels->tutorial.dismissed && strcmp(match->origin.stock.text, first) == 0 &&
           match_human_count(match) == 1 &&
           !saved_settings_medals(&panels->screen->app->saved_settings, first);
}

static ui_lesson lesson_of_bank(const fray_stack_view *stack, int32_t bank)
{
    return stack->banks[bank].weapon->family == FRAY_FAMILY_MISSILE ? LESSON_LAUNCH : LESSON_FIRE;
}

static bool only_informs(ui_lesson lesson)
{
    return lesson != LESSON_MOVE && lesson != LESSON_POINT && lesson != LESSON_FIRE &&
           lesson != LESSON_LAUNCH;
}

/* Records the lessons that the player has learned. Doing a thing teaches it, prompted or not, and a
 * tip that only informs counts as read once the player gives an order. */
static void learn(ui_panels *panels)
{
    ui_tutorial *tutorial = &panels->tutorial;
    const fray_replay *replay = panels->match->replay;
    const int32_t length = fray_replay_length(replay);
    tutorial->learned[LESSON_PIN] |= stack_card_pinned(panels) != FRAY_NO_STACK;
    if (length == tutorial->steps_seen)
        return;
    tutorial->learned[tutorial->shown] |= only_informs(tutorial->shown);
    for (int32_t index = tutorial->steps_seen; index < length; index++) {
        const fray_step *step = fray_replay_step(replay, index);
        if (step->stack == FRAY_NO_STACK)
            continue;
        const fray_stack_view *stack = &panels->playback->scene.view.stacks[step->stack];
        if (panels->match->players[stack->side] != FRAY_PLAYER_HUMAN)
            continue;
        if (step->order.type == FRAY_ORDER_MOVE)
            tutorial->learned[LESSON_MOVE] = true;
        else if (step->order.type == FRAY_ORDER_FIRE)
            tutorial->learned[lesson_of_bank(stack, step->order.bank)] = true;
    }
    tutorial->steps_seen = length;
}

/* The nearest enemy that a click would fire at with a bank of that lesson, or NULL. */
static const fray_stack_view *target_for(const ui_panels *panels, ui_lesson lesson)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *acting = &view->stacks[view->acting];
    const fray_stack_view *nearest = NULL;
    for (const fray_stack_view *enemy = view->stacks; enemy < view->stacks + view->stack_count;
         enemy++) {
        if (enemy->side == acting->side || enemy->presence != FRAY_ON_BOARD ||
            (nearest &&
             fray_distance(acting->at, nearest->at) <= fray_distance(acting->at, enemy->at)))
            continue;
        const ui_click_plan plan = click_plan_for(match_battle(panels->match), view,
                                                  &panels->orders->selection, enemy->at);
        for (int32_t bank = 0; bank < acting->bank_count; bank++)
            if (plan.banks[bank] && lesson_of_bank(acting, bank) == lesson)
                nearest = enemy;
    }
    return nearest;
}

static bool can_move_to(const ui_panels *panels, fray_square square)
{
    const fray_order move = {.type = FRAY_ORDER_MOVE, .to = square};
    return fray_battle_check(match_battle(panels->match), &move) == FRAY_OK;
}

static const char *wording(const ui_panels *panels, const char *for_mouse, const char *for_finger)
{
    return gui_wording(&panels->screen->app->gui, for_mouse, for_finger);
}

static tip on_forecast(const ui_panels *panels, ui_box forecast)
{
    const ui_click_plan *plan = &panels->pointing.plan;
    if (panels->tutorial.learned[LESSON_FORECAST] || plan->type != PLAN_ATTACK)
        return (tip){0};
    return (tip){
        LESSON_FORECAST, forecast, "The forecast",
        string_format("Here is each weapon's chance to hit, and what it should destroy. If you "
                      "like it, %s.",
                      wording(panels, "click the enemy", "tap the enemy again"))};
}

static tip on_shooting(const ui_panels *panels, const ui_grid *board)
{
    const bool *learned = panels->tutorial.learned;
    const fray_stack_view *in_gun_range = target_for(panels, LESSON_FIRE);
    const fray_stack_view *in_missile_range = target_for(panels, LESSON_LAUNCH);
    const fray_stack_view *enemy = in_gun_range ? in_gun_range : in_missile_range;
    const char *verb = wording(panels, "Click", "Tap");
    const char *again = wording(panels, "", ", then tap again");
    if (enemy && !learned[LESSON_POINT])
        return (tip){LESSON_POINT, board_square(board, enemy->at), "An enemy in reach",
                     string_format("%s the enemy %s to see what your weapons would do.",
                                   wording(panels, "Rest the pointer on", "Tap"), enemy->name)};
    if (in_gun_range && !learned[LESSON_FIRE])
        return (tip){LESSON_FIRE, board_square(board, in_gun_range->at), "Open fire",
                     string_format(
                         "%s the enemy %s%s. Your ships close in, if that brings more weapons into "
                         "range, and fire all that reach.",
                         verb, in_gun_range->name, again)};
    if (in_missile_range && !learned[LESSON_LAUNCH])
        return (tip){LESSON_LAUNCH, board_square(board, in_missile_range->at), "Launch missiles",
                     string_format("%s the enemy %s%s to launch. Missiles are few and take time to "
                                   "arrive, so the nearer you are, the surer.",
                                   verb, in_missile_range->name, again)};
    return (tip){0};
}

static tip on_being_chased(const ui_panels *panels, const ui_grid *board)
{
    const ui_scene *scene = &panels->playback->scene;
    const fray_view *view = &scene->view;
    if (panels->tutorial.learned[LESSON_CHASED])
        return (tip){0};
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++) {
        if (salvo->target != view->acting)
            continue;
        const ui_vec at =
            grid_point(board, scene_salvo_point(scene, salvo->id, salvo->at, scene->clock));
        return (tip){
            LESSON_CHASED, box_around(at, board->unit * 0.6, board->unit * 0.5),
            "Incoming missiles",
            string_format(
                "These are chasing your %s. The tag says how hard they should hit, and when. "
                "Their fuel is limited, so backing away can leave them short.",
                view->stacks[view->acting].name)};
    }
    return (tip){0};
}

/* This tip points at the lit square that is nearest to the middle of the board. */
static tip on_moving(const ui_panels *panels, const ui_grid *board)
{
    const fray_view *view = &panels->playback->scene.view;
    tip best = {0};
    double least = HUGE_VAL;
    for (int32_t index = 0; index < SQUARE_COUNT && !panels->tutorial.learned[LESSON_MOVE];
         index++) {
        const ui_box box = board_square(board, square_at(index));
        const double distance = vec_length(vec_sub(box_center(box), box_center(board->box)));
        if (distance >= least || !can_move_to(panels, square_at(index)))
            continue;
        least = distance;
        best = (tip){
            LESSON_MOVE, box, "Your move",
            string_format("Your %s stack has the turn. %s a lit square, such as this one, %sto "
                          "move it toward the enemy.",
                          view->stacks[view->acting].name, wording(panels, "Click", "Tap"),
                          wording(panels, "", "then tap again "))};
    }
    return best;
}

/* This tip points at the lit square that costs the most, once some are safer than others. */
static tip on_danger(const ui_panels *panels, const ui_grid *board)
{
    const fray_view *view = &panels->playback->scene.view;
    const ui_danger_map *map = &panels->dangers;
    const bool *learned = panels->tutorial.learned;
    if (learned[LESSON_DANGER] || !learned[LESSON_MOVE] || map->hash != view->hash ||
        map->figures.most_damage <= map->figures.least_damage)
        return (tip){0};
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_danger *danger = danger_on(map, square_at(index), false);
        if (danger && danger->total.damage >= map->figures.most_damage)
            return (tip){
                LESSON_DANGER, board_square(board, square_at(index)), "Danger",
                string_format(
                    "The figure is the %s that your %s should lose here, if every enemy in "
                    "reach attacks it. %s a square to see who would.",
                    danger_counts_ships(map, stack) ? "ships" : "hit points (hp)", stack->name,
                    wording(panels, "Point at", "Tap"))};
    }
    return (tip){0};
}

static tip on_closing_in(const ui_panels *panels, const ui_gui *gui)
{
    const ui_control *approach = gui_find(gui, "Close in");
    if (panels->tutorial.learned[LESSON_CLOSE_IN] || !approach || !panels->pointing.plan.could_stay)
        return (tip){0};
    return (tip){
        LESSON_CLOSE_IN, approach->box, "Close in, or stay",
        string_format("%s to launch from where you are instead.",
                      wording(panels, "A click closes in and fires everything. Press C",
                              "A second tap closes in and fires everything. Tap this switch"))};
}

static tip on_pinning(const ui_panels *panels, const ui_grid *board)
{
    const fray_view *view = &panels->playback->scene.view;
    const bool *learned = panels->tutorial.learned;
    if (learned[LESSON_PIN] || !learned[LESSON_DANGER])
        return (tip){0};
    for (const fray_stack_view *enemy = view->stacks; enemy < view->stacks + view->stack_count;
         enemy++)
        if (enemy->side != view->stacks[view->acting].side && enemy->presence == FRAY_ON_BOARD)
            return (tip){LESSON_PIN, board_square(board, enemy->at), "Keep an eye on it",
                         string_format("%s the enemy %s, %s. The "
                                       "outline of its reach then stays on the board.",
                                       wording(panels, "Right-click", "Tap"), enemy->name,
                                       wording(panels, "or press I, to pin its card",
                                               "then the pin on its card"))};
    return (tip){0};
}

/* A button that is disabled cannot be found, and so gets no tip. */
static tip on_buttons(const ui_panels *panels, const ui_gui *gui)
{
    const bool *learned = panels->tutorial.learned;
    const ui_control *undo = gui_find(gui, "Undo");
    const ui_control *end_turn = gui_find(gui, "End turn");
    if (undo && !learned[LESSON_UNDO])
        return (tip){
            LESSON_UNDO, undo->box, "Second thoughts?",
            string_format("Undo takes back your last order, as long as no dice have been rolled "
                          "since. Or just play on.")};
    if (end_turn && !learned[LESSON_END_TURN] && !target_for(panels, LESSON_FIRE) &&
        !target_for(panels, LESSON_LAUNCH))
        return (tip){
            LESSON_END_TURN, end_turn->box, "Nothing in reach",
            string_format("You need not use every move. End turn%s leaves this stack where it is.",
                          wording(panels, ", or Space,", ""))};
    return (tip){0};
}

static tip choose_tip(const ui_panels *panels, const ui_gui *gui, const ui_grid *board,
                      ui_box forecast)
{
    const tip by_urgency[] = {on_forecast(panels, forecast),  on_closing_in(panels, gui),
                              on_being_chased(panels, board), on_danger(panels, board),
                              on_shooting(panels, board),     on_moving(panels, board),
                              on_buttons(panels, gui),        on_pinning(panels, board)};
    for (size_t index = 0; index < SDL_arraysize(by_urgency); index++)
        if (by_urgency[index].lesson != LESSON_NONE)
            return by_urgency[index];
    return (tip){0};
}

static ui_vec nearest_point(ui_box box, ui_vec to)
{
    return (ui_vec){clamp(to.x, box.x, box.x + box.w), clamp(to.y, box.y, box.y + box.h)};
}

static bool overlaps_any(ui_box box, const ui_box *others, int count)
{
    for (int index = 0; index < count; index++)
        if (box_overlap(box, others[index]) > 0)
            return true;
    return false;
}

/* Moves the bubble as near to its subject as it can be while it hides no stack and no square that
 * can be moved to. False if there is no such place. */
static bool place_bubble(const ui_panels *panels, const ui_grid *board, ui_box subject,
                         ui_box *bubble)
{
    ui_box kept_clear[SQUARE_COUNT + 1] = {box_inset(subject, -LEADER_LENGTH, -LEADER_LENGTH)};
    int count = 1;
    for (int32_t index = 0; index < SQUARE_COUNT; index++)
        if (stack_on(&panels->playback->scene.view, square_at(index)) != FRAY_NO_STACK ||
            can_move_to(panels, square_at(index)))
            kept_clear[count++] = box_inset(board_square(board, square_at(index)), -4, -4);

    const ui_box room = board->box;
    double least = HUGE_VAL;
    for (int down = 0; down + bubble->h <= room.h; down += SEARCH_STEP) {
        for (int across = 0; across + bubble->w <= room.w; across += SEARCH_STEP) {
            const ui_box box = {room.x + across, room.y + down, bubble->w, bubble->h};
            const double distance = vec_length(vec_sub(box_center(box), box_center(subject)));
            if (distance < least && !overlaps_any(box, kept_clear, count)) {
                least = distance;
                *bubble = box;
            }
        }
    }
    return least < HUGE_VAL;
}

static ui_box cross_of(ui_box bubble)
{
    return (ui_box){bubble.x + bubble.w - CROSS_SIZE - 4, bubble.y + 4, CROSS_SIZE, CROSS_SIZE};
}

static void draw_tip(ui_gui *gui, const tip *shown, ui_box bubble)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box frame = box_inset(shown->subject, -3, -3);
    const ui_vec head = nearest_point(frame, box_center(bubble));
    paint_outline(canvas, frame, CORNER, 2, COLOR_GOOD);
    paint_line(canvas, nearest_point(box_inset(bubble, CORNER, CORNER), head), head, 2, COLOR_GOOD);
    paint_disc(canvas, head, 4, COLOR_GOOD);
    paint_box(canvas, bubble, CORNER, color_mix(COLOR_SPACE, COLOR_GOOD, 0.1));
    paint_outline(canvas, bubble, CORNER, 1.5, COLOR_GOOD);

    ui_box room = box_inset(bubble, PADDING, MARGIN);
    text_line(canvas, box_cut_top(&room, TITLE_HEIGHT, 0), pen_left(FONT_BOLD, COLOR_GOOD),
              shown->title);
    text_block(canvas, room, pen_left(FONT_BODY, COLOR_TEXT), shown->text.text);
    const ui_box cross = cross_of(bubble);
    art_icon(canvas, "close", box_center(cross), 14,
             gui_hovers(gui, cross) ? COLOR_TEXT : COLOR_DIM);
    gui_tooltip(gui, cross, "Hide these tips  [G]");
}

void tutorial_take_input(ui_tutorial *tutorial, ui_gui *gui)
{
    if (tutorial->shown != LESSON_NONE)
        tutorial->dismissed =
            gui_touch(gui, "Hide tips", cross_of(tutorial->bubble)).clicked || gui_key(gui, SDLK_g);
}

void tutorial_show(ui_panels *panels, ui_gui *gui, const ui_grid *board, ui_box forecast)
{
    ui_tutorial *tutorial = &panels->tutorial;
    const bool wanted = is_wanted(panels);
    if (wanted)
        learn(panels);
    tutorial->shown = LESSON_NONE;
    if (!wanted || gui->covers > 0 || !human_may_order_stack(panels->orders) ||
        orders_grace_used(panels->orders) >= 0 || hint_is_open(panels->orders))
        return;
    const tip chosen = choose_tip(panels, gui, board, forecast);
    if (chosen.lesson == LESSON_NONE)
        return;
    const double text_height =
        text_block_height(gui->canvas, FONT_BODY, BUBBLE_WIDTH - 2 * PADDING, chosen.text.text);
    tutorial->bubble = (ui_box){.w = BUBBLE_WIDTH, .h = 2 * MARGIN + TITLE_HEIGHT + text_height};
    if (!place_bubble(panels, board, chosen.subject, &tutorial->bubble))
        return;
    tutorial->shown = chosen.lesson;
    tutorial->subject = chosen.subject;
    tutorial->learned[LESSON_POINT] |= chosen.lesson == LESSON_FORECAST;
    draw_tip(gui, &chosen, tutorial->bubble);
}
