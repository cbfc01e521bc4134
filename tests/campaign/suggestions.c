/* The search that suggests ships. */
#include "campaign/cases.h"

static void set_ships(fray_run *run, int32_t slot, int32_t ships)
{
    fray_run_design *life = &run->designs[run->slots[slot]];
    life->ships = life->built = ships;
}

static void add_gunboats(fray_run *run, const char *name, int32_t ships)
{
    fray_design gunboat = {.hull = {"medium"}, .weapons = {{{"laser"}, 2}}};
    fray_text_copy(gunboat.name, sizeof gunboat.name, name);
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &gunboat});
    run->designs[run->design_count - 1].ships = run->designs[run->design_count - 1].built = ships;
}

/* All six slots have ships, and the bombers are the least costly warships. */
static fray_run *run_with_full_slots(const char *kind)
{
    fray_run *run = plain_run(kind);
    run->campaign->difficulties[FRAY_DIFFICULTY_NORMAL].enemies = 250;
    set_ships(run, FIGHTER, 40);
    set_ships(run, BOMBER, 3);
    set_ships(run, DESTROYER, 4);
    add_gunboats(run, "Gunboat", 12);
    return run;
}

/* Destroys the search. */
static fray_suggestions finish_search(fray_refit_search *search)
{
    fray_suggestions found;
    ck_assert_ptr_nonnull(search);
    for (int32_t kind = 0; kind < FRAY_SUGGESTION_KIND_COUNT; kind++) {
        ck_assert_int_eq(fray_refit_search_step(search, 1, &found), FRAY_OK);
        ck_assert_int_eq(found.found, kind + 1);
    }
    ck_assert_int_eq(fray_refit_search_step(search, 1, &found), FRAY_WRONG_PHASE);
    fray_refit_search_destroy(search);
    return found;
}

static fray_suggestions suggest(const fray_run *run, int64_t budget)
{
    return finish_search(fray_refit_search_create(run, 0, budget, NULL));
}

/* The odds of the first choice, over the battles that a suggestion reports. */
static fray_odds odds_of_run(const fray_run *run)
{
    fray_scenario *battle = fray_run_preview(run, 0, NULL);
    fray_fleet *fleet = &battle->tactical.fleets[view_of(run).choices[0].side];
    fleet->player = FRAY_PLAYER_COMMODORE;
    fleet->retreat_from_round = FRAY_RETREAT_NEVER;
    fray_lab_options lab = fray_lab_defaults();
    lab.battles = 40;
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(battle, &lab, &odds, NULL), FRAY_OK);
    fray_scenario_destroy(battle);
    return odds;
}

/* Follows a suggestion for a new design, whose odds must then be those of the run. */
static void follow_and_compare(fray_run *run, const fray_suggestion *followed, int32_t slot)
{
    if (followed->scrapped != FRAY_FREE_SLOT)
        act(run, (fray_action){FRAY_ACTION_SCRAP, .index = followed->scrapped});
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &followed->design});
    act(run, (fray_action){FRAY_ACTION_BUILD, slot, .count = followed->ships});
    const fray_odds odds = odds_of_run(run);
    const fray_side side = view_of(run).choices[0].side;
    ck_assert_double_gt(followed->cost_lost, 0);
    ck_assert_double_eq(followed->cost_lost, odds.sides[side].cost_lost.mean);
    ck_assert_double_eq(followed->win_chance,
                        (side == FRAY_ATTACKER ? odds.attacker_win : odds.defender_win).p);
}

START_TEST(a_suggestion_counts_the_ships_that_a_scrap_loses)
{
    fray_run *run = run_with_full_slots("patrol");
    const fray_suggestions found = suggest(run, 500);
    ck_assert_int_eq(found.items[FRAY_SUGGEST_MORE].scrapped, FRAY_FREE_SLOT);
    ck_assert_int_eq(found.items[FRAY_SUGGEST_BEAMS].scrapped, BOMBER);
    follow_and_compare(run, &found.items[FRAY_SUGGEST_BEAMS], BOMBER);
    ck_assert_int_eq(run->designs[BOMBER].scrapped, 3);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_suggestion_scraps_no_ships_while_a_design_has_none)
{
    fray_run *run = run_with_full_slots("patrol");
    set_ships(run, COLONY_SHIP, 0);
    ck_assert_int_eq(suggest(run, 500).items[FRAY_SUGGEST_BEAMS].scrapped, COLONY_SHIP);
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = SPARE_SLOT});
    const fray_suggestion beams = suggest(run, 500).items[FRAY_SUGGEST_BEAMS];
    ck_assert_int_eq(beams.scrapped, FRAY_FREE_SLOT);
    follow_and_compare(run, &beams, SPARE_SLOT);
    fray_run_destroy(run);
}
END_TEST

/* The run moves its last stack into the gap, so both fleets have the same order. */
START_TEST(a_suggestion_for_a_full_escort_leaves_the_least_costly_stack_behind)
{
    fray_run *run = run_with_full_slots("escort");
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = SPARE_SLOT});
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = COLONY_SHIP});
    act(run, (fray_action){FRAY_ACTION_SCRAP, .index = SCOUT});
    add_gunboats(run, "Gunboat", 12);
    add_gunboats(run, "Cutter", 12);
    set_ships(run, DESTROYER, 2);
    const fray_suggestion beams = suggest(run, 500).items[FRAY_SUGGEST_BEAMS];
    follow_and_compare(run, &beams, SPARE_SLOT);
    fray_run_destroy(run);
}
END_TEST

START_TEST(no_suggestion_outranks_one_that_wins_as_often_and_loses_less)
{
    int32_t compared = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        fray_run *run = run_of(NULL, seed, "human");
        const fray_suggestions found =
            view_of(run).choices[0].has_battle ? suggest(run, 400) : (fray_suggestions){0};
        for (const fray_suggestion *a = found.items; a < found.items + found.found; a++)
            for (const fray_suggestion *b = found.items; b < found.items + found.found; b++)
                if (b->win_chance > 0 && a->win_chance >= b->win_chance &&
                    a->cost_lost < b->cost_lost) {
                    ck_assert_double_gt(a->merit, b->merit);
                    compared++;
                }
        fray_run_destroy(run);
    }
    ck_assert_int_gt(compared, 0);
}
END_TEST

START_TEST(an_armed_colony_ship_is_no_warship)
{
    fray_run *run = plain_run("patrol");
    run->designs[COLONY_SHIP].design.weapons[0] = (fray_weapon){{"laser"}, 1};
    ck_assert(view_of(run).is_warship[FIGHTER]);
    ck_assert_int_gt(view_of(run).costs[COLONY_SHIP], 0);
    for (int32_t slot = FIGHTER; slot <= DESTROYER; slot++)
        act(run, (fray_action){FRAY_ACTION_SCRAP, .index = slot});
    ck_assert(!view_of(run).is_warship[COLONY_SHIP]);
    ck_assert_int_eq(suggest(run, 5000).items[FRAY_SUGGEST_MORE].ships, 0);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_search_outlives_its_run_and_spends_no_more_than_the_money)
{
    fray_run *run = plain_run("patrol");
    const fray_run_view view = view_of(run);
    fray_refit_search *search = fray_refit_search_create(run, 0, INT64_MAX, NULL);
    fray_run_destroy(run);
    const fray_suggestion more = finish_search(search).items[FRAY_SUGGEST_MORE];
    ck_assert_int_eq(more.ships, 5000 / view.costs[more.slot]);
}
END_TEST

static bool always_stop(void *context)
{
    (void)context;
    return true;
}

START_TEST(a_step_that_is_stopped_can_be_taken_again)
{
    fray_run *run = run_with_full_slots("patrol");
    fray_refit_search *search = fray_refit_search_create(run, 0, 500, NULL);
    fray_suggestions found = {.found = 0};
    const fray_stop_check before =
        fray_thread_stop_when((fray_stop_check){.wants_stop = always_stop});
    ck_assert_int_eq(fray_refit_search_step(search, 1, &found), FRAY_STOPPED);
    fray_thread_stop_when(before);
    ck_assert_int_eq(found.found, 0);
    ck_assert_double_eq(finish_search(search).items[FRAY_SUGGEST_MORE].merit,
                        suggest(run, 500).items[FRAY_SUGGEST_MORE].merit);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_search_needs_a_battle)
{
    fray_run *run = plain_run("trader");
    for (int32_t choice = -1; choice <= FRAY_MAX_CHOICES; choice++) {
        fray_error error;
        ck_assert_ptr_null(fray_refit_search_create(run, choice, 100, &error));
        ASSERT_HOLDS(error.message, "no battle");
    }
    fray_run_destroy(run);
}
END_TEST

void add_suggestion_cases(Suite *suite)
{
    ADD_CASE(suite, "suggestions", a_suggestion_counts_the_ships_that_a_scrap_loses,
             a_suggestion_scraps_no_ships_while_a_design_has_none,
             a_suggestion_for_a_full_escort_leaves_the_least_costly_stack_behind,
             no_suggestion_outranks_one_that_wins_as_often_and_loses_less,
             an_armed_colony_ship_is_no_warship,
             a_search_outlives_its_run_and_spends_no_more_than_the_money,
             a_step_that_is_stopped_can_be_taken_again, a_search_needs_a_battle);
}
