#include "screens/menu/resume_bar.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "shared/battle_launch.h"
#include "shared/storage/replay_store.h"

enum { ROW_HEIGHT = 58, CONTINUE_WIDTH = 195, RECOVER_PADDING = 22 };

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

/* This waits for the first pass, as the screen before the menu has its folder locked until then. */
static void list(ui_resume_bar *bar, const ui_app *app)
{
    const char *folder = app->settings.data_folder;
    bar->listed = true;
    if (!folder)
        return;
    const ui_dated_files battles = replay_store_list(folder, REPLAYS_UNFINISHED);
    bar->battle_count = battles.count;
    if (battles.count > 0) {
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

static ui_box cut_row(ui_gui *gui, ui_box *room)
{
    const ui_box box = box_cut_top(room, ROW_HEIGHT, GAP);
    gui_panel(gui, box);
    paint_outline(gui->canvas, box, CORNER, 1, color_fade(COLOR_ACCENT, 0.5));
    return box_inset(box, GAP, GAP);
}

static ui_string opponent_text(const fray_player players[FRAY_SIDE_COUNT])
{
    const fray_player opponent =
        players[players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER];
    return opponent == FRAY_PLAYER_HUMAN
               ? string_format("two players")
               : string_format("against the %s", fray_player_name(opponent));
}

static void show_battle(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box row)
{
    if (gui_button(gui, box_cut_left(&row, CONTINUE_WIDTH, PADDING),
                   (ui_button){.label = "Continue",
                               .icon = "play",
                               .primary = true,
                               .key = SDLK_SPACE,
                               .tip = "Go on from where you stopped"}))
        launch_unfinished_battle(app, bar->battle_path.text);
    box_cut_right(&row, GAP, 0);
    if (bar->battle_count > 1)
        text_cut(gui->canvas, &row, PADDING, pen_right(FONT_BODY, COLOR_DIM),
                 string_format("%zu more under Replays", bar->battle_count - 1).text);
    const ui_string opponent = opponent_text(bar->battle.players);
    const double width = lesser(text_width(gui->canvas, FONT_HEADING, bar->battle.name),
                                row.w - MARGIN - text_width(gui->canvas, FONT_BODY, opponent.text));
    text_line(gui->canvas, box_cut_left(&row, width, MARGIN), pen_left(FONT_HEADING, COLOR_TEXT),
              bar->battle.name);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), opponent.text);
}

static void show_recoveries(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box row)
{
    text_line(gui->canvas, box_inset(box_cut_left(&row, CONTINUE_WIDTH, PADDING), GAP, 0),
              pen_left(FONT_BOLD, COLOR_ACCENT), "Unsaved work was kept");
    for (ui_editor_kind kind = 0; kind < EDITOR_KIND_COUNT; kind++) {
        const double width =
            text_width(gui->canvas, FONT_BOLD, editors[kind].label) + RECOVER_PADDING;
        if (bar->has_recovery[kind] &&
            gui_button(gui, box_cut_left(&row, width, GAP),
                       (ui_button){.label = editors[kind].label,
                                   .tip = "Open it as it was when the game last stopped"}))
            navigation_go(app, (ui_destination){.screen = editors[kind].screen, .recovers = true});
    }
}

void resume_bar_show(ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box *room)
{
    if (!bar->listed)
        list(bar, app);
    if (bar->battle_count > 0)
        show_battle(bar, app, gui, cut_row(gui, room));
    bool has_recovery = false;
    for (ui_editor_kind kind = 0; kind < EDITOR_KIND_COUNT; kind++)
        has_recovery |= bar->has_recovery[kind];
    if (has_recovery)
        show_recoveries(bar, app, gui, cut_row(gui, room));
}
