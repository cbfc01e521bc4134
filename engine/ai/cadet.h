/* The cadet, a gentle opponent: it heads for the nearest enemy that it can hurt, shoots at the
 * nearest, and never dodges, kites or retreats. */
#ifndef AI_CADET_H
#define AI_CADET_H

#include <starfray/ai.h>

fray_order cadet_order(const fray_battle *battle, bool may_retreat, fray_reason *reason);

#endif
