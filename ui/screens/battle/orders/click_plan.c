#include "screens/battle/orders/click_plan.h"

#include "shared/board/board.h"

#include <starfray/matchups.h>
#include <string.h>

static int count_bits(uint32_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static int reactions_on(const fray_path *path)
{
    int count = 0;
    for (int32_t step = 0; step < path->length; step++)
        count += count_bits(path->steps[step].reactions);
    return count;
}

uint32_t plan_reactions(const ui_click_plan *plan)
{
    uint32_t stacks = 0;
    for (int32_t step = 0; step < plan->path.length; step++)
        stacks |= plan->path.steps[step].reactions;
    return stacks;
}

void plan_set_banks(ui_click_plan *plan, const fray_battle *battle, const fray_view *view,
                    uint32_t banks)
{
    plan->bank_count = fray_battle_firing_order(battle, view->acting, banks, plan->firing_order);
    plan->friends_hit = plan->enemies_hit = plan->useful_banks = 0;
    const uint32_t useful = fray_battle_useful_banks(battle, view->acting, plan->target);
    memset(plan->banks, 0, sizeof plan->banks);
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t index = 0; index < plan->bank_count; index++) {
        const int32_t bank = plan->firing_order[index];
        plan->banks[bank] = true;
        plan->useful_banks |= useful & 1U << bank;
        const uint32_t victims =
            fray_battle_victims(battle, &(fray_aim){view->acting, plan->to, bank, plan->target});
        for (fray_stack_id id = 0; id < view->stack_count; id++) {
            if (victims & 1U << id && view->stacks[id].side == stack->side) {
                plan->friends_hit |= 1U << id;
                plan->blast = stack->banks[bank].weapon->device;
            } else if (victims & 1U << id && id != plan->target) {
                plan->enemies_hit |= 1U << id;
            }
        }
    }
}

static ui_click_plan attack_from(const fray_battle *battle, const fray_view *view,
                                 const ui_bank_selection *selection, fray_square from,
                                 fray_stack_id target)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    ui_click_plan plan = {.refusal = FRAY_NO_SUCH_BANK, .to = from, .target = target};
    uint32_t banks = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++) {
        const fray_status status =
            fray_battle_check_aim(battle, &(fray_aim){view->acting, from, bank, target});
        if (!selection_has(selection, stack, bank)) {
            plan.held_back |= status == FRAY_OK;
        } else if (status == FRAY_OK) {
            plan.type = PLAN_ATTACK;
            banks |= 1U << bank;
        } else if (plan.refusal != FRAY_OUT_OF_RANGE) {
            plan.refusal = status;
        }
    }
    plan_set_banks(&plan, battle, view, banks);
    return plan;
}

/* Prefers more useful banks, then for a jump the better blast, then less reaction fire, then the
 * shorter and the straighter path. */
static bool is_better(const ui_click_plan *plan, const ui_click_plan *best, fray_square target)
{
    if (best->type != PLAN_ATTACK)
        return true;
    if (count_bits(plan->useful_banks) != count_bits(best->useful_banks))
        return count_bits(plan->useful_banks) > count_bits(best->useful_banks);
    if (plan->teleports && count_bits(plan->friends_hit) != count_bits(best->friends_hit))
        return count_bits(plan->friends_hit) < count_bits(best->friends_hit);
    if (plan->teleports && count_bits(plan->enemies_hit) != count_bits(best->enemies_hit))
        return count_bits(plan->enemies_hit) > count_bits(best->enemies_hit);
    if (reactions_on(&plan->path) != reactions_on(&best->path))
        return reactions_on(&plan->path) < reactions_on(&best->path);
    if (plan->path.length != best->path.length)
        return plan->path.length < best->path.length;
    const ui_vec aim = point_of_square(target);
    return vec_length(vec_sub(point_of_square(plan->to), aim)) <
           vec_length(vec_sub(point_of_square(best->to), aim));
}

/* Whether a selected bank that could do something to the target is ready, but short of it. */
static bool bank_falls_short(const fray_battle *battle, const fray_view *view,
                             const ui_bank_selection *selection, fray_stack_id target)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const uint32_t useful = fray_battle_useful_banks(battle, view->acting, target);
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (useful & 1U << bank && selection_has(selection, stack, bank) &&
            fray_battle_check_aim(battle, &(fray_aim){view->acting, stack->at, bank, target}) ==
                FRAY_OUT_OF_RANGE)
            return true;
    return false;
}

/* Whether the stack can get to a square, by teleport if that is armed. Fills in how. */
static fray_status find_way(const fray_battle *battle, bool teleports, fray_square to,
                            fray_path *path)
{
    *path = (fray_path){.length = 0};
    return teleports
               ? fray_battle_check(battle, &(fray_order){.type = FRAY_ORDER_TELEPORT, .to = to})
               : fray_battle_path(battle, to, path);
}

/* A stack that can fire stays where it is, unless it can fire more from elsewhere. */
static ui_click_plan plan_attack(const fray_battle *battle, const fray_view *view,
                                 const ui_bank_selection *selection, fray_stack_id target)
{
    ui_click_plan here =
        attack_from(battle, view, selection, view->stacks[view->acting].at, target);
    here.stays = !selection_closes_in(selection, view);
    if (here.stays ||
        (here.type == PLAN_ATTACK && !bank_falls_short(battle, view, selection, target)))
        return here;
    here.falls_short = true;
    ui_click_plan best = here;
    const bool teleports = selection_teleports(selection, &view->stacks[view->acting]);
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_square from = square_at(index);
        fray_path path;
        if (find_way(battle, teleports, from, &path) != FRAY_OK)
            continue;
        ui_click_plan plan = attack_from(battle, view, selection, from, target);
        plan.path = path;
        plan.teleports = teleports;
        plan.could_stay = here.type == PLAN_ATTACK;
        const bool gains =
            !plan.could_stay || count_bits(plan.useful_banks) > count_bits(here.useful_banks);
        if (plan.type == PLAN_ATTACK && gains && is_better(&plan, &best, view->stacks[target].at))
            best = plan;
        else if (plan.refusal == FRAY_NO_MOVE_LEFT && best.type == PLAN_NONE)
            best.refusal = plan.refusal;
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
    const bool teleports = selection_teleports(selection, &view->stacks[view->acting]);
    plan.refusal = find_way(battle, teleports, square, &plan.path);
    if (plan.refusal == FRAY_OK) {
        plan.type = teleports ? PLAN_TELEPORT : PLAN_MOVE;
        plan.teleports = teleports;
    }
    return plan;
}

int plan_orders(const ui_click_plan *plan, fray_order orders[MAX_PLAN_ORDERS])
{
    int count = 0;
    if (plan->teleports)
        orders[count++] = (fray_order){.type = FRAY_ORDER_TELEPORT, .to = plan->to};
    else if (plan->path.length > 0)
        orders[count++] = (fray_order){.type = FRAY_ORDER_MOVE, .to = plan->to};
    for (int32_t index = 0; index < plan->bank_count; index++)
        orders[count++] = (fray_order){
            .type = FRAY_ORDER_FIRE, .bank = plan->firing_order[index], .target = plan->target};
    return count;
}
