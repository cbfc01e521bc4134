/* A battle before it starts, as plain data: who brings what, where, and under which rules. */
#ifndef STARFRAY_SCENARIO_H
#define STARFRAY_SCENARIO_H

#include "known_parts.h"

#define FRAY_COLUMNS 10
#define FRAY_ROWS 8
#define FRAY_MAX_FLEET_STACKS 6
#define FRAY_MAX_SHIPS 1000000 /* in one stack */
#define FRAY_MAX_BASES 10000
#define FRAY_MAX_POPULATION 1000000 /* the same limit holds for factories */
#define FRAY_MAX_ROUNDS 1000
#define FRAY_MAX_NERVE 5
#define FRAY_MAX_EFFORT 1000
#define FRAY_MAX_SHOTS_A_ROUND 1000000000

typedef enum fray_model {
    FRAY_MODEL_TACTICAL,
    FRAY_MODEL_ARMADA,
    FRAY_MODEL_ATTRITION,
    FRAY_MODEL_GROUND,
} fray_model;
#define FRAY_MODEL_COUNT 4

/* From the top left, from 0. */
typedef struct fray_square {
    int32_t x;
    int32_t y;
} fray_square;

/* A yes or no for each square, read as at[x][y]. */
typedef struct fray_squares {
    bool at[FRAY_COLUMNS][FRAY_ROWS];
} fray_squares;

typedef enum fray_preset { FRAY_PRESET_STANDARD, FRAY_PRESET_ROTP, FRAY_PRESET_MOO1 } fray_preset;

/* The switches that presets set. The manual's page on the rules explains each. */
typedef struct fray_rules {
    fray_preset preset; /* what the switches started from; only they affect a battle */
    int32_t max_rounds;
    bool whole_shields;
    bool overflow_accuracy;
    bool delayed_retreat;
    bool planet_forward;
    bool asteroid_cover;
    bool asteroids_vanish;
    bool salvos_die_with_launcher;
    bool straight_line_flight;
    bool stasis_ends_battle;
    bool repair_restores_ceiling;
    bool full_torpedoes_on_colonies;
    bool stale_cloak_rank;
    bool no_torpedo_decay;
    bool slow_colonies;
    bool single_hellfire;
    bool streams_pierce_colonies;
    bool shared_stasis;
    bool salvos_keep_attack;
    bool attacker_wins_stand_offs;
    bool old_custom_figures;
} fray_rules;

typedef enum fray_asteroids {
    FRAY_ASTEROIDS_NONE,
    FRAY_ASTEROIDS_BELT,
    FRAY_ASTEROIDS_FIELD,
    FRAY_ASTEROIDS_SCATTERED,
    FRAY_ASTEROIDS_PLACED, /* on the scenario's `asteroid_squares` */
} fray_asteroids;

typedef enum fray_player {
    FRAY_PLAYER_HUMAN,
    FRAY_PLAYER_CAPTAIN,
    FRAY_PLAYER_ADMIRAL,   /* looks ahead */
    FRAY_PLAYER_CADET,     /* gentle, for newcomers */
    FRAY_PLAYER_COMMODORE, /* between the captain and the admiral, with no search */
} fray_player;
#define FRAY_PLAYER_COUNT 5

/* Values of a fleet's `retreat_from_round`. */
#define FRAY_RETREAT_ALLOWED 1
#define FRAY_RETREAT_NEVER INT32_MAX

/* All of a fleet's ships of one design. */
typedef struct fray_stack {
    fray_design design;
    int32_t count;
    bool placed; /* starts on `at` rather than on its side's edge */
    fray_square at;
    double damage;   /* points already off the top ship; less than its hit points */
    int32_t arrives; /* the round in which it enters the board; 0 counts as 1 */
} fray_stack;

/* A zeroed one is a human's with no ships: 0 for `nerve`, `retreat_from_round` or `effort` counts
 * as 1. */
typedef struct fray_fleet {
    char name[FRAY_NAME_SIZE];
    fray_id race;   /* where given, these two override each design's own */
    fray_tech tech; /* field by field */
    fray_player player;
    int32_t nerve;              /* 1 to FRAY_MAX_NERVE: how much danger its captain accepts */
    int32_t retreat_from_round; /* the first round in which a stack may be ordered to retreat */
    bool bombard;               /* attacker only: bombard the colony after winning */
    int32_t leave_population;   /* ... but stop at this population */
    int32_t stack_count;
    fray_stack stacks[FRAY_MAX_FLEET_STACKS];
    double effort; /* of an admiral that commands it, as for fray_ai_set_effort */
    fray_known_parts known;
} fray_fleet;

typedef struct fray_colony {
    char name[FRAY_NAME_SIZE];
    double population; /* above 0 */
    double factories;
    int32_t bases;
    fray_base_design base;
    bool interdictor;
    int32_t antidote; /* 0, 1 or 2 */
    bool placed;
    fray_square at;
} fray_colony;

typedef enum fray_objective_type {
    FRAY_OBJECTIVE_NONE,
    FRAY_OBJECTIVE_DESTROY, /* the enemy's `stack` */
    FRAY_OBJECTIVE_SURVIVE, /* to the end of round `rounds`, with `stack` if that is given */
    FRAY_OBJECTIVE_ESCAPE,  /* bring `ships` ships of its own `stack` to the far edge */
} fray_objective_type;

/* Its side wins as soon as it is met, and loses as soon as it no longer can be. */
typedef struct fray_objective {
    fray_objective_type type;
    fray_side side;
    char stack[FRAY_NAME_SIZE]; /* the name of the stack's design */
    int32_t rounds;
    int32_t ships; /* 0 counts as 1 */
} fray_objective;

/* Makes a battle a challenge: the player designs one side's fleet, and a cheaper win earns a better
 * medal. It changes no battle. Zeroed, there is none. See challenge.h. */
typedef struct fray_challenge {
    fray_side side; /* the player's, which must give a race and a tech level in every field */
    int64_t budget; /* BC. Each price below is from 1 up to the one before it. */
    int64_t bronze;
    int64_t silver;
    int64_t gold;
    char hint[FRAY_DESCRIPTION_SIZE];
} fray_challenge;

typedef struct fray_tactical {
    fray_rules rules;
    fray_asteroids asteroids;
    fray_squares asteroid_squares;
    bool nebula;
    fray_fleet fleets[FRAY_SIDE_COUNT]; /* by fray_side */
    bool has_colony;                    /* it is the defender's */
    fray_colony colony;
    fray_objective objective;
    fray_challenge challenge;
} fray_tactical;

/* Made by fray_scenario_create or read from a file, then edited freely. */
typedef struct fray_scenario {
    fray_model model;
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
    bool has_seed; /* a suggestion: the calls that start a battle take a seed of their own */
    uint64_t seed;
    fray_catalogue *catalogue; /* owned by the scenario: the stock parts and any changes */
    fray_tactical tactical;

    /* Owned by the scenario, and NULL but for its own model's, which cannot be changed. */
    struct fray_armada *armada;
    struct fray_attrition *attrition;
    struct fray_ground *ground;
} fray_scenario;

/* Two empty sides under the model's default rules; in a tactical one, a human meets the captain.
 * NULL when out of memory, or for a value that is no model. */
FRAY_API fray_scenario *fray_scenario_create(fray_model model);

/* Shares nothing with the original. NULL as for fray_scenario_create. */
FRAY_API fray_scenario *fray_scenario_clone(const fray_scenario *scenario);
FRAY_API void fray_scenario_destroy(fray_scenario *scenario);

/* FRAY_INVALID, with the `key` at fault, if the scenario cannot be fought as it stands. It may also
 * run out of memory. */
FRAY_API fray_status fray_scenario_check(const fray_scenario *scenario, fray_error *error);

FRAY_API fray_rules fray_rules_defaults(fray_preset preset);

/* The rules of a battle that gives none: those of the packs that the catalogue was loaded with, or
 * else the standard ones. fray_scenario_random uses them too. */
FRAY_API fray_rules fray_catalogue_rules(const fray_catalogue *catalogue);

/* The design of a fleet's stack as it fights: with the fleet's race and tech where given. Zeroed
 * unless `stack` is from 0 and below FRAY_MAX_FLEET_STACKS. */
FRAY_API fray_design fray_fleet_design(const fray_fleet *fleet, int32_t stack);

/* As fray_design_fill_weapons, for a stack's design with the fleet's race and tech. Call it again
 * after changing either. FRAY_INVALID too unless `stack` is as above. */
FRAY_API fray_status fray_fleet_fill_weapons(const fray_catalogue *catalogue, fray_fleet *fleet,
                                             int32_t stack, fray_error *error);

/* Whether a side could build the design, with the side's race and tech where given. FRAY_INVALID,
 * with the `key` at fault, if it cannot be rated, has a part for which fray_part_is_available does
 * not hold, or is over-full. */
FRAY_API fray_status fray_fleet_check_design(const fray_catalogue *catalogue,
                                             const fray_fleet *fleet, const fray_design *design,
                                             fray_error *error);

/* As fray_base_rate, with the owner's tech, and with defaults from the parts that it knows. */
FRAY_API fray_status fray_fleet_rate_base(const fray_catalogue *catalogue, const fray_fleet *owner,
                                          const fray_base_design *base, fray_base_ratings *ratings,
                                          fray_error *error);

/* Static names as files spell them: "tactical", "moo1", "captain", "belt". They return NULL past
 * the last value, so a caller can list the choices by counting from 0. */
FRAY_API const char *fray_model_name(fray_model model);
FRAY_API const char *fray_preset_name(fray_preset preset);
FRAY_API const char *fray_player_name(fray_player player);
FRAY_API const char *fray_asteroids_name(fray_asteroids asteroids);
FRAY_API const char *fray_objective_type_name(fray_objective_type type);

/* The side among whose stacks an objective's `stack` is. */
FRAY_API fray_side fray_objective_stack_side(const fray_objective *objective);

/* Finds the player whose name matches `text`, as fray_names_match judges. Returns false, and leaves
 * `player` as it was, if there is none. */
FRAY_API bool fray_player_parse(const char *text, fray_player *player);

/* Reads a player as a command line names one: NAME, or NAME:EFFORT for a computer, as in
 * "admiral:0.5". `effort` is 0 if the text gives none. On FRAY_INVALID neither is changed, and the
 * error's message says what was wanted, as in "an effort above 0 and at most 1000 after the
 * colon". */
FRAY_API fray_status fray_player_parse_with_effort(const char *text, fray_player *player,
                                                   double *effort, fray_error *error);

#endif
