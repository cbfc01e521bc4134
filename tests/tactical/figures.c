/* Each number and flag that a part accepts changes some rating or battle. */
#include "core/decimal.h"
#include "core/dice.h"
#include "core/hash.h"
#include "design/catalogue_columns.h"
#include "support/played_battles.h"

#include <math.h>

enum { MOST_SEEDS = 600, MOST_ORDERS = 400 };

/* The manual says what these are for. */
static bool is_outside_battles(const fray_part *part, const char *figure)
{
    static const char *const figures[] = {
        "heavy",          "restricted",  "reinforced", "moo1_cost", "extra_light_years",
        "hostility_rank", "fusion_only", "hidden"};
    for (size_t index = 0; index < COUNT_OF(figures); index++)
        if (strcmp(figure, figures[index]) == 0)
            return true;
    if (part->family == FRAY_FAMILY_PLANETARY_SHIELD)
        return strcmp(figure, "cost") == 0;
    return part->family == FRAY_FAMILY_SPECIAL && !part->is_weapon && strcmp(figure, "range") == 0;
}

static void fit_to_ships(fray_design *design, const fray_part *part)
{
    fray_id *const slots[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_HULL] = &design->hull,         [FRAY_FAMILY_ARMOR] = &design->armor,
        [FRAY_FAMILY_ENGINE] = &design->engine,     [FRAY_FAMILY_MANEUVER] = &design->maneuver,
        [FRAY_FAMILY_COMPUTER] = &design->computer, [FRAY_FAMILY_SHIELD] = &design->shield,
        [FRAY_FAMILY_ECM] = &design->ecm,           [FRAY_FAMILY_SPECIAL] = &design->specials[0],
        [FRAY_FAMILY_RACE] = &design->race,
    };
    if (part->family == FRAY_FAMILY_SPECIAL)
        memset(design->specials, 0, sizeof design->specials);
    if (part->family == FRAY_FAMILY_ENGINE)
        design->maneuver = fray_id_of(NULL);
    if (slots[part->family])
        *slots[part->family] = part->id;
    else if (fray_family_is_weapon(part->family))
        design->weapons[0] = (fray_weapon){part->id, 2};
}

static void fit_to_bases(fray_base_design *base, const fray_part *part)
{
    fray_id *const slots[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_ARMOR] = &base->armor,   [FRAY_FAMILY_COMPUTER] = &base->computer,
        [FRAY_FAMILY_SHIELD] = &base->shield, [FRAY_FAMILY_MISSILE] = &base->missile,
        [FRAY_FAMILY_ECM] = &base->ecm,
    };
    if (slots[part->family])
        *slots[part->family] = part->id;
}

/* An arbitrary battle in which every attacking stack has the part, and the bases too. */
static fray_scenario *scenario_with(const fray_part *part, uint64_t seed)
{
    fray_scenario *scenario = arbitrary_scenario(seed);
    fray_fleet *fleet = &scenario->tactical.fleets[FRAY_ATTACKER];
    fleet->race = fray_id_of(NULL);
    if (seed % 2 == 1)
        fleet->tech = fray_tech_of(0);
    scenario->tactical.objective.type = FRAY_OBJECTIVE_NONE;
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        stack->damage = 0;
        fit_to_ships(&stack->design, part);
    }
    fit_to_bases(&scenario->tactical.colony.base, part);
    return scenario;
}

/* A digest of the attacker's space and cost, and of the whole battle. */
static uint64_t digest(const fray_scenario *scenario, uint64_t seed)
{
    fray_replay *replay = played(scenario, seed, 20, MOST_ORDERS);
    fray_view view;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &view);
    uint64_t hash = view.hash;
    for (const fray_stack_view *stack = view.stacks; stack < view.stacks + view.stack_count;
         stack++) {
        const fray_ratings *design = stack->design;
        hash = hash_add(hash, design ? design->cost : llround(stack->base->cost));
        hash = hash_add(hash, design ? llround(design->space_total) - design->space_used : 0);
    }
    fray_outcome outcome;
    if (fray_replay_outcome(replay, &outcome) == FRAY_OK)
        hash = hash_add(hash, outcome.sides[FRAY_ATTACKER].hull_points_lost);
    fray_replay_destroy(replay);
    return hash;
}

static bool changes_battle(const fray_part *part, const column *of, uint64_t seed)
{
    const member *figure = &of->value;
    const double value = member_number(figure, part);
    const double others[] = {figure->low,      2 * value + 5, 5 * value,
                             floor(value / 2), value + 1,     value - 1};
    dice chance = dice_seeded(seed);
    fray_part changed = *part;
    const decimal other = decimal_of(others[dice_below(&chance, COUNT_OF(others))]);
    if (column_parse(of, &changed, other.text, NULL) != FRAY_OK)
        return false;
    fray_scenario *scenario = scenario_with(part, seed);
    const uint64_t before = digest(scenario, seed);
    const bool differs = fray_catalogue_put(scenario->catalogue, &changed, NULL) == FRAY_OK &&
                         fray_scenario_check(scenario, NULL) == FRAY_OK &&
                         digest(scenario, seed) != before;
    fray_scenario_destroy(scenario);
    return differs;
}

static bool can_be_chosen(const member *figure)
{
    return figure->type != MEMBER_TEXT && figure->type != MEMBER_CHOICE &&
           figure->low < figure->high && strcmp(figure->name, "is_weapon") != 0;
}

static void check_figures(const fray_part *part, column_table table)
{
    for (const column *each = NULL; (each = column_next(table, part, each));) {
        const member *figure = &each->value;
        if (!can_be_chosen(figure) || column_is_shorthand(part, each) ||
            is_outside_battles(part, figure->name))
            continue;
        uint64_t seed = 0;
        while (seed < MOST_SEEDS && !changes_battle(part, each, seed))
            seed++;
        REQUIRE(seed < MOST_SEEDS, "the %s of %s has no effect", figure->name, part->id.text);
    }
}

START_TEST(every_figure_of_every_family_has_an_effect)
{
    static const char *const parts[FRAY_FAMILY_COUNT] = {
        "medium",           "duralloy",           "nuclear-engines",
        "maneuver-3",       "battle-computer-3",  "deflector-shield-2",
        "ecm-jammer-2",     "fusion-beam",        "merculite-missiles-2",
        "plasma-torpedoes", "fusion-bomb",        "doom-virus",
        "warp-dissipator",  "planetary-shield-5", "human"};
    fray_catalogue *stock = fray_catalogue_create();
    for (fray_family family = 0; family < FRAY_FAMILY_COUNT; family++) {
        const fray_part *part = fray_catalogue_find(stock, parts[family]);
        REQUIRE(part && part->family == family, "no %s", fray_family_name(family));
        check_figures(part, COLUMNS_OF_FAMILY);
    }
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(every_parameter_of_every_special_has_an_effect)
{
    fray_catalogue *stock = fray_catalogue_create();
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++)
        check_figures(fray_catalogue_part(stock, index), COLUMNS_OF_DEVICE);
    fray_catalogue_destroy(stock);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "figures", every_figure_of_every_family_has_an_effect,
             every_parameter_of_every_special_has_an_effect);
}
