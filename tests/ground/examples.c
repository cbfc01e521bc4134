/* Battles worked out from the rules, and the win rates of an independent prototype. */
#include "ground/cases.h"

#include <math.h>

static void assert_line(fray_square start, fray_square goal, const fray_square cells[5])
{
    for (int32_t index = 1; index <= 5; index++) {
        const fray_square cell = fray_ground_line_cell(start, goal, index);
        ck_assert_int_eq(cell.x, cells[index - 1].x);
        ck_assert_int_eq(cell.y, cells[index - 1].y);
    }
}

START_TEST(lines_round_halves_up_and_run_past_their_goal)
{
    assert_line((fray_square){0, 0}, (fray_square){4, 2},
                (fray_square[]){{1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 3}});
    assert_line((fray_square){4, 2}, (fray_square){0, 0},
                (fray_square[]){{3, 2}, {2, 1}, {1, 1}, {0, 0}, {-1, 0}});
}
END_TEST

START_TEST(a_bolt_flies_for_32_steps)
{
    fray_ground_battle *battle =
        battle_of(">......................................./", rules_without_fire(), 1);
    head_for(battle, point_at(0, 0), point_at(5, 0));
    for (int32_t step = 1; step < 32; step++)
        ground_step(battle);
    ASSERT_STEP(battle, "................................*......./");
    ASSERT_STEP(battle, "......................................../");
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(a_lone_droid_joins_a_group_and_a_jedi_keeps_its_course)
{
    fray_ground_battle *battle = battle_of("dd.....j/dd....../......../.....d../......../......../",
                                           rules_without_fire(), 1);
    ASSERT_STEP(battle, "dd....../dd....j./......../....d.../......../......../");
    ASSERT_STEP(battle, "dd....../dd....../...d..j./......../......../......../");
    ASSERT_STEP(battle, "dd....../dd....../..d...../.....j../......../......../");
    ASSERT_STEP(battle, "dd....../dd....../..d...../.....j../......../......../");
    ASSERT_STEP(battle, "dd....../dd....../..d...../....j.../......../......../");
    const fray_ground_piece jedi = fray_ground_battle_piece_at(battle, (fray_square){4, 3});
    ck_assert(jedi.has_course && jedi.goal.x == 1 && jedi.goal.y == 1);
    ck_assert(jedi.from.x == 5 && jedi.from.y == 3);
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(a_jedi_strikes_at_one_of_the_heaviest_cells)
{
    static const char *const ends[] = {"j../.../.../", ".j./.../.../", "..j/.../.../"};
    bool seen[3] = {false};
    for (uint64_t seed = 0; seed < 30; seed++) {
        fray_ground_battle *battle = battle_of("d.d/.j./.../", rules_without_fire(), seed);
        /* Each droid rolls to notice the jedi before the jedi draws. */
        dice rolls = dice_seeded(seed);
        dice_below(&rolls, 100);
        dice_below(&rolls, 100);
        const int32_t drawn = dice_below(&rolls, 3);
        seen[drawn] = true;
        ASSERT_STEP(battle, ends[drawn]);
        const fray_outcome outcome = finish(battle);
        ck_assert(outcome.winner == FRAY_ATTACKER_WINS && outcome.rounds == 1);

        battle = battle_of("dd./.jd/.../", rules_without_fire(), seed);
        ASSERT_STEP(battle, ends[1]);
        fray_ground_battle_destroy(battle);
    }
    ck_assert(seen[0] && seen[1] && seen[2]);
}
END_TEST

START_TEST(droids_hold_fire_for_friends_and_a_jedi_swaps_with_a_bolt)
{
    fray_ground_rules rules = fray_ground_rules_defaults();
    rules.fire = 100;
    fray_ground_battle *battle = battle_of("d..d......j./", rules, 1);
    ASSERT_STEP(battle, "d..d*....j../");
    ASSERT_STEP(battle, "d..d.*..j.../");
    ASSERT_STEP(battle, "d..d*.*j..../");
    ASSERT_STEP(battle, "d..d.*j*..../");
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(a_jedi_dodges_four_bolts_but_not_five_nor_one_as_it_stands)
{
    fray_ground_battle *battle =
        battle_of(">>>....../.j......d/>......../", rules_without_fire(), 1);
    ASSERT_STEP(battle, ".***...../..j.....d/.*......./");
    fray_ground_battle_destroy(battle);

    battle = battle_of(">>>....../.j......d/>>......./", rules_without_fire(), 1);
    ASSERT_STEP(battle, ".***...../........d/.**....../");
    ck_assert_int_eq(battle->lost[FRAY_GROUND_JEDI_OVERWHELMED], 1);
    ck_assert_int_eq(finish(battle).winner, FRAY_DEFENDER_WINS);

    battle = battle_of("..j<....d/", rules_without_fire(), 1);
    battle->pieces[0].course = (ground_course){point_at(1, 0), point_at(2, 0), 1};
    ASSERT_STEP(battle, "..*.....d/");
    ck_assert_int_eq(battle->lost[FRAY_GROUND_JEDI_SHOT], 1);
    fray_ground_battle_destroy(battle);
}
END_TEST

static fray_ground_battle *jam(bool unjam)
{
    fray_ground_rules rules = rules_without_fire();
    rules.unjam = unjam;
    fray_ground_battle *battle = battle_of("......./.jj...d/......./", rules, 1);
    head_for(battle, point_at(2, 1), point_at(1, 1));
    return battle;
}

START_TEST(jedi_that_face_each_other_jam_unless_they_may_step_aside)
{
    fray_ground_battle *battle = jam(false);
    for (int32_t step = 0; step < 10; step++)
        ASSERT_STEP(battle, "......./.jj...d/......./");
    fray_outcome outcome = finish(battle);
    ck_assert(outcome.winner == FRAY_DRAW && outcome.ended == FRAY_ENDED_TURN_LIMIT);
    ck_assert_int_eq(outcome.rounds, 2000);

    battle = jam(true);
    ASSERT_STEP(battle, ".jj..../......d/......./");
    ASSERT_STEP(battle, "...j.../..j...d/......./");
    ASSERT_STEP(battle, "......./...jj.d/......./");
    ASSERT_STEP(battle, "....j../.....jd/......./");
    ASSERT_STEP(battle, ".....j./......j/......./");
    outcome = finish(battle);
    ck_assert(outcome.winner == FRAY_ATTACKER_WINS && outcome.ended == FRAY_ENDED_NO_CONFLICT);
    ck_assert_int_eq(outcome.rounds, 5);
}
END_TEST

static fray_odds odds_of_squads(int32_t droids, int32_t jedi, bool unjam, int32_t battles)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);
    scenario->ground->rules.unjam = unjam;
    for (int32_t squad = 0; squad < droids / 16; squad++) {
        const fray_square corner = {56 + 8 * (squad / 4),
                                    droids == 16 ? 31 : 15 + 10 * (squad % 4)};
        fray_ground_fill(scenario->ground, corner, 4, 4, FRAY_GROUND_DROID);
    }
    for (int32_t index = 0; index < jedi; index++)
        scenario->ground->cells[23 + 2 * (index % 10)][20 - 2 * (index / 10)] = FRAY_GROUND_JEDI;
    fray_odds odds;
    const fray_lab_options options = {.battles = battles, .seed = 1};
    ck_assert_int_eq(fray_odds_run(scenario, &options, &odds, NULL), FRAY_OK);
    fray_scenario_destroy(scenario);
    return odds;
}

START_TEST(win_rates_agree_with_the_prototypes)
{
    enum { THEIRS = 200 };
    static const struct {
        int32_t droids;
        int32_t jedi;
        int32_t wins[2]; /* with unjam off and on */
    } rows[] = {{16, 10, {135, 200}}, {64, 10, {99, 175}}, {192, 10, {35, 52}}, {192, 30, {5, 24}}};
    const int32_t ours = min_int(trials(200), 10000);
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        for (int32_t unjam = 0; unjam < 2; unjam++) {
            const double found =
                odds_of_squads(rows[row].droids, rows[row].jedi, unjam, ours).attacker_win.p;
            const double expected = (double)rows[row].wins[unjam] / THEIRS;
            const double pooled = (found * ours + expected * THEIRS) / (ours + THEIRS);
            const double error = sqrt(pooled * (1 - pooled) * (1.0 / ours + 1.0 / THEIRS));
            ck_assert_msg(fabs(found - expected) <= 3 * error, "%d v %d, unjam %d: %g, not %g",
                          rows[row].droids, rows[row].jedi, unjam, found, expected);
        }
    }
}
END_TEST

void add_example_cases(Suite *suite)
{
    ADD_CASE(suite, "examples", lines_round_halves_up_and_run_past_their_goal,
             a_bolt_flies_for_32_steps, a_lone_droid_joins_a_group_and_a_jedi_keeps_its_course,
             a_jedi_strikes_at_one_of_the_heaviest_cells,
             droids_hold_fire_for_friends_and_a_jedi_swaps_with_a_bolt,
             a_jedi_dodges_four_bolts_but_not_five_nor_one_as_it_stands,
             jedi_that_face_each_other_jam_unless_they_may_step_aside);
    ADD_CASE(suite, "rates", win_rates_agree_with_the_prototypes);
}
