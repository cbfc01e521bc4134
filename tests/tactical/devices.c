/* The specials. */
#include "tactical/cases.h"

enum { USER, TARGET };

/* Attack 4, defences 6 and 7, manoeuvrability 5, speed 3, initiative 11. */
static void add_nimble_scout(fray_square at)
{
    fray_design design = fray_design_defaults();
    design.computer = fray_id_of("battle-computer-3");
    design.ecm = fray_id_of("ecm-jammer-1");
    design.engine = fray_id_of("nuclear-engines");
    design.maneuver = fray_id_of("maneuver-2");
    design.specials[0] = fray_id_of("battle-scanner");
    design.specials[1] = fray_id_of("inertial-stabilizer");
    design.weapons[0] = (fray_weapon){fray_id_of("nuclear-missile-2"), 1};
    add_design(FRAY_DEFENDER, &design, 1, at);
}

static void check_levels(fray_stack_id id, fray_levels expected)
{
    const fray_levels levels = seen(id).levels;
    ck_assert_int_eq(levels.attack, expected.attack);
    ck_assert_int_eq(levels.beam_defense, expected.beam_defense);
    ck_assert_int_eq(levels.missile_defense, expected.missile_defense);
    ck_assert_int_eq(levels.maneuverability, expected.maneuverability);
    ck_assert_int_eq(levels.initiative, expected.initiative);
    ck_assert_int_eq(levels.combat_speed, expected.combat_speed);
}

static void dissipate_once(void)
{
    do {
        pass_to(USER);
        order_fire(0, TARGET);
    } while (!find_event(FRAY_EVENT_IMPAIR));
}

START_TEST(dissipator_hits_add_up_until_the_stack_is_stranded)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .specials = {"warp-dissipator"});
    add_nimble_scout((fray_square){3, 0});
    start();
    check_levels(TARGET, (fray_levels){4, 6, 7, 0, 0, 5, 11, 3});
    dissipate_once();
    check_levels(TARGET, (fray_levels){4, 4, 5, 0, 0, 3, 9, 2});
    dissipate_once();
    dissipate_once();
    check_levels(TARGET, (fray_levels){4, 0, 1, 0, 0, 0, 6, 0});
    pass_to(TARGET);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_IMMOBILE);
    ck_assert_int_eq(try_move(4, 0), FRAY_OUT_OF_REACH);
}
END_TEST

START_TEST(a_dissipator_works_half_the_time)
{
    ATTACKERS(.at = {0, 0}, .specials = {"warp-dissipator"});
    DEFENDERS(.at = {3, 0}, .defense = 20);
    start();
    int32_t hits = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        restart(seed);
        order_fire(0, TARGET);
        hits += count_events(FRAY_EVENT_IMPAIR);
    }
    ck_assert_double_eq_tol(hits, 1000, 100);
}
END_TEST

static void add_steady_nullifier(void)
{
    fray_part steady = part_like("technology-nullifier", "steady");
    steady.params.computer_loss_min = steady.params.computer_loss_max = 5;
    steady.params.ecm_loss_min = steady.params.ecm_loss_max = 3;
    put_part(&steady);
    ATTACKERS(.at = {0, 0}, .hull = 100, .specials = {"steady"});
}

START_TEST(a_nullifier_takes_attack_initiative_and_jamming_even_from_salvos_in_flight)
{
    add_steady_nullifier();
    add_nimble_scout((fray_square){3, 0});
    start();
    order_fire(0, USER);
    order_end();
    order_fire(0, TARGET);
    check_levels(TARGET, (fray_levels){0, 6, 4, 0, 0, 5, 6, 3});
    order_end();
    ck_assert_int_eq(expect_event(FRAY_EVENT_STRIKE)->volley.hit_percent, 50);
}
END_TEST

START_TEST(a_nullifier_reaches_a_colonys_missile_defense)
{
    const fray_stack_id colony = add_colony((fray_square){4, 0}, 1, 10);
    fight.tactical->colony.base.computer = fray_id_of("battle-computer-5");
    add_steady_nullifier();
    start();
    pass_to(1);
    order_fire(0, colony);
    ck_assert_int_eq(seen(colony).levels.attack, 1);
    ck_assert_int_eq(seen(colony).levels.missile_defense, 2);
    ck_assert_int_eq(seen(colony).levels.beam_defense, 5);
}
END_TEST

START_TEST(a_cloak_adds_five_defense_and_returns_after_a_quiet_turn)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"}, .specials = {"cloaking-device"});
    DEFENDERS(.at = {2, 0}, .hull = 100, .attack = 2, .initiative = 5, .weapons = {"gun"});
    start();
    order_move(1, 0);
    ck_assert_int_eq(count_events(FRAY_EVENT_VOLLEY), 0);
    ck_assert_near(forecast_of(TARGET, 0, USER)->hit_chance, 0.2);
    order_fire(0, TARGET);
    pass_to(USER);
    ck_assert_near(forecast_of(TARGET, 0, USER)->hit_chance, 0.7);
    order_end();
    ck_assert(seen(USER).cloaked);
}
END_TEST

static fray_status try_teleport(int32_t x, int32_t y)
{
    return try_order((fray_order){.type = FRAY_ORDER_TELEPORT, .to = {x, y}});
}

START_TEST(a_teleport_is_free_once_a_turn_and_draws_no_fire)
{
    ATTACKERS(.at = {0, 0}, .specials = {"sub-space-teleporter"});
    DEFENDERS(.at = {9, 7}, .initiative = 5, .weapons = {"gun"}, .specials = {"repulsor-beam"});
    start();
    ck_assert_int_eq(try_teleport(9, 7), FRAY_SQUARE_TAKEN);
    ck_assert_int_eq(try_teleport(8, 7), FRAY_OK);
    ck_assert_uint_eq(fight.events.count, 1);
    ck_assert_int_eq(seen(USER).moves, 1);
    ck_assert_int_eq(try_teleport(0, 0), FRAY_TELEPORT_SPENT);
    ck_assert_int_eq(try_move(8, 6), FRAY_REPULSED);
}
END_TEST

START_TEST(an_interdictor_stops_both_sides_once_an_attacker_can_teleport)
{
    for (int32_t attacker_can = 0; attacker_can <= 1; attacker_can++) {
        clear_position();
        add_colony((fray_square){9, 3}, 0, 10);
        fight.tactical->colony.interdictor = true;
        ATTACKERS(.weapons = {"gun"}, .specials = {attacker_can ? "sub-space-teleporter" : NULL});
        DEFENDERS(.at = {9, 0}, .initiative = 1, .specials = {"sub-space-teleporter"});
        start();
        ck_assert_int_eq(try_teleport(5, 5), attacker_can ? FRAY_INTERDICTED : FRAY_OK);
    }
}
END_TEST

START_TEST(a_repulsor_closes_the_squares_around_it_except_to_cloaks)
{
    ATTACKERS(.at = {2, 3}, .speed = 4, .weapons = {"gun"});
    const fray_stack_id cloaked = ATTACKERS(.at = {2, 2}, .specials = {"cloaking-device"});
    DEFENDERS(.at = {4, 3}, .specials = {"repulsor-beam"});
    start();
    ck_assert_int_eq(fight.battle->acting, cloaked);
    order_move(3, 2);
    order_end();
    ck_assert_int_eq(try_move(3, 3), FRAY_REPULSED);
    ck_assert_int_eq(try_move(6, 3), FRAY_OUT_OF_REACH);
}
END_TEST

START_TEST(a_push_is_a_step_that_draws_fire_and_further_pushes)
{
    ATTACKERS(.at = {2, 2}, .initiative = 2, .specials = {"repulsor-beam"});
    ATTACKERS(.at = {5, 4}, .initiative = 1, .weapons = {"gun"}, .specials = {"repulsor-beam"});
    const fray_stack_id pushed = DEFENDERS(.at = {3, 3}, .hull = 100);
    start();
    order_fire(0, pushed);
    ck_assert_int_eq(count_events(FRAY_EVENT_PUSH), 2);
    ck_assert_int_eq(count_events(FRAY_EVENT_VOLLEY), 1);
    ck_assert_square(seen(pushed).at, 3, 4);
}
END_TEST

START_TEST(facing_repulsors_do_not_push_for_ever_and_walls_stop_a_push)
{
    ATTACKERS(.at = {2, 3}, .specials = {"repulsor-beam"});
    ATTACKERS(.at = {5, 3}, .specials = {"repulsor-beam"});
    const fray_stack_id between = DEFENDERS(.at = {3, 3});
    const fray_stack_id walled = DEFENDERS(.at = {6, 3});
    add_asteroid(7, 3);
    start();
    order_fire(0, between);
    ck_assert_int_eq(count_events(FRAY_EVENT_PUSH), 2);
    order_end();
    order_fire(0, walled);
    ck_assert_int_eq(expect_event(FRAY_EVENT_DEVICE)->evasion, FRAY_RESISTED);
}
END_TEST

START_TEST(a_frozen_stack_is_out_of_play_until_the_users_next_turn)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"nuclear-missile-2", "gun"}, .specials = {"stasis-field"});
    DEFENDERS(.at = {1, 0}, .initiative = 5, .weapons = {"gun"}, .specials = {"repulsor-beam"});
    start();
    pass_to(USER);
    order_fire(0, TARGET);
    order_fire(2, TARGET);
    ck_assert_int_eq(fight.battle->salvo_count, 0);
    ck_assert_int_eq(try_fire(1, TARGET), FRAY_TARGET_IN_STASIS);
    order_move(1, 1);
    ck_assert_int_eq(count_events(FRAY_EVENT_VOLLEY), 0);
    order_end();
    ck_assert_int_eq(fight.battle->acting, USER);
    ck_assert(!seen(TARGET).in_stasis);
}
END_TEST

START_TEST(stasis_cannot_take_a_cloaked_stack)
{
    ATTACKERS(.at = {0, 0}, .specials = {"stasis-field"});
    DEFENDERS(.at = {1, 0}, .specials = {"cloaking-device"});
    start();
    pass_to(USER);
    ck_assert_int_eq(try_fire(0, TARGET), FRAY_WRONG_TARGET);
}
END_TEST

START_TEST(stasis_ends_at_once_when_its_user_dies_or_retreats)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .hull = 4, .specials = {"stasis-field"});
    DEFENDERS(.at = {1, 0});
    DEFENDERS(.at = {0, 1}, .attack = SURE, .weapons = {"gun"});
    start();
    for (int32_t retreats = 0; retreats <= 1; retreats++) {
        restart(1);
        order_fire(0, TARGET);
        if (retreats) {
            order_retreat();
        } else {
            order_end();
            order_fire(0, USER);
        }
        ck_assert_int_eq(expect_event(FRAY_EVENT_THAW)->stack, TARGET);
        if (!retreats)
            order_end();
        ck_assert_int_eq(outcome_now().winner, FRAY_DEFENDER_WINS);
    }
}
END_TEST

START_TEST(freezing_the_last_enemy_wins_only_if_switched_on)
{
    ATTACKERS(.at = {0, 0}, .specials = {"stasis-field"});
    DEFENDERS(.at = {1, 0}, .count = 3);
    for (int32_t ends = 0; ends <= 1; ends++) {
        fight.rules->stasis_ends_battle = ends;
        start();
        order_fire(0, TARGET);
        order_end();
        ck_assert_int_eq(fight.battle->phase, ends ? FRAY_PHASE_OVER : FRAY_PHASE_FIGHTING);
    }
    ck_assert_int_eq(outcome_now().winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome_now().sides[FRAY_DEFENDER].stacks[0].retreated, 3);
}
END_TEST

START_TEST(a_black_hole_swallows_a_share_less_shield_and_inertia)
{
    fray_part steady = part_like("black-hole-generator", "steady");
    steady.params.kill_pct_min = steady.params.kill_pct_max = 63; /* the middle of 25 to 100 */
    put_part(&steady);
    ATTACKERS(.at = {0, 0}, .specials = {"steady"});
    DEFENDERS(.at = {1, 0}, .count = 20, .shield = 5, .specials = {"inertial-stabilizer"});
    start();
    order_fire(0, TARGET);
    ck_assert_int_eq(expect_event(FRAY_EVENT_HARM)->volley.kills, 8);

    clear_position();
    ATTACKERS(.at = {0, 0}, .specials = {"black-hole-generator"});
    DEFENDERS(.at = {1, 0}, .hull = 5000, .shield = 5);
    start();
    ck_assert_near(forecast_of(USER, 0, TARGET)->mean_kills, 8.0 / 15);
}
END_TEST

START_TEST(a_pulsar_hurts_every_ship_around_it_friends_too)
{
    ATTACKERS(.at = {4, 3}, .count = 20, .specials = {"energy-pulsar"});
    const fray_stack_id beside = ATTACKERS(.at = {3, 3}, .count = 5, .hull = 100);
    const fray_stack_id enemy = DEFENDERS(.at = {5, 3}, .count = 50, .hull = 3, .shield = 2);
    DEFENDERS(.at = {6, 3});
    start();
    const fray_forecast *forecast = forecast_of(USER, 0, enemy);
    ck_assert_near(forecast->max_damage, 14);
    ck_assert_near(forecast->chances[50], 5.0 / 7);
    order_fire(0, enemy);
    ck_assert_int_eq(count_events(FRAY_EVENT_HARM), 2);
    ck_assert_double_lt(seen(beside).condition.max_hull, 100);
}
END_TEST

static void add_projector_and_repairer(const char *repair)
{
    ATTACKERS(.at = {0, 0}, .count = 10, .specials = {"ion-stream-projector"});
    DEFENDERS(.at = {2, 0}, .count = 4, .hull = 100, .shield = 15, .specials = {repair});
}

START_TEST(a_projector_strips_a_share_of_every_hull)
{
    static const double ceilings[] = {75, 56.25, 42};
    add_projector_and_repairer(NULL);
    start();
    for (size_t firing = 0; firing < COUNT_OF(ceilings); firing++) {
        order_fire(0, TARGET);
        ck_assert_near(seen(TARGET).condition.max_hull, ceilings[firing]);
        pass_to(USER);
    }
    ck_assert_int_eq(seen(TARGET).condition.count, 4);
}
END_TEST

START_TEST(repair_undoes_stripping_only_if_switched_on)
{
    add_projector_and_repairer("advanced-damage-control");
    for (int32_t restores = 0; restores <= 1; restores++) {
        fight.rules->repair_restores_ceiling = restores;
        start();
        condition *stripped = &fight.battle->stacks[TARGET].condition;
        stripped->hull = stripped->max_hull = (int32_t)(56.25 * POINT);
        pass_to(TARGET);
        ck_assert_near(seen(TARGET).condition.max_hull, restores ? 86.25 : 56.25);
        pass_to(TARGET);
        ck_assert_near(seen(TARGET).condition.hull, restores ? 100 : 56.25);
    }
}
END_TEST

START_TEST(repair_mends_its_share_once_at_the_start_of_a_turn)
{
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"}, .mounts = 10);
    DEFENDERS(.at = {1, 0}, .hull = 100, .specials = {"automated-repair-system"});
    start();
    order_fire(0, TARGET);
    pass_to(USER);
    ck_assert_int_eq(count_events(FRAY_EVENT_REPAIR), 1);
    ck_assert_near(seen(TARGET).condition.hull, 75);
}
END_TEST

START_TEST(high_energy_focus_lengthens_beams_but_not_specials)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun", "nuclear-missile-2"},
              .specials = {"high-energy-focus", "stasis-field"});
    DEFENDERS(.at = {4, 0});
    start();
    ck_assert_int_eq(seen(USER).banks[0].range, 4);
    ck_assert_int_eq(seen(USER).banks[1].range, 6);
    ck_assert_int_eq(seen(USER).banks[2].range, 1);
    ck_assert_near(forecast_of(USER, 0, TARGET)->hit_chance, 0.2);
}
END_TEST

START_TEST(a_monster_never_retreats_and_shrugs_off_stasis)
{
    allow_retreat();
    fray_part hull = part_like("huge", "leviathan");
    hull.monster = true;
    put_part(&hull);
    fray_design design = fray_design_defaults();
    design.hull = hull.id;
    ATTACKERS(.at = {0, 0}, .initiative = 9, .specials = {"stasis-field", "black-hole-generator"});
    add_design(FRAY_DEFENDER, &design, 1, (fray_square){1, 0});
    start();
    ck_assert_int_eq(try_fire(0, TARGET), FRAY_WRONG_TARGET);
    ck_assert_double_gt(forecast_of(USER, 1, TARGET)->mean_kills, 0);
    order_end();
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_IMMOBILE);
}
END_TEST

/* A digest of all that a player could notice about a ship with this special, friend or foe. */
static double measure_ship_with(const char *special)
{
    clear_position();
    fray_design design = fray_design_defaults();
    design.hull = fray_id_of("huge");
    design.weapons[0] = (fray_weapon){fray_id_of("fusion-beam"), 1};
    design.specials[0] = fray_id_of(special);
    add_design(FRAY_ATTACKER, &design, 1, (fray_square){0, 0});
    DEFENDERS(.at = {1, 0}, .hull = 100, .shield = 4, .attack = SURE + 1,
              .weapons = {"gun", "nuclear-missile-2"});
    start();
    const fray_stack_view ship = seen(USER);
    double digest = ship.bank_count + 3 * ship.banks[0].range + 17 * ship.teleport_ready;
    digest += forecast_of(USER, 0, TARGET)->damage;
    digest += forecast_of(TARGET, 0, USER)->damage;
    digest += forecast_of(TARGET, 1, USER)->damage;
    fight.battle->stacks[USER].condition.hull /= 10;
    pass_to(USER);
    return digest + seen(USER).condition.hull;
}

START_TEST(every_combat_special_makes_a_difference)
{
    fray_catalogue *stock = fray_catalogue_create();
    const double plain = measure_ship_with(NULL);
    int32_t tried = 0;
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++) {
        const fray_part *part = fray_catalogue_part(stock, index);
        if (part->family != FRAY_FAMILY_SPECIAL)
            continue;
        const bool peaceful =
            part->device == FRAY_DEVICE_FUEL || part->device == FRAY_DEVICE_COLONY;
        ck_assert_msg((measure_ship_with(part->id.text) == plain) == peaceful, "%s", part->name);
        tried++;
    }
    ck_assert_int_ge(tried, 30);
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(a_salvo_keeps_the_attack_of_its_launch_if_switched_on)
{
    fight.rules->salvos_keep_attack = true;
    add_steady_nullifier();
    const fray_stack_id launcher =
        DEFENDERS(.at = {3, 0}, .attack = 4, .initiative = 9, .weapons = {"nuclear-missile-2"});
    start();
    order_fire(0, USER);
    order_end();
    order_fire(0, launcher);
    ck_assert_int_eq(seen(launcher).levels.attack, 0);
    ck_assert_near(forecast_of(launcher, 0, USER)->hit_chance, 0.5);
    order_end();
    ck_assert_int_eq(expect_event(FRAY_EVENT_STRIKE)->volley.hit_percent, 90);
    order_fire(0, USER);
    order_end();
    order_end();
    ck_assert_int_eq(expect_event(FRAY_EVENT_STRIKE)->volley.hit_percent, 50);
}
END_TEST

START_TEST(under_shared_stasis_a_second_victim_frees_the_first)
{
    ATTACKERS(.at = {0, 0}, .specials = {"stasis-field"});
    ATTACKERS(.at = {0, 2}, .specials = {"stasis-field"});
    const fray_stack_id first = DEFENDERS(.at = {1, 0});
    const fray_stack_id second = DEFENDERS(.at = {1, 2});
    for (int32_t shared = 0; shared <= 1; shared++) {
        fight.rules->shared_stasis = shared;
        start();
        order_fire(0, first);
        order_end();
        order_fire(0, second);
        ck_assert(seen(second).in_stasis);
        ck_assert_int_eq(seen(first).in_stasis, !shared);
        ck_assert_int_eq(count_events(FRAY_EVENT_THAW), shared);
    }
}
END_TEST

START_TEST(shared_stasis_outlasts_its_users_retreat_but_not_its_death)
{
    allow_retreat();
    fight.rules->shared_stasis = true;
    ATTACKERS(.at = {0, 0}, .hull = 4, .specials = {"stasis-field"});
    const fray_stack_id ally = ATTACKERS(.at = {0, 7}, .weapons = {"gun"});
    const fray_stack_id victim = DEFENDERS(.at = {1, 0});
    const fray_stack_id gunner = DEFENDERS(.at = {0, 1}, .attack = SURE, .weapons = {"gun"});
    start();
    order_fire(0, victim);
    order_retreat();
    pass_to(ally);
    pass_to(ally);
    ck_assert(seen(victim).in_stasis);
    restart(1);
    order_fire(0, victim);
    pass_to(gunner);
    order_fire(0, USER);
    ck_assert(!seen(victim).in_stasis);
}
END_TEST

START_TEST(a_pulsars_blast_is_as_wide_as_its_range)
{
    fray_part eel = part_like("energy-pulsar", "eel");
    eel.range = 3;
    put_part(&eel);
    ATTACKERS(.at = {3, 3}, .count = 21, .specials = {"eel"});
    const fray_stack_id ally = ATTACKERS(.at = {1, 3}, .hull = 100);
    const fray_stack_id near = DEFENDERS(.at = {6, 3}, .count = 5, .hull = 100);
    const fray_stack_id far = DEFENDERS(.at = {7, 3}, .hull = 100);
    start();
    ck_assert_near(forecast_of(USER, 0, near)->damage, 5 * (1 + 15) / 2.0);
    order_fire(0, near);
    ck_assert_double_lt(seen(near).condition.max_hull, 100);
    ck_assert_double_lt(seen(ally).condition.max_hull, 100);
    ck_assert_near(seen(far).condition.max_hull, 100);

    fight.rules->old_custom_figures = true;
    start();
    ck_assert_near(forecast_of(USER, 0, near)->damage, 0);
    order_fire(0, near);
    ck_assert_int_eq(count_events(FRAY_EVENT_HARM), 0);
}
END_TEST

void add_device_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "specials", dissipator_hits_add_up_until_the_stack_is_stranded,
        a_dissipator_works_half_the_time,
        a_nullifier_takes_attack_initiative_and_jamming_even_from_salvos_in_flight,
        a_nullifier_reaches_a_colonys_missile_defense,
        a_cloak_adds_five_defense_and_returns_after_a_quiet_turn,
        a_teleport_is_free_once_a_turn_and_draws_no_fire,
        an_interdictor_stops_both_sides_once_an_attacker_can_teleport,
        a_repulsor_closes_the_squares_around_it_except_to_cloaks,
        a_push_is_a_step_that_draws_fire_and_further_pushes,
        facing_repulsors_do_not_push_for_ever_and_walls_stop_a_push,
        a_frozen_stack_is_out_of_play_until_the_users_next_turn, stasis_cannot_take_a_cloaked_stack,
        stasis_ends_at_once_when_its_user_dies_or_retreats,
        freezing_the_last_enemy_wins_only_if_switched_on,
        a_black_hole_swallows_a_share_less_shield_and_inertia,
        a_pulsar_hurts_every_ship_around_it_friends_too, a_projector_strips_a_share_of_every_hull,
        repair_undoes_stripping_only_if_switched_on,
        repair_mends_its_share_once_at_the_start_of_a_turn,
        high_energy_focus_lengthens_beams_but_not_specials,
        a_monster_never_retreats_and_shrugs_off_stasis, every_combat_special_makes_a_difference,
        a_salvo_keeps_the_attack_of_its_launch_if_switched_on,
        under_shared_stasis_a_second_victim_frees_the_first,
        shared_stasis_outlasts_its_users_retreat_but_not_its_death,
        a_pulsars_blast_is_as_wide_as_its_range);
}
