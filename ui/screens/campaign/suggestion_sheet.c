/* The sheet of suggested ships, each with its odds. */
#include "kit/draw/shapes.h"
#include "kit/os/errors.h"
#include "kit/widgets/form.h"
#include "screens/campaign/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum {
    SHEET_WIDTH = 1160,
    SHEET_HEIGHT = 590,
    PORTRAIT = 96,
    CLOSE_WIDTH = 140,
    SWITCH_WIDTH = 150
};

typedef enum verdict { UNDECIDED, BUILD, ADJUST } verdict;

static const char *title_of(const ui_campaign *campaign, fray_suggestion_kind kind)
{
    static const char *const titles[FRAY_SUGGESTION_KIND_COUNT] = {"More of the same", "New: beams",
                                                                   "New: missiles", "New: mixed"};
    const bool siege = campaign->view.choices[campaign->choice].side == FRAY_ATTACKER &&
                       campaign->previews[campaign->choice]->tactical.has_colony;
    return kind == FRAY_SUGGEST_BOMBS && siege ? "New: bombs" : titles[kind];
}

static void draw_prospects(ui_canvas *canvas, ui_box *room, const fray_suggestion *item)
{
    const ui_color color = item->win_chance >= 0.75  ? COLOR_GOOD
                           : item->win_chance >= 0.5 ? COLOR_ACCENT
                                                     : COLOR_DANGER;
    text_line(canvas, box_cut_bottom(room, TEXT_LINE, 4), pen_center(FONT_BODY, COLOR_DIM),
              string_format("You lose about %s", format_cost(llround(item->cost_lost)).text).text);
    paint_meter(canvas, box_cut_bottom(room, 6, 4), item->win_chance, color);
    text_line(canvas, box_cut_bottom(room, TITLE_LINE, 4), pen_center(FONT_HEADING, color),
              string_format("Wins %s", format_share(item->win_chance).text).text);
}

static void draw_design(const ui_campaign *campaign, ui_canvas *canvas, ui_box room,
                        const fray_suggestion *item)
{
    const fray_ratings ratings = campaign_rate(campaign, &item->design);
    draw_ship_portrait(canvas,
                       box_around(box_center(box_cut_top(&room, PORTRAIT, 0)), PORTRAIT, PORTRAIT),
                       &ratings, campaign->view.choices[campaign->choice].side);
    text_line(canvas, box_cut_top(&room, TITLE_LINE, 0), pen_center(FONT_HEADING, COLOR_TEXT),
              item->design.name);
    text_line(
        canvas, box_cut_top(&room, TEXT_LINE, 0), pen_center(FONT_BODY, COLOR_DIM),
        string_format("%s  ·  %s each", ratings.hull.part->name, format_cost(ratings.cost).text)
            .text);
    text_line(canvas, box_cut_top(&room, TEXT_LINE, 4), pen_center(FONT_BODY, COLOR_DIM),
              string_format("%d HP  ·  shield %d  ·  speed %d", ratings.hit_points, ratings.shield,
                            ratings.combat_speed)
                  .text);
    text_block(canvas, room, pen_center(FONT_BODY, COLOR_TEXT), armament_text(&ratings).text);
}

static verdict show_suggestion(const ui_campaign *campaign, ui_gui *gui, ui_box room,
                               const fray_suggestion *item, SDL_Keycode key, bool best)
{
    ui_box buttons = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    draw_prospects(gui->canvas, &room, item);
    draw_design(campaign, gui->canvas, room, item);
    const ui_box adjust = box_cut_right(&buttons, 84, 4);
    const bool builds = gui_button(
        gui, buttons,
        (ui_button){.label = string_format("Build %s", format_amount(item->ships).text).text,
                    .primary = best,
                    .key = key,
                    .tip = item->slot == FRAY_FREE_SLOT ? "Give it a slot, and build these ships"
                                                        : "Build these ships"});
    const bool adjusts = gui_button(
        gui, adjust, (ui_button){.label = "Adjust", .tip = "Change it in the shipyard first"});
    return builds || (best && gui_key(gui, SDLK_RETURN)) ? BUILD : adjusts ? ADJUST : UNDECIDED;
}

/* NULL until all have been tried, and if none can be afforded. */
static const fray_suggestion *best_of(const fray_suggestions *found)
{
    const fray_suggestion *best = NULL;
    for (int kind = 0;
         found->found == FRAY_SUGGESTION_KIND_COUNT && kind < FRAY_SUGGESTION_KIND_COUNT; kind++)
        if (found->items[kind].ships > 0 && (!best || found->items[kind].merit > best->merit))
            best = &found->items[kind];
    return best;
}

static verdict show_card(const ui_campaign *campaign, ui_gui *gui, ui_box box,
                         const fray_suggestions *found, fray_suggestion_kind kind)
{
    const fray_suggestion *item = &found->items[kind];
    const bool best = item == best_of(found);
    paint_box(gui->canvas, box, CORNER, color_fade(COLOR_RAISED, 0.35));
    if (best)
        paint_outline(gui->canvas, box, CORNER, 2, COLOR_ACCENT);
    ui_box room = box_inset(box, PADDING, PADDING);
    const ui_box title = box_cut_top(&room, TEXT_LINE, 4);
    text_line(gui->canvas, title, pen_left(FONT_BOLD, COLOR_DIM), title_of(campaign, kind));
    if (best)
        text_line(gui->canvas, title, pen_right(FONT_BOLD, COLOR_ACCENT), "Best");
    if (item->ships > 0)
        return show_suggestion(campaign, gui, room, item, SDLK_1 + (int)kind, best);
    text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM),
              (int)kind < found->found ? "No other design within your means" : "Trying designs…");
    return UNDECIDED;
}

static int64_t budget_of(const ui_campaign *campaign)
{
    return campaign->view.money / (campaign->spends_half ? 2 : 1);
}

static void start_search(ui_campaign *campaign)
{
    job_cancel(campaign->suggesting);
    campaign->suggesting = suggestion_job_start(campaign->screen.app->jobs, campaign->run,
                                                campaign->choice, budget_of(campaign));
    if (campaign->suggesting)
        return;
    const fray_error error = no_memory_error();
    notice_warn(campaign->screen.app, "No ships can be suggested", &error);
}

static void show_half_switch(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    const bool keyed = gui_key(gui, SDLK_h);
    campaign->spends_half ^= keyed;
    if (gui_switch(gui, box, "Spend half", &campaign->spends_half,
                   "Keeps the rest for a second design, as a siege often needs  [H]") ||
        keyed)
        start_search(campaign);
}

static void close_sheet(ui_campaign *campaign, const ui_gui *gui)
{
    job_cancel(campaign->suggesting);
    campaign->suggesting = NULL;
    overlay_dismiss(gui);
}

static void follow(ui_campaign *campaign, const fray_suggestion *item, verdict chosen)
{
    if (chosen == ADJUST) {
        design_in_shipyard(campaign, &item->design);
    } else if (item->slot == FRAY_FREE_SLOT) {
        adopt_design(campaign, &item->design, item->ships, item->scrapped);
    } else {
        campaign->slot = item->slot;
        campaign_act(campaign, (fray_action){FRAY_ACTION_BUILD, item->slot, .count = item->ships});
    }
}

static void draw_advice(const ui_campaign *campaign, ui_canvas *canvas, ui_box row,
                        const fray_suggestion *best)
{
    if (best && best->win_chance < 0.5 && !campaign->spends_half && campaign->view.choice_count > 1)
        text_line(
            canvas, row, pen_left(FONT_BODY, COLOR_ACCENT),
            "None of these is likely to win. Look at another system on the map before you spend.");
    else
        text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM),
                  "Each is tried beside your ships. With no slot free, a new design replaces your "
                  "least costly warships.");
}

static void suggestion_sheet(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    fray_suggestions found = {0};
    (void)job_read(campaign->suggesting, &found);
    ui_box room =
        gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, "hint",
                  string_format("Ways to spend %s", format_cost(budget_of(campaign)).text).text);
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    const double width = (room.w + GAP) / FRAY_SUGGESTION_KIND_COUNT - GAP;
    for (fray_suggestion_kind kind = 0; kind < FRAY_SUGGESTION_KIND_COUNT; kind++) {
        const verdict chosen =
            show_card(campaign, gui, box_cut_left(&room, width, GAP), &found, kind);
        if (chosen != UNDECIDED) {
            close_sheet(campaign, gui);
            follow(campaign, &found.items[kind], chosen);
            return;
        }
    }
    if (gui_button(gui, box_cut_right(&footer, CLOSE_WIDTH, GAP),
                   (ui_button){.label = "Close", .key = SDLK_ESCAPE}))
        close_sheet(campaign, gui);
    else
        show_half_switch(campaign, gui, box_cut_right(&footer, SWITCH_WIDTH, PADDING));
    draw_advice(campaign, gui->canvas, footer, best_of(&found));
}

void suggestions_open(ui_campaign *campaign)
{
    campaign->spends_half = false;
    start_search(campaign);
    if (campaign->suggesting)
        overlay_open(&campaign->screen.overlays, suggestion_sheet, campaign);
}
