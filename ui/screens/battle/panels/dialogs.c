/* The dialogs that come before an order, or before leaving. */
#include "screens/battle/state.h"

#include "screens/battle/panels/bombardment_dialog.h"
#include "shared/app_state.h"

void ask_about_retreat(ui_battle *battle, ui_gui *gui)
{
    const fray_view *view = &battle->playback.scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const bool delayed =
        fray_replay_scenario(battle->match->replay)->tactical.rules.delayed_retreat;
    const ui_string text = string_format(
        "%s (%s ship%s) will leave the battle for good%s", stack->name,
        format_amount(stack->condition.count).text, fray_plural(stack->condition.count),
        delayed ? " in its next turn, and can be fired on until then." : ".");
    const ui_answer answer =
        gui_ask(gui, (ui_question){"retreat", "Retreat?", text.text, "Retreat", "Stay"});
    if (answer == ANSWER_YES)
        battle_give(battle, (fray_order){.type = FRAY_ORDER_RETREAT});
    if (answer != ANSWER_PENDING)
        battle->asking = ASKING_NOTHING;
}

void ask_about_skipping(ui_battle *battle, ui_gui *gui)
{
    const ui_string text = string_format(
        "Your stacks will stand still and hold their fire until round %d is over, when the "
        "attacker must leave. If anything is destroyed first, you take over again.",
        battle->playback.scene.view.max_rounds);
    const ui_answer answer = gui_ask(
        gui, (ui_question){"last", "Skip to the round limit?", text.text, "Skip", "Play on"});
    if (answer != ANSWER_PENDING)
        battle->asking = ASKING_NOTHING;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER && answer == ANSWER_YES; side++)
        if (battle->match->players[side] == FRAY_PLAYER_HUMAN)
            battle_start_routine(battle, side, STANDING_SKIP);
}

void ask_about_bombardment(ui_battle *battle, ui_gui *gui)
{
    const ui_answer answer =
        bombardment_ask(gui, &battle->playback.scene.view.stacks[0], &battle->leave_population);
    if (answer != ANSWER_PENDING)
        battle_give(battle,
                    (fray_order){.type = answer == ANSWER_YES ? FRAY_ORDER_BOMBARD : FRAY_ORDER_END,
                                 .leave_population = battle->leave_population});
}

void ask_about_leaving(ui_battle *battle, ui_gui *gui)
{
    const char *text = battle->screen.app->settings.data_folder
                           ? "It is kept under Replays, where you can take it up again."
                           : "It will not be kept.";
    const ui_answer answer =
        gui_ask(gui, (ui_question){"menu", "Leave this battle?", text, "Leave", "Stay"});
    if (answer == ANSWER_YES)
        navigation_back(battle->screen.app);
    if (answer != ANSWER_PENDING)
        battle->asking = ASKING_NOTHING;
}
