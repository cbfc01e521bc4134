#include "support/arbitrary_scenario.h"

#include "core/dice.h"
#include "design/catalogue.h"

#include <string.h>

typedef struct wilderness {
    dice dice;
    const fray_catalogue *catalogue;
    int32_t highest_level;
} wilderness;

static const fray_part *draw_part(wilderness *wild, family_set families)
{
    const int32_t count = fray_catalogue_count(wild->catalogue);
    for (;;) {
        const fray_part *part =
            fray_catalogue_part(wild->catalogue, dice_below(&wild->dice, count));
        const bool any_level = part->family == FRAY_FAMILY_SPECIAL;
        if ((families & FAMILY_BIT(part->family)) &&
            (any_level || part->level <= wild->highest_level))
            return part;
    }
}

static fray_id perhaps_part(wilderness *wild, fray_family family)
{
    return dice_percent(&wild->dice, 60) ? draw_part(wild, FAMILY_BIT(family))->id : (fray_id){{0}};
}

static void draw_specials(wilderness *wild, fray_design *design)
{
    const fray_part *fitted[FRAY_MAX_SPECIALS];
    const int32_t wanted = dice_between(&wild->dice, 0, FRAY_MAX_SPECIALS);
    for (int32_t count = 0; count < wanted;) {
        fitted[count] = draw_part(wild, FAMILY_BIT(FRAY_FAMILY_SPECIAL));
        bool clashes = false;
        for (int32_t other = 0; other < count; other++)
            clashes |=
                !strcmp(fitted[other]->exclusive_group.text, fitted[count]->exclusive_group.text);
        design->specials[count] = fitted[count]->id;
        count += !clashes;
    }
}

static void draw_stack(wilderness *wild, fray_stack *stack)
{
    fray_design *design = &stack->design;
    const fray_part *hull = draw_part(wild, FAMILY_BIT(FRAY_FAMILY_HULL));
    design->hull = hull->id;
    design->computer = perhaps_part(wild, FRAY_FAMILY_COMPUTER);
    design->shield = perhaps_part(wild, FRAY_FAMILY_SHIELD);
    design->ecm = perhaps_part(wild, FRAY_FAMILY_ECM);
    design->armor = perhaps_part(wild, FRAY_FAMILY_ARMOR);
    design->engine = fray_id_of("hyper-drives");
    design->maneuver = perhaps_part(wild, FRAY_FAMILY_MANEUVER);
    const int32_t banks = dice_between(&wild->dice, 0, FRAY_MAX_WEAPONS);
    for (int32_t slot = 0; slot < banks; slot++) {
        design->weapons[slot].type = draw_part(wild, FAMILIES_WEAPON)->id;
        design->weapons[slot].count = dice_between(&wild->dice, 1, 1 + hull->hull_points / 12);
    }
    draw_specials(wild, design);
    stack->count = dice_between(&wild->dice, 1, 2 + 300 / hull->hull_points);
}

static void draw_fleet(wilderness *wild, fray_fleet *fleet, int32_t fewest_stacks)
{
    static const int32_t retreats[] = {FRAY_RETREAT_ALLOWED, FRAY_RETREAT_NEVER, 4};
    fleet->race = perhaps_part(wild, FRAY_FAMILY_RACE);
    fleet->tech = fray_tech_of(wild->highest_level);
    fleet->nerve = dice_between(&wild->dice, 1, FRAY_MAX_NERVE);
    fleet->retreat_from_round = retreats[dice_below(&wild->dice, 3)];
    fleet->bombard = dice_percent(&wild->dice, 70);
    fleet->leave_population = dice_below(&wild->dice, 2) * 10;
    fleet->stack_count = dice_between(&wild->dice, fewest_stacks, FRAY_MAX_FLEET_STACKS);
    for (int32_t index = 0; index < fleet->stack_count; index++)
        draw_stack(wild, &fleet->stacks[index]);
}

void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed)
{
    wilderness wild = {.dice = dice_seeded(~seed), .catalogue = scenario->catalogue};
    wild.highest_level = dice_between(&wild.dice, 5, 60);
    fray_tactical *tactical = &scenario->tactical;
    *tactical = (fray_tactical){.rules = fray_rules_defaults(preset)};
    tactical->asteroids = (fray_asteroids)dice_below(&wild.dice, FRAY_ASTEROIDS_PLACED);
    tactical->nebula = dice_percent(&wild.dice, 15);
    tactical->has_colony = dice_percent(&wild.dice, 40);
    if (tactical->has_colony) {
        fray_colony *colony = &tactical->colony;
        colony->population = dice_between(&wild.dice, 1, 400) / 4.0;
        colony->factories = dice_below(&wild.dice, 300);
        colony->bases = dice_below(&wild.dice, 4) * 4;
        colony->interdictor = dice_percent(&wild.dice, 30);
        colony->antidote = dice_below(&wild.dice, 3);
    }
    draw_fleet(&wild, &tactical->fleets[FRAY_ATTACKER], 1);
    draw_fleet(&wild, &tactical->fleets[FRAY_DEFENDER], tactical->has_colony ? 0 : 1);
}
