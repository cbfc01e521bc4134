#include "battle/plan.h"

#include "battle/board.h"

static int reactions_on(const fray_path *path)
{
    int count = 0;
    for (int32_t step = 0; step < path->length; step++)
        for (uint32_t stacks = path->steps[step].reactions; stacks; stacks &= stacks - 1)
            count++;
    return count;
}

bool plan_draws_fire(const ui_plan *plan)
{
    return reactions_on(&plan->path) > 0;
}

static ui_plan attack_from(const fray_battle *battle, const fray_view *view, fray_square from,
                           fray_stack_id target)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    ui_plan plan = {.refusal = FRAY_NO_SUCH_BANK, .to = from, .target = target};
    for (int32_t bank = 0; bank < stack->bank_count; bank++) {
        const fray_status status =
            fray_battle_check_aim(battle, &(fray_aim){view->acting, from, bank, target});
        if (status == FRAY_OK) {
            plan.type = PLAN_ATTACK;
            plan.banks[bank] = true;
            plan.bank_count++;
            /* Bases launch one kind of missile a turn. */
            if (stack->is_colony)
                break;
        } else if (plan.refusal != FRAY_OUT_OF_RANGE) {
            plan.refusal = status;
        }
    }
    return plan;
}

/* More banks first, then less return fire, then the shorter and the straighter way. */
static bool is_better(const ui_plan *plan, const ui_plan *best, fray_square target)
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

static ui_plan plan_attack(const fray_battle *battle, const fray_view *view, fray_stack_id target)
{
    ui_plan best = attack_from(battle, view, view->stacks[view->acting].at, target);
    if (best.type == PLAN_ATTACK)
        return best;
    for (int32_t index = 0; index < FRAY_COLUMNS * FRAY_ROWS; index++) {
        const fray_square from = {index % FRAY_COLUMNS, index / FRAY_COLUMNS};
        fray_path path;
        if (fray_battle_path(battle, from, &path) != FRAY_OK)
            continue;
        ui_plan plan = attack_from(battle, view, from, target);
        plan.path = path;
        if (plan.type == PLAN_ATTACK && is_better(&plan, &best, view->stacks[target].at))
            best = plan;
    }
    return best;
}

ui_plan plan_for(const fray_battle *battle, const fray_view *view, fray_square square)
{
    ui_plan plan = {.to = square, .target = FRAY_NO_STACK};
    const fray_stack_id occupant = stack_on(view, square);
    if (occupant != FRAY_NO_STACK) {
        const bool hostile = view->stacks[occupant].side != view->stacks[view->acting].side;
        return hostile ? plan_attack(battle, view, occupant) : plan;
    }
    fray_path path;
    plan.refusal = fray_battle_path(battle, square, &path);
    if (plan.refusal == FRAY_OK) {
        plan.type = PLAN_MOVE;
        plan.path = path;
    } else if (fray_battle_check(
                   battle, &(fray_order){.type = FRAY_ORDER_TELEPORT, .to = square}) == FRAY_OK) {
        plan.type = PLAN_TELEPORT;
    }
    return plan;
}

/* Returns whether the same turn is still going on. */
static bool give(ui_match *match, fray_order order)
{
    if (fray_replay_apply(match->replay, &order, FRAY_REASON_NONE) != FRAY_OK)
        return true;
    const fray_step *step = match_last_step(match);
    for (size_t index = 0; index < step->event_count; index++)
        if (step->events[index].type == FRAY_EVENT_TURN ||
            step->events[index].type == FRAY_EVENT_END)
            return false;
    return true;
}

void plan_carry_out(const ui_plan *plan, ui_match *match)
{
    bool going_on = true;
    if (plan->type == PLAN_TELEPORT)
        going_on = give(match, (fray_order){.type = FRAY_ORDER_TELEPORT, .to = plan->to});
    else if (plan->path.length > 0)
        going_on = give(match, (fray_order){.type = FRAY_ORDER_MOVE, .to = plan->to});
    /* Once the target is destroyed, the banks that are left are refused, and so stay loaded. */
    for (int32_t bank = 0; bank < FRAY_MAX_BANKS && going_on; bank++)
        if (plan->banks[bank])
            going_on = give(
                match, (fray_order){.type = FRAY_ORDER_FIRE, .bank = bank, .target = plan->target});
}

static ui_phrase describe_attack(const ui_plan *plan, const fray_view *view)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    ui_phrase weapons = phrase("%d banks", plan->bank_count);
    for (int32_t bank = 0, listed = 0; bank < stack->bank_count && plan->bank_count <= 2; bank++)
        if (plan->banks[bank])
            weapons = listed++ ? phrase("%s and %s", weapons.text, stack->banks[bank].weapon->name)
                               : phrase("%s", stack->banks[bank].weapon->name);
    return phrase("Click to %sfire %s at %s.", plan->path.length > 0 ? "close in and " : "",
                  weapons.text, view->stacks[plan->target].name);
}

ui_phrase plan_describe(const ui_plan *plan, const fray_view *view)
{
    const char *warning = plan_draws_fire(plan) ? " The enemy will fire first." : "";
    switch (plan->type) {
    case PLAN_MOVE:
        return phrase("Click to move %d square%s.%s", plan->path.length, plural(plan->path.length),
                      warning);
    case PLAN_TELEPORT:
        return phrase("Click to teleport here.");
    case PLAN_ATTACK:
        return phrase("%s%s", describe_attack(plan, view).text, warning);
    case PLAN_NONE:
        break;
    }
    if (plan->refusal == FRAY_OK || plan->target == FRAY_NO_STACK)
        return phrase("%s", "");
    return phrase("Cannot fire at %s: %s.", view->stacks[plan->target].name,
                  plan->refusal == FRAY_NO_SUCH_BANK ? "this stack is unarmed"
                                                     : fray_status_text(plan->refusal));
}
