/* Creating an armada battle, and fighting it round by round. */
#include "armada/model.h"
#include "armada/state.h"
#include "armada/unit_types.h"
#include "core/stopping.h"
#include "os/battle_memory.h"

#include <stdlib.h>
#include <string.h>

static void list_groups(const fray_armada *armada, fray_side side, fray_armada_side_report *report)
{
    for (int32_t index = 0; index < armada->sides[side].fleet_count; index++) {
        const fray_armada_fleet *fleet = &armada->sides[side].fleets[index];
        for (int32_t type = 0; type < armada->type_count; type++)
            if (fleet->units[type] > 0)
                report->groups[report->group_count++] = (fray_armada_group){
                    .fleet = index,
                    .type = type,
                    .strength = fray_armada_strength_under(&armada->rules, &armada->types[type],
                                                           &fleet->tech),
                    .left = {fleet->units[type]},
                };
    }
}

/* Each array has one item more than is needed, as malloc(0) may fail for an empty side. */
static bool allocate_side(fray_armada_battle *battle, fray_side side)
{
    const fray_armada_side_report *sides = battle->report.sides;
    const size_t units = (size_t)fray_armada_side_units(&battle->armada.sides[side]);
    const size_t pairs =
        (size_t)sides[side].group_count * (size_t)sides[other_side(side)].group_count;
    side_units *own = &battle->forces[side];
    own->units = malloc((units + 1) * sizeof *own->units);
    own->pairings = malloc((pairs + 1) * sizeof *own->pairings);
    if (!own->units || !own->pairings)
        return false;
    pair_groups(battle, side);
    return true;
}

/* Allocates a battle, which must be reset before it is fought. */
static fray_armada_battle *battle_of(const fray_armada *armada)
{
    fray_armada_battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    battle->armada = *armada;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        list_groups(armada, side, &battle->report.sides[side]);
    if (allocate_side(battle, FRAY_ATTACKER) && allocate_side(battle, FRAY_DEFENDER))
        return battle;
    fray_armada_battle_destroy(battle);
    return NULL;
}

static int64_t battle_bytes(const fray_scenario *scenario)
{
    const fray_armada_side *sides = scenario->armada->sides;
    const int64_t units = fray_armada_side_units(&sides[FRAY_ATTACKER]) +
                          fray_armada_side_units(&sides[FRAY_DEFENDER]);
    const int64_t pairings = (int64_t)FRAY_SIDE_COUNT * armada_group_count(&sides[FRAY_ATTACKER]) *
                             armada_group_count(&sides[FRAY_DEFENDER]);
    return (int64_t)sizeof(fray_armada_battle) + units * (int64_t)sizeof(armada_unit) +
           pairings * (int64_t)sizeof(pairing);
}

fray_armada_battle *fray_armada_battle_create(const fray_scenario *scenario, uint64_t seed,
                                              fray_error *error)
{
    if (model_check(scenario, FRAY_MODEL_ARMADA, error) != FRAY_OK ||
        armada_check(scenario, error) != FRAY_OK ||
        battles_that_fit(battle_bytes(scenario), 1, error) == 0)
        return NULL;
    fray_armada_battle *battle = battle_of(scenario->armada);
    if (!battle) {
        error_battle_memory_refused(error, battle_bytes(scenario));
        return NULL;
    }
    fray_armada_battle_reset(battle, seed);
    if (!fray_thread_is_stopped())
        return battle;
    fray_armada_battle_destroy(battle);
    error_stopped(error);
    return NULL;
}

void fray_armada_battle_destroy(fray_armada_battle *battle)
{
    if (!battle)
        return;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        free(battle->forces[side].units);
        free(battle->forces[side].pairings);
    }
    free(battle);
}

static void end_if_decided(fray_armada_battle *battle)
{
    fray_armada_report *report = &battle->report;
    const bool attackers = battle->forces[FRAY_ATTACKER].unit_count > 0;
    const bool defenders = battle->forces[FRAY_DEFENDER].unit_count > 0;
    if (attackers && defenders && report->rounds < battle->armada.rules.max_rounds)
        return;
    report->over = true;
    report->winner = winner_by(attackers, defenders);
    resolve_aftermath(battle);
}

/* Clears the report but keeps the groups. Zeroing the whole array of them would take longer than a
 * small battle. */
static void clear_report(fray_armada_report *report)
{
    for (int32_t index = 0; index < FRAY_SIDE_COUNT; index++) {
        fray_armada_side_report *side = &report->sides[index];
        for (int32_t group = 0; group < side->group_count; group++) {
            memset(&side->groups[group].left[1], 0, FRAY_ARMADA_MAX_ROUNDS * sizeof(int32_t));
            side->groups[group].repaired = 0;
        }
        memset(side->fire, 0, sizeof side->fire);
        side->losses = 0;
    }
    report->rounds = 0;
    memset(&report->over, 0, sizeof *report - offsetof(fray_armada_report, over));
}

void fray_armada_battle_reset(fray_armada_battle *battle, uint64_t seed)
{
    battle->seed = seed;
    battle->dice = dice_seeded(seed);
    clear_report(&battle->report);
    create_units(battle, FRAY_ATTACKER);
    create_units(battle, FRAY_DEFENDER);
    end_if_decided(battle);
}

fray_status fray_armada_battle_step(fray_armada_battle *battle)
{
    if (battle->report.over)
        return FRAY_WRONG_PHASE;
    battle->report.rounds++;
    /* Who fires is read from the last round's counts, so the defender's wrecks can go at once,
     * while they are in the cache, and still have their shots. */
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        if (fray_thread_is_stopped())
            return FRAY_STOPPED;
        fire_at_enemy(battle, side);
        remove_wrecks(battle, other_side(side));
    }
    end_if_decided(battle);
    return stopped_or_ok();
}

const fray_armada *fray_armada_battle_armada(const fray_armada_battle *battle)
{
    return &battle->armada;
}

const fray_armada_report *fray_armada_battle_report(const fray_armada_battle *battle)
{
    return &battle->report;
}

static bool init_scenario(fray_scenario *scenario, const fray_scenario *original)
{
    scenario->armada = malloc(sizeof *scenario->armada);
    if (!scenario->armada)
        return false;
    if (original && original->armada)
        *scenario->armada = *original->armada;
    else
        armada_defaults(scenario->armada);
    return true;
}

static void *create_battle(const fray_scenario *scenario)
{
    return battle_of(scenario->armada);
}

static void destroy_battle(void *battle)
{
    fray_armada_battle_destroy(battle);
}

static void fight(void *battle, uint64_t seed, fray_outcome *outcome)
{
    fray_armada_battle_reset(battle, seed);
    while (fray_armada_battle_step(battle) == FRAY_OK)
        continue;
    fray_armada_battle_outcome(battle, outcome);
}

const battle_model armada_model = {
    .init_scenario = init_scenario,
    .check = armada_check,
    .battle_bytes = battle_bytes,
    .create_battle = create_battle,
    .destroy_battle = destroy_battle,
    .fight = fight,
};
