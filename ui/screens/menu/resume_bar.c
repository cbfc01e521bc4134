#include "screens/menu/resume_bar.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "platform/files.h"
#include "shared/battle_launch.h"
#include "shared/storage/campaign_files.h"
#include "shared/storage/replay_store.h"

enum { ROW_HEIGHT = 50, NOTE_WIDTH = 195, PLAY_ICON = 22, RECOVER_PADDING = 22 };

static const struct {
    const char *label;
    ui_screen_id screen;
} editors[EDITOR_KIND_COUNT] = {
    [EDITOR_DESIGNS] = {"Designs", SCREEN_SHIPYARD},
    [EDITOR_CUSTOM] = {"Custom fleets", SCREEN_CUSTOM},
    [EDITOR_ARMADA] = {"Armada fleets", SCREEN_ARMADA},
    [EDITOR_ATTRITION] = {"Attrition fleets", SCREEN_ATTRITION},
    [EDITOR_GROUND] = {"Ground field", SCREEN_GROUND},
};

static bool run_is_older(const char *data_folder, struct timespec than)
{
    const ui_file_status run = file_status_of(campaign_file(data_folder, RUN_NAME).text);
    return run.type != TYPE_MISSING &&
           (run.written.tv_sec != than.tv_sec ? run.written.tv_sec < than.tv_sec
                                              : run.written.tv_nsec < than.tv_nsec);
}

void resume_bar_list(ui_resume_bar *bar, ui_app *app)
{
    const char *folder = app->settings.data_folder;
    if (bar->listed)
        return;
    bar->listed = true;
    campaign_game_close(app);
    bar->continues_campaign = campaign_game_is_under_way(app);
    if (!folder)
        return;
    const ui_dated_files battles = replay_store_list(folder, REPLAYS_UNFINISHED);
    bar->battle_count = battles.count;
    if (battles.count > 0) {
        bar->continues_campaign &= !run_is_older(folder, battles.items[0].written);
        bar->battle_path = battles.items[0].path;
        bar->battle = unfinished_battle_describe(bar->battle_path.text);
    }
    free(battles.items);
    for (ui_editor_kind kind = 0; kind < EDITOR_KIND_COUNT; kind++) {
        const ui_recovery recovery = recovery_for(folder, kind);
        bar->has_recovery[kind] = recovery_is_waiting(&recovery);
    }
    /* The shipyard would not put the copy in the place of unsaved designs. */
    if (app->library && !document_is_saved(&app->library->document))
        bar->has_recovery[EDITOR_DESIGNS] = false;
}

static ui_string opponent_text(const fray_player players[FRAY_SIDE_COUNT])
{
    const fray_player opponent =
        players[players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER];
    return opponent == FRAY_PLAYER_HUMAN
               ? string_format("two players")
               : string_format("against the %s", fray_player_name(opponent));
}

static ui_string continue_tip(const ui_resume_bar *bar)
{
    if (bar->continues_campaign)
        return string_format("Your run, where you left it  [Space]%s",
                             bar->battle_count > 0 ? "\nUnfinished battles are under Replays" : "");
    const ui_string more = string_format("\n%zu more under Replays", bar->battle_count - 1);
    return string_format("%s, %s  [Space]%s", bar->battle.name,
                         opponent_text(bar->battle.players).text,
                         bar->battle_count > 1 ? more.text : "");
}

void resume_bar_show_continue(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const ui_touch touch = gui_touch(gui, "Continue", box);
    gui_tooltip(gui, box, continue_tip(bar).text);
    paint_box(
        canvas, box, CORNER,
        color_mix(COLOR_ACCENT, touch.held ? COLOR_SPACE : COLOR_WHITE, touch.hovered ? 0.3 : 0));
    box = box_inset(box, MARGIN, 6);
    art_icon(canvas, "play", box_center(box_cut_left(&box, PLAY_ICON, MARGIN)), PLAY_ICON,
             COLOR_SPACE);
    text_line(canvas, box_cut_top(&box, 30, 0), pen_left(FONT_HEADING, COLOR_SPACE), "Continue");
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_SPACE),
              bar->continues_campaign  ? "Campaign"
              : bar->battle.origin.day ? "Daily battle"
                                       : bar->battle.name);
    if (!touch.clicked && !gui_key(gui, SDLK_SPACE))
        return;
    if (bar->continues_campaign)
        campaign_game_continue(app);
    else
        launch_unfinished_battle(app, bar->battle_path.text);
}

void resume_bar_show_recoveries(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box *room)
{
    ui_editor_kind first = 0;
    while (first < EDITOR_KIND_COUNT && !bar->has_recovery[first])
        first++;
    if (first == EDITOR_KIND_COUNT)
        return;
    ui_box row = box_cut_top(room, ROW_HEIGHT, GAP);
    gui_panel(gui, row);
    paint_outline(gui->canvas, row, CORNER, 1, color_fade(COLOR_ACCENT, 0.5));
    row = box_inset(row, GAP, GAP);
    text_line(gui->canvas, box_inset(box_cut_left(&row, NOTE_WIDTH, GAP), GAP, 0),
              pen_left(FONT_BOLD, COLOR_ACCENT), "Unsaved work was kept");
    for (ui_editor_kind kind = first; kind < EDITOR_KIND_COUNT; kind++) {
        const double width =
            lesser(text_width(gui->canvas, FONT_BOLD, editors[kind].label) + RECOVER_PADDING,
                   (room->w - NOTE_WIDTH - 2 * GAP) / EDITOR_KIND_COUNT - GAP);
        if (bar->has_recovery[kind] &&
            gui_button(gui, box_cut_left(&row, width, GAP),
                       (ui_button){.label = editors[kind].label,
                                   .key = kind == first ? SDLK_u : 0,
                                   .tip = "Open it as it was when the game last stopped"}))
            navigation_go(app, (ui_destination){.screen = editors[kind].screen, .recovers = true});
    }
}
