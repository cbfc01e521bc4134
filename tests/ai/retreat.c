/* When the captain leaves a battle, and when it must not. */
#include "ai/captain/captain.h"
#include "ai/captain/kill_times.h"
#include "ai/cases.h"
#include "support/scenario_loading.h"

#include <math.h>

enum { BATTLES = 50 };

/* Fights the scenario once for each seed, and counts the ships that a side loses in all. */
static int32_t ships_lost(const char *text, fray_side side)
{
    fray_scenario *scenario = parsed(text);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    int32_t lost = 0;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        fray_battle_play(battle, captain, captain, NULL);
        fray_outcome outcome;
        ck_assert_int_eq(fray_battle_outcome(battle, &outcome), FRAY_OK);
        lost += outcome.sides[side].stacks[0].lost;
        fray_battle_destroy(battle);
    }
    fray_ai_destroy(captain);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
    return lost;
}

static void set_hull(fray_stack_id id, int32_t points)
{
    fight.battle->stacks[id].condition.hull = points * POINT;
}

static bool has_left(fray_stack_id id)
{
    return seen(id).retreated > 0;
}

START_TEST(a_wounded_ship_destroys_its_enemy_and_leaves_before_the_salvo)
{
    const char *text =
        "attacker: {tech: 50, retreat: never, stacks: [{count: 2, at: [4, 3], design: {name: Boats,"
        " hull: huge, computer: battle-computer-11, weapons: [{type: zeon-missiles-2, count: 9},"
        " {type: mauler-device, count: 3}]}}]}\n"
        "defender: {tech: 50, stacks: [{count: 1, at: [5, 3], design: {name: Lone, hull: huge,"
        " computer: battle-computer-9, engine: nuclear-engines, maneuver: maneuver-2,"
        " weapons: [{type: mauler-device, count: 30}]}}]}\n";
    ck_assert_int_eq(ships_lost(text, FRAY_DEFENDER), 0);
    ck_assert_int_eq(ships_lost(text, FRAY_ATTACKER) / BATTLES, 2);
}
END_TEST

/* A target that its many friends will avenge, just after sure missiles of 4 damage are launched. */
static fray_stack_id launch_at(ships target, int32_t missiles)
{
    clear_position();
    allow_retreat();
    ATTACKERS(.count = missiles, .at = {0, 0}, .attack = SURE, .initiative = 9,
              .weapons = {"nuclear-missile-2"});
    target.initiative = 5;
    target.weapons[0] = "gun";
    const fray_stack_id id = add_ships(FRAY_DEFENDER, target);
    DEFENDERS(.count = 1000, .at = {9, 7}, .weapons = {"gun"});
    start();
    order_fire(0, id);
    order_end();
    return id;
}

START_TEST(a_winning_stack_leaves_exactly_when_the_salvo_would_finish_what_is_left_of_it)
{
    /* A whole ship of hull 10 takes three missiles. */
    static const struct {
        int32_t count, top_hull, missiles;
        bool leaves;
    } cases[] = {
        {1, 10, 2, false}, {1, 10, 3, true}, {1, 8, 2, true}, {1, 4, 1, true},
        {1, 5, 1, false},  {3, 4, 6, false}, {3, 4, 7, true}, {3, 10, 8, false},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const fray_stack_id target =
            launch_at((ships){.count = cases[index].count, .at = {1, 0}}, cases[index].missiles);
        set_hull(target, cases[index].top_hull);
        fight.battle->stacks[target].unspent = 0;
        captain_turn();
        ck_assert_msg(has_left(target) == cases[index].leaves, "case %zu", index);
        ck_assert_int_ne(seen(target).presence, FRAY_DESTROYED);
    }
}
END_TEST

START_TEST(a_winning_ship_that_outruns_a_deadly_salvo_stays)
{
    const fray_stack_id target = launch_at((ships){.at = {5, 0}, .speed = 3}, 10);
    ck_assert_int_eq(captain_turn(), FRAY_REASON_DODGE);
    ck_assert_int_eq(seen(target).presence, FRAY_ON_BOARD);
}
END_TEST

#define PREY_AND_SNARE(prey)                                                                       \
    "attacker: {tech: 50, stacks: [{count: " #prey ", design: {name: Prey, hull: large,"           \
    " computer: battle-computer-2, engine: fusion-drives, maneuver: maneuver-4,"                   \
    " weapons: [{type: ion-cannon, count: 8}]}}]}\n"                                               \
    "defender: {tech: 50, retreat: never, stacks: [{count: 6, design: {name: Snare, hull: large,"  \
    " computer: battle-computer-2, engine: fusion-drives, maneuver: maneuver-4,"                   \
    " specials: [warp-dissipator], weapons: [{type: heavy-ion-cannon, count: 3}]}}]}\n"

START_TEST(it_leaves_longer_guns_before_their_dissipators_strand_it_unless_it_can_win_at_once)
{
    ck_assert_int_eq(ships_lost(PREY_AND_SNARE(6), FRAY_ATTACKER), 0);
    ck_assert_int_eq(ships_lost(PREY_AND_SNARE(12), FRAY_ATTACKER), 0);
    ck_assert_int_gt(ships_lost(PREY_AND_SNARE(100), FRAY_DEFENDER), 0);
}
END_TEST

START_TEST(a_stack_is_about_to_be_stranded_when_the_hits_before_its_next_turn_could_do_it)
{
    /* A hit takes 2 maneuverability and as much initiative. It carries 3 squares after 1 step. */
    static const struct {
        int32_t maneuverability, initiative, distance;
        bool stranded;
    } cases[] = {
        {2, 9, 4, true}, {2, 9, 5, false}, {3, 9, 4, false}, {4, 1, 4, true}, {5, 1, 4, false},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        clear_position();
        ATTACKERS(.at = {0, 0}, .initiative = cases[index].initiative, .weapons = {"gun"});
        DEFENDERS(.at = {cases[index].distance, 0}, .specials = {"warp-dissipator"});
        start();
        fight.battle->stacks[0].levels.maneuverability = cases[index].maneuverability;
        const situation acting = situation_of(fight.battle);
        ck_assert_msg(is_about_to_be_stranded(&acting) == cases[index].stranded, "case %zu", index);
    }
}
END_TEST

START_TEST(a_losing_stack_takes_its_last_chance_before_any_shot_and_an_equal_one_does_not)
{
    for (int32_t enemies = 10; enemies <= 15; enemies += 5) {
        clear_position();
        allow_retreat();
        ATTACKERS(.count = 10, .at = {0, 0}, .hull = 100, .weapons = {"gun"});
        DEFENDERS(.count = enemies, .at = {4, 0}, .hull = 100, .weapons = {"gun"},
                  .specials = {"warp-dissipator"});
        start();
        ck_assert_int_eq(captain_turn() == FRAY_REASON_LAST_CHANCE, enemies > 10);
        ck_assert_int_eq(has_left(0), enemies > 10);
    }
}
END_TEST

START_TEST(a_scratched_leviathan_fights_its_twin)
{
    fray_scenario *scenario = parsed("attacker: {stacks: [{design: Leviathan, count: 1}]}\n"
                                     "defender: {stacks: [{design: Leviathan, count: 1}]}\n");
    allow_retreat();
    const fray_design *leviathan = &scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design;
    add_design(FRAY_ATTACKER, leviathan, 1, (fray_square){4, 3});
    add_design(FRAY_DEFENDER, leviathan, 1, (fray_square){5, 3});
    fray_scenario_destroy(scenario);
    start();
    set_hull(0, 1690);
    for (int32_t turns = 0; turns < 6; turns++)
        captain_turn();
    ck_assert(!has_left(0) && !has_left(1));
}
END_TEST

START_TEST(a_lone_ship_that_is_behind_fights_until_it_is_about_to_die)
{
    allow_retreat();
    ATTACKERS(.at = {4, 3}, .hull = 80, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 100, .attack = SURE, .weapons = {"gun"});
    start();
    fray_reason last = FRAY_REASON_NONE;
    while (fight.battle->phase == FRAY_PHASE_FIGHTING)
        last = captain_turn();
    ck_assert_int_eq(last, FRAY_REASON_LOSING);
    /* It leaves with 8 points, which is two hits. */
    ck_assert_int_eq(outcome_now().rounds, 19);
}
END_TEST

START_TEST(no_fleet_is_outgunned_by_its_mirror_image_before_any_damage)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (int32_t seed = 0; seed < trials(100); seed++) {
        fray_random_options options = fray_random_defaults();
        options.seed = (uint64_t)seed;
        options.mirror = true;
        options.fewest_stacks = 1;
        fray_scenario *scenario = fray_scenario_random(fight.scenario->catalogue, &options, NULL);
        fray_setup *setup = fray_setup_create(scenario, NULL);
        fray_battle *battle = fray_battle_create(setup, options.seed, NULL);
        while (battle->phase == FRAY_PHASE_FIGHTING && battle->last_damage_round == 0) {
            fray_reason reason;
            const fray_order order = fray_ai_order(captain, battle, &reason);
            REQUIRE(reason != FRAY_REASON_OUTGUNNED, "seed %d", seed);
            if (order.type == FRAY_ORDER_RETREAT)
                break;
            REQUIRE(fray_battle_apply(battle, &order, NULL) == FRAY_OK, "seed %d", seed);
        }
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
        fray_scenario_destroy(scenario);
    }
    fray_ai_destroy(captain);
}
END_TEST

START_TEST(kill_times_add_up_over_stacks_and_count_repair)
{
    /* 20 sure guns kill 20 / 2 ships of hull 8 in a round, or 20 / 100 of hull 400. */
    ATTACKERS(.count = 20, .at = {0, 0}, .shield = 4, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.count = 30, .at = {9, 0}, .hull = 8, .weapons = {"gun"});
    DEFENDERS(.at = {9, 1}, .hull = 400, .specials = {"automated-repair-system"});
    start();
    ck_assert_near(rounds_to_destroy(fight.battle, FRAY_DEFENDER), 30.0 / 10 + 1 / (0.2 - 0.15));
    ck_assert(isinf(rounds_to_destroy(fight.battle, FRAY_ATTACKER)));
}
END_TEST

void add_retreat_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "retreat", a_wounded_ship_destroys_its_enemy_and_leaves_before_the_salvo,
        a_winning_stack_leaves_exactly_when_the_salvo_would_finish_what_is_left_of_it,
        a_winning_ship_that_outruns_a_deadly_salvo_stays,
        it_leaves_longer_guns_before_their_dissipators_strand_it_unless_it_can_win_at_once,
        a_stack_is_about_to_be_stranded_when_the_hits_before_its_next_turn_could_do_it,
        a_losing_stack_takes_its_last_chance_before_any_shot_and_an_equal_one_does_not,
        a_scratched_leviathan_fights_its_twin,
        a_lone_ship_that_is_behind_fights_until_it_is_about_to_die,
        no_fleet_is_outgunned_by_its_mirror_image_before_any_damage,
        kill_times_add_up_over_stacks_and_count_repair);
}
