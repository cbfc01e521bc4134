/* Which of the acting stack's banks a click would fire, and whether it would teleport. */
#ifndef UI_SCREENS_BATTLE_ORDERS_BANK_SELECTION_H
#define UI_SCREENS_BATTLE_ORDERS_BANK_SELECTION_H

#include <starfray/view.h>

/* Zeroed, it is how every turn starts: the guns are selected, and the specials are not. A monster's
 * harmful specials count as guns, and a stack that can only move by teleporting has that armed. */
typedef struct ui_bank_selection {
    int32_t round; /* the turn that it belongs to */
    fray_stack_id stack;
    bool switched[FRAY_MAX_BANKS];
    bool teleport_switched;
    uint32_t staying; /* bit i: stack i fires from where it stands; kept from turn to turn */
} ui_bank_selection;

/* Resets the switches of what has been used, and all of them when a new turn begins. Returns
 * whether one has begun. */
bool selection_follow(ui_bank_selection *selection, const fray_view *view);

bool selection_has(const ui_bank_selection *selection, const fray_stack_view *stack, int32_t bank);

bool selection_teleports(const ui_bank_selection *selection, const fray_stack_view *stack);

/* Whether a click may close in to bring more banks to bear, or else fires from where the stack
 * stands. Only a stack whose banks differ in range has that choice to make. */
bool selection_closes_in(const ui_bank_selection *selection, const fray_view *view);
bool has_mixed_ranges(const fray_stack_view *stack);

/* Switches a bank on or off. Bases launch one kind of missile a turn, so for them it picks that
 * kind or, if that kind was picked, selects both again. */
void selection_switch(ui_bank_selection *selection, const fray_stack_view *stack, int32_t bank);

/* Whether bases have both kinds selected, which leaves the choice to the forecast. */
bool selection_is_open(const ui_bank_selection *selection, const fray_stack_view *stack);

static inline bool bank_is_special(const fray_bank_view *bank)
{
    return bank->weapon->family == FRAY_FAMILY_SPECIAL;
}

static inline bool bank_launches(const fray_bank_view *bank)
{
    return bank->weapon->family == FRAY_FAMILY_MISSILE ||
           bank->weapon->family == FRAY_FAMILY_TORPEDO;
}

#endif
