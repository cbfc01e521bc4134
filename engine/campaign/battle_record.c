/* A run's battles, to replays and back. */
#include "campaign/aftermath.h"

#include <stdlib.h>

static fray_replay *start_replay(const fray_run *run, int32_t battle, fray_error *error)
{
    const fray_scenario *scenario = run->records[battle].scenario;
    return fray_replay_create(scenario, scenario->seed, error);
}

/* If a later release has mended a rule, an old order may be refused. The replay then ends there. */
fray_replay *fray_run_replay(const fray_run *run, int32_t battle, fray_error *error)
{
    if (battle < 0 || battle >= run->battle_count) {
        error_set(error, FRAY_INVALID, "battle", "the run has no battle number %d", battle);
        return NULL;
    }
    const battle_record *record = &run->records[battle];
    fray_replay *replay = start_replay(run, battle, error);
    fray_status status = FRAY_OK;
    for (int32_t index = 0; replay && status == FRAY_OK && index < record->order_count; index++)
        status =
            fray_replay_apply(replay, &record->orders[index].order, record->orders[index].reason);
    if (status != FRAY_NO_MEMORY && status != FRAY_STOPPED)
        return replay;
    error_set(error, status, "", "%s", fray_status_text(status));
    fray_replay_destroy(replay);
    return NULL;
}

/* The opening's hash covers the seed and the deployment. */
static fray_status check_same_battle(const fray_run *run, const fray_replay *replay,
                                     fray_error *error)
{
    fray_replay *opening = start_replay(run, run->battle_count - 1, error);
    if (!opening)
        return FRAY_NO_MEMORY;
    const bool same = fray_replay_verified(replay) &&
                      fray_replay_seed(replay) == fray_replay_seed(opening) &&
                      fray_replay_step(replay, 0)->hash == fray_replay_step(opening, 0)->hash;
    fray_replay_destroy(opening);
    return same ? FRAY_OK : error_invalid(error, "", "that is not the battle under way");
}

/* Whether the replay keeps every recorded order up to the last that rolled dice. */
static bool keeps_the_dice(const battle_record *record, const fray_replay *replay)
{
    int32_t fixed = record->order_count;
    while (fixed > 0 && !record->orders[fixed - 1].rolled_dice)
        fixed--;
    for (int32_t index = 0; index < fixed; index++) {
        const fray_step *step = fray_replay_step(replay, index + 1);
        const fray_order *order = &record->orders[index].order;
        if (step && fray_orders_equal(&step->order, order))
            continue;
        /* An order that this release refuses is where fray_run_replay stopped. */
        return fray_battle_check(fray_replay_battle(replay, index), order) != FRAY_OK;
    }
    return true;
}

static fray_status copy_orders(const fray_replay *replay, battle_record *record, fray_error *error)
{
    const int32_t count = fray_replay_length(replay) - 1;
    if (count > MAX_BATTLE_ORDERS)
        return error_invalid(error, "", "a battle of a run has at most %d orders",
                             MAX_BATTLE_ORDERS);
    recorded_order *orders = realloc(record->orders, (size_t)(count + 1) * sizeof *orders);
    if (!orders)
        return error_no_memory(error);
    for (int32_t index = 0; index < count; index++) {
        const fray_step *step = fray_replay_step(replay, index + 1);
        orders[index] = (recorded_order){step->order, step->reason, step->rolled_dice};
    }
    record->orders = orders;
    record->order_count = count;
    return FRAY_OK;
}

fray_status fray_run_record(fray_run *run, const fray_replay *replay, fray_error *error)
{
    if (run->phase != FRAY_RUN_BATTLE) {
        error_set(error, FRAY_WRONG_PHASE, "", "no battle is under way");
        return FRAY_WRONG_PHASE;
    }
    battle_record *record = &run->records[run->battle_count - 1];
    fray_status status = check_same_battle(run, replay, error);
    if (status == FRAY_OK && !keeps_the_dice(record, replay))
        status = error_invalid(error, "", "a run cannot go back past a roll of the dice");
    if (status == FRAY_OK)
        status = copy_orders(replay, record, error);
    const fray_battle *last = fray_replay_battle(replay, fray_replay_length(replay) - 1);
    if (status == FRAY_OK && fray_battle_phase(last) == FRAY_PHASE_OVER)
        conclude_battle(run, replay);
    return status;
}
