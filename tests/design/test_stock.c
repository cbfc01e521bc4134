/* The designs and scenarios that come with the game. */
#include "cases.h"

#include <starfray/ai.h>
#include <starfray/files.h>

enum { BATTLES = 100 };

/* In how many of a scenario's battles each thing happened. */
typedef struct record {
    int32_t wins[FRAY_SIDE_COUNT];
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

static void fight(const fray_setup *setup, uint64_t seed, fray_ai *captain, record *sum)
{
    fray_events events = {0};
    fray_battle *battle = fray_battle_create(setup, seed, &events);
    fray_battle_play(battle, captain, captain, &events);
    fray_outcome outcome;
    ck_assert_int_eq(fray_battle_outcome(battle, &outcome), FRAY_OK);

    sum->wins[FRAY_ATTACKER] += outcome.winner == FRAY_ATTACKER_WINS;
    sum->wins[FRAY_DEFENDER] += outcome.winner == FRAY_DEFENDER_WINS;
    sum->losses_on_both_sides +=
        outcome.sides[FRAY_ATTACKER].cost_lost > 0 && outcome.sides[FRAY_DEFENDER].cost_lost > 0;
    sum->contact_by_round_three +=
        happens_by(&events, FRAY_EVENT_VOLLEY, 3) || happens_by(&events, FRAY_EVENT_LAUNCH, 3);
    sum->flight_in_round_one += happens_by(&events, FRAY_EVENT_RETREAT, 1);
    sum->turn_limit += outcome.ended == FRAY_ENDED_TURN_LIMIT;
    fray_battle_destroy(battle);
    fray_events_release(&events);
}

static record record_of(const char *id)
{
    fray_scenario *scenario = load(id);
    fray_error error;
    fray_setup *setup = fray_setup_create(scenario, &error);
    ck_assert_msg(setup, "%s: %s", id, error.message);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    record sum = {0};
    for (uint64_t seed = 0; seed < BATTLES; seed++)
        fight(setup, seed, captain, &sum);
    fray_ai_destroy(captain);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
    return sum;
}

START_TEST(every_stock_design_fits_and_has_a_description_and_a_name_of_its_own)
{
    fray_warnings warnings = {0};
    fray_error error;
    fray_design_file *file =
        fray_stock_designs(&(fray_load_options){.warnings = &warnings}, &error);
    ck_assert_msg(file, "%s:%d: %s", error.file, error.line, error.message);
    assert_no_warning(&warnings);
    ck_assert_uint_ge(file->design_count, 12);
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

START_TEST(every_stock_scenario_is_described_unseeded_and_lets_the_player_attack)
{
    int32_t index = 0;
    for (const char *id; (id = fray_stock_scenario_id(index)); index++) {
        fray_scenario *scenario = load(id);
        const fray_fleet *fleets = scenario->tactical.fleets;
        ck_assert_msg(scenario->name[0] && scenario->description[0] && !scenario->has_seed, "%s",
                      id);
        ck_assert_int_eq(fleets[FRAY_ATTACKER].player, FRAY_PLAYER_HUMAN);
        ck_assert_int_ne(fleets[FRAY_DEFENDER].player, FRAY_PLAYER_HUMAN);
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_ge(index, 6);
}
END_TEST

/* The bounds are wide, so that only a change that spoils a scenario asks for it to be tuned. */
START_TEST(every_stock_scenario_is_a_prompt_fight_that_either_side_can_win)
{
    const char *id;
    for (int32_t index = 0; (id = fray_stock_scenario_id(index)); index++) {
        const record sum = record_of(id);
        ck_assert_msg(
            sum.wins[FRAY_ATTACKER] >= BATTLES / 5 && sum.wins[FRAY_DEFENDER] >= BATTLES / 20,
            "%s: wins are %d to %d", id, sum.wins[FRAY_ATTACKER], sum.wins[FRAY_DEFENDER]);
        ck_assert_msg(sum.losses_on_both_sides >= BATTLES * 3 / 4,
                      "%s: both sides lose ships in only %d battles", id, sum.losses_on_both_sides);
        ck_assert_msg(sum.contact_by_round_three >= BATTLES * 9 / 10, "%s starts slowly", id);
        ck_assert_msg(sum.flight_in_round_one == 0, "%s: a stack flees at once", id);
        ck_assert_msg(sum.turn_limit <= BATTLES / 20, "%s drags on", id);
    }
}
END_TEST

START_TEST(the_first_scenario_favours_the_player)
{
    ck_assert_str_eq(fray_stock_scenario_id(0), "first-contact");
    ck_assert_int_ge(record_of("first-contact").wins[FRAY_ATTACKER], BATTLES * 3 / 5);
}
END_TEST

void add_stock_cases(Suite *suite)
{
    ADD_CASE(suite, "stock content",
             every_stock_design_fits_and_has_a_description_and_a_name_of_its_own,
             every_stock_scenario_is_described_unseeded_and_lets_the_player_attack,
             every_stock_scenario_is_a_prompt_fight_that_either_side_can_win,
             the_first_scenario_favours_the_player);
}
