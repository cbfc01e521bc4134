/* The admiral lists ways to play the turn, plays the battle forward after each, and gives the first
 * order of the best. Like the captain it remembers nothing, so it searches again for each order,
 * and so allows for every roll of the dice. */
#ifndef AI_ADMIRAL_H
#define AI_ADMIRAL_H

#include <starfray/ai.h>

fray_decision admiral_decision(const fray_battle *battle, double effort, bool may_retreat);

#endif
