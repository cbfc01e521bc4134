#include "ai/commodore/commodore.h"

#include "ai/commodore/square_scores.h"
#include "ai/commodore/volley_worth.h"
#include "ai/commodore/withdrawal.h"
#include "tactical/rules.h"

/* One decision. The appraisal is most of its cost, so it is made only if there is a choice. */
typedef struct decision {
    situation acting;
    const style *manner;
    fray_stack_id wanted;
    bool appraised;
    appraisal view;
} decision;

static const appraisal *appraisal_for(decision *making)
{
    if (!making->appraised)
        appraise(&making->acting, making->manner, &making->view);
    making->appraised = true;
    return &making->view;
}

static stack_set targets_of(const situation *acting, int32_t index, stack_set nearby)
{
    const fray_battle *battle = acting->battle;
    const bank *weapon = &acting->spec->banks[index];
    stack_set targets = 0;
    while (nearby) {
        const fray_stack_id target = take_bit(&nearby);
        if (distance_to(acting, target) <= weapon->range &&
            battle->stacks[target].condition.count > 0 &&
            (useful_banks(battle, acting->id, target) & bit_of(index)) &&
            (weapon->kind != BANK_DEVICE || is_worth_using(acting, index, target)))
            targets |= bit_of(target);
    }
    return targets;
}

static fray_reason reason_for_bank(const bank *weapon)
{
    if (weapon->kind != BANK_DEVICE || weapon->traits->effect == FRAY_EFFECT_HARM)
        return FRAY_REASON_GREATEST_THREAT;
    return weapon->traits->effect == FRAY_EFFECT_PUSH ? FRAY_REASON_KEEP_AWAY : FRAY_REASON_DISABLE;
}

/* Whether there is nothing to weigh before firing a bank at the one target that it has. */
static bool is_plain_shot(const situation *acting, const bank *weapon, fray_stack_id target)
{
    return weapon->kind != BANK_SALVO ||
           (!acting->spec->is_colony && !is_chased(acting->battle, target) &&
            distance_to(acting, target) <=
                sure_launch_range(acting->battle, acting->id, weapon, target));
}

/* Sets `worth` to that of the firing, if it had to be weighed. */
static firing_choice aim_bank(decision *making, int32_t index, stack_set targets, double *worth)
{
    const situation *acting = &making->acting;
    const bank *weapon = &acting->spec->banks[index];
    firing_choice best = {index, FRAY_NO_STACK, reason_for_bank(weapon)};
    const bool wanted = making->wanted != FRAY_NO_STACK && (targets & bit_of(making->wanted)) &&
                        !(bit_of(index) & acting->spec->late_banks);
    if (wanted && !acting->spec->is_colony)
        return (firing_choice){index, making->wanted, best.reason};
    if (wanted)
        targets = bit_of(making->wanted);
    if (!(targets & (targets - 1)) && is_plain_shot(acting, weapon, lowest_bit(targets)))
        return (firing_choice){index, lowest_bit(targets), best.reason};

    const appraisal *view = appraisal_for(making);
    while (targets) {
        const fray_stack_id target = take_bit(&targets);
        worth_by_distance gains;
        find_gains(view, bit_of(index), target, &gains);
        const double gain = best.reason == FRAY_REASON_KEEP_AWAY
                                ? view->worth[target]
                                : gains.at[distance_to(acting, target)];
        if (gain > *worth) {
            *worth = gain;
            best.target = target;
        }
    }
    return best;
}

/* A colony without bases takes no part in the fight, so it gets only what is left over, and only
 * if the captain would fire that at it. */
static firing_choice aim_at_bare_colony(const situation *acting)
{
    situation alone = *acting;
    alone.enemies = bit_of(COLONY_ID);
    return choose_firing(&alone);
}

static firing_choice choose_best_firing(decision *making)
{
    const situation *acting = &making->acting;
    const fray_battle *battle = acting->battle;
    const stack_spec *spec = acting->spec;
    bank_set ready = ready_banks(acting->self);
    if (battle->salvo_count == FRAY_MAX_SALVOS)
        ready &= ~spec->salvo_banks;
    const stack_set nearby = ready ? enemies_within(acting, longest_range(spec, ready)) : 0;
    firing_choice best = NO_FIRING;
    double worth = 0;
    for (firing_step step = BEFORE_WEAPONS; nearby && step <= AFTER_WEAPONS; step++) {
        for (bank_set banks = banks_at_step(spec, step) & ready; banks;) {
            const int32_t index = take_bit(&banks);
            const stack_set targets = targets_of(acting, index, nearby);
            const firing_choice found =
                targets ? aim_bank(making, index, targets, &worth) : NO_FIRING;
            if (found.target == FRAY_NO_STACK)
                continue;
            best = found;
            /* Bases fire only once, so theirs is the best of both missiles. */
            if (!spec->is_colony)
                return best;
        }
    }
    const bool bare_colony_nearby = battle->setup->has_colony && (nearby & bit_of(COLONY_ID)) &&
                                    battle->stacks[COLONY_ID].condition.count == 0;
    return bare_colony_nearby ? aim_at_bare_colony(acting) : best;
}

static fray_reason reason_for_move(const square_scores *scores, square from)
{
    if (target_from(scores, scores->best) != FRAY_NO_STACK)
        return target_from(scores, from) == FRAY_NO_STACK ? FRAY_REASON_CLOSE_IN
                                                          : FRAY_REASON_BEST_SQUARE;
    return scores->danger.at[scores->best] < scores->danger.at[from] / 2 ? FRAY_REASON_KITE
                                                                         : FRAY_REASON_BEST_SQUARE;
}

/* Whether to score the squares again after firing. That doubles the cost of a turn, and seldom
 * changes anything while the target stands and no enemy's reach can be left. */
static bool has_reason_to_move_on(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const fray_stack_id target = battle->turn.last_target;
    if (is_chased(battle, acting->id) || acting->self->teleport_ready ||
        (ready_banks(acting->self) & ~acting->spec->ground_banks) ||
        !(acting->enemies & bit_of(target)) ||
        distance_to(acting, target) > acting->self->levels.combat_speed + 1)
        return true;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const int32_t too_near =
            threat_range(battle, enemy, acting->id) - distance_to(acting, enemy);
        if (too_near >= 0 && too_near < acting->self->moves)
            return true;
    }
    return false;
}

/* A turn is a move, shots, and perhaps another move and more shots, as the captain's is. */
static fray_order fighting_order(decision *making, fray_reason *reason)
{
    const situation *acting = &making->acting;
    const turn *so_far = &acting->battle->turn;
    const bool may_move =
        !so_far->moved_since_firing && (acting->self->moves > 0 || acting->self->teleport_ready);
    const bool keeps_away = may_move && has_a_move_for_objective(acting);
    const bool fires_first = so_far->last_target != FRAY_NO_STACK || !may_move || keeps_away;
    firing_choice chosen = fires_first ? choose_best_firing(making) : NO_FIRING;
    if (chosen.target != FRAY_NO_STACK)
        return order_to_fire(chosen, reason);
    if (keeps_away) {
        const move_choice planned = move_for_objective(acting);
        return planned.to != acting->self->at ? order_to_move(planned, reason)
                                              : (fray_order){.type = FRAY_ORDER_END};
    }
    if (!may_move || (fires_first && !has_reason_to_move_on(acting)))
        return (fray_order){.type = FRAY_ORDER_END};

    square_scores scores;
    score_squares(appraisal_for(making), acting->enemies, &scores);
    const square here = acting->self->at;
    if (!fires_first && (scores.best == here || target_from(&scores, scores.best) == FRAY_NO_STACK))
        chosen = choose_best_firing(making);
    if (chosen.target != FRAY_NO_STACK)
        return order_to_fire(chosen, reason);
    if (scores.best == here)
        return (fray_order){.type = FRAY_ORDER_END};
    return order_to_move(move_to(&scores, scores.best, reason_for_move(&scores, here)), reason);
}

/* It sets each member apart, since zeroing the appraisal would take as long as some decisions. */
static void start_decision(decision *making, const fray_battle *battle, const style *manner,
                           fray_stack_id target)
{
    making->acting = situation_of(battle);
    making->manner = manner;
    making->wanted = target;
    making->appraised = false;
}

firing_choice styled_firing(const fray_battle *battle, const style *manner, fray_stack_id target)
{
    decision making;
    start_decision(&making, battle, manner, target);
    return choose_best_firing(&making);
}

/* The captain's plain chase catches an enemy that only runs more often than the weights do. */
static bool gives_chase(const fray_battle *battle)
{
    const fray_objective_view *objective = &battle->setup->objective;
    return (objective->type == FRAY_OBJECTIVE_ESCAPE ||
            (objective->type == FRAY_OBJECTIVE_SURVIVE && !battle->setup->marked)) &&
           objective->side != fray_battle_side_to_act(battle);
}

fray_order styled_order(const fray_battle *battle, const style *manner, fray_stack_id target,
                        fray_reason *reason)
{
    *reason = FRAY_REASON_NONE;
    fray_order set_order;
    if (find_set_order(battle, false, &set_order, reason))
        return set_order;
    if (target == FRAY_NO_STACK && gives_chase(battle))
        return captain_order(battle, false, reason);
    decision making;
    start_decision(&making, battle, manner, target);
    return fighting_order(&making, reason);
}

fray_order commodore_order(const fray_battle *battle, bool may_retreat, fray_reason *reason)
{
    *reason = FRAY_REASON_NONE;
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return fray_battle_bombard_order(battle);
    fray_order order;
    if (is_marked(battle, battle->acting) &&
        find_winning_order(battle, may_retreat, &order, reason))
        return order;
    order = styled_order(battle, &commodore_style, FRAY_NO_STACK, reason);
    const fray_reason leaving = may_retreat ? reason_to_withdraw(battle, &order) : FRAY_REASON_NONE;
    if (leaving == FRAY_REASON_NONE)
        return order;
    *reason = leaving;
    return (fray_order){.type = FRAY_ORDER_RETREAT};
}
