#include "design/part_choice.h"

#include "core/hash.h"
#include "core/numbers.h"
#include "design/device_types.h"
#include "design/known_parts.h"
#include "design/ship_ratings.h"
#include "design/slots.h"

enum { KNOWN_PERCENT = 70, LARGE_RACK = 5 };

/* A heavy mount, a large rack or reinforced armor shares its field and level with the plain
 * part, so they are known or missed together. */
static bool is_known(const design_draft *ship, const fray_part *part)
{
    if (!fray_part_is_available(ship->catalogue, ship->brief->known, &ship->ratings.tech, part))
        return false;
    const uint64_t seed = ship->brief->research_seed;
    if (seed == 0 || part->level <= 1 || part->family == FRAY_FAMILY_MANEUVER)
        return true;
    return scramble(hash_add(hash_add(seed, part->field), part->level)) % 100 < KNOWN_PERCENT;
}

const fray_part *best_part(const design_draft *ship, family_set families, part_scorer *score_part,
                           double space)
{
    const fray_part *best = NULL;
    double most = 0;
    const int32_t count = fray_catalogue_count(ship->catalogue);
    for (int32_t index = 0; index < count; index++) {
        const fray_part *part = fray_catalogue_part(ship->catalogue, index);
        if (!(families & FAMILY_BIT(part->family)) || !is_known(ship, part))
            continue;
        const double wanted = score_part(ship, part);
        if (wanted > most &&
            (part->family == FRAY_FAMILY_ENGINE || part_space(part, &ship->ratings) <= space)) {
            most = wanted;
            best = part;
        }
    }
    return best;
}

const fray_part *plainest_part(const design_draft *ship, const fray_part *usual)
{
    const fray_known_parts *known = ship->brief->known;
    if (!part_is_barred(ship->catalogue, known, &ship->ratings.tech, usual))
        return usual;
    const fray_part *lowest = NULL;
    for (int32_t index = 0; index < fray_catalogue_count(ship->catalogue); index++) {
        const fray_part *part = fray_catalogue_part(ship->catalogue, index);
        if (part->family == usual->family &&
            fray_part_is_available(ship->catalogue, known, &ship->ratings.tech, part) &&
            (!lowest || (part->reinforced != lowest->reinforced ? lowest->reinforced
                                                                : part->level < lowest->level)))
            lowest = part;
    }
    return lowest;
}

double rating_score(const design_draft *ship, const fray_part *part)
{
    if (part->family == FRAY_FAMILY_MANEUVER)
        return part->maneuver_class <= ship->ratings.engine.part->warp ? part->maneuver_class : 0;
    /* Of two armors as strong as each other, the plain one is far smaller. */
    if (part->family == FRAY_FAMILY_ARMOR)
        return part->hit_multiplier * (part->reinforced ? 0.99 : 1);
    return part->warp + part->attack + part->absorb + part->missile_defense;
}

static bool clashes(const design_draft *ship, const fray_part *special)
{
    for (int32_t slot = 0; slot < ship->special_count; slot++)
        if (specials_clash(ship->ratings.specials[slot].part, special))
            return true;
    return false;
}

bool can_outrange(const design_draft *ship)
{
    design_draft trial = *ship;
    trial.needs_range = true;
    const fray_part *beam =
        weapon_that_penetrates(&trial, FAMILY_BIT(FRAY_FAMILY_BEAM), ship->space_left / 3);
    return beam && beam->range > 1;
}

double special_score(const design_draft *ship, const fray_part *part)
{
    if (clashes(ship, part) ||
        (ship->brief->role == FRAY_ROLE_BOMBER && part->device != FRAY_DEVICE_CLOAK))
        return 0;
    return device_score(ship, part);
}

static double mean_past_shield(const fray_part *weapon, double shield)
{
    const double weakest = max_real(weapon->min_damage, (int32_t)shield + 1);
    const double passing = max_real(weapon->max_damage - weakest + 1, 0);
    return passing * ((weakest + weapon->max_damage) / 2 - shield) /
           (weapon->max_damage - weapon->min_damage + 1);
}

static bool can_reach(const design_draft *ship, const fray_part *weapon)
{
    const fray_survey *enemy = &ship->brief->enemy;
    if (weapon->speed > 0)
        return weapon->speed > 1.4142 * enemy->top_speed - 0.35;
    bool focused = false;
    for (int32_t slot = 0; slot < ship->special_count; slot++)
        focused |= ship->ratings.specials[slot].part->params.beam_range_bonus > 0;
    return !ship->needs_range || weapon->range > 1 || focused;
}

static double weapon_score(const design_draft *ship, const fray_part *weapon)
{
    const fray_survey *enemy = &ship->brief->enemy;
    const double space = max_real(part_space(weapon, &ship->ratings), 1);
    /* Planetary shields are far stronger than ships', so the heaviest bomb is always best. */
    if (weapon->family == FRAY_FAMILY_BOMB)
        return weapon->min_damage + weapon->max_damage;
    if (weapon->family == FRAY_FAMILY_BIOWEAPON)
        return 0;
    double damage = mean_past_shield(weapon, enemy->best_shield * weapon->shield_multiplier);
    if (!weapon->streaming)
        damage = min_real(damage, max_real(enemy->mean_hull, 1));
    damage *= (double)weapon->attacks * weapon->warheads / weapon->cooldown;
    if (weapon->shots != FRAY_UNLIMITED)
        damage *= (double)min_int(weapon->shots, LARGE_RACK) / LARGE_RACK;
    const double jamming = weapon->speed > 0 ? enemy->mean_ecm : 0;
    damage *= max_real(1 + 0.1 * (weapon->computer_bonus - jamming), 0.1);
    /* A weapon that cannot reach some enemies still beats one that does almost no damage to any. */
    return damage / space * (can_reach(ship, weapon) ? 1 : 0.2);
}

const fray_part *weapon_that_penetrates(const design_draft *ship, family_set families, double space)
{
    return best_part(ship, families, weapon_score, space);
}

const fray_part *best_weapon(const design_draft *ship, family_set families, double space)
{
    fray_brief optimistic = *ship->brief;
    design_draft trial = *ship;
    trial.brief = &optimistic;
    const fray_part *weapon = weapon_that_penetrates(&trial, families, space);
    while (!weapon && optimistic.enemy.best_shield > 0) {
        optimistic.enemy.best_shield -= 1 + optimistic.enemy.best_shield / 16;
        weapon = weapon_that_penetrates(&trial, families, space);
    }
    return weapon;
}
