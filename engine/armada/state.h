/* The inside of an armada battle. */
#ifndef ARMADA_STATE_H
#define ARMADA_STATE_H

#include "armada/packed_unit.h"
#include "core/sides.h"

/* What a shot from one group does to a unit of another, in terms of that unit's word. */
typedef struct pairing {
    armada_unit hull_a_digit; /* a 65,536th of the full hull */
    int64_t shield_weight;    /* turns the bits of a shield in percents into those of a hull */
    armada_unit drain;        /* the percents that a shot takes from a shield that has them */
    int32_t rapid_fire;
    uint32_t again_below; /* the first digit of the chance of another shot */
} pairing;

typedef struct host {
    armada_unit *units; /* group by group, with no gaps */
    int32_t unit_count;
    pairing *pairings; /* a row for each of its groups, a column for each of the enemy's */
} host;

struct fray_armada_battle {
    uint64_t seed;
    dice dice;
    host hosts[FRAY_SIDE_COUNT];
    fray_armada armada;
    fray_armada_report report;
};

/* fire.c. It and remove_wrecks write their parts of the report on the round being fought. */
void pair_groups(fray_armada_battle *battle, fray_side side);
void fire_at_enemy(fray_armada_battle *battle, fray_side side);

/* hosts.c. Removing the wrecks also raises the survivors' shields. */
void muster_units(fray_armada_battle *battle, fray_side side);
void remove_wrecks(fray_armada_battle *battle, fray_side side);

/* spoils.c: repairs, losses, debris and loot, once the winner is known. */
void settle_spoils(fray_armada_battle *battle);

#endif
