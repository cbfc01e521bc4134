/* What holds after every action of runs that are played at random. */
#include "campaign/cases.h"
#include "core/text.h"

#include <starfray/designer.h>

/* What the test has seen come and go, kept apart from the run's own books. */
typedef struct books {
    int64_t money;
    int64_t ships;
} books;

static int64_t count_ships(const fray_run_view *view)
{
    int64_t ships = 0;
    for (int32_t index = 0; index < view->design_count; index++)
        ships += view->designs[index].ships;
    return ships;
}

static void check_slots(const fray_run *run, const fray_run_view *view)
{
    const fray_fleet side = {.race = view->race->race, .tech = view->tech, .known = *view->known};
    int64_t ships = 0;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        if (view->slots[slot] == FRAY_FREE_SLOT)
            continue;
        const fray_run_design *life = &view->designs[view->slots[slot]];
        fray_error error;
        REQUIRE(fray_fleet_check_design(catalogue_of(run), &side, &life->design, &error) == FRAY_OK,
                "%s", error.message);
        ships += life->ships;
    }
    REQUIRE(ships == count_ships(view), "ships fly outside the six slots");
    for (const fray_run_design *life = view->designs; life < view->designs + view->design_count;
         life++)
        REQUIRE(life->ships >= 0 &&
                    life->built == life->ships + life->lost + life->scrapped + life->settled,
                "the ships of %s do not add up", life->design.name);
}

/* Some of these have parts that the player does not know, and must be refused. */
static fray_design draw_design(const fray_run *run, const fray_run_view *view, dice *source)
{
    fray_brief brief =
        fray_brief_defaults((fray_role)dice_between(source, 1, FRAY_ROLE_DESTROYER), 10);
    brief.race = view->race->race;
    brief.armament = (fray_armament)dice_below(source, FRAY_ARMAMENT_MIXED + 1);
    brief.max_cost = view->money + 1;
    if (dice_percent(source, 80)) {
        brief.tech = view->tech;
        brief.known = view->known;
    }
    fray_design design = fray_design_defaults();
    (void)fray_design_automatically(catalogue_of(run), &brief, &design, NULL);
    text_append(design.name, sizeof design.name, " \"%d\": #", dice_below(source, 4));
    return design;
}

static fray_action draw_action(const fray_run_view *view, const fray_design *design, dice *source)
{
    static const fray_action_type types[] = {
        FRAY_ACTION_DESIGN, FRAY_ACTION_DESIGN, FRAY_ACTION_SCRAP, FRAY_ACTION_BUILD,
        FRAY_ACTION_BUILD,  FRAY_ACTION_BUILD,  FRAY_ACTION_BUILD, FRAY_ACTION_SETTLE,
        FRAY_ACTION_JUMP,   FRAY_ACTION_JUMP,   FRAY_ACTION_LEARN, FRAY_ACTION_TAKE_TRIBUTE,
        FRAY_ACTION_DECLINE};
    if (dice_percent(source, 1))
        return (fray_action){.type = FRAY_ACTION_WAIT};
    const fray_action_type type = types[dice_below(source, (int32_t)COUNT_OF(types))];
    const int32_t index = dice_between(source, -1, FRAY_DESIGN_SLOTS);
    const int64_t cost = view->costs[clamp_int(index, 0, FRAY_DESIGN_SLOTS - 1)];
    const int32_t most = (int32_t)(view->money / max_long(cost, 1));
    return (fray_action){type, index, dice_between(source, -3, most + 1), design};
}

static void enter_action(const fray_run_view *before, const fray_action *action, books *kept)
{
    if (action->type == FRAY_ACTION_BUILD) {
        kept->money -= action->count * before->costs[action->index];
        kept->ships += action->count;
    }
    kept->money += action->type == FRAY_ACTION_SCRAP ? before->refunds[action->index] : 0;
    kept->money += action->type == FRAY_ACTION_TAKE_TRIBUTE ? before->tribute : 0;
    kept->money -= action->type == FRAY_ACTION_LEARN ? before->price : 0;
    kept->money += action->type == FRAY_ACTION_WAIT ? before->income : 0;
    kept->ships -= action->type == FRAY_ACTION_SETTLE;
}

/* Both runs take the action, or both refuse it. */
static void try_action(fray_run *runs[2], dice *source, books *kept)
{
    const fray_run_view before = view_of(runs[0]);
    const fray_design design = draw_design(runs[0], &before, source);
    const fray_action action = draw_action(&before, &design, source);
    const bool scraps =
        action.type == FRAY_ACTION_SCRAP && fray_run_check(runs[0], &action, NULL) == FRAY_OK;
    kept->ships -= scraps ? before.designs[before.slots[action.index]].ships : 0;
    const fray_status status = fray_run_apply(runs[0], &action, NULL);
    REQUIRE(fray_run_apply(runs[1], &action, NULL) == status, "the loaded run answers otherwise");
    if (status != FRAY_OK)
        return;
    enter_action(&before, &action, kept);
    const fray_encounter *met =
        action.type == FRAY_ACTION_JUMP ? &before.choices[action.index] : NULL;
    if (met && !met->has_battle)
        kept->money += met->reward + view_of(runs[0]).ledger.income - before.ledger.income;
}

static int64_t ships_lost_in(const fray_run *run, const fray_replay *replay)
{
    fray_outcome outcome;
    (void)fray_replay_outcome(replay, &outcome);
    const fray_side_outcome *own = &outcome.sides[run->battles[run->battle_count - 1].side];
    int64_t lost = 0;
    for (int32_t index = 0; index < own->stack_count; index++)
        lost += strcmp(own->stacks[index].name, run->campaign->freighter.name)
                    ? own->stacks[index].lost
                    : 0;
    return lost;
}

/* Gives some orders, a few of them at random. Each run records its own replay. */
static void fight_on(fray_run *runs[2], dice *source, books *kept)
{
    const fray_run_view before = view_of(runs[0]);
    const int32_t last = before.battle_count - 1;
    fray_replay *replays[] = {fray_run_replay(runs[0], last, NULL),
                              fray_run_replay(runs[1], last, NULL)};
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (int32_t left = dice_between(source, 1, 200); left > 0; left--) {
        const fray_battle *battle =
            fray_replay_battle(replays[0], fray_replay_length(replays[0]) - 1);
        fray_order legal[FRAY_MAX_ORDERS];
        const int32_t count = fray_battle_legal_orders(battle, legal);
        if (count == 0)
            break;
        const fray_order order = dice_percent(source, 3) ? legal[dice_below(source, count)]
                                                         : fray_ai_order(captain, battle, NULL);
        for (size_t index = 0; index < 2; index++)
            REQUIRE(fray_replay_apply(replays[index], &order, FRAY_REASON_NONE) == FRAY_OK,
                    "refused");
    }
    for (size_t index = 0; index < 2; index++)
        REQUIRE(fray_run_record(runs[index], replays[index], NULL) == FRAY_OK, "not recorded");
    const fray_run_view after = view_of(runs[0]);
    if (after.phase != FRAY_RUN_BATTLE) {
        const int64_t gifts = after.ledger.rewards - before.ledger.rewards;
        REQUIRE(gifts >= after.battles[last].reward || after.phase == FRAY_RUN_WON, "no reward");
        kept->money +=
            after.battles[last].salvage + gifts + after.ledger.income - before.ledger.income;
        kept->ships -= ships_lost_in(runs[0], replays[0]);
        /* Scouts and colony ships go down with a fleet that is trapped and wiped out. */
        if (count_ships(&after) == 0 && after.battles[last].cost_lost > 0)
            kept->ships = 0;
    }
    fray_ai_destroy(captain);
    fray_replay_destroy(replays[0]);
    fray_replay_destroy(replays[1]);
}

/* The second run is saved and loaded now and then, and the first never. */
static void play_at_random(const char *campaign, uint64_t seed)
{
    fray_run *runs[] = {run_of(campaign, seed, NULL), run_of(campaign, seed, NULL)};
    dice source = dice_seeded(seed);
    fray_run_view view = view_of(runs[0]);
    books kept = {view.money, count_ships(&view)};
    for (int32_t step = 0; step < 3000 && !fray_run_is_over(view.phase); step++) {
        const bool fights = view.phase == FRAY_RUN_BATTLE;
        if (fights)
            fight_on(runs, &source, &kept);
        else
            try_action(runs, &source, &kept);
        if (dice_percent(&source, fights ? 30 : 2)) {
            fray_run *loaded = saved_and_loaded(runs[1]);
            fray_run_destroy(runs[1]);
            runs[1] = loaded;
        }
        view = view_of(runs[0]);
        REQUIRE(view.money >= 0 && view.money == kept.money, "seed %d: money", (int)seed);
        REQUIRE(count_ships(&view) == kept.ships, "seed %d: ships", (int)seed);
        check_slots(runs[0], &view);
    }
    ck_assert_int_gt(view.time, 0);
    ck_assert_uint_eq(fray_run_hash(runs[0]), fray_run_hash(runs[1]));
    fray_run_destroy(runs[0]);
    fray_run_destroy(runs[1]);
}

/* Random play soon loses the stock campaign, and goes far in the plain one. */
START_TEST(random_play_keeps_the_books_and_saving_changes_nothing)
{
    const char *plain = plain_campaign_text(
        "[patrol, raid, escort, siege, defense, ambush, monster, derelict, trader]");
    for (int32_t seed = 0; seed < trials(4); seed++)
        play_at_random(seed % 2 ? plain : NULL, (uint64_t)seed);
}
END_TEST

START_TEST(runs_are_the_same_on_any_number_of_threads)
{
    fray_campaign *campaign = fray_campaign_load(NULL, NULL, NULL);
    fray_campaign_options options = fray_campaign_defaults();
    options.policy = FRAY_POLICY_BLIND;
    options.lab.battles = 4;
    char *documents[2];
    for (int32_t index = 0; index < 2; index++) {
        fray_campaign_odds odds;
        options.lab.threads = 1 + 2 * index;
        ck_assert_int_eq(fray_campaign_play(campaign, &options, &odds, NULL, NULL), FRAY_OK);
        ck_assert_int_eq(odds.runs, 4);
        documents[index] = fray_campaign_odds_json(&odds, NULL);
    }
    ck_assert_str_eq(documents[0], documents[1]);
    fray_text_destroy(documents[0]);
    fray_text_destroy(documents[1]);
    fray_campaign_destroy(campaign);
}
END_TEST

/* What the policy cannot see is changed: the designs of a rival that it has not met, with no scout.
 */
START_TEST(a_preview_and_the_adaptive_refit_show_nothing_of_unseen_designs)
{
    fray_run *runs[] = {run_of(NULL, 5, "human"), run_of(NULL, 5, "human")};
    for (rival *empire = runs[1]->rivals; empire < runs[1]->rivals + runs[1]->rival_count; empire++)
        for (int32_t slot = 0; slot < empire->design_count; slot++)
            fray_text_copy(empire->designs[slot].design.art, FRAY_ART_SIZE, "freighter");
    char *previews[2];
    for (size_t index = 0; index < 2; index++) {
        act(runs[index], (fray_action){FRAY_ACTION_SCRAP, .index = 0});
        int32_t choice = 0;
        while (runs[index]->systems[view_of(runs[index]).choices[choice].system].owner ==
               FRAY_NOBODY)
            choice++;
        fray_scenario *preview = fray_run_preview(runs[index], choice, NULL);
        previews[index] = fray_scenario_text(preview, NULL);
        fray_scenario_destroy(preview);
        ck_assert_int_eq(fray_run_play_phase(runs[index], FRAY_POLICY_ADAPTIVE, NULL), FRAY_OK);
    }
    ck_assert_str_eq(previews[0], previews[1]);
    ck_assert_int_gt(runs[0]->ledger.ships, 0);
    ck_assert_int_eq(runs[0]->ledger.ships, runs[1]->ledger.ships);
    for (size_t index = 0; index < 2; index++) {
        fray_text_destroy(previews[index]);
        fray_run_destroy(runs[index]);
    }
}
END_TEST

void add_property_cases(Suite *suite)
{
    ADD_CASE(suite, "properties", random_play_keeps_the_books_and_saving_changes_nothing,
             runs_are_the_same_on_any_number_of_threads,
             a_preview_and_the_adaptive_refit_show_nothing_of_unseen_designs);
}
