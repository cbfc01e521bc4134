/* The rules of a run, in a campaign with round figures. */
#include "campaign/cases.h"
#include "campaign/research.h"
#include "campaign/tech_tree.h"

static const fray_design gunboat = {
    .name = "Gunboat", .hull = {"medium"}, .weapons = {{{"laser"}, 2}}};

/* The player leaves if that is allowed, and otherwise passes. */
static void give_up_battle(fray_run *run)
{
    fray_replay *replay = fray_run_replay(run, run->battle_count - 1, NULL);
    const fray_side side = run->battles[run->battle_count - 1].side;
    fray_outcome outcome;
    while (fray_replay_outcome(replay, &outcome) != FRAY_OK) {
        const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
        fray_order order = {.type = FRAY_ORDER_RETREAT};
        if (fray_battle_side_to_act(battle) != side || fray_battle_check(battle, &order) != FRAY_OK)
            order.type = FRAY_ORDER_END;
        REQUIRE(fray_replay_apply(replay, &order, FRAY_REASON_NONE) == FRAY_OK, "refused");
    }
    ck_assert_int_eq(fray_run_record(run, replay, NULL), FRAY_OK);
    fray_replay_destroy(replay);
}

START_TEST(a_seventh_design_takes_the_scrapping_of_another)
{
    fray_run *run = plain_run("patrol");
    fray_design seventh = gunboat;
    fray_text_copy(seventh.name, sizeof seventh.name, "Seventh");
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &gunboat});
    assert_refused(run, (fray_action){FRAY_ACTION_DESIGN, .design = &seventh}, "six slots");
    /* A hundred fighters of 20 BC return a quarter. */
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = FIGHTER});
    ck_assert_int_eq(view_of(run).money, 5000 + 500);
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &seventh});
    const fray_run_view view = view_of(run);
    ck_assert_str_eq(view.designs[view.slots[FIGHTER]].design.name, "Seventh");
    ck_assert_int_eq(view.designs[FIGHTER].scrapped, 100);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_design_needs_known_parts_room_and_a_name_of_its_own)
{
    fray_run *run = plain_run("patrol");
    fray_design design = gunboat;
    design.weapons[0].type = fray_id_of("ion-cannon");
    design.tech = fray_tech_of(50);
    assert_refused(run, (fray_action){FRAY_ACTION_DESIGN, .design = &design}, "Ion Cannon");
    design.weapons[0] = (fray_weapon){{"laser"}, 6};
    assert_refused(run, (fray_action){FRAY_ACTION_DESIGN, .design = &design}, "over-full");
    design = gunboat;
    fray_text_copy(design.name, sizeof design.name, "FIGHTER");
    assert_refused(run, (fray_action){FRAY_ACTION_DESIGN, .design = &design}, "is taken");
    fray_run_destroy(run);
}
END_TEST

START_TEST(ships_cost_their_price_and_only_new_ones_can_be_cancelled)
{
    fray_run *run = plain_run("trader");
    assert_refused(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = 251}, "5020 BC");
    act(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = 10});
    act(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = -4});
    ck_assert_int_eq(view_of(run).money, 5000 - 6 * 20);
    take_next_system(run);
    ck_assert_int_eq(view_of(run).money, 5000 - 6 * 20 + 200);
    assert_refused(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = -1}, "since the last");
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_victory_brings_salvage_a_reward_and_two_of_three_technologies)
{
    fray_run *run = plain_run("patrol");
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    play_phase(run);
    const fray_run_view view = view_of(run);
    ck_assert(view.battles[0].won);
    ck_assert_int_gt(view.battles[0].cost_destroyed, 0);
    ck_assert_int_eq(view.money, 5000 + 200 + 100 + view.battles[0].cost_destroyed / 2);
    ck_assert_int_eq(view.phase, FRAY_RUN_RESEARCH);
    ck_assert_int_eq(view.picks_left, 2);
    ck_assert_int_eq(view.offer_count, 3);
    const fray_part *chosen = view.offers[1];
    act(run, (fray_action){FRAY_ACTION_LEARN, .index = 1});
    ck_assert_double_eq(view_of(run).tech.level[chosen->field], chosen->level);
    fray_run_destroy(run);
}
END_TEST

static int32_t colony_bases_known(const fray_run *run)
{
    int32_t count = 0;
    for (int32_t index = 0; index < run->known.count; index++)
        count += fray_catalogue_find(catalogue_of(run), run->known.listed[index].id.text)->device ==
                 FRAY_DEVICE_COLONY;
    return count;
}

/* The map has one planet, which is first mild and then hostile. */
START_TEST(a_colony_base_is_offered_only_for_a_planet_ahead_and_is_never_a_prize)
{
    int32_t offered[2] = {0};
    for (uint64_t seed = 1; seed <= 5; seed++) {
        fray_run *run = run_of(NULL, seed, "human");
        for (int32_t hostility = 0; hostility <= 1; hostility++) {
            for (int32_t index = 0; index < run->system_count; index++) {
                run->systems[index].habitable = index == 9;
                run->systems[index].hostility = hostility;
            }
            for (run->time = 0; run->time < 16; run->time++) {
                const fray_part *offers[FRAY_MAX_OFFERS];
                const int32_t count = list_offers(run, FRAY_RUN_RESEARCH, offers);
                for (int32_t offer = 0; offer < count; offer++)
                    offered[hostility] += offers[offer]->device == FRAY_DEVICE_COLONY;
            }
        }
        const int32_t parts = run->known.count;
        const int32_t bases = colony_bases_known(run);
        for (int find = 0; find < 20; find++)
            find_part(run, "A wreck");
        ck_assert_int_gt(run->known.count, parts + 10);
        ck_assert_int_eq(colony_bases_known(run), bases);
        fray_run_destroy(run);
    }
    ck_assert_int_eq(offered[0], 0);
    ck_assert_int_gt(offered[1], 0);
}
END_TEST

START_TEST(research_makes_an_old_design_cheaper)
{
    fray_run *run = plain_run("patrol");
    const int64_t before = view_of(run).costs[BOMBER];
    learn_part(&run->known, fray_catalogue_find(catalogue_of(run), "fusion-beam"));
    ck_assert_int_lt(view_of(run).costs[BOMBER], before);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_tree_has_about_half_of_the_parts_and_some_of_each_needed_kind)
{
    fray_run *run = plain_run("patrol");
    int32_t parts = 0;
    int32_t held = 0;
    for (run->seed = 0; run->seed < (uint64_t)trials(30); run->seed++) {
        bool early[FRAY_FAMILY_COUNT] = {false};
        for (int32_t index = 0; index < fray_catalogue_count(catalogue_of(run)); index++) {
            const fray_part *part = fray_catalogue_part(catalogue_of(run), index);
            const bool has_it = is_a_technology(part) && is_in_tree(run, THE_PLAYER, part);
            parts += is_a_technology(part);
            held += has_it;
            early[part->family] |= has_it && part->level < 14;
        }
        ck_assert(early[FRAY_FAMILY_BEAM] && early[FRAY_FAMILY_BOMB] && early[FRAY_FAMILY_ENGINE] &&
                  early[FRAY_FAMILY_ARMOR] && early[FRAY_FAMILY_SHIELD]);
    }
    ck_assert_double_eq_tol((double)held / parts, 0.5, 0.08);
    fray_run_destroy(run);
}
END_TEST

START_TEST(only_a_scout_or_a_battle_reveals_a_design)
{
    fray_run *run = plain_run("patrol");
    char name[FRAY_NAME_SIZE];
    fray_text_copy(name, sizeof name, view_of(run).choices[0].stacks[0].name);
    ck_assert_str_ne(name, "");
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = SCOUT});
    ck_assert_str_eq(view_of(run).choices[0].stacks[0].name, "");
    fray_scenario *preview = fray_run_preview(run, 0, NULL);
    ck_assert_str_eq(preview->tactical.fleets[FRAY_DEFENDER].stacks[0].design.name, "Unknown 1");
    fray_scenario_destroy(preview);
    const int32_t owner = run->systems[view_of(run).choices[0].system].owner;
    take_next_system(run);
    bool seen = false;
    for (int32_t slot = 0; slot < run->rivals[owner].design_count; slot++)
        seen |= run->rivals[owner].designs[slot].seen &&
                strcmp(run->rivals[owner].designs[slot].design.name, name) == 0;
    ck_assert(seen);
    fray_run_destroy(run);
}
END_TEST

/* A column is 3 light years, and retro engines reach 6. */
START_TEST(retreat_needs_a_colony_within_range_and_settling_gives_one)
{
    fray_run *run = plain_run("derelict");
    take_next_system(run);
    ck_assert(view_of(run).choices[0].may_retreat);
    take_next_system(run);
    ck_assert_int_eq(view_of(run).choices[0].distance, 9);
    ck_assert(!view_of(run).choices[0].may_retreat);
    run->systems[run->at].habitable = true;
    run->systems[run->at].hostility = 1;
    assert_refused(run, (fray_action){.type = FRAY_ACTION_SETTLE}, "hardier");
    run->systems[run->at].hostility = 0;
    act(run, (fray_action){.type = FRAY_ACTION_SETTLE});
    const fray_run_view view = view_of(run);
    ck_assert(view.choices[0].may_retreat);
    ck_assert_int_eq(view.income, 200 + 100);
    ck_assert_int_eq(view.designs[COLONY_SHIP].ships, 0);
    fray_run_destroy(run);
}
END_TEST

START_TEST(nobody_retreats_from_a_last_colony_and_one_that_is_left_alone_is_raided)
{
    fray_run *run = plain_run("[defense, trader, trader]");
    const fray_run_view view = view_of(run);
    int32_t trader = 0;
    for (int32_t choice = 0; choice < view.choice_count; choice++)
        if (view.choices[choice].kind == FRAY_SYSTEM_DEFENSE)
            ck_assert(!view.choices[choice].may_retreat);
        else
            trader = choice;
    act(run, (fray_action){FRAY_ACTION_JUMP, .index = trader});
    ck_assert_int_eq(view_of(run).income, 150);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_retreat_keeps_the_ships_and_costs_a_jump_until_time_runs_out)
{
    fray_run *run = plain_run("patrol");
    for (int32_t spare = 2; spare >= 0; spare--) {
        ck_assert_int_eq(view_of(run).spare_time, spare);
        act(run, (fray_action){.type = FRAY_ACTION_JUMP});
        give_up_battle(run);
        while (run->phase == FRAY_RUN_RESEARCH)
            play_phase(run);
        ck_assert_int_eq(run->at, 0);
        ck_assert_int_eq(run->designs[FIGHTER].ships, 100);
    }
    ck_assert_int_eq(run->phase, FRAY_RUN_OUT_OF_TIME);
    assert_refused(run, (fray_action){.type = FRAY_ACTION_JUMP}, "over");
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_run_with_no_warship_and_no_colony_is_lost)
{
    fray_run *run = plain_run("patrol");
    run->systems[0].colony = 0;
    assert_refused(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = 1}, "colony");
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = FIGHTER});
    ck_assert_int_eq(run->phase, FRAY_RUN_PLANNING);
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = BOMBER});
    ck_assert_int_eq(run->phase, FRAY_RUN_FLEET_LOST);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_battle_cannot_go_back_past_its_dice_nor_be_swapped_for_another)
{
    fray_run *run = plain_run("patrol");
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    fray_replay *replay = fray_run_replay(run, 0, NULL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    int32_t last = 0;
    while (last == 0 || !fray_replay_step(replay, last)->rolled_dice) {
        ck_assert_int_eq(fray_run_record(run, replay, NULL), FRAY_OK);
        const fray_order order = fray_ai_order(captain, fray_replay_battle(replay, last++), NULL);
        ck_assert_int_eq(fray_replay_apply(replay, &order, FRAY_REASON_NONE), FRAY_OK);
    }
    ck_assert_int_eq(fray_run_record(run, replay, NULL), FRAY_OK);
    fray_run *loaded = saved_and_loaded(run);
    fray_replay *resumed = fray_run_replay(loaded, 0, NULL);
    ck_assert_uint_eq(fray_replay_step(resumed, last)->hash, fray_replay_step(replay, last)->hash);
    fray_replay_rewind(resumed, last - 1);
    fray_error error;
    ck_assert_int_eq(fray_run_record(loaded, resumed, &error), FRAY_INVALID);
    ASSERT_HOLDS(error.message, "roll of the dice");
    fray_replay *other = fray_replay_create(fray_replay_scenario(replay), 7, NULL);
    ck_assert_int_eq(fray_run_record(run, other, &error), FRAY_INVALID);
    ASSERT_HOLDS(error.message, "not the battle");
    fray_replay_destroy(other);
    fray_replay_destroy(resumed);
    fray_run_destroy(loaded);
    fray_ai_destroy(captain);
    fray_replay_destroy(replay);
    fray_run_destroy(run);
}
END_TEST

START_TEST(an_attack_angers_the_victims_ally_and_pleases_its_enemy)
{
    fray_run *run = plain_run("patrol");
    const int32_t victim = run->systems[view_of(run).choices[0].system].owner;
    run->rivals[victim].known.ally = (victim + 1) % 3;
    run->rivals[victim].known.enemy = (victim + 2) % 3;
    take_next_system(run);
    const fray_run_view view = view_of(run);
    ck_assert_int_eq(view.rivals[(victim + 1) % 3].anger, 14);
    ck_assert_int_eq(view.rivals[(victim + 2) % 3].anger, -14);
    ck_assert_int_gt(view.rivals[victim].weariness, 0);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_weary_rival_pays_for_peace_and_its_systems_then_trade)
{
    fray_run *run = plain_run("patrol");
    run->rivals[0].known.weariness = 1000;
    act(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = 0});
    ck_assert_int_eq(view_of(run).envoy, 0);
    act(run, (fray_action){.type = FRAY_ACTION_TAKE_TRIBUTE});
    const fray_run_view view = view_of(run);
    ck_assert_int_eq(view.money, 5000 + 500);
    for (int32_t choice = 0; choice < view.choice_count; choice++)
        ck_assert(view.choices[choice].has_battle ==
                  (view.systems[view.choices[choice].system].owner != 0));
    fray_run_destroy(run);
}
END_TEST

START_TEST(the_view_shows_what_peace_and_anger_make_of_distant_systems)
{
    fray_run *run = plain_run("patrol");
    for (int32_t index = 0; index < run->system_count; index++)
        ck_assert(view_of(run).outlooks[index].within_range ==
                  (run->systems[index].column == 1 || run->systems[index].column == 2));
    run->rivals[1].known.anger = 50;
    run->rivals[2].known.at_peace = true;
    const fray_run_view view = view_of(run);
    static const fray_system_kind patrols[] = {FRAY_SYSTEM_PATROL, FRAY_SYSTEM_AMBUSH,
                                               FRAY_SYSTEM_TRADER};
    for (int32_t index = 0; index < view.system_count; index++)
        if (view.systems[index].kind == FRAY_SYSTEM_PATROL)
            ck_assert_int_eq(view.outlooks[index].kind, patrols[view.systems[index].owner]);
    /* The last two systems are the third rival's capital and the Guardian's star. */
    ck_assert_int_eq(view.outlooks[view.system_count - 2].kind, FRAY_SYSTEM_TRADER);
    ck_assert(view.outlooks[view.system_count - 2].within_range);
    ck_assert(!view.outlooks[view.system_count - 1].within_range);
    fray_run_destroy(run);
}
END_TEST

START_TEST(incidents_matter_only_in_an_attack_on_a_rival_and_to_those_who_are_left)
{
    static const char *const kinds[] = {"patrol", "ambush", "monster"};
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        fray_run *run = plain_run(kinds[index]);
        for (int32_t each = 0; each < 3; each++) {
            run->rivals[each].known.ally = (each + 1) % 3;
            run->rivals[each].known.enemy = (each + 2) % 3;
        }
        const int32_t victim = run->systems[view_of(run).choices[0].system].owner;
        run->rivals[(victim + 2) % 3].known.defeated = true;
        act(run, (fray_action){.type = FRAY_ACTION_JUMP});
        const fray_run_view view = view_of(run);
        for (fray_incident incident = 0; incident < FRAY_INCIDENT_COUNT; incident++)
            ck_assert(view.incident_matters[incident] ==
                      (index == 0 && incident != FRAY_INCIDENT_ATTACKED_ENEMY));
        fray_run_destroy(run);
    }
}
END_TEST

START_TEST(a_spared_colony_takes_a_jump_to_invade_and_then_pays)
{
    fray_run *run = run_of(plain_campaign_text("siege"), 1, "human");
    run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].spare_time = 9;
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = BOMBER});
    run->designs[FIGHTER].design.weapons[0].type = fray_id_of("nuclear-bomb");
    run->designs[FIGHTER].ships = run->designs[FIGHTER].built = 25;
    act(run, (fray_action){FRAY_ACTION_BUILD, DESTROYER, .count = 8});
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    play_phase(run);
    ck_assert(run->battles[0].won);
    ck_assert_int_eq(run->time, 2);
    ck_assert_int_ge(run->systems[run->at].colony, 4);
    ck_assert_int_eq(run->known.count, 1);
    fray_run_destroy(run);
}
END_TEST

/* A fighter's countdown is 16 turns, a bomber's 12 and a destroyer's 20, and a jump is four. */
START_TEST(an_obsolete_design_flies_until_its_countdown_ends)
{
    fray_run *run = run_of(NULL, 3, "human");
    const rival *empire = &run->rivals[2];
    int32_t slot = empire->design_count;
    while (slot == empire->design_count) {
        pass_time(run);
        REQUIRE(run->time < 12, "no design became obsolete");
        for (slot = 0; slot < empire->design_count && !empire->designs[slot].obsolete;)
            slot++;
    }
    const fray_design marked = empire->designs[slot].design;
    const int32_t jumps = marked.role == FRAY_ROLE_FIGHTER  ? 4
                          : marked.role == FRAY_ROLE_BOMBER ? 3
                                                            : 5;
    for (int32_t jump = 1; jump <= jumps; jump++) {
        pass_time(run);
        bool flies = false;
        for (slot = 0; slot < empire->design_count; slot++)
            flies |= strcmp(empire->designs[slot].design.name, marked.name) == 0;
        ck_assert(flies == (jump < jumps));
    }
    fray_run_destroy(run);
}
END_TEST

START_TEST(beating_the_guardian_wins_the_run)
{
    fray_run *run = plain_run("trader");
    while (!fray_run_is_over(run->phase)) {
        run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].spare_time = 9;
        for (int32_t index = 0; index < run->rival_count; index++)
            run->rivals[index].known.at_peace = true;
        take_next_system(run);
    }
    ck_assert_int_eq(run->phase, FRAY_RUN_WON);
    ck_assert_str_eq(run->systems[run->at].name, "End");
    ck_assert_int_eq(run->time, 9);
    fray_run_destroy(run);
}
END_TEST

void add_rule_cases(Suite *suite)
{
    ADD_CASE(suite, "rules", a_seventh_design_takes_the_scrapping_of_another,
             a_design_needs_known_parts_room_and_a_name_of_its_own,
             ships_cost_their_price_and_only_new_ones_can_be_cancelled,
             a_victory_brings_salvage_a_reward_and_two_of_three_technologies,
             a_colony_base_is_offered_only_for_a_planet_ahead_and_is_never_a_prize,
             research_makes_an_old_design_cheaper,
             a_tree_has_about_half_of_the_parts_and_some_of_each_needed_kind,
             only_a_scout_or_a_battle_reveals_a_design,
             retreat_needs_a_colony_within_range_and_settling_gives_one,
             nobody_retreats_from_a_last_colony_and_one_that_is_left_alone_is_raided,
             a_retreat_keeps_the_ships_and_costs_a_jump_until_time_runs_out,
             a_run_with_no_warship_and_no_colony_is_lost,
             a_battle_cannot_go_back_past_its_dice_nor_be_swapped_for_another,
             an_attack_angers_the_victims_ally_and_pleases_its_enemy,
             a_weary_rival_pays_for_peace_and_its_systems_then_trade,
             the_view_shows_what_peace_and_anger_make_of_distant_systems,
             incidents_matter_only_in_an_attack_on_a_rival_and_to_those_who_are_left,
             a_spared_colony_takes_a_jump_to_invade_and_then_pays,
             an_obsolete_design_flies_until_its_countdown_ends, beating_the_guardian_wins_the_run);
}
