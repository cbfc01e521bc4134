/* Tunes the commodore's weights by an evolution strategy: it nudges them all at random, fights one
 * battle with the nudge added and one with it taken away, and moves towards the better. */
#ifndef PLAYERS_TUNE_STYLE_H
#define PLAYERS_TUNE_STYLE_H

#include "exercises.h"

/* Weights chosen by reasoning alone, for tuning to start from. */
style untuned_style(void);

/* Mostly against itself, and also against the captain and three of the scripted styles. */
void tune_by_self_play(style *tuned, const exercises *all, int64_t battles);

/* For wins against this one opponent in mirror battles, to find out whether it can be exploited. */
void tune_against(style *tuned, const player *opponent, int64_t battles);

#endif
