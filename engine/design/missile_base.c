/* A missile base is not designed: it takes the best that its owner knows, unless told otherwise. */
#include "design/missile_base.h"

#include "core/error.h"
#include "core/name_matching.h"
#include "core/numbers.h"
#include "core/struct_member.h"
#include "design/known_parts.h"
#include "design/miniaturization.h"

#include <starfray/scenario.h>

enum { FRAME_COST = 120, FRAME_HIT_POINTS = 50 };

typedef struct base_slot {
    const char *key;
    fray_family family;
    bool (*takes)(const fray_part *part); /* NULL if the whole family will do */
    const char *wanted;                   /* what `takes` asks for, in words */
    const fray_id *id;
    const fray_part **part;
} base_slot;

typedef struct base_owner {
    fray_tech tech;                /* every field */
    const fray_known_parts *known; /* may be NULL */
} base_owner;

static bool is_plain_armor(const fray_part *part)
{
    return !part->reinforced;
}

static bool is_single_missile(const fray_part *part)
{
    return part->base_range > 0 && part->warheads == 1;
}

static bool is_scatter_pack(const fray_part *part)
{
    return part->base_range > 0 && part->warheads > 1;
}

static bool is_missile_shield(const fray_part *part)
{
    return part->device == FRAY_DEVICE_MISSILE_SHIELD;
}

static bool slot_takes(const base_slot *slot, const fray_part *part)
{
    return part->family == slot->family && (!slot->takes || slot->takes(part));
}

/* Each kind of part has just one of these figures, so their sum ranks parts of a kind. */
static double strength_of(const fray_part *part)
{
    const double damage = (double)(part->min_damage + part->max_damage) * part->warheads;
    return part->hit_multiplier + part->attack + part->absorb + part->missile_defense + damage +
           part->params.intercept_pct;
}

static bool is_better(const fray_part *part, const fray_part *other)
{
    if (strength_of(part) != strength_of(other))
        return strength_of(part) > strength_of(other);
    return part->level > other->level;
}

static const fray_part *best_part(const fray_catalogue *catalogue, const base_slot *slot,
                                  const base_owner *owner)
{
    const fray_part *best = NULL;
    const int32_t count = fray_catalogue_count(catalogue);
    for (int32_t i = 0; i < count; i++) {
        const fray_part *part = fray_catalogue_part(catalogue, i);
        if (slot_takes(slot, part) &&
            fray_part_is_available(catalogue, owner->known, &owner->tech, part) &&
            (!best || is_better(part, best)))
            best = part;
    }
    return best;
}

static fray_status fill_slot(const fray_catalogue *catalogue, const base_slot *slot,
                             const base_owner *owner, fray_error *error)
{
    const member text = {.name = slot->key, .type = MEMBER_TEXT, .size = FRAY_ID_SIZE};
    if (member_check(&text, slot->id, error) != FRAY_OK)
        return FRAY_INVALID;
    if (names_same(slot->id->text, FRAY_NO_PART))
        return FRAY_OK;
    if (!slot->id->text[0]) {
        *slot->part = best_part(catalogue, slot, owner);
        return FRAY_OK;
    }
    const fray_part *part =
        catalogue_require(catalogue, slot->id->text, FAMILY_BIT(slot->family), slot->key, error);
    if (!part)
        return FRAY_INVALID;
    if (!slot_takes(slot, part))
        return error_invalid(error, slot->key, "a missile base takes %s here, not %s", slot->wanted,
                             part->name);
    *slot->part = part;
    return FRAY_OK;
}

static fray_status fill_slots(const fray_catalogue *catalogue, const fray_base_design *base,
                              const base_owner *owner, fray_base_ratings *ratings,
                              fray_error *error)
{
    static const fray_id no_part = {FRAY_NO_PART};
    const bool missile_only = base->missile.text[0] && !base->scatter_pack.text[0];
    const base_slot slots[] = {
        {"armor", FRAY_FAMILY_ARMOR, is_plain_armor, "plain armor", &base->armor, &ratings->armor},
        {"computer", FRAY_FAMILY_COMPUTER, NULL, "", &base->computer, &ratings->computer},
        {"shield", FRAY_FAMILY_SHIELD, NULL, "", &base->shield, &ratings->deflector},
        {"ecm", FRAY_FAMILY_ECM, NULL, "", &base->ecm, &ratings->ecm},
        {"planetary_shield", FRAY_FAMILY_PLANETARY_SHIELD, NULL, "", &base->planetary_shield,
         &ratings->planetary_shield},
        {"missile", FRAY_FAMILY_MISSILE, is_single_missile,
         "a two-shot rack of single-warhead missiles", &base->missile, &ratings->missile},
        {"scatter_pack", FRAY_FAMILY_MISSILE, is_scatter_pack, "a two-shot rack of scatter packs",
         missile_only ? &no_part : &base->scatter_pack, &ratings->scatter_pack},
        {"missile_shield", FRAY_FAMILY_SPECIAL, is_missile_shield, "a missile shield",
         &base->missile_shield, &ratings->missile_shield},
    };
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (fill_slot(catalogue, &slots[i], owner, error) != FRAY_OK)
            return FRAY_INVALID;
    return FRAY_OK;
}

/* The cost of a base is not rounded, and its missile shield is free. */
static double cost_of(const fray_base_ratings *ratings, const fray_tech *tech)
{
    const fray_part *const priced[] = {ratings->armor, ratings->deflector, ratings->computer,
                                       ratings->ecm,   ratings->missile,   ratings->scatter_pack};
    double cost = FRAME_COST;
    for (size_t i = 0; i < COUNT_OF(priced); i++)
        if (priced[i])
            cost += priced[i]->base_cost * cost_factor(priced[i], tech);
    const fray_part *missile = ratings->missile ? ratings->missile : ratings->scatter_pack;
    return missile ? cost * missile->base_factor : cost;
}

static int32_t absorb_of(const fray_part *shield)
{
    return shield ? shield->absorb : 0;
}

static fray_status rate_combat(fray_base_ratings *ratings, fray_error *error)
{
    const double multiplier = ratings->armor ? ratings->armor->hit_multiplier : 1;
    const double hit_points = max_real(round_up(FRAME_HIT_POINTS * multiplier), 1);
    if (hit_points > FRAY_MAX_HIT_POINTS)
        return error_invalid(error, "armor", "a base would have %.0f hit points; the limit is %d",
                             hit_points, FRAY_MAX_HIT_POINTS);
    const int32_t computer = ratings->computer ? ratings->computer->attack : 0;
    const int32_t jamming = ratings->ecm ? ratings->ecm->missile_defense : 0;
    ratings->hit_points = (int32_t)hit_points;
    ratings->shield = absorb_of(ratings->planetary_shield) + absorb_of(ratings->deflector);
    ratings->attack = computer + 1;
    ratings->beam_defense = computer;
    ratings->missile_defense = computer + jamming;
    ratings->bomb_defense = 1 + jamming;
    return FRAY_OK;
}

static fray_status rate_base(const fray_catalogue *catalogue, const fray_base_design *base,
                             base_owner owner, fray_base_ratings *ratings, fray_error *error)
{
    *ratings = (fray_base_ratings){0};
    if (tech_check(&owner.tech, error) != FRAY_OK ||
        known_parts_check(owner.known, error) != FRAY_OK)
        return FRAY_INVALID;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        owner.tech.level[field] = max_real(owner.tech.level[field], 1);
    if (fill_slots(catalogue, base, &owner, ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    ratings->cost = cost_of(ratings, &owner.tech);
    return rate_combat(ratings, error);
}

fray_status fray_base_rate(const fray_catalogue *catalogue, const fray_base_design *base,
                           const fray_tech *tech, fray_base_ratings *ratings, fray_error *error)
{
    return rate_base(catalogue, base, (base_owner){*tech, NULL}, ratings, error);
}

fray_status fray_fleet_rate_base(const fray_catalogue *catalogue, const fray_fleet *owner,
                                 const fray_base_design *base, fray_base_ratings *ratings,
                                 fray_error *error)
{
    return rate_base(catalogue, base, (base_owner){owner->tech, &owner->known}, ratings, error);
}

static fray_id id_or_none(const fray_part *part)
{
    return part ? part->id : fray_id_of(FRAY_NO_PART);
}

fray_base_design base_design_of(const fray_base_ratings *base)
{
    return (fray_base_design){
        .armor = id_or_none(base->armor),
        .computer = id_or_none(base->computer),
        .shield = id_or_none(base->deflector),
        .ecm = id_or_none(base->ecm),
        .planetary_shield = id_or_none(base->planetary_shield),
        .missile = id_or_none(base->missile),
        .scatter_pack = id_or_none(base->scatter_pack),
        .missile_shield = id_or_none(base->missile_shield),
    };
}
