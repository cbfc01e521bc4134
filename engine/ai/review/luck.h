/* What a turn's dice did: each roll as it fell, against the same order on other dice. */
#ifndef AI_REVIEW_LUCK_H
#define AI_REVIEW_LUCK_H

#include "ai/review/recorded_turn.h"
#include "ai/review/sampling.h"

#include <starfray/review.h>

/* Sets `luck`, `fortune` and `luck_step`, with about `allowance` of work at most. */
void measure_luck(sampler *from, const recorded_turn *played, double allowance,
                  fray_reviewed_turn *judged);

#endif
