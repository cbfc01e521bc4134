/* The automatic designer: fills each hull for the role, and keeps the best. */
#include "core/struct_member.h"
#include "core/text.h"
#include "design/known_parts.h"
#include "design/miniaturization.h"
#include "design/part_choice.h"
#include "design/ship_ratings.h"

/* Of the space left after the computer, this much goes to all but weapons. */
#define DEFENSE_SHARE 0.5
#define SHIELD_SHARE_OF_HULL 0.2

#define MISSILE_FAMILIES (FAMILY_BIT(FRAY_FAMILY_MISSILE) | FAMILY_BIT(FRAY_FAMILY_TORPEDO))
#define BEAM_FAMILIES FAMILY_BIT(FRAY_FAMILY_BEAM)

fray_brief fray_brief_defaults(fray_role role, double tech)
{
    const bool warship = role == FRAY_ROLE_FIGHTER || role == FRAY_ROLE_DESTROYER;
    return (fray_brief){
        .role = role,
        .bomb_share = role == FRAY_ROLE_BOMBER ? 0.8 : (warship ? 0.1 : 0),
        .tech = fray_tech_of(tech),
        .enemy = fray_survey_defaults(tech),
    };
}

/* Puts the best part of a family into its slot, in place of what is there. `budget` is the space
 * that it may take beyond that. Returns what is left of the budget. */
static double fit_best_part(design_draft *ship, fray_family family, fray_id *slot, double budget)
{
    const fray_part *present = fray_catalogue_find(ship->catalogue, slot->text);
    const double freed = present ? part_space(present, &ship->ratings) : 0;
    const fray_part *part = best_part(ship, FAMILY_BIT(family), rating_score,
                                      min_real(budget, ship->space_left) + freed);
    if (!part)
        return budget;
    const double taken = part_space(part, &ship->ratings) - freed;
    *slot = part->id;
    ship->space_left -= taken;
    return budget - taken;
}

static bool add_special(design_draft *ship, part_scorer *score_part, double *budget)
{
    const fray_part *special = best_part(ship, FAMILY_BIT(FRAY_FAMILY_SPECIAL), score_part,
                                         min_real(*budget, ship->space_left));
    if (!special || ship->special_count == FRAY_MAX_SPECIALS)
        return false;
    ship->needs_range |= special->device == FRAY_DEVICE_REPULSOR;
    ship->ratings.specials[ship->special_count].part = special;
    ship->design.specials[ship->special_count++] = special->id;
    *budget -= part_space(special, &ship->ratings);
    ship->space_left -= part_space(special, &ship->ratings);
    return true;
}

/* Adds as many of the weapon as fit in `space`, and at least one. They join a bank of the same
 * weapon if there is one. */
static void add_weapons(design_draft *ship, const fray_part *weapon, double space)
{
    if (!weapon)
        return;
    int32_t slot = 0;
    while (slot < ship->weapon_count && ship->ratings.weapons[slot].part != weapon)
        slot++;
    fray_weapon *bank = &ship->design.weapons[slot];
    const double each = max_real(part_space(weapon, &ship->ratings), 1);
    const int32_t count =
        (int32_t)min_real(max_real(space / each, 1), FRAY_MAX_MOUNTS - bank->count);
    *bank = (fray_weapon){weapon->id, bank->count + count};
    ship->ratings.weapons[slot].part = weapon;
    ship->weapon_count = max_int(ship->weapon_count, slot + 1);
    ship->space_left -= count * each;
}

/* Divides the defensive share of the space among the slots. What one does not use passes to the
 * next. */
static void add_defenses(design_draft *ship)
{
    const bool bomber = ship->brief->role == FRAY_ROLE_BOMBER;
    const double specials = ship->ratings.hull.part->size_class >= FRAY_SIZE_LARGE ? 5 : 4;
    const double jamming = (double)nearest_whole(6 * ship->brief->enemy.missile_share);
    const double weights = specials + 3 + 2 + jamming + (bomber ? 0 : 4);
    const double share = ship->space_left * DEFENSE_SHARE / weights;
    fray_design *design = &ship->design;

    double budget = fit_best_part(ship, FRAY_FAMILY_MANEUVER, &design->maneuver, 2 * share + 1);
    budget = fit_best_part(ship, FRAY_FAMILY_ARMOR, &design->armor, budget + 3 * share);
    if (!bomber)
        fit_best_part(ship, FRAY_FAMILY_SHIELD, &design->shield,
                      hull_space(&ship->ratings) * SHIELD_SHARE_OF_HULL);
    budget += specials * share;
    while (add_special(ship, special_score, &budget))
        continue;
    if (jamming > 0)
        fit_best_part(ship, FRAY_FAMILY_ECM, &design->ecm, jamming * share);
}

static family_set main_families(const fray_brief *brief)
{
    if (brief->armament == FRAY_ARMAMENT_BEAMS)
        return BEAM_FAMILIES;
    return MISSILE_FAMILIES | (brief->armament == FRAY_ARMAMENT_BEST ? BEAM_FAMILIES : 0);
}

/* The share of the space that the main weapon gets. Missile racks run out, so unless the brief says
 * otherwise they leave room for beams. */
static double share_for(const fray_brief *brief, const fray_part *weapon)
{
    if (brief->armament == FRAY_ARMAMENT_MIXED)
        return 0.5;
    return brief->armament == FRAY_ARMAMENT_BEST && weapon->shots != FRAY_UNLIMITED ? 0.6 : 1;
}

static bool add_armament(design_draft *ship)
{
    const fray_brief *brief = ship->brief;
    const bool bomber = brief->role == FRAY_ROLE_BOMBER;
    const double bomb_space = ship->space_left * brief->bomb_share;
    const fray_part *bomb =
        best_weapon(ship, FAMILY_BIT(FRAY_FAMILY_BOMB), bomber ? ship->space_left : bomb_space);
    add_weapons(ship, bomb, bomb_space);
    const fray_part *gun = best_weapon(ship, main_families(brief), ship->space_left);
    if (gun)
        add_weapons(ship, gun, ship->space_left * share_for(brief, gun));
    add_weapons(ship, weapon_that_penetrates(ship, BEAM_FAMILIES, ship->space_left),
                ship->space_left);

    const fray_part *main_weapon = bomber ? bomb : gun;
    if (main_weapon)
        ship->main_weapon_space = part_space(main_weapon, &ship->ratings);
    return main_weapon;
}

/* A fighter has the best computer that fits. A destroyer, which suits tight hulls, sets aside room
 * for a weapon first and fits its computer last. */
static bool fit_warship(design_draft *ship, bool weapon_first)
{
    const family_set needed = ship->brief->role == FRAY_ROLE_BOMBER ? FAMILY_BIT(FRAY_FAMILY_BOMB)
                                                                    : main_families(ship->brief);
    const fray_part *weapon = weapon_first ? best_weapon(ship, needed, ship->space_left) : NULL;
    const double reserved = weapon ? part_space(weapon, &ship->ratings) : 0;
    ship->space_left -= reserved;
    if (!weapon_first)
        fit_best_part(ship, FRAY_FAMILY_COMPUTER, &ship->design.computer, ship->space_left);
    add_defenses(ship);
    if (weapon_first)
        fit_best_part(ship, FRAY_FAMILY_COMPUTER, &ship->design.computer, ship->space_left);
    ship->space_left += reserved;
    return add_armament(ship);
}

static double tank_score(const design_draft *ship, const fray_part *part)
{
    (void)ship;
    return part->device == FRAY_DEVICE_FUEL ? 1 + part->params.extra_light_years : 0;
}

static double colony_base_score(const design_draft *ship, const fray_part *part)
{
    (void)ship;
    return part->device == FRAY_DEVICE_COLONY ? 1 + part->params.hostility_rank : 0;
}

static bool fit_civilian(design_draft *ship)
{
    double budget = ship->space_left;
    if (ship->brief->role == FRAY_ROLE_SCOUT)
        return add_special(ship, tank_score, &budget);
    if (!add_special(ship, colony_base_score, &budget))
        return false;
    add_special(ship, tank_score, &budget);
    add_weapons(ship, best_weapon(ship, BEAM_FAMILIES, ship->space_left), 0);
    return true;
}

static bool is_civilian(const fray_brief *brief)
{
    return brief->role == FRAY_ROLE_SCOUT || brief->role == FRAY_ROLE_COLONY;
}

static fray_status fit_plainest_part(const design_draft *ship, const fray_fitting *usual,
                                     fray_id *slot, fray_error *error)
{
    const fray_part *part = plainest_part(ship, usual->part);
    if (!part)
        return error_invalid(error, "knows", "a ship needs %s, and each is unknown or hidden",
                             family_noun(usual->part->family));
    *slot = part->id;
    return FRAY_OK;
}

/* Starts a design with the fastest known engine, the default armor and the lowest manoeuvre class.
 */
static fray_status start_bare_hull(design_draft *ship, const fray_id *hull, fray_error *error)
{
    fray_design *design = &ship->design;
    design->role = ship->brief->role;
    design->hull = *hull;
    design->race = ship->brief->race;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++) {
        const double level = ship->brief->tech.level[field];
        design->tech.level[field] = level != 0 ? level : 1;
    }
    if (fray_design_rate(ship->catalogue, design, &ship->ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    if (fit_plainest_part(ship, &ship->ratings.engine, &design->engine, error) != FRAY_OK ||
        fit_plainest_part(ship, &ship->ratings.armor, &design->armor, error) != FRAY_OK ||
        fit_plainest_part(ship, &ship->ratings.maneuver, &design->maneuver, error) != FRAY_OK)
        return FRAY_INVALID;
    const fray_part *engine = best_part(ship, FAMILY_BIT(FRAY_FAMILY_ENGINE), rating_score, 0);
    if (engine)
        design->engine = engine->id;
    if (fray_design_rate(ship->catalogue, design, &ship->ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    ship->space_left = ship->ratings.space_total - (double)ship->ratings.space_used;
    return FRAY_OK;
}

/* Fills the hull for the brief's role. On success the draft holds its full ratings. */
static bool fit_for_role(design_draft *ship)
{
    const design_draft bare_hull = *ship;
    bool fitted = false;
    if (is_civilian(ship->brief)) {
        fitted = fit_civilian(ship);
    } else {
        fitted = ship->brief->role != FRAY_ROLE_DESTROYER && fit_warship(ship, false);
        if (!fitted) {
            *ship = bare_hull;
            fitted = fit_warship(ship, true);
        }
    }
    return fitted &&
           fray_design_rate(ship->catalogue, &ship->design, &ship->ratings, NULL) == FRAY_OK &&
           ship->ratings.valid;
}

/* Scores a design by firepower and durability for its cost. A hull too small for the best weapon
 * scores less. */
static double design_score(const design_draft *ship, double largest_weapon)
{
    const fray_ratings *ratings = &ship->ratings;
    const fray_brief *brief = ship->brief;
    const double cost = max_real((double)ratings->cost, 1);
    const double main_weapon = (ship->main_weapon_space + 1) / (largest_weapon + 1);
    if (is_civilian(brief))
        return 1 / cost;
    /* A bomber is the smallest hull that takes the best bomb. */
    if (brief->role == FRAY_ROLE_BOMBER)
        return (main_weapon < 1 ? PRICING_TOLERANCE : 1) / cost;

    const double hit_chance =
        min_real(max_real(0.5 + 0.1 * (brief->enemy.mean_attack - ratings->beam_defense), 0.05), 1);
    const double typical_hit = 2.5 * (brief->enemy.best_shield + 1);
    const double passing = max_real(1 - ratings->shield / typical_hit, 0.1);
    double score = (double)ratings->space_used / cost * ratings->hit_points / cost /
                   (hit_chance * passing) * main_weapon;
    for (int32_t slot = 0; slot < ship->special_count; slot++)
        score *= ratings->specials[slot].part->device == FRAY_DEVICE_INERTIAL ? 1 : 1.26;
    const double volley = brief->enemy.heaviest_volley * hit_chance * passing;
    if (volley > 0 && volley < ratings->hit_points)
        score *= 2;
    if (brief->max_cost > 0 && ratings->cost > brief->max_cost)
        score *= (double)brief->max_cost / cost;
    return score;
}

static const char *role_noun(fray_role role)
{
    if (role == FRAY_ROLE_NONE)
        return "warship";
    return role == FRAY_ROLE_COLONY ? "colony ship" : fray_role_name(role);
}

/* The brief's race, tech and hull are checked when each draft is rated. The survey's ranges are
 * wider than any fleet needs. */
static fray_status check_brief(const fray_brief *brief, fray_error *error)
{
    static const member bombs = MEMBER("bomb_share", fray_brief, bomb_share, 0, 1);
#define SURVEYED(name, low, high) MEMBER(#name, fray_survey, name, low, high)
    static const member surveyed[] = {
        SURVEYED(best_shield, 0, 1e6),      SURVEYED(top_speed, 0, FRAY_MAX_SPEED),
        SURVEYED(mean_hull, 0, 1e9),        SURVEYED(mean_ecm, -1000, 1000),
        SURVEYED(mean_attack, -1000, 1000), SURVEYED(missile_share, 0, 1),
        SURVEYED(short_range_share, 0, 1),  SURVEYED(heaviest_volley, 0, 1e18),
    };
    if (!fray_role_name(brief->role))
        return error_invalid(error, "role", "there is no role number %d", (int32_t)brief->role);
    if ((size_t)brief->armament > FRAY_ARMAMENT_MIXED)
        return error_invalid(error, "armament", "there is no armament number %d",
                             (int32_t)brief->armament);
    if (!MEMBERS_VALID(surveyed, &brief->enemy, error)) {
        error_within(error, "enemy");
        return FRAY_INVALID;
    }
    return known_parts_check(brief->known, error) == FRAY_OK ? member_check(&bombs, brief, error)
                                                             : FRAY_INVALID;
}

fray_status fray_design_automatically(const fray_catalogue *catalogue, const fray_brief *brief,
                                      fray_design *design, fray_error *error)
{
    if (check_brief(brief, error) != FRAY_OK)
        return FRAY_INVALID;
    design_draft ships[FRAY_SIZE_COUNT];
    int32_t count = 0;
    double largest_weapon = 0;
    for (int32_t size = 0; size < (brief->hull.text[0] ? 1 : FRAY_SIZE_COUNT); size++) {
        const fray_id hull =
            brief->hull.text[0] ? brief->hull : fray_id_of(fray_size_name((fray_size)size));
        design_draft *ship = &ships[count];
        *ship = (design_draft){
            .catalogue = catalogue, .brief = brief, .needs_range = brief->enemy.repulsors};
        if (start_bare_hull(ship, &hull, error) != FRAY_OK)
            return FRAY_INVALID;
        const fray_part *rated_hull = ship->ratings.hull.part;
        if (part_is_barred(catalogue, brief->known, &ship->ratings.tech, rated_hull)) {
            if (brief->hull.text[0])
                return error_invalid(error, "hull", "the %s hull is %s", rated_hull->name,
                                     rated_hull->hidden ? "hidden" : "not known");
        } else if (fit_for_role(ship)) {
            largest_weapon = max_real(largest_weapon, ship->main_weapon_space);
            count++;
        }
    }
    if (count == 0)
        return error_invalid(error, "hull", "the hull cannot hold what a %s needs at this tech",
                             role_noun(brief->role));
    const design_draft *best = &ships[0];
    for (int32_t index = 1; index < count; index++)
        if (design_score(&ships[index], largest_weapon) > design_score(best, largest_weapon))
            best = &ships[index];
    *design = best->design;
    text_append(design->name, sizeof design->name, "%s %s", best->ratings.hull.part->name,
                role_noun(brief->role));
    return FRAY_OK;
}
