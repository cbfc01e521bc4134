/* A ship's space, cost and combat ratings. */
#include "design/ship_ratings.h"

#include "core/text.h"
#include "design/miniaturization.h"
#include "design/slots.h"

#define MIN_SPACE_FACTOR 0.9

enum {
    FIXED_EQUIPMENT = 5,
    MAX_EQUIPMENT = FIXED_EQUIPMENT + FRAY_MAX_WEAPONS + FRAY_MAX_SPECIALS
};

/* The fittings that take space: all that have a part, but for the hull and the engine. */
typedef struct equipment {
    fray_fitting *items[MAX_EQUIPMENT];
    int32_t count;
} equipment;

/* The space and cost of the engines behind one unit of power. */
typedef struct engine_share {
    double space;
    double cost;
} engine_share;

static void add_equipment(equipment *list, fray_fitting *fitting)
{
    if (fitting->part)
        list->items[list->count++] = fitting;
}

static equipment equipment_of(fray_ratings *ratings)
{
    equipment list = {.count = 0};
    add_equipment(&list, &ratings->computer);
    add_equipment(&list, &ratings->deflector);
    add_equipment(&list, &ratings->ecm);
    add_equipment(&list, &ratings->armor);
    add_equipment(&list, &ratings->maneuver);
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        add_equipment(&list, &ratings->weapons[slot]);
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        add_equipment(&list, &ratings->specials[slot]);
    return list;
}

static void raise_to_part(fray_tech *tech, const fray_part *part)
{
    tech->level[part->field] = max_real(tech->level[part->field], part->level);
}

static fray_tech complete_tech(const fray_tech *given, const fray_part *engine,
                               const equipment *list)
{
    fray_tech tech = fray_tech_of(1);
    raise_to_part(&tech, engine);
    for (int32_t i = 0; i < list->count; i++)
        raise_to_part(&tech, list->items[i]->part);
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (given->level[field] != 0)
            tech.level[field] = given->level[field];
    return tech;
}

static engine_share engine_share_of(const fray_ratings *ratings)
{
    const fray_part *engine = ratings->engine.part;
    const fray_size size = ratings->hull.part->size_class;
    return (engine_share){
        .space = engine->size[size] * size_factor(engine, &ratings->tech) / engine->power_output,
        .cost = engine->cost[size] * cost_factor(engine, &ratings->tech) / engine->power_output,
    };
}

static double power_of(const fray_part *part, const fray_ratings *ratings)
{
    const fray_size size = ratings->hull.part->size_class;
    if (part->family == FRAY_FAMILY_MANEUVER)
        return floor(part->thrust[size] / ratings->engine.part->warp);
    return part->power[size] * part->ship_factor;
}

/* A heavy mount, a large rack and `ship_factor` multiply the plain weapon's rounded price. */
static double price_of(const fray_part *part, const fray_ratings *ratings)
{
    const double listed = part->cost[ratings->hull.part->size_class];
    const double factor = cost_factor(part, &ratings->tech);
    if (part->family == FRAY_FAMILY_ARMOR)
        return listed * factor;
    return part->mount_factor * round_up(listed / part->mount_factor * factor) * part->ship_factor;
}

static double space_with_share(const fray_part *part, const fray_ratings *ratings,
                               engine_share share)
{
    const double size = part->size[ratings->hull.part->size_class] * part->ship_factor;
    return round_up(size * size_factor(part, &ratings->tech) +
                    power_of(part, ratings) * share.space);
}

double part_space(const fray_part *part, const fray_ratings *ratings)
{
    return space_with_share(part, ratings, engine_share_of(ratings));
}

/* Each item is rounded before the count multiplies it. Space stops at twice the limit, so that
 * converting and summing it is safe whatever a custom part's figures. */
static void measure_fitting(fray_fitting *fitting, const fray_ratings *ratings, engine_share share)
{
    const fray_part *part = fitting->part;
    const double space = space_with_share(part, ratings, share);
    fitting->space = (int64_t)min_real(fitting->count * space, 2 * PRICING_LIMIT);
    fitting->power = fitting->count * power_of(part, ratings);
    fitting->cost = fitting->count * price_of(part, ratings) + fitting->power * share.cost;
}

double hull_space(const fray_ratings *ratings)
{
    const double percent = 100 + 2 * ratings->tech.level[FRAY_FIELD_CONSTRUCTION];
    const double race_factor = max_real(ratings->race->space_factor, MIN_SPACE_FACTOR);
    return ratings->hull.part->space * percent * race_factor / 100;
}

static fray_status rate_space_and_cost(fray_ratings *ratings, const equipment *list,
                                       fray_error *error)
{
    const fray_part *hull = ratings->hull.part;
    const engine_share share = engine_share_of(ratings);
    ratings->hull.cost = hull->cost[hull->size_class];
    double cost = ratings->hull.cost;
    double power = 0;
    for (int32_t i = 0; i < list->count; i++) {
        fray_fitting *fitting = list->items[i];
        measure_fitting(fitting, ratings, share);
        ratings->space_used += fitting->space;
        power += fitting->power;
        cost += fitting->cost;
    }
    ratings->engines = power / ratings->engine.part->power_output;
    ratings->space_total = hull_space(ratings);

    const double excess = (double)ratings->space_used - ratings->space_total;
    ratings->valid = excess <= PRICING_TOLERANCE;
    ratings->overflow = ratings->valid ? 0 : excess;
    cost = round_up(cost + ratings->overflow);
    if (!((double)ratings->space_used <= PRICING_LIMIT && cost <= PRICING_LIMIT))
        return error_invalid(error, "", "the design's space or cost is past the limit of %.0f",
                             PRICING_LIMIT);
    ratings->cost = (int64_t)cost;
    return FRAY_OK;
}

static fray_status rate_hit_points(fray_ratings *ratings, fray_error *error)
{
    const double bare = ratings->hull.part->hit_points * ratings->race->hit_point_factor;
    const double frame = floor(bare + 0.5 + PRICING_TOLERANCE);
    const double armored = max_real(round_up(frame * ratings->armor.part->hit_multiplier), 1);
    if (armored > FRAY_MAX_HIT_POINTS)
        return error_invalid(error, "hull", "the ship would have %.0f hit points; the limit is %d",
                             armored, FRAY_MAX_HIT_POINTS);
    ratings->hit_points = (int32_t)armored;
    return FRAY_OK;
}

/* What the race, the hull and the specials add. */
typedef struct bonuses {
    int32_t attack;
    int32_t defense;
    int32_t initiative;
    int32_t speed;
} bonuses;

static void add_bonuses(bonuses *sum, const fray_part *part)
{
    sum->attack += part->attack_bonus;
    sum->defense += part->defense_bonus;
    sum->initiative += part->initiative_bonus;
    sum->speed += part->speed_bonus;
}

static bonuses bonuses_of(const fray_ratings *ratings)
{
    bonuses sum = {.initiative = ratings->hull.part->initiative_bonus};
    add_bonuses(&sum, ratings->race);
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (ratings->specials[slot].part)
            add_bonuses(&sum, ratings->specials[slot].part);
    return sum;
}

static fray_status rate_combat(fray_ratings *ratings, fray_error *error)
{
    const bonuses bonus = bonuses_of(ratings);
    const fray_part *maneuver = ratings->maneuver.part;
    const bool immobile = ratings->hull.part->immobile;
    const int32_t agility = ratings->hull.part->defense + (immobile ? 0 : maneuver->maneuver_class);
    const int32_t computer = ratings->computer.part ? ratings->computer.part->attack : 0;
    const int32_t jamming = ratings->ecm.part ? ratings->ecm.part->missile_defense : 0;

    ratings->shield = ratings->deflector.part ? ratings->deflector.part->absorb : 0;
    ratings->attack = computer + bonus.attack;
    ratings->beam_defense = agility + bonus.defense;
    ratings->missile_defense = ratings->beam_defense + jamming;
    ratings->maneuverability = immobile ? 0 : max_int(agility + bonus.speed, 1);
    ratings->initiative = computer + ratings->maneuverability + bonus.initiative;
    ratings->combat_speed = immobile ? 0 : max_int(maneuver->combat_speed + bonus.speed, 1);
    if (ratings->combat_speed > FRAY_MAX_SPEED)
        return error_invalid(error, "maneuver",
                             "the ship would move %d squares a turn; the limit is %d",
                             ratings->combat_speed, FRAY_MAX_SPEED);
    return rate_hit_points(ratings, error);
}

fray_status fray_design_rate(const fray_catalogue *catalogue, const fray_design *design,
                             fray_ratings *ratings, fray_error *error)
{
    if (slots_fill(catalogue, design, ratings, error) != FRAY_OK ||
        tech_check(&design->tech, error) != FRAY_OK)
        return FRAY_INVALID;
    const equipment list = equipment_of(ratings);
    ratings->tech = complete_tech(&design->tech, ratings->engine.part, &list);
    if (rate_space_and_cost(ratings, &list, error) != FRAY_OK)
        return FRAY_INVALID;
    return rate_combat(ratings, error);
}

fray_status fray_design_shrink(const fray_catalogue *catalogue, fray_design *design,
                               fray_error *error)
{
    fray_design trial = *design;
    for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++) {
        trial.hull = fray_id_of(fray_size_name((fray_size)size));
        fray_ratings ratings;
        if (fray_design_rate(catalogue, &trial, &ratings, error) != FRAY_OK)
            return FRAY_INVALID;
        if (ratings.valid)
            break;
    }
    design->hull = trial.hull;
    return FRAY_OK;
}

int32_t fray_design_most_weapons(const fray_catalogue *catalogue, const fray_design *design,
                                 int32_t slot)
{
    if (slot < 0 || slot >= FRAY_MAX_WEAPONS || !design->weapons[slot].type.text[0])
        return 0;
    /* The trial has one weapon rather than none, since that weapon may set the design's tech. */
    fray_design trial = *design;
    trial.weapons[slot].count = 1;
    fray_ratings ratings;
    if (fray_design_rate(catalogue, &trial, &ratings, NULL) != FRAY_OK || !ratings.valid)
        return 0;
    const int64_t each = ratings.weapons[slot].space;
    if (each == 0)
        return FRAY_MAX_MOUNTS;
    const double left = ratings.space_total - (double)ratings.space_used + PRICING_TOLERANCE;
    return (int32_t)min_real(1 + left / (double)each, FRAY_MAX_MOUNTS);
}

fray_design fray_design_defaults(void)
{
    return (fray_design){.hull = fray_id_of(fray_size_name(FRAY_SIZE_SMALL))};
}

const fray_part *fray_ratings_first_weapon(const fray_ratings *ratings)
{
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        if (ratings->weapons[slot].part)
            return ratings->weapons[slot].part;
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (ratings->specials[slot].part && ratings->specials[slot].part->is_weapon)
            return ratings->specials[slot].part;
    return NULL;
}

const char *fray_role_name(fray_role role)
{
    static const char *const names[] = {"none",    "scout",  "colony",
                                        "fighter", "bomber", "destroyer"};
    return NAME_IN(names, role);
}
