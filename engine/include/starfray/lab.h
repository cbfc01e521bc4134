/* Many battles on many threads: who wins, how often, and what to build instead. The same seed
 * gives the same answer on any number of threads. A human player counts as the captain.
 *
 * Each run returns only when its threads have ended. It fails with FRAY_NO_MEMORY, or with
 * FRAY_INVALID and the `key` of the option or figure at fault. Being stopped is no failure. */
#ifndef STARFRAY_LAB_H
#define STARFRAY_LAB_H

#include "bot.h"

#define FRAY_MAX_THREADS 256
#define FRAY_MAX_BATTLES INT64_C(1000000000000)

/* Called on the calling thread after each piece of work, and now and then during a long one, with
 * the share done, from 0 to 1. Returning false stops the run, which drops the battles in hand and
 * reports those that it has finished. */
typedef bool fray_progress(void *context, double done);

/* Called on the calling thread for each battle, in the order of their seeds. The outcome and its
 * names last only until it returns. */
typedef void fray_observer(void *context, const fray_outcome *outcome);

typedef struct fray_lab_options {
    uint64_t seed;           /* at most FRAY_MAX_SEED */
    int64_t battles;         /* each call says what it counts */
    int32_t threads;         /* 0: one for each core */
    fray_progress *progress; /* may be NULL */
    fray_observer *observer; /* may be NULL; fray_odds_run only */
    void *context;           /* passed to both */
    /* Those with a command take the place of a player: by fray_side in tactical odds, and of the
     * first and second in the arena. Other runs pass over them. The same seed then gives the same
     * answer only if the bots do, and a run may fail as fray_bot_decide does. */
    fray_bot_options bots[FRAY_SIDE_COUNT];
} fray_lab_options;

/* 10,000 battles from seed 0 on every core. */
FRAY_API fray_lab_options fray_lab_defaults(void);

/* A share from 0 to 1 with its 95% Wilson interval. */
typedef struct fray_chance {
    double p;
    double low;
    double high;
} fray_chance;

/* `sd` is the spread of one battle. */
typedef struct fray_spread {
    double mean;
    double sd;
} fray_spread;

/* A mean with its 95% interval. */
typedef struct fray_estimate {
    double mean;
    double low;
    double high;
} fray_estimate;

typedef struct fray_stack_odds {
    char name[FRAY_NAME_SIZE];
    int32_t start;
    fray_spread survived;
    fray_spread retreated;
    fray_spread lost;
    fray_spread cost_lost;
} fray_stack_odds;

#define FRAY_LOSS_BANDS 11

typedef struct fray_side_odds {
    fray_spread cost_lost;
    fray_spread hull_points_lost;
    /* Battles by the share of the side's ships lost, weighted by cost where they have one:
     * band i is from i tenths up to the next, so the last is a total loss. */
    int64_t losses[FRAY_LOSS_BANDS];
    int32_t stack_count;
    fray_stack_odds stacks[FRAY_MAX_OUTCOME_STACKS];
} fray_side_odds;

typedef struct fray_colony_odds {
    fray_chance bases_cleared;
    fray_chance destroyed;
    fray_spread bases_lost;
    fray_spread population_lost;
    fray_spread factories_lost;
} fray_colony_odds;

typedef struct fray_extra_odds {
    char name[FRAY_ID_SIZE];
    bool is_flag;
    fray_chance chance; /* of a flag */
    fray_spread spread; /* of any other extra */
} fray_extra_odds;

/* The battles that one bot forfeited, which count as lost. */
typedef struct fray_forfeits {
    int64_t battles;
    int64_t by_cause[FRAY_FORFEIT_COUNT];
    uint64_t first_seed;
    char first_detail[FRAY_MESSAGE_SIZE]; /* as from fray_bot_forfeit_detail */
} fray_forfeits;

typedef struct fray_odds {
    fray_model model;
    uint64_t seed;
    int64_t battles; /* fewer than asked for if the run was stopped */
    bool stopped;
    double mean_rounds;
    double mean_turns;
    double turn_limit; /* the share that reached it */
    fray_chance attacker_win;
    fray_chance defender_win;
    fray_chance draw;
    fray_side_odds sides[FRAY_SIDE_COUNT];
    bool has_colony;
    fray_colony_odds colony;
    int32_t extra_count;
    fray_extra_odds extras[FRAY_MAX_EXTRAS];
    int32_t threads_in_memory; /* the threads used, if memory allowed fewer than asked; else 0 */
    bool stepped_down;         /* in some battle the commodore decided for an admiral */
    fray_forfeits forfeits[FRAY_SIDE_COUNT];
} fray_odds;

/* Fights `battles` battles. Battle i has the seed `seed + i`, which wraps round after
 * FRAY_MAX_SEED. Memory does not grow with their number, but each thread holds one battle: the run
 * uses as many threads as fit, and is FRAY_NO_MEMORY if none does. */
FRAY_API fray_status fray_odds_run(const fray_scenario *scenario, const fray_lab_options *options,
                                   fray_odds *odds, fray_error *error);

/* Differences are `after` less `before`, battle by battle on the same seeds. */
typedef struct fray_comparison {
    fray_odds before;
    fray_odds after;
    fray_estimate attacker_win;
    fray_estimate defender_win;
    fray_estimate draw;
    fray_estimate attacker_score; /* a win is 1 and a draw a half */
    fray_estimate rounds;
    fray_estimate cost_lost[FRAY_SIDE_COUNT];
} fray_comparison;

/* Fights `battles` battles of each scenario, on the seeds of fray_odds_run. */
FRAY_API fray_status fray_odds_compare(const fray_scenario *before, const fray_scenario *after,
                                       const fray_lab_options *options, fray_comparison *comparison,
                                       fray_error *error);

#define FRAY_MAX_ENTRANTS 200

typedef struct fray_tournament_options {
    fray_lab_options lab; /* `battles`: for each pair of designs on each side */
    int64_t budget;       /* BC a side; 0 for twenty of the costliest design */
    fray_rules rules;
    int32_t retreat_from_round;
    const fray_catalogue *changed; /* unless NULL, it is all fought again with these parts */
} fray_tournament_options;

/* 500 battles a side under the standard rules, without retreat. */
FRAY_API fray_tournament_options fray_tournament_defaults(void);

/* Mean scores, in which a win is 1 and a draw a half. The last two are only for `changed`. */
typedef struct fray_result {
    fray_estimate score;
    fray_estimate changed_score;
    fray_estimate difference;
} fray_result;

typedef struct fray_entrant {
    char name[FRAY_NAME_SIZE];
    int64_t cost;  /* BC for one ship */
    int32_t ships; /* what the budget buys, to the nearest ship */
    int64_t changed_cost;
    int32_t changed_ships;
    fray_result overall;
} fray_entrant;

typedef struct fray_tournament {
    uint64_t seed;
    int64_t budget;
    int64_t battles; /* for each pair on each side */
    bool compared;
    bool stopped; /* then pairs that were not reached have the interval 0 to 1 */
    int32_t count;
    fray_entrant *entrants; /* in the order given */
    int32_t *ranking;       /* their indexes, best first */
    fray_result *results;   /* [row * count + column]: how `row` does against `column` */
} fray_tournament;

/* Every design against every other at equal cost, on both sides. It takes 2 to FRAY_MAX_ENTRANTS
 * designs, and `catalogue` may be NULL for the stock one. The result is the caller's to destroy.
 * NULL on failure. */
FRAY_API fray_tournament *fray_tournament_run(const fray_catalogue *catalogue,
                                              const fray_design *designs, size_t count,
                                              const fray_tournament_options *options,
                                              fray_error *error);
FRAY_API void fray_tournament_destroy(fray_tournament *tournament);

typedef struct fray_counter_options {
    fray_lab_options lab; /* `battles`: fought on fresh seeds for each of the answer's figures */
    /* BC. With 0 it is the cost of the enemy's ships and bases; with `keep` that is less the side's
     * own ships, down to a quarter. */
    int64_t budget;
    double effort; /* a count of work: 1 is at most some forty seconds of one core */

    fray_side side;      /* whose fleet is designed */
    bool keep;           /* its present stacks stay, and the budget buys more */
    fray_player against; /* who commands the enemy; FRAY_PLAYER_HUMAN for a mix of them all */
    /* Unless there are none, only these are built. They are rated with the scenario's catalogue. */
    const fray_design *designs;
    size_t design_count;
} fray_counter_options;

/* For the attacker, at effort 1, with 2,000 battles for the odds. */
FRAY_API fray_counter_options fray_counter_defaults(void);

/* How often a fleet wins under the commodore, by the fray_player that commands the enemy. The
 * admiral is slow, so it fights fewer battles than the others. The human's entries are unused. */
typedef struct fray_counter_record {
    fray_chance against[FRAY_PLAYER_COUNT];
    int64_t battles[FRAY_PLAYER_COUNT];
} fray_counter_record;

#define FRAY_MAX_ALTERNATIVES 2

/* Another good fleet, built round another hull or main weapon than the answer and each other. */
typedef struct fray_alternative {
    fray_fleet fleet; /* to put in place of the answer's */
    int64_t cost;
    fray_counter_record record;
} fray_alternative;

typedef struct fray_counter {
    fray_scenario *scenario; /* the caller's to destroy: the one given, with the new fleet */
    int64_t budget;
    int64_t cost; /* BC of the ships bought */
    int64_t fleets_tried;
    fray_odds odds; /* between two captains */

    fray_side side;
    fray_counter_record record;
    char why[FRAY_MESSAGE_SIZE]; /* a sentence on why the fleet works, from its battles */
    int32_t alternative_count;   /* fewer than the most if the search found no others */
    fray_alternative alternatives[FRAY_MAX_ALTERNATIVES];
} fray_counter;

/* Searches for the fleet whose worst result against the computer players is best, among valid
 * designs of the side's race, tech and known parts. Where the side gives no tech, it has the
 * highest that its designs are priced at, or with no designs the enemy's. If stopped, it gives the
 * best so far, with figures from what battles were fought. FRAY_INVALID if there is no enemy, the
 * objective names a stack that would be replaced, or the budget buys no warship. */
FRAY_API fray_status fray_counter_search(const fray_scenario *scenario,
                                         const fray_counter_options *options, fray_counter *counter,
                                         fray_error *error);

#define FRAY_MAX_SPRT_ELO 1000

/* A sequential probability ratio test of whether the first player's lead in Elo is `elo0` or the
 * greater `elo1`, both within FRAY_MAX_SPRT_ELO of 0. */
typedef struct fray_sprt_options {
    bool enabled;
    double elo0;
    double elo1;
    double alpha; /* the chance of accepting `elo1` when the lead is `elo0`; above 0, below 0.5 */
    double beta;  /* and the other way round */
} fray_sprt_options;

typedef enum fray_sprt_verdict {
    FRAY_SPRT_UNDECIDED,
    FRAY_SPRT_H0,
    FRAY_SPRT_H1
} fray_sprt_verdict;

/* The test accepts `elo0` once the log-likelihood ratio is down to `lower`, and `elo1` once it is
 * up to `upper`. */
typedef struct fray_sprt {
    fray_sprt_verdict verdict;
    double llr;
    double lower;
    double upper;
} fray_sprt;

/* A pair gives the first player 0, 0.5, 1, 1.5 or 2 points. */
#define FRAY_PAIR_SCORES 5

/* FRAY_INVALID if an enabled test is out of its bounds. */
FRAY_API fray_status fray_sprt_check(const fray_sprt_options *options, fray_error *error);

/* How a test with valid options stands after so many pairs with each score. */
FRAY_API fray_sprt fray_sprt_judge(const fray_sprt_options *options,
                                   const int64_t pair_scores[FRAY_PAIR_SCORES]);

typedef struct fray_arena_options {
    fray_lab_options lab; /* `battles`: pairs, in which the players swap sides on one seed */
    fray_player players[2];
    double effort; /* as for fray_ai_set_effort */

    /* Pair i fights scenarios[i % scenario_count], or with none a random mirror battle of three
     * to six stacks, which the rest describe. */
    const fray_scenario *const *scenarios;
    size_t scenario_count;
    const fray_catalogue *catalogue; /* NULL for the stock one */
    int32_t lowest_tech;
    int32_t highest_tech;
    fray_rules rules;
    int32_t retreat_from_round;

    double efforts[2];      /* each player's own, in place of `effort` unless it is 0 */
    fray_sprt_options sprt; /* if enabled, the run ends with the pair that brings a verdict */
} fray_arena_options;

/* 500 pairs of the admiral against the captain at tech 1 to 50, without retreat. The sequential
 * test is off, with error rates of 5%. */
FRAY_API fray_arena_options fray_arena_defaults(void);

/* The effort with which the first (0) or second (1) of the players thinks. */
FRAY_API double fray_arena_effort(const fray_arena_options *options, int32_t player);

/* Early is below 15, and late from 35. */
typedef enum fray_age { FRAY_AGE_EARLY, FRAY_AGE_MIDDLE, FRAY_AGE_LATE } fray_age;
#define FRAY_AGE_COUNT 3

/* Scores are the first player's: a win is 1 and a draw a half. */
typedef struct fray_arena {
    uint64_t seed;
    int64_t pairs;
    bool stopped;
    fray_estimate score;
    fray_estimate elo; /* how far the first player is above the second */
    fray_estimate score_as[FRAY_SIDE_COUNT];
    int64_t pairs_in[FRAY_AGE_COUNT]; /* random battles only */
    fray_estimate score_in[FRAY_AGE_COUNT];
    double turn_limit; /* the share of battles that reached it */
    double mean_rounds;
    bool stepped_down;                     /* as in fray_odds */
    int64_t pair_scores[FRAY_PAIR_SCORES]; /* pairs by the first player's half points */
    fray_sprt sprt;                        /* if enabled; a verdict does not count as `stopped` */
    fray_forfeits forfeits[2];             /* by player */
} fray_arena;

/* Any scenarios must be tactical. Their own players and efforts are passed over. */
FRAY_API fray_status fray_arena_run(const fray_arena_options *options, fray_arena *arena,
                                    fray_error *error);

#endif
