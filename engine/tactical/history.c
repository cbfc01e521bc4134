/* fray_replay in memory: the steps of a battle, each with a snapshot of how things stood after it.
 */
#include "tactical/history.h"

#include "core/error.h"
#include "core/stopping.h"
#include "tactical/state.h"

#include <string.h>

/* A verified replay keeps battles and an unverified one keeps views, both without their unused
 * salvo slots. */
typedef struct record {
    fray_step step;
    void *snapshot;
    size_t snapshot_size;
    fray_event events[];
} record;

struct fray_replay {
    const fray_setup *setup;
    fray_setup *own_setup; /* NULL if the setup is another's */
    uint64_t seed;
    int32_t engine;
    bool verified;
    bool newer;
    char *stored_text;
    record **records;
    int32_t length;
    int32_t capacity;
    fray_events scratch;
    bool has_stored_outcome;
    fray_outcome stored_outcome;
};

static bool make_room(fray_replay *replay)
{
    if (replay->length < replay->capacity)
        return true;
    const int32_t capacity = replay->capacity ? 2 * replay->capacity : 64;
    record **records = realloc(replay->records, (size_t)capacity * sizeof(record *));
    if (!records)
        return false;
    replay->records = records;
    replay->capacity = capacity;
    return true;
}

static fray_status add_record(fray_replay *replay, const fray_step *step, const void *snapshot,
                              size_t snapshot_size)
{
    const size_t events_size = step->event_count * sizeof(fray_event);
    record *added = malloc(sizeof *added + events_size);
    void *copy = malloc(snapshot_size);
    if (!added || !copy || !make_room(replay)) {
        free(added);
        free(copy);
        return FRAY_NO_MEMORY;
    }
    added->step = *step;
    added->step.events = added->events;
    if (events_size > 0)
        memcpy(added->events, step->events, events_size);
    added->snapshot = memcpy(copy, snapshot, snapshot_size);
    added->snapshot_size = snapshot_size;
    replay->records[replay->length++] = added;
    return FRAY_OK;
}

/* Records `step`, with the events in the scratch list and the battle that they led to. */
static fray_status add_played_step(fray_replay *replay, fray_step step, const fray_battle *battle)
{
    if (replay->scratch.incomplete)
        return FRAY_NO_MEMORY;
    step.hash = fray_battle_hash(battle);
    step.events = replay->scratch.items;
    step.event_count = replay->scratch.count;
    return add_record(replay, &step, battle, battle_size_in_use(battle));
}

fray_replay *fray_replay_create(const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    fray_setup *setup = fray_setup_create(scenario, error);
    if (!setup)
        return NULL;
    fray_replay *replay = malloc(sizeof *replay);
    if (!replay) {
        fray_setup_destroy(setup);
        error_no_memory(error);
        return NULL;
    }
    *replay = (fray_replay){
        .setup = setup, .own_setup = setup, .seed = seed, .engine = FRAY_ENGINE, .verified = true};
    fray_battle battle;
    battle.setup = setup;
    fray_battle_reset(&battle, seed, &replay->scratch);
    if (add_played_step(replay, (fray_step){.stack = FRAY_NO_STACK}, &battle) != FRAY_OK) {
        fray_replay_destroy(replay);
        error_no_memory(error);
        return NULL;
    }
    return replay;
}

fray_replay *replay_from_position(const fray_battle *battle)
{
    fray_replay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    *replay = (fray_replay){
        .setup = battle->setup, .seed = battle->seed, .engine = FRAY_ENGINE, .verified = true};
    if (add_played_step(replay, (fray_step){.stack = FRAY_NO_STACK}, battle) == FRAY_OK)
        return replay;
    fray_replay_destroy(replay);
    return NULL;
}

static size_t view_size_in_use(const fray_view *view)
{
    return offsetof(fray_view, salvos) + (size_t)view->salvo_count * sizeof(fray_salvo_view);
}

fray_status replay_add_stored_step(fray_replay *replay, const fray_step *step,
                                   const fray_view *view)
{
    return add_record(replay, step, view, view_size_in_use(view));
}

void replay_set_origin(fray_replay *replay, int32_t engine, bool newer, char *text)
{
    replay->engine = engine;
    replay->newer = newer;
    if (replay->verified)
        free(text);
    else
        replay->stored_text = text;
}

const char *replay_stored_text(const fray_replay *replay)
{
    return replay->stored_text;
}

void replay_set_stored_outcome(fray_replay *replay, const fray_outcome *outcome)
{
    replay->stored_outcome = *outcome;
    replay->has_stored_outcome = true;
}

static void keep_first(fray_replay *replay, int32_t length)
{
    while (replay->length > length) {
        record *dropped = replay->records[--replay->length];
        free(dropped->snapshot);
        free(dropped);
    }
}

fray_status replay_stop_verifying(fray_replay *replay, int32_t length, fray_view *view)
{
    fray_replay_view(replay, 0, view);
    keep_first(replay, length);
    replay->verified = false;
    for (int32_t index = 0; index < replay->length; index++) {
        record *kept = replay->records[index];
        fray_battle_view(kept->snapshot, view);
        free(kept->snapshot);
        kept->snapshot_size = view_size_in_use(view);
        kept->snapshot = malloc(kept->snapshot_size);
        if (!kept->snapshot)
            return FRAY_NO_MEMORY;
        memcpy(kept->snapshot, view, kept->snapshot_size);
    }
    return FRAY_OK;
}

void fray_replay_destroy(fray_replay *replay)
{
    if (!replay)
        return;
    keep_first(replay, 0);
    free(replay->records);
    free(replay->stored_text);
    fray_events_release(&replay->scratch);
    fray_setup_destroy(replay->own_setup);
    free(replay);
}

static bool is_figure(double value)
{
    return value >= 0 && value <= LARGEST_FIGURE;
}

static bool is_stack_id(fray_stack_id id)
{
    return id >= 0 && id < FRAY_MAX_STACKS;
}

/* Whether a file that stored the gain could be read again. */
static bool is_in_bounds(const fray_gain *gain)
{
    const fray_order *other = &gain->next_best_order;
    const bool moves = other->type == FRAY_ORDER_MOVE || other->type == FRAY_ORDER_TELEPORT;
    const bool aims =
        other->bank >= 0 && other->bank < FRAY_MAX_BANKS && is_stack_id(other->target);
    const bool is_order = other->type == FRAY_ORDER_END || other->type == FRAY_ORDER_RETREAT ||
                          (moves && on_board(other->to)) ||
                          (other->type == FRAY_ORDER_FIRE && aims);
    return fray_measure_name(gain->measure) && is_figure(gain->chosen) &&
           is_figure(gain->chosen_risk) && is_stack_id(gain->subject) &&
           (!gain->has_next_best ||
            (is_figure(gain->next_best) && is_figure(gain->next_best_risk) && is_order));
}

fray_status fray_replay_apply(fray_replay *replay, const fray_order *order, fray_reason reason)
{
    return fray_replay_apply_decision(replay, &(fray_decision){*order, .reason = reason});
}

fray_status fray_replay_apply_decision(fray_replay *replay, const fray_decision *decision)
{
    const fray_order *order = &decision->order;
    const fray_battle *before = fray_replay_battle(replay, replay->length - 1);
    if (!before)
        return FRAY_WRONG_PHASE;
    if (!fray_reason_name(decision->reason) || !is_in_bounds(&decision->gain))
        return FRAY_INVALID;
    fray_battle after;
    fray_battle_copy(&after, before);
    replay->scratch.count = 0;
    replay->scratch.incomplete = false;
    const fray_status status = fray_battle_apply(&after, order, &replay->scratch);
    if (status != FRAY_OK)
        return status;
    if (should_stop(MANY_DICE))
        return FRAY_STOPPED;
    const fray_step step = {
        .order = *order,
        .reason = decision->reason,
        .stack = before->acting,
        .rolled_dice = fray_battle_dice_differ(before, &after),
        .gain = decision->gain,
        .stepped_down = decision->stepped_down,
    };
    return add_played_step(replay, step, &after);
}

fray_decision fray_step_decision(const fray_step *step)
{
    return (fray_decision){step->order, step->reason, step->gain, step->stepped_down};
}

void fray_replay_rewind(fray_replay *replay, int32_t last)
{
    if (replay->verified && last < replay->length)
        keep_first(replay, max_int(last, 0) + 1);
}

int32_t fray_replay_length(const fray_replay *replay)
{
    return replay->length;
}

static const record *record_at(const fray_replay *replay, int32_t index)
{
    return index >= 0 && index < replay->length ? replay->records[index] : NULL;
}

const fray_step *fray_replay_step(const fray_replay *replay, int32_t index)
{
    const record *kept = record_at(replay, index);
    return kept ? &kept->step : NULL;
}

void fray_replay_view(const fray_replay *replay, int32_t index, fray_view *view)
{
    const record *kept = record_at(replay, index);
    if (!kept) {
        *view = (fray_view){.phase = FRAY_PHASE_OVER, .acting = FRAY_NO_STACK};
    } else if (replay->verified) {
        fray_battle_view(kept->snapshot, view);
    } else {
        *view = (fray_view){0};
        memcpy(view, kept->snapshot, kept->snapshot_size);
    }
}

const fray_battle *fray_replay_battle(const fray_replay *replay, int32_t index)
{
    const record *kept = record_at(replay, index);
    return kept && replay->verified ? kept->snapshot : NULL;
}

bool fray_replay_verified(const fray_replay *replay)
{
    return replay->verified;
}

bool fray_replay_is_newer(const fray_replay *replay)
{
    return replay->newer;
}

int32_t fray_replay_engine(const fray_replay *replay)
{
    return replay->engine;
}

const fray_scenario *fray_replay_scenario(const fray_replay *replay)
{
    return replay->setup->scenario;
}

uint64_t fray_replay_seed(const fray_replay *replay)
{
    return replay->seed;
}

fray_status fray_replay_outcome(const fray_replay *replay, fray_outcome *outcome)
{
    if (replay->verified)
        return fray_battle_outcome(fray_replay_battle(replay, replay->length - 1), outcome);
    if (!replay->has_stored_outcome)
        return FRAY_WRONG_PHASE;
    *outcome = replay->stored_outcome;
    return FRAY_OK;
}

bool fray_replay_is_stalemate(const fray_replay *replay)
{
    int32_t quiet_rounds = 0;
    for (int32_t index = replay->length - 1; index >= 0; index--) {
        const fray_step *step = &replay->records[index]->step;
        for (size_t left = step->event_count; left > 0; left--) {
            const fray_event *event = &step->events[left - 1];
            if (event->volley.kills > 0 || event->volley.population > 0)
                return false;
            if (event->type == FRAY_EVENT_ROUND && ++quiet_rounds > FRAY_STALEMATE_ROUNDS)
                return true;
        }
    }
    return false;
}
