#include "support/arbitrary_scenario.h"

#include "core/dice.h"
#include "design/catalogue.h"

#include <string.h>

typedef struct generator {
    dice dice;
    int32_t part_count;
    const fray_part *parts[FRAY_MAX_PARTS]; /* those that may be drawn */
    int32_t highest_level;
} generator;

static const fray_part *draw_part(generator *from, family_set families)
{
    for (;;) {
        const fray_part *part = from->parts[dice_below(&from->dice, from->part_count)];
        const bool any_level = part->family == FRAY_FAMILY_SPECIAL;
        if ((families & FAMILY_BIT(part->family)) &&
            (any_level || part->level <= from->highest_level))
            return part;
    }
}

static fray_id perhaps_part(generator *from, fray_family family)
{
    return dice_percent(&from->dice, 60) ? draw_part(from, FAMILY_BIT(family))->id : (fray_id){{0}};
}

static void draw_specials(generator *from, fray_design *design)
{
    const fray_part *fitted[FRAY_MAX_SPECIALS];
    const int32_t wanted = dice_between(&from->dice, 0, FRAY_MAX_SPECIALS);
    for (int32_t count = 0; count < wanted;) {
        fitted[count] = draw_part(from, FAMILY_BIT(FRAY_FAMILY_SPECIAL));
        bool clashes = false;
        for (int32_t other = 0; other < count; other++)
            clashes |=
                !strcmp(fitted[other]->exclusive_group.text, fitted[count]->exclusive_group.text);
        design->specials[count] = fitted[count]->id;
        count += !clashes;
    }
}

static void draw_stack(generator *from, fray_stack *stack)
{
    fray_design *design = &stack->design;
    const fray_part *hull = draw_part(from, FAMILY_BIT(FRAY_FAMILY_HULL));
    design->hull = hull->id;
    design->computer = perhaps_part(from, FRAY_FAMILY_COMPUTER);
    design->shield = perhaps_part(from, FRAY_FAMILY_SHIELD);
    design->ecm = perhaps_part(from, FRAY_FAMILY_ECM);
    design->armor = perhaps_part(from, FRAY_FAMILY_ARMOR);
    design->engine = fray_id_of("hyper-drives");
    design->maneuver = perhaps_part(from, FRAY_FAMILY_MANEUVER);
    const int32_t banks = dice_between(&from->dice, 0, FRAY_MAX_WEAPONS);
    for (int32_t slot = 0; slot < banks; slot++) {
        design->weapons[slot].type = draw_part(from, FAMILIES_WEAPON)->id;
        design->weapons[slot].count = dice_between(&from->dice, 1, 1 + hull->hull_points / 12);
    }
    draw_specials(from, design);
    stack->count = dice_between(&from->dice, 1, 2 + 300 / hull->hull_points);
}

static void draw_fleet(generator *from, fray_fleet *fleet, int32_t fewest_stacks)
{
    static const int32_t retreats[] = {FRAY_RETREAT_ALLOWED, FRAY_RETREAT_NEVER, 4};
    fleet->race = perhaps_part(from, FRAY_FAMILY_RACE);
    fleet->tech = fray_tech_of(from->highest_level);
    fleet->nerve = dice_between(&from->dice, 1, FRAY_MAX_NERVE);
    fleet->retreat_from_round = retreats[dice_below(&from->dice, 3)];
    fleet->bombard = dice_percent(&from->dice, 70);
    fleet->leave_population = dice_below(&from->dice, 2) * 10;
    fleet->stack_count = dice_between(&from->dice, fewest_stacks, FRAY_MAX_FLEET_STACKS);
    for (int32_t index = 0; index < fleet->stack_count; index++)
        draw_stack(from, &fleet->stacks[index]);
}

/* Lists the first `rows[family]` parts of each family, or all if `rows` is NULL. */
static void list_parts(generator *from, const fray_catalogue *catalogue, const int32_t *rows)
{
    int32_t seen[FRAY_FAMILY_COUNT] = {0};
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (!rows || seen[part->family]++ < rows[part->family])
            from->parts[from->part_count++] = part;
    }
}

static void draw_battle(generator *from, fray_scenario *scenario, fray_preset preset)
{
    from->highest_level = dice_between(&from->dice, 5, 60);
    fray_tactical *tactical = &scenario->tactical;
    *tactical = (fray_tactical){.rules = fray_rules_defaults(preset)};
    tactical->asteroids = (fray_asteroids)dice_below(&from->dice, FRAY_ASTEROIDS_PLACED);
    tactical->nebula = dice_percent(&from->dice, 15);
    tactical->has_colony = dice_percent(&from->dice, 40);
    if (tactical->has_colony) {
        fray_colony *colony = &tactical->colony;
        colony->population = dice_between(&from->dice, 1, 400) / 4.0;
        colony->factories = dice_below(&from->dice, 300);
        colony->bases = dice_below(&from->dice, 4) * 4;
        colony->interdictor = dice_percent(&from->dice, 30);
        colony->antidote = dice_below(&from->dice, 3);
    }
    draw_fleet(from, &tactical->fleets[FRAY_ATTACKER], 1);
    draw_fleet(from, &tactical->fleets[FRAY_DEFENDER], tactical->has_colony ? 0 : 1);
}

void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed)
{
    generator from = {.dice = dice_seeded(~seed)};
    list_parts(&from, scenario->catalogue, NULL);
    draw_battle(&from, scenario, preset);
}

void draw_pinned_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed)
{
    static const int32_t released_rows[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_HULL] = 4,      [FRAY_FAMILY_ARMOR] = 14,
        [FRAY_FAMILY_ENGINE] = 9,    [FRAY_FAMILY_MANEUVER] = 9,
        [FRAY_FAMILY_COMPUTER] = 11, [FRAY_FAMILY_SHIELD] = 11,
        [FRAY_FAMILY_ECM] = 10,      [FRAY_FAMILY_BEAM] = 27,
        [FRAY_FAMILY_MISSILE] = 22,  [FRAY_FAMILY_TORPEDO] = 4,
        [FRAY_FAMILY_BOMB] = 5,      [FRAY_FAMILY_BIOWEAPON] = 3,
        [FRAY_FAMILY_SPECIAL] = 30,  [FRAY_FAMILY_PLANETARY_SHIELD] = 4,
        [FRAY_FAMILY_RACE] = 16,
    };
    generator from = {.dice = dice_seeded(~seed)};
    list_parts(&from, scenario->catalogue, released_rows);
    draw_battle(&from, scenario, preset);
}
