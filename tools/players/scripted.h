/* The league's scripted styles. None of them retreats. */
#ifndef PLAYERS_SCRIPTED_H
#define PLAYERS_SCRIPTED_H

#include "player.h"

/* All stacks charge one enemy, the one that is the most dangerous for what it takes to destroy. */
script charger;
/* Each stack fires from as far as it can, and then gets as far from danger as it can. */
script skirmisher;
/* The fleet waits where it is, and a stack moves only to fire, until the battle falls quiet. */
script ambusher;

/* These two are never used in training, nor by the admiral, so that they test it on the unknown. */

/* The fleet advances in a body at the pace of its slowest, and strikes when any of it can. */
script phalanx;
/* The stacks go round by the top and bottom edges, after the enemy that is farthest from help. */
script flanker;

/* NULL if there is none of this name. */
script *script_named(const char *name);

#endif
