/* The question before a retreat, of the acting stack or of its whole fleet. */
#include "screens/battle/panels/panels.h"

#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"

enum { SHEET_WIDTH = 540, CHOICE_WIDTH = 140 };

ui_string retreat_warning(const ui_panels *panels)
{
    const fray_battle *battle = match_battle(panels->match);
    fray_winner winner;
    if (!fray_battle_retreat_decides(battle, &winner))
        return (ui_string){""};
    return string_format("That decides the objective, and you %s the battle.",
                         side_of_winner(winner) == fray_battle_side_to_act(battle) ? "win"
                                                                                   : "lose");
}

static bool has_other_ships(const fray_view *view)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (id != view->acting && stack->side == view->stacks[view->acting].side &&
            !stack->is_colony &&
            (stack->presence == FRAY_ON_BOARD || stack->presence == FRAY_TO_COME))
            return true;
    }
    return false;
}

static ui_string consequences(const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const bool delayed =
        fray_replay_scenario(panels->match->replay)->tactical.rules.delayed_retreat;
    const ui_string others = string_format(
        "\nWith Retreat all, each of your other stacks follows when its turn comes, and can be "
        "fired on until then.%s",
        view->objective.type == FRAY_OBJECTIVE_NONE ? "" : " That may decide the objective.");
    return string_format("%s (%s ship%s) will leave the battle for good%s %s%s", stack->name,
                         format_amount(stack->condition.count).text,
                         fray_plural(stack->condition.count),
                         delayed ? " in its next turn, and can be fired on until then." : ".",
                         retreat_warning(panels).text, has_other_ships(view) ? others.text : "");
}

static void show_choices(ui_panels *panels, ui_gui *gui, ui_box row)
{
    const fray_view *view = &panels->playback->scene.view;
    /* If the retreat decides the battle, Return means Stay, and Y is the way to say yes. */
    const bool decides = retreat_warning(panels).text[0] != '\0';
    const ui_button one = {.label = decides ? "Retreat  [Y]" : "Retreat",
                           .primary = !decides,
                           .key = decides ? 0 : SDLK_RETURN};
    const ui_button stay = {.label = "Stay", .primary = decides, .key = decides ? SDLK_RETURN : 0};
    const ui_button all = {.label = "Retreat all",
                           .icon = "retreat",
                           .key = SDLK_a,
                           .tip = "Take the whole fleet out of the battle",
                           .refusal = has_other_ships(view) ? NULL : "This is your last stack"};
    const bool leaves =
        gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP), one) || gui_key(gui, SDLK_y);
    const bool stays =
        gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP), stay) || gui_key(gui, SDLK_ESCAPE);
    const bool all_leave = gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP), all);
    if (leaves || stays || all_leave)
        overlay_dismiss(gui);
    if (leaves)
        orders_give(panels->orders, (fray_order){.type = FRAY_ORDER_RETREAT});
    if (all_leave)
        standing_order_start(panels->orders, view->stacks[view->acting].side, STANDING_RETREAT);
}

void ask_about_retreat(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const ui_string text = consequences(panels);
    const double height =
        text_block_height(gui->canvas, FONT_BODY, SHEET_WIDTH - 2 * SHEET_PADDING, text.text);
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_FRAME + height + PADDING + BUTTON_HEIGHT,
                            "retreat", "Retreat?");
    text_block(gui->canvas, box_cut_top(&room, height, PADDING), pen_left(FONT_BODY, COLOR_TEXT),
               text.text);
    show_choices(panels, gui, room);
}
