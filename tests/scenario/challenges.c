/* A challenge's file, the check of an entry, and the prices of the stock ones. */
#include "core/dice.h"
#include "support/scenario_loading.h"

#include <stdio.h>

#define TERMS "challenge: {budget: 400, bronze: 300, silver: 200, gold: 100, hint: Be cheap}\n"
#define ENEMY "defender: {stacks: [{design: Fighter, count: 1}]}\n"
#define OUR_SIDE(stacks)                                                                           \
    "attacker: {race: human, tech: 1, lacks: [nuclear-bomb], stacks: [" stacks "]}\n"

#define HULL "{name: Shell, hull: small}"

static int64_t cost_of_one(const fray_scenario *scenario, const fray_design *design)
{
    fray_fleet fleet = scenario->tactical.fleets[scenario->tactical.challenge.side];
    fleet.stacks[0].design = *design;
    const fray_design built = fray_fleet_design(&fleet, 0);
    fray_ratings ratings;
    ck_assert_int_eq(fray_design_rate(scenario->catalogue, &built, &ratings, NULL), FRAY_OK);
    return ratings.cost;
}

START_TEST(a_medal_is_earned_up_to_its_price)
{
    const fray_challenge terms = {.budget = 400, .bronze = 300, .silver = 200, .gold = 100};
    const int64_t costs[] = {0, 1, 100, 101, 200, 201, 300, 301};
    const char *const medals[] = {"none",   "gold",   "gold",   "silver",
                                  "silver", "bronze", "bronze", "none"};
    for (size_t index = 0; index < COUNT_OF(costs); index++)
        ck_assert_str_eq(fray_medal_name(fray_challenge_medal(&terms, costs[index])),
                         medals[index]);
}
END_TEST

START_TEST(a_challenge_is_saved_and_changes_no_battle)
{
    fray_scenario *challenge = parsed(TERMS OUR_SIDE("{design: Fighter, count: 2}") ENEMY);
    fray_scenario *plain = parsed(OUR_SIDE("{design: Fighter, count: 2}") ENEMY);
    char *texts[] = {fray_scenario_text(challenge, NULL), fray_scenario_text(plain, NULL)};
    ck_assert_ptr_null(strstr(texts[1], "challenge"));
    fray_scenario *again = parsed(texts[0]);
    const fray_challenge *terms = &again->tactical.challenge;
    ck_assert(terms->budget == 400 && terms->bronze == 300 && terms->silver == 200 &&
              terms->gold == 100 && terms->side == FRAY_ATTACKER);
    ck_assert_str_eq(terms->hint, "Be cheap");
    fray_setup *setups[] = {fray_setup_create(again, NULL), fray_setup_create(plain, NULL)};
    fray_battle *battles[] = {fray_battle_create(setups[0], 5, NULL),
                              fray_battle_create(setups[1], 5, NULL)};
    ck_assert_uint_eq(fray_battle_hash(battles[0]), fray_battle_hash(battles[1]));
    ck_assert(fray_scenario_is_challenge(again) && !fray_scenario_is_challenge(plain));
    for (int index = 0; index < 2; index++) {
        fray_battle_destroy(battles[index]);
        fray_setup_destroy(setups[index]);
        fray_text_destroy(texts[index]);
    }
    fray_scenario_destroy(again);
    fray_scenario_destroy(plain);
    fray_scenario_destroy(challenge);
}
END_TEST

START_TEST(bad_terms_are_refused_with_their_place)
{
    static const struct {
        const char *text;
        int32_t line;
        const char *cause;
    } cases[] = {
        {"challenge: {budget: 9, bronze: 8, silver: 7}\n" OUR_SIDE("") ENEMY, 1, "gold"},
        {"challenge: {budget: 0, bronze: 1, silver: 1, gold: 1}\n" OUR_SIDE("") ENEMY, 1, "budget"},
        {"challenge: {budget: 2000000000, bronze: 1, silver: 1, gold: 1}\n" OUR_SIDE("") ENEMY, 1,
         "budget"},
        {"challenge:\n  budget: 9\n  bronze: 8\n  silver: 6\n  gold: 7\n" OUR_SIDE("") ENEMY, 5,
         "gold must cost no more than silver"},
        {"challenge:\n  budget: 7\n  bronze: 8\n  silver: 6\n  gold: 5\n" OUR_SIDE("") ENEMY, 3,
         "bronze must cost no more than the budget"},
        {TERMS "attacker: {tech: 5}\n" ENEMY, 2, "needs a race"},
        {TERMS "attacker: {race: human, tech: {weapons: 5}}\n" ENEMY, 2, "in every field"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const fray_error error = refusal(cases[index].text);
        ASSERT_HOLDS(error.message, cases[index].cause);
        ck_assert_int_eq(error.line, cases[index].line);
    }
}
END_TEST

START_TEST(an_entry_keeps_to_the_terms)
{
    static const char *const cases[][3] = {
        {TERMS OUR_SIDE("") ENEMY, "attacker.stacks", "at least one ship"},
        {TERMS OUR_SIDE("{design: Fighter, count: 99}") ENEMY, "attacker.stacks",
         "than the budget"},
        {TERMS OUR_SIDE("{design: Bomber, count: 1}") ENEMY,
         "attacker.stacks[0].design.weapons[0].type", "Nuclear Bomb, which its side does not know"},
        {TERMS OUR_SIDE("{design: {name: Cheat, hull: small, tech: 50, armor: duralloy}, count: 1}")
             ENEMY,
         "attacker.stacks[0].design.armor", "does not know"},
        {TERMS OUR_SIDE("{design: {name: Cheat, hull: pirate-raider}, count: 1}") ENEMY,
         "attacker.stacks[0].design.hull", "does not know"},
        {TERMS OUR_SIDE(
             "{design: {name: Cheat, hull: small, weapons: [{type: laser, count: 2}]}, count: 1}")
             ENEMY,
         "attacker.stacks[0].design.hull", "over-full"},
        {TERMS OUR_SIDE("{design: " HULL ", count: 1, at: [8, 3]}") ENEMY, "attacker.stacks[0].at",
         "on its own edge"},
        {OUR_SIDE("{design: " HULL ", count: 1}") ENEMY, "challenge", "not a challenge"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_scenario *entry = parsed(cases[index][0]);
        fray_error error;
        ck_assert_int_eq(fray_challenge_check_entry(entry, NULL, &error), FRAY_INVALID);
        ck_assert_str_eq(error.key, cases[index][1]);
        ASSERT_HOLDS(error.message, cases[index][2]);
        fray_scenario_destroy(entry);
    }
}
END_TEST

START_TEST(any_fleet_passes_just_when_it_has_six_stacks_or_fewer_within_the_budget)
{
    fray_scenario *entry = parsed(TERMS OUR_SIDE("{design: Fighter, count: 1}") ENEMY);
    fray_fleet *fleet = &entry->tactical.fleets[FRAY_ATTACKER];
    const fray_stack fighter = fleet->stacks[0];
    const int64_t each = cost_of_one(entry, &fighter.design);
    for (int32_t seed = 0; seed < trials(200); seed++) {
        dice rolls = dice_seeded((uint64_t)seed);
        fleet->stack_count = dice_between(&rolls, 1, FRAY_MAX_FLEET_STACKS + 1);
        int64_t ships = 0;
        for (int32_t index = 0; index < min_int(fleet->stack_count, FRAY_MAX_FLEET_STACKS);
             index++) {
            fleet->stacks[index] = fighter;
            ships += fleet->stacks[index].count = dice_between(&rolls, 1, 12);
        }
        entry->tactical.challenge.budget = max_int(300, (int32_t)(ships * each) - seed % 2);
        int64_t cost;
        const bool passes = fray_challenge_check_entry(entry, &cost, NULL) == FRAY_OK;
        REQUIRE(cost == ships * each && passes == (fleet->stack_count <= FRAY_MAX_FLEET_STACKS &&
                                                   cost <= entry->tactical.challenge.budget),
                "seed %d", seed);
    }
    fray_scenario_destroy(entry);
}
END_TEST

START_TEST(every_stock_battle_becomes_a_challenge_for_either_side)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index / 2); index++) {
        fray_scenario *battle =
            loaded(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index / 2), NULL);
        const fray_challenge terms = {(fray_side)(index % 2), 4, 3, 2, 1, ""};
        fray_error error;
        fray_scenario *challenge = fray_challenge_create(battle, &terms, &error);
        ck_assert_msg(challenge, "%s: %s", battle->name, error.message);
        const fray_fleet *fleet = &challenge->tactical.fleets[terms.side];
        ck_assert(fleet->stack_count == 0 ||
                  (fleet->stack_count == 1 && fray_names_match(fleet->stacks[0].design.name,
                                                               battle->tactical.objective.stack)));
        ck_assert_int_eq(challenge->tactical.fleets[!terms.side].stack_count,
                         battle->tactical.fleets[!terms.side].stack_count);
        char *text = fray_scenario_text(challenge, NULL);
        fray_scenario_destroy(parsed(text));
        fray_text_destroy(text);
        fray_scenario_destroy(challenge);
        fray_scenario_destroy(battle);
    }
}
END_TEST

START_TEST(a_side_gets_the_tech_of_its_designs_and_its_bases_stay_as_they_were)
{
    fray_scenario *battle = parsed("attacker: {stacks: [{design: Mallet, count: 9}]}\n"
                                   "defender: {stacks: [{design: Gnat, count: 1}, {design: Reaver, "
                                   "count: 1}], colony: {population: 9, bases: 2}}\n");
    fray_scenario *challenge =
        fray_challenge_create(battle, &(fray_challenge){FRAY_DEFENDER, 4, 3, 2, 1, ""}, NULL);
    const fray_fleet *fleet = &challenge->tactical.fleets[FRAY_DEFENDER];
    ck_assert(fleet->tech.level[FRAY_FIELD_WEAPONS] == 20 && fleet->player == FRAY_PLAYER_HUMAN);
    ck_assert_int_eq(challenge->tactical.fleets[FRAY_ATTACKER].player, FRAY_PLAYER_CAPTAIN);
    fray_base_ratings base;
    fray_fleet_rate_base(challenge->catalogue, fleet, &challenge->tactical.colony.base, &base,
                         NULL);
    ck_assert_str_eq(base.missile->id.text, "nuclear-missile-2");
    ck_assert_ptr_null(
        fray_challenge_create(battle, &(fray_challenge){FRAY_DEFENDER, 1, 2, 3, 4, ""}, NULL));
    fray_scenario_destroy(challenge);
    fray_scenario_destroy(battle);
}
END_TEST

/* Of battles that the commodore commands to the end, from a seed on. */
static double share_won(fray_scenario *entry, uint64_t seed, int64_t battles)
{
    entry->tactical.fleets[FRAY_ATTACKER].player = FRAY_PLAYER_COMMODORE;
    entry->tactical.fleets[FRAY_ATTACKER].retreat_from_round = FRAY_RETREAT_NEVER;
    fray_lab_options lab = fray_lab_defaults();
    lab.seed = seed;
    lab.battles = battles;
    lab.threads = 1;
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(entry, &lab, &odds, NULL), FRAY_OK);
    return odds.attacker_win.p;
}

static bool wins_on_auto(const fray_scenario *entry)
{
    fray_setup *setup = fray_setup_create(entry, NULL);
    fray_battle *battle = fray_battle_create(setup, fray_challenge_seed(entry), NULL);
    fray_ai *ours = fray_ai_create(FRAY_PLAYER_COMMODORE);
    fray_ai *theirs = fray_ai_create_for_fleet(&entry->tactical.fleets[FRAY_DEFENDER]);
    fray_battle_play(battle, ours, theirs, NULL);
    fray_outcome outcome;
    ck_assert_int_eq(fray_battle_outcome(battle, &outcome), FRAY_OK);
    fray_ai_destroy(ours);
    fray_ai_destroy(theirs);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return outcome.winner == FRAY_ATTACKER_WINS;
}

/* None of these seeds was used to find the fleets or to set the prices. */
enum { FRESH_SEED = 9000000 };

START_TEST(each_gold_fleet_is_legal_and_wins_nine_battles_in_ten)
{
    int32_t index = 0;
    for (; fray_stock_challenge_id(index); index++) {
        const char *id = fray_stock_challenge_id(index);
        char path[FRAY_PATH_SIZE];
        snprintf(path, sizeof path, TESTS_FOLDER "/gold-fleets/%s.yaml", id);
        fray_scenario *entry = loaded(id, NULL);
        fray_scenario *gold = loaded(path, NULL);
        fray_fleet *fleet = &entry->tactical.fleets[FRAY_ATTACKER];
        fleet->stack_count = gold->tactical.fleets[FRAY_ATTACKER].stack_count;
        memcpy(fleet->stacks, gold->tactical.fleets[FRAY_ATTACKER].stacks, sizeof fleet->stacks);
        int64_t cost;
        fray_error error;
        ck_assert_msg(fray_challenge_check_entry(entry, &cost, &error) == FRAY_OK, "%s: %s", id,
                      error.message);
        ck_assert_int_le(cost, entry->tactical.challenge.gold);
        ck_assert_msg(entry->description[0] && entry->tactical.challenge.hint[0], "%s", id);
        const double won = share_won(entry, FRESH_SEED, trials(40));
        ck_assert_msg(won >= 0.9 && wins_on_auto(entry), "%s: %g", id, won);
        if (trials(0) > 0)
            printf("%s: %lld BC wins %.1f%%\n", id, (long long)cost, 100 * won);
        fray_scenario_destroy(gold);
        fray_scenario_destroy(entry);
    }
    ck_assert_int_eq(index, 10);
}
END_TEST

/* Gives the side as many ships of one design as gold allows. False if it can build none. */
static bool buy_for_gold(fray_scenario *entry, const fray_design *design)
{
    fray_fleet *fleet = &entry->tactical.fleets[FRAY_ATTACKER];
    fleet->stack_count = 1;
    fleet->stacks[0] = (fray_stack){
        .design = *design,
        .count = (int32_t)(entry->tactical.challenge.gold / cost_of_one(entry, design))};
    return fray_challenge_check_entry(entry, NULL, NULL) == FRAY_OK;
}

START_TEST(no_stock_design_wins_gold)
{
    fray_design_file *stock = fray_stock_designs(NULL, NULL);
    for (int32_t index = 0; fray_stock_challenge_id(index); index++) {
        fray_scenario *entry = loaded(fray_stock_challenge_id(index), NULL);
        int32_t tried = 0;
        double most = 0;
        for (size_t design = 0; design < stock->design_count; design++) {
            if (!buy_for_gold(entry, &stock->designs[design]))
                continue;
            tried++;
            const double won = share_won(entry, FRESH_SEED, trials(8));
            most = won > most ? won : most;
            ck_assert_msg(won <= 0.15 && !wins_on_auto(entry), "%s: %s wins %g", entry->name,
                          stock->designs[design].name, won);
        }
        ck_assert_int_ge(tried, 3);
        if (trials(0) > 0)
            printf("%s: the best of %d wins %.1f%%\n", entry->name, tried, 100 * most);
        fray_scenario_destroy(entry);
    }
    fray_design_file_destroy(stock);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "challenges", a_medal_is_earned_up_to_its_price,
             a_challenge_is_saved_and_changes_no_battle, bad_terms_are_refused_with_their_place,
             an_entry_keeps_to_the_terms,
             any_fleet_passes_just_when_it_has_six_stacks_or_fewer_within_the_budget,
             every_stock_battle_becomes_a_challenge_for_either_side,
             a_side_gets_the_tech_of_its_designs_and_its_bases_stay_as_they_were);
    ADD_CASE(suite, "stock challenges", each_gold_fleet_is_legal_and_wins_nine_battles_in_ten,
             no_stock_design_wins_gold);
}
