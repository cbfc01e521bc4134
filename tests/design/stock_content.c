/* The designs and scenarios that come with the game. */
#include "design/cases.h"

#include <starfray/ai.h>
#include <starfray/files.h>

#include <string.h>

enum { BATTLES = 100, ADMIRAL_BATTLES = 8 };

static const char *const lessons[] = {
    "first-contact",
    "swarm",
    "shield-wall",
    "missile-boats",
    "asteroid-belt",
    "repulsors",
    "cloak-and-teleport",
    "siege",
    "bio-raid",
    "fighting-withdrawal",
    "fleet-action",
    "guardian",
    "flagship",
    "relief",
    "blockade",
    "pirates",
    "amoeba",
    "crystal",
};
enum { LESSON_COUNT = sizeof lessons / sizeof *lessons };

/* In how many of a scenario's battles each thing happened. */
typedef struct record {
    int32_t wins; /* of the player's side */
    int32_t losses_on_both_sides;
    int32_t contact_by_round_three;
    int32_t flight_in_round_one;
    int32_t turn_limit;
} record;

static void assert_no_warning(const fray_warnings *warnings)
{
    ck_assert_msg(warnings->count == 0, "%s: %s", warnings->items->file, warnings->items->message);
}

static fray_scenario *load(const char *id)
{
    fray_warnings warnings = {0};
    fray_error error;
    fray_scenario *scenario =
        fray_scenario_load(id, &(fray_load_options){.warnings = &warnings}, &error);
    ck_assert_msg(scenario, "%s:%d: %s", error.file, error.line, error.message);
    assert_no_warning(&warnings);
    return scenario;
}

static bool happens_by(const fray_events *events, fray_event_type type, int32_t round)
{
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].type == type && events->items[i].round <= round)
            return true;
    return false;
}

static fray_side side_of_player(const fray_scenario *scenario)
{
    return scenario->tactical.fleets[FRAY_ATTACKER].player == FRAY_PLAYER_HUMAN ? FRAY_ATTACKER
                                                                                : FRAY_DEFENDER;
}

/* A lone monster has no ships to lose short of defeat, so nothing is asked of it. */
static bool has_losses(const fray_side_outcome *side)
{
    return side->cost_lost > 0 || (side->stack_count == 1 && side->stacks[0].start == 1);
}

static void add_battle(record *sum, fray_side player, const fray_outcome *outcome,
                       const fray_events *events)
{
    sum->wins +=
        outcome->winner == (player == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS);
    sum->losses_on_both_sides +=
        has_losses(&outcome->sides[FRAY_ATTACKER]) && has_losses(&outcome->sides[FRAY_DEFENDER]);
    sum->contact_by_round_three +=
        happens_by(events, FRAY_EVENT_VOLLEY, 3) || happens_by(events, FRAY_EVENT_LAUNCH, 3);
    sum->flight_in_round_one += happens_by(events, FRAY_EVENT_RETREAT, 1);
    sum->turn_limit += outcome->ended == FRAY_ENDED_TURN_LIMIT;
}

/* `stand_in` takes the player's side. */
static record record_of(const char *id, fray_player stand_in, uint64_t battles)
{
    fray_scenario *scenario = load(id);
    fray_error error;
    fray_setup *setup = fray_setup_create(scenario, &error);
    ck_assert_msg(setup, "%s: %s", id, error.message);
    const fray_side player = side_of_player(scenario);
    fray_ai *computers[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        computers[side] =
            fray_ai_create(side == player ? stand_in : scenario->tactical.fleets[side].player);
    record sum = {0};
    for (uint64_t seed = 0; seed < battles; seed++) {
        fray_events events = {0};
        fray_battle *battle = fray_battle_create(setup, seed, &events);
        fray_battle_play(battle, computers[FRAY_ATTACKER], computers[FRAY_DEFENDER], &events);
        fray_outcome outcome;
        ck_assert_int_eq(fray_battle_outcome(battle, &outcome), FRAY_OK);
        add_battle(&sum, player, &outcome, &events);
        fray_battle_destroy(battle);
        fray_events_release(&events);
    }
    fray_ai_destroy(computers[FRAY_ATTACKER]);
    fray_ai_destroy(computers[FRAY_DEFENDER]);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
    return sum;
}

static bool is_won_by_holding_out(const char *id)
{
    return strcmp(id, "fighting-withdrawal") == 0;
}

START_TEST(every_stock_design_fits_and_has_a_description_and_a_name_of_its_own)
{
    fray_warnings warnings = {0};
    fray_error error;
    fray_design_file *file =
        fray_stock_designs(&(fray_load_options){.warnings = &warnings}, &error);
    ck_assert_msg(file, "%s:%d: %s", error.file, error.line, error.message);
    assert_no_warning(&warnings);
    ck_assert_uint_ge(file->design_count, 24);
    for (size_t i = 0; i < file->design_count; i++) {
        const fray_design *design = &file->designs[i];
        fray_ratings ratings;
        ck_assert_int_eq(fray_design_rate(file->catalogue, design, &ratings, NULL), FRAY_OK);
        ck_assert_msg(ratings.valid && design->description[0] && design->role != FRAY_ROLE_NONE,
                      "%s", design->name);
        for (size_t earlier = 0; earlier < i; earlier++)
            ck_assert_str_ne(design->name, file->designs[earlier].name);
    }
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(the_stock_designs_fill_every_role_and_arm_every_era)
{
    fray_error error;
    fray_design_file *file = fray_stock_designs(NULL, &error);
    ck_assert_msg(file, "%s", error.message);
    int32_t roles[FRAY_ROLE_DESTROYER + 1] = {0};
    int32_t eras[3] = {0};
    for (size_t i = 0; i < file->design_count; i++) {
        const double level = file->designs[i].tech.level[FRAY_FIELD_WEAPONS];
        roles[file->designs[i].role]++;
        eras[(level >= 15) + (level >= 35)]++;
    }
    for (fray_role role = FRAY_ROLE_SCOUT; role <= FRAY_ROLE_DESTROYER; role++)
        ck_assert_int_ge(roles[role], 2);
    for (int era = 0; era < 3; era++)
        ck_assert_int_ge(eras[era], 6);
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(the_scenarios_come_in_teaching_order_described_unseeded_and_with_one_human)
{
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        const char *id = lessons[index];
        ck_assert_pstr_eq(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), id);
        fray_scenario *scenario = load(id);
        const fray_fleet *fleets = scenario->tactical.fleets;
        ck_assert_msg(scenario->name[0] && scenario->description[0] && !scenario->has_seed, "%s",
                      id);
        ck_assert_msg((fleets[FRAY_ATTACKER].player == FRAY_PLAYER_HUMAN) !=
                          (fleets[FRAY_DEFENDER].player == FRAY_PLAYER_HUMAN),
                      "%s", id);
        fray_scenario_destroy(scenario);
    }
    ck_assert_ptr_null(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, LESSON_COUNT));
}
END_TEST

/* The bounds are wide, so that only a change that spoils a scenario asks for it to be tuned. */
START_TEST(every_scenario_is_a_prompt_fight_with_losses_on_both_sides)
{
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        const char *id = lessons[index];
        const record sum = record_of(id, FRAY_PLAYER_CAPTAIN, BATTLES);
        ck_assert_msg(sum.losses_on_both_sides >= BATTLES * 3 / 4,
                      "%s: both sides lose ships in only %d battles", id, sum.losses_on_both_sides);
        ck_assert_msg(sum.contact_by_round_three >= BATTLES * 9 / 10, "%s starts slowly", id);
        ck_assert_msg(sum.flight_in_round_one == 0, "%s: a stack flees at once", id);
        ck_assert_msg(sum.turn_limit <= BATTLES / 20 || is_won_by_holding_out(id), "%s drags on",
                      id);
    }
}
END_TEST

START_TEST(the_captain_usually_wins_the_first_scenario_and_no_other_above_three_times_in_four)
{
    ck_assert_int_ge(record_of(lessons[0], FRAY_PLAYER_CAPTAIN, BATTLES).wins, BATTLES * 3 / 5);
    for (int32_t index = 1; index < LESSON_COUNT; index++) {
        const int32_t wins = record_of(lessons[index], FRAY_PLAYER_CAPTAIN, BATTLES).wins;
        ck_assert_msg(wins <= BATTLES * 3 / 4, "%s: the captain wins %d", lessons[index], wins);
    }
}
END_TEST

/* So few battles say little of one scenario, but much of all together: the captain wins under half.
 */
START_TEST(the_admiral_wins_every_scenario_by_fighting_unless_its_goal_is_to_hold_out)
{
    int32_t wins = 0;
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        const char *id = lessons[index];
        const record sum = record_of(id, FRAY_PLAYER_ADMIRAL, ADMIRAL_BATTLES);
        ck_assert_msg(sum.wins >= ADMIRAL_BATTLES / 2, "%s: the admiral wins %d", id, sum.wins);
        ck_assert_msg(sum.turn_limit <= 1 || is_won_by_holding_out(id), "%s drags on", id);
        wins += sum.wins;
    }
    ck_assert_int_ge(wins, LESSON_COUNT * ADMIRAL_BATTLES * 3 / 4);
}
END_TEST

START_TEST(the_guardian_has_the_figures_of_its_namesake)
{
    fray_scenario *scenario = load("guardian");
    const fray_design design = fray_fleet_design(&scenario->tactical.fleets[FRAY_DEFENDER], 0);
    fray_ratings guardian;
    ck_assert_int_eq(fray_design_rate(scenario->catalogue, &design, &guardian, NULL), FRAY_OK);
    ck_assert(guardian.hull.part->monster);
    ck_assert_int_eq(guardian.hit_points, 10000);
    ck_assert_int_eq(guardian.shield, 9);
    ck_assert_int_eq(guardian.attack, 10);
    ck_assert_int_eq(guardian.beam_defense, 9);
    ck_assert_int_eq(guardian.missile_defense, 9);
    ck_assert_int_eq(guardian.initiative, 1);
    ck_assert_int_eq(guardian.combat_speed, 2);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_stock_cases(Suite *suite)
{
    ADD_CASE(suite, "stock content",
             every_stock_design_fits_and_has_a_description_and_a_name_of_its_own,
             the_stock_designs_fill_every_role_and_arm_every_era,
             the_scenarios_come_in_teaching_order_described_unseeded_and_with_one_human,
             every_scenario_is_a_prompt_fight_with_losses_on_both_sides,
             the_captain_usually_wins_the_first_scenario_and_no_other_above_three_times_in_four,
             the_admiral_wins_every_scenario_by_fighting_unless_its_goal_is_to_hold_out,
             the_guardian_has_the_figures_of_its_namesake);
}
