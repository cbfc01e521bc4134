/* The review of one side's play in a replay: what each of its choices cost against the admiral's
 * plan, and what the dice did. Choices are judged on dice other than the battle's, so a choice gets
 * the same grade however it turned out. Work is counted, so a review is the same on every machine.
 */
#ifndef STARFRAY_REVIEW_H
#define STARFRAY_REVIEW_H

#include "replay.h"

typedef struct fray_review fray_review;

/* The last three are faults, which fresh play-outs have confirmed. */
typedef enum fray_grade {
    FRAY_GRADE_NONE,       /* the enemy's turn, or one that would take too long to judge */
    FRAY_GRADE_DECIDED,    /* the battle was as good as won or lost, and stayed so */
    FRAY_GRADE_BEST,       /* the admiral's own orders */
    FRAY_GRADE_SOUND,      /* other orders, which were not shown to be worse */
    FRAY_GRADE_INACCURACY, /* it cost at least 5 points of win chance */
    FRAY_GRADE_MISTAKE,    /* at least 10 */
    FRAY_GRADE_BLUNDER,    /* at least 20 */
} fray_grade;
#define FRAY_GRADE_COUNT 7

/* What a turn's dice did to the reviewed side, if they clearly moved its chance by 8 points. */
typedef enum fray_fortune {
    FRAY_FORTUNE_ORDINARY,
    FRAY_FORTUNE_GOOD,
    FRAY_FORTUNE_BAD,
} fray_fortune;

#define FRAY_MAX_CHOICE_ORDERS 12

/* One way to play the rest of a turn, and what follows from it on average. */
typedef struct fray_choice {
    /* Its first orders. Those that come after a roll suit one way in which the dice could fall. */
    int32_t order_count;
    fray_order orders[FRAY_MAX_CHOICE_ORDERS];
    double chance;
    double losses[FRAY_SIDE_COUNT]; /* BC, as far as the play-outs went */
} fray_choice;

/* Chances are the reviewed side's, from 0 to 1, and a draw counts half. What `cost` and `luck`
 * leave of a turn's change is the enemy's play, and the error of the estimates. */
typedef struct fray_reviewed_turn {
    int32_t first_step;
    int32_t last_step;
    int32_t round;
    fray_stack_id stack;
    fray_side side; /* of that stack */
    double chance_before;
    double chance_after;

    /* The change that the rolls of each side's shots made, beyond what was to be expected. Reaction
     * fire and salvos are rolled in their target's turn. */
    double luck[FRAY_SIDE_COUNT];
    fray_fortune fortune;
    int32_t luck_step; /* whose roll did the most in that direction; 0 with ordinary fortune */

    fray_grade grade;
    /* The rest is zero unless the grade is a fault. It is about the turn's worst choice. */
    double cost;
    int32_t fault_step; /* the order with which `played` begins */
    fray_choice played;
    fray_choice advised;
} fray_reviewed_turn;

/* Copies what it needs of the replay's steps, which may then change, but shares its setup, so the
 * replay must outlive it. The battle need not be over. NULL on failure: FRAY_WRONG_PHASE for a
 * replay that is not verified, and FRAY_INVALID for a value that is no side. */
FRAY_API fray_review *fray_review_create(const fray_replay *replay, fray_side side,
                                         fray_error *error);
FRAY_API void fray_review_destroy(fray_review *review);

/* Does the next piece of the work, and nothing once it is done. All of it takes some seconds at
 * most. After FRAY_STOPPED nothing has changed, and the review may go on later. */
FRAY_API fray_status fray_review_advance(fray_review *review);
FRAY_API bool fray_review_is_done(const fray_review *review);

/* From 0 to 1. It never falls. */
FRAY_API double fray_review_progress(const fray_review *review);

/* The turns of both sides, in order. Their figures are final once the review is done. A turn lasts
 * as long as the review; an index that is no turn gives NULL. */
FRAY_API int32_t fray_review_turn_count(const fray_review *review);
FRAY_API const fray_reviewed_turn *fray_review_turn(const fray_review *review, int32_t index);

#endif
