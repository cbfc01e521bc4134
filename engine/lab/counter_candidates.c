#include "lab/counter_candidates.h"

#include "core/numbers.h"
#include "design/known_parts.h"

enum { ATTEMPTS = 20 };

#define SHIP_WEAPONS                                                                               \
    (FAMILY_BIT(FRAY_FAMILY_BEAM) | FAMILY_BIT(FRAY_FAMILY_MISSILE) |                              \
     FAMILY_BIT(FRAY_FAMILY_TORPEDO))

static double draw_real(dice *source, double low, double high)
{
    return low + (high - low) * dice_below(source, 1024) / 1023;
}

static bool is_available(const fleet_limits *limits, const fray_part *part, family_set families)
{
    return (families & FAMILY_BIT(part->family)) && !part->monster &&
           part->device != FRAY_DEVICE_FUEL && part->device != FRAY_DEVICE_COLONY &&
           fray_part_is_available(limits->catalogue, limits->known, &limits->tech, part);
}

/* Draws two parts and returns the one of the higher level, which is more often better. The id is
 * zeroed if there is no part. */
static fray_id draw_part(const fleet_limits *limits, dice *source, family_set families)
{
    const fray_part *drawn[2] = {NULL, NULL};
    int32_t seen = 0;
    for (int32_t index = 0; index < fray_catalogue_count(limits->catalogue); index++) {
        const fray_part *part = fray_catalogue_part(limits->catalogue, index);
        if (!is_available(limits, part, families))
            continue;
        seen++;
        for (size_t draw = 0; draw < COUNT_OF(drawn); draw++)
            drawn[draw] = dice_below(source, seen) == 0 ? part : drawn[draw];
    }
    if (!drawn[0] || !drawn[1])
        return (fray_id){{0}};
    return drawn[drawn[1]->level > drawn[0]->level]->id;
}

static fray_id draw_or_none(const fleet_limits *limits, dice *source, fray_family family)
{
    return dice_percent(source, 25) ? (fray_id){{0}}
                                    : draw_part(limits, source, FAMILY_BIT(family));
}

/* Fills the hull with its weapon types, dividing the space as `weights` say. */
static void load_weapons(const fleet_limits *limits, const double *weights, fray_design *design)
{
    double weight_left = 0;
    int32_t banks = 0;
    double kept[FRAY_MAX_WEAPONS];
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const fray_id type = design->weapons[slot].type;
        design->weapons[slot] = (fray_weapon){0};
        if (type.text[0] && weights[slot] > 0) {
            design->weapons[banks].type = type;
            weight_left += kept[banks++] = weights[slot];
        }
    }
    for (int32_t slot = 0; slot < banks; slot++) {
        const int32_t most = fray_design_most_weapons(limits->catalogue, design, slot);
        const int32_t wanted = (int32_t)nearest_whole(most * kept[slot] / weight_left);
        design->weapons[slot].count = min_int(max_int(wanted, 1), most);
        weight_left -= kept[slot];
    }
}

/* Removes empty banks and special slots, so that bank numbers and the saved file have no gaps. */
static void close_gaps(fray_design *design)
{
    int32_t weapons = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const fray_weapon weapon = design->weapons[slot];
        design->weapons[slot] = (fray_weapon){0};
        if (weapon.count > 0)
            design->weapons[weapons++] = weapon;
    }
    int32_t specials = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++) {
        const fray_id special = design->specials[slot];
        design->specials[slot] = (fray_id){{0}};
        if (special.text[0])
            design->specials[specials++] = special;
    }
}

static void change_one_thing(const fleet_limits *limits, dice *source, fray_design *design,
                             double *weights)
{
    enum { HULL, COMPUTER, SHIELD, ECM, ARMOR, ENGINE, MANEUVER, SPECIAL, WEAPON, BALANCE };
    static const int32_t changes[] = {HULL,    COMPUTER, SHIELD,  ECM,    ARMOR,  ENGINE, MANEUVER,
                                      SPECIAL, SPECIAL,  SPECIAL, WEAPON, WEAPON, WEAPON, BALANCE};
    const int32_t change = changes[dice_below(source, (int32_t)COUNT_OF(changes))];
    const int32_t bank = dice_percent(source, 50) ? 0 : dice_below(source, FRAY_MAX_WEAPONS);
    fray_id *const optional[] = {
        [COMPUTER] = &design->computer, [SHIELD] = &design->shield, [ECM] = &design->ecm};
    static const fray_family families[] = {
        [COMPUTER] = FRAY_FAMILY_COMPUTER, [SHIELD] = FRAY_FAMILY_SHIELD, [ECM] = FRAY_FAMILY_ECM};
    if (change == HULL) {
        design->hull = draw_part(limits, source, FAMILY_BIT(FRAY_FAMILY_HULL));
    } else if (change <= ECM) {
        *optional[change] = draw_or_none(limits, source, families[change]);
    } else if (change == ARMOR) {
        design->armor = draw_part(limits, source, FAMILY_BIT(FRAY_FAMILY_ARMOR));
    } else if (change == ENGINE) {
        design->engine = draw_part(limits, source, FAMILY_BIT(FRAY_FAMILY_ENGINE));
    } else if (change == MANEUVER) {
        design->maneuver = draw_part(limits, source, FAMILY_BIT(FRAY_FAMILY_MANEUVER));
    } else if (change == SPECIAL) {
        fray_id *special = &design->specials[dice_below(source, FRAY_MAX_SPECIALS)];
        *special = draw_or_none(limits, source, FRAY_FAMILY_SPECIAL);
    } else if (change == WEAPON) {
        design->weapons[bank].type =
            draw_part(limits, source, limits->against_colony ? FAMILIES_WEAPON : SHIP_WEAPONS);
        weights[bank] = weights[bank] > 0 ? weights[bank] : weights[0] * draw_real(source, 0.2, 1);
    } else {
        weights[bank] *= dice_percent(source, 40) ? 0 : draw_real(source, 0.3, 3);
    }
}

static bool accept_design(const fleet_limits *limits, const fray_design *design,
                          candidate_stack *into)
{
    fray_ratings ratings;
    if (fray_design_rate(limits->catalogue, design, &ratings, NULL) != FRAY_OK || !ratings.valid ||
        ratings.cost > limits->budget)
        return false;
    bool armed = ratings.weapons[0].part;
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        armed |= ratings.specials[slot].part && ratings.specials[slot].part->is_weapon;
    if (armed) {
        into->design = *design;
        into->cost = max_long(ratings.cost, 1);
    }
    return armed;
}

static void refit(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    fray_ratings ratings;
    if (fray_design_rate(limits->catalogue, &ships->design, &ratings, NULL) != FRAY_OK)
        return;
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        fray_design design = ships->design;
        double weights[FRAY_MAX_WEAPONS];
        for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
            weights[slot] = (double)ratings.weapons[slot].space + (slot == 0);
        do
            change_one_thing(limits, source, &design, weights);
        while (dice_percent(source, 40));
        load_weapons(limits, weights, &design);
        close_gaps(&design);
        if (accept_design(limits, &design, ships))
            return;
    }
}

static bool draw_stack(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        const bool bomber = limits->against_colony && dice_percent(source, 35);
        const bool destroyer = dice_percent(source, 30);
        fray_brief brief = fray_brief_defaults(
            bomber ? FRAY_ROLE_BOMBER : (destroyer ? FRAY_ROLE_DESTROYER : FRAY_ROLE_FIGHTER), 1);
        brief.race = limits->race;
        brief.tech = limits->tech;
        brief.known = limits->known;
        brief.enemy = limits->enemy;
        brief.armament = (fray_armament)dice_below(source, FRAY_ARMAMENT_MIXED + 1);
        brief.hull = fray_id_of(fray_size_name((fray_size)dice_below(source, FRAY_SIZE_COUNT)));
        brief.research_seed = dice_percent(source, 50) ? 0 : dice_bits(source);
        if (!limits->against_colony)
            brief.bomb_share = 0;
        fray_design design;
        ships->share = draw_real(source, 0.5, 1.5);
        if (fray_design_automatically(limits->catalogue, &brief, &design, NULL) == FRAY_OK &&
            accept_design(limits, &design, ships))
            return true;
    }
    return false;
}

/* Spends the budget by shares, then what is left on whichever ships it still buys. */
static bool buy_ships(const fleet_limits *limits, candidate *fleet)
{
    double shares = 0;
    for (int32_t index = 0; index < fleet->count; index++)
        shares += fleet->stacks[index].share;
    int64_t left = limits->budget;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t index = 0; index < fleet->count; index++) {
            candidate_stack *ships = &fleet->stacks[index];
            const int32_t owned = pass == 0 ? 0 : ships->ships;
            const int64_t share = (int64_t)((double)limits->budget * ships->share / shares);
            const int64_t allowed = pass == 0 ? min_long(max_long(share, ships->cost), left) : left;
            ships->ships = (int32_t)min_long(owned + allowed / ships->cost, FRAY_MAX_SHIPS);
            left -= (ships->ships - owned) * ships->cost;
        }
    }
    int32_t kept = 0;
    for (int32_t index = 0; index < fleet->count; index++)
        if (fleet->stacks[index].ships > 0)
            fleet->stacks[kept++] = fleet->stacks[index];
    fleet->count = kept;
    return kept > 0;
}

bool draw_candidate(const fleet_limits *limits, dice *source, candidate *fleet)
{
    fleet->count = 0;
    for (int32_t wanted = dice_between(source, 1, 2); wanted > 0; wanted--)
        fleet->count += draw_stack(limits, source, &fleet->stacks[fleet->count]);
    return buy_ships(limits, fleet);
}

bool breed_candidate(const fleet_limits *limits, dice *source, const candidate *mate,
                     candidate *fleet)
{
    candidate_stack *chosen = &fleet->stacks[dice_below(source, fleet->count)];
    const bool has_room = fleet->count < FRAY_MAX_FLEET_STACKS;
    const int32_t roll = dice_below(source, 100);
    if (roll < 55) {
        refit(limits, source, chosen);
    } else if (roll < 65 && fleet->count > 1) {
        chosen->share *= draw_real(source, 0.3, 2.5);
    } else if (roll < 75 && fleet->count > 1) {
        *chosen = fleet->stacks[--fleet->count];
    } else if (roll < 83 && has_room) {
        chosen->share /= 2;
        fleet->stacks[fleet->count] = *chosen;
        refit(limits, source, &fleet->stacks[fleet->count++]);
    } else if (roll < 92) {
        candidate_stack *replaced =
            has_room && dice_percent(source, 60) ? &fleet->stacks[fleet->count++] : chosen;
        *replaced = mate->stacks[dice_below(source, mate->count)];
    } else if (has_room) {
        fleet->count += draw_stack(limits, source, &fleet->stacks[fleet->count]);
    }
    return buy_ships(limits, fleet);
}

void copy_candidate_to_fleet(const candidate *chosen, fray_fleet *fleet)
{
    fleet->stack_count = chosen->count;
    for (int32_t index = 0; index < chosen->count; index++)
        fleet->stacks[index] = (fray_stack){.design = chosen->stacks[index].design,
                                            .count = chosen->stacks[index].ships};
}
