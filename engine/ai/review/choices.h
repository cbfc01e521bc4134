/* Judging a turn's choices. A choice runs from the first order that is not the admiral's to the
 * next roll of the dice, since the player knew nothing new in between. */
#ifndef AI_REVIEW_CHOICES_H
#define AI_REVIEW_CHOICES_H

#include "ai/review/recorded_turn.h"
#include "ai/review/sampling.h"

#include <starfray/review.h>

/* A choice that may have been a fault. Zeroed, there is none. */
typedef struct suspect {
    int32_t first_step;
    int32_t last_step;
    plan advice;     /* in place of the first step */
    double estimate; /* of its cost; too high on average, as it was picked for being high */
} suspect;

/* Gives the turn a grade that is no fault, and returns its most doubtful choice. */
suspect screen_choices(sampler *from, const recorded_turn *played, double allowance,
                       fray_reviewed_turn *judged);

/* Tries a suspect on fresh play-outs, and writes the fault into `judged` if it is confirmed. */
void try_suspect(sampler *from, const recorded_turn *played, suspect doubt, double allowance,
                 fray_reviewed_turn *judged);

#endif
