/* A new design's way from the shipyard into a slot. */
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { SHEET_WIDTH = 900, ROW = 62, CHOICE_WIDTH = 140, LOSS_WIDTH = 300 };

const char *designing_refusal(const ui_campaign *campaign)
{
    return campaign->previews[campaign->choice]
               ? NULL
               : "There is no enemy here to design against. Choose a system with a battle; you can "
                 "still turn back from it.";
}

void design_in_shipyard(ui_campaign *campaign, const fray_design *start)
{
    ui_design_request request = {
        .stack = -1,
        .design = !start && campaign->draft.waiting ? &campaign->draft.design : start,
        .budget = SDL_min(campaign->view.money, FRAY_MAX_BUDGET)};
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in_slot(campaign, slot))
            request.taken_names[slot] = design_in_slot(campaign, slot)->design.name;
    if (navigation_call(campaign->screen.app,
                        (ui_destination){SCREEN_SHIPYARD,
                                         .battle = campaign->previews[campaign->choice],
                                         .side = campaign->view.choices[campaign->choice].side,
                                         .request = &request}))
        live_odds_stop(&campaign->odds);
}

/* -1 if there is none. */
static int32_t free_slot(const ui_campaign *campaign)
{
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (!design_in_slot(campaign, slot))
            return slot;
    return -1;
}

/* A draft that the run refuses goes on waiting, so that the shipyard can mend it. */
static void place_draft(ui_campaign *campaign)
{
    const int32_t slot = free_slot(campaign);
    if (!campaign_act(campaign,
                      (fray_action){FRAY_ACTION_DESIGN, .design = &campaign->draft.design}))
        return;
    campaign->draft.waiting = false;
    campaign->slot = slot;
    if (campaign->draft.ships > 0)
        campaign_act(campaign,
                     (fray_action){FRAY_ACTION_BUILD, slot, .count = campaign->draft.ships});
}

/* The slot that a suggestion's odds took to be scrapped, or else the first warship design that has
 * no ships to lose, or -1. */
static int32_t slot_to_suggest(const ui_campaign *campaign)
{
    if (campaign->draft.replaces != FRAY_FREE_SLOT)
        return campaign->draft.replaces;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in_slot(campaign, slot)->ships == 0 && campaign->view.is_warship[slot])
            return slot;
    return -1;
}

static bool show_candidate(const ui_campaign *campaign, ui_gui *gui, ui_box row, int32_t slot)
{
    ui_canvas *canvas = gui->canvas;
    const fray_run_design *life = design_in_slot(campaign, slot);
    const fray_ratings *ratings = &campaign->ratings[slot];
    const bool suggested = slot == slot_to_suggest(campaign);
    paint_box(canvas, row, 6, color_fade(COLOR_RAISED, 0.4));
    row = box_inset(row, MARGIN, 4);
    draw_ship_portrait(canvas, box_cut_left(&row, row.h, MARGIN), ratings, OWN_SIDE);
    const ui_box button =
        box_inset(box_cut_right(&row, 100, MARGIN), 0, (row.h - BUTTON_HEIGHT) / 2);
    text_line(canvas, box_cut_right(&row, LOSS_WIDTH, GAP),
              pen_right(FONT_BODY, life->ships > 0 ? COLOR_ACCENT : COLOR_GOOD),
              scrapping_text(campaign, slot).text);
    row = box_around(box_center(row), row.w, 2 * TEXT_LINE);
    draw_slot_title(campaign, canvas, box_cut_top(&row, TEXT_LINE, 0), slot);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), armament_text(ratings).text);
    return gui_button(gui, button,
                      (ui_button){.label = "Scrap",
                                  .tip = "Give its slot to the new design",
                                  .primary = suggested,
                                  .key = suggested && life->ships == 0 ? SDLK_RETURN : 0});
}

static void ask_what_to_scrap(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    ui_box room = gui_sheet(
        gui, SHEET_WIDTH, SHEET_FRAME + FRAY_DESIGN_SLOTS * (ROW + 4) + MARGIN + BUTTON_HEIGHT,
        "warning", string_format("Make room for %s", campaign->draft.design.name).text);
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    int32_t scrapped = -1;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (show_candidate(campaign, gui, box_cut_top(&room, ROW, 4), slot))
            scrapped = slot;
    if (gui_button(gui, box_cut_right(&footer, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Not now",
                               .key = SDLK_ESCAPE,
                               .tip = "New design brings it back, until you jump or leave"}))
        overlay_dismiss(gui);
    text_line(gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
              "All six slots are taken. Scrap one design, with all its ships.");
    if (scrapped < 0)
        return;
    overlay_dismiss(gui);
    if (campaign_act(campaign, (fray_action){FRAY_ACTION_SCRAP, .index = scrapped}))
        place_draft(campaign);
}

void adopt_design(ui_campaign *campaign, const fray_design *design, int32_t ships, int32_t replaces)
{
    campaign->draft =
        (ui_draft){.waiting = true, .ships = ships, .replaces = replaces, .design = *design};
    if (free_slot(campaign) >= 0)
        place_draft(campaign);
    else
        overlay_open(&campaign->screen.overlays, ask_what_to_scrap, campaign);
}
