#include "lab/counter_designs.h"

#include "core/hash.h"
#include "core/name_matching.h"
#include "core/numbers.h"
#include "design/known_parts.h"

enum { ATTEMPTS = 20 };

static bool is_available(const fleet_limits *limits, const fray_part *part, family_set families)
{
    return (families & FAMILY_BIT(part->family)) && !part->monster &&
           !(part->immobile && limits->side == FRAY_ATTACKER) && is_of_use(limits, part) &&
           fray_part_is_available(limits->catalogue, &limits->own->known, &limits->tech, part);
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
        design->weapons[bank].type = draw_part(limits, source, FAMILIES_WEAPON);
        weights[bank] = weights[bank] > 0 ? weights[bank] : weights[0] * draw_real(source, 0.2, 1);
    } else {
        weights[bank] *= dice_percent(source, 40) ? 0 : draw_real(source, 0.3, 3);
    }
}

static uint64_t kind_of(const fray_ratings *ratings)
{
    const fray_fitting *main = &ratings->weapons[0];
    for (const fray_fitting *bank = main; bank < ratings->weapons + FRAY_MAX_WEAPONS; bank++)
        if (bank->space > main->space)
            main = bank;
    for (const fray_fitting *special = ratings->specials;
         special < ratings->specials + FRAY_MAX_SPECIALS; special++)
        if (special->part && special->part->is_weapon && special->space > main->space)
            main = special;
    /* A part's field and level are shared by its heavy mount or larger rack, and by little else. */
    const int32_t weapon =
        main->part ? main->part->level * FRAY_FAMILY_COUNT + (int32_t)main->part->family : 0;
    return hash_add(hash_add(0, weapon), ratings->hull.part->size_class);
}

static bool accept_design(const fleet_limits *limits, const fray_design *design, bool is_given,
                          candidate_stack *into)
{
    const fray_design fighting = is_given ? as_it_fights(limits, design) : *design;
    fray_ratings ratings;
    if (fray_design_rate(limits->catalogue, &fighting, &ratings, NULL) != FRAY_OK ||
        (!ratings.valid && !is_given) || ratings.cost > limits->budget)
        return false;
    if (!fray_ratings_first_weapon(&ratings))
        return false;
    into->design = *design;
    into->cost = max_long(ratings.cost, 1);
    into->is_given = is_given;
    into->kind = is_given ? name_hash(design->name) : kind_of(&ratings);
    into->size = ratings.hull.part->size_class;
    return true;
}

static void drop_if_idle(const fleet_limits *limits, bool has_beams, fray_id *slot)
{
    const fray_part *part =
        slot->text[0] ? fray_catalogue_find(limits->catalogue, slot->text) : NULL;
    if (part &&
        (!is_of_use(limits, part) || (part->device == FRAY_DEVICE_BEAM_FOCUS && !has_beams)))
        *slot = (fray_id){{0}};
}

/* Takes out what can have no effect, gives the room to the weapons, and accepts the result. */
static bool finish_design(const fleet_limits *limits, const double *weights, fray_design *design,
                          candidate_stack *into)
{
    bool has_beams = false;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const char *type = design->weapons[slot].type.text;
        const fray_part *weapon = type[0] ? fray_catalogue_find(limits->catalogue, type) : NULL;
        has_beams |= weapon && weights[slot] > 0 && weapon->family == FRAY_FAMILY_BEAM;
    }
    drop_if_idle(limits, has_beams, &design->shield);
    drop_if_idle(limits, has_beams, &design->ecm);
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        drop_if_idle(limits, has_beams, &design->specials[slot]);
    load_weapons(limits, weights, design);
    close_gaps(design);
    design->name[0] = '\0';
    design->role = FRAY_ROLE_NONE;
    return accept_design(limits, design, false, into);
}

/* The space of each bank. False if the design cannot be rated. */
static bool weigh_banks(const fleet_limits *limits, const fray_design *design, double *weights)
{
    fray_ratings ratings;
    if (fray_design_rate(limits->catalogue, design, &ratings, NULL) != FRAY_OK)
        return false;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        weights[slot] = (double)ratings.weapons[slot].space + (slot == 0);
    return true;
}

bool change_design(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    if (ships->is_given)
        return draw_design(limits, source, ships);
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        fray_design design = ships->design;
        double weights[FRAY_MAX_WEAPONS];
        if (!weigh_banks(limits, &design, weights))
            return false;
        do
            change_one_thing(limits, source, &design, weights);
        while (dice_percent(source, 40));
        if (finish_design(limits, weights, &design, ships))
            return true;
    }
    return false;
}

static fray_brief draw_brief(const fleet_limits *limits, dice *source)
{
    const bool bomber = limits->against_colony && dice_percent(source, 35);
    const bool destroyer = dice_percent(source, 30);
    fray_brief brief = fray_brief_defaults(
        bomber ? FRAY_ROLE_BOMBER : (destroyer ? FRAY_ROLE_DESTROYER : FRAY_ROLE_FIGHTER), 1);
    brief.race = limits->race;
    brief.tech = limits->tech;
    brief.known = &limits->own->known;
    brief.enemy = limits->enemy;
    brief.armament = (fray_armament)dice_below(source, FRAY_ARMAMENT_MIXED + 1);
    brief.hull = draw_part(limits, source, FAMILY_BIT(FRAY_FAMILY_HULL));
    brief.research_seed = dice_percent(source, 50) ? 0 : dice_bits(source);
    if (!limits->against_colony)
        brief.bomb_share = 0;
    return brief;
}

static bool design_afresh(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    const fray_brief brief = draw_brief(limits, source);
    fray_design design;
    double weights[FRAY_MAX_WEAPONS];
    return fray_design_automatically(limits->catalogue, &brief, &design, NULL) == FRAY_OK &&
           weigh_banks(limits, &design, weights) && finish_design(limits, weights, &design, ships);
}

bool draw_design(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        const int32_t given = (int32_t)limits->design_count;
        if (given > 0
                ? accept_design(limits, &limits->designs[dice_below(source, given)], true, ships)
                : design_afresh(limits, source, ships))
            return true;
    }
    return false;
}

bool draw_kept_design(const fleet_limits *limits, dice *source, candidate_stack *ships)
{
    return limits->kept_count > 0 && limits->design_count == 0 &&
           accept_design(limits,
                         &limits->own->stacks[dice_below(source, limits->kept_count)].design, true,
                         ships);
}
