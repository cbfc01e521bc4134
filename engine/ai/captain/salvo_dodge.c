/* Outrunning salvos. */
#include "ai/captain/captain.h"
#include "tactical/rules.h"

/* Torpedoes never run out, so running from them only pays when it saves this share of the stack. */
#define WORTH_DODGING_FOR_EVER 0.25

/* Whether the stack could get far enough with a clear run. This quick bound avoids simulating most
 * flights. */
static bool might_outrun(const situation *acting, const salvo *flying, const bank *launcher)
{
    const flight *chasing = &flying->flight;
    const bool straight_line = acting->battle->setup->rules.straight_line_flight;
    const int32_t later_turns =
        min_int((int32_t)divide_up(max_int(chasing->fuel - chasing->movement, 0), launcher->speed),
                chasing->turns_left - 1);
    const int32_t steps = acting->self->moves + later_turns * acting->self->levels.combat_speed;
    const int32_t farthest =
        flight_distance(chasing->at, centre_of(acting->self->at), straight_line) +
        min_int(steps, LONGEST_DISTANCE) * SQUARE_LENGTH * (straight_line ? 3 : 2) / 2;
    return farthest >= chasing->movement + later_turns * launcher->speed + STRIKE_DISTANCE;
}

static bool is_worth_dodging(const situation *acting, const salvo *flying, const bank *launcher)
{
    if (flying->target != acting->id || !might_outrun(acting, flying, launcher))
        return false;
    if (launcher->ammunition != FRAY_UNLIMITED)
        return true;
    return !acting->stalled && salvo_kills(acting->battle, flying) >=
                                   WORTH_DODGING_FOR_EVER * acting->self->condition.count;
}

move_choice choose_dodge(const situation *acting, fray_stack_id forgone)
{
    const fray_battle *battle = acting->battle;
    const stack *self = acting->self;
    const salvo *heaviest = NULL;
    double heaviest_kills = 0;
    double kills = 0;
    double worst_damage = 0;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (!is_worth_dodging(acting, flying, bank_of(battle, flying->launcher, flying->bank)))
            continue;
        const double own_kills = salvo_kills(battle, flying);
        kills += own_kills;
        worst_damage += salvo_worst_damage(battle, flying);
        if (own_kills > heaviest_kills) {
            heaviest_kills = own_kills;
            heaviest = flying;
        }
    }
    if (!heaviest || worst_damage < self->condition.hull ||
        (forgone != FRAY_NO_STACK &&
         volley_worth(battle, acting->id, forgone) >= kills_worth(battle, acting->id, kills)))
        return stay_put(acting);

    const flight_rules rules = flight_without_asteroids(battle);
    const fleeing_stack running = {self->at, self->moves, self->levels.combat_speed,
                                   open_squares(battle, acting->id)};
    move_choice run = {.reason = FRAY_REASON_DODGE};
    const bank *launcher = bank_of(battle, heaviest->launcher, heaviest->bank);
    return flight_is_outrun(heaviest->flight, launcher, &rules, running, &run.to)
               ? run
               : stay_put(acting);
}
