/* Anything that can command a side in the league or in training. */
#ifndef PLAYERS_PLAYER_H
#define PLAYERS_PLAYER_H

#include "ai/commodore/style.h"

#include <starfray/ai.h>

typedef fray_order script(const fray_battle *battle);

/* The first of `script` and `manner` that is given plays, or else the engine's `rank`. */
typedef struct player {
    script *script;
    const style *manner;
    fray_player rank;
    double effort;
    bool released; /* that rank as the last release played it */
} player;

/* Reads NAME or NAME:EFFORT. False if it is no player. */
bool player_parse(const char *text, player *parsed);

/* The next order of a player that is not `released`. */
fray_order player_order(const player *commander, const fray_battle *battle);

/* Plays orders until the acting stack's turn or the fighting is over. */
void play_turn(fray_battle *battle, const player *commander);

/* Ends the program with a message. These tools have nothing to save when something fails. */
_Noreturn void give_up(const char *cause);

#endif
