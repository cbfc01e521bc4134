/* The armada model: fleets of up to millions, in which every unit picks its own target. */
#ifndef STARFRAY_ARMADA_H
#define STARFRAY_ARMADA_H

#include "outcome.h"

#define FRAY_ARMADA_CLASSIC_TYPES                                                                  \
    22 /* the stock types before the reaper, pathfinder and crawler                                \
        */
#define FRAY_ARMADA_STOCK_TYPES 25
#define FRAY_ARMADA_MAX_TYPES 35
#define FRAY_ARMADA_MAX_FLEETS 16       /* on one side */
#define FRAY_ARMADA_MAX_UNITS 200000000 /* of both sides together */
#define FRAY_ARMADA_MAX_LEVEL 100
#define FRAY_ARMADA_MAX_ROUNDS 20
#define FRAY_ARMADA_MAX_RESOURCE INT64_C(1000000000000000)
#define FRAY_ARMADA_MAX_GROUPS 512                        /* on one side; see fray_armada_group */
#define FRAY_ARMADA_MAX_SHOTS_A_ROUND INT64_C(5000000000) /* that rapid fire could average */

/* Limits on the figures of a type. */
#define FRAY_ARMADA_MAX_COST 100000000 /* in each resource; the same limit holds for cargo */
#define FRAY_ARMADA_MIN_STRUCTURE 10
#define FRAY_ARMADA_MAX_STRUCTURE 100000000
#define FRAY_ARMADA_MAX_SHIELD 10000000
#define FRAY_ARMADA_MAX_ATTACK 100000000
#define FRAY_ARMADA_MAX_RAPID_FIRE 10000

typedef enum fray_armada_preset {
    FRAY_ARMADA_PRESET_OGAME,
    FRAY_ARMADA_PRESET_ARTICLE,
} fray_armada_preset;

/* The manual's page on this model explains each. */
typedef struct fray_armada_rules {
    fray_armada_preset preset; /* what the others started from; only they affect a battle */
    int32_t max_rounds;
    bool rapid_fire;
    bool exact_shields;   /* shields lose points rather than whole percents */
    bool late_explosions; /* damaged units roll once as a round ends, not after each shot */
    int32_t repair_percent;
    int32_t ship_debris_percent;
    int32_t defense_debris_percent;
    int32_t loot_percent;
    bool server_rounding; /* shields round up and a probe has 1, as on OGame's servers */
} fray_armada_rules;

typedef enum fray_armada_kind { FRAY_ARMADA_SHIP, FRAY_ARMADA_DEFENSE } fray_armada_kind;

typedef struct fray_armada_resources {
    uint64_t metal;
    uint64_t crystal;
    uint64_t deuterium;
} fray_armada_resources;

/* A type of unit, with its figures at level 0. Types are known by their place in `types`. */
typedef struct fray_armada_type {
    fray_id id;
    char name[FRAY_NAME_SIZE];
    int32_t like; /* the stock type that it was made from, or that it is */
    fray_armada_kind kind;
    fray_armada_resources cost;
    int32_t structure; /* 0 for the cost in metal plus crystal */
    int32_t shield;
    int32_t attack;
    int32_t cargo;
    int32_t rapid_fire[FRAY_ARMADA_MAX_TYPES]; /* mean shots at each type; 1 for no rapid fire */
} fray_armada_type;

typedef struct fray_armada_tech {
    int32_t weapons;
    int32_t shielding;
    int32_t armor;
} fray_armada_tech;

typedef struct fray_armada_fleet {
    char name[FRAY_NAME_SIZE];
    fray_armada_tech tech;
    int32_t units[FRAY_ARMADA_MAX_TYPES]; /* how many of each type */
} fray_armada_fleet;

typedef struct fray_armada_side {
    char name[FRAY_NAME_SIZE];
    int32_t fleet_count;
    fray_armada_fleet fleets[FRAY_ARMADA_MAX_FLEETS]; /* in firing order */
} fray_armada_side;

/* A scenario's `armada`. It starts with the stock types, whose figures may be changed but whose
 * ids and places may not, and with no fleets. */
typedef struct fray_armada {
    fray_armada_rules rules;
    int32_t type_count;
    fray_armada_type types[FRAY_ARMADA_MAX_TYPES]; /* in firing order */
    fray_armada_side sides[FRAY_SIDE_COUNT];
    fray_armada_resources resources; /* on the defender's planet */
} fray_armada;

FRAY_API fray_armada_rules fray_armada_rules_defaults(fray_armada_preset preset);

/* The type with this id, or else this display name, or -1. Names match as in files. The stock types
 * after the classic ones are found only if no other type is. */
FRAY_API int32_t fray_armada_find_type(const fray_armada *armada, const char *name);

/* Whether this is a stock type after the classic ones whose id another type has as its id or name.
 * No file can name such a type, so no fleet may have it. */
FRAY_API bool fray_armada_type_is_replaced(const fray_armada *armada, int32_t type);

/* Adds a copy of the stock type `like` as it stands, rapid fire by it and against it included.
 * Returns the new type, or -1 if there is no room or `like` is no stock type. The id is cut to fit,
 * and is judged only when the scenario is checked. */
FRAY_API int32_t fray_armada_add_type(fray_armada *armada, const char *id, int32_t like);

/* Of all its fleets together. */
FRAY_API int64_t fray_armada_side_units(const fray_armada_side *side);

/* One unit's figures once its fleet's levels are applied. */
typedef struct fray_armada_strength {
    int32_t attack;
    int32_t shield;
    int32_t hull;
} fray_armada_strength;

/* For figures and levels within their limits. fray_armada_strength_of knows no rules, and rounds
 * all three down. */
FRAY_API fray_armada_strength fray_armada_strength_under(const fray_armada_rules *rules,
                                                         const fray_armada_type *type,
                                                         const fray_armada_tech *tech);
FRAY_API fray_armada_strength fray_armada_strength_of(const fray_armada_type *type,
                                                      const fray_armada_tech *tech);

/* A fleet's units of one type. */
typedef struct fray_armada_group {
    int32_t fleet;
    int32_t type;
    fray_armada_strength strength;
    int32_t left[FRAY_ARMADA_MAX_ROUNDS + 1]; /* at the start, and after each round fought */
    int32_t repaired;
} fray_armada_group;

/* A side's part in one round. */
typedef struct fray_armada_fire {
    int64_t shots;
    int64_t attack;  /* of all those shots */
    double absorbed; /* of the enemy's shots, by this side's shields; exact to a hundredth */
} fray_armada_fire;

typedef struct fray_armada_side_report {
    int32_t group_count;
    fray_armada_group groups[FRAY_ARMADA_MAX_GROUPS];  /* in firing order; none starts empty */
    fray_armada_fire fire[FRAY_ARMADA_MAX_ROUNDS + 1]; /* by round, from 1 */
    int64_t losses;                                    /* metal plus crystal, before repair */
} fray_armada_side_report;

/* The battle so far. Repairs, losses and all below `over` are zero until it is over. */
typedef struct fray_armada_report {
    int32_t rounds;
    fray_armada_side_report sides[FRAY_SIDE_COUNT];
    bool over;
    fray_winner winner;
    fray_armada_resources debris;
    int32_t moon_percent; /* the chance that the debris forms a moon */
    fray_armada_resources loot;
    fray_armada_resources fleet_loot[FRAY_ARMADA_MAX_FLEETS]; /* the attacking fleets' shares */
} fray_armada_report;

/* Takes eight bytes a unit. One thread at a time may change it. */
typedef struct fray_armada_battle fray_armada_battle;

/* Checks the scenario, which must be of this model, and takes its own copy of it. NULL on failure.
 * That is FRAY_NO_MEMORY, with the amounts in the message, if the system has too little available.
 * A battle in which a side has no units is over at once. */
FRAY_API fray_armada_battle *fray_armada_battle_create(const fray_scenario *scenario, uint64_t seed,
                                                       fray_error *error);
FRAY_API void fray_armada_battle_destroy(fray_armada_battle *battle);

/* Starts the battle again. Neither this nor a step allocates. */
FRAY_API void fray_armada_battle_reset(fray_armada_battle *battle, uint64_t seed);

/* Fights one round, and after the last settles the result. FRAY_WRONG_PHASE once it is over. */
FRAY_API fray_status fray_armada_battle_step(fray_armada_battle *battle);

/* Both last as long as the battle, which keeps its report up to date. */
FRAY_API const fray_armada *fray_armada_battle_armada(const fray_armada_battle *battle);
FRAY_API const fray_armada_report *fray_armada_battle_report(const fray_armada_battle *battle);

/* Covers the whole state, dice included, and is the same on every machine. It reads every unit. */
FRAY_API uint64_t fray_armada_battle_hash(const fray_armada_battle *battle);

/* FRAY_WRONG_PHASE until the battle is over. A stack is a type, summed over a side's fleets and
 * counted before repair. */
FRAY_API fray_status fray_armada_battle_outcome(const fray_armada_battle *battle,
                                                fray_outcome *outcome);

/* The document that `starfray-sim run --json` prints: the outcome, with the `report`. Free it with
 * fray_text_destroy. NULL until the battle is over, and when out of memory. */
FRAY_API char *fray_armada_battle_json(const fray_armada_battle *battle);

/* Static names as files spell them: "article", "defense". NULL past the last value. */
FRAY_API const char *fray_armada_preset_name(fray_armada_preset preset);
FRAY_API const char *fray_armada_kind_name(fray_armada_kind kind);

#endif
