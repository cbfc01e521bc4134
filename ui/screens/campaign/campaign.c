#include "screens/campaign/campaign.h"

#include "kit/draw/backdrop.h"
#include "kit/os/errors.h"
#include "kit/widgets/page_frame.h"
#include "screens/campaign/state.h"
#include "shared/campaign_game.h"

#include <stdlib.h>

enum { BAR_HEIGHT = 52, LOWER_HEIGHT = 432, TRIAL_BATTLES = 100, FIRST_SKY = 21 };

const fray_catalogue *campaign_catalogue(const ui_campaign *campaign)
{
    return fray_campaign_catalogue(fray_run_campaign(campaign->run));
}

const fray_run_design *design_in_slot(const ui_campaign *campaign, int32_t slot)
{
    const int32_t index = campaign->view.slots[slot];
    return index == FRAY_FREE_SLOT ? NULL : &campaign->view.designs[index];
}

fray_ratings campaign_rate(const ui_campaign *campaign, const fray_design *design)
{
    fray_design built = *design;
    built.race = campaign->view.race->race;
    built.tech = campaign->view.tech;
    fray_ratings ratings = {0};
    (void)fray_design_rate(campaign_catalogue(campaign), &built, &ratings, NULL);
    return ratings;
}

ui_string campaign_refusal(const ui_campaign *campaign, fray_action action)
{
    fray_error error;
    return fray_run_check(campaign->run, &action, &error) == FRAY_OK ? (ui_string){""}
                                                                     : error_sentence(&error);
}

static void restart_odds(ui_campaign *campaign)
{
    const fray_scenario *battle = campaign->previews[campaign->choice];
    const fray_action jump = {FRAY_ACTION_JUMP, .index = campaign->choice};
    if (campaign->refitting && battle && !campaign_refusal(campaign, jump).text[0])
        live_odds_start_for(&campaign->odds, campaign->screen.app->jobs, battle,
                            campaign->view.choices[campaign->choice].side, TRIAL_BATTLES);
    else
        live_odds_forget(&campaign->odds);
}

void campaign_show_refit(ui_campaign *campaign, bool shown)
{
    campaign->refitting = shown;
    restart_odds(campaign);
}

static void look_again(ui_campaign *campaign)
{
    const fray_run_view *view = &campaign->view;
    (void)fray_run_look(campaign->run, &campaign->view);
    for (int32_t choice = 0; choice < FRAY_MAX_CHOICES; choice++) {
        fray_scenario_destroy(campaign->previews[choice]);
        campaign->previews[choice] = fray_run_preview(campaign->run, choice, NULL);
    }
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const fray_run_design *life = design_in_slot(campaign, slot);
        campaign->ratings[slot] = life ? campaign_rate(campaign, &life->design) : (fray_ratings){0};
    }
    campaign_show_refit(campaign, campaign->refitting && view->phase == FRAY_RUN_PLANNING);
}

bool campaign_act(ui_campaign *campaign, fray_action action)
{
    ui_app *app = campaign->screen.app;
    fray_error error;
    if (!campaign_game_act(app, &action, &error)) {
        error = error_of(error_sentence(&error).text);
        notice_warn(app, "That cannot be done", &error);
        return false;
    }
    look_again(campaign);
    if (fray_run_is_over(campaign->view.phase))
        campaign_game_show(app);
    return true;
}

bool campaign_button(ui_campaign *campaign, ui_gui *gui, ui_box box, ui_button button,
                     fray_action action)
{
    const ui_string why = campaign_refusal(campaign, action);
    button.refusal = why.text[0] ? why.text : NULL;
    return gui_button(gui, box, button) && campaign_act(campaign, action);
}

void campaign_fight(ui_campaign *campaign, bool commodore_fights)
{
    (commodore_fights ? campaign_game_auto_fight : campaign_game_fight)(campaign->screen.app);
}

static void show_phase(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    switch (campaign->view.phase) {
    case FRAY_RUN_PLANNING:
        choice_cards_show(campaign, gui, room);
        break;
    case FRAY_RUN_BATTLE:
        battle_under_way_show(campaign, gui, room);
        break;
    case FRAY_RUN_RESEARCH:
        research_show(campaign, gui, room);
        break;
    case FRAY_RUN_TRADING:
        trader_show(campaign, gui, room);
        break;
    case FRAY_RUN_PEACE:
        peace_show(campaign, gui, room);
        break;
    case FRAY_RUN_WON:
    case FRAY_RUN_FLEET_LOST:
    case FRAY_RUN_OUT_OF_TIME:
        break;
    }
}

static void show_map_page(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    ui_box lower = box_cut_bottom(&room, floor(greater(LOWER_HEIGHT, room.h * 0.55)), GAP);
    const ui_box report = box_cut_left(&lower, floor(lower.w * 0.235), GAP);
    campaign_map_show(campaign, gui, room);
    show_phase(campaign, gui, lower);
    report_panel_show(campaign, gui, report);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_campaign *campaign = (ui_campaign *)screen;
    const fray_run_view *view = &campaign->view;
    backdrop_draw(gui->canvas,
                  (ui_sky){.seed = FIRST_SKY + (uint32_t)view->systems[view->at].sector});
    ui_box room = page_room(gui->canvas);
    const bool goes_back = top_bar_show(campaign, gui, box_cut_top(&room, BAR_HEIGHT, GAP));
    if (campaign->refitting)
        refit_show(campaign, gui, room);
    else
        show_map_page(campaign, gui, room);
    /* Leaving comes last, since the menu closes the run. */
    if (goes_back && campaign->refitting)
        campaign_show_refit(campaign, false);
    else if (goes_back)
        navigation_back(screen->app);
}

static void resume(ui_screen *screen, const ui_screen_result *result)
{
    ui_campaign *campaign = (ui_campaign *)screen;
    restart_odds(campaign);
    if (result->design)
        adopt_design(campaign, result->design, 0, FRAY_FREE_SLOT);
}

static void destroy(ui_screen *screen)
{
    ui_campaign *campaign = (ui_campaign *)screen;
    live_odds_stop(&campaign->odds);
    job_cancel(campaign->suggesting);
    for (int32_t choice = 0; choice < FRAY_MAX_CHOICES; choice++)
        fray_scenario_destroy(campaign->previews[choice]);
    free(campaign);
}

static const ui_shortcut shortcuts[] = {
    {"1 to 6", "Choose a system, a technology or a slot"},
    {"Return", "Refit for the chosen system, or jump"},
    {"F", "Map: the fleet. Refit: fight"},
    {"W", "Map: wait a jump"},
    {"S", "Map: settle. Refit: suggest ships"},
    {"H", "Suggest ships for half of the money"},
    {"A", "Let the commodore fight"},
    {"+ and −", "Build or cancel one ship"},
    {"T", "Build ten ships, or take a rival's tribute"},
    {"X", "Build all that the money buys"},
    {"Backspace", "Cancel the slot's new ships"},
    {"N", "New design, or say no to an offer"},
    {"I", "Improve a copy of the design"},
    {"Delete", "Scrap the design"},
    {"R", "Rivals"},
    {"L", "News"},
    {"Page Up, Down", "Move a long map"},
    {"Escape", "Back to the map, or the menu"},
    {NULL, NULL},
};

static const ui_screen_type campaign_type = {
    .pass = pass, .destroy = destroy, .shortcuts = shortcuts, .resume = resume};

/* The slot that the keys act on at first, so that X does not spend all the money on scouts. */
static int32_t newest_warship(const ui_campaign *campaign)
{
    int32_t found = 0;
    int32_t newest = FRAY_FREE_SLOT;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (campaign->view.slots[slot] > newest && campaign->view.is_warship[slot]) {
            newest = campaign->view.slots[slot];
            found = slot;
        }
    return found;
}

ui_screen *campaign_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)destination;
    if (!campaign_game_run(app)) {
        *error = error_of("No run is under way");
        return NULL;
    }
    ui_campaign *campaign = calloc(1, sizeof *campaign);
    if (!campaign)
        return NULL;
    campaign->screen = (ui_screen){.type = &campaign_type, .app = app};
    campaign->run = campaign_game_run(app);
    look_again(campaign);
    campaign->slot = newest_warship(campaign);
    return &campaign->screen;
}
