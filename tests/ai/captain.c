/* Positions in which the captain has one right answer. It commands the first stack added. */
#include "ai/captain/damage_estimate.h"
#include "ai/cases.h"

static fray_stack_id first_target(void)
{
    const fray_event *volley = find_event(FRAY_EVENT_VOLLEY);
    return volley ? volley->target : FRAY_NO_STACK;
}

static int32_t distance_apart(fray_stack_id a, fray_stack_id b)
{
    return fray_distance(seen(a).at, seen(b).at);
}

/* Puts a salvo in the air as if a stack had launched it earlier from its first bank. */
static void add_salvo(fray_stack_id launcher, fray_stack_id target, int32_t missiles,
                      fray_square at, int32_t fuel)
{
    fray_battle *battle = fight.battle;
    const bank *rack = bank_of(battle, launcher, 0);
    const int32_t speed = seen(target).levels.combat_speed;
    salvo *added = &battle->salvos[battle->salvo_count++];
    *added = (salvo){
        .flight = flight_launch(rack, square_from(at), missiles, speed),
        .launcher = launcher,
        .target = target,
    };
    battle->chased |= bit_of(target);
    added->flight.fuel = fuel * SQUARE_LENGTH;
    added->flight.movement = target == battle->acting ? rack->speed : 0;
}

START_TEST(it_shoots_the_costlier_stack_that_it_can_hurt)
{
    for (int32_t shield = 0; shield <= 4; shield += 4) {
        clear_position();
        ATTACKERS(.count = 10, .at = {4, 3}, .weapons = {"gun"});
        const fray_stack_id cheap = DEFENDERS(.count = 5, .at = {5, 3}, .weapons = {"gun"});
        const fray_stack_id dear =
            DEFENDERS(.count = 5, .at = {5, 4}, .cost = 40, .shield = shield, .weapons = {"gun"});
        start();
        const fray_reason reason = captain_turn();
        ck_assert_int_eq(first_target(), shield ? cheap : dear);
        ck_assert_int_eq(reason, shield ? FRAY_REASON_ONLY_TARGET : FRAY_REASON_BEST_TRADE);
    }
}
END_TEST

START_TEST(it_leaves_a_doomed_stack_to_the_salvo)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .weapons = {"gun"});
    const fray_stack_id boats = ATTACKERS(.at = {0, 0}, .weapons = {"nuclear-missile-2"});
    const fray_stack_id cheap = DEFENDERS(.count = 5, .at = {5, 3}, .weapons = {"gun"});
    const fray_stack_id dear = DEFENDERS(.count = 5, .at = {5, 4}, .cost = 40, .weapons = {"gun"});
    start();
    add_salvo(boats, dear, 40, (fray_square){4, 4}, 3);
    ck_assert_int_eq(captain_turn(), FRAY_REASON_AVOID_OVERKILL);
    ck_assert_int_eq(first_target(), cheap);
}
END_TEST

START_TEST(it_picks_a_new_target_between_banks)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .attack = SURE, .weapons = {"gun", "gun"});
    const fray_stack_id prize = DEFENDERS(.at = {5, 3}, .cost = 500, .weapons = {"gun"});
    const fray_stack_id rest = DEFENDERS(.count = 10, .at = {5, 4}, .weapons = {"gun"});
    start();
    captain_turn();
    ck_assert_int_eq(seen(prize).condition.count, 0);
    ck_assert_int_eq(seen(rest).condition.count, 7);
}
END_TEST

START_TEST(it_does_not_walk_into_a_repulsor_trap)
{
    ATTACKERS(.count = 10, .at = {3, 3}, .speed = 2, .weapons = {"gun"});
    DEFENDERS(.count = 5, .at = {5, 3}, .cost = 500, .weapons = {"gun"},
              .specials = {"repulsor-beam"});
    const fray_stack_id reachable = DEFENDERS(.count = 5, .at = {3, 6}, .weapons = {"gun"});
    start();
    captain_turn();
    ck_assert_int_eq(first_target(), reachable);
}
END_TEST

START_TEST(a_faster_stack_waits_for_the_first_strike)
{
    ATTACKERS(.count = 10, .at = {0, 3}, .speed = 3, .weapons = {"gun"});
    DEFENDERS(.count = 10, .at = {5, 3}, .weapons = {"gun"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_FIRST_STRIKE);
    ck_assert(distance_apart(0, 1) == 3 || distance_apart(0, 1) == 4);
    captain_turn();
    ck_assert_int_eq(first_target(), FRAY_NO_STACK);
    captain_turn();
    ck_assert_int_eq(first_target(), 1);
}
END_TEST

START_TEST(it_closes_in_once_a_friend_is_exposed)
{
    ATTACKERS(.count = 10, .at = {0, 3}, .speed = 3, .weapons = {"gun"});
    ATTACKERS(.at = {5, 5});
    const fray_stack_id enemy = DEFENDERS(.count = 10, .at = {5, 3}, .weapons = {"gun"});
    start();
    captain_turn();
    ck_assert_int_eq(distance_apart(0, enemy), 2);
}
END_TEST

START_TEST(long_guns_fire_from_out_of_reach_and_kite_unless_the_enemy_repairs)
{
    for (int32_t repairs = 0; repairs <= 1; repairs++) {
        clear_position();
        ATTACKERS(.count = 10, .at = {3, 3}, .speed = 3, .weapons = {"long-gun"});
        DEFENDERS(.count = 10, .at = {6, 3}, .weapons = {"gun"},
                  .specials = {repairs ? "automated-repair-system" : NULL});
        start();
        captain_turn();
        ck_assert_int_eq(expect_event(FRAY_EVENT_VOLLEY)->volley.hit_percent, 40);
        ck_assert(repairs ? distance_apart(0, 1) == 2 : distance_apart(0, 1) >= 3);
    }
}
END_TEST

START_TEST(a_fast_short_ranged_stack_strikes_and_gets_clear)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .speed = 3, .weapons = {"gun"});
    DEFENDERS(.count = 10, .at = {6, 3}, .weapons = {"gun"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_KITE);
    ck_assert_int_eq(first_target(), 1);
    ck_assert_int_ge(distance_apart(0, 1), 3);
}
END_TEST

START_TEST(missiles_are_held_against_ships_that_could_outrun_them)
{
    ATTACKERS(.count = 10, .at = {0, 3}, .weapons = {"nuclear-missile-2"});
    DEFENDERS(.count = 10, .at = {6, 3}, .speed = 2, .weapons = {"gun"});
    start();
    captain_turn();
    ck_assert_int_eq(count_events(FRAY_EVENT_LAUNCH), 0);

    clear_position();
    add_colony((fray_square){6, 3}, 1, 10);
    ATTACKERS(.count = 10, .at = {0, 3}, .initiative = 9, .weapons = {"nuclear-missile-2"});
    start();
    captain_turn();
    ck_assert_int_eq(count_events(FRAY_EVENT_LAUNCH), 1);
}
END_TEST

START_TEST(it_outruns_a_salvo_even_when_retreat_is_barred)
{
    ATTACKERS(.at = {4, 3}, .speed = 3, .weapons = {"gun"});
    DEFENDERS(.count = 10, .at = {9, 3}, .weapons = {"nuclear-missile-2"});
    start();
    add_salvo(1, 0, 10, (fray_square){6, 3}, 3);
    ck_assert_int_eq(captain_turn(), FRAY_REASON_DODGE);
    ck_assert_int_eq(expect_event(FRAY_EVENT_SALVO_LOST)->cause, FRAY_CAUSE_OUT_OF_FUEL);
}
END_TEST

START_TEST(it_leaves_before_a_salvo_that_it_cannot_outrun)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.count = 10, .at = {9, 3}, .weapons = {"nuclear-missile-2"});
    start();
    add_salvo(1, 0, 10, (fray_square){2, 0}, 4);
    ck_assert_int_eq(captain_turn(), FRAY_REASON_SALVO_INBOUND);
    ck_assert_int_eq(fight.events.items[0].type, FRAY_EVENT_RETREAT);
}
END_TEST

START_TEST(the_outgunned_side_leaves_and_the_other_stays)
{
    allow_retreat();
    ATTACKERS(.count = 10, .at = {0, 3}, .weapons = {"gun"});
    DEFENDERS(.count = 40, .at = {9, 3}, .weapons = {"gun"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_OUTGUNNED);
    ck_assert_int_eq(fight.events.items[0].type, FRAY_EVENT_RETREAT);
    restart(1);
    order_end();
    captain_turn();
    ck_assert_int_eq(seen(1).presence, FRAY_ON_BOARD);
}
END_TEST

START_TEST(it_gives_up_on_a_ship_that_repairs_faster_than_it_is_hurt)
{
    allow_retreat();
    ATTACKERS(.count = 10, .at = {4, 3}, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 600, .weapons = {"gun"},
              .specials = {"automated-repair-system"});
    start();
    while (fight.battle->phase == FRAY_PHASE_FIGHTING)
        captain_turn();
    ck_assert_int_eq(seen(0).retreated, 10);
}
END_TEST

START_TEST(bombers_stay_if_they_can_finish_the_colony_first)
{
    for (int32_t bases = 0; bases <= 1; bases++) {
        clear_position();
        allow_retreat();
        fray_part bomb = part_like("nuclear-bomb", "steady");
        bomb.min_damage = bomb.max_damage = 20;
        put_part(&bomb);
        const fray_stack_id colony = add_colony((fray_square){9, 3}, bases, 10);
        fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-5");
        const fray_stack_id bombers =
            ATTACKERS(.count = 20, .at = {8, 3}, .attack = SURE, .initiative = 9,
                      .weapons = {"steady"}, .mounts = 5);
        DEFENDERS(.count = 10, .at = {9, 5}, .weapons = {"gun"});
        start();
        captain_turn();
        ck_assert_int_eq(first_target(), colony);
        ck_assert_int_eq(seen(bombers).presence, FRAY_ON_BOARD);
    }
}
END_TEST

START_TEST(a_repulsor_guard_holds_the_post_before_its_colony)
{
    const fray_stack_id colony = add_colony((fray_square){0, 3}, 0, 10);
    ATTACKERS(.count = 10, .at = {6, 3}, .weapons = {"nuclear-bomb"});
    const fray_stack_id guard = DEFENDERS(.at = {0, 4}, .initiative = 1, .weapons = {"long-gun"},
                                          .specials = {"repulsor-beam"});
    start();
    while (fight.battle->phase == FRAY_PHASE_FIGHTING) {
        captain_turn();
        ck_assert_square(seen(guard).at, 1, 3);
    }
    ck_assert_near(seen(colony).condition.population, 10);
}
END_TEST

START_TEST(one_huge_shot_is_not_credited_with_many_small_kills)
{
    fray_part lance = part_like("gun", "lance");
    lance.min_damage = lance.max_damage = 100;
    put_part(&lance);
    ATTACKERS(.at = {4, 3}, .attack = SURE, .weapons = {"lance"});
    DEFENDERS(.count = 20, .at = {5, 3}, .hull = 3);
    const fray_stack_id large =
        DEFENDERS(.at = {5, 4}, .hull = 100, .cost = 100, .weapons = {"gun"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_FINISH_OFF);
    ck_assert_int_eq(seen(large).presence, FRAY_DESTROYED);
}
END_TEST

START_TEST(a_pulsar_is_held_beside_friends_and_used_away_from_them)
{
    for (int32_t friends_column = 2; friends_column <= 3; friends_column++) {
        clear_position();
        ATTACKERS(.count = 10, .at = {4, 3}, .weapons = {"gun"}, .specials = {"energy-pulsar"});
        ATTACKERS(.count = 100, .at = {friends_column, 3}, .hull = 3, .weapons = {"gun"});
        DEFENDERS(.at = {5, 3}, .weapons = {"gun"});
        start();
        captain_turn();
        ck_assert_int_eq(count_events(FRAY_EVENT_DEVICE), friends_column == 2);
    }
}
END_TEST

START_TEST(it_uses_every_fired_special_even_when_its_guns_are_useless)
{
    static const char *const specials[] = {
        "repulsor-beam", "ionic-pulsar",         "warp-dissipator",      "technology-nullifier",
        "stasis-field",  "ion-stream-projector", "black-hole-generator",
    };
    for (size_t index = 0; index < COUNT_OF(specials); index++) {
        clear_position();
        ATTACKERS(.at = {3, 3}, .weapons = {"gun"}, .specials = {specials[index]});
        DEFENDERS(.count = 5, .at = {5, 3}, .shield = 4, .attack = 3, .weapons = {"gun"});
        if (index == 4)
            DEFENDERS(.at = {9, 7});
        start();
        captain_turn();
        ck_assert_msg(count_events(FRAY_EVENT_DEVICE) == 1, "%s went unused", specials[index]);
    }
}
END_TEST

START_TEST(a_teleporter_jumps_to_a_goal_too_far_to_walk_to)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"}, .specials = {"sub-space-teleporter"});
    DEFENDERS(.count = 5, .at = {9, 7});
    start();
    captain_turn();
    ck_assert_int_eq(fight.events.items[0].type, FRAY_EVENT_TELEPORT);
    ck_assert_int_eq(first_target(), 1);
}
END_TEST

START_TEST(it_steps_round_reaction_fire_where_it_can)
{
    ATTACKERS(.count = 10, .at = {3, 3}, .weapons = {"gun"});
    DEFENDERS(.count = 10, .at = {5, 3}, .cost = 500);
    DEFENDERS(.at = {5, 2}, .initiative = 1, .weapons = {"gun"});
    start();
    order_end();
    captain_turn();
    ck_assert_square(expect_event(FRAY_EVENT_STEP)->to, 4, 4);
}
END_TEST

START_TEST(bases_load_the_missile_that_gets_most_through_the_shield)
{
    for (int32_t shield = 0; shield <= 6; shield += 6) {
        clear_position();
        add_colony((fray_square){9, 3}, 5, 50);
        fight.tactical->colony.base.missile = fray_id_of("merculite-missiles-2");
        fight.tactical->colony.base.scatter_pack = fray_id_of("scatter-pack-5-rockets-2");
        ATTACKERS(.count = 50, .hull = 100, .shield = shield, .weapons = {"nuclear-bomb"});
        start();
        captain_turn();
        ck_assert_int_eq(expect_event(FRAY_EVENT_LAUNCH)->bank, shield ? 0 : 1);
    }
}
END_TEST

START_TEST(bases_shoot_what_endangers_the_colony)
{
    add_colony((fray_square){9, 3}, 5, 50);
    ATTACKERS(.count = 10, .at = {0, 0}, .cost = 30, .weapons = {"laser"});
    const fray_stack_id bombers = ATTACKERS(.count = 10, .at = {0, 1}, .weapons = {"omega-v-bomb"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_PROTECT_COLONY);
    ck_assert_int_eq(expect_event(FRAY_EVENT_LAUNCH)->target, bombers);
}
END_TEST

static void play_out(void)
{
    while (fight.battle->phase == FRAY_PHASE_FIGHTING)
        captain_turn();
}

START_TEST(it_counts_ammunition_before_fearing_missile_boats)
{
    allow_retreat();
    ATTACKERS(.at = {0, 3}, .hull = 1200, .cost = 2000, .shield = 4, .weapons = {"gun"},
              .mounts = 20);
    /* 14 ships x 4 racks x 2 rounds x (10 - 4) = 672. */
    DEFENDERS(.count = 14, .at = {6, 3}, .cost = 150, .attack = SURE,
              .weapons = {"merculite-missiles-2"}, .mounts = 4);
    start();
    play_out();
    ck_assert_int_eq(outcome_now().winner, FRAY_ATTACKER_WINS);
}
END_TEST

START_TEST(it_leaves_a_faster_longer_ranged_enemy)
{
    allow_retreat();
    ATTACKERS(.at = {0, 3}, .hull = 1200, .cost = 2000, .shield = 4, .weapons = {"gun"},
              .mounts = 20);
    DEFENDERS(.at = {9, 3}, .hull = 100, .cost = 500, .speed = 3, .weapons = {"heavy-fusion-beam"},
              .mounts = 8);
    start();
    play_out();
    ck_assert_int_eq(seen(0).retreated, 1);
    ck_assert_int_le(outcome_now().rounds, 3);
}
END_TEST

START_TEST(empty_missile_boats_stay_until_their_salvo_lands)
{
    allow_retreat();
    ATTACKERS(.count = 10, .at = {0, 3}, .attack = SURE, .weapons = {"nuclear-missile-2"});
    DEFENDERS(.count = 3, .at = {9, 3}, .weapons = {"gun"});
    start();
    fight.battle->stacks[0].loaded = 0;
    fight.battle->stacks[0].ammunition[0] = 0;
    add_salvo(0, 1, 10, (fray_square){7, 3}, 3);
    captain_turn();
    ck_assert_int_eq(fight.battle->salvo_count, 1);
}
END_TEST

START_TEST(an_attacker_that_cannot_break_through_leaves_early_if_it_may)
{
    ATTACKERS(.count = 5, .at = {0, 3}, .shield = 4, .weapons = {"gun"});
    DEFENDERS(.count = 5, .at = {9, 3}, .shield = 4, .weapons = {"gun"});
    start();
    play_out();
    ck_assert_int_eq(outcome_now().ended, FRAY_ENDED_TURN_LIMIT);
    allow_retreat();
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_STALEMATE);
    ck_assert_int_eq(outcome_now().winner, FRAY_DEFENDER_WINS);
}
END_TEST

START_TEST(it_knows_when_a_stream_kills_people_through_the_shield)
{
    allow_retreat();
    const fray_stack_id colony = add_colony((fray_square){9, 3}, 1, 1);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-20");
    ATTACKERS(.count = 200, .at = {8, 3}, .initiative = 50, .weapons = {"graviton-beam"});
    start();
    ck_assert_int_eq(captain_turn(), FRAY_REASON_CANNOT_HURT);
    fight.rules->streams_pierce_colonies = true;
    start();
    captain_turn();
    ck_assert_int_eq(seen(colony).presence, FRAY_DESTROYED);
}
END_TEST

START_TEST(it_does_not_free_one_stasis_victim_to_take_another)
{
    ATTACKERS(.at = {0, 0}, .specials = {"stasis-field"});
    ATTACKERS(.at = {0, 2}, .specials = {"stasis-field"});
    const fray_stack_id first = DEFENDERS(.at = {1, 0}, .weapons = {"gun"});
    const fray_stack_id second = DEFENDERS(.at = {1, 2}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 7}, .weapons = {"gun"});
    for (int32_t shared = 0; shared <= 1; shared++) {
        fight.rules->shared_stasis = shared;
        start();
        order_fire(0, first);
        order_end();
        captain_turn();
        ck_assert(seen(first).in_stasis);
        ck_assert_int_eq(seen(second).in_stasis, !shared);
    }
}
END_TEST

START_TEST(it_fears_a_salvo_that_has_kept_its_attack)
{
    fray_part steady = part_like("technology-nullifier", "steady");
    steady.params.computer_loss_min = steady.params.computer_loss_max = SURE;
    put_part(&steady);
    const fray_stack_id target = ATTACKERS(.at = {0, 0}, .hull = 4, .specials = {"steady"});
    const fray_stack_id launcher =
        DEFENDERS(.at = {3, 0}, .attack = SURE, .initiative = 9, .weapons = {"nuclear-missile-2"});
    for (int32_t kept = 0; kept <= 1; kept++) {
        fight.rules->salvos_keep_attack = kept;
        start();
        order_fire(0, target);
        order_end();
        order_fire(0, launcher);
        ck_assert_near(salvo_kills(fight.battle, &fight.battle->salvos[0]), kept ? 1 : 0.5);
    }
}
END_TEST

void add_captain_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "captain", it_shoots_the_costlier_stack_that_it_can_hurt,
        it_leaves_a_doomed_stack_to_the_salvo, it_picks_a_new_target_between_banks,
        it_does_not_walk_into_a_repulsor_trap, a_faster_stack_waits_for_the_first_strike,
        it_closes_in_once_a_friend_is_exposed,
        long_guns_fire_from_out_of_reach_and_kite_unless_the_enemy_repairs,
        a_fast_short_ranged_stack_strikes_and_gets_clear,
        missiles_are_held_against_ships_that_could_outrun_them,
        it_outruns_a_salvo_even_when_retreat_is_barred,
        it_leaves_before_a_salvo_that_it_cannot_outrun,
        the_outgunned_side_leaves_and_the_other_stays,
        it_gives_up_on_a_ship_that_repairs_faster_than_it_is_hurt,
        bombers_stay_if_they_can_finish_the_colony_first,
        a_repulsor_guard_holds_the_post_before_its_colony,
        one_huge_shot_is_not_credited_with_many_small_kills,
        a_pulsar_is_held_beside_friends_and_used_away_from_them,
        it_uses_every_fired_special_even_when_its_guns_are_useless,
        a_teleporter_jumps_to_a_goal_too_far_to_walk_to, it_steps_round_reaction_fire_where_it_can,
        bases_load_the_missile_that_gets_most_through_the_shield,
        bases_shoot_what_endangers_the_colony, it_counts_ammunition_before_fearing_missile_boats,
        it_leaves_a_faster_longer_ranged_enemy, empty_missile_boats_stay_until_their_salvo_lands,
        an_attacker_that_cannot_break_through_leaves_early_if_it_may,
        it_knows_when_a_stream_kills_people_through_the_shield,
        it_does_not_free_one_stasis_victim_to_take_another,
        it_fears_a_salvo_that_has_kept_its_attack);
}
