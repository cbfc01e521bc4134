/* A battle with its whole history, to watch, rewind and take over. It is also how a battle is saved
 * and resumed: see fray_replay_text and fray_replay_parse. */
#ifndef STARFRAY_REPLAY_H
#define STARFRAY_REPLAY_H

#include "ai.h"

typedef struct fray_replay fray_replay;

/* One order and what it caused. Step 0 is the opening of the battle, and has no order. */
typedef struct fray_step {
    fray_order order;
    fray_reason reason;
    fray_stack_id stack; /* that took the order, or FRAY_NO_STACK */
    bool rolled_dice;
    uint64_t hash; /* afterwards */
    const fray_event *events;
    size_t event_count;
    fray_gain gain; /* these two as in the decision that gave the order, or zero */
    bool stepped_down;
} fray_step;

/* The step's order, reason, gain and `stepped_down` together. */
FRAY_API fray_decision fray_step_decision(const fray_step *step);

/* The step's `reason` if `event`, one of its events, is the firing or retreat that was ordered.
 * Otherwise FRAY_REASON_NONE. It tells a log where to put the reason. */
FRAY_API fray_reason fray_step_event_reason(const fray_step *step, const fray_event *event);

/* Starts a battle, with its own copy of the scenario, and records step 0. NULL on failure. */
FRAY_API fray_replay *fray_replay_create(const fray_scenario *scenario, uint64_t seed,
                                         fray_error *error);
FRAY_API void fray_replay_destroy(fray_replay *replay);

/* Applies an order to the battle as the last step left it, and records a step. Fails as
 * fray_battle_apply does, with FRAY_WRONG_PHASE if the replay is not verified, with FRAY_INVALID
 * for an unknown `reason`, or with FRAY_NO_MEMORY or FRAY_STOPPED. Nothing changes then. */
FRAY_API fray_status fray_replay_apply(fray_replay *replay, const fray_order *order,
                                       fray_reason reason);

/* The same for a computer player's decision, all of which is kept. FRAY_INVALID also stands for a
 * gain that is out of its bounds. */
FRAY_API fray_status fray_replay_apply_decision(fray_replay *replay, const fray_decision *decision);

/* Forgets every step after `last`, so that the battle goes on from there with the dice it had. It
 * never forgets step 0, nor any of a replay that is not verified. */
FRAY_API void fray_replay_rewind(fray_replay *replay, int32_t last);

/* The number of steps: at least 1. Below, `index` runs from 0; one that is no step gives NULL, or a
 * view without stacks. */
FRAY_API int32_t fray_replay_length(const fray_replay *replay);

/* The step lasts until it is rewound away or the replay is destroyed. */
FRAY_API const fray_step *fray_replay_step(const fray_replay *replay, int32_t index);

/* How things stood after a step. Its pointers last as long as the replay. */
FRAY_API void fray_replay_view(const fray_replay *replay, int32_t index, fray_view *view);

/* As fray_decision_describe, for the decision of a step. */
FRAY_API bool fray_replay_describe_decision(const fray_replay *replay, int32_t index, char *text,
                                            size_t size);

/* The battle after a step, for queries and computer players; it lasts as the step does. NULL if
 * the replay is not verified. */
FRAY_API const fray_battle *fray_replay_battle(const fray_replay *replay, int32_t index);

/* False for a replay of another release whose orders no longer give what it stored, or that uses
 * rules which this release lacks: it can be watched, but not rewound or played on. */
FRAY_API bool fray_replay_verified(const fray_replay *replay);

/* Whether a later release stored it: its engine is higher, or it holds keys, events or reasons that
 * this release does not know, and leaves out. It may be verified all the same. */
FRAY_API bool fray_replay_is_newer(const fray_replay *replay);

/* The FRAY_ENGINE of the release that stored it, or this one's if it was not loaded. */
FRAY_API int32_t fray_replay_engine(const fray_replay *replay);

/* Its own copy, which lasts as long as it does. */
FRAY_API const fray_scenario *fray_replay_scenario(const fray_replay *replay);
FRAY_API uint64_t fray_replay_seed(const fray_replay *replay);

#define FRAY_STALEMATE_ROUNDS 5

/* Whether no ship, base or population has been lost, as of the last step, in the present round or
 * the FRAY_STALEMATE_ROUNDS before it. No rule depends on it: it tells when to offer a player a
 * skip to the round limit. */
FRAY_API bool fray_replay_is_stalemate(const fray_replay *replay);

/* As fray_battle_outcome, after the last step. */
FRAY_API fray_status fray_replay_outcome(const fray_replay *replay, fray_outcome *outcome);

#endif
