/* A plan, or the lack of one, in a sentence for the player. */
#include "screens/battle/orders/click_plan.h"

#include "screens/battle/orders/refusal_text.h"
#include "shared/stack_marks.h"

static ui_string join(const char *const *names, int count, const char *kind)
{
    return count == 1   ? string_format("%s", names[0])
           : count == 2 ? string_format("%s and %s", names[0], names[1])
                        : string_format("%d %s", count, kind);
}

ui_string stack_names(uint32_t stacks, const fray_view *view)
{
    const char *names[FRAY_MAX_STACKS];
    int count = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (stacks & 1U << id)
            names[count++] = view->stacks[id].name;
    return join(names, count, "stacks");
}

ui_string plan_describe_attack(const ui_click_plan *plan, const fray_view *view)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const char *names[FRAY_MAX_BANKS];
    int count = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (plan->banks[bank])
            names[count++] = stack->banks[bank].weapon->name;
    const char *approach = plan->teleports         ? "teleport and "
                           : plan->path.length > 0 ? "close in and "
                                                   : "";
    const char *target = view->stacks[plan->target].name;
    const bool engulfs =
        count == 1 && stack->banks[plan->firing_order[0]].weapon->device == FRAY_DEVICE_ENGULF;
    return engulfs ? string_format("%sengulf %s.", approach, target)
                   : string_format("%sfire %s at %s.", approach, join(names, count, "banks").text,
                                   target);
}

static ui_string describe_refusal(const ui_click_plan *plan, const fray_view *view)
{
    if (plan->target == FRAY_NO_STACK)
        return plan->refusal == FRAY_REPULSED
                   ? string_format("%s.", capitalised(refusal_text(plan->refusal)).text)
                   : (ui_string){""};
    const fray_stack_view *target = &view->stacks[plan->target];
    if (target->presence == FRAY_DESTROYED)
        return string_format("%s has been destroyed.", target->name);
    const char *cause = refusal_text(plan->refusal);
    if (view->stacks[view->acting].bank_count == 0)
        cause = "this stack is unarmed";
    else if (plan->held_back)
        cause = refusal_text(FRAY_NO_SUCH_BANK);
    else if (plan->stays && plan->refusal == FRAY_OUT_OF_RANGE)
        cause = "it is too far from here. C lets the stack close in";
    return string_format("Cannot %s %s: %s.",
                         plan->refusal == FRAY_NO_MOVE_LEFT && !plan->held_back ? "engulf"
                                                                                : "fire at",
                         target->name, cause);
}

static bool plan_escapes(const ui_click_plan *plan, const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    return plan->type != PLAN_NONE && objective->type == FRAY_OBJECTIVE_ESCAPE &&
           is_marked(view, view->acting) && plan->to.x == objective->column &&
           view->stacks[view->acting].condition.count >= objective->ships;
}

static const char *remark_on_range(const ui_click_plan *plan)
{
    if (plan->could_stay)
        return " C: fire from here.";
    return plan->falls_short ? " The other weapons cannot reach." : "";
}

/* Warnings come first, since a long name may push the end out of sight. */
ui_string plan_describe(const ui_click_plan *plan, const fray_view *view)
{
    const uint32_t friends = plan->friends_hit;
    ui_string warning = {""};
    if (plan_reactions(plan))
        warning =
            string_format("Reaction fire from %s! ", stack_names(plan_reactions(plan), view).text);
    if (friends)
        warning = string_format("%sThe %s also hits your %s! ", warning.text,
                                fray_device_name(plan->blast), stack_names(friends, view).text);
    if (plan_escapes(plan, view))
        return string_format("%sEscape here, and win the battle.", warning.text);
    switch (plan->type) {
    case PLAN_MOVE:
        return string_format("%sMove %d square%s.", warning.text, plan->path.length,
                             fray_plural(plan->path.length));
    case PLAN_TELEPORT:
        return string_format("Teleport here.");
    case PLAN_ATTACK:
        return string_format("%s%s%s", warning.text,
                             capitalised(plan_describe_attack(plan, view).text).text,
                             warning.text[0] ? "" : remark_on_range(plan));
    case PLAN_NONE:
        break;
    }
    return describe_refusal(plan, view);
}

ui_string plan_prompt(const fray_battle *battle, const fray_view *view,
                      const ui_bank_selection *selection, const char *verb)
{
    bool marked = false;
    for (const fray_stack_view *stack = view->stacks;
         !marked && stack < view->stacks + view->stack_count; stack++)
        marked = stack->presence == FRAY_ON_BOARD &&
                 click_plan_for(battle, view, selection, stack->at).type == PLAN_ATTACK;
    if (selection_teleports(selection, &view->stacks[view->acting]))
        return string_format("Choose any free square to teleport to%s.",
                             marked ? ", or a marked enemy" : "");
    const int32_t moves = view->stacks[view->acting].moves;
    if (moves == 0)
        return marked ? string_format("%s a marked enemy, or end the turn.", verb)
                      : string_format("No enemy is marked. Select a bank, or end the turn.");
    return string_format("%d move%s left. %s a %s.", moves, fray_plural(moves), verb,
                         marked ? "square or marked enemy" : "lit square");
}
