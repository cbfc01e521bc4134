#include "screens/custom/custom.h"

#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/custom/state.h"
#include "shared/battle_launch.h"
#include "shared/starting_scenarios.h"
#include "shared/storage/design_pages.h"

#include <starfray/challenge.h>
#include <stdlib.h>

enum {
    FOOTER_HEIGHT = 104,
    LAUNCH_WIDTH = 130,
    NEED_BUTTON_HEIGHT = 32,
    CUSTOM_SKY = 11,
    FIRST_RANDOM_TECH = 15,
    FIRST_RANDOM_BUDGET = 5000,
};

#define MIDDLE_SHARE 0.236 /* of the page's width */
#define SHORTEST_FIGHT 2.5 /* rounds; a delayed retreat takes two */

static void launch(ui_custom *custom)
{
    const ui_battle_origin origin = {.player_mode =
                                         custom->watching ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED};
    /* Unfinished odds would slow the battle down, so they wait for `resume`. */
    if (launch_battle(custom->screen.app, custom->editor.scenario, origin, TRANSITION_CALL) &&
        !job_is_done(custom->odds.job))
        live_odds_stop(&custom->odds);
}

void custom_commit_if_valid(ui_custom *custom, const char *refusal)
{
    fray_error error;
    if (custom->editor.fault.status != FRAY_OK ||
        fray_scenario_check(custom->editor.scenario, &error) == FRAY_OK) {
        document_commit(&custom->editor.document, NULL);
    } else {
        document_revert(&custom->editor.document);
        notice_warn(custom->screen.app, refusal, &error);
    }
}

uint64_t custom_next_seed(const ui_custom *custom)
{
    const ui_settings *settings = &custom->screen.app->settings;
    return settings->has_seed
               ? (settings->seed + (uint64_t)custom->editor.document.last_revision) & FRAY_MAX_SEED
               : fray_fresh_seed();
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

static void ask_about_overfull(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const int others = custom->fleets.overfull_count - 1;
    const ui_string text = string_format(
        "%s carries more than its hull has room for%s. If you allow it, such a ship fights as it "
        "is, and costs 1 BC more for each unit of space that it lacks.",
        first_overfull(custom),
        others > 0 ? string_format(", like %d other design%s", others, fray_plural(others)).text
                   : "");
    const ui_answer answer = gui_ask(
        gui, (ui_question){"warning", "Allow over-full designs?", text.text, "Allow", "Cancel"});

    if (answer == ANSWER_YES) {
        custom->fleets.overfull_allowed = true;
        launch(custom);
    }
}

static void show_start_buttons(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const char *refusal = fleets_refusal(&custom->fleets);
    ui_box row = box_inset(gui_panel(gui, box), 0, -4);
    need_button_show(custom, gui, box_cut_top(&row, NEED_BUTTON_HEIGHT, GAP));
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
        custom_open(custom, ask_about_overfull);
    else
        launch(custom);
}

static bool leaves_at_once(const fray_tactical *tactical, const fray_odds *odds, fray_side side)
{
    const fray_side_odds *fleet = &odds->sides[side];
    double stayed = 0;
    double left = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        /* A stack that never arrived counts as retreated too. */
        if (tactical->fleets[side].stacks[index].arrives > 1)
            continue;
        left += fleet->stacks[index].retreated.mean;
        stayed += fleet->stacks[index].start - fleet->stacks[index].retreated.mean;
    }
    return odds->mean_rounds < SHORTEST_FIGHT && left > stayed;
}

static const char *warning_of(const fray_tactical *tactical, const fray_odds *odds)
{
    if (leaves_at_once(tactical, odds, FRAY_ATTACKER))
        return "The attacker's captain flees at once: try Retreat, Never";
    if (leaves_at_once(tactical, odds, FRAY_DEFENDER))
        return "The defender's captain flees at once: try Retreat, Never";
    return NULL;
}

static void show_odds(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const char *refusal = fleets_refusal(&custom->fleets);
    const int64_t revision = document_revision(&custom->editor.document);
    const bool has_remark = custom->remarked_revision == revision;
    const bool dropped = custom->fleets.objective_dropped_in == revision;
    live_odds_read(&custom->odds);
    gui_odds_panel(
        gui, box, &custom->odds,
        (ui_odds_labels){
            .round = "round",
            .players = "captain against captain",
            .tip = "The captain plays both sides in these battles, whoever will in yours.",
            .remark = dropped      ? "The objective went with its stack"
                      : has_remark ? custom->remark.text
                                   : NULL,
            .warning = warning_of(tactical_of(custom), &custom->odds.latest),
            .no_odds_reason = refusal,
            .reason_is_error = refusal == scenario_editor_fault(&custom->editor)});
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_custom *custom = (ui_custom *)screen;
    backdrop_draw(gui->canvas, (ui_sky){CUSTOM_SKY, tactical_of(custom)->nebula});
    ui_box room = page_room(gui->canvas);
    const double middle = round(room.w * MIDDLE_SHARE);
    const double side_width = (room.w - middle) / 2 - MARGIN;
    scenario_editor_show_header(&custom->editor, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN),
                                "Custom battle");
    ui_box footer = box_cut_bottom(&room, FOOTER_HEIGHT, MARGIN);
    fleet_panel_show(custom, gui, box_cut_left(&room, side_width, MARGIN), FRAY_ATTACKER);
    fleet_panel_show(custom, gui, box_cut_right(&room, side_width, MARGIN), FRAY_DEFENDER);
    battlefield_show(custom, gui, room);
    show_start_buttons(custom, gui,
                       box_cut_right(&footer, 2 * (LAUNCH_WIDTH + PADDING) + GAP, MARGIN));
    show_odds(custom, gui, footer);
}

static void start_odds(ui_custom *custom)
{
    live_odds_start(&custom->odds, custom->screen.app->jobs, custom->editor.scenario,
                    fleets_refusal(&custom->fleets) ? 0 : ODDS_BATTLES);
}

/* One pass may commit several times, so the board and the odds are updated only at its end. */
static void follow_document(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    if (custom->followed_revision == document_revision(&custom->editor.document))
        return;
    custom->followed_revision = document_revision(&custom->editor.document);
    battlefield_deploy(custom);
    start_odds(custom);
}

/* Restarts the odds that `launch` stopped. The screen that was left need not be that battle, since
 * a dropped file can replace it. */
static void resume(ui_screen *screen, const ui_screen_result *result)
{
    (void)result;
    ui_custom *custom = (ui_custom *)screen;
    if (!custom->odds.job)
        start_odds(custom);
}

static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    ui_custom *custom = (ui_custom *)screen;
    counter_sheet_update(custom);
    need_sheet_update(custom);
    design_picker_reload(custom);
    file_bar_update(&custom->editor.file_bar);
    follow_document(screen);
}

static ui_file_watch watch_files(const ui_screen *screen)
{
    const ui_custom *custom = (const ui_custom *)screen;
    const ui_file_watch designs = design_picker_watch(custom);
    return designs != WATCH_NOTHING ? designs : file_bar_watch(&custom->editor.file_bar);
}

static void discard_work(ui_screen *screen)
{
    document_discard(&((ui_custom *)screen)->editor.document);
}

static const char *unsaved_work(const ui_screen *screen, bool quitting)
{
    (void)quitting;
    return document_is_saved(&((const ui_custom *)screen)->editor.document) ? NULL
                                                                            : "the custom battle";
}

static bool take_file(ui_screen *screen, fray_file *file, const char *path)
{
    ui_custom *custom = (ui_custom *)screen;
    if (file->scenario && fray_scenario_is_challenge(file->scenario))
        return false;
    if (!file->designs)
        return file_bar_take_file(&custom->editor.file_bar, file, path);
    design_picker_take_file(custom, file, path);
    return true;
}

static void destroy(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    live_odds_stop(&custom->odds);
    job_cancel(custom->counter.job);
    job_cancel(custom->need.job);
    opening_board_release(&custom->board);
    fray_design_file_destroy(custom->stock_designs);
    fray_design_file_destroy(custom->file_designs);
    scenario_editor_release(&custom->editor);
    free(custom);
}

static const ui_shortcut shortcuts[] = {
    {"A, D", "Add ships to the attacker, the defender"},
    {"O", "The objective"},
    {"R", "Random fleets"},
    {"E", "Equalise the cost"},
    {"S", "Swap sides"},
    {"C", "Find a counter"},
    {"N", "How many do I need?"},
    {"H", "Save as a challenge"},
    {"Return", "Fight"},
    {"W", "Watch"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    {"Ctrl+N, O, S", "New, open, save"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type custom_type = {.pass = pass,
                                           .update = update,
                                           .end_pass = follow_document,
                                           .watch_files = watch_files,
                                           .resume = resume,
                                           .destroy = destroy,
                                           .shortcuts = shortcuts,
                                           .unsaved_work = unsaved_work,
                                           .discard_work = discard_work,
                                           .take_file = take_file};

ui_custom *custom_of(ui_screen *screen)
{
    return screen && screen->type == &custom_type ? (ui_custom *)screen : NULL;
}

static fray_scenario *empty_scenario(ui_screen *screen, fray_error *error)
{
    *error = no_memory_error();
    return empty_battle(catalogue_for_new_file(&screen->app->settings.loading, error));
}

static void follow_change(ui_screen *screen, ui_document_change change)
{
    ui_custom *custom = (ui_custom *)screen;
    fleets_rate(&custom->fleets);
    if (change == CHANGE_OPEN || change == CHANGE_RELOAD) {
        custom->fleets.overfull_allowed = false;
        live_odds_forget(&custom->odds);
    }
}

static const ui_scenario_editor_owner editor_owner = {.blank = empty_scenario,
                                                      .changed = follow_change};

ui_screen *custom_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)destination;
    ui_custom *custom = calloc(1, sizeof *custom);
    if (!custom)
        return NULL;
    custom->screen = (ui_screen){.type = &custom_type, .app = app};
    custom->random_tech = FIRST_RANDOM_TECH;
    custom->random_budget = FIRST_RANDOM_BUDGET;
    custom->stock_designs = fray_stock_designs(&app->settings.loading, error);
    custom->fleets.editor = &custom->editor;
    if (custom->stock_designs &&
        scenario_editor_start(&custom->editor, &custom->screen, &editor_owner,
                              empty_scenario(&custom->screen, error), "")) {
        design_picker_group_stock(custom);
        app_keep_document(app, &custom->editor.document, EDITOR_CUSTOM, false);
        return &custom->screen;
    }
    destroy(&custom->screen);
    return NULL;
}
