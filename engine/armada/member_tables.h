/* The plain members of an armada's structs, with their keys and ranges. The stock table, the check
 * and the file format each list them in their own form, `AS`. */
#ifndef ARMADA_MEMBER_TABLES_H
#define ARMADA_MEMBER_TABLES_H

#include "core/struct_member.h"

#include <starfray/armada.h>

choice_names armada_preset_names;
choice_names armada_kind_names;

// clang-format off
#define AS_MEMBER(...) __VA_ARGS__

#define PRESET_MEMBER CHOICE_MEMBER("preset", fray_armada_rules, preset, armada_preset_names)

#define RULE_MEMBERS(AS) \
    AS(MEMBER("max_rounds", fray_armada_rules, max_rounds, 1, FRAY_ARMADA_MAX_ROUNDS)), \
    AS(MEMBER("rapid_fire", fray_armada_rules, rapid_fire, 0, 1)), \
    AS(MEMBER("exact_shields", fray_armada_rules, exact_shields, 0, 1)), \
    AS(MEMBER("late_explosions", fray_armada_rules, late_explosions, 0, 1)), \
    AS(MEMBER("server_rounding", fray_armada_rules, server_rounding, 0, 1)), \
    AS(MEMBER("repair_percent", fray_armada_rules, repair_percent, 0, 100)), \
    AS(MEMBER("ship_debris_percent", fray_armada_rules, ship_debris_percent, 0, 100)), \
    AS(MEMBER("defense_debris_percent", fray_armada_rules, defense_debris_percent, 0, 100)), \
    AS(MEMBER("loot_percent", fray_armada_rules, loot_percent, 0, 100))

#define ID_MEMBER TEXT_MEMBER("id", fray_armada_type, id)

#define TYPE_MEMBERS(AS) \
    AS(TEXT_MEMBER("name", fray_armada_type, name)), \
    AS(CHOICE_MEMBER("kind", fray_armada_type, kind, armada_kind_names)), \
    AS(MEMBER("metal", fray_armada_type, cost.metal, 0, FRAY_ARMADA_MAX_COST)), \
    AS(MEMBER("crystal", fray_armada_type, cost.crystal, 0, FRAY_ARMADA_MAX_COST)), \
    AS(MEMBER("deuterium", fray_armada_type, cost.deuterium, 0, FRAY_ARMADA_MAX_COST)), \
    AS(MEMBER("structure", fray_armada_type, structure, 0, FRAY_ARMADA_MAX_STRUCTURE)), \
    AS(MEMBER("shield", fray_armada_type, shield, 0, FRAY_ARMADA_MAX_SHIELD)), \
    AS(MEMBER("attack", fray_armada_type, attack, 0, FRAY_ARMADA_MAX_ATTACK)), \
    AS(MEMBER("cargo", fray_armada_type, cargo, 0, FRAY_ARMADA_MAX_COST))

#define TECH_MEMBERS(AS) \
    AS(MEMBER("weapons", fray_armada_tech, weapons, 0, FRAY_ARMADA_MAX_LEVEL)), \
    AS(MEMBER("shielding", fray_armada_tech, shielding, 0, FRAY_ARMADA_MAX_LEVEL)), \
    AS(MEMBER("armor", fray_armada_tech, armor, 0, FRAY_ARMADA_MAX_LEVEL))

#define RESOURCE_MEMBERS(AS) \
    AS(MEMBER("metal", fray_armada_resources, metal, 0, FRAY_ARMADA_MAX_RESOURCE)), \
    AS(MEMBER("crystal", fray_armada_resources, crystal, 0, FRAY_ARMADA_MAX_RESOURCE)), \
    AS(MEMBER("deuterium", fray_armada_resources, deuterium, 0, FRAY_ARMADA_MAX_RESOURCE))
// clang-format on

/* The range of an array with an int32_t for each type of unit, such as a fleet's counts. */
typedef struct count_range {
    int32_t none; /* the lowest value, which a file need not give */
    int32_t most;
} count_range;

#define UNITS_RANGE ((count_range){0, FRAY_ARMADA_MAX_UNITS})
#define RAPID_FIRE_RANGE ((count_range){1, FRAY_ARMADA_MAX_RAPID_FIRE})

/* The entry for `type` in such an array, keyed by the type's id. */
static inline member count_member(const fray_armada *armada, int32_t type, count_range range)
{
    return (member){.name = armada->types[type].id.text,
                    .type = MEMBER_WHOLE,
                    .offset = (size_t)type * sizeof(int32_t),
                    .size = sizeof(int32_t),
                    .low = range.none,
                    .high = range.most};
}

#endif
