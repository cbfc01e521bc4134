/* A battle summed up: its hash and its outcome. */
#include "attrition/battle.h"

#include "core/numbers.h"

_Static_assert(FRAY_ATTRITION_MAX_FLEETS < FRAY_MAX_OUTCOME_STACKS, "the garrison is a stack too");

static uint64_t hash_fight(uint64_t hash, const fray_attrition_fight *fight)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const fray_attrition_force *force = &fight->forces[side];
        const int64_t values[] = {force->owner, force->start, force->hit_percent, force->lost,
                                  force->just_lost};
        hash = hash_values(hash, values, COUNT_OF(values));
    }
    return hash_add(hash_add(hash, fight->assault), fight->rounds);
}

static uint64_t hash_fleet(uint64_t hash, const fray_attrition_fleet_view *fleet)
{
    const int64_t values[] = {fleet->state,  fleet->start, fleet->ships, fleet->lost, fleet->from.x,
                              fleet->from.y, fleet->to.x,  fleet->to.y,  fleet->turns};
    return hash_values(hash, values, COUNT_OF(values));
}

uint64_t fray_attrition_battle_hash(const fray_attrition_battle *battle)
{
    const fray_attrition_view *view = &battle->view;
    const int64_t values[] = {view->step, view->fleet_counts[FRAY_ATTACKER], view->owner,
                              view->garrison, view->game_over};
    uint64_t hash = hash_values(battle->dice.state, values, COUNT_OF(values));
    for (int32_t index = 0; index < view->fight_count; index++)
        hash = hash_fight(hash, &view->fights[index]);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        for (int32_t index = 0; index < view->fleet_counts[side]; index++)
            hash = hash_fleet(hash, &view->fleets[side][index]);
    return scramble(hash);
}

static void add_stack(fray_side_outcome *side, const char *name, int32_t start, int32_t lost,
                      bool retreated)
{
    side->stacks[side->stack_count++] = (fray_stack_outcome){
        .name = name,
        .start = start,
        .survived = retreated ? 0 : start - lost,
        .retreated = retreated ? start - lost : 0,
        .lost = lost,
    };
    side->hull_points_lost += lost;
}

static fray_winner winner_of(const fray_attrition_battle *battle)
{
    const fray_attrition_view *view = &battle->view;
    if (!battle->setup.neutral || view->fight_count == 1)
        return view->fights[view->fight_count - 1].winner;
    return view->owner == FRAY_ATTRITION_ATTACKER   ? FRAY_ATTACKER_WINS
           : view->owner == FRAY_ATTRITION_DEFENDER ? FRAY_DEFENDER_WINS
                                                    : FRAY_DRAW;
}

fray_status fray_attrition_battle_outcome(const fray_attrition_battle *battle,
                                          fray_outcome *outcome)
{
    const fray_attrition_view *view = &battle->view;
    if (!view->over)
        return FRAY_WRONG_PHASE;
    const fray_attrition_fight *last = &view->fights[view->fight_count - 1];
    *outcome = (fray_outcome){
        .model = FRAY_MODEL_ATTRITION,
        .seed = battle->seed,
        .hash = fray_attrition_battle_hash(battle),
        .winner = winner_of(battle),
        .ended = last->ended,
        .extra_count = 2,
        .extras = {{"captured", view->captured, true}, {"game_over", view->game_over, true}},
    };
    for (int32_t index = 0; index < view->fight_count; index++)
        outcome->rounds += view->fights[index].rounds;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < view->fleet_counts[side]; index++) {
            const fray_attrition_fleet_view *fleet = &view->fleets[side][index];
            add_stack(&outcome->sides[side], fleet->name, fleet->start, fleet->lost,
                      fleet->state == FRAY_ATTRITION_RETREATING);
        }
    }
    if (battle->setup.garrison != FRAY_ATTRITION_UNSET)
        add_stack(&outcome->sides[FRAY_DEFENDER],
                  battle->setup.neutral ? "Neutral garrison" : "Garrison", battle->setup.garrison,
                  last->assault ? last->forces[FRAY_DEFENDER].lost : 0, false);
    return FRAY_OK;
}
