/* A plan, or the lack of one, in a sentence for the player. */
#include "screens/battle/orders/click_plan.h"

static ui_phrase join(const char *const *names, int count, const char *kind)
{
    return count == 1   ? phrase("%s", names[0])
           : count == 2 ? phrase("%s and %s", names[0], names[1])
                        : phrase("%d %s", count, kind);
}

ui_phrase phrase_stacks(uint32_t stacks, const fray_view *view)
{
    const char *names[FRAY_MAX_STACKS];
    int count = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (stacks & 1U << id)
            names[count++] = view->stacks[id].name;
    return join(names, count, "stacks");
}

static ui_phrase describe_attack(const ui_plan *plan, const fray_view *view)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const char *names[FRAY_MAX_BANKS];
    int count = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (plan->banks[bank])
            names[count++] = stack->banks[bank].weapon->name;
    return phrase("%s %s at %s.", plan->path.length > 0 ? "Close in and fire" : "Fire",
                  join(names, count, "banks").text, view->stacks[plan->target].name);
}

static ui_phrase describe_refusal(const ui_plan *plan, const fray_view *view)
{
    if (plan->target == FRAY_NO_STACK)
        return phrase("%s", plan->refusal == FRAY_REPULSED ? "An enemy repulsor closes this square."
                                                           : "");
    const char *cause = fray_status_text(plan->refusal);
    if (view->stacks[view->acting].bank_count == 0)
        cause = "this stack is unarmed";
    else if (plan->held_back || plan->refusal == FRAY_NO_SUCH_BANK)
        cause = "select a bank first";
    else if (plan->refusal == FRAY_BANK_SPENT)
        cause = "the guns have fired this turn";
    return phrase("Cannot fire at %s: %s.", view->stacks[plan->target].name, cause);
}

/* Warnings come first, since a long name may push the end out of sight. */
ui_phrase plan_describe(const ui_plan *plan, const fray_view *view)
{
    const uint32_t friends = plan_friends_in_blast(plan, view);
    ui_phrase warning = {""};
    if (plan_reactions(plan))
        warning = phrase("Reaction fire from %s! ", phrase_stacks(plan_reactions(plan), view).text);
    if (friends)
        warning = phrase("%sThe pulsar also hits your %s! ", warning.text,
                         phrase_stacks(friends, view).text);
    switch (plan->type) {
    case PLAN_MOVE:
        return phrase("%sMove %d square%s.", warning.text, plan->path.length,
                      plural(plan->path.length));
    case PLAN_TELEPORT:
        return phrase("Teleport here.");
    case PLAN_ATTACK:
        return phrase("%s%s", warning.text, describe_attack(plan, view).text);
    case PLAN_NONE:
        break;
    }
    return describe_refusal(plan, view);
}

ui_phrase plan_invitation(const fray_battle *battle, const fray_view *view,
                          const ui_selection *selection)
{
    if (selection->teleport)
        return phrase("Choose any free square to teleport to.");
    bool marked = false;
    for (const fray_stack_view *stack = view->stacks;
         !marked && stack < view->stacks + view->stack_count; stack++)
        marked = stack->presence == FRAY_ON_BOARD &&
                 plan_for(battle, view, selection, stack->at).type == PLAN_ATTACK;
    const int32_t moves = view->stacks[view->acting].moves;
    if (moves == 0)
        return phrase("%s", marked ? "Click a marked enemy, or end the turn."
                                   : "No enemy is marked. Select a bank, or end the turn.");
    return phrase("%d move%s left. Click a %s.", moves, plural(moves),
                  marked ? "square or marked enemy" : "lit square");
}
