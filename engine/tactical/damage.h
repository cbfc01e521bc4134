/* What a run of hits does to a stack, drawn with the exact distribution of rolling each in turn. */
#ifndef TACTICAL_DAMAGE_H
#define TACTICAL_DAMAGE_H

#include "tactical/shot.h"

/* Sums over hits, in POINT. */
typedef struct damage_totals {
    int64_t absorbed;
    int64_t through;        /* with what exceeded a ship's hull */
    int64_t absorbed_later; /* the part of `absorbed` that a stream lost after its first ship */
} damage_totals;

/* Lands hits until they or the ships run out. */
void damage_ships(dice *source, const shot *fired, int64_t hits, condition *target,
                  damage_totals *totals);

/* Rolls hits on a colony's people: those of a bioweapon, or any once the bases are gone. */
void damage_without_hull(dice *source, const shot *fired, int64_t hits, damage_totals *totals);

#endif
