/* Battles between automatically designed fleets. */
#include "core/dice.h"
#include "core/error.h"
#include "core/text.h"
#include "design/known_parts.h"
#include "design/miniaturization.h"
#include "scenario/fair_search.h"
#include "scenario/scenario.h"

#include <starfray/designer.h>

#include <inttypes.h>

enum { HIGHEST_DRAWN_TECH = 50, BASE_BUDGET = 6000, BUDGET_PER_LEVEL = 200 };

/* A colony's planetary shield comes free, so its defenders get less than the attacker's budget. */
enum { BASES_PERCENT = 20, GUARDS_PERCENT = 50 };

typedef struct scenario_generator {
    dice dice;
    fray_scenario *scenario;
    const fray_random_options *options;
    int32_t tech;
    uint32_t names_taken;
} scenario_generator;

static void name_design(scenario_generator *generator, fray_design *design, fray_size size)
{
    enum { NAMES_PER_SIZE = 8 };
    static const char *const names[FRAY_SIZE_COUNT * NAMES_PER_SIZE] = {
        "Midge",      "Hornet",   "Wren",     "Sliver",   "Spark",     "Thorn",     "Swift",
        "Needle",     "Kestrel",  "Jackal",   "Sabre",    "Marlin",    "Viper",     "Harrier",
        "Cutlass",    "Lynx",     "Halberd",  "Paladin",  "Tempest",   "Warden",    "Mastiff",
        "Trident",    "Condor",   "Anvil",    "Colossus", "Sovereign", "Leviathan", "Citadel",
        "Juggernaut", "Monolith", "Behemoth", "Eclipse",
    };
    int32_t index = (int32_t)size * NAMES_PER_SIZE + dice_below(&generator->dice, NAMES_PER_SIZE);
    while (generator->names_taken & (1U << index))
        index = (index + 1) % (int32_t)COUNT_OF(names);
    generator->names_taken |= 1U << index;
    fray_text_copy(design->name, sizeof design->name, names[index]);
}

/* The first stack always has beams, which need no ammunition, so that a battle can be fought to its
 * end. */
static fray_brief draw_brief(scenario_generator *generator, int32_t stack, bool raids_colony)
{
    static const fray_armament armaments[] = {FRAY_ARMAMENT_BEAMS, FRAY_ARMAMENT_BEAMS,
                                              FRAY_ARMAMENT_BEST,  FRAY_ARMAMENT_BEST,
                                              FRAY_ARMAMENT_BEST,  FRAY_ARMAMENT_MIXED};
    const bool bomber = raids_colony && stack % 2 == 1;
    fray_brief brief =
        fray_brief_defaults(bomber ? FRAY_ROLE_BOMBER : FRAY_ROLE_FIGHTER, generator->tech);
    const int32_t drawn = dice_below(&generator->dice, (int32_t)COUNT_OF(armaments));
    brief.armament = stack == 0 || bomber ? FRAY_ARMAMENT_BEAMS : armaments[drawn];
    if (!raids_colony)
        brief.bomb_share = 0;
    brief.enemy.missile_share = dice_below(&generator->dice, 3) / 4.0;
    brief.enemy.short_range_share = dice_below(&generator->dice, 3) / 4.0;
    brief.enemy.repulsors = dice_percent(&generator->dice, 25);
    brief.research_seed = dice_bits(&generator->dice) | 1;
    return brief;
}

/* The stock hull of a size, or one of that size that a mod adds. Dice are rolled only if there is a
 * choice, so that a seed gives the same fleets with any mod that adds no hull. */
static fray_id draw_hull(scenario_generator *generator, const fray_brief *brief, fray_size size)
{
    const fray_catalogue *catalogue = generator->scenario->catalogue;
    fray_id drawn = fray_id_of(fray_size_name(size));
    int32_t seen = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *hull = fray_catalogue_part(catalogue, index);
        if (hull->family == FRAY_FAMILY_HULL && hull->size_class == size && !hull->monster &&
            !hull->immobile &&
            fray_part_is_available(catalogue, brief->known, &brief->tech, hull) &&
            (++seen == 1 || dice_below(&generator->dice, seen) == 0))
            drawn = hull->id;
    }
    return drawn;
}

/* Tries the hulls from a drawn one downwards, then upwards, for one that `budget` can buy.
 * Returns the cost of a ship, or 0. */
static int64_t design_within(scenario_generator *generator, fray_brief brief, int64_t budget,
                             fray_design *design)
{
    const fray_catalogue *catalogue = generator->scenario->catalogue;
    const int32_t drawn = dice_below(&generator->dice, FRAY_SIZE_COUNT);
    for (int32_t attempt = 0; attempt < FRAY_SIZE_COUNT; attempt++) {
        const fray_size size = (fray_size)(attempt <= drawn ? drawn - attempt : attempt);
        brief.hull = draw_hull(generator, &brief, size);
        fray_ratings ratings;
        if (fray_design_automatically(catalogue, &brief, design, NULL) == FRAY_OK &&
            fray_design_rate(catalogue, design, &ratings, NULL) == FRAY_OK &&
            ratings.cost <= budget) {
            name_design(generator, design, size);
            design->tech = (fray_tech){{0}};
            return max_long(ratings.cost, 1);
        }
    }
    return 0;
}

static int64_t buy_ships(fray_stack *stack, int64_t cost, int64_t budget)
{
    const int64_t count = min_long(budget / cost, FRAY_MAX_SHIPS - stack->count);
    stack->count += (int32_t)count;
    return count * cost;
}

static bool generate_fleet(scenario_generator *generator, fray_side side,
                           const fray_known_parts *known, int64_t budget)
{
    const fray_random_options *options = generator->options;
    fray_fleet *fleet = &generator->scenario->tactical.fleets[side];
    const bool raids_colony = options->colony && side == FRAY_ATTACKER;
    const int32_t wanted =
        dice_between(&generator->dice, options->fewest_stacks, options->most_stacks);
    int64_t costs[FRAY_MAX_FLEET_STACKS];
    int32_t count = 0;
    for (int32_t index = 0; index < wanted; index++) {
        const int64_t even_share = budget / (wanted - index);
        const int64_t share = index == wanted - 1
                                  ? budget
                                  : even_share * dice_between(&generator->dice, 70, 130) / 100;
        fray_stack *stack = &fleet->stacks[count];
        fray_brief brief = draw_brief(generator, count, raids_colony);
        brief.known = known;
        const int64_t cost = design_within(generator, brief, share, &stack->design);
        if (cost > 0) {
            costs[count++] = cost;
            budget -= buy_ships(stack, cost, share);
        }
    }
    /* The budget that is left buys more ships for any stack that it can. */
    for (int32_t index = 0; index < count; index++)
        budget -= buy_ships(&fleet->stacks[index], costs[index], budget);
    fleet->stack_count = count;
    return count > 0;
}

static void generate_colony(scenario_generator *generator, int64_t budget)
{
    fray_tactical *tactical = &generator->scenario->tactical;
    fray_colony *colony = &tactical->colony;
    tactical->has_colony = true;
    colony->population = dice_between(&generator->dice, 4, 12) * 10;
    colony->factories = colony->population * dice_between(&generator->dice, 2, 4);
    fray_base_ratings base;
    if (fray_fleet_rate_base(generator->scenario->catalogue, &tactical->fleets[FRAY_DEFENDER],
                             &colony->base, &base, NULL) == FRAY_OK)
        colony->bases = (int32_t)min_real((double)budget / base.cost, FRAY_MAX_BASES);
}

/* Narrows `shared`, which starts as the attacker's, to the parts that the defender can have too. */
static fray_status keep_shared_parts(const fray_scenario *scenario, fray_known_parts *shared,
                                     fray_error *error)
{
    const fray_catalogue *catalogue = scenario->catalogue;
    const fray_fleet *defender = &scenario->tactical.fleets[FRAY_DEFENDER];
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (fray_part_is_available(catalogue, shared, &defender->tech, part) &&
            !fray_part_is_available(catalogue, &defender->known, &defender->tech, part) &&
            fray_known_parts_set(shared, catalogue, part->id.text, FRAY_LISTED_LACKED, error) !=
                FRAY_OK)
            return FRAY_INVALID;
    }
    return FRAY_OK;
}

static fray_status generate_sides(scenario_generator *generator, int64_t budget, fray_error *error)
{
    const fray_random_options *options = generator->options;
    fray_scenario *scenario = generator->scenario;
    fray_fleet *fleets = scenario->tactical.fleets;
    fleets[FRAY_ATTACKER].tech = fleets[FRAY_DEFENDER].tech = fray_tech_of(generator->tech);
    if (options->colony)
        generate_colony(generator, budget * BASES_PERCENT / 100);
    const int64_t defense_budget = options->colony ? budget * GUARDS_PERCENT / 100 : budget;
    fray_known_parts attackers = fleets[FRAY_ATTACKER].known;
    const fray_known_parts defenders = fleets[FRAY_DEFENDER].known;
    if (options->mirror && keep_shared_parts(scenario, &attackers, error) != FRAY_OK)
        return FRAY_INVALID;
    if (!generate_fleet(generator, FRAY_ATTACKER, &attackers, budget) ||
        (!options->mirror && !generate_fleet(generator, FRAY_DEFENDER, &defenders, defense_budget)))
        return error_invalid(error, "budget", "%" PRId64 " BC buys no warship at tech level %d%s",
                             budget, generator->tech,
                             fray_known_parts_given(&attackers) ||
                                     fray_known_parts_given(&defenders)
                                 ? " with the known parts"
                                 : "");
    if (options->mirror) {
        const fray_player player = fleets[FRAY_DEFENDER].player;
        fleets[FRAY_DEFENDER] = fleets[FRAY_ATTACKER];
        fleets[FRAY_DEFENDER].player = player;
        fleets[FRAY_DEFENDER].known = defenders;
    }
    return fray_scenario_check(scenario, error);
}

static void describe_costs(const scenario_generator *generator)
{
    fray_scenario *scenario = generator->scenario;
    scenario->description[0] = '\0';
    text_append(scenario->description, sizeof scenario->description,
                "A fleet of %" PRId64 " BC attacks %s %" PRId64 " BC at tech level %d.",
                side_fleet_cost(scenario, FRAY_ATTACKER),
                generator->options->colony   ? "a colony with ships and bases of"
                : generator->options->mirror ? "a matching one of"
                                             : "one of",
                side_fleet_cost(scenario, FRAY_DEFENDER), generator->tech);
}

static fray_status generate_fair_sides(scenario_generator *generator, int64_t budget,
                                       fray_error *error)
{
    fray_scenario *scenario = generator->scenario;
    const fray_tactical empty = scenario->tactical;
    fray_status status = generate_sides(generator, budget, error);
    if (status != FRAY_OK)
        return status;
    fair_search search;
    fair_search_begin(&search, dice_bits(&generator->dice), generator->options->mirror);
    status = fair_search_try(&search, scenario, error);
    while (status == FRAY_OK && fair_search_continues(&search)) {
        scenario->tactical = empty;
        generator->names_taken = 0;
        /* A small budget buys nothing in some draws, which is no error once one has worked. */
        if (generate_sides(generator, budget, NULL) == FRAY_OK)
            status = fair_search_try(&search, scenario, error);
    }
    if (status != FRAY_OK)
        return status;
    scenario->tactical = search.best;
    describe_costs(generator);
    return FRAY_OK;
}

static fray_status check_options(const fray_random_options *options, fray_error *error)
{
    if (options->tech < 0 || options->tech > FRAY_MAX_TECH)
        return error_invalid(error, "tech", "tech must be from 1 to %d", FRAY_MAX_TECH);
    if (options->fewest_stacks < 1 || options->fewest_stacks > options->most_stacks ||
        options->most_stacks > FRAY_MAX_FLEET_STACKS)
        return error_invalid(error, "stacks", "a side has from 1 to %d stacks",
                             FRAY_MAX_FLEET_STACKS);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (known_parts_check(options->known[side], error) != FRAY_OK)
            return FRAY_INVALID;
    return budget_check(options->budget, error);
}

static fray_status generate(fray_scenario *scenario, const fray_random_options *options,
                            fray_error *error)
{
    /* The seed is scrambled once more, so that these dice are not the battle's. */
    scenario_generator generator = {dice_seeded(scramble(~options->seed)), scenario, options,
                                    options->tech, 0};
    const int32_t drawn_tech = dice_between(&generator.dice, 1, HIGHEST_DRAWN_TECH);
    generator.tech = options->tech ? options->tech : drawn_tech;
    const int64_t budget =
        options->budget
            ? options->budget
            : BASE_BUDGET + BUDGET_PER_LEVEL * min_int(generator.tech, HIGHEST_DRAWN_TECH);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (options->known[side])
            scenario->tactical.fleets[side].known = *options->known[side];
    scenario->has_seed = true;
    scenario->seed = options->seed;
    text_append(scenario->name, sizeof scenario->name, "Random %s",
                options->colony ? "siege" : "battle");
    text_append(scenario->description, sizeof scenario->description,
                "%s of %" PRId64 " BC at tech level %d.",
                options->mirror   ? "Matching fleets"
                : options->colony ? "A colony faces a fleet"
                                  : "Two fleets",
                budget, generator.tech);

    return options->fair ? generate_fair_sides(&generator, budget, error)
                         : generate_sides(&generator, budget, error);
}

fray_random_options fray_random_defaults(void)
{
    return (fray_random_options){.fewest_stacks = 2, .most_stacks = 5};
}

fray_scenario *fray_scenario_random(const fray_catalogue *catalogue,
                                    const fray_random_options *options, fray_error *error)
{
    if (check_options(options, error) != FRAY_OK)
        return NULL;
    fray_scenario *scenario = scenario_with_catalogue(FRAY_MODEL_TACTICAL, catalogue);
    if (!scenario)
        error_no_memory(error);
    else if (generate(scenario, options, error) == FRAY_OK)
        return scenario;
    fray_scenario_destroy(scenario);
    return NULL;
}
