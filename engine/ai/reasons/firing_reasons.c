/* The reason for a firing, with its figures beside those of the bank's next best target. */
#include "ai/reasons/expected_losses.h"
#include "ai/reasons/explanation.h"
#include "tactical/devices.h"
#include "tactical/rules.h"

/* A forecast can be slow, so none is made of a firing that should destroy a lesser share of
 * the stack than this. */
#define NEARLY_FINISHED 0.5

/* Estimates are poor for a few shots, whose forecast is quick. */
enum { MOST_SHOTS_TO_FORECAST = 64 };

typedef struct firing_facts {
    const situation *acting;
    int32_t index; /* of the bank */
    const bank *weapon;
    fray_stack_id target;
    stack_set rivals;               /* the other enemies that the bank could fire at from here */
    double shares[FRAY_MAX_STACKS]; /* of each enemy that the bank should destroy, if it hit that */
} firing_facts;

static aim aim_at(const firing_facts *facts, fray_stack_id target)
{
    return aim_from_here(facts->acting->battle, facts->acting->id, facts->index, target);
}

static fray_status forecast_for(const firing_facts *facts, fray_stack_id target,
                                fray_forecast *forecast)
{
    const situation *acting = facts->acting;
    const fray_aim request = {acting->id, coordinates_of(acting->self->at), facts->index, target};
    return fray_battle_forecast(acting->battle, &request, forecast);
}

/* An evasion cancels the whole firing, so it is counted after the limit of the whole stack. */
static double estimated_share(const firing_facts *facts, fray_stack_id target)
{
    const situation *acting = facts->acting;
    const fray_battle *battle = acting->battle;
    const double lands = chance_not_evaded(facts->weapon, spec_of(battle, target));
    const bank_set fired = bit_of(facts->index);
    const double kills =
        min_real(volley_kills(battle, acting->id, fired, target, distance_to(acting, target)),
                 lands * most_kills_now(battle, acting->id, fired, target));
    return lands > 0 ? lands * share_of_stack(battle, target, kills / lands) : 0;
}

/* Only a forecast knows what asteroids do to a salvo. That of a firing at a colony is always slow.
 */
static bool needs_forecast(const firing_facts *facts, fray_stack_id target)
{
    const fray_battle *battle = facts->acting->battle;
    const bank *weapon = facts->weapon;
    if (weapon->kind == BANK_SALVO && battle->setup->rules.asteroid_cover && battle->asteroids)
        return true;
    return !spec_of(battle, target)->is_colony &&
           (weapon->kind == BANK_DEVICE ||
            weapon->shots_per_ship * facts->acting->self->condition.count <=
                MOST_SHOTS_TO_FORECAST);
}

static double share_destroyed(const firing_facts *facts, fray_stack_id target)
{
    const condition *ships = &facts->acting->battle->stacks[target].condition;
    fray_forecast forecast;
    if (ships->count == 0 || !needs_forecast(facts, target) ||
        forecast_for(facts, target, &forecast) != FRAY_OK)
        return estimated_share(facts, target);
    const double share = max_real(forecast.damage * POINT / (double)total_hull(ships),
                                  forecast.mean_kills / ships->count);
    fray_forecast_release(&forecast);
    return min_real(share, 1);
}

/* The most that an enemy could destroy of any one stack of the acting side in a turn. */
static double fire_of(const situation *acting, fray_stack_id enemy)
{
    const fray_battle *battle = acting->battle;
    double most = 0;
    for (stack_set friends = battle->present[acting->spec->side]; friends;) {
        const fray_stack_id id = take_bit(&friends);
        const double kills = volley_kills(battle, enemy, useful_banks(battle, enemy, id), id, 1);
        most = max_real(most, loss_to(battle, id, kills));
    }
    return most;
}

/* A blast counts every enemy that it reaches. */
static double harm_done(const firing_facts *facts, fray_stack_id target, bool in_fire)
{
    const situation *acting = facts->acting;
    const fray_battle *battle = acting->battle;
    const aim firing = aim_at(facts, target);
    double total = 0;
    for (stack_set victims = victims_of(battle, &firing) & acting->enemies; victims;) {
        const fray_stack_id victim = take_bit(&victims);
        total += facts->shares[victim] *
                 (in_fire ? fire_of(acting, victim) : stack_cost(battle, victim));
    }
    return total;
}

/* Whether a device that does no damage could do its work on the target. */
static bool takes_effect(const firing_facts *facts, fray_stack_id target)
{
    const fray_battle *battle = facts->acting->battle;
    const device_rules *rules = rules_of_device(facts->weapon->part->device);
    const aim firing = aim_at(facts, target);
    return !(rules->is_blocked && rules->is_blocked(battle, &firing)) &&
           (!rules->can_impair || rules->can_impair(battle, target));
}

static double people_killed(const fray_battle *battle, fray_stack_id shooter, bank_set banks)
{
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    double deaths = 0;
    while (banks)
        deaths += population_killed(battle, shooter, take_bit(&banks), colony->count > 0);
    return min_real(deaths * battle->stacks[shooter].condition.count,
                    (double)colony->population / PERSON);
}

/* The share of the bases or of the people, whichever is greater. */
static double danger_to_colony(const fray_battle *battle, fray_stack_id enemy)
{
    const bank_set banks = useful_banks(battle, enemy, COLONY_ID);
    const double people = (double)battle->stacks[COLONY_ID].condition.population / PERSON;
    return max_real(
        share_of_stack(battle, COLONY_ID, volley_kills(battle, enemy, banks, COLONY_ID, 1)),
        people_killed(battle, enemy, banks) / people);
}

static double figure_for(const firing_facts *facts, fray_measure measure, fray_stack_id target)
{
    if (measure == FRAY_MEASURE_COLONY_DANGER)
        return danger_to_colony(facts->acting->battle, target);
    if (measure == FRAY_MEASURE_DISABLED)
        return takes_effect(facts, target) ? stack_cost(facts->acting->battle, target) : 0;
    return harm_done(facts, target, measure == FRAY_MEASURE_SILENCED);
}

static fray_gain gain_in(const firing_facts *facts, fray_measure measure)
{
    fray_gain gain = {measure, .chosen = figure_for(facts, measure, facts->target)};
    for (stack_set rivals = facts->rivals; rivals;) {
        const fray_stack_id rival = take_bit(&rivals);
        const double figure = figure_for(facts, measure, rival);
        if (gain.has_next_best && figure <= gain.next_best)
            continue;
        gain.has_next_best = true;
        gain.next_best = figure;
        gain.next_best_order =
            (fray_order){.type = FRAY_ORDER_FIRE, .bank = facts->index, .target = rival};
    }
    return gain;
}

static bool leads_in(const firing_facts *facts, fray_measure measure)
{
    const fray_gain gain = gain_in(facts, measure);
    return gain.has_next_best && gain.chosen > 0 && gain.chosen >= gain.next_best;
}

/* The battle does not keep the square on which the turn began, so an enemy counts if any bank could
 * have reached it from any square on which the turn may have begun. After a firing
 * nothing is sure, as that may have destroyed, frozen or pushed another target. */
static bool may_have_had_other_target(const firing_facts *facts)
{
    const situation *acting = facts->acting;
    const fray_battle *battle = acting->battle;
    if (battle->turn.last_target != FRAY_NO_STACK)
        return true;
    const int32_t travel = can_teleport(battle, acting->id)
                               ? LONGEST_DISTANCE
                               : 2 * acting->self->levels.combat_speed - acting->self->moves;
    for (stack_set enemies = acting->enemies & ~bit_of(facts->target); enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        for (int32_t index = 0; index < acting->spec->bank_count; index++)
            if (check_target(battle, acting->id, index, enemy) == FRAY_OK &&
                distance_to(acting, enemy) <= travel + acting->spec->banks[index].range)
                return true;
    }
    return false;
}

static bool should_finish(const firing_facts *facts)
{
    const fray_battle *battle = facts->acting->battle;
    if (spec_of(battle, facts->target)->is_colony || facts->shares[facts->target] < NEARLY_FINISHED)
        return false;
    fray_forecast forecast;
    if (forecast_for(facts, facts->target, &forecast) != FRAY_OK)
        return false;
    const int32_t ships = battle->stacks[facts->target].condition.count;
    const bool likely =
        forecast.lands && forecast.chance_count > ships && forecast.chances[ships] >= 0.5;
    fray_forecast_release(&forecast);
    return likely;
}

static bool salvos_should_finish(const fray_battle *battle, fray_stack_id id)
{
    return share_of_stack(battle, id, inbound_kills(battle, id)) >= 1;
}

static bool avoids_overkill(const firing_facts *facts)
{
    const fray_battle *battle = facts->acting->battle;
    for (stack_set rivals = facts->rivals; rivals;)
        if (salvos_should_finish(battle, take_bit(&rivals)))
            return !salvos_should_finish(battle, facts->target);
    return false;
}

static bool is_damaged(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *built = spec_of(battle, id);
    return total_hull(&battle->stacks[id].condition) < (int64_t)built->start_count * built->hull;
}

static bool holds(const void *context, fray_reason reason)
{
    const firing_facts *facts = context;
    const situation *acting = facts->acting;
    const fray_battle *battle = acting->battle;
    const fray_stack_id target = facts->target;
    const fray_effect effect = facts->weapon->traits->effect;
    switch (reason) {
    case FRAY_REASON_ONLY_TARGET:
        return !may_have_had_other_target(facts);
    case FRAY_REASON_ONLY_IN_RANGE:
        return !facts->rivals;
    case FRAY_REASON_BEST_TRADE:
        return leads_in(facts, FRAY_MEASURE_DESTROYED);
    case FRAY_REASON_GREATEST_THREAT:
        return leads_in(facts, FRAY_MEASURE_SILENCED);
    case FRAY_REASON_FINISH_OFF:
        return should_finish(facts);
    case FRAY_REASON_AVOID_OVERKILL:
        return avoids_overkill(facts);
    case FRAY_REASON_PROTECT_COLONY:
        return colony_stands(battle) && useful_banks(battle, target, COLONY_ID);
    case FRAY_REASON_STRIKE_COLONY:
        return spec_of(battle, target)->is_colony &&
               (useful_banks(battle, acting->id, target) & bit_of(facts->index));
    case FRAY_REASON_DISABLE:
        return (effect == FRAY_EFFECT_IMPAIR || effect == FRAY_EFFECT_FREEZE) &&
               takes_effect(facts, target);
    case FRAY_REASON_KEEP_AWAY:
        return effect == FRAY_EFFECT_PUSH && takes_effect(facts, target);
    case FRAY_REASON_NEAREST:
        return !enemies_within(acting, distance_to(acting, target) - 1);
    case FRAY_REASON_OBJECTIVE:
        return is_marked(battle, target);
    case FRAY_REASON_FOCUS_FIRE:
        return is_damaged(battle, target) && facts->shares[target] > 0;
    default:
        return false;
    }
}

static fray_gain gain_for(const firing_facts *facts, fray_reason reason)
{
    const fray_battle *battle = facts->acting->battle;
    const bool on_colony = spec_of(battle, facts->target)->is_colony;
    if (reason == FRAY_REASON_GREATEST_THREAT)
        return gain_in(facts, FRAY_MEASURE_SILENCED);
    if (reason == FRAY_REASON_PROTECT_COLONY)
        return gain_in(facts, FRAY_MEASURE_COLONY_DANGER);
    if (facts->weapon->kind == BANK_DEVICE && facts->weapon->traits->effect != FRAY_EFFECT_HARM)
        return gain_in(facts, FRAY_MEASURE_DISABLED);
    if (on_colony &&
        (battle->stacks[COLONY_ID].condition.count == 0 || facts->weapon->kind == BANK_BIOWEAPON))
        return (fray_gain){FRAY_MEASURE_POPULATION,
                           .chosen =
                               people_killed(battle, facts->acting->id, bit_of(facts->index))};
    return gain_in(facts, FRAY_MEASURE_DESTROYED);
}

explanation explain_firing(const situation *acting, const fray_decision *made)
{
    static const fray_reason others[] = {
        FRAY_REASON_FINISH_OFF,
        FRAY_REASON_DISABLE,
        FRAY_REASON_KEEP_AWAY,
        FRAY_REASON_OBJECTIVE,
        FRAY_REASON_STRIKE_COLONY,
        FRAY_REASON_BEST_TRADE,
        FRAY_REASON_GREATEST_THREAT,
        FRAY_REASON_AVOID_OVERKILL,
        FRAY_REASON_ONLY_TARGET,
        FRAY_REASON_ONLY_IN_RANGE,
        FRAY_REASON_PROTECT_COLONY,
        FRAY_REASON_FOCUS_FIRE,
        FRAY_REASON_NONE,
    };
    const fray_order *order = &made->order;
    firing_facts facts = {acting, order->bank, &acting->spec->banks[order->bank],
                          .target = order->target};
    for (stack_set enemies = acting->enemies & ~bit_of(order->target); enemies;) {
        const aim firing = aim_at(&facts, take_bit(&enemies));
        if (check_aim(acting->battle, &firing) == FRAY_OK)
            facts.rivals |= bit_of(firing.target);
    }
    const int32_t reach = max_int(facts.weapon->range, facts.weapon->blast_radius);
    for (stack_set enemies = enemies_within(acting, reach); enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        facts.shares[enemy] = share_destroyed(&facts, enemy);
    }
    const fray_reason reason = first_true_reason(holds, &facts, made->reason, others);
    return (explanation){reason, gain_for(&facts, reason)};
}
