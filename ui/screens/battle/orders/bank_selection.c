#include "screens/battle/orders/bank_selection.h"

bool selection_follow(ui_bank_selection *selection, const fray_view *view)
{
    if (selection->round != view->round || selection->stack != view->acting) {
        *selection = (ui_bank_selection){
            .round = view->round, .stack = view->acting, .staying = selection->staying};
        return true;
    }
    if (view->acting == FRAY_NO_STACK)
        return false;
    const fray_stack_view *stack = &view->stacks[view->acting];
    selection->teleport_switched &= stack->teleport_ready;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        selection->switched[bank] &= stack->banks[bank].ready;
    return false;
}

bool selection_has(const ui_bank_selection *selection, const fray_stack_view *stack, int32_t bank)
{
    const fray_bank_view *held = &stack->banks[bank];
    const bool starts_selected =
        !bank_is_special(held) ||
        (stack->design->hull.part->monster &&
         fray_device_traits_of(held->weapon->device)->effect == FRAY_EFFECT_HARM);
    return selection->switched[bank] != starts_selected;
}

bool selection_teleports(const ui_bank_selection *selection, const fray_stack_view *stack)
{
    return stack->teleport_ready &&
           selection->teleport_switched != (stack->levels.combat_speed == 0);
}

bool selection_closes_in(const ui_bank_selection *selection, const fray_view *view)
{
    return !(selection->staying & 1U << view->acting);
}

bool has_mixed_ranges(const fray_stack_view *stack)
{
    for (int32_t bank = 1; bank < stack->bank_count && !stack->is_colony; bank++)
        if (stack->banks[bank].range != stack->banks[0].range)
            return true;
    return false;
}

void selection_switch(ui_bank_selection *selection, const fray_stack_view *stack, int32_t bank)
{
    if (stack->is_colony && stack->bank_count == 2) {
        selection->switched[1 - bank] = !selection->switched[1 - bank];
        selection->switched[bank] = false;
    } else {
        selection->switched[bank] = !selection->switched[bank];
    }
}

bool selection_is_open(const ui_bank_selection *selection, const fray_stack_view *stack)
{
    return stack->is_colony && stack->bank_count == 2 && !selection->switched[0] &&
           !selection->switched[1];
}
