/* How a tactical battle stands: a plain snapshot, to draw or to send. */
#ifndef STARFRAY_VIEW_H
#define STARFRAY_VIEW_H

#include "scenario.h"

/* Both fleets, a colony, and at least three more for stacks that split. */
#define FRAY_MAX_STACKS 16
#define FRAY_MAX_BANKS (FRAY_MAX_WEAPONS + FRAY_MAX_SPECIALS)
#define FRAY_MAX_SALVOS 128

/* A stack's place in the roster, from 0: the colony, the attacker's stacks, the defender's, and
 * then the places that are reserved for the halves of stacks that can split. */
typedef int32_t fray_stack_id;
#define FRAY_NO_STACK (-1)

/* A position in squares. The centre of square (x, y) is the point (x, y). */
typedef struct fray_point {
    double x;
    double y;
} fray_point;

typedef enum fray_phase {
    FRAY_PHASE_FIGHTING,
    FRAY_PHASE_BOMBARDMENT, /* the attacker has won and chooses whether to bombard */
    FRAY_PHASE_OVER,
} fray_phase;

typedef enum fray_presence {
    FRAY_ON_BOARD,
    FRAY_RETREATED,
    FRAY_DESTROYED, /* a destroyed colony still fills its square */
    FRAY_TO_COME,   /* it has not arrived yet */
    FRAY_RESERVED,  /* no stack yet: a place for a half of `parent` */
} fray_presence;

/* What damage changes. Hull is in points and may be fractional. */
typedef struct fray_condition {
    int32_t count;     /* ships on the board, or bases */
    double hull;       /* of the top ship, even off the board; 0 if none is left */
    double max_hull;   /* of each ship, less what pulsars and projectors have stripped */
    double population; /* colonies only */
    double factories;
} fray_condition;

/* Ratings as they are now, after the nebula, lost bases and hostile devices. The cloak's bonus is
 * not in them. */
typedef struct fray_levels {
    int32_t attack;
    int32_t beam_defense;
    int32_t missile_defense;
    int32_t bomb_defense; /* colonies only */
    int32_t shield;
    int32_t maneuverability;
    int32_t initiative;
    int32_t combat_speed;
} fray_levels;

/* Banks count from 0: the weapons as listed, then the fired specials. A colony's are its missile
 * and its scatter pack, of which it launches one a turn. */
typedef struct fray_bank_view {
    const fray_part *weapon;
    int32_t count;      /* on each ship or base */
    int32_t range;      /* in king moves */
    int32_t ammunition; /* firings left, or FRAY_UNLIMITED */
    int32_t cooldown;   /* own turn ends until it can fire again */
    bool ready;         /* unspent, loaded and cool */
} fray_bank_view;

/* Pointers last as long as the setup. */
typedef struct fray_stack_view {
    const char *name;
    const fray_ratings *design;    /* as built; NULL for the colony */
    const fray_base_ratings *base; /* as built; NULL for ships */
    fray_side side;
    bool is_colony;
    int32_t start; /* count at the start */

    fray_presence presence;
    fray_square at; /* where it is, last was, or will arrive if that square is free */
    fray_condition condition;
    int32_t retreated; /* ships that have left */
    fray_levels levels;
    int32_t moves;
    bool cloaked;
    bool in_stasis;
    bool retreating; /* announced, under `delayed_retreat` */
    bool teleport_ready;
    bool dissipated; /* has been hit by a warp dissipator */
    bool nullified;  /* has been hit by a technology nullifier */
    int32_t bank_count;
    fray_bank_view banks[FRAY_MAX_BANKS];

    int32_t arrives;        /* the round, or 0 if it is there from the start */
    bool is_half;           /* its place is for splitting; it has no entry in the outcome */
    fray_stack_id parent;   /* the fleet's stack that a half descends from; else its own id */
    int32_t repair_percent; /* as it is now */
} fray_stack_view;

typedef struct fray_salvo_view {
    int32_t id; /* counts launches from 0, so it is never reused */
    fray_stack_id launcher;
    int32_t bank;
    fray_stack_id target;
    int32_t count;
    fray_point at;
    double fuel;  /* squares */
    double speed; /* squares in each of the target's turns */
} fray_salvo_view;

/* The scenario's objective, with its defaults filled in. */
typedef struct fray_objective_view {
    fray_objective_type type;
    fray_side side;
    fray_stack_id stack; /* or FRAY_NO_STACK; its halves count with it */
    int32_t rounds;      /* the last round in which it can be met */
    int32_t ships;       /* these two for an escape */
    int32_t column;
} fray_objective_view;

typedef struct fray_view {
    fray_phase phase;
    int32_t round; /* from 1; 0 if there was nothing to fight */
    int32_t max_rounds;
    fray_stack_id acting; /* FRAY_NO_STACK once the fighting is over */
    uint64_t hash;
    int32_t waiting_count;
    fray_stack_id waiting[FRAY_MAX_STACKS]; /* yet to act this round, after `acting` */
    int32_t next_round_count;
    fray_stack_id next_round[FRAY_MAX_STACKS]; /* next round's order, if nothing changes */
    fray_squares asteroids;
    int32_t stack_count;
    fray_stack_view stacks[FRAY_MAX_STACKS]; /* by id, whatever their presence */
    int32_t salvo_count;
    fray_salvo_view salvos[FRAY_MAX_SALVOS]; /* oldest first */
    fray_objective_view objective;
} fray_view;

/* The objective in words, and how near it is. */
typedef struct fray_objective_progress {
    char goal[FRAY_NAME_SIZE + 96];   /* of its side, as in "Destroy Flagship" */
    char denial[FRAY_NAME_SIZE + 96]; /* of the other side, as in "Protect Flagship" */
    char state[96];                   /* as in "2 of 3 ships left" */
    double share;                     /* from 0 at the start to 1 when it is met */
} fray_objective_progress;

/* False, with `progress` zeroed, if the battle has no objective. */
FRAY_API bool fray_view_objective(const fray_view *view, fray_objective_progress *progress);

/* Static names as JSON spells them: "bombardment", "on-board". NULL past the last value. */
FRAY_API const char *fray_phase_name(fray_phase phase);
FRAY_API const char *fray_presence_name(fray_presence presence);

#endif
