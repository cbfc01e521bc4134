/* Measures the review on the stock battles: how often it accuses good play, how often it finds a
 * planted blunder, and its time. `tools/bench.sh review` runs it. */
#include <starfray/starfray.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char usage[] = "Usage: review_benchmark FIRST_SEED SEEDS [SCENARIO]";

/* A planted turn is a blunder if whole battles between commodores, which the review never plays,
 * say that it loses this much against the commodore's turn. */
#define BLUNDER 0.2
enum { BATTLES_TO_JUDGE = 150, BATTLES_TO_GLANCE = 20, MOST_TRIES = 40 };

typedef struct players {
    fray_ai *sides[FRAY_SIDE_COUNT];
} players;

typedef struct counts {
    int battles;
    int turns; /* that were graded, in a battle that was still open */
    int unjudged;
    int faults;
    int grave; /* mistakes and blunders */
} counts;

typedef struct totals {
    counts admiral;
    counts deeper; /* an admiral with more effort, whose orders are not the review's own */
    counts cadet;
    int planted;
    int caught;
    int named_worst;
    double slowest; /* CPU seconds, for the scenario in hand */
} totals;

static void *needed(void *made)
{
    if (!made) {
        fputs("A battle could not be set up.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return made;
}

static const fray_battle *latest(const fray_replay *replay)
{
    return fray_replay_battle(replay, fray_replay_length(replay) - 1);
}

static bool is_fighting(const fray_replay *replay)
{
    return fray_battle_phase(latest(replay)) == FRAY_PHASE_FIGHTING;
}

static void play_order(fray_replay *replay, players by)
{
    const fray_battle *battle = latest(replay);
    const fray_order order = fray_ai_order(by.sides[fray_battle_side_to_act(battle)], battle, NULL);
    fray_replay_apply(replay, &order, FRAY_REASON_NONE);
}

static fray_order arbitrary_order(const fray_battle *battle)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const uint64_t count = (uint64_t)fray_battle_legal_orders(battle, orders);
    return orders[fray_battle_hash(battle) % count];
}

static fray_review *reviewed(fray_replay *replay, players by, fray_side side, totals *sums)
{
    while (is_fighting(replay))
        play_order(replay, by);
    const clock_t start = clock();
    fray_review *review = needed(fray_review_create(replay, side, NULL));
    while (!fray_review_is_done(review))
        fray_review_advance(review);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    sums->slowest = seconds > sums->slowest ? seconds : sums->slowest;
    return review;
}

static fray_side players_side(const fray_scenario *scenario)
{
    return scenario->tactical.fleets[FRAY_DEFENDER].player == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER
                                                                                : FRAY_ATTACKER;
}

static void count_faults(const fray_scenario *scenario, uint64_t seed, fray_player player,
                         double effort, counts *found, totals *sums)
{
    const fray_side side = players_side(scenario);
    players by = {0};
    by.sides[side] = needed(fray_ai_create(player));
    by.sides[!side] = needed(fray_ai_create(FRAY_PLAYER_COMMODORE));
    fray_ai_set_effort(by.sides[side], effort);
    fray_replay *replay = needed(fray_replay_create(scenario, seed, NULL));
    fray_review *review = reviewed(replay, by, side, sums);
    found->battles++;
    for (int32_t index = 0; index < fray_review_turn_count(review); index++) {
        const fray_reviewed_turn *turn = fray_review_turn(review, index);
        found->unjudged += turn->side == side && turn->grade == FRAY_GRADE_NONE;
        found->turns += turn->grade >= FRAY_GRADE_BEST;
        found->faults += turn->grade >= FRAY_GRADE_INACCURACY;
        found->grave += turn->grade >= FRAY_GRADE_MISTAKE;
    }
    fray_review_destroy(review);
    fray_replay_destroy(replay);
    fray_ai_destroy(by.sides[0]);
    fray_ai_destroy(by.sides[1]);
}

/* The acting side's share of whole battles, after a move and the end of the turn unless `move` is
 * NULL. */
static double share_won(const fray_battle *battle, const fray_order *move, fray_ai *commodore,
                        uint64_t first_seed, int battles)
{
    const fray_winner victory =
        fray_battle_side_to_act(battle) == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
    fray_battle *future = needed(fray_battle_clone(battle));
    double won = 0;
    for (int number = 0; number < battles; number++) {
        fray_battle_copy(future, battle);
        fray_battle_reseed(future, first_seed + (uint64_t)number);
        if (move && fray_battle_apply(future, move, NULL) == FRAY_OK &&
            fray_battle_acting(future) == fray_battle_acting(battle))
            fray_battle_apply(future, &(fray_order){.type = FRAY_ORDER_END}, NULL);
        fray_battle_play(future, commodore, commodore, NULL);
        fray_outcome outcome;
        fray_battle_outcome(future, &outcome);
        won += outcome.winner == FRAY_DRAW ? 0.5 : outcome.winner == victory;
    }
    fray_battle_destroy(future);
    return won / battles;
}

static bool is_blunder(const fray_battle *battle, const fray_order *move, fray_ai *commodore)
{
    for (int pass = 0; pass < 2; pass++) {
        const int battles = pass ? BATTLES_TO_JUDGE : BATTLES_TO_GLANCE;
        const uint64_t seed = pass ? BATTLES_TO_GLANCE : 0;
        if (share_won(battle, NULL, commodore, seed, battles) -
                share_won(battle, move, commodore, seed, battles) <
            BLUNDER)
            return false;
    }
    return true;
}

/* Plays on until an arbitrary move, with no shot, is a blunder, and gives it. Returns its step, or
 * 0 if the battle had none. */
static int32_t plant_blunder(fray_replay *replay, fray_side side, fray_ai *commodore)
{
    for (int tries = 0; is_fighting(replay) && tries < MOST_TRIES;) {
        const fray_battle *battle = latest(replay);
        const int32_t step = fray_replay_length(replay);
        const fray_stack_id stack = fray_battle_acting(battle);
        if (fray_battle_side_to_act(battle) == side &&
            fray_replay_step(replay, step - 1)->stack != stack) {
            const fray_order move = arbitrary_order(battle);
            tries++;
            if (move.type == FRAY_ORDER_MOVE && is_blunder(battle, &move, commodore)) {
                fray_replay_apply(replay, &move, FRAY_REASON_NONE);
                if (fray_battle_acting(latest(replay)) == stack)
                    fray_replay_apply(replay, &(fray_order){.type = FRAY_ORDER_END},
                                      FRAY_REASON_NONE);
                return step;
            }
        }
        play_order(replay, (players){{commodore, commodore}});
    }
    return 0;
}

static void seek_blunder(const fray_scenario *scenario, uint64_t seed, fray_side side, totals *sums)
{
    fray_ai *commodore = needed(fray_ai_create(FRAY_PLAYER_COMMODORE));
    fray_ai_allow_retreat(commodore, false);
    fray_replay *replay = needed(fray_replay_create(scenario, seed, NULL));
    const int32_t step = plant_blunder(replay, side, commodore);
    if (step > 0) {
        fray_review *review = reviewed(replay, (players){{commodore, commodore}}, side, sums);
        double cost = 0;
        double greatest = 0;
        for (int32_t index = 0; index < fray_review_turn_count(review); index++) {
            const fray_reviewed_turn *turn = fray_review_turn(review, index);
            cost = turn->first_step == step ? turn->cost : cost;
            greatest = turn->cost > greatest ? turn->cost : greatest;
        }
        sums->planted++;
        sums->caught += cost > 0;
        sums->named_worst += cost > 0 && cost == greatest;
        fray_review_destroy(review);
    }
    fray_replay_destroy(replay);
    fray_ai_destroy(commodore);
}

/* Arbitrary orders make long battles full of faults, which take the longest to review. */
static void time_aimless_play(const fray_scenario *scenario, uint64_t seed, totals *sums)
{
    const fray_side side = players_side(scenario);
    fray_ai *commodore = needed(fray_ai_create(FRAY_PLAYER_COMMODORE));
    const players by = {{commodore, commodore}};
    fray_replay *replay = needed(fray_replay_create(scenario, seed, NULL));
    while (is_fighting(replay)) {
        const fray_battle *battle = latest(replay);
        const fray_order order = arbitrary_order(battle);
        if (fray_battle_side_to_act(battle) == side && order.type != FRAY_ORDER_RETREAT)
            fray_replay_apply(replay, &order, FRAY_REASON_NONE);
        else
            play_order(replay, by);
    }
    fray_review_destroy(reviewed(replay, by, side, sums));
    fray_replay_destroy(replay);
    fray_ai_destroy(commodore);
}

static void measure_scenario(const char *id, uint64_t first_seed, uint64_t seeds, totals *sums)
{
    fray_scenario *scenario = needed(fray_scenario_load(id, NULL, NULL));
    sums->slowest = 0;
    for (uint64_t seed = first_seed; seed < first_seed + seeds; seed++) {
        count_faults(scenario, seed, FRAY_PLAYER_ADMIRAL, 1, &sums->admiral, sums);
        count_faults(scenario, seed, FRAY_PLAYER_ADMIRAL, 3, &sums->deeper, sums);
        count_faults(scenario, seed, FRAY_PLAYER_CADET, 1, &sums->cadet, sums);
        time_aimless_play(scenario, seed, sums);
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
            seek_blunder(scenario, seed, side, sums);
    }
    printf("%-22s %5.1f s at worst\n", id, sums->slowest);
    fflush(stdout);
    fray_scenario_destroy(scenario);
}

static void print_counts(const char *player, const counts *found)
{
    printf(
        "%-10s %3d battles, %4d open turns: %3d faults (%.1f%%), %3d of them grave; %d turns not "
        "judged\n",
        player, found->battles, found->turns, found->faults,
        100.0 * found->faults / (found->turns ? found->turns : 1), found->grave, found->unjudged);
}

int main(int count, char **arguments)
{
    uint64_t first_seed = 0;
    uint64_t seeds = 0;
    if (count < 3 || count > 4 || !fray_seed_parse(arguments[1], &first_seed) ||
        !fray_seed_parse(arguments[2], &seeds)) {
        fprintf(stderr, "%s\n", usage);
        return EXIT_FAILURE;
    }
    totals sums = {0};
    if (count == 4)
        measure_scenario(arguments[3], first_seed, seeds, &sums);
    for (int32_t index = 0; count == 3 && fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index);
         index++)
        measure_scenario(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), first_seed, seeds,
                         &sums);
    print_counts("admiral", &sums.admiral);
    print_counts("admiral:3", &sums.deeper);
    print_counts("cadet", &sums.cadet);
    printf("%d planted blunders: %d caught, %d named as the worst\n", sums.planted, sums.caught,
           sums.named_worst);
    return EXIT_SUCCESS;
}
