/* Why a stack has its place in a round. */
#ifndef STARFRAY_TURN_ORDER_H
#define STARFRAY_TURN_ORDER_H

#include "battle.h"

/* Each group acts before those listed above it. Within a group, the higher initiative goes first.
 */
typedef enum fray_turn_group {
    FRAY_TURN_BY_INITIATIVE,
    FRAY_TURN_BY_TELEPORTER, /* it has one that is not interdicted */
    FRAY_TURN_BY_CLOAK,      /* it is cloaked, or under `stale_cloak_rank` began so */
} fray_turn_group;

/* The group that a stack would be in if a round began now. FRAY_TURN_BY_INITIATIVE for an `id`
 * that is no stack. */
FRAY_API fray_turn_group fray_battle_turn_group(const fray_battle *battle, fray_stack_id id);

#endif
