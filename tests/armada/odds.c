/* Many battles against outcomes found in other ways: another engine's, in reference.json, and those
 * of a slow reference implementation of the rules. */
#include "armada/cases.h"
#include "core/dice.h"
#include "support/json_path.h"

#include <math.h>
#include <stdlib.h>

enum { REFERENCE_BATTLES = 8, PLAIN_UNITS = 64 };

static void find_odds(const fray_scenario *scenario, int32_t battles, fray_odds *odds)
{
    fray_lab_options lab = fray_lab_defaults();
    lab.battles = battles;
    lab.threads = 1;
    ck_assert_int_eq(fray_odds_run(scenario, &lab, odds, NULL), FRAY_OK);
}

static void assert_near(const char *battle, const char *what, double found, double expected,
                        double allowed)
{
    ck_assert_msg(fabs(found - expected) <= allowed, "%s, %s: %g, and not %g within %g", battle,
                  what, found, expected, allowed);
}

static void check_reference(json_t *battle)
{
    json_t *file =
        json_pack("{ss s{sO} s{sO}}", "model", "armada", "attacker", "fleets",
                  json_at(battle, "attacker"), "defender", "fleets", json_at(battle, "defender"));
    char *text = json_dumps(file, 0);
    fray_scenario *scenario = parsed(text);
    scenario->armada->rules.server_rounding = false; /* as the other engine was given them */
    fray_odds odds;
    find_odds(scenario, trials(3000), &odds);

    const char *name = json_string_value(json_at(battle, "name"));
    const double errors =
        4.5 * sqrt(1 / (double)odds.battles + 1 / json_number_value(json_at(battle, "trials")));
    const char *const rates[] = {"attacker_win", "defender_win", "draw"};
    const double found[] = {odds.attacker_win.p, odds.defender_win.p, odds.draw.p};
    for (size_t index = 0; index < COUNT_OF(rates); index++) {
        const double rate = json_number_value(json_at(battle, rates[index]));
        assert_near(name, rates[index], found[index], rate,
                    errors * sqrt(rate * (1 - rate)) + 0.002);
    }
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        json_t *survivors = json_at(json_at(battle, "survivors"), fray_side_name(side));
        ck_assert_int_eq(odds.sides[side].stack_count, (int32_t)json_object_size(survivors));
        for (int32_t index = 0; index < odds.sides[side].stack_count; index++) {
            const fray_stack_odds *stack = &odds.sides[side].stacks[index];
            json_t *expected = json_at(survivors, stack->name);
            assert_near(name, stack->name, stack->survived.mean,
                        json_number_value(json_at(expected, "mean")),
                        errors * json_number_value(json_at(expected, "sd")) + 0.02);
        }
    }
    fray_scenario_destroy(scenario);
    free(text);
    json_decref(file);
}

START_TEST(the_odds_are_those_of_another_engine)
{
    json_t *reference = json_load_file(TESTS_FOLDER "/armada/reference.json", 0, NULL);
    json_t *battles = json_at(reference, "battles");
    ck_assert_uint_eq(json_array_size(battles), REFERENCE_BATTLES);
    for (size_t index = 0; index < REFERENCE_BATTLES; index++)
        check_reference(json_array_get(battles, index));
    json_decref(reference);
}
END_TEST

/* Amounts are in hundredths of a point. */
typedef struct reference_unit {
    int32_t type;
    int32_t attack, full_shield, full_hull;
    int32_t shield, hull;
} reference_unit;

typedef struct reference_side {
    int32_t count;
    reference_unit units[PLAIN_UNITS];
} reference_side;

static void roll_explosion(dice *source, reference_unit *unit)
{
    if (unit->hull > 0 && 10 * unit->hull < 7 * unit->full_hull &&
        dice_below(source, unit->full_hull) >= unit->hull)
        unit->hull = 0;
}

static void reference_fire(dice *source, const fray_armada *armada, const reference_unit *shooter,
                           reference_side *enemy)
{
    const fray_armada_rules *rules = &armada->rules;
    reference_unit *target;
    do {
        target = &enemy->units[dice_below(source, enemy->count)];
        if (shooter->attack >= target->shield) {
            target->hull -= shooter->attack - target->shield;
            target->shield = 0;
        } else if (!rules->exact_shields) {
            target->shield -=
                100 * shooter->attack / target->full_shield * (target->full_shield / 100);
        } else if (100 * shooter->attack > target->shield) {
            target->shield -= shooter->attack;
        }
        if (!rules->late_explosions)
            roll_explosion(source, target);
    } while (rules->rapid_fire &&
             dice_below(source, armada->types[shooter->type].rapid_fire[target->type]) > 0);
}

static void reference_end_round(dice *source, const fray_armada_rules *rules, reference_side *side)
{
    int32_t kept = 0;
    for (reference_unit *unit = side->units; unit < side->units + side->count; unit++) {
        if (rules->late_explosions)
            roll_explosion(source, unit);
        unit->shield = unit->full_shield;
        if (unit->hull > 0)
            side->units[kept++] = *unit;
    }
    side->count = kept;
}

static void reference_fight(dice *source, const fray_armada *armada, reference_side *sides)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_armada_fleet *fleet = &armada->sides[side].fleets[0];
        sides[side].count = 0;
        for (int32_t type = 0; type < armada->type_count; type++) {
            const fray_armada_strength of =
                fray_armada_strength_under(&armada->rules, &armada->types[type], &fleet->tech);
            for (int32_t count = fleet->units[type]; count > 0; count--)
                sides[side].units[sides[side].count++] =
                    (reference_unit){type,          100 * of.attack, 100 * of.shield,
                                     100 * of.hull, 100 * of.shield, 100 * of.hull};
        }
    }
    for (int32_t round = 0; round < 6 && sides[0].count && sides[1].count; round++) {
        for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
            for (int32_t unit = 0; unit < sides[side].count; unit++)
                reference_fire(source, armada, &sides[side].units[unit], &sides[!side]);
        for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
            reference_end_round(source, &armada->rules, &sides[side]);
    }
}

static void compare_with_reference_rules(const fray_scenario *scenario, int32_t battles)
{
    double survivors[FRAY_SIDE_COUNT][FRAY_ARMADA_MAX_TYPES] = {{0}};
    dice source = dice_seeded(99);
    for (int32_t battle = 0; battle < battles; battle++) {
        reference_side sides[FRAY_SIDE_COUNT];
        reference_fight(&source, scenario->armada, sides);
        for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
            for (int32_t unit = 0; unit < sides[side].count; unit++)
                survivors[side][sides[side].units[unit].type]++;
    }
    fray_odds odds;
    find_odds(scenario, battles, &odds);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < odds.sides[side].stack_count; index++) {
            const fray_stack_odds *stack = &odds.sides[side].stacks[index];
            const int32_t type = fray_armada_find_type(scenario->armada, stack->name);
            assert_near(fray_side_name(side), stack->name, stack->survived.mean,
                        survivors[side][type] / battles,
                        4.5 * stack->survived.sd * sqrt(2.0 / battles) + 3.0 / battles);
        }
    }
}

START_TEST(the_odds_are_those_of_the_reference_rules_under_every_switch)
{
    fray_scenario *scenario = parsed(
        ARMADA "attacker: {fleets: {tech: 3, units: {small-cargo: 6, light-fighter: 25, cruiser: 6,"
               " espionage-probe: 4, bomber: 1}}}\n"
               "defender: {fleets: {tech: 1, units: {heavy-fighter: 5, solar-satellite: 5, "
               "battlecruiser: 1, rocket-launcher: 24, ion-cannon: 4, small-shield-dome: 1}}}");
    for (int32_t switches = 0; switches < 8; switches++) {
        scenario->armada->rules.rapid_fire = switches & 1;
        scenario->armada->rules.exact_shields = switches & 2;
        scenario->armada->rules.late_explosions = switches & 4;
        compare_with_reference_rules(scenario, trials(3000));
    }
    fray_scenario_destroy(scenario);
}
END_TEST

void add_odds_cases(Suite *suite)
{
    ADD_CASE(suite, "odds", the_odds_are_those_of_another_engine,
             the_odds_are_those_of_the_reference_rules_under_every_switch);
}
