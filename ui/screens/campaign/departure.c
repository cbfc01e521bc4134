/* Jumping, with a warning before a likely mistake, and going back to a battle that was left. */
#include "kit/widgets/page_frame.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"

enum { RETURN_WIDTH = 220 };

/* The share of the fleet's worth that may lie unspent, and the least chance to win, that pass
 * without a warning. */
static const double MOST_UNSPENT = 0.25;
static const double LEAST_CHANCE = 0.5;

bool has_much_unspent(const ui_campaign *campaign)
{
    double worth = 0;
    bool buys_a_ship = false;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        if (!campaign->view.is_warship[slot])
            continue;
        worth += (double)campaign->view.costs[slot] * design_in_slot(campaign, slot)->ships;
        buys_a_ship |=
            !campaign_refusal(campaign, (fray_action){FRAY_ACTION_BUILD, slot, .count = 1}).text[0];
    }
    return buys_a_ship && (double)campaign->view.money > MOST_UNSPENT * worth;
}

static bool abandons_a_colony(const fray_run_view *view, const fray_encounter *chosen)
{
    for (int32_t choice = 0; choice < view->choice_count; choice++)
        if (view->choices[choice].kind == FRAY_SYSTEM_DEFENSE)
            return chosen->kind != FRAY_SYSTEM_DEFENSE;
    return false;
}

static void add_warning(ui_string *text, const char *warning)
{
    *text = string_format("%s%s%s", text->text, text->text[0] ? "\n\n" : "", warning);
}

/* Empty if there is nothing to warn of. */
static ui_string warnings_of(ui_campaign *campaign)
{
    const fray_run_view *view = &campaign->view;
    const fray_encounter *met = &view->choices[campaign->choice];
    const fray_odds *odds = &campaign->odds.latest;
    ui_string text = {""};
    if (!campaign_refusal(campaign, (fray_action){.type = FRAY_ACTION_SETTLE}).text[0])
        add_warning(&text, string_format("You could settle %s first, from the map. The fleet will "
                                         "not come back.",
                                         view->systems[view->at].name)
                               .text);
    if (abandons_a_colony(view, met))
        add_warning(&text, "A colony of yours is under attack. If you go elsewhere, it loses a "
                           "quarter of its income.");
    if (!met->has_battle)
        return text;
    if (has_much_unspent(campaign))
        add_warning(&text,
                    string_format("You have %s unspent, which could buy ships for this battle.",
                                  format_cost(view->money).text)
                        .text);
    const bool known = live_odds_read(&campaign->odds);
    const double chance = (met->side == FRAY_ATTACKER ? odds->attacker_win : odds->defender_win).p;
    if (known && chance < LEAST_CHANCE)
        add_warning(&text, string_format("This fleet wins %s of its trial battles%s.",
                                         format_share(chance).text,
                                         met->may_retreat ? "" : ", and it cannot retreat")
                               .text);
    return text;
}

static void jump(ui_campaign *campaign)
{
    if (!campaign_act(campaign, (fray_action){FRAY_ACTION_JUMP, .index = campaign->choice}))
        return;
    sound_play(&campaign->screen.app->sounds, SOUND_JUMP, 0);
    campaign->draft.waiting = false;
    campaign->choice = 0;
    campaign->map_shift = 0;
    campaign->latest_news.offset = 0;
    campaign_show_refit(campaign, false);
    if (campaign->view.phase == FRAY_RUN_BATTLE)
        campaign_fight(campaign, campaign->commodore_fights);
}

static void ask_about_jumping(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    if (gui_confirm_destructive(gui, (ui_question){"warning", "Jump now?", campaign->warnings.text,
                                                   "Jump anyway", "Not yet"}) == ANSWER_YES)
        jump(campaign);
}

void depart(ui_campaign *campaign, bool commodore_fights)
{
    campaign->commodore_fights = commodore_fights;
    campaign->warnings = warnings_of(campaign);
    if (campaign->warnings.text[0])
        overlay_open(&campaign->screen.overlays, ask_about_jumping, campaign);
    else
        jump(campaign);
}

void battle_under_way_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const fray_run_battle *battle = &campaign->view.battles[campaign->view.battle_count - 1];
    page_empty(
        gui, room, icon_of_system_kind(battle->kind),
        string_format("A battle is under way at %s", campaign->view.systems[battle->system].name)
            .text,
        "It goes on from your last order.");
    ui_box row = box_around(vec_add(box_center(room), (ui_vec){0, 100}), 2 * RETURN_WIDTH + GAP,
                            BUTTON_HEIGHT);
    const bool delegated = gui_button(gui, box_cut_left(&row, RETURN_WIDTH, GAP),
                                      (ui_button){.label = "Auto-fight",
                                                  .icon = "auto",
                                                  .key = SDLK_a,
                                                  .tip = "Let the commodore finish it"});
    const bool commanded = gui_button(
        gui, row,
        (ui_button){
            .label = "Back to the battle", .icon = "attack", .primary = true, .key = SDLK_RETURN});
    if (delegated || commanded)
        campaign_fight(campaign, delegated);
}
