#include "screens/custom/custom.h"

#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page.h"
#include "screens/custom/state.h"

#include <stdlib.h>

enum {
    FOOTER_HEIGHT = 104,
    LAUNCH_WIDTH = 130,
    CUSTOM_SKY = 11,
    FIRST_RANDOM_TECH = 15,
    FIRST_RANDOM_BUDGET = 5000,
};

#define MIDDLE_SHARE 0.236 /* of the page's width */
#define SHORTEST_FIGHT 2.5 /* rounds; a delayed retreat takes two */

static void launch(ui_custom *custom)
{
    app_start_battle(custom->screen.app, custom->desk.draft.scenario, custom->watching);
    app_keep_screen(custom->screen.app);
    /* The battle gets the machine to itself, and the odds start again afterwards. */
    if (!job_is_done(custom->odds.job)) {
        live_odds_stop(&custom->odds);
        custom->followed_revision = 0;
    }
}

static const char *first_overfull(const ui_custom *custom)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_fleet *fleet = &tactical_of(custom)->fleets[side];
        for (int32_t index = 0; index < fleet->stack_count; index++)
            if (!custom->fleets.ratings[side][index].valid)
                return fleet->stacks[index].design.name;
    }
    return "";
}

static void ask_about_overfull(ui_custom *custom, ui_gui *gui)
{
    const int others = custom->fleets.overfull_count - 1;
    const ui_string text = string_format(
        "%s carries more than its hull has room for%s. If you allow it, such a ship fights as it "
        "is, and costs 1 BC more for each unit of space that it lacks.",
        first_overfull(custom),
        others > 0 ? string_format(", like %d other design%s", others, fray_plural(others)).text
                   : "");
    const ui_answer answer = gui_ask(
        gui, (ui_question){"warning", "Allow over-full designs?", text.text, "Allow", "Cancel"});
    if (answer != ANSWER_PENDING)
        custom->sheet = NULL;
    if (answer == ANSWER_YES) {
        custom->fleets.overfull_allowed = true;
        launch(custom);
    }
}

static void show_launchers(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const char *refusal = fleets_refusal(&custom->fleets);
    ui_box row = box_inset(gui_panel(gui, box), 0, 10);
    const bool watch = gui_button(gui, box_cut_left(&row, (row.w - GAP) / 2, GAP),
                                  (ui_button){.label = "Watch",
                                              .icon = "watch",
                                              .key = SDLK_w,
                                              .tip = "The captain stands in for any human",
                                              .refusal = refusal});
    const bool fight = gui_button(gui, row,
                                  (ui_button){.label = "Fight",
                                              .icon = "attack",
                                              .primary = true,
                                              .key = SDLK_RETURN,
                                              .refusal = refusal});
    if (!watch && !fight)
        return;
    custom->watching = watch;
    if (custom->fleets.overfull_count > 0 && !custom->fleets.overfull_allowed)
        custom->sheet = ask_about_overfull;
    else
        launch(custom);
}

static bool leaves_at_once(const fray_odds *odds, fray_side side)
{
    const fray_side_odds *fleet = &odds->sides[side];
    double stayed = 0;
    double left = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        left += fleet->stacks[index].retreated.mean;
        stayed += fleet->stacks[index].start - fleet->stacks[index].retreated.mean;
    }
    return odds->mean_rounds < SHORTEST_FIGHT && left > stayed;
}

static const char *warning_of(const fray_odds *odds)
{
    if (leaves_at_once(odds, FRAY_ATTACKER))
        return "The attacker's captain flees at once: try Retreat, Never";
    if (leaves_at_once(odds, FRAY_DEFENDER))
        return "The defender's captain flees at once: try Retreat, Never";
    return NULL;
}

static void show_odds(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const char *refusal = fleets_refusal(&custom->fleets);
    const bool has_remark = custom->remarked_revision == draft_revision(&custom->desk.draft);
    live_odds_read(&custom->odds);
    gui_odds_panel(
        gui, box, &custom->odds,
        (ui_odds_labels){
            .round = "round",
            .players = "captain against captain",
            .tip = "The captain plays both sides in these battles, whoever will in yours.",
            .remark = has_remark ? custom->remark.text : NULL,
            .warning = warning_of(&custom->odds.latest),
            .no_odds_reason = refusal,
            .reason_is_error = refusal == custom->desk.draft.fault.message});
}

static void show_page(ui_custom *custom, ui_gui *gui)
{
    backdrop_draw(gui->canvas, (ui_sky){CUSTOM_SKY, tactical_of(custom)->nebula});
    ui_box room = page_room(gui->canvas);
    const double middle = round(room.w * MIDDLE_SHARE);
    const double wing = (room.w - middle) / 2 - MARGIN;
    desk_show_header(&custom->desk, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN),
                     "Custom battle");
    ui_box footer = box_cut_bottom(&room, FOOTER_HEIGHT, MARGIN);
    fleet_panel_show(custom, gui, box_cut_left(&room, wing, MARGIN), FRAY_ATTACKER);
    fleet_panel_show(custom, gui, box_cut_right(&room, wing, MARGIN), FRAY_DEFENDER);
    battlefield_show(custom, gui, room);
    show_launchers(custom, gui, box_cut_right(&footer, 2 * (LAUNCH_WIDTH + PADDING) + GAP, MARGIN));
    show_odds(custom, gui, footer);
}

static void follow_draft(ui_custom *custom)
{
    if (custom->screen.app->next_screen ||
        custom->followed_revision == draft_revision(&custom->desk.draft))
        return;
    custom->followed_revision = draft_revision(&custom->desk.draft);
    battlefield_deploy(custom);
    live_odds_start(&custom->odds, custom->screen.app->jobs, custom->desk.draft.scenario,
                    fleets_refusal(&custom->fleets) ? 0 : ODDS_BATTLES);
}

static void pass_over_desk(ui_custom *custom, ui_gui *gui)
{
    desk_show_cover(&custom->desk, gui);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_custom *custom = (ui_custom *)screen;
    ui_overlay *const overlays[] = {custom->sheet, custom->list,
                                    desk_covers(&custom->desk) ? pass_over_desk : NULL};
    for (size_t index = 0; index < SDL_arraysize(overlays); index++)
        gui->covers += overlays[index] != NULL;
    show_page(custom, gui);
    for (size_t index = 0; index < SDL_arraysize(overlays); index++) {
        if (overlays[index]) {
            gui->covers--;
            overlays[index](custom, gui);
        }
    }
    follow_draft(custom);
}

static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    ui_custom *custom = (ui_custom *)screen;
    fill_panel_collect_counter(custom);
    design_picker_reload(custom);
    follow_draft(custom);
}

static bool has_news(const ui_screen *screen)
{
    return design_picker_is_stale((const ui_custom *)screen);
}

static const char *unsaved_work(const ui_screen *screen)
{
    return draft_is_saved(&((const ui_custom *)screen)->desk.draft) ? NULL : "the custom battle";
}

static bool take_file(ui_screen *screen, const char *path)
{
    return desk_take_file(&((ui_custom *)screen)->desk, path);
}

static void destroy(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    live_odds_stop(&custom->odds);
    job_cancel(custom->counter_job);
    fray_setup_destroy(custom->setup);
    fray_design_file_destroy(custom->stock_designs);
    fray_design_file_destroy(custom->file_designs);
    desk_release(&custom->desk);
    free(custom);
}

static const ui_shortcut shortcuts[] = {
    {"A, D", "Add ships to the attacker, the defender"},
    {"R", "Random fleets"},
    {"E", "Equalise the cost"},
    {"C", "Find a counter"},
    {"Return", "Fight"},
    {"W", "Watch"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+N, O, S", "New, open, save"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type custom_type = {.pass = pass,
                                           .update = update,
                                           .has_news = has_news,
                                           .destroy = destroy,
                                           .shortcuts = shortcuts,
                                           .unsaved_work = unsaved_work,
                                           .take_file = take_file};

ui_custom *custom_of(ui_screen *screen)
{
    return screen && screen->type == &custom_type ? (ui_custom *)screen : NULL;
}

static ui_screen *create(ui_app *app, fray_error *error)
{
    ui_custom *custom = calloc(1, sizeof *custom);
    if (!custom)
        return NULL;
    custom->screen = (ui_screen){&custom_type, app};
    custom->random_tech = FIRST_RANDOM_TECH;
    custom->random_budget = FIRST_RANDOM_BUDGET;
    custom->stock_designs = fray_stock_designs(&app->settings.loading, error);
    muster_follow(&custom->fleets, &custom->desk.draft);
    if (custom->stock_designs && desk_start(&custom->desk, &custom->screen, &custom_desk_owner,
                                            custom_desk_owner.blank(&custom->screen, error), ""))
        return &custom->screen;
    destroy(&custom->screen);
    return NULL;
}

void app_show_custom_battle(ui_app *app)
{
    fray_error error = no_memory_error();
    ui_screen *screen = create(app, &error);
    if (!screen || !app_show(app, screen, &error))
        app_warn(app, "The custom battle cannot be shown", &error);
}
