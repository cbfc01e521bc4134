#include "ai/commodore/volley_worth.h"

#include <string.h>

/* The weight of a special that does no damage is a share of its target, times this. */
#define DISABLING_SCALE 0.25

/* Overkill keeps this much of its worth, since a salvo may yet miss. */
#define OVERKILL 0.01

static inline void extend(worth_by_distance *shares, int32_t range)
{
    shares->range = max_int(shares->range, range);
}

static inline void start(worth_by_distance *shares)
{
    shares->range = 0;
    memset(shares->at, 0, sizeof shares->at);
}

static inline void add_evenly(worth_by_distance *shares, int32_t range, double share)
{
    extend(shares, range);
    for (int32_t distance = 1; distance <= range; distance++)
        shares->at[distance] += share;
}

static inline int32_t range_of(const bank *weapon)
{
    return min_int(weapon->range, LONGEST_DISTANCE);
}

/* Adds the share of the target that a special or a bomb destroys, or is as good as destroying. */
static void add_other_fire(const appraisal *view, fray_stack_id shooter, int32_t index,
                           fray_stack_id target, worth_by_distance *shares)
{
    const fray_battle *battle = view->acting.battle;
    const bank *weapon = bank_of(battle, shooter, index);
    if (weapon->kind != BANK_DEVICE || weapon->traits->effect == FRAY_EFFECT_HARM) {
        add_evenly(shares, range_of(weapon), share_destroyed(battle, shooter, index, target));
    } else if (weapon->traits->effect != FRAY_EFFECT_PUSH) {
        const bool freezes = weapon->traits->effect == FRAY_EFFECT_FREEZE;
        const double weight = view->weights[freezes ? WEIGHT_FREEZE : WEIGHT_IMPAIR];
        add_evenly(shares, range_of(weapon), max_real(weight * DISABLING_SCALE, 0.01));
    }
}

/* Adds the share of the target that a bank without salvos destroys. */
static inline void add_direct_fire(const appraisal *view, fray_stack_id shooter, int32_t index,
                                   fray_stack_id target, worth_by_distance *shares)
{
    const fray_battle *battle = view->acting.battle;
    const bank *weapon = bank_of(battle, shooter, index);
    if (weapon->kind != BANK_BEAM || spec_of(battle, target)->is_colony) {
        add_other_fire(view, shooter, index, target, shares);
        return;
    }
    const int32_t range = range_of(weapon);
    const int32_t advantage = advantage_over(battle, shooter, weapon, target, 1);
    const double per_percent =
        0.01 * weapon->kills_per_hit[target] * (double)weapon->shots_per_ship *
        battle->stacks[shooter].condition.count * view->power.stacks[target].one_ship;
    extend(shares, range);
    for (int32_t distance = 1; distance <= range; distance++)
        shares->at[distance] +=
            per_percent * hit_percent(advantage - range_penalty(weapon, distance));
}

void find_losses(const appraisal *view, fray_stack_id enemy, worth_by_distance *losses)
{
    const fray_battle *battle = view->acting.battle;
    const fray_stack_id id = view->acting.id;
    start(losses);
    for (bank_set banks = useful_banks(battle, enemy, id) & ~battle->stacks[enemy].cooling;
         banks;) {
        const int32_t index = take_bit(&banks);
        const bank *weapon = bank_of(battle, enemy, index);
        if (weapon->kind == BANK_SALVO)
            add_evenly(losses, sure_launch_range(battle, enemy, weapon, id),
                       max_real(view->weights[WEIGHT_SALVO_DANGER], 0) *
                           share_destroyed(battle, enemy, index, id));
        else
            add_direct_fire(view, enemy, index, id, losses);
    }
    for (int32_t distance = 1; distance <= losses->range; distance++)
        losses->at[distance] = min_real(losses->at[distance], 1) * view->worth[id];
}

/* A salvo is worth less the farther it is launched past its sure range. A rack is kept for a better
 * chance unless it is worth enough. */
static void add_launch(const appraisal *view, int32_t index, fray_stack_id target,
                       worth_by_distance *shares)
{
    const situation *acting = &view->acting;
    const double *weights = view->weights;
    const bank *launcher = &acting->spec->banks[index];
    int32_t range = acting->spec->is_colony || view->impatient
                        ? range_of(launcher)
                        : sure_launch_range(acting->battle, acting->id, launcher, target);
    const double share = max_real(weights[WEIGHT_LAUNCH], 0.1) *
                         share_destroyed(acting->battle, acting->id, index, target);
    add_evenly(shares, range, share);
    const double least =
        launcher->ammunition == FRAY_UNLIMITED ? 0 : max_real(weights[WEIGHT_SAVE_MISSILES], 0);
    const double kept_a_square = min_real(max_real(1 - weights[WEIGHT_UNSURE_LAUNCH], 0.05), 1);
    for (double kept = kept_a_square; range < range_of(launcher) && kept > least;) {
        extend(shares, ++range);
        shares->at[range] += share * kept;
        kept *= kept_a_square;
    }
}

void find_gains(const appraisal *view, bank_set banks, fray_stack_id target,
                worth_by_distance *gains)
{
    const situation *acting = &view->acting;
    double standing = share_standing(view, target);
    banks &= useful_banks(acting->battle, acting->id, target);
    if (acting->battle->unused)
        standing = min_real(standing, most_kills_now(acting->battle, acting->id, banks, target) /
                                          ships_left(&acting->battle->stacks[target].condition));
    start(gains);
    while (banks) {
        const int32_t index = take_bit(&banks);
        const bank *weapon = &acting->spec->banks[index];
        if (weapon->kind == BANK_SALVO && (standing > 0 || weapon->ammunition == FRAY_UNLIMITED))
            add_launch(view, index, target, gains);
        else if (weapon->kind == BANK_DEVICE ? is_worth_using(acting, index, target)
                                             : weapon->kind != BANK_SALVO)
            add_direct_fire(view, acting->id, index, target, gains);
    }
    const double finish = max_real(view->weights[WEIGHT_FINISH], -0.5);
    for (int32_t distance = 1; distance <= gains->range; distance++) {
        const double fired = min_real(gains->at[distance], 1);
        const double share = (1 - OVERKILL) * min_real(fired, standing) + OVERKILL * fired;
        gains->at[distance] = share * view->worth[target] * (1 + finish * share);
    }
}
