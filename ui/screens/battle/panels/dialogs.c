/* The dialogs that come before an order, or before leaving. */
#include "screens/battle/panels/panels.h"

#include "screens/battle/panels/bombardment_dialog.h"
#include "shared/battle_saving.h"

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

void ask_about_retreat(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const bool delayed =
        fray_replay_scenario(panels->match->replay)->tactical.rules.delayed_retreat;
    const ui_string warning = retreat_warning(panels);
    const ui_string text = string_format(
        "%s (%s ship%s) will leave the battle for good%s %s", stack->name,
        format_amount(stack->condition.count).text, fray_plural(stack->condition.count),
        delayed ? " in its next turn, and can be fired on until then." : ".", warning.text);
    const ui_question question = {"retreat", "Retreat?", text.text,
                                  warning.text[0] ? "Retreat  [Y]" : "Retreat", "Stay"};
    const ui_answer answer = (warning.text[0] ? gui_confirm_destructive : gui_ask)(gui, question);
    /* Return may mean Stay, so the keyboard needs another way to say yes. */
    if (answer == ANSWER_YES || gui_key(gui, SDLK_y)) {
        overlay_close(&panels->screen->overlays, ask_about_retreat);
        orders_give(panels->orders, (fray_order){.type = FRAY_ORDER_RETREAT});
    }
}

void ask_about_skipping(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const fray_view *view = &panels->playback->scene.view;
    const fray_side winner =
        side_of_winner(fray_battle_winner_on_time(match_battle(panels->match)));
    const ui_string ending =
        view->objective.type == FRAY_OBJECTIVE_NONE ? string_format("the attacker must leave")
        : match_human_count(panels->match) == 1
            ? string_format("you %s",
                            panels->match->players[winner] == FRAY_PLAYER_HUMAN ? "win" : "lose")
            : string_format("the %s wins", fray_side_name(winner));
    const ui_string text = string_format("Your stacks will stand still and hold their fire until "
                                         "round %d is over, when %s. If anything is "
                                         "destroyed or arrives first, you take over again.",
                                         last_round(view), ending.text);
    const ui_answer answer = gui_ask(
        gui, (ui_question){"last", "Skip to the round limit?", text.text, "Skip", "Play on"});

    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER && answer == ANSWER_YES; side++)
        if (panels->match->players[side] == FRAY_PLAYER_HUMAN)
            standing_order_start(panels->orders, side, STANDING_SKIP);
}

void ask_about_bombardment(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const ui_answer answer =
        bombardment_ask(gui, &panels->playback->scene.view.stacks[0], &panels->leave_population);
    if (answer == ANSWER_PENDING)
        return;
    overlay_dismiss(gui);
    orders_give(panels->orders,
                (fray_order){.type = answer == ANSWER_YES ? FRAY_ORDER_BOMBARD : FRAY_ORDER_END,
                             .leave_population = panels->leave_population});
}

void ask_about_leaving(void *owner, ui_gui *gui)
{
    const ui_panels *panels = owner;
    ui_app *app = panels->screen->app;
    const bool lost = battle_would_be_lost(app, panels->match);
    const char *text = lost ? "It cannot be saved, so it will be lost."
                       : battle_was_begun(panels->match)
                           ? "It is saved, and Continue on the menu takes it up again."
                           : "You have given no order, so it will not be kept.";
    const ui_question question = {"menu", "Leave this battle?", text, "Leave", "Stay"};
    if ((lost ? gui_confirm_destructive : gui_ask)(gui, question) == ANSWER_YES)
        navigation_back(app);
}
