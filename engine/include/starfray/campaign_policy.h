/* Runs that nobody plays, in which a policy refits and the commodore fights, and suggestions for a
 * player's refit. Both use only the calls of campaign.h, so they know nothing that a player could
 * not. */
#ifndef STARFRAY_CAMPAIGN_POLICY_H
#define STARFRAY_CAMPAIGN_POLICY_H

#include "campaign.h"

typedef enum fray_policy {
    FRAY_POLICY_ADAPTIVE, /* refits against what it can see */
    FRAY_POLICY_BLIND,    /* keeps its designs up to date, and never looks at the enemy */
    FRAY_POLICY_STATIC,   /* never makes a design */
} fray_policy;

/* Static; NULL past the last value. */
FRAY_API const char *fray_policy_name(fray_policy policy);

/* Plays the present phase: a choice, a refit with its jump, or a battle. FRAY_WRONG_PHASE once the
 * run is over. It may also run out of memory, or be stopped. */
FRAY_API fray_status fray_run_play_phase(fray_run *run, fray_policy policy, fray_error *error);

typedef struct fray_campaign_options {
    fray_lab_options lab; /* `battles` counts runs, and run i has the seed `seed + i` */
    fray_id race;         /* as in fray_run_options */
    fray_difficulty difficulty;
    fray_policy policy;
} fray_campaign_options;

/* One adaptive run on normal. */
FRAY_API fray_campaign_options fray_campaign_defaults(void);

typedef struct fray_campaign_odds {
    fray_campaign_options options;
    bool stopped;
    int64_t runs;
    fray_chance won;
    double mean_battles;
    double mean_rounds; /* of a battle */
    int32_t median_rounds;
    double
        costly_battles; /* the share of battles that cost a tenth of the fleet in them, or more */
    int32_t sector_count;
    int64_t defeats[FRAY_MAX_SECTORS]; /* by the sector that the fleet could not get through */

    /* The wins in whose last battle more than half of the fleet's cost was in ships of a kind. A
     * ship counts for beams, or for missiles and torpedoes, by their share of its weapons' space.
     */
    int64_t wins_by_beams;
    int64_t wins_by_missiles;
    int64_t wins_by_size[FRAY_SIZE_COUNT];
} fray_campaign_odds;

/* If there is exactly one run and `only_run` is not NULL, that gets it, for the caller to destroy;
 * otherwise it gets NULL. */
FRAY_API fray_status fray_campaign_play(const fray_campaign *campaign,
                                        const fray_campaign_options *options,
                                        fray_campaign_odds *odds, fray_run **only_run,
                                        fray_error *error);

/* The document of `starfray-sim campaign --json`, for fray_text_destroy. `only_run` may be NULL.
 * NULL when out of memory. */
FRAY_API char *fray_campaign_odds_json(const fray_campaign_odds *odds, const fray_run *only_run);

typedef enum fray_suggestion_kind {
    FRAY_SUGGEST_MORE, /* of a design that has a slot */
    FRAY_SUGGEST_BEAMS,
    FRAY_SUGGEST_MISSILES,
    FRAY_SUGGEST_BOMBS, /* against a colony; elsewhere beams and missiles together */
} fray_suggestion_kind;
#define FRAY_SUGGESTION_KIND_COUNT 4

/* The whole budget, spent on one design. The figures are for the fleet that this leaves, which the
 * commodore leads without retreating. */
typedef struct fray_suggestion {
    fray_design design;
    int32_t slot;      /* that holds the design, or FRAY_FREE_SLOT for a new one */
    int32_t scrapped;  /* the slot taken to be scrapped for a new design, or FRAY_FREE_SLOT */
    int32_t ships;     /* 0 if there is nothing of this kind to suggest */
    double win_chance; /* 0 to 1 */
    double cost_lost;  /* BC in the battle, on average */
    double merit;      /* the more the better */
} fray_suggestion;

typedef struct fray_suggestions {
    int32_t found; /* the kinds, from the first, that have been tried */
    fray_suggestion items[FRAY_SUGGESTION_KIND_COUNT];
} fray_suggestions;

/* A search among the purchases that the adaptive policy tries. It has its own copy of all that it
 * reads, so another thread may use it while the run changes or is destroyed. */
typedef struct fray_refit_search fray_refit_search;

/* For the battle of a choice, and a budget in BC, of which no more than the run's money is spent.
 * NULL on failure, as for a choice without a battle. */
FRAY_API fray_refit_search *fray_refit_search_create(const fray_run *run, int32_t choice,
                                                     int64_t budget, fray_error *error);
FRAY_API void fray_refit_search_destroy(fray_refit_search *search);

/* Tries the next kind, on `threads` as in fray_lab_options, and gives all that is found so far. A
 * purchase whose battles cannot be fought is left out. FRAY_WRONG_PHASE once every kind has been
 * tried. That and FRAY_STOPPED change nothing. */
FRAY_API fray_status fray_refit_search_step(fray_refit_search *search, int32_t threads,
                                            fray_suggestions *found);

#endif
