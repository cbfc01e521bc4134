/* What a battle does to colonies and rivals. The figures are those of docs/campaign.md. */
#include "campaign/cases.h"
#include "campaign/tech_tree.h"

static int32_t owner_ahead(const fray_run *run)
{
    return run->systems[view_of(run).choices[0].system].owner;
}

/* The commodore fights for the player, and bombards down to `survivors`. The enemy only passes, or
 * if `enemy_flees` both sides pass until it may retreat. */
typedef struct battle_script {
    int32_t survivors;
    bool enemy_flees;
} battle_script;

static fray_order scripted_order(const fray_battle *battle, fray_ai *commodore,
                                 battle_script script)
{
    const fray_order retreat = {.type = FRAY_ORDER_RETREAT};
    const fray_order pass = {.type = FRAY_ORDER_END};
    if (fray_battle_phase(battle) == FRAY_PHASE_BOMBARDMENT)
        return (fray_order){FRAY_ORDER_BOMBARD, .leave_population = script.survivors};
    if (fray_battle_side_to_act(battle) == FRAY_ATTACKER)
        return script.enemy_flees ? pass : fray_ai_order(commodore, battle, NULL);
    return script.enemy_flees && fray_battle_check(battle, &retreat) == FRAY_OK ? retreat : pass;
}

/* Attacks the first choice, and fails the test unless that is a victory. The outcome's names do not
 * last. */
static fray_outcome win_attack(fray_run *run, battle_script script)
{
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    fray_replay *replay = fray_run_replay(run, run->battle_count - 1, NULL);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    const fray_battle *battle = fray_replay_battle(replay, 0);
    while (fray_battle_phase(battle) != FRAY_PHASE_OVER) {
        const fray_order order = scripted_order(battle, commodore, script);
        REQUIRE(fray_replay_apply(replay, &order, FRAY_REASON_NONE) == FRAY_OK, "refused");
        battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
    }
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(replay, &outcome), FRAY_OK);
    ck_assert_int_eq(fray_run_record(run, replay, NULL), FRAY_OK);
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    fray_ai_destroy(commodore);
    fray_replay_destroy(replay);
    return outcome;
}

static void finish_research(fray_run *run)
{
    while (run->phase == FRAY_RUN_RESEARCH)
        play_phase(run);
}

START_TEST(bioweapons_turn_everybody_against_you_for_good)
{
    fray_run *run = plain_run("siege");
    run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].spare_time = 9;
    const fray_design sprayer = {
        .name = "Sprayer", .hull = {"medium"}, .weapons = {{{"death-spores"}, 1}}};
    learn_part(&run->known, fray_catalogue_find(catalogue_of(run), "death-spores"));
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &sprayer});
    act(run, (fray_action){FRAY_ACTION_BUILD, SPARE_SLOT, .count = 2});
    const int32_t friend = (owner_ahead(run) + 1) % 3;
    run->rivals[friend].known.at_peace = true;
    run->rivals[friend].known.anger = -39;
    ck_assert(win_attack(run, (battle_script){.survivors = 0}).bioweapons_used);
    for (int32_t index = 0; index < 3; index++) {
        ck_assert_int_eq(view_of(run).rivals[index].anger, 100);
        ck_assert(!view_of(run).rivals[index].at_peace);
        run->rivals[index].known.weariness = 1000;
    }
    /* No weariness brings an envoy, and an attack on a rival's enemy no longer pleases it. */
    finish_research(run);
    ck_assert_int_eq(run->phase, FRAY_RUN_PLANNING);
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = SPARE_SLOT});
    const int32_t pleased = (owner_ahead(run) + 1) % 3;
    run->rivals[owner_ahead(run)].known.ally = FRAY_NOBODY;
    run->rivals[owner_ahead(run)].known.enemy = pleased;
    ck_assert(!win_attack(run, (battle_script){.survivors = 0}).bioweapons_used);
    finish_research(run);
    ck_assert_int_eq(view_of(run).rivals[pleased].anger, 100);
    ck_assert_int_eq(run->phase, FRAY_RUN_PLANNING);
    fray_run_destroy(run);
}
END_TEST

/* An attack takes 14 from the anger of the victim's enemy, which leaves -39 or -40. */
START_TEST(a_rival_sends_a_gift_at_minus_40_anger)
{
    fray_run *run = plain_run("patrol");
    const int32_t giver = (owner_ahead(run) + 1) % 3;
    run->rivals[owner_ahead(run)].known.ally = FRAY_NOBODY;
    run->rivals[owner_ahead(run)].known.enemy = giver;
    run->rivals[giver].known.anger = -25 - _i;
    take_next_system(run);
    const fray_run_view view = view_of(run);
    ck_assert_int_eq(view.ledger.rewards > view.battles[0].reward, _i);
    int32_t thanks = 0;
    for (const fray_news *line = view.news; line < view.news + view.news_count; line++)
        thanks += line->rival == giver && strstr(line->text, "thank you");
    ck_assert_int_eq(thanks, _i);
    /* One gift is not sent twice. */
    ck_assert_int_gt(view.rivals[giver].anger, -40);
    fray_run_destroy(run);
}
END_TEST

static int32_t ships_ahead(const fray_run *run)
{
    const fray_encounter met = view_of(run).choices[0];
    int32_t ships = 0;
    for (int32_t index = 0; index < met.stack_count; index++)
        ships += met.stacks[index].count;
    return ships;
}

static int32_t take_away_fled_ships(rival *empire)
{
    int32_t ships = 0;
    for (int32_t slot = 0; slot < empire->design_count; slot++) {
        ships += empire->designs[slot].fled;
        empire->designs[slot].fled = 0;
    }
    return ships;
}

START_TEST(half_of_the_ships_that_flee_join_the_rivals_next_fleet_only)
{
    fray_run *run = plain_run("patrol");
    run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].enemies = 200;
    for (int32_t index = 0; index < run->system_count; index++)
        if (run->systems[index].kind == FRAY_SYSTEM_PATROL)
            run->systems[index].owner = 0;
    const fray_outcome outcome = win_attack(run, (battle_script){.enemy_flees = true});
    ck_assert_int_eq(outcome.rounds, 9);
    int32_t half = 0;
    for (int32_t index = 0; index < outcome.sides[FRAY_DEFENDER].stack_count; index++)
        half += outcome.sides[FRAY_DEFENDER].stacks[index].retreated / 2;
    ck_assert_int_gt(half, 0);
    finish_research(run);
    fray_run *without = saved_and_loaded(run);
    take_away_fled_ships(&without->rivals[0]);
    ck_assert_int_eq(ships_ahead(run), ships_ahead(without) + half);
    act(run, (fray_action){FRAY_ACTION_BUILD, FIGHTER, .count = 200});
    win_attack(run, (battle_script){.enemy_flees = false});
    ck_assert_int_eq(take_away_fled_ships(&run->rivals[0]), 0);
    fray_run_destroy(without);
    fray_run_destroy(run);
}
END_TEST

/* The colony has 30 people, so 22 are three quarters or fewer and 23 are not. Whole, it would pay
 * 30% of the scale of 1,000 beside home's 200 BC. */
START_TEST(a_colony_that_is_bombed_to_three_quarters_surrenders_and_pays_by_its_people)
{
    static const struct {
        int32_t survivors;
        int32_t jumps;
        int32_t parts;
        int64_t income;
    } cases[] = {{23, 2, 1, 230}, {22, 1, 0, 220}, {10, 1, 0, 100}, {0, 1, 0, 0}};
    fray_run *run = plain_run("siege");
    run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].spare_time = 9;
    run->campaign->economy.captured = 30;
    act(run, (fray_action){FRAY_ACTION_BUILD, BOMBER, .count = 50});
    const fray_outcome outcome = win_attack(run, (battle_script){.survivors = cases[_i].survivors});
    ck_assert_int_eq((int32_t)outcome.colony.population, cases[_i].survivors);
    ck_assert_int_eq(outcome.colony.population_lost, 30 - cases[_i].survivors);
    ck_assert_int_eq(run->time, cases[_i].jumps);
    ck_assert_int_eq(run->known.count, cases[_i].parts);
    ck_assert_int_eq(view_of(run).income, 200 + cases[_i].income);
    fray_run_destroy(run);
}
END_TEST

void add_aftermath_cases(Suite *suite)
{
    TCase *aftermath = ADD_CASE(suite, "aftermath", bioweapons_turn_everybody_against_you_for_good,
                                half_of_the_ships_that_flee_join_the_rivals_next_fleet_only);
    tcase_add_loop_test(aftermath, a_rival_sends_a_gift_at_minus_40_anger, 0, 2);
    tcase_add_loop_test(aftermath,
                        a_colony_that_is_bombed_to_three_quarters_surrenders_and_pays_by_its_people,
                        0, 4);
}
