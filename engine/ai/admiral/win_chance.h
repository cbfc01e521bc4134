/* The win chance: short play-outs between varied commodores, judged by the learned value. Every
 * position is played with the same seeds, so that the chance moves with the position and not with
 * the luck of its play-outs. */
#ifndef AI_ADMIRAL_WIN_CHANCE_H
#define AI_ADMIRAL_WIN_CHANCE_H

#include "ai/admiral/playout.h"

enum { ROUNDS_AHEAD = 3 };

/* How many play-outs the win chance takes; 0 if the learned value alone is to judge. */
int32_t playouts_for_chance(const fray_battle *battle);

/* The play-out of that number, between two commodores of its own. If `first` has `all_charge`, the
 * captain plays its side. */
void play_out_varied(const fray_battle *battle, const plan *first, uint64_t number, int32_t rounds,
                     fray_battle *future);

/* A share of play-outs that were won, as a chance between good players. */
double tempered(double chance);

/* As fray_battle_chance, if the acting stack follows a plan. `first` may be NULL. */
fray_prospects chance_after(const fray_battle *battle, const plan *first);

#endif
