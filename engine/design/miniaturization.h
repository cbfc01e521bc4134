/* Miniaturisation, and the rounding that space and cost share. */
#ifndef DESIGN_MINIATURIZATION_H
#define DESIGN_MINIATURIZATION_H

#include <starfray/design.h>

#include <math.h>

/* Figures this close are the same figure, whatever rounding error lies between them. */
#define PRICING_TOLERANCE 0.000001

/* The most space or cost a design may come to: that of a full fleet still fits in 63 bits. */
#define PRICING_LIMIT 1e12

static inline double round_up(double value)
{
    return ceil(value - PRICING_TOLERANCE);
}

/* What is left of a part's listed size and cost, from 1 down. `tech` has every field. */
double size_factor(const fray_part *part, const fray_tech *tech);
double cost_factor(const fray_part *part, const fray_tech *tech);

/* FRAY_INVALID, with a key such as "tech.weapons", unless each level is in range or not given. */
fray_status tech_check(const fray_tech *tech, fray_error *error);

/* FRAY_INVALID unless the budget is in range, or is 0 for "not given". */
fray_status budget_check(int64_t budget, fray_error *error);

#endif
