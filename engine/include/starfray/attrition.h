/* The attrition model: fleets meet at a star system, and each ship has one chance a round to
 * destroy another. */
#ifndef STARFRAY_ATTRITION_H
#define STARFRAY_ATTRITION_H

#include "messages.h"
#include "outcome.h"

#define FRAY_ATTRITION_MAX_FLEETS 30 /* a side; a fleet or garrison has up to FRAY_MAX_SHIPS */
#define FRAY_ATTRITION_MAX_COORDINATE 999
#define FRAY_ATTRITION_MAX_COUNT 1000000 /* of turns, and of systems and fleets elsewhere */
#define FRAY_ATTRITION_MAX_ROUNDS 10000  /* of one fight, which then is a draw */
#define FRAY_ATTRITION_MAX_FIGHTS 2

/* The numbers in the rules, for a display that explains them. A ship's percent chance to hit is
 * EVEN, and rises to BEST as its side outnumbers the other. A garrison adds its BONUS. Fleets break
 * once they have lost the BREAK percentage of their ships. */
#define FRAY_ATTRITION_EVEN_PERCENT 50
#define FRAY_ATTRITION_BEST_PERCENT 80
#define FRAY_ATTRITION_GARRISON_BONUS 10
#define FRAY_ATTRITION_BREAK_PERCENT 50

/* Stands for a number that is not given, where a field allows that. */
#define FRAY_ATTRITION_UNSET (-1)

typedef struct fray_attrition_fleet {
    char name[FRAY_NAME_SIZE]; /* may be empty */
    int32_t ships;
    fray_square from; /* its origin, to which it retreats */
    int32_t turns;    /* still to fly; it fights only if this is 0 */
} fray_attrition_fleet;

typedef struct fray_attrition_side {
    char name[FRAY_NAME_SIZE];
    int32_t hit_percent; /* for its fleets and its garrison; if unset, their numbers decide */
    int32_t fleet_count;
    fray_attrition_fleet fleets[FRAY_ATTRITION_MAX_FLEETS];
} fray_attrition_side;

/* The rest of the game. A capture cannot end it while a count that matters is unset. */
typedef struct fray_attrition_elsewhere {
    int32_t systems[FRAY_SIDE_COUNT];
    int32_t fleets_in_flight; /* of both sides, besides those of the scenario */
} fray_attrition_elsewhere;

/* A scenario's `attrition`. From fray_scenario_create, all that may be unset is. */
typedef struct fray_attrition {
    fray_square system;
    char system_name[FRAY_NAME_SIZE];
    int32_t turn; /* of the game: each message starts with it */
    fray_attrition_side sides[FRAY_SIDE_COUNT];
    int32_t garrison;            /* if unset, the system is not at stake */
    bool neutral;                /* the garrison is not the defender's, but at war with both */
    int32_t neutral_hit_percent; /* may be unset; counts only for a neutral garrison */
    fray_attrition_elsewhere elsewhere;
} fray_attrition;

/* The first two are also values of fray_side. */
typedef enum fray_attrition_owner {
    FRAY_ATTRITION_ATTACKER,
    FRAY_ATTRITION_DEFENDER,
    FRAY_ATTRITION_NEUTRAL,
} fray_attrition_owner;

/* One of the two totals that meet in a fight. */
typedef struct fray_attrition_force {
    fray_attrition_owner owner;
    int32_t start;
    int32_t hit_percent;
    int32_t lost;
    int32_t just_lost; /* in the latest round */
    bool broken;       /* it has lost half; a garrison never breaks */
} fray_attrition_force;

typedef struct fray_attrition_fight {
    bool assault;                                 /* or else a fleet battle */
    fray_attrition_force forces[FRAY_SIDE_COUNT]; /* a garrison is the second */
    int32_t rounds;
    bool decided;
    fray_winner winner; /* of the two forces, once it is decided */
    fray_ending ended;
} fray_attrition_fight;

typedef enum fray_attrition_state {
    FRAY_ATTRITION_INBOUND,
    FRAY_ATTRITION_ARRIVED,
    FRAY_ATTRITION_RETREATING,
    FRAY_ATTRITION_EMPTY,  /* destroyed, or it never had a ship */
    FRAY_ATTRITION_LANDED, /* its ships became the garrison */
} fray_attrition_state;

/* A fleet learns of its losses only when a fight is settled. One that is empty or has landed is
 * cleared: it has no ships and no turns, and both coordinates of `to` are unset. */
typedef struct fray_attrition_fleet_view {
    const char *name; /* never empty; lasts as long as the battle */
    fray_attrition_state state;
    int32_t start;
    int32_t ships;
    int32_t lost;
    int32_t just_lost; /* in the latest fight of its side */
    fray_square from;
    fray_square to;
    int32_t turns;
} fray_attrition_fleet_view;

/* What the latest step did, to the latest fight. */
typedef enum fray_attrition_step {
    FRAY_ATTRITION_NO_STEP,
    FRAY_ATTRITION_ENGAGE, /* began it, and set its chances */
    FRAY_ATTRITION_ROUND,
    FRAY_ATTRITION_SETTLE, /* spread its losses, and then came retreat or capture */
} fray_attrition_step;

typedef struct fray_attrition_view {
    fray_attrition_step step;
    bool over;
    int32_t fight_count; /* begun so far */
    fray_attrition_fight fights[FRAY_ATTRITION_MAX_FIGHTS];
    int32_t fleet_counts[FRAY_SIDE_COUNT];
    fray_attrition_fleet_view fleets[FRAY_SIDE_COUNT][FRAY_ATTRITION_MAX_FLEETS];
    fray_attrition_owner owner; /* of the garrison */
    int32_t garrison;           /* unset if there is none */
    bool captured;
    bool game_over;
} fray_attrition_view;

/* Holds the dice, and its own copy of what it needs of the scenario. Only creation allocates. */
typedef struct fray_attrition_battle fray_attrition_battle;

/* Checks the scenario, which must be of this model. NULL on failure. */
FRAY_API fray_attrition_battle *fray_attrition_battle_create(const fray_scenario *scenario,
                                                             uint64_t seed, fray_error *error);
FRAY_API void fray_attrition_battle_destroy(fray_attrition_battle *battle);

/* Starts the battle again. */
FRAY_API void fray_attrition_battle_reset(fray_attrition_battle *battle, uint64_t seed);

/* Takes the next step. FRAY_WRONG_PHASE, with nothing changed, once the battle is over. */
FRAY_API fray_status fray_attrition_battle_step(fray_attrition_battle *battle);

/* Posts the messages about the latest step. They all fit in an empty ring. */
FRAY_API void fray_attrition_battle_tell(const fray_attrition_battle *battle,
                                         fray_messages *messages);

FRAY_API void fray_attrition_battle_view(const fray_attrition_battle *battle,
                                         fray_attrition_view *view);

/* The three bodies of ships in a battle. The first two are also values of fray_side. */
typedef enum fray_attrition_party {
    FRAY_ATTRITION_ATTACKING_FLEETS,
    FRAY_ATTRITION_DEFENDING_FLEETS,
    FRAY_ATTRITION_GARRISON, /* the one that held the system at the start */
} fray_attrition_party;
#define FRAY_ATTRITION_PARTY_COUNT 3

typedef struct fray_attrition_ships {
    int32_t start; /* fleets that are still inbound do not count */
    int32_t lost;  /* in all fights so far, the rounds of an unsettled one included */
    int32_t left;  /* those that have retreated or landed included */
} fray_attrition_ships;

/* How a party's ships stand in a view. All are 0 for a value that is no party. */
FRAY_API fray_attrition_ships fray_attrition_ships_of(const fray_attrition_view *view,
                                                      fray_attrition_party party);

/* The party that makes up one of a fight's two `forces`. */
FRAY_API fray_attrition_party fray_attrition_party_in(const fray_attrition_fight *fight,
                                                      fray_side force);

/* Covers the whole state, dice included, and is the same on every machine. */
FRAY_API uint64_t fray_attrition_battle_hash(const fray_attrition_battle *battle);

/* FRAY_WRONG_PHASE until it is over. The stacks are the fleets, and then among the defender's any
 * garrison, even a neutral one. The extras are the flags `captured` and `game_over`. If both sides
 * came for a neutral system, the winner is the one that took it, and otherwise it is a draw. */
FRAY_API fray_status fray_attrition_battle_outcome(const fray_attrition_battle *battle,
                                                   fray_outcome *outcome);

/* Fights a battle, and gives the document that `starfray-sim run --json` prints. Free it with
 * fray_text_destroy. NULL on failure. */
FRAY_API char *fray_attrition_json(const fray_scenario *scenario, uint64_t seed, fray_error *error);

/* The percent chance to hit that numbers give to each of `ships`, which may be a garrison's. */
FRAY_API int32_t fray_attrition_hit_percent(int32_t ships, int32_t enemies, bool garrison);

/* The turns that a fleet takes between two places of the map: their distance, rounded, and at
 * least 1. */
FRAY_API int32_t fray_attrition_turns(fray_square from, fray_square to);

/* Where a side's fleets come from unless a file says otherwise. */
FRAY_API fray_square fray_attrition_home(fray_side side);

/* Static names as JSON spells them: "neutral", "retreating". NULL past the last. */
FRAY_API const char *fray_attrition_owner_name(fray_attrition_owner owner);
FRAY_API const char *fray_attrition_state_name(fray_attrition_state state);

#endif
