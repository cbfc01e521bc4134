/* Computer players. They read a battle and return an order; they never see its dice. */
#ifndef STARFRAY_AI_H
#define STARFRAY_AI_H

#include "battle.h"

/* Why a computer player gave an order. Every order to fire, move or retreat has one, and what it
 * claims holds in the position: the manual's page on reasons gives each one's test. */
typedef enum fray_reason {
    FRAY_REASON_NONE,

    FRAY_REASON_ONLY_TARGET,
    FRAY_REASON_BEST_TRADE,
    FRAY_REASON_FINISH_OFF,
    FRAY_REASON_AVOID_OVERKILL,
    FRAY_REASON_PROTECT_COLONY,
    FRAY_REASON_STRIKE_COLONY,
    FRAY_REASON_DISABLE,
    FRAY_REASON_KEEP_AWAY,

    FRAY_REASON_CLOSE_IN,
    FRAY_REASON_FIRST_STRIKE,
    FRAY_REASON_KITE,
    FRAY_REASON_DODGE,
    FRAY_REASON_GUARD,
    FRAY_REASON_TAKE_COVER,

    FRAY_REASON_SALVO_INBOUND,
    FRAY_REASON_CANNOT_HURT,
    FRAY_REASON_OUTGUNNED,
    FRAY_REASON_LOSING,
    FRAY_REASON_STALEMATE,
    FRAY_REASON_BASES_SUFFICE,
    FRAY_REASON_LAST_CHANCE,

    FRAY_REASON_NEAREST,
    FRAY_REASON_BEST_PROSPECTS,
    FRAY_REASON_DRAW_OUT,
    FRAY_REASON_REGROUP,
    FRAY_REASON_SAVE_SHIPS,

    FRAY_REASON_GREATEST_THREAT,
    FRAY_REASON_BEST_SQUARE,
    FRAY_REASON_ONLY_IN_RANGE,
    FRAY_REASON_FOCUS_FIRE,
    FRAY_REASON_IN_RANGE,
    FRAY_REASON_SHORTEN_RANGE,
    FRAY_REASON_LESS_FIRE,
    FRAY_REASON_NEW_POSITION,
    FRAY_REASON_NOTHING_TO_GAIN,

    FRAY_REASON_OBJECTIVE,
    FRAY_REASON_ESCAPE,
    FRAY_REASON_DENY_OBJECTIVE,
    FRAY_REASON_MOST_VICTIMS,
} fray_reason;

/* A computer player. It remembers nothing between orders, so it may serve any side of any battle,
 * on one thread at a time. */
typedef struct fray_ai fray_ai;

/* FRAY_PLAYER_HUMAN, or a value that is no player, gives the captain. NULL when out of memory. */
FRAY_API fray_ai *fray_ai_create(fray_player player);

/* The same for a fleet's `player`, with the fleet's `effort`. */
FRAY_API fray_ai *fray_ai_create_for_fleet(const fray_fleet *fleet);
FRAY_API void fray_ai_destroy(fray_ai *ai);

/* How much the admiral thinks, as a multiple of its default. It is a count of work, so the same
 * effort gives the same orders on any machine. FRAY_INVALID unless above 0 and at most
 * FRAY_MAX_EFFORT. */
FRAY_API fray_status fray_ai_set_effort(fray_ai *ai, double effort);

/* Whether it may order a retreat where the rules allow one, as it may at first. */
FRAY_API void fray_ai_allow_retreat(fray_ai *ai, bool allowed);

/* The next order, which is legal unless the battle is over. In the bombardment phase it follows
 * the scenario's setting. `reason` may be NULL, which saves the work of checking it. */
FRAY_API fray_order fray_ai_order(fray_ai *ai, const fray_battle *battle, fray_reason *reason);

/* What the figures of a fray_gain count. Losses are means, in BC, in which a damaged ship counts
 * as a share of its cost. */
typedef enum fray_measure {
    FRAY_MEASURE_NONE,
    FRAY_MEASURE_WIN_CHANCE,    /* the acting side's, from 0 to 1 */
    FRAY_MEASURE_DESTROYED,     /* the enemy's loss to a firing */
    FRAY_MEASURE_SILENCED,      /* how much less the target could then destroy in a round */
    FRAY_MEASURE_DISABLED,      /* the cost of the stack that a device impairs, freezes or pushes */
    FRAY_MEASURE_POPULATION,    /* the people that a firing should kill */
    FRAY_MEASURE_COLONY_DANGER, /* the share of the colony that the target could destroy a turn */
    FRAY_MEASURE_EXCHANGE, /* what the stack could destroy from a square this turn; with risks */
    FRAY_MEASURE_DISTANCE, /* in squares, to the `subject` */
    FRAY_MEASURE_SPREAD,   /* the mean distance in squares to the other stacks of the fleet */
    FRAY_MEASURE_OUTRUN,   /* the stack's loss to the salvos that it runs from, if they struck */
    FRAY_MEASURE_KEPT,     /* the cost of the stack, less its loss in the coming round */
    FRAY_MEASURE_TO_EDGE,  /* in squares, to the edge by which the stack is to escape */
} fray_measure;

/* What an order gains, beside the best of the orders that were passed over. Staying put is
 * FRAY_ORDER_END. */
typedef struct fray_gain {
    fray_measure measure; /* the rest is zero with FRAY_MEASURE_NONE */
    double chosen;
    bool has_next_best;
    double next_best;
    fray_order next_best_order;

    /* FRAY_MEASURE_EXCHANGE only: what the stack stands to lose on each square by its next turn. */
    double chosen_risk;
    double next_best_risk;
    fray_stack_id subject; /* FRAY_MEASURE_DISTANCE only */
} fray_gain;

typedef struct fray_decision {
    fray_order order;
    fray_reason reason;
    fray_gain gain;
    bool stepped_down; /* the fleets were too large for the admiral, so the commodore decided */
} fray_decision;

/* The order of fray_ai_order, with all that stands behind it. */
FRAY_API fray_decision fray_ai_decide(fray_ai *ai, const fray_battle *battle);

/* Writes the reason with its figures, cut to fit `size`, as in "this should finish Lancer: win
 * chance 71%, against 58% for firing at Bulwark". `view` shows the battle before the order. Returns
 * false, with empty text, if there is no reason. */
FRAY_API bool fray_decision_describe(const fray_decision *decision, const fray_view *view,
                                     char *text, size_t size);

/* Static: a sentence that tells the user what `stepped_down` means. */
FRAY_API const char *fray_stepped_down_text(void);

/* Lets two computer players, which may be the same one, finish the battle, bombardment included.
 * Appends to `events`, which may be NULL. */
FRAY_API void fray_battle_play(fray_battle *battle, fray_ai *attacker, fray_ai *defender,
                               fray_events *events);

/* Where the acting stack should go to close in on the enemy at no risk, for a player who wants the
 * quiet opening turns played for them. It sets `to` to the square in reach that is nearest to an
 * enemy, among those that no enemy ship could shoot at next turn and whose path draws no reaction
 * fire. That is the stack's own square if it has no banks, or none is nearer.
 *
 * False, with `to` untouched, if the player should decide: the stack is under threat, could fire
 * this turn, can get closer only at a risk, or is the objective's. False too once the fighting is
 * over. */
FRAY_API bool fray_battle_safe_advance(const fray_battle *battle, fray_square *to);

/* Chances from 0 to 1, which add up to 1. */
typedef struct fray_prospects {
    double attacker_win;
    double defender_win;
    double draw;
} fray_prospects;

/* How a battle ends from here in so many play-outs (at least one) between captains. Their dice
 * follow from the position, not from the battle's own, so the answer gives nothing away. */
FRAY_API void fray_battle_prospects(const fray_battle *battle, int32_t playouts,
                                    fray_prospects *prospects);

/* The win chance: how the battle should end from here between two good players that fight it out.
 * It counts the objective and the stacks to come. It follows from the position alone, takes at most
 * some tens of milliseconds however large the fleets are, and is the same on every machine. */
FRAY_API void fray_battle_chance(const fray_battle *battle, fray_prospects *chance);

/* The most shots that the ships now in the battle, and those to come, could fire in a round. A
 * play-out cannot be interrupted, and takes time in proportion to this. */
FRAY_API int64_t fray_battle_shots_a_round(const fray_battle *battle);

/* Static: a phrase for the log ("its only target"; empty for none), and the name that
 * JSON uses ("only-target"; NULL past the last value). */
FRAY_API const char *fray_reason_text(fray_reason reason);
FRAY_API const char *fray_reason_name(fray_reason reason);

/* Static: the name that JSON uses ("win-chance"; NULL past the last value). */
FRAY_API const char *fray_measure_name(fray_measure measure);

#endif
