/* What a designer knows of the enemy. */
#include "core/error.h"
#include "core/numbers.h"

#include <starfray/designer.h>

/* Roughly what the stock catalogue offers at each level. */
fray_survey fray_survey_defaults(double tech)
{
    const int32_t level = (int32_t)min_real(max_real(tech, 1), 50);
    return (fray_survey){
        .best_shield = 1 + level / 4,
        .top_speed = 1 + level / 12,
        .mean_hull = 40 + 3 * level,
        .mean_ecm = level / 15.0,
        .mean_attack = 1 + level / 5.0,
        .missile_share = 0.25,
        .short_range_share = 0.5,
    };
}

static void survey_weapons(const fray_ratings *ratings, int32_t ships, double weight,
                           fray_survey *survey)
{
    double space = 0;
    double missile_space = 0;
    double volley = 0;
    int32_t range = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const fray_fitting *weapon = &ratings->weapons[slot];
        if (!weapon->part)
            continue;
        const fray_part *part = weapon->part;
        space += (double)weapon->space;
        if (part->family == FRAY_FAMILY_MISSILE || part->family == FRAY_FAMILY_TORPEDO)
            missile_space += (double)weapon->space;
        if (part->family != FRAY_FAMILY_BOMB && part->family != FRAY_FAMILY_BIOWEAPON)
            volley += (part->min_damage + part->max_damage) / 2.0 * part->attacks * part->warheads *
                      weapon->count;
        range = max_int(range, part->range);
    }
    survey->missile_share += space > 0 ? weight * missile_space / space : 0;
    survey->short_range_share += range <= 1 ? weight : 0;
    survey->heaviest_volley = max_real(survey->heaviest_volley, volley * ships);
}

static void survey_stack(const fray_ratings *ratings, int32_t ships, double weight,
                         fray_survey *survey)
{
    survey->best_shield = max_int(survey->best_shield, ratings->shield);
    survey->top_speed = max_int(survey->top_speed, ratings->combat_speed);
    survey->mean_hull += weight * ratings->hit_points;
    survey->mean_ecm += weight * (ratings->missile_defense - ratings->beam_defense);
    survey->mean_attack += weight * ratings->attack;
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        survey->repulsors |= ratings->specials[slot].part &&
                             ratings->specials[slot].part->device == FRAY_DEVICE_REPULSOR;
    survey_weapons(ratings, ships, weight, survey);
}

fray_status fray_survey_fleet(const fray_catalogue *catalogue, const fray_fleet *fleet,
                              fray_survey *survey, fray_error *error)
{
    if (fleet->stack_count < 1 || fleet->stack_count > FRAY_MAX_FLEET_STACKS)
        return error_invalid(error, "stacks", "a fleet to survey needs 1 to %d stacks",
                             FRAY_MAX_FLEET_STACKS);
    fray_ratings ratings[FRAY_MAX_FLEET_STACKS];
    double costs[FRAY_MAX_FLEET_STACKS];
    double total = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        if (fray_design_rate(catalogue, &design, &ratings[index], error) != FRAY_OK) {
            error_within(error, "stacks[%d].design", index);
            return FRAY_INVALID;
        }
        costs[index] = max_real((double)ratings[index].cost * fleet->stacks[index].count, 1);
        total += costs[index];
    }
    *survey = (fray_survey){0};
    for (int32_t index = 0; index < fleet->stack_count; index++)
        survey_stack(&ratings[index], fleet->stacks[index].count, costs[index] / total, survey);
    /* Rounding can take the sum of the weights a little past 1. */
    survey->missile_share = min_real(survey->missile_share, 1);
    survey->short_range_share = min_real(survey->short_range_share, 1);
    return FRAY_OK;
}
