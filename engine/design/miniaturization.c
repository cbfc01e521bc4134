#include "design/miniaturization.h"

#include "core/error.h"
#include "core/numbers.h"

enum { MAX_GAP = 50, LEVELS_TO_HALVE = 10 };

/* How many levels the field has advanced past the part. */
static int32_t levels_past(const fray_part *part, const fray_tech *tech)
{
    if (!part->miniaturizes)
        return 0;
    return clamp_int((int32_t)tech->level[part->field] - part->level, 0, MAX_GAP);
}

/* 2^(-gap/10). Whole halvings must be exact, or ten levels would leave just over half of a cost,
 * which would then be rounded up. */
static double halved_every_ten_levels(int32_t gap)
{
    static const double tenths[LEVELS_TO_HALVE] = {
        1.0,
        0.9330329915368074,
        0.8705505632961241,
        0.8122523963562356,
        0.757858283255199,
        0.7071067811865476,
        0.6597539553864471,
        0.6155722066724582,
        0.5743491774985174,
        0.5358867312681466,
    };
    return tenths[gap % LEVELS_TO_HALVE] / (1 << (gap / LEVELS_TO_HALVE));
}

/* 0.97164^gap, by squaring. */
static double three_quarters_every_ten_levels(int32_t gap)
{
    double factor = 1;
    double power = 0.97164;
    for (; gap > 0; gap /= 2) {
        if (gap % 2)
            factor *= power;
        power *= power;
    }
    return factor;
}

double size_factor(const fray_part *part, const fray_tech *tech)
{
    const int32_t gap = levels_past(part, tech);
    return part->field == FRAY_FIELD_WEAPONS ? halved_every_ten_levels(gap)
                                             : three_quarters_every_ten_levels(gap);
}

double cost_factor(const fray_part *part, const fray_tech *tech)
{
    return halved_every_ten_levels(levels_past(part, tech));
}

fray_status tech_check(const fray_tech *tech, fray_error *error)
{
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++) {
        const double level = tech->level[field];
        if (level == 0 || (level >= 1 && level <= FRAY_MAX_TECH))
            continue;
        error_set(error, FRAY_INVALID, fray_field_name((fray_field)field),
                  "a tech level must be from 1 to %d, not %g", FRAY_MAX_TECH, level);
        error_within(error, "tech");
        return FRAY_INVALID;
    }
    return FRAY_OK;
}

fray_tech fray_tech_of(double level)
{
    fray_tech tech;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        tech.level[field] = level;
    return tech;
}

fray_status budget_check(int64_t budget, fray_error *error)
{
    if (budget < 0 || budget > FRAY_MAX_BUDGET)
        return error_invalid(error, "budget", "the budget must be from 1 to %d", FRAY_MAX_BUDGET);
    return FRAY_OK;
}
