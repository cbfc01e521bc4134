/* The win chance: short play-outs between varied commodores, judged by the learned value. Every
 * position is played with the same seeds, so that the chance moves with the position and not with
 * the luck of its play-outs. */
#ifndef AI_ADMIRAL_WIN_CHANCE_H
#define AI_ADMIRAL_WIN_CHANCE_H

#include "ai/admiral/playout.h"

/* As fray_battle_chance, if the acting stack follows a plan. `first` may be NULL. */
fray_prospects chance_after(const fray_battle *battle, const plan *first);

#endif
