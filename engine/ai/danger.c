/* The losses that a stack should expect, found by playing the next turns many times with other
 * dice. */
#include "ai/captain/damage_estimate.h"
#include "core/stopping.h"
#include "tactical/rules.h"

#include <starfray/danger.h>

enum {
    SAMPLES_WITHOUT_FIRE = 12, /* enough, if nothing was aimed at the stack in any of them */
    FEWEST_SAMPLES = 100,
    MOST_SAMPLES = 400,
    FEWEST_ROUGH_SAMPLES = 2,
    MOST_WORK = 2000000, /* roughly in dice drawn */
    WORK_A_KILL = 8,
};

/* Sampling may stop once the standard error of the damage is this share of its mean. */
#define RELATIVE_ERROR 0.02

typedef struct sampler {
    const fray_battle *battle;
    fray_stack_id victim;
    fray_battle trial;
    fray_events events;
    fray_danger sums;
    double squared_damage; /* summed over the samples */
    int64_t work;
    bool fired_at;
} sampler;

static bool is_harm(const fray_event *event)
{
    return event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
           event->type == FRAY_EVENT_HARM;
}

static void add_harm(fray_harm *sum, const fray_volley *volley)
{
    sum->kills += volley->kills;
    sum->damage += volley->damage;
}

static fray_danger_source source_of(const fray_event *event, bool first_turn)
{
    if (event->type == FRAY_EVENT_STRIKE)
        return first_turn ? FRAY_DANGER_SALVO : FRAY_DANGER_LATER_SALVO;
    return event->cause == FRAY_CAUSE_REACTION ? FRAY_DANGER_REACTION : FRAY_DANGER_ATTACK;
}

/* Adds the trial's events to the sums, and forgets them. */
static void count_events(sampler *run, bool first_turn)
{
    for (size_t index = 0; index < run->events.count; index++) {
        const fray_event *event = &run->events.items[index];
        if (!is_harm(event))
            continue;
        const fray_volley *volley = &event->volley;
        run->work += volley->shots / 16 + volley->hits / 4 + (int64_t)WORK_A_KILL * volley->kills;
        if (event->target != run->victim)
            continue;
        run->fired_at = true;
        add_harm(&run->sums.total, volley);
        add_harm(&run->sums.parts[event->stack][source_of(event, first_turn)], volley);
    }
    run->events.count = 0;
}

static bool is_acting(const fray_battle *battle, fray_stack_id id)
{
    return battle->phase == FRAY_PHASE_FIGHTING && battle->acting == id;
}

/* Gives an order to a stack, unless its turn is over. A refusal changes nothing. */
static void give(sampler *run, fray_stack_id id, int32_t round, fray_order order)
{
    if (is_acting(&run->trial, id) && run->trial.round == round)
        fray_battle_apply(&run->trial, &order, &run->events);
}

static square attack_square(const fray_battle *battle, fray_stack_id enemy, square goal)
{
    const square at = battle->stacks[enemy].at;
    const square_set reach =
        next_turn_moves(battle, enemy, spec_of(battle, enemy)->stepping_banks ? 1 : 0) |
        set_of_square(at);
    int32_t distance = 1;
    while (!(reach & squares_within(goal, distance)))
        distance++;
    return nearest_square(reach & squares_within(goal, distance), at);
}

static bank_set banks_that_can_fire(const fray_battle *battle, square from, fray_stack_id target)
{
    const fray_stack_id enemy = battle->acting;
    bank_set banks = 0;
    for (int32_t index = 0; index < spec_of(battle, enemy)->bank_count; index++) {
        const aim firing = {.shooter = enemy, .from = from, .bank = index, .target = target};
        if (check_aim(battle, &firing) == FRAY_OK)
            banks |= bit_of(index);
    }
    if (!spec_of(battle, enemy)->is_colony || count_bits(banks) < 2)
        return banks;
    return bit_of(volley_kills(battle, enemy, bit_of(1), target, 1) >
                  volley_kills(battle, enemy, bit_of(0), target, 1));
}

static void attack(sampler *run)
{
    const fray_battle *trial = &run->trial;
    const fray_stack_id enemy = trial->acting;
    const int32_t round = trial->round;
    const square from = attack_square(trial, enemy, trial->stacks[run->victim].at);
    const bank_set banks = banks_that_can_fire(trial, from, run->victim);
    if (!banks)
        return;
    if (from != trial->stacks[enemy].at)
        give(run, enemy, round,
             (fray_order){can_teleport(trial, enemy) ? FRAY_ORDER_TELEPORT : FRAY_ORDER_MOVE,
                          .to = coordinates_of(from)});
    int32_t order[FRAY_MAX_BANKS];
    const int32_t count = fray_battle_firing_order(trial, enemy, banks, order);
    for (int32_t index = 0; index < count; index++)
        give(run, enemy, round,
             (fray_order){FRAY_ORDER_FIRE, .bank = order[index], .target = run->victim});
}

static void play_to_next_turn(sampler *run, const fray_order *order)
{
    const fray_battle *trial = &run->trial;
    const fray_order end = {.type = FRAY_ORDER_END};
    const int32_t first_round = trial->round;
    give(run, run->victim, first_round, *order);
    give(run, run->victim, first_round, end);
    count_events(run, true);
    while (trial->phase == FRAY_PHASE_FIGHTING && trial->round <= first_round + 1 &&
           is_present(trial, run->victim)) {
        const fray_stack_id id = trial->acting;
        const int32_t round = trial->round;
        if (spec_of(trial, id)->side != spec_of(trial, run->victim)->side)
            attack(run);
        give(run, id, round, end);
        if (id == run->victim)
            break;
    }
    count_events(run, false);
}

/* Every square is tried with the same dice, so that squares which are alike get the same figures.
 */
static void begin_sample(sampler *run)
{
    fray_battle_copy(&run->trial, run->battle);
    fray_battle_reseed(&run->trial, (uint64_t)run->sums.samples);
}

static void end_sample(sampler *run, double earlier_damage)
{
    const stack *victim = &run->trial.stacks[run->victim];
    const double damage = run->sums.total.damage - earlier_damage;
    run->squared_damage += damage * damage;
    run->sums.destroyed += victim->condition.count + victim->retreated == 0;
    run->sums.samples++;
}

static bool has_enough(const sampler *run)
{
    const int32_t samples = run->sums.samples;
    const double sum = run->sums.total.damage;
    if (run->events.incomplete || samples == MOST_SAMPLES || should_stop(MANY_DICE / 64))
        return true;
    if (run->work > MOST_WORK)
        return samples >= FEWEST_ROUGH_SAMPLES;
    if (!run->fired_at)
        return samples >= SAMPLES_WITHOUT_FIRE;
    return samples >= FEWEST_SAMPLES &&
           run->squared_damage - sum * sum / samples <= RELATIVE_ERROR * RELATIVE_ERROR * sum * sum;
}

static fray_harm mean_of(fray_harm sum, int32_t samples)
{
    return (fray_harm){sum.kills / samples, sum.damage / samples};
}

static fray_status finish(sampler *run)
{
    const bool incomplete = run->events.incomplete;
    fray_events_release(&run->events);
    return incomplete ? FRAY_NO_MEMORY : stopped_or_ok();
}

static fray_status check_request(const fray_battle *battle, const fray_order *order)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return FRAY_WRONG_PHASE;
    if (order->type != FRAY_ORDER_END && order->type != FRAY_ORDER_MOVE &&
        order->type != FRAY_ORDER_TELEPORT)
        return FRAY_INVALID;
    return fray_battle_check(battle, order);
}

fray_status fray_battle_danger(const fray_battle *battle, const fray_order *order,
                               fray_danger *danger)
{
    *danger = (fray_danger){0};
    const fray_status status = check_request(battle, order);
    if (status != FRAY_OK)
        return status;
    sampler run = {.battle = battle, .victim = battle->acting};
    do {
        const double earlier_damage = run.sums.total.damage;
        begin_sample(&run);
        play_to_next_turn(&run, order);
        end_sample(&run, earlier_damage);
    } while (!has_enough(&run));

    const int32_t samples = danger->samples = run.sums.samples;
    danger->rough = run.fired_at && samples < FEWEST_SAMPLES;
    danger->total = mean_of(run.sums.total, samples);
    danger->destroyed = run.sums.destroyed / samples;
    for (fray_stack_id id = 0; id < FRAY_MAX_STACKS; id++)
        for (int source = 0; source < FRAY_DANGER_SOURCE_COUNT; source++)
            danger->parts[id][source] = mean_of(run.sums.parts[id][source], samples);
    return finish(&run);
}

/* Flies the trial's only salvo through its target's turns. Returns the turn in which it ended. */
static int32_t fly_alone(sampler *run)
{
    fray_battle *trial = &run->trial;
    for (int32_t turns = trial->acting == run->victim ? 0 : 1;; turns++) {
        if (turns > 0)
            give_salvos_movement(trial, run->victim);
        chase_stack(trial, run->victim, trial->stacks[run->victim].at, &run->events);
        age_salvos(trial, run->victim, &run->events);
        if (trial->salvo_count == 0)
            return turns;
    }
}

fray_status fray_battle_salvo_forecast(const fray_battle *battle, int32_t id,
                                       fray_salvo_forecast *forecast)
{
    *forecast = (fray_salvo_forecast){0};
    const salvo *flying = battle->salvos;
    while (flying < battle->salvos + battle->salvo_count && flying->id != id)
        flying++;
    if (flying == battle->salvos + battle->salvo_count)
        return FRAY_NO_SUCH_TARGET;
    fray_battle alone;
    fray_battle_copy(&alone, battle);
    alone.salvos[0] = *flying;
    alone.salvo_count = 1;
    /* A salvo that strikes in a later turn meets the half that stays. */
    if (battle->acting != flying->target && is_about_to_split(battle, flying->target))
        halve(&alone, flying->target);
    sampler run = {.battle = &alone, .victim = flying->target};
    do {
        const double earlier_damage = run.sums.total.damage;
        begin_sample(&run);
        const int32_t turns = fly_alone(&run);
        count_events(&run, true);
        end_sample(&run, earlier_damage);
        if (run.fired_at && !forecast->lands)
            *forecast = (fray_salvo_forecast){.lands = true, .turns = turns};
    } while (!has_enough(&run));
    forecast->harm = mean_of(run.sums.total, run.sums.samples);
    return finish(&run);
}
