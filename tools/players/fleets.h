/* The random battles that players are measured on. */
#ifndef PLAYERS_FLEETS_H
#define PLAYERS_FLEETS_H

#include <starfray/battle.h>
#include <starfray/designer.h>

typedef enum fleet_kind {
    FLEETS_MIRROR,  /* as the arena's */
    FLEETS_UNEQUAL, /* as `random` makes them: of equal cost, but different */
    FLEETS_SIEGE,   /* `random --colony` */
    FLEETS_FAIR,    /* `random --fair` */
    FLEET_KIND_COUNT,
} fleet_kind;

/* The scenario is the caller's to destroy. */
fray_scenario *draw_fleets(fleet_kind kind, uint64_t seed, bool may_retreat);

/* The setup of a scenario, which it destroys. */
fray_setup *setup_from(fray_scenario *scenario);

#endif
