/* The inside of an armada battle. */
#ifndef ARMADA_STATE_H
#define ARMADA_STATE_H

#include "armada/packed_unit.h"
#include "core/sides.h"

/* What a shot from one group does to a unit of another, in terms of that unit's word. */
typedef struct pairing {
    armada_unit hull_per_digit; /* a 65,536th of the full hull */
    int64_t shield_weight;      /* turns the bits of a shield in percents into those of a hull */
    armada_unit drain;          /* the percents that a shot takes from a shield that has them */
    int64_t bounces;            /* all bits set if the shot is under 1% of the full shield */
    int32_t rapid_fire;
    uint32_t again_below; /* the first digit of the chance of another shot */
} pairing;

typedef struct side_units {
    armada_unit *units; /* group by group, with no gaps */
    int32_t unit_count;
    pairing *pairings; /* a row for each of its groups, a column for each of the enemy's */
    /* By round, in hundredths of a point, and without the limit that the report may put on it. */
    int64_t absorbed[FRAY_ARMADA_MAX_ROUNDS + 1];
} side_units;

struct fray_armada_battle {
    uint64_t seed;
    dice dice;
    side_units forces[FRAY_SIDE_COUNT];
    fray_armada armada;
    fray_armada_report report;
};

/* In fire.c. fire_at_enemy and remove_wrecks each write their part of the report on the current
 * round. */
void pair_groups(fray_armada_battle *battle, fray_side side);
void fire_at_enemy(fray_armada_battle *battle, fray_side side);

/* In units.c. Removing the wrecks also raises the survivors' shields. */
void create_units(fray_armada_battle *battle, fray_side side);
void remove_wrecks(fray_armada_battle *battle, fray_side side);

/* In aftermath.c: repairs, losses, debris and loot, once the winner is known. */
void resolve_aftermath(fray_armada_battle *battle);

#endif
