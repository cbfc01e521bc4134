/* How a battle ended, in the shape that every battle model shares. */
#ifndef STARFRAY_OUTCOME_H
#define STARFRAY_OUTCOME_H

#include "scenario.h"

#define FRAY_MAX_OUTCOME_STACKS 35

typedef enum fray_winner { FRAY_ATTACKER_WINS, FRAY_DEFENDER_WINS, FRAY_DRAW } fray_winner;

typedef enum fray_ending {
    FRAY_ENDED_NO_CONFLICT,
    FRAY_ENDED_TURN_LIMIT,
    FRAY_ENDED_OBJECTIVE, /* it was met, or no longer could be */
    FRAY_ENDED_FORFEIT,   /* by the loser */
} fray_ending;

/* Why a player forfeited a battle. */
typedef enum fray_forfeit {
    FRAY_FORFEIT_NONE,
    FRAY_FORFEIT_EXITED,
    FRAY_FORFEIT_TIMEOUT,
    FRAY_FORFEIT_FLOOD,
    FRAY_FORFEIT_ILLEGAL,
} fray_forfeit;
#define FRAY_FORFEIT_COUNT 5

/* What diplomats would hear of. How much each matters is up to the game that embeds the engine. */
typedef enum fray_incident {
    FRAY_INCIDENT_BIOWEAPON,
    FRAY_INCIDENT_SKIRMISH,
    FRAY_INCIDENT_COLONY_ATTACKED,
    FRAY_INCIDENT_COLONY_DESTROYED,
    FRAY_INCIDENT_ATTACKED_ALLY,
    FRAY_INCIDENT_ATTACKED_ENEMY,
} fray_incident;
#define FRAY_INCIDENT_COUNT 6
#define FRAY_MAX_INCIDENTS 8

/* start = survived + retreated + lost. */
typedef struct fray_stack_outcome {
    const char *name; /* lasts as long as the setup, or in the other models the battle */
    int32_t start;
    int32_t survived;
    int32_t retreated;
    int32_t lost;
    double cost; /* of each one, in BC or the model's own unit; 0 if it has none */
    double cost_lost;
    /* Points off the top ship, as a scenario's stack takes them; 0 if none is left, and in the
     * other models. */
    double damage;
} fray_stack_outcome;

typedef struct fray_side_outcome {
    /* Each lost ship counts as its hull's `hull_points`, an armada unit as its full hull and an
     * attrition ship as 1. The ground model leaves it 0. */
    int64_t hull_points_lost;
    double cost_lost; /* of ships and bases, in the unit of a stack's `cost` */
    int32_t stack_count;
    fray_stack_outcome stacks[FRAY_MAX_OUTCOME_STACKS]; /* without the colony */
} fray_side_outcome;

typedef struct fray_colony_outcome {
    bool destroyed;
    int32_t bases_lost;
    int32_t population_lost; /* whole points: floor(start) - floor(end) */
    int32_t factories_lost;
    int32_t bases; /* these three are what is left, exactly */
    double population;
    double factories;
    double waste; /* added by bioweapons; the embedding game caps it by the planet's size */
} fray_colony_outcome;

#define FRAY_MAX_EXTRAS 16

/* A result that only some model has, such as debris or a capture. All outcomes of one scenario list
 * the same extras in the same order. */
typedef struct fray_extra {
    const char *name; /* static: its key in JSON, as in "game_over" */
    double value;
    bool is_flag; /* the value is 1 for yes and 0 for no */
} fray_extra;

typedef struct fray_outcome {
    fray_model model;
    uint64_t seed;
    uint64_t hash; /* the battle's own */
    fray_winner winner;
    fray_ending ended;
    int32_t rounds;
    int32_t turns; /* in which a stack could take orders; tactical battles only */
    fray_side_outcome sides[FRAY_SIDE_COUNT];
    bool has_colony;
    fray_colony_outcome colony;
    bool bioweapons_used;
    int32_t incident_count;
    fray_incident incidents[FRAY_MAX_INCIDENTS];
    int32_t extra_count;
    fray_extra extras[FRAY_MAX_EXTRAS];
    bool stepped_down;    /* a decision had that flag; set only for battles that the lab fights */
    fray_forfeit forfeit; /* with FRAY_ENDED_FORFEIT */
} fray_outcome;

/* Static names as JSON spells them: "draw", "turn-limit", "colony-attacked". NULL past the last. */
FRAY_API const char *fray_winner_name(fray_winner winner);
FRAY_API const char *fray_ending_name(fray_ending ending);
FRAY_API const char *fray_incident_name(fray_incident incident);
FRAY_API const char *fray_forfeit_name(fray_forfeit forfeit);

/* Static: what the player did, as in "ran out of time". NULL past the last. */
FRAY_API const char *fray_forfeit_text(fray_forfeit forfeit);

#endif
