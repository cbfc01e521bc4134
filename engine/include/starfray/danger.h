/* What the enemy could do to a stack. No query changes the battle or reads its dice, and each gives
 * the same answer whenever it is asked about the same position. */
#ifndef STARFRAY_DANGER_H
#define STARFRAY_DANGER_H

#include "battle.h"

/* The squares that a stack could shoot at in its next turn, if the others stayed where they are. */
typedef struct fray_reach {
    fray_squares direct; /* with beams, bombs and specials, which land at once */
    fray_squares salvos; /* with missiles and torpedoes */
} fray_reach;

/* Together they are the `shots` of fray_battle_threat. Both are empty for a stack that is off the
 * board, and for an `id` that is no stack. */
FRAY_API void fray_battle_reach(const fray_battle *battle, fray_stack_id id, fray_reach *reach);

/* Means over the dice. */
typedef struct fray_harm {
    double kills;  /* ships or bases */
    double damage; /* hull removed, in points */
} fray_harm;

typedef enum fray_danger_source {
    FRAY_DANGER_REACTION,    /* reaction fire */
    FRAY_DANGER_SALVO,       /* salvos that strike in this turn */
    FRAY_DANGER_ATTACK,      /* beams, bombs and specials, in the enemy's turns */
    FRAY_DANGER_LATER_SALVO, /* salvos that strike after this turn */
} fray_danger_source;
#define FRAY_DANGER_SOURCE_COUNT 4

typedef struct fray_danger {
    fray_harm total;
    fray_harm parts[FRAY_MAX_STACKS][FRAY_DANGER_SOURCE_COUNT]; /* by the stack that does it */
    double destroyed; /* the chance that no ship or base is left */
    int32_t samples;  /* battles that the means are taken over */
    bool rough;       /* the volleys are so large that there was time for only a few */
} fray_danger;

/* What the acting stack should lose if it gives `order`, and every enemy that can reach it attacks
 * it. The order is a MOVE, a TELEPORT, or END to stay; any other is FRAY_INVALID. Exactly this is
 * played, by the battle's own rules, so enemies draw reaction fire and block each other:
 * - The stack gives the order and ends its turn. From then on, it and its friends only end theirs.
 * - Each enemy, in its turn, finds the square nearest to the stack, in king moves, that it can walk
 *   or teleport to, keeping a move if a bank needs one. Ties go to the shortest straight line from
 *   where it stands, then to the left, then to the top. If a bank could fire from there, it goes
 *   there, by teleport if it can, and fires all that it can in fray_battle_firing_order. Bases
 *   launch the kind of missile that should destroy more.
 * - It ends with the stack's turn in the next round, or with that round if it has none.
 * The means are sampled; docs/danger.md gives their error. An order that the battle would refuse
 * gets that refusal. It may also fail with FRAY_NO_MEMORY or FRAY_STOPPED. */
FRAY_API fray_status fray_battle_danger(const fray_battle *battle, const fray_order *order,
                                        fray_danger *danger);

/* What a salvo in flight does if its target stays where it is, and nothing else hits that first. */
typedef struct fray_salvo_forecast {
    bool lands;
    int32_t
        turns; /* it lands in the target's turn that is so many from now; 0 is the present one */
    fray_harm harm;
} fray_salvo_forecast;

/* `id` is a fray_salvo_view's. FRAY_NO_SUCH_TARGET if no such salvo is in flight; it may also fail
 * with FRAY_NO_MEMORY or FRAY_STOPPED. */
FRAY_API fray_status fray_battle_salvo_forecast(const fray_battle *battle, int32_t id,
                                                fray_salvo_forecast *forecast);

#endif
