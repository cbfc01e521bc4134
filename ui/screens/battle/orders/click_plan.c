#include "screens/battle/orders/click_plan.h"

#include "shared/board/board.h"

static int reactions_on(const fray_path *path)
{
    int count = 0;
    for (int32_t step = 0; step < path->length; step++)
        for (uint32_t stacks = path->steps[step].reactions; stacks; stacks &= stacks - 1)
            count++;
    return count;
}

uint32_t plan_reactions(const ui_click_plan *plan)
{
    uint32_t stacks = 0;
    for (int32_t step = 0; step < plan->path.length; step++)
        stacks |= plan->path.steps[step].reactions;
    return stacks;
}

/* The bank in the plan that holds such a device, or -1. */
static int32_t bank_with(const ui_click_plan *plan, const fray_stack_view *stack,
                         fray_device device)
{
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (plan->banks[bank] && stack->banks[bank].weapon->device == device)
            return bank;
    return -1;
}

uint32_t plan_friends_in_blast(const ui_click_plan *plan, const fray_view *view)
{
    if (plan->type != PLAN_ATTACK ||
        bank_with(plan, &view->stacks[view->acting], FRAY_DEVICE_PULSAR) < 0)
        return 0;
    uint32_t friends = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *other = &view->stacks[id];
        if (id != view->acting && other->side == view->stacks[view->acting].side &&
            other->presence == FRAY_ON_BOARD && fray_distance(plan->to, other->at) == 1 &&
            !other->in_stasis && !other->is_colony && !other->design->hull.part->monster)
            friends |= 1U << id;
    }
    return friends;
}

static ui_click_plan attack_from(const fray_battle *battle, const fray_view *view,
                                 const ui_bank_selection *selection, fray_square from,
                                 fray_stack_id target)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    ui_click_plan plan = {.refusal = FRAY_NO_SUCH_BANK, .to = from, .target = target};
    for (int32_t bank = 0; bank < stack->bank_count; bank++) {
        const fray_status status =
            fray_battle_check_aim(battle, &(fray_aim){view->acting, from, bank, target});
        if (!selection_has(selection, stack, bank)) {
            plan.held_back |= status == FRAY_OK;
        } else if (status == FRAY_OK) {
            plan.type = PLAN_ATTACK;
            plan.banks[bank] = true;
            plan.bank_count++;
        } else if (plan.refusal != FRAY_OUT_OF_RANGE) {
            plan.refusal = status;
        }
    }
    /* What is frozen cannot be pushed. */
    const int32_t repulsor = bank_with(&plan, stack, FRAY_DEVICE_REPULSOR);
    if (repulsor >= 0 && bank_with(&plan, stack, FRAY_DEVICE_STASIS) >= 0) {
        plan.banks[repulsor] = false;
        plan.bank_count--;
    }
    return plan;
}

/* More banks first, then less return fire, then the shorter and the straighter way. */
static bool is_better(const ui_click_plan *plan, const ui_click_plan *best, fray_square target)
{
    if (plan->bank_count != best->bank_count)
        return plan->bank_count > best->bank_count;
    if (reactions_on(&plan->path) != reactions_on(&best->path))
        return reactions_on(&plan->path) < reactions_on(&best->path);
    if (plan->path.length != best->path.length)
        return plan->path.length < best->path.length;
    const ui_vec aim = point_of_square(target);
    return vec_length(vec_sub(point_of_square(plan->to), aim)) <
           vec_length(vec_sub(point_of_square(best->to), aim));
}

static bool armed_special_falls_short(const fray_view *view, const ui_bank_selection *selection,
                                      fray_stack_id target)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (bank_is_special(&stack->banks[bank]) && selection_has(selection, stack, bank) &&
            stack->banks[bank].range < fray_distance(stack->at, view->stacks[target].at))
            return true;
    return false;
}

/* A stack that can fire stays where it is, unless a special was armed that needs it closer. */
static ui_click_plan plan_attack(const fray_battle *battle, const fray_view *view,
                                 const ui_bank_selection *selection, fray_stack_id target)
{
    ui_click_plan best =
        attack_from(battle, view, selection, view->stacks[view->acting].at, target);
    if (best.type == PLAN_ATTACK && !armed_special_falls_short(view, selection, target))
        return best;
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_square from = square_at(index);
        fray_path path;
        if (fray_battle_path(battle, from, &path) != FRAY_OK)
            continue;
        ui_click_plan plan = attack_from(battle, view, selection, from, target);
        plan.path = path;
        if (plan.type == PLAN_ATTACK && is_better(&plan, &best, view->stacks[target].at))
            best = plan;
    }
    return best;
}

ui_click_plan click_plan_for(const fray_battle *battle, const fray_view *view,
                             const ui_bank_selection *selection, fray_square square)
{
    ui_click_plan plan = {.to = square, .target = FRAY_NO_STACK};
    const fray_stack_id occupant = stack_on(view, square);
    if (occupant != FRAY_NO_STACK) {
        const bool hostile = view->stacks[occupant].side != view->stacks[view->acting].side;
        return hostile ? plan_attack(battle, view, selection, occupant) : plan;
    }
    plan.refusal =
        selection->teleport
            ? fray_battle_check(battle, &(fray_order){.type = FRAY_ORDER_TELEPORT, .to = square})
            : fray_battle_path(battle, square, &plan.path);
    if (plan.refusal == FRAY_OK)
        plan.type = selection->teleport ? PLAN_TELEPORT : PLAN_MOVE;
    return plan;
}

/* Specials that weaken a target go before the guns, and those that put it out of their reach go
 * after. */
typedef enum firing_stage { BEFORE_GUNS, WITH_GUNS, AFTER_GUNS } firing_stage;

static firing_stage stage_of(const fray_bank_view *bank)
{
    const fray_device device = bank->weapon->device;
    if (device == FRAY_DEVICE_REPULSOR || device == FRAY_DEVICE_STASIS)
        return AFTER_GUNS;
    return bank_is_special(bank) ? BEFORE_GUNS : WITH_GUNS;
}

int plan_orders(const ui_click_plan *plan, const fray_view *view,
                fray_order orders[MAX_PLAN_ORDERS])
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    int count = 0;
    if (plan->type == PLAN_TELEPORT)
        orders[count++] = (fray_order){.type = FRAY_ORDER_TELEPORT, .to = plan->to};
    else if (plan->path.length > 0)
        orders[count++] = (fray_order){.type = FRAY_ORDER_MOVE, .to = plan->to};
    for (firing_stage stage = BEFORE_GUNS; stage <= AFTER_GUNS; stage++)
        for (int32_t bank = 0; bank < stack->bank_count; bank++)
            if (plan->banks[bank] && stage_of(&stack->banks[bank]) == stage)
                orders[count++] =
                    (fray_order){.type = FRAY_ORDER_FIRE, .bank = bank, .target = plan->target};
    return count;
}
