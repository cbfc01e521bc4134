/* Playing a battle forward for a few rounds, on dice that are not the battle's, and judging the
 * rest by the learned value. */
#ifndef AI_ADMIRAL_PLAYOUT_H
#define AI_ADMIRAL_PLAYOUT_H

#include "ai/commodore/style.h"
#include "tactical/state.h"

#include <starfray/ai.h>

/* The learned value takes as long as so many turns. */
enum { WORK_OF_THE_VALUE = 2 };

/* A way to play the rest of the acting stack's turn. After `order` its side's style plays it, with
 * its weapons on `target` unless that is FRAY_NO_STACK. */
typedef struct plan {
    fray_order order;
    fray_reason reason;
    fray_stack_id target;
    /* The whole side is to go on as the captain would. Some fights are won only if every stack
     * charges, which no plan for one stack among commodores can find. */
    bool all_charge;
} plan;

/* All that differs between the play-outs of one position. */
typedef struct playout_terms {
    uint64_t seed;
    int32_t rounds;
    const style *styles[FRAY_SIDE_COUNT]; /* NULL for the captain */
} playout_terms;

/* Whether the position has an objective, stacks to come or a monster's powers. The value was
 * trained on none of them, so a play-out goes on past its rounds for as long as this holds. */
bool is_beyond_learned_value(const fray_battle *battle);

/* Leaves `future` between two turns, or with the fighting over. `first` may be NULL. Nobody
 * retreats, unless that wins the battle. Each turn's dice follow from the seed, the round and the
 * stack, so that two play-outs with one seed have much the same luck however they begin. */
void play_out(const fray_battle *battle, const plan *first, const playout_terms *terms,
              fray_battle *future);

/* The next order in a play-out. `manner` and `target` are as in playout_terms and plan. */
fray_order playout_order(const fray_battle *battle, const style *manner, fray_stack_id target);

/* The cost of a side's ships and bases, less their damage. Ships that have retreated count. */
double cost_kept(const fray_battle *battle, fray_side side);

/* About how long a play-out of so many rounds takes, counted in turns of small stacks. */
double playout_work(const fray_battle *battle, int32_t rounds);

#endif
