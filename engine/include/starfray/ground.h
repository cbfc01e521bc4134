/* The ground model: jedi attack droids on a grid, and every piece acts at once in each step. */
#ifndef STARFRAY_GROUND_H
#define STARFRAY_GROUND_H

#include "outcome.h"

#define FRAY_GROUND_MAX_SIZE 1024 /* cells along either side */
#define FRAY_GROUND_MAX_RANGE 1500
#define FRAY_GROUND_MAX_FRIENDLY_FIRE_RADIUS 32
#define FRAY_GROUND_MAX_BOLT_LIFE 1024
#define FRAY_GROUND_MAX_STEPS 1000000
/* The droids, times the jedi that could be within range of one. */
#define FRAY_GROUND_MAX_ROLLS_A_STEP 1000000000
#define FRAY_GROUND_CENSUS_INTERVAL 10 /* steps */

typedef enum fray_ground_kind {
    FRAY_GROUND_EMPTY,
    FRAY_GROUND_DROID, /* the defender's */
    FRAY_GROUND_JEDI,  /* the attacker's */
    FRAY_GROUND_BOLT,  /* only in a battle */
} fray_ground_kind;

typedef struct fray_ground_rules {
    int32_t k1;                   /* the most bolts beside a jedi that it can dodge, 0 to 8 */
    int32_t k2;                   /* the droids' range, in cells */
    int32_t fire;                 /* the percent chance that a droid notices each jedi in range */
    int32_t friendly_fire_radius; /* a droid will not shoot through a friend this near */
    int32_t bolt_life;            /* in steps */
    bool unjam;                   /* a jedi steps round another that blocks it */
    int32_t max_steps;
} fray_ground_rules;

/* A scenario's `ground`. It starts as an empty field of 96 x 64, and is too large for the stack. */
typedef struct fray_ground {
    int32_t width;
    int32_t height;
    fray_ground_rules rules;
    /* Each a fray_ground_kind, read as cells[y][x]. Those past the width or height are unused. */
    uint8_t cells[FRAY_GROUND_MAX_SIZE][FRAY_GROUND_MAX_SIZE];
} fray_ground;

FRAY_API fray_ground_rules fray_ground_rules_defaults(void);

/* Puts `kind` on as much of a block as is on the field, and returns how many cells that changed. */
FRAY_API int32_t fray_ground_fill(fray_ground *ground, fray_square corner, int32_t width,
                                  int32_t height, fray_ground_kind kind);

/* How many cells of the field hold `kind`. */
FRAY_API int32_t fray_ground_count(const fray_ground *ground, fray_ground_kind kind);

/* Cell number `index` of the line along which pieces move. Number 0 is `start`, each is a king's
 * move from the last, and the line runs on past `goal`. No argument may pass a million either way,
 * nor `index` be negative. */
FRAY_API fray_square fray_ground_line_cell(fray_square start, fray_square goal, int32_t index);

/* One thread at a time may change it. It allocates nothing once it is made. */
typedef struct fray_ground_battle fray_ground_battle;

typedef struct fray_ground_piece {
    fray_ground_kind kind;
    fray_square at;
    fray_square from; /* where it was before the last step; for a new bolt, where its droid was */
    bool has_course;  /* every bolt has, and a jedi on its way to a group */
    fray_square start;
    fray_square goal;
    int32_t age; /* of a bolt, in steps */
} fray_ground_piece;

typedef enum fray_ground_fate {
    FRAY_GROUND_DROID_CUT_DOWN,   /* it stood beside a jedi */
    FRAY_GROUND_DROID_SHOT,       /* by its own side */
    FRAY_GROUND_JEDI_OVERWHELMED, /* by more bolts than it could dodge */
    FRAY_GROUND_JEDI_SHOT,        /* as it stood still */
} fray_ground_fate;
#define FRAY_GROUND_FATE_COUNT 4

typedef struct fray_ground_loss {
    fray_ground_fate fate;
    fray_square at;
} fray_ground_loss;

/* The head counts after a step. */
typedef struct fray_ground_census {
    int32_t step;
    int32_t droids;
    int32_t jedi;
} fray_ground_census;

/* How things stand. Its arrays last until the battle next changes. */
typedef struct fray_ground_view {
    fray_ground_census now;
    bool over;
    int32_t bolts;       /* in flight */
    int32_t piece_count; /* droids, jedi and bolts */
    int64_t bolts_fired;
    int32_t lost[FRAY_GROUND_FATE_COUNT]; /* since the start, by fray_ground_fate */

    const fray_ground_loss *losses; /* in the last step */
    int32_t loss_count;
    const fray_ground_census *census; /* at the start, after every tenth step, and now */
    int32_t census_count;
} fray_ground_view;

/* Checks the scenario, which must be of this model, and keeps nothing of it. NULL on failure. */
FRAY_API fray_ground_battle *fray_ground_battle_create(const fray_scenario *scenario, uint64_t seed,
                                                       fray_error *error);
FRAY_API void fray_ground_battle_destroy(fray_ground_battle *battle);

/* Starts the battle again. */
FRAY_API void fray_ground_battle_reset(fray_ground_battle *battle, uint64_t seed);

/* FRAY_WRONG_PHASE, with nothing changed, once the battle is over. */
FRAY_API fray_status fray_ground_battle_step(fray_ground_battle *battle);

FRAY_API void fray_ground_battle_view(const fray_ground_battle *battle, fray_ground_view *view);

/* Pieces count from 0, row by row from the top left. Past the last, the kind is FRAY_GROUND_EMPTY,
 * as it is for an empty cell or one off the field. */
FRAY_API fray_ground_piece fray_ground_battle_piece(const fray_ground_battle *battle,
                                                    int32_t index);
FRAY_API fray_ground_piece fray_ground_battle_piece_at(const fray_ground_battle *battle,
                                                       fray_square at);

/* Covers the whole state, dice included, and is the same on every machine. */
FRAY_API uint64_t fray_ground_battle_hash(const fray_ground_battle *battle);

/* FRAY_WRONG_PHASE while the fighting goes on. `rounds` counts steps. */
FRAY_API fray_status fray_ground_battle_outcome(const fray_ground_battle *battle,
                                                fray_outcome *outcome);

/* The document that `starfray-sim run --json` prints: the outcome and the census. Free it with
 * fray_text_destroy. NULL while the fighting goes on, or when out of memory. */
FRAY_API char *fray_ground_battle_json(const fray_ground_battle *battle);

#endif
