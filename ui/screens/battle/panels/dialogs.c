/* The dialogs that come before an order, or before leaving. */
#include "screens/battle/panels/panels.h"

#include "screens/battle/orders/shot_in_hand.h"
#include "shared/battle_saving.h"

void drop_early_key(const ui_panels *panels, ui_gui *gui)
{
    if (panels->screen->app->now - panels->dialog_opened >= NOTICE_SECONDS)
        return;
    gui_key(gui, SDLK_SPACE);
    gui_key(gui, SDLK_RETURN);
    gui_key(gui, SDLK_r);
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

void ask_about_passing(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const fray_view *view = &panels->playback->scene.view;
    const ui_click_plan shot = shot_in_hand(panels->orders);
    const ui_string text =
        string_format("You can still %s", plan_describe_attack(&shot, view).text);
    drop_early_key(panels, gui);
    const ui_answer answer = gui_ask(gui, (ui_question){"end-turn", "End the turn without firing?",
                                                        text.text, "End turn", "Go back"});
    if (answer == ANSWER_YES || gui_key(gui, SDLK_SPACE)) {
        overlay_dismiss(gui);
        pass_up_shot(panels->orders);
    }
}

void ask_about_finishing(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const ui_question question = {
        "finish", "Finish this battle for you?",
        panels->match->origin.challenge.text[0]
            ? "The commodore plays the rest at once. In a challenge its win counts as yours."
        : panels->match->origin.campaign_battle
            ? "The commodore plays the rest at once, and retreats if it judges that best. Any "
              "bombardment is still your choice."
            : "The commodore plays the rest at once, and retreats if it judges that best. Any "
              "bombardment is still your choice. A win earns no medal.",
        "Finish", "Play on"};
    if (gui_ask(gui, question) == ANSWER_YES)
        auto_play_finish(panels->orders);
}

void ask_about_leaving(void *owner, ui_gui *gui)
{
    const ui_panels *panels = owner;
    ui_app *app = panels->screen->app;
    const bool campaign = panels->match->origin.campaign_battle > 0;
    const bool lost = battle_would_be_lost(app, panels->match);
    const char *text =
        lost ? "It cannot be saved, so it will be lost."
        : campaign && campaign_game_would_be_lost(app)
            ? "Continue on the menu takes it up again, but it is not saved: quitting would lose it."
        : campaign || battle_was_begun(panels->match)
            ? "It is saved, and Continue on the menu takes it up again."
            : "You have given no order, so it will not be kept.";
    const ui_question question = {"menu", "Leave this battle?", text, "Leave", "Stay"};
    if ((lost ? gui_confirm_destructive : gui_ask)(gui, question) == ANSWER_YES)
        navigation_back(app);
}
