/* Steps and what they set off: chasing salvos, reaction fire and repulsors. */
#include "tactical/rules.h"

/* The enemy repulsors that act on a stack without being fired. */
static stack_set repulsors_against(const fray_battle *battle, fray_stack_id mover)
{
    if (ignores_repulsors(&battle->stacks[mover]))
        return 0;
    return battle->setup->repulsors & active_enemies(battle, mover);
}

square_set open_squares(const fray_battle *battle, fray_stack_id mover)
{
    square_set closed = battle->occupied;
    for (stack_set repulsors = repulsors_against(battle, mover); repulsors;)
        closed |= squares_within(battle->stacks[take_bit(&repulsors)].at, 1);
    return ALL_SQUARES & ~closed;
}

/* A stack that is not acting is taken to have the moves of a new turn. */
fray_status check_move_left(const fray_battle *battle, fray_stack_id id, square from)
{
    const stack *mover = &battle->stacks[id];
    const int32_t moves = id == battle->acting ? mover->moves : mover->levels.combat_speed;
    const bool has_one =
        moves > 0 &&
        (mover->teleport_ready ||
         includes(squares_in_reach(mover->at, open_squares(battle, id), moves - 1), from));
    return has_one ? FRAY_OK : FRAY_NO_MOVE_LEFT;
}

stack_set reacting_enemies(const fray_battle *battle, fray_stack_id mover)
{
    const stack *moving = &battle->stacks[mover];
    stack_set reactors = 0;
    for (stack_set enemies = moving->cloaked ? 0 : active_enemies(battle, mover); enemies;) {
        const fray_stack_id id = take_bit(&enemies);
        const stack *enemy = &battle->stacks[id];
        if (enemy->levels.initiative > moving->levels.initiative && enemy->unspent &&
            !enemy->cloaked)
            reactors |= bit_of(id);
    }
    return reactors;
}

bank_set reacting_banks(const fray_battle *battle, fray_stack_id shooter, square at)
{
    const stack *reactor = &battle->stacks[shooter];
    bank_set in_range = 0;
    for (bank_set beams = ready_banks(reactor) & spec_of(battle, shooter)->beam_banks; beams;) {
        const int32_t index = take_bit(&beams);
        if (distance_between(reactor->at, at) <= bank_of(battle, shooter, index)->range)
            in_range |= bit_of(index);
    }
    return in_range;
}

static void draw_reaction_fire(fray_battle *battle, fray_stack_id mover, fray_events *events)
{
    for (stack_set reactors = reacting_enemies(battle, mover); reactors;) {
        const fray_stack_id shooter = take_bit(&reactors);
        bank_set banks = reacting_banks(battle, shooter, battle->stacks[mover].at);
        while (banks && is_present(battle, mover)) {
            const aim firing = aim_from_here(battle, shooter, take_bit(&banks), mover);
            battle->stacks[shooter].unspent &= ~bit_of(firing.bank);
            battle->has_fired[spec_of(battle, shooter)->side] = true;
            fire_volley(battle, &firing, FRAY_CAUSE_REACTION, events);
        }
    }
}

static void relocate(fray_battle *battle, fray_stack_id mover, square to, fray_event *event)
{
    stack *moving = &battle->stacks[mover];
    if (event) {
        event->from = coordinates_of(moving->at);
        event->to = coordinates_of(to);
    }
    battle->occupied ^= set_of_square(moving->at) | set_of_square(to);
    moving->at = to;
}

static void step(fray_battle *battle, fray_stack_id mover, square to, fray_event *event,
                 fray_events *events)
{
    stack *moving = &battle->stacks[mover];
    const square from = moving->at;
    relocate(battle, mover, to, event);
    moving->moves = max_int(moving->moves - 1, 0);
    if (is_chased(battle, mover))
        chase_stack(battle, mover, from, events);
    if (is_present(battle, mover))
        draw_reaction_fire(battle, mover, events);
}

/* A route never enters the zone of a repulsor that acts on the mover, so nothing pushes it on the
 * way. */
void move_along(fray_battle *battle, fray_stack_id mover, const route *way, fray_events *events)
{
    for (int32_t index = 0; index < way->length && is_present(battle, mover); index++)
        step(battle, mover, way->steps[index], add_event(battle, events, FRAY_EVENT_STEP, mover),
             events);
}

void take_last_step(fray_battle *battle, fray_stack_id mover, square to, fray_events *events)
{
    battle->stacks[mover].moves = 0;
    step(battle, mover, to, add_event(battle, events, FRAY_EVENT_STEP, mover), events);
}

void teleport(fray_battle *battle, fray_stack_id mover, square to, fray_events *events)
{
    battle->stacks[mover].teleport_ready = false;
    relocate(battle, mover, to, add_event(battle, events, FRAY_EVENT_TELEPORT, mover));
}

square push_destination(const fray_battle *battle, square from, fray_stack_id target)
{
    const stack *pushed = &battle->stacks[target];
    fray_square to = coordinates_of(pushed->at);
    to.x += sign_of(to.x - column_of(from));
    to.y += sign_of(to.y - row_of(from));
    if (pushed->teleport_ready || pushed->engulfs || spec_of(battle, target)->immobile ||
        !on_board(to) || includes(battle->occupied, square_from(to)))
        return pushed->at;
    return square_from(to);
}

/* The first repulsor beside the target that can push it somewhere new, or FRAY_NO_STACK. */
static fray_stack_id next_pusher(const fray_battle *battle, fray_stack_id target,
                                 square_set visited)
{
    for (stack_set repulsors = repulsors_against(battle, target); repulsors;) {
        const fray_stack_id pusher = take_bit(&repulsors);
        const square from = battle->stacks[pusher].at;
        if (distance_between(from, battle->stacks[target].at) == 1 &&
            !includes(visited, push_destination(battle, from, target)))
            return pusher;
    }
    return FRAY_NO_STACK;
}

void push(fray_battle *battle, fray_stack_id pusher, fray_stack_id target, fray_events *events)
{
    square_set visited = 0;
    while (pusher != FRAY_NO_STACK) {
        const square to = push_destination(battle, battle->stacks[pusher].at, target);
        fray_event *event = add_event(battle, events, FRAY_EVENT_PUSH, pusher);
        if (event)
            event->target = target;
        visited |= set_of_square(to);
        step(battle, target, to, event, events);
        pusher = is_present(battle, target) ? next_pusher(battle, target, visited) : FRAY_NO_STACK;
    }
}
