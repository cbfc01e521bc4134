/* Weapon banks with `count: max`. */
#include "core/error.h"
#include "core/numbers.h"
#include "design/miniaturization.h"

#include <starfray/scenario.h>

#include <string.h>

static bool is_filled(const fray_design *design, int32_t slot)
{
    return design->count_is_max[slot] && design->weapons[slot].type.text[0];
}

/* Adds as many weapons of `each` space as `room` holds, and returns the space that they take. */
static double add_weapons(fray_weapon *bank, int64_t each, double room)
{
    const int32_t most = FRAY_MAX_MOUNTS - bank->count;
    const int32_t added = each > 0 ? (int32_t)min_real(room / (double)each, most) : most;
    bank->count += added;
    return (double)(added * each);
}

fray_status fray_design_fill_weapons(const fray_catalogue *catalogue, fray_design *design,
                                     fray_error *error)
{
    /* Each bank is rated with one weapon, since that weapon may set the design's tech. */
    fray_design filled = *design;
    int32_t banks = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        if (is_filled(design, slot)) {
            filled.weapons[slot].count = 1;
            banks++;
        }
    }
    if (banks == 0)
        return FRAY_OK;
    fray_ratings ratings;
    if (fray_design_rate(catalogue, &filled, &ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    double left = max_real(ratings.space_total - (double)ratings.space_used + PRICING_TOLERANCE, 0);
    const double share = left / banks;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
            if (is_filled(design, slot))
                left -= add_weapons(&filled.weapons[slot], ratings.weapons[slot].space,
                                    pass == 0 ? share : left);
    if (fray_design_rate(catalogue, &filled, &ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    *design = filled;
    return FRAY_OK;
}

fray_status fray_fleet_fill_weapons(const fray_catalogue *catalogue, fray_fleet *fleet,
                                    int32_t stack, fray_error *error)
{
    if (stack < 0 || stack >= FRAY_MAX_FLEET_STACKS)
        return error_invalid(error, "stacks", "there is no stack number %d", stack);
    fray_design design = fray_fleet_design(fleet, stack);
    if (fray_design_fill_weapons(catalogue, &design, error) != FRAY_OK)
        return FRAY_INVALID;
    memcpy(fleet->stacks[stack].design.weapons, design.weapons, sizeof design.weapons);
    return FRAY_OK;
}
