/* Questions about what could happen. None changes the battle or reads its dice. */
#ifndef STARFRAY_FORECAST_H
#define STARFRAY_FORECAST_H

#include "battle.h"

typedef struct fray_path_step {
    fray_square to;
    uint32_t reactions; /* bit i: stack i answers this step with reaction fire */
} fray_path_step;

typedef struct fray_path {
    int32_t length; /* the last step is the square asked for */
    fray_path_step steps[FRAY_MAX_SPEED];
} fray_path;

/* The way that the acting stack would move `to` a square, or why it cannot. */
FRAY_API fray_status fray_battle_path(const fray_battle *battle, fray_square to, fray_path *path);

/* Where a stack could move in its next turn, and every square that it could then shoot at, if
 * the others stayed where they are. Both are empty for a stack that is off the board. */
FRAY_API void fray_battle_threat(const fray_battle *battle, fray_stack_id id, fray_squares *moves,
                                 fray_squares *shots);

/* A firing that is being considered. */
typedef struct fray_aim {
    fray_stack_id stack;
    fray_square from; /* where it would fire from: its own square, or one it might move to */
    int32_t bank;
    fray_stack_id target;
} fray_aim;

/* Whether the bank could fire so, were it the stack's turn with its banks as they are now.
 * FRAY_NO_SUCH_TARGET also stands for a `stack` that has no ships or bases on the board. */
FRAY_API fray_status fray_battle_check_aim(const fray_battle *battle, const fray_aim *request);

/* The stacks that the firing would hit, with bit i for stack i: its target, or for a device with a
 * `blast` all that it reaches, friends included. Range and readiness are not required. 0 for an aim
 * that fray_battle_forecast refuses. */
FRAY_API uint32_t fray_battle_victims(const fray_battle *battle, const fray_aim *request);

/* Puts some of a stack's `banks` (bit i for bank i) in the order in which to fire them at one
 * target, which is the captain's: devices that weaken it, then weapons, then devices that freeze or
 * push it. What is frozen cannot be pushed, so a bank that pushes is left out beside one that
 * freezes. Returns how many it wrote. Bits that are no bank are ignored, and an `id` that is no
 * stack gives 0. */
FRAY_API int32_t fray_battle_firing_order(const fray_battle *battle, fray_stack_id id,
                                          uint32_t banks, int32_t order[FRAY_MAX_BANKS]);

/* For a salvo, the numbers hold given that it reaches a target that stays put. */
typedef struct fray_forecast {
    int64_t shots;     /* 1 for a fired special */
    double hit_chance; /* of each shot, 0 to 1 */

    /* What makes it up: 50%, and 10% more for each level of
     * attack + weapon_bonus - defense - cloak_bonus - range_penalty, within 5% to 100%. */
    int32_t attack;
    int32_t weapon_bonus;
    int32_t defense;
    int32_t cloak_bonus;
    int32_t range_penalty;

    double min_damage; /* of one hit, after any halving or decay and before the shield */
    double max_damage;
    double shield;       /* what each hit faces; for a bioweapon, the antidote */
    bool blocked;        /* no hit can get through */
    double evade_chance; /* that displacement or interception cancels it all; counted below */

    double survival;    /* the share of a salvo that asteroids spare; counted below */
    bool lands;         /* it reaches a target that stays put; always true but for salvos */
    bool can_be_outrun; /* a salvo that the target could escape by running */

    double damage;     /* mean hull removed, in points */
    double population; /* mean population killed; always sampled */
    double mean_kills;
    bool exact;           /* false: too large to work out, so sampled */
    int32_t chance_count; /* at least 1 */
    double *chances;      /* chances[k] is the chance of exactly k kills */
} fray_forecast;

/* Range and readiness are not required, so a player can look ahead; a target that the bank can
 * never fire at is refused. A large volley can take a tenth of a second, so keep the answer.
 * On success, release the forecast when done; a failure, which may be FRAY_NO_MEMORY, leaves
 * nothing to release. */
FRAY_API fray_status fray_battle_forecast(const fray_battle *battle, const fray_aim *request,
                                          fray_forecast *forecast);
FRAY_API void fray_forecast_release(fray_forecast *forecast);

/* The hull, in points, below which ordinary fire cannot take a stack that would split. 0 for any
 * other stack, and for an `id` that is no stack. */
FRAY_API double fray_battle_wound_limit(const fray_battle *battle, fray_stack_id id);

/* Whether the target has such a limit, and the firing is one that stops at it. False for an aim
 * that fray_battle_forecast refuses. */
FRAY_API bool fray_battle_stops_at_wound_limit(const fray_battle *battle, const fray_aim *request);

/* Whether the objective would be met or lost at once if the acting stack left the board now, and if
 * so, who would be the `winner`. False without an objective, and once the fighting is over. */
FRAY_API bool fray_battle_retreat_decides(const fray_battle *battle, fray_winner *winner);

/* Who would win if the last round ended with the stacks as they are now. */
FRAY_API fray_winner fray_battle_winner_on_time(const fray_battle *battle);

#endif
