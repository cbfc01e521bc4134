/* The stock monsters' figures, which are those of Remnants of the Precursors, and their powers. */
#include "tactical/cases.h"

#include <stdio.h>
#include <string.h>

static fray_stack_id add_monster(const char *name, fray_square at)
{
    fray_design_file *stock = fray_stock_designs(NULL, NULL);
    const fray_design *design = stock->designs;
    while (design < stock->designs + stock->design_count && strcmp(design->name, name) != 0)
        design++;
    ck_assert_msg(design < stock->designs + stock->design_count, "no %s", name);
    const fray_stack_id id = add_design(FRAY_DEFENDER, design, 1, at);
    fray_design_file_destroy(stock);
    return id;
}

/* As hit points, shield, attack, beam and missile defense, speed, repair, and each bank's shots. */
static void assert_figures(const char *name, const char *figures)
{
    clear_position();
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    const fray_stack_id id = add_monster(name, (fray_square){9, 0});
    start();
    const fray_stack_view monster = seen(id);
    const fray_levels *levels = &monster.levels;
    char found[FRAY_MESSAGE_SIZE];
    int length = snprintf(found, sizeof found, "%g %d %d %d %d %d %d%%:", monster.condition.hull,
                          levels->shield, levels->attack, levels->beam_defense,
                          levels->missile_defense, levels->combat_speed, monster.repair_percent);
    for (int32_t index = 0; index < monster.bank_count; index++)
        length += snprintf(found + length, sizeof found - (size_t)length, " %d",
                           (int)bank_of(fight.battle, id, index)->shots_per_ship);
    ck_assert_str_eq(found, figures);
    ck_assert(monster.design->hull.part->monster && monster.design->valid);
}

START_TEST(the_amoeba_and_the_crystal_have_their_figures)
{
    assert_figures("Amoeba", "3500 0 0 1 1 2 0%: 1");
    ck_assert_int_eq(seen(1).levels.initiative, 0);
    assert_figures("Crystal", "7000 5 0 1 1 0 0%: 1");
    ck_assert_int_eq(fight.battle->stacks[1].rank, 100);
    ck_assert_int_eq(spec_of(fight.battle, 1)->missile_shield->params.intercept_pct, 75);
}
END_TEST

static void assert_guardian(const char *name, const char *figures, int32_t initiative,
                            int32_t torpedo_cooldown)
{
    assert_figures(name, figures);
    const fray_stack_view guardian = seen(1);
    ck_assert_int_eq(guardian.levels.initiative, initiative);
    ck_assert_int_eq(guardian.banks[0].ammunition, 5);
    ck_assert_int_eq(guardian.banks[1].range, 3 + 3);
    ck_assert_int_eq(guardian.banks[2].weapon->cooldown, torpedo_cooldown);
    ck_assert_int_eq(guardian.banks[3].range, 1 + 3);
    ck_assert_int_eq(spec_of(fight.battle, 1)->missile_shield->params.intercept_pct, 75);
}

START_TEST(both_editions_guardians_have_their_figures)
{
    assert_guardian("Orion Guardian", "10000 9 10 9 9 2 30%: 850 180 18 1", 5, 2);
    assert_guardian("Fusion Guardian", "10000 11 10 9 9 2 30%: 850 45 18 1", 1, 1);
}
END_TEST

START_TEST(the_pirates_have_the_figures_of_their_tiers)
{
    assert_figures("Pirate Cutter", "18 1 2 2 3 1 0%: 3 5 3 2");
    assert_figures("Pirate Sloop", "27 3 4 4 5 2 0%: 4 7 4 3");
    assert_figures("Pirate Brig", "36 5 6 7 10 4 0%: 5 8 5 4");
    assert_figures("Pirate Galleon", "54 9 9 10 15 5 0%: 32 10 8 5");
}
END_TEST

START_TEST(the_amoeba_steps_past_a_repulsor_onto_a_stack_and_destroys_it_all)
{
    ATTACKERS(.at = {2, 0}, .count = 1000, .hull = 5000, .shield = 15, .defense = 20,
              .specials = {"repulsor-beam"});
    const fray_stack_id far = ATTACKERS(.at = {1, 0}, .weapons = {"gun"});
    const fray_stack_id amoeba = add_monster("Amoeba", (fray_square){4, 0});
    start();
    order_end();
    order_end();
    order_move(3, 0);
    order_fire(0, 0);
    ck_assert_int_eq(expect_event(FRAY_EVENT_HARM)->volley.kills, 1000);
    ck_assert_square(seen(amoeba).at, 2, 0);
    ck_assert_int_eq(seen(amoeba).moves, 0);
    ck_assert_int_eq(try_fire(0, far), FRAY_BANK_SPENT);
}
END_TEST

START_TEST(the_amoeba_reaches_two_squares_and_not_three)
{
    ATTACKERS(.at = {1, 0}, .weapons = {"gun"});
    const fray_stack_id amoeba = add_monster("Amoeba", (fray_square){4, 0});
    start();
    fray_squares moves;
    fray_squares shots;
    fray_battle_threat(fight.battle, amoeba, &moves, &shots);
    ck_assert(shots.at[2][0] && !shots.at[1][0]);
    order_end();
    order_move(2, 0);
    ck_assert_int_eq(try_fire(0, 0), FRAY_NO_MOVE_LEFT);
}
END_TEST

START_TEST(a_colony_that_is_eaten_keeps_a_tenth_of_its_factories)
{
    add_colony((fray_square){1, 0}, 5, 100);
    fight.tactical->colony.factories = 300;
    ATTACKERS(.at = {0, 0}, .initiative = 50, .specials = {"pseudopods"});
    start();
    order_fire(0, COLONY_ID);
    order_end();
    const fray_colony_outcome colony = outcome_now().colony;
    ck_assert(colony.destroyed);
    ck_assert_near(colony.factories, 30);
    ck_assert_int_eq(colony.bases_lost, 5);
}
END_TEST

/* Its guns reach the whole board, and each of its four banks does 4,000 damage. */
static void start_against_amoeba(bool streaming)
{
    fray_part gun = part_like("gun", "far-gun");
    gun.range = 10;
    gun.streaming = streaming;
    put_part(&gun);
    ATTACKERS(.at = {0, 0}, .attack = 50, .initiative = 9, .mounts = 1000,
              .weapons = {"far-gun", "far-gun", "far-gun", "far-gun"});
    add_monster("Amoeba", (fray_square){9, 4});
    start();
}

START_TEST(the_amoeba_dies_in_three_waves_of_500_for_each_part)
{
    static const double hulls[] = {3500, 1500, 500};
    start_against_amoeba(false);
    ck_assert_near(forecast_of(0, 0, 1)->damage, 500);
    ck_assert_near(forecast_of(0, 0, 1)->mean_kills, 0);
    ck_assert_near(fray_battle_wound_limit(fight.battle, 1), 3000);
    ck_assert(fray_battle_stops_at_wound_limit(fight.battle, &(fray_aim){.target = 1}));
    double damage = 0;
    for (int32_t wave = 0; wave < 3; wave++) {
        for (int32_t part = 0; part < 1 << wave; part++) {
            ck_assert_near(seen(1 + part).condition.hull, hulls[wave]);
            order_fire(part, 1 + part);
            damage += expect_event(FRAY_EVENT_VOLLEY)->volley.damage;
        }
        pass_to(0);
    }
    ck_assert_near(damage, 3500);
    const fray_side_outcome monster = outcome_now().sides[FRAY_DEFENDER];
    ck_assert_int_eq(monster.stack_count, 1);
    ck_assert_int_eq(monster.stacks[0].lost, 1);
}
END_TEST

START_TEST(the_new_half_stands_beside_the_old_and_first_acts_in_the_next_round)
{
    allow_retreat();
    start_against_amoeba(false);
    order_fire(0, 1);
    order_fire(1, 1);
    ck_assert_near(seen(1).condition.hull, 3000);
    order_end();
    const fray_event split = *expect_event(FRAY_EVENT_SPLIT);
    ck_assert_int_eq(fray_distance(split.from, split.to), 1);
    ck_assert_str_eq(seen(split.target).name, "Amoeba 2");
    order_end();
    ck_assert_int_eq(fray_battle_acting(fight.battle), 0);
    order_retreat();
    const fray_stack_outcome amoeba = outcome_now().sides[FRAY_DEFENDER].stacks[0];
    ck_assert_int_eq(amoeba.survived, 1);
    ck_assert_near(amoeba.damage, 3500 - 2 * 1500);
}
END_TEST

START_TEST(a_salvo_is_forecast_against_the_half_that_it_will_meet)
{
    ATTACKERS(.at = {6, 4}, .attack = 50, .mounts = 1000, .weapons = {"nuclear-missile-2"});
    add_monster("Amoeba", (fray_square){9, 4});
    fight.tactical->fleets[FRAY_DEFENDER].stacks[0].damage = 500;
    start();
    ck_assert_near(forecast_of(0, 0, 1)->damage, 500);
    order_fire(0, 1);
    while (!find_event(FRAY_EVENT_STRIKE))
        order_end();
    ck_assert_near(expect_event(FRAY_EVENT_STRIKE)->after.hull, 1500 - 500);
}
END_TEST

START_TEST(a_streaming_beam_passes_the_wound_limit)
{
    start_against_amoeba(true);
    order_fire(0, 1);
    ck_assert_int_eq(seen(1).presence, FRAY_DESTROYED);
}
END_TEST

START_TEST(a_wound_of_499_does_not_split_it_and_a_half_eats_the_stack_that_it_lands_on)
{
    add_asteroid(8, 0);
    add_asteroid(8, 1);
    ATTACKERS(.at = {9, 1}, .count = 9, .weapons = {"gun"});
    add_monster("Amoeba", (fray_square){9, 0});
    fray_stack *amoeba = &fight.tactical->fleets[FRAY_DEFENDER].stacks[0];
    amoeba->damage = 499;
    start();
    order_end();
    ck_assert_ptr_null(find_event(FRAY_EVENT_SPLIT));
    amoeba->damage = 500;
    start();
    order_end();
    ck_assert_square(expect_event(FRAY_EVENT_SPLIT)->to, 9, 1);
    ck_assert_int_eq(seen(0).presence, FRAY_DESTROYED);
}
END_TEST

START_TEST(the_crystal_rolls_once_for_all_its_neighbours_and_weakens_those_that_live)
{
    ATTACKERS(.at = {4, 3}, .count = 9, .hull = 2000, .attack = 3, .weapons = {"gun"},
              .specials = {"automated-repair-system"});
    ATTACKERS(.at = {6, 5}, .count = 9, .hull = 2000, .shield = 1);
    ATTACKERS(.at = {7, 5}, .hull = 2000);
    add_monster("Crystal", (fray_square){9, 0});
    start();
    double least = 1000;
    double most = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        restart(seed);
        ck_assert_int_eq(try_order((fray_order){FRAY_ORDER_TELEPORT, .to = {5, 4}}), FRAY_OK);
        order_fire(0, 0);
        const double roll = 2000 - seen(0).condition.max_hull;
        ck_assert_near(2000 - seen(1).condition.max_hull, roll - 1);
        ck_assert_near(seen(2).condition.max_hull, 2000);
        ck_assert_int_eq(seen(0).levels.attack, 2);
        ck_assert_int_eq(seen(0).repair_percent, 15 - 5);
        least = min_real(least, roll);
        most = max_real(most, roll);
    }
    ck_assert(least >= 1 && least < 30 && most > 970 && most <= 1000);
}
END_TEST

START_TEST(neither_a_nebula_nor_an_interdictor_affects_the_crystal)
{
    fight.tactical->nebula = true;
    add_colony((fray_square){9, 7}, 1, 10);
    fight.tactical->colony.interdictor = true;
    const fray_stack_id ship =
        ATTACKERS(.at = {0, 0}, .shield = 3, .specials = {"sub-space-teleporter"});
    const fray_stack_id crystal = add_monster("Crystal", (fray_square){9, 0});
    start();
    ck_assert(seen(crystal).teleport_ready && !seen(ship).teleport_ready);
    ck_assert_int_eq(seen(crystal).levels.shield, 5);
    ck_assert_int_eq(seen(ship).levels.shield, 0);
}
END_TEST

START_TEST(an_immobile_hull_neither_moves_nor_retreats_nor_is_pushed)
{
    allow_retreat();
    const fray_design station = {.hull = fray_id_of("battle-station"),
                                 .specials = {fray_id_of("inertial-stabilizer")}};
    ATTACKERS(.at = {4, 4}, .initiative = 9, .specials = {"repulsor-beam"});
    add_design(FRAY_DEFENDER, &station, 1, (fray_square){5, 4});
    start();
    order_fire(0, 1);
    ck_assert_square(seen(1).at, 5, 4);
    order_end();
    ck_assert_int_eq(try_move(6, 4), FRAY_OUT_OF_REACH);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_IMMOBILE);
}
END_TEST

void add_monster_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "monsters", the_amoeba_and_the_crystal_have_their_figures,
                      both_editions_guardians_have_their_figures,
                      the_pirates_have_the_figures_of_their_tiers,
                      the_amoeba_steps_past_a_repulsor_onto_a_stack_and_destroys_it_all,
                      the_amoeba_reaches_two_squares_and_not_three,
                      a_colony_that_is_eaten_keeps_a_tenth_of_its_factories,
                      the_amoeba_dies_in_three_waves_of_500_for_each_part,
                      the_new_half_stands_beside_the_old_and_first_acts_in_the_next_round,
                      a_streaming_beam_passes_the_wound_limit,
                      a_salvo_is_forecast_against_the_half_that_it_will_meet,
                      a_wound_of_499_does_not_split_it_and_a_half_eats_the_stack_that_it_lands_on,
                      the_crystal_rolls_once_for_all_its_neighbours_and_weakens_those_that_live,
                      neither_a_nebula_nor_an_interdictor_affects_the_crystal,
                      an_immobile_hull_neither_moves_nor_retreats_nor_is_pushed);
}
