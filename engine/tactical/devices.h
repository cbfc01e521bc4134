/* The strength of the specials that do damage: the one copy that battles, forecasts and the
 * captain all read. */
#ifndef TACTICAL_DEVICES_H
#define TACTICAL_DEVICES_H

#include "tactical/shot.h"

/* The share of a stack that a black hole swallows is drawn evenly between these percentages,
 * which may be below 0. */
typedef struct percent_range {
    int64_t low;
    int64_t high;
} percent_range;

percent_range black_hole_range(const fray_battle *battle, const fray_params *params,
                               fray_stack_id target);

/* A pulsar rolls from 1 to this many points. */
int32_t pulsar_strength(const fray_params *params, int32_t ships);

/* The stacks that a firing would hit: its target, or all that a blast reaches. */
stack_set victims_of(const fray_battle *battle, const aim *firing);

/* What is left of a stack after a pulsar rolls `points`, or after a projector fires. */
condition after_pulsar(const stack *target, int32_t points);
condition after_projector(const fray_params *params, int32_t ships, condition target);

#endif
