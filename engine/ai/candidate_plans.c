/* The few dozen turns that are worth playing forward, out of the thousands that are legal. */
#include "ai/turn_plan.h"

#include "tactical/rules.h"

enum { MOST_QUIET_ROUNDS = 4 };

typedef struct survey {
    captain acting;
    plans *found;
    square_set steps[FRAY_MAX_SPEED + 1]; /* what so many steps can reach */
    square_set walks;
    square_set reach;         /* with a teleport too */
    square_set threatened[3]; /* by at least one, two and three enemies next turn */
    square_set enemies;
} survey;

static plan plain_plan(const survey *ground, plan_fire fire, plan_finish finish, fray_reason reason)
{
    return (plan){
        .to = ground->acting.self->at,
        .fire = fire,
        .target = FRAY_NO_STACK,
        .first_bank = -1,
        .finish = finish,
        .reason = reason,
    };
}

static void add_plan(const survey *ground, plan added)
{
    plans *found = ground->found;
    added.teleport = !includes(ground->walks, added.to);
    for (int32_t index = 0; index < found->count; index++) {
        const plan *other = &found->items[index];
        if (other->to == added.to && other->fire == added.fire && other->target == added.target &&
            other->first_bank == added.first_bank && other->finish == added.finish)
            return;
    }
    if (found->count < MOST_PLANS)
        found->items[found->count++] = added;
}

static void survey_ground(survey *ground, bool may_move)
{
    const captain *acting = &ground->acting;
    const fray_battle *battle = acting->battle;
    const square_set open = open_squares(battle, acting->id);
    ground->walks = ground->steps[0] = only(acting->self->at);
    for (int32_t step = 1; step <= acting->self->moves; step++)
        ground->walks = ground->steps[step] =
            ground->walks | (may_move ? spread(ground->walks) & open : 0);
    ground->reach = ground->walks | (may_move && acting->self->teleport_ready ? open : 0);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const unit *built = unit_of(battle, enemy);
        const bank_set guns = useful_banks(battle, enemy, acting->id) & ~built->salvo_banks;
        const square at = battle->stacks[enemy].at;
        ground->enemies |= only(at);
        if (!guns)
            continue;
        const square_set zone = squares_within(at, longest_range(built, guns) +
                                                       battle->stacks[enemy].levels.combat_speed);
        ground->threatened[2] |= ground->threatened[1] & zone;
        ground->threatened[1] |= ground->threatened[0] & zone;
        ground->threatened[0] |= zone;
    }
}

static square_set least_threatened(const survey *ground, square_set choices)
{
    for (size_t level = 0; level < COUNT_OF(ground->threatened); level++)
        if (choices & ~ground->threatened[level])
            return choices & ~ground->threatened[level];
    return choices;
}

/* Sets `steps` to how many it takes; a teleport takes none. */
static square_set fewest_steps(const survey *ground, square_set choices, int32_t *steps)
{
    for (*steps = 0; *steps <= ground->acting.self->moves; ++*steps)
        if (choices & ground->steps[*steps])
            return choices & ground->steps[*steps];
    *steps = 0;
    return choices;
}

static square_set nearest_to_enemies(const survey *ground, square_set choices)
{
    square_set near = ground->enemies;
    while (near && choices && !(near & choices))
        near = spread(near);
    return prefer(choices, near);
}

static square_set farthest_from_enemies(const survey *ground, square_set choices)
{
    for (square_set near = ground->enemies; near && (choices & ~near); near = spread(near))
        choices &= ~near;
    return choices;
}

static square middle_of_the_fleet(const captain *acting)
{
    int32_t x = 0;
    int32_t y = 0;
    stack_set friends = acting->battle->present[acting->built->side];
    const int32_t count = max_int(count_bits(friends), 1);
    while (friends) {
        const square at = acting->battle->stacks[take_bit(&friends)].at;
        x += column_of(at);
        y += row_of(at);
    }
    return square_at((2 * x + count) / (2 * count), (2 * y + count) / (2 * count));
}

static void add_attack(const survey *ground, fray_stack_id target, square_set choices)
{
    const captain *acting = &ground->acting;
    int32_t steps = 0;
    choices = prefer(choices, ~reaction_squares(acting));
    plan attack = plain_plan(ground, FIRE_AFTER_MOVING, FINISH_STAY, FRAY_REASON_BEST_PROSPECTS);
    attack.target = target;
    attack.to = nearest_square(least_threatened(ground, choices), middle_of_the_fleet(acting));
    add_plan(ground, attack);

    attack.to = nearest_square(fewest_steps(ground, choices, &steps), acting->self->at);
    attack.finish = FINISH_IN_COVER;
    if (steps < acting->self->moves ||
        (acting->self->teleport_ready && includes(ground->walks, attack.to)))
        add_plan(ground, attack);
}

/* From beside the target, from its beams' full range, and from as far as its missiles are sure. */
static void add_attacks(const survey *ground, fray_stack_id target)
{
    const captain *acting = &ground->acting;
    const fray_battle *battle = acting->battle;
    const bank_set banks = ready_banks(acting->self) & useful_banks(battle, acting->id, target);
    if (!banks)
        return;
    const square at = battle->stacks[target].at;
    const int32_t ranges[] = {
        1,
        preferred_range(battle, acting->id, banks, target),
        longest_range(acting->built, banks & ~acting->built->salvo_banks),
    };
    square_set tried = 0;
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        const square_set within = squares_within(at, ranges[index]) & ground->reach;
        const square_set rim = prefer(within, ~squares_within(at, max_int(ranges[index] - 1, 0)));
        if (rim & ~tried)
            add_attack(ground, target, rim);
        tried |= rim;
    }
    if (!tried && distance_to(acting, target) <= longest_range(acting->built, banks))
        add_attack(ground, target, only(acting->self->at));
}

/* Each special at each target, as the captain's choice of them is only a rule of thumb. */
static void add_specials(const survey *ground)
{
    const captain *acting = &ground->acting;
    for (bank_set devices = ready_banks(acting->self) & acting->built->device_banks; devices;) {
        const int32_t index = take_bit(&devices);
        for (stack_set enemies = acting->enemies; enemies;) {
            const aim firing = aim_from_here(acting->battle, acting->id, index, take_bit(&enemies));
            if (check_aim(acting->battle, &firing) != FRAY_OK)
                continue;
            plan use =
                plain_plan(ground, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_BEST_PROSPECTS);
            use.first_bank = index;
            use.target = firing.target;
            add_plan(ground, use);
        }
    }
}

static void add_manoeuvre(const survey *ground, square_set choices, square towards, bool has_shot,
                          fray_reason reason)
{
    if (!choices)
        return;
    plan move =
        plain_plan(ground, has_shot ? FIRE_BEFORE_MOVING : FIRE_AFTER_MOVING, FINISH_STAY, reason);
    move.to = nearest_square(choices, towards);
    if (move.to == ground->acting.self->at)
        move.fire = FIRE_AFTER_MOVING;
    add_plan(ground, move);
}

static void add_manoeuvres(const survey *ground, bool has_shot)
{
    const captain *acting = &ground->acting;
    const square middle = middle_of_the_fleet(acting);
    const square_set safest = least_threatened(ground, ground->reach);
    add_manoeuvre(ground, nearest_to_enemies(ground, safest), middle, has_shot,
                  FRAY_REASON_FIRST_STRIKE);
    add_manoeuvre(ground, nearest_to_enemies(ground, ground->reach & ~ground->threatened[1]),
                  middle, has_shot, FRAY_REASON_DRAW_OUT);
    add_manoeuvre(ground, nearest_to_enemies(ground, ground->reach), middle, has_shot,
                  FRAY_REASON_CLOSE_IN);
    add_manoeuvre(ground, farthest_from_enemies(ground, ground->reach), middle, has_shot,
                  FRAY_REASON_KITE);
    add_manoeuvre(ground, ground->reach, middle, has_shot, FRAY_REASON_REGROUP);
    const int32_t column = column_of(acting->self->at);
    add_manoeuvre(ground, safest, square_at(column, 0), has_shot, FRAY_REASON_DRAW_OUT);
    add_manoeuvre(ground, safest, square_at(column, FRAY_ROWS - 1), has_shot, FRAY_REASON_DRAW_OUT);
}

void list_plans(const fray_battle *battle, plans *found)
{
    survey ground = {.acting = take_command(battle), .found = found};
    const captain *acting = &ground.acting;
    const bool may_move = !battle->turn.moved_since_firing;
    const bool has_shot = choose_mark(acting).target != FRAY_NO_STACK;
    survey_ground(&ground, may_move);
    found->count = 0;

    add_plan(&ground, plain_plan(&ground, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_NONE));
    for (stack_set enemies = acting->enemies; enemies;)
        add_attacks(&ground, take_bit(&enemies));
    add_specials(&ground);
    /* It must win by fighting, not by running out the clock. */
    if (battle->round - battle->last_damage_round > MOST_QUIET_ROUNDS)
        return;
    add_plan(&ground,
             plain_plan(&ground, FIRE_AFTER_MOVING, FINISH_STAY, FRAY_REASON_BEST_PROSPECTS));
    if (has_shot &&
        (acting->self->cloaked || (ready_banks(acting->self) & ~acting->built->beam_banks)))
        add_plan(&ground, plain_plan(&ground, FIRE_NOTHING, FINISH_STAY, FRAY_REASON_NONE));
    if (may_move)
        add_manoeuvres(&ground, has_shot);
}

void list_ways_out(const fray_battle *battle, plan found[WAYS_OUT])
{
    const survey ground = {.acting = take_command(battle)};
    found[LEAVE_AS_CAPTAIN] =
        plain_plan(&ground, FIRE_NOTHING, FINISH_AS_CAPTAIN, FRAY_REASON_NONE);
    found[LEAVE_NOW] =
        plain_plan(&ground, FIRE_AFTER_MOVING, FINISH_RETREAT, FRAY_REASON_SAVE_SHIPS);
    found[LEAVE_AS_CAPTAIN].may_give_up = found[LEAVE_NOW].may_give_up = true;
}
