/* An armada battle in the shape that all models share, and its hash. */
#include "armada/state.h"
#include "core/numbers.h"

_Static_assert(FRAY_ARMADA_MAX_TYPES <= FRAY_MAX_OUTCOME_STACKS, "every type can be a stack");

uint64_t fray_armada_battle_hash(const fray_armada_battle *battle)
{
    const fray_armada_report *report = &battle->report;
    uint64_t hash = hash_add(battle->dice.state, report->rounds);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const side_units *own = &battle->forces[side];
        const fray_armada_side_report *side_report = &report->sides[side];
        for (int32_t unit = 0; unit < own->unit_count; unit++)
            hash = hash_add(hash, own->units[unit]);
        for (int32_t group = 0; group < side_report->group_count; group++)
            hash = hash_add(hash, side_report->groups[group].repaired);
        for (int32_t round = 1; round <= report->rounds; round++)
            hash = hash_add(hash_add(hash, side_report->fire[round].attack),
                            (int64_t)((double)own->absorbed[round] / 100));
        hash = hash_add(hash_add(hash, own->unit_count), side_report->losses);
    }
    const uint64_t spoils[] = {report->debris.metal, report->debris.crystal, report->loot.metal,
                               report->loot.crystal, report->loot.deuterium};
    for (size_t index = 0; index < COUNT_OF(spoils); index++)
        hash = hash_add(hash, (int64_t)spoils[index]);
    return scramble(hash);
}

/* Fills in a side's outcome, and returns how many of its defences were repaired. */
static int32_t sum_side(const fray_armada_battle *battle, fray_side side, fray_side_outcome *sum)
{
    const fray_armada_side_report *side_report = &battle->report.sides[side];
    int32_t start[FRAY_ARMADA_MAX_TYPES] = {0};
    int32_t lost[FRAY_ARMADA_MAX_TYPES] = {0};
    int32_t repaired = 0;
    for (const fray_armada_group *group = side_report->groups;
         group < side_report->groups + side_report->group_count; group++) {
        const int32_t destroyed = group->left[0] - group->left[battle->report.rounds];
        start[group->type] += group->left[0];
        lost[group->type] += destroyed;
        repaired += group->repaired;
        sum->hull_points_lost += (int64_t)destroyed * group->strength.hull;
    }
    sum->cost_lost = (double)side_report->losses;
    for (int32_t index = 0; index < battle->armada.type_count; index++) {
        const fray_armada_type *type = &battle->armada.types[index];
        const double cost = (double)(type->cost.metal + type->cost.crystal);
        if (start[index] > 0)
            sum->stacks[sum->stack_count++] = (fray_stack_outcome){
                .name = type->id.text,
                .start = start[index],
                .survived = start[index] - lost[index],
                .lost = lost[index],
                .cost = cost,
                .cost_lost = cost * lost[index],
            };
    }
    return repaired;
}

static void add_extra(fray_outcome *outcome, const char *name, uint64_t value)
{
    outcome->extras[outcome->extra_count++] = (fray_extra){.name = name, .value = (double)value};
}

fray_status fray_armada_battle_outcome(const fray_armada_battle *battle, fray_outcome *outcome)
{
    const fray_armada_report *report = &battle->report;
    if (!report->over)
        return FRAY_WRONG_PHASE;
    const bool undecided =
        report->winner == FRAY_DRAW && battle->forces[FRAY_ATTACKER].unit_count > 0;
    *outcome = (fray_outcome){
        .model = FRAY_MODEL_ARMADA,
        .seed = battle->seed,
        .hash = fray_armada_battle_hash(battle),
        .winner = report->winner,
        .ended = undecided ? FRAY_ENDED_TURN_LIMIT : FRAY_ENDED_NO_CONFLICT,
        .rounds = report->rounds,
    };
    int32_t repaired = 0;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        repaired += sum_side(battle, side, &outcome->sides[side]);
    add_extra(outcome, "defenses_repaired", (uint64_t)repaired);
    add_extra(outcome, "debris_metal", report->debris.metal);
    add_extra(outcome, "debris_crystal", report->debris.crystal);
    add_extra(outcome, "moon_chance_percent", (uint64_t)report->moon_percent);
    add_extra(outcome, "loot_metal", report->loot.metal);
    add_extra(outcome, "loot_crystal", report->loot.crystal);
    add_extra(outcome, "loot_deuterium", report->loot.deuterium);
    return FRAY_OK;
}
