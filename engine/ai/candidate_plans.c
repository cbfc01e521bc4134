/* The few dozen turns that are worth playing forward, out of the thousands that are legal. */
#include "ai/turn_plan.h"

#include "tactical/rules.h"

enum { MOST_QUIET_ROUNDS = 4 };

typedef struct plan_search {
    situation acting;
    plan_list *found;
    square_set steps[FRAY_MAX_SPEED + 1]; /* what so many steps can reach */
    square_set walks;
    square_set reach;         /* with a teleport too */
    square_set threatened[3]; /* by at least one, two and three enemies next turn */
    square_set enemies;
} plan_search;

static plan plain_plan(const plan_search *search, plan_fire fire, plan_finish finish,
                       fray_reason reason)
{
    return (plan){
        .to = search->acting.self->at,
        .fire = fire,
        .target = FRAY_NO_STACK,
        .first_bank = -1,
        .finish = finish,
        .reason = reason,
    };
}

static void add_plan(const plan_search *search, plan added)
{
    plan_list *found = search->found;
    added.teleport = !includes(search->walks, added.to);
    for (int32_t index = 0; index < found->count; index++) {
        const plan *other = &found->items[index];
        if (other->to == added.to && other->fire == added.fire && other->target == added.target &&
            other->first_bank == added.first_bank && other->finish == added.finish)
            return;
    }
    if (found->count < MOST_PLANS)
        found->items[found->count++] = added;
}

static void map_reach_and_threats(plan_search *search, bool may_move)
{
    const situation *acting = &search->acting;
    const fray_battle *battle = acting->battle;
    const square_set open = open_squares(battle, acting->id);
    search->walks = search->steps[0] = set_of_square(acting->self->at);
    for (int32_t step = 1; step <= acting->self->moves; step++)
        search->walks = search->steps[step] =
            search->walks | (may_move ? with_neighbours(search->walks) & open : 0);
    search->reach = search->walks | (may_move && acting->self->teleport_ready ? open : 0);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const stack_spec *spec = spec_of(battle, enemy);
        const bank_set guns = useful_banks(battle, enemy, acting->id) & ~spec->salvo_banks;
        const square at = battle->stacks[enemy].at;
        search->enemies |= set_of_square(at);
        if (!guns)
            continue;
        const square_set zone = squares_within(at, longest_range(spec, guns) +
                                                       battle->stacks[enemy].levels.combat_speed);
        search->threatened[2] |= search->threatened[1] & zone;
        search->threatened[1] |= search->threatened[0] & zone;
        search->threatened[0] |= zone;
    }
}

static square_set least_threatened(const plan_search *search, square_set choices)
{
    for (size_t level = 0; level < COUNT_OF(search->threatened); level++)
        if (choices & ~search->threatened[level])
            return choices & ~search->threatened[level];
    return choices;
}

/* Narrows the choices to those that take the fewest steps, and sets `steps` to that number. A
 * teleport takes none. */
static square_set fewest_steps(const plan_search *search, square_set choices, int32_t *steps)
{
    for (*steps = 0; *steps <= search->acting.self->moves; ++*steps)
        if (choices & search->steps[*steps])
            return choices & search->steps[*steps];
    *steps = 0;
    return choices;
}

static square_set nearest_to_enemies(const plan_search *search, square_set choices)
{
    square_set near = search->enemies;
    while (near && choices && !(near & choices))
        near = with_neighbours(near);
    return prefer(choices, near);
}

static square_set farthest_from_enemies(const plan_search *search, square_set choices)
{
    for (square_set near = search->enemies; near && (choices & ~near); near = with_neighbours(near))
        choices &= ~near;
    return choices;
}

static square middle_of_the_fleet(const situation *acting)
{
    int32_t x = 0;
    int32_t y = 0;
    stack_set friends = acting->battle->present[acting->spec->side];
    const int32_t count = max_int(count_bits(friends), 1);
    while (friends) {
        const square at = acting->battle->stacks[take_bit(&friends)].at;
        x += column_of(at);
        y += row_of(at);
    }
    return square_at((2 * x + count) / (2 * count), (2 * y + count) / (2 * count));
}

static void add_attack(const plan_search *search, fray_stack_id target, square_set choices)
{
    const situation *acting = &search->acting;
    int32_t steps = 0;
    choices = prefer(choices, ~reaction_squares(acting));
    plan attack = plain_plan(search, FIRE_AFTER_MOVING, FINISH_STAY, FRAY_REASON_BEST_PROSPECTS);
    attack.target = target;
    attack.to = nearest_square(least_threatened(search, choices), middle_of_the_fleet(acting));
    add_plan(search, attack);

    attack.to = nearest_square(fewest_steps(search, choices, &steps), acting->self->at);
    attack.finish = FINISH_IN_COVER;
    if (steps < acting->self->moves ||
        (acting->self->teleport_ready && includes(search->walks, attack.to)))
        add_plan(search, attack);
}

/* Adds attacks from beside the target, from the beams' full range, and from as far as missiles are
 * sure to land. */
static void add_attacks(const plan_search *search, fray_stack_id target)
{
    const situation *acting = &search->acting;
    const fray_battle *battle = acting->battle;
    const bank_set banks = ready_banks(acting->self) & useful_banks(battle, acting->id, target);
    if (!banks)
        return;
    const square at = battle->stacks[target].at;
    const int32_t ranges[] = {
        1,
        preferred_range(battle, acting->id, banks, target),
        longest_range(acting->spec, banks & ~acting->spec->salvo_banks),
    };
    square_set tried = 0;
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        const square_set within = squares_within(at, ranges[index]) & search->reach;
        const square_set rim = prefer(within, ~squares_within(at, max_int(ranges[index] - 1, 0)));
        if (rim & ~tried)
            add_attack(search, target, rim);
        tried |= rim;
    }
    if (!tried && distance_to(acting, target) <= longest_range(acting->spec, banks))
        add_attack(search, target, set_of_square(acting->self->at));
}

/* Adds a plan for each special at each target, because the captain's choice among them is only a
 * rule of thumb. */
static void add_specials(const plan_search *search)
{
    const situation *acting = &search->acting;
    for (bank_set devices = ready_banks(acting->self) & acting->spec->device_banks; devices;) {
        const int32_t index = take_bit(&devices);
        for (stack_set enemies = acting->enemies; enemies;) {
            const aim firing = aim_from_here(acting->battle, acting->id, index, take_bit(&enemies));
            if (check_aim(acting->battle, &firing) != FRAY_OK)
                continue;
            plan use =
                plain_plan(search, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_BEST_PROSPECTS);
            use.first_bank = index;
            use.target = firing.target;
            add_plan(search, use);
        }
    }
}

static void add_manoeuvre(const plan_search *search, square_set choices, square towards,
                          bool has_shot, fray_reason reason)
{
    if (!choices)
        return;
    plan move =
        plain_plan(search, has_shot ? FIRE_BEFORE_MOVING : FIRE_AFTER_MOVING, FINISH_STAY, reason);
    move.to = nearest_square(choices, towards);
    if (move.to == search->acting.self->at)
        move.fire = FIRE_AFTER_MOVING;
    add_plan(search, move);
}

static void add_manoeuvres(const plan_search *search, bool has_shot)
{
    const situation *acting = &search->acting;
    const square middle = middle_of_the_fleet(acting);
    const square_set safest = least_threatened(search, search->reach);
    add_manoeuvre(search, nearest_to_enemies(search, safest), middle, has_shot,
                  FRAY_REASON_FIRST_STRIKE);
    add_manoeuvre(search, nearest_to_enemies(search, search->reach & ~search->threatened[1]),
                  middle, has_shot, FRAY_REASON_DRAW_OUT);
    add_manoeuvre(search, nearest_to_enemies(search, search->reach), middle, has_shot,
                  FRAY_REASON_CLOSE_IN);
    add_manoeuvre(search, farthest_from_enemies(search, search->reach), middle, has_shot,
                  FRAY_REASON_KITE);
    add_manoeuvre(search, search->reach, middle, has_shot, FRAY_REASON_REGROUP);
    const int32_t column = column_of(acting->self->at);
    add_manoeuvre(search, safest, square_at(column, 0), has_shot, FRAY_REASON_DRAW_OUT);
    add_manoeuvre(search, safest, square_at(column, FRAY_ROWS - 1), has_shot, FRAY_REASON_DRAW_OUT);
}

void list_plans(const fray_battle *battle, plan_list *found)
{
    plan_search search = {.acting = situation_of(battle), .found = found};
    const situation *acting = &search.acting;
    const bool may_move = !battle->turn.moved_since_firing;
    const bool has_shot = choose_firing(acting).target != FRAY_NO_STACK;
    map_reach_and_threats(&search, may_move);
    found->count = 0;

    add_plan(&search, plain_plan(&search, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_NONE));
    for (stack_set enemies = acting->enemies; enemies;)
        add_attacks(&search, take_bit(&enemies));
    add_specials(&search);
    /* After a long lull only attacks are listed, so that the admiral does not play for the round
     * limit. */
    if (battle->round - battle->last_damage_round > MOST_QUIET_ROUNDS)
        return;
    add_plan(&search,
             plain_plan(&search, FIRE_AFTER_MOVING, FINISH_STAY, FRAY_REASON_BEST_PROSPECTS));
    if (has_shot &&
        (acting->self->cloaked || (ready_banks(acting->self) & ~acting->spec->beam_banks)))
        add_plan(&search, plain_plan(&search, FIRE_NOTHING, FINISH_STAY, FRAY_REASON_NONE));
    if (may_move)
        add_manoeuvres(&search, has_shot);
}

void list_retreat_plans(const fray_battle *battle, plan found[RETREAT_PLAN_COUNT])
{
    const plan_search search = {.acting = situation_of(battle)};
    found[LEAVE_AS_CAPTAIN] =
        plain_plan(&search, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_NONE);
    found[LEAVE_NOW] =
        plain_plan(&search, FIRE_AFTER_MOVING, FINISH_RETREAT, FRAY_REASON_SAVE_SHIPS);
    found[LEAVE_AS_CAPTAIN].may_retreat_later = found[LEAVE_NOW].may_retreat_later = true;
}
