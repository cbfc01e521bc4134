/* Where the fleet stands: what the last jump brought, settling, and the latest news. */
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"

enum { STEP_LINE = 24 };

const fray_run_battle *battle_of_last_jump(const fray_run_view *view)
{
    const int32_t ended = view->battle_count - (view->phase == FRAY_RUN_BATTLE);
    if (ended == 0)
        return NULL;
    const fray_run_battle *last = &view->battles[ended - 1];
    return (last->won ? last->system == view->at : last->time + 1 == view->time) ? last : NULL;
}

static void draw_sum(ui_canvas *canvas, ui_box *room, const char *name, int64_t sum, ui_color color)
{
    const ui_box row = box_cut_top(room, TEXT_LINE, 0);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), name);
    text_line(canvas, row, pen_right(FONT_BOLD, sum > 0 ? color : COLOR_DIM),
              format_cost(sum).text);
}

static void draw_last_jump(const fray_run_view *view, ui_canvas *canvas, ui_box *room)
{
    const fray_run_battle *battle = battle_of_last_jump(view);
    const ui_box title = box_cut_top(room, TEXT_LINE, 4);
    if (!battle) {
        text_line(canvas, title, pen_left(FONT_BOLD, COLOR_TEXT),
                  string_format("The fleet is at %s", view->systems[view->at].name).text);
        return;
    }
    text_line(canvas, title, pen_left(FONT_BOLD, battle->won ? COLOR_GOOD : COLOR_DANGER),
              string_format("%s at %s", battle->won ? "Victory" : "Defeat",
                            view->systems[battle->system].name)
                  .text);
    draw_sum(canvas, room, "Ships lost", battle->cost_lost, COLOR_DANGER);
    draw_sum(canvas, room, "Enemies destroyed", battle->cost_destroyed, COLOR_TEXT);
    if (battle->won)
        draw_sum(canvas, room, "Reward and salvage", battle->reward + battle->salvage,
                 COLOR_ACCENT);
    box_cut_top(room, 6, 0);
}

static void ask_about_waiting(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    const ui_string text = string_format(
        "You gain %s BC, and lose one of your spare jumps. Your rivals grow meanwhile.",
        format_amount((double)campaign->view.income).text);
    if (gui_confirm_destructive(gui, (ui_question){"time", "Wait here for a jump?", text.text,
                                                   "Wait a jump", "Not now"}) == ANSWER_YES)
        campaign_act(campaign, (fray_action){.type = FRAY_ACTION_WAIT});
}

static void show_buttons(ui_campaign *campaign, ui_gui *gui, ui_box *room)
{
    const fray_action settling = {.type = FRAY_ACTION_SETTLE};
    const fray_system *here = &campaign->view.systems[campaign->view.at];
    const ui_string why = campaign_refusal(campaign, settling);
    const bool has_planet = here->habitable && here->colony == 0;
    ui_box row = box_cut_top(room, BUTTON_HEIGHT, 0);
    if (has_planet) {
        const char *note = why.text[0] ? why.text : "There is a planet here to settle.";
        const double height = text_block_height(gui->canvas, FONT_BODY, room->w, note);
        box_cut_top(room, 6, 0);
        text_block(gui->canvas, box_cut_top(room, height, 0),
                   pen_left(FONT_BODY, why.text[0] ? COLOR_DIM : COLOR_ACCENT), note);
    }
    const double width = (row.w - 2 * GAP) / 3;
    const ui_string why_not_wait =
        campaign_refusal(campaign, (fray_action){.type = FRAY_ACTION_WAIT});
    if (gui_button(gui, box_cut_right(&row, width, GAP),
                   (ui_button){.label = "Wait",
                               .key = SDLK_w,
                               .tip = "Spend a spare jump here, for its income",
                               .refusal = why_not_wait.text[0] ? why_not_wait.text : NULL}))
        overlay_open(&campaign->screen.overlays, ask_about_waiting, campaign);
    if (gui_button(
            gui, box_cut_left(&row, width, GAP),
            (ui_button){.label = "Fleet", .key = SDLK_f, .tip = "Build, design and scrap ships"}))
        campaign_show_refit(campaign, true);
    if (campaign_button(campaign, gui, row,
                        (ui_button){.label = "Settle",
                                    .primary = true,
                                    .key = SDLK_s,
                                    .tip = "Uses up a colony ship, for more income and a place to "
                                           "retreat to"},
                        settling))
        sound_play(&campaign->screen.app->sounds, SOUND_ARRIVAL, 0);
}

/* From the bottom of `room` up. */
static void draw_guide(ui_canvas *canvas, ui_box *room)
{
    static const struct {
        const char *icon;
        const char *text;
    } steps[] = {
        {"stars", "Choose a system to jump to."},
        {"repair", "Refit: build ships to beat it."},
        {"attack", "Fight, or let the commodore."},
        {"hint", "Research, and design better."},
    };
    ui_box box = box_cut_bottom(room, (1.0 + SDL_arraysize(steps)) * STEP_LINE + 2 * GAP, GAP);
    paint_box(canvas, box, 6, color_fade(COLOR_RAISED, 0.6));
    box = box_inset(box, 10, GAP);
    text_line(canvas, box_cut_top(&box, STEP_LINE, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              "Each jump");
    for (size_t step = 0; step < SDL_arraysize(steps); step++)
        draw_fact(canvas, box_cut_top(&box, STEP_LINE, 0), steps[step].icon, COLOR_TEXT,
                  steps[step].text);
}

void report_panel_show(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    draw_last_jump(&campaign->view, gui->canvas, &room);
    if (campaign->view.phase == FRAY_RUN_PLANNING)
        show_buttons(campaign, gui, &room);
    gui_rule(gui, &room, GAP);
    if (campaign->view.time == 0)
        draw_guide(gui->canvas, &room);
    news_show(campaign, gui, room, &campaign->latest_news);
}
