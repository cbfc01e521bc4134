#include "screens/battle/orders/standing_orders.h"

#include "screens/battle/state.h"

static const fray_battle *latest(const fray_replay *replay)
{
    return fray_replay_battle(replay, fray_replay_length(replay) - 1);
}

static bool is_enemy(const fray_view *view, fray_stack_id id)
{
    return view->stacks[id].side != view->stacks[view->acting].side &&
           view->stacks[id].presence == FRAY_ON_BOARD;
}

/* Where enemy ships could shoot next turn. Bases reach every square, so they do not count. */
static fray_squares danger_zone(const fray_battle *battle, const fray_view *view)
{
    fray_squares danger = {0};
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        if (!is_enemy(view, id) || view->stacks[id].is_colony)
            continue;
        fray_squares moves;
        fray_squares shots;
        fray_battle_threat(battle, id, &moves, &shots);
        for (int x = 0; x < FRAY_COLUMNS; x++)
            for (int y = 0; y < FRAY_ROWS; y++)
                danger.at[x][y] |= shots.at[x][y];
    }
    return danger;
}

static bool can_fire_from(const fray_battle *battle, const fray_view *view, fray_square from)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        for (int32_t bank = 0; bank < view->stacks[view->acting].bank_count; bank++)
            if (fray_battle_check_aim(battle, &(fray_aim){view->acting, from, bank, id}) == FRAY_OK)
                return true;
    return false;
}

/* King moves to the nearest enemy, and a little for the straight line to break ties. */
static double gap_from(const fray_view *view, fray_square from)
{
    double nearest = HUGE_VAL;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_square to = view->stacks[id].at;
        const double line = vec_length(vec_sub(point_of_square(from), point_of_square(to)));
        if (is_enemy(view, id))
            nearest = lesser(nearest, fray_distance(from, to) + line / SQUARE_COUNT);
    }
    return nearest;
}

/* Finds the safe square nearest to the enemy, which may be the stack's own. False if contact is
 * near: the stack is in danger, could fire this turn, or can get closer only by running a risk. */
static bool find_advance(const fray_battle *battle, const fray_view *view, fray_square *best)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const fray_squares danger = danger_zone(battle, view);
    *best = stack->at;
    if (danger.at[best->x][best->y] || can_fire_from(battle, view, *best))
        return false;
    bool held_off = false;
    for (int32_t index = 0; index < SQUARE_COUNT && stack->bank_count > 0; index++) {
        const fray_square to = square_at(index);
        fray_path path;
        if (fray_battle_path(battle, to, &path) != FRAY_OK)
            continue;
        if (can_fire_from(battle, view, to))
            return false;
        if (gap_from(view, to) >= gap_from(view, *best))
            continue;
        bool risky = danger.at[to.x][to.y];
        for (int32_t step = 0; step < path.length; step++)
            risky |= path.steps[step].reactions != 0;
        held_off |= risky;
        *best = risky ? *best : to;
    }
    return !held_off || fray_distance(*best, stack->at) > 0;
}

bool contact_is_near(const fray_replay *replay, const fray_view *view)
{
    fray_square to;
    return !find_advance(latest(replay), view, &to);
}

bool is_stalemate(const fray_replay *replay, const fray_view *view)
{
    for (int32_t index = fray_replay_length(replay) - 1; index >= 0; index--) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t left = step->event_count; left > 0; left--) {
            const fray_event *event = &step->events[left - 1];
            if (event->volley.kills > 0 || event->volley.population > 0)
                return false;
            if (event->type == FRAY_EVENT_ROUND && event->round <= view->round - STALEMATE_ROUNDS)
                return true;
        }
    }
    return false;
}

static bool advance(ui_standing_order *standing, const fray_replay *replay, const fray_view *view,
                    fray_order *order)
{
    const fray_step *last = fray_replay_step(replay, fray_replay_length(replay) - 1);
    const fray_stack_view *stack = &view->stacks[view->acting];
    if (standing->moved && last->stack == view->acting && last->order.type == FRAY_ORDER_MOVE)
        return true;
    fray_square to;
    /* A fleet that has stood still for a whole round is getting nowhere. */
    if (!find_advance(latest(replay), view, &to) || view->round > standing->round + 1)
        return false;
    standing->moved = fray_distance(to, stack->at) > 0;
    if (standing->moved) {
        *order = (fray_order){.type = FRAY_ORDER_MOVE, .to = to};
        standing->round = view->round;
    }
    return true;
}

bool battle_play_routine(ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    const fray_replay *replay = battle->match->replay;
    ui_standing_order *standing = &battle->standing_orders[view->stacks[view->acting].side];
    fray_order order = {.type = FRAY_ORDER_END};
    const bool going_on = standing->type == STANDING_SKIP ? is_stalemate(replay, view)
                                                          : advance(standing, replay, view, &order);
    if (going_on)
        battle_give(battle, order);
    else
        standing->type = STANDING_NONE;
    return going_on;
}

void battle_start_routine(ui_battle *battle, fray_side side, ui_standing_order_type type)
{
    const fray_view *view = &battle->playback.scene.view;
    battle->standing_orders[side] = (ui_standing_order){.type = type, .round = view->round};
    /* Its first order is given at once, so that undo takes the click for one decision. */
    if (side == view->stacks[view->acting].side)
        battle_play_routine(battle);
}

bool battle_follows(const ui_battle *battle, ui_standing_order_type type)
{
    return battle->standing_orders[FRAY_ATTACKER].type == type ||
           battle->standing_orders[FRAY_DEFENDER].type == type;
}

void battle_take_back_control(ui_battle *battle)
{
    battle->on_auto = false;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        battle->standing_orders[side].type = STANDING_NONE;
}
