#include "support/arbitrary_scenario.h"

#include "core/dice.h"
#include "core/numbers.h"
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
        /* Most of the hulls are monsters', which would make most battles long and one-sided. */
        const bool rare = part->family == FRAY_FAMILY_HULL && part->restricted;
        if ((families & FAMILY_BIT(part->family)) &&
            (any_level || part->level <= from->highest_level) &&
            (!rare || dice_percent(&from->dice, 8)))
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

static fray_ratings ratings_of(const fray_scenario *scenario, const fray_stack *stack)
{
    fray_ratings ratings;
    fray_design_rate(scenario->catalogue, &stack->design, &ratings, NULL);
    return ratings;
}

/* Parts drawn one by one would hardly ever give a lone ship that is large enough to split. */
static void make_amoeba(generator *from, fray_stack *stack)
{
    stack->count = dice_percent(&from->dice, 80) ? 1 : 2;
    stack->design.hull = fray_id_of(dice_percent(&from->dice, 50) ? "amoeba-body" : "huge");
    stack->design.specials[0] = fray_id_of("cell-division");
    stack->design.specials[1] = fray_id_of(dice_percent(&from->dice, 70) ? "pseudopods" : NULL);
    if (strcmp(stack->design.specials[2].text, "cell-division") == 0 ||
        strcmp(stack->design.specials[2].text, "pseudopods") == 0)
        stack->design.specials[2] = fray_id_of(NULL);
}

static void vary_starts(generator *from, fray_scenario *scenario, fray_fleet *fleet)
{
    const bool reinforced = dice_percent(&from->dice, 25);
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        if (dice_percent(&from->dice, 4))
            make_amoeba(from, stack);
        if (reinforced && dice_percent(&from->dice, 50))
            stack->arrives = dice_between(&from->dice, 1, LATEST_ROUND);
        /* The fleet's race may take up to a third of the hit points. */
        if (dice_percent(&from->dice, 15))
            stack->damage =
                dice_below(&from->dice, 2 * ratings_of(scenario, stack).hit_points) / 4.0;
    }
}

static void draw_objective(generator *from, fray_scenario *scenario)
{
    fray_objective objective = {
        .type = (fray_objective_type)dice_between(&from->dice, FRAY_OBJECTIVE_DESTROY,
                                                  FRAY_OBJECTIVE_ESCAPE),
        .side = (fray_side)dice_below(&from->dice, FRAY_SIDE_COUNT),
    };
    fray_fleet *fleet = &scenario->tactical.fleets[fray_objective_stack_side(&objective)];
    if (fleet->stack_count == 0)
        return;
    fray_stack *marked = &fleet->stacks[dice_below(&from->dice, fleet->stack_count)];
    fray_text_copy(marked->design.name, sizeof marked->design.name, "Marked");
    if (objective.type != FRAY_OBJECTIVE_SURVIVE || dice_percent(&from->dice, 40))
        fray_text_copy(objective.stack, sizeof objective.stack, "Marked");
    if (objective.type == FRAY_OBJECTIVE_SURVIVE)
        objective.rounds = dice_between(&from->dice, max_int(marked->arrives, 1), LATEST_ROUND);
    if (objective.type == FRAY_OBJECTIVE_ESCAPE)
        objective.ships = dice_between(&from->dice, 1, marked->count);
    if (objective.type != FRAY_OBJECTIVE_ESCAPE || ratings_of(scenario, marked).combat_speed > 0)
        scenario->tactical.objective = objective;
}

void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed)
{
    generator from = {.dice = dice_seeded(~seed)};
    list_parts(&from, scenario->catalogue, NULL);
    draw_battle(&from, scenario, preset);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        vary_starts(&from, scenario, &scenario->tactical.fleets[side]);
    if (dice_percent(&from.dice, 40))
        draw_objective(&from, scenario);
}

void cut_arbitrary_scenario(fray_scenario *scenario, int32_t rounds, int32_t stacks)
{
    fray_tactical *tactical = &scenario->tactical;
    tactical->rules.max_rounds = rounds;
    tactical->objective.rounds = min_int(tactical->objective.rounds, rounds);
    for (fray_fleet *fleet = tactical->fleets; fleet < tactical->fleets + FRAY_SIDE_COUNT;
         fleet++) {
        fleet->stack_count = min_int(fleet->stack_count, stacks);
        for (int32_t index = 0; index < fleet->stack_count; index++)
            fleet->stacks[index].arrives = min_int(fleet->stacks[index].arrives, rounds);
    }
    /* The objective's stack may be among those that were cut. */
    if (fray_scenario_check(scenario, NULL) != FRAY_OK)
        tactical->objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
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
