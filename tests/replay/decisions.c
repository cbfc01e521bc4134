/* What a replay keeps of a computer player's decisions, and how its log tells them. */
#include "replay/cases.h"
#include "replay/replay_text.h"

#include <math.h>
#include <stdlib.h>

static const fray_decision flight = {
    .order = {.type = FRAY_ORDER_RETREAT},
    .reason = FRAY_REASON_SAVE_SHIPS,
    .gain = {FRAY_MEASURE_WIN_CHANCE, 0.25, true, 0.1,
             .next_best_order = {.type = FRAY_ORDER_FIRE, .bank = 0, .target = 1}},
    .stepped_down = true,
};

static fray_replay *duel(void)
{
    fray_scenario *scenario = parsed(
        "attacker: {stacks: [{count: 1, design: {name: Wasp, hull: medium, computer:"
        " battle-computer-2, weapons: [laser]}}]}\n"
        "defender: {stacks: [{count: 1, design: {name: Moth, hull: small, weapons: laser}}]}\n");
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    fray_scenario_destroy(scenario);
    return replay;
}

/* The admiral steps down for three orders, of which the last is the flight. */
static char *stored_flight(void)
{
    fray_replay *replay = duel();
    const fray_decision pass = {.order = {.type = FRAY_ORDER_END}, .stepped_down = true};
    ck_assert_int_eq(fray_replay_apply_decision(replay, &pass), FRAY_OK);
    ck_assert_int_eq(fray_replay_apply_decision(replay, &pass), FRAY_OK);
    ck_assert_int_eq(fray_replay_apply_decision(replay, &flight), FRAY_OK);
    return text_of(replay);
}

START_TEST(the_log_of_a_stored_battle_gives_the_figures_and_tells_once_of_stepping_down)
{
    for (int32_t verified = 0; verified <= 1; verified++) {
        char *text = verified ? stored_flight() : from_other_engine(stored_flight());
        fray_replay *replay = replay_of(text);
        for (fray_log_style style = FRAY_LOG_FULL; style <= FRAY_LOG_COMPACT; style++) {
            char *log = fray_replay_log(replay, style);
            ck_assert_ptr_nonnull(strstr(
                log, "to save its ships: win chance 25%, against 10% for firing Laser at Moth"));
            const char *told = strstr(log, fray_stepped_down_text());
            ck_assert(told && !strstr(told + 1, fray_stepped_down_text()));
            fray_text_destroy(log);
        }
        fray_replay_destroy(replay);
        free(text);
    }
}
END_TEST

START_TEST(a_gain_that_could_not_be_read_back_is_refused)
{
    static const fray_gain bad[] = {
        {.measure = (fray_measure)99},
        {FRAY_MEASURE_KEPT, .chosen = NAN},
        {FRAY_MEASURE_KEPT, .chosen = -1},
        {FRAY_MEASURE_DISTANCE, .subject = FRAY_MAX_STACKS},
        {FRAY_MEASURE_KEPT, .has_next_best = true, .next_best_order.type = (fray_order_type)99},
        {FRAY_MEASURE_KEPT, .has_next_best = true,
         .next_best_order = {FRAY_ORDER_MOVE, .to.x = 10}},
    };
    fray_replay *replay = duel();
    fray_decision made = flight;
    for (size_t index = 0; index < COUNT_OF(bad); index++) {
        made.gain = bad[index];
        ck_assert_int_eq(fray_replay_apply_decision(replay, &made), FRAY_INVALID);
    }
    ck_assert_int_eq(fray_replay_length(replay), 1);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(a_stored_gain_that_is_out_of_bounds_is_refused_at_its_line)
{
    int32_t line = 0;
    char *text = edited(stored_flight(), "\"chosen\":0.25", "\"chosen\":-1", &line);
    assert_refused(text, strlen(text), line, "chosen must be");
    free(text);
}
END_TEST

void add_decision_cases(Suite *suite)
{
    ADD_CASE(suite, "decisions",
             the_log_of_a_stored_battle_gives_the_figures_and_tells_once_of_stepping_down,
             a_gain_that_could_not_be_read_back_is_refused,
             a_stored_gain_that_is_out_of_bounds_is_refused_at_its_line);
}
