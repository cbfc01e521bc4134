/* The log beside the board, and the larger view of all of it. */
#include "screens/battle/panels/panels.h"

#include "kit/os/paths.h"
#include "kit/text/text_buffer.h"
#include "kit/widgets/button.h"
#include "platform/transfers.h"
#include "screens/battle/panels/log_lines.h"

#include <inttypes.h>
#include <stdlib.h>

enum { READER_WIDTH = 920, READER_MARGIN = 56, READER_BUTTON = 140 };

void log_panel_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    ui_playback *playback = panels->playback;
    gui_panel(gui, box);
    ui_box room = box_inset(box, 10, GAP);

    /* The scenario's description stays until the log needs its room. */
    const char *description = fray_replay_scenario(playback->replay)->description;
    const double height = text_block_height(gui->canvas, FONT_BODY, room.w, description);
    if (description[0] &&
        height + GAP + (double)(playback->log.count + 1) * LOG_LINE_HEIGHT < room.h) {
        box_cut_top(&room, 2, 0);
        text_block(gui->canvas, box_cut_top(&room, height, 2), pen_left(FONT_BODY, COLOR_DIM),
                   description);
    }
    room.w += GAP;
    log_lines_show(gui, room, &playback->log, &playback->scene.view, playback->step);
}

static void write_title(const fray_replay *replay, ui_text_buffer *out)
{
    const fray_scenario *scenario = fray_replay_scenario(replay);
    char title[FRAY_NAME_SIZE];
    char sides[FRAY_SIDE_COUNT][FRAY_NAME_SIZE];
    fray_text_printable(title, sizeof title, battle_name(scenario));
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        fray_text_printable(sides[side], sizeof sides[side], fleet_name(scenario, side));
    buffer_add(out, "%s\n%s against %s, seed %" PRIu64 "\n", title, sides[FRAY_ATTACKER],
               sides[FRAY_DEFENDER], fray_replay_seed(replay));
}

static bool save_log(const fray_replay *replay, const char *path, fray_error *error)
{
    char *log = fray_replay_log(replay, FRAY_LOG_FULL);
    ui_text_buffer out = {0};
    if (log) {
        write_title(replay, &out);
        buffer_add(&out, "%s", log);
    }
    *error = no_memory_error();
    const bool saved = out.text && fray_text_save(out.text, path, error) == FRAY_OK;
    free(out.text);
    fray_text_destroy(log);
    return saved;
}

static void save(ui_app *app, const fray_replay *replay)
{
    const ui_path folder = path_join(app->settings.data_folder, "logs");
    const ui_path path =
        folder_unused_path(folder.text, fray_replay_scenario(replay)->name, ".txt");
    fray_error error;
    if (!folder_make(folder.text, &error) || !save_log(replay, path.text, &error)) {
        notice_warn(app, "The log cannot be saved", &error);
        return;
    }
    transfer_download(path.text);
    notice_saved(app, "The log is saved", path.text);
}

static void scroll_by_key(ui_gui *gui, ui_scroll *scroll, double page)
{
    const double lines = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    const double pages = gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP);
    const double ends = gui_key(gui, SDLK_END) - gui_key(gui, SDLK_HOME);
    scroll->offset += lines * LOG_LINE_HEIGHT + pages * page + ends * scroll->limit;
}

static void log_reader_show(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    ui_app *app = panels->screen->app;
    const fray_replay *replay = panels->match->replay;
    const ui_box window = canvas_bounds(gui->canvas);
    ui_box room = gui_sheet(gui, READER_WIDTH, window.h - 2 * READER_MARGIN, "log",
                            battle_name(fray_replay_scenario(replay)));
    ui_box row = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    gui_done(gui, box_cut_right(&row, READER_BUTTON, GAP), "Close");
    if (gui_button(gui, box_cut_right(&row, READER_BUTTON, GAP),
                   (ui_button){.label = "Save as text",
                               .icon = "save",
                               .key = SDLK_s,
                               .tip = "Write the whole log to a file",
                               .refusal = app_saving_refusal(app)}))
        save(app, replay);
    text_line(
        gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
        gui_wording(gui, "Click a line to go to that moment.", "Tap a line to go to that moment."));
    room.w += SCROLL_GUTTER;
    scroll_by_key(gui, &panels->whole_log.scroll, room.h - 2 * LOG_LINE_HEIGHT);
    const int32_t clicked =
        log_lines_show(gui, room, &panels->whole_log, &panels->playback->scene.view,
                       playback_moment(panels->playback));
    if (clicked != NO_STEP)
        seek_step(panels->orders, clicked);
    if (clicked != NO_STEP || gui_key(gui, SDLK_l))
        overlay_dismiss(gui);
}

void log_reader_open(ui_panels *panels)
{
    const fray_replay *replay = panels->match->replay;
    log_release(&panels->whole_log);
    panels->whole_log = log_start(replay);
    log_rebuild(&panels->whole_log, 0, fray_replay_length(replay) - 1);
    /* The reader opens near the moment that the board shows. */
    panels->whole_log.scroll = (ui_scroll){
        .offset = greater(0, (double)panels->playback->log.count - 24) * LOG_LINE_HEIGHT};
    panels_open(panels, log_reader_show);
}
