#include "screens/replays/replays.h"

#include "kit/draw/backdrop.h"
#include "kit/draw/shapes.h"
#include "kit/os/days.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "kit/widgets/scroll.h"
#include "platform/transfers.h"
#include "screens/replays/replay_job.h"
#include "screens/replays/replay_summary.h"
#include "shared/app_state.h"
#include "shared/battle_launch.h"
#include "shared/open_file.h"
#include "shared/scenario_card.h"
#include "shared/storage/replay_store.h"
#include "shared/unfinished_battle.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROW_HEIGHT = 120,
    FACTS_WIDTH = 400,
    TAB_WIDTH = 140,
    WATCH_WIDTH = 116,
    REPLAYS_SKY = 11,
};

static const struct {
    const char *tab;
    const char *icon;
    const char *empty_title;
    const char *empty_text;
    const char *keep_refusal;
} groups[REPLAY_GROUP_COUNT] = {
    [REPLAYS_RECENT] =
        {"Recent", "replay", "No battles yet",
         "Each battle that you fight or watch appears here, to see again or take over.", NULL},
    [REPLAYS_SAVED] = {"Saved", "save", "Nothing saved yet",
                       "Save a battle from its result or from Recent, and it stays here for good.",
                       "It is saved"},
    [REPLAYS_UNFINISHED] = {"Unfinished", "pause", "No unfinished battles",
                            "A battle that you leave half way waits here until you continue it.",
                            "It is kept until you finish it"},
};

typedef struct entry {
    bool read;
    ui_card card;              /* has no scenario if the file cannot be read */
    ui_replay_summary summary; /* whose verdict then says what is wrong with the file */
    bool verified;
    bool newer;
} entry;

typedef struct replays_screen {
    ui_screen screen;
    ui_replay_group group;
    ui_dated_files listing;
    entry *entries; /* one for each of the listing's items */
    size_t selected;
    size_t wanted; /* the first entry in sight that is unread; else the listing's count */
    ui_job *reading;
    size_t being_read;

    ui_scroll scroll;
} replays_screen;

static void stop_reading(replays_screen *replays)
{
    job_cancel(replays->reading);
    replays->reading = NULL;
}

static void release_list(replays_screen *replays)
{
    stop_reading(replays);
    for (size_t index = 0; index < replays->listing.count; index++)
        card_release(&replays->entries[index].card);
    free(replays->entries);
    free(replays->listing.items);
    replays->entries = NULL;
    replays->listing = (ui_dated_files){0};
}

static void list_group(replays_screen *replays, ui_replay_group group)
{
    const char *folder = replays->screen.app->settings.data_folder;
    release_list(replays);
    if (folder)
        replays->listing = replay_store_list(folder, group);
    replays->entries = calloc(replays->listing.count + 1, sizeof *replays->entries);
    if (!replays->entries)
        replays->listing.count = 0;
    if (group != replays->group)
        replays->scroll.offset = 0;
    if (group != replays->group || replays->selected >= replays->listing.count)
        replays->selected = 0;
    replays->group = group;
    replays->wanted = 0;
}

static ui_replay_players players_of(const replays_screen *replays, size_t index)
{
    const char *path = replays->listing.items[index].path.text;
    if (replays->group != REPLAYS_UNFINISHED)
        return replay_store_players(path);
    const ui_unfinished_battle battle = unfinished_battle_describe(path);
    return (ui_replay_players){
        .known = true,
        .sides = {battle.players[FRAY_ATTACKER], battle.players[FRAY_DEFENDER]},
        .helped = battle.taken_over || battle.auto_played};
}

static void fill_entry(entry *row, const ui_loaded_replay *loaded, ui_replay_players players)
{
    fray_error error = loaded->error;
    const fray_replay *replay = loaded->replay;
    if (replay &&
        card_take(&row->card, fray_scenario_clone(fray_replay_scenario(replay)), &error)) {
        row->summary = replay_summarise(replay, players);
        memcpy(row->card.yours, row->summary.yours, sizeof row->card.yours);
        row->verified = fray_replay_verified(replay);
        row->newer = fray_replay_is_newer(replay);
    } else {
        card_release(&row->card);
        row->summary.verdict = string_format("Cannot be read: %s", error.message);
        row->summary.color = COLOR_DANGER;
    }
    row->read = true;
}

/* Reading a replay fights its battle again, so only those in sight are read, one job at a time. */
static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    replays_screen *replays = (replays_screen *)screen;
    if (replays->reading && replays->being_read != replays->wanted)
        stop_reading(replays);
    const size_t index = replays->being_read = replays->wanted;
    if (index >= replays->listing.count)
        return;
    if (!replays->entries[index].read) {
        if (!replays->reading)
            replays->reading =
                replay_job_start(screen->app->jobs, replays->listing.items[index].path.text);
        ui_loaded_replay loaded;
        if (!replay_job_read(replays->reading, &loaded))
            return;
        fill_entry(&replays->entries[index], &loaded, players_of(replays, index));
        stop_reading(replays);
    }
    replays->wanted++;
}

static bool is_animating(const ui_screen *screen)
{
    const replays_screen *replays = (const replays_screen *)screen;
    return replays->wanted < replays->listing.count &&
           (!replays->reading || replays->being_read != replays->wanted);
}

static void draw_facts(ui_canvas *canvas, ui_box box, const entry *row, const ui_dated_file *file)
{
    const ui_string date = moment_in_words(file->written.tv_sec, MONTH_IN_FULL);
    const fray_scenario *scenario = row->card.scenario;
    text_line(canvas, box_cut_top(&box, 28, 1), pen_left(FONT_HEADING, COLOR_TEXT),
              scenario    ? battle_name(scenario)
              : row->read ? path_name(file->path.text)
                          : "…");
    text_line(canvas, box_cut_top(&box, 21, 0), pen_left(FONT_BOLD, row->summary.color),
              row->summary.verdict.text);
    text_line(canvas, box_cut_top(&box, 21, 0), pen_left(FONT_BODY, COLOR_TEXT),
              row->summary.players.text);
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s%s%s", date.text, row->newer ? "  ·  newer version" : "",
                            scenario && !row->verified ? "  ·  watch only" : "")
                  .text);
}

typedef enum action { ACTION_NONE, ACTION_WATCH, ACTION_KEEP, ACTION_DELETE } action;

static action show_row(replays_screen *replays, ui_gui *gui, ui_box box, size_t index)
{
    const entry *row = &replays->entries[index];
    const bool selected = index == replays->selected;
    ui_box room = gui_panel(gui, box);
    if (selected)
        paint_outline(gui->canvas, box, CORNER, 2, COLOR_ACCENT);
    const int tools = transfers_are_needed() ? 3 : 2;
    ui_box buttons = box_cut_right(&room, WATCH_WIDTH + tools * (BUTTON_HEIGHT + GAP), 3 * PADDING);
    buttons = box_around(box_center(buttons), buttons.w, BUTTON_HEIGHT);
    action chosen = ACTION_NONE;
    if (gui_button(gui, box_cut_left(&buttons, WATCH_WIDTH, GAP),
                   (ui_button){.label = replays->group == REPLAYS_UNFINISHED ? "Continue" : "Watch",
                               .icon = "play",
                               .primary = selected,
                               .key = selected ? SDLK_RETURN : 0}))
        chosen = ACTION_WATCH;
    if (gui_button(gui, box_cut_left(&buttons, BUTTON_HEIGHT, GAP),
                   (ui_button){.label = "Save",
                               .icon = "save",
                               .icon_only = true,
                               .key = selected ? SDLK_s : 0,
                               .tip = "Move it to Saved, where it stays",
                               .refusal = groups[replays->group].keep_refusal}))
        chosen = ACTION_KEEP;
    if (transfers_are_needed() && gui_tool(gui, box_cut_left(&buttons, BUTTON_HEIGHT, GAP),
                                           "Download", "download", selected ? SDLK_d : 0, NULL))
        transfer_download(replays->listing.items[index].path.text);
    if (gui_tool(gui, buttons, "Delete", "close", selected ? SDLK_DELETE : 0, NULL))
        chosen = ACTION_DELETE;
    if (chosen != ACTION_NONE || gui_touch(gui, NULL, box).clicked)
        replays->selected = index;
    draw_facts(gui->canvas, row->card.scenario ? box_cut_left(&room, FACTS_WIDTH, PADDING) : room,
               row, &replays->listing.items[index]);
    if (row->card.scenario)
        card_show_fleets(gui, box_inset(room, 0, -2), &row->card);
    return chosen;
}

static void ask_about_deleting(void *owner, ui_gui *gui)
{
    replays_screen *replays = owner;
    const ui_dated_file *file = &replays->listing.items[replays->selected];
    const ui_string text = string_format("%s will be gone for good.",
                                         replays->group == REPLAYS_UNFINISHED
                                             ? unfinished_battle_describe(file->path.text).name
                                             : path_name(file->path.text));
    if (gui_confirm_destructive(gui, (ui_question){"warning", "Delete this replay?", text.text,
                                                   "Delete", "Keep"}) != ANSWER_YES)
        return;
    fray_error error;
    if (!replay_store_remove(replays->group, file, &error))
        notice_warn(replays->screen.app, "This replay cannot be deleted", &error);
    list_group(replays, replays->group);
}

static void act(replays_screen *replays, action chosen)
{
    ui_app *app = replays->screen.app;
    const ui_dated_file *file = &replays->listing.items[replays->selected];
    fray_error error;
    if (chosen == ACTION_WATCH && replays->group == REPLAYS_UNFINISHED)
        launch_unfinished_battle(app, file->path.text);
    else if (chosen == ACTION_WATCH && !open_file(app, file->path.text, NULL, &error))
        notice_warn(app, "This replay cannot be opened", &error);
    if (chosen == ACTION_KEEP) {
        if (!replay_store_keep(app->settings.data_folder, file, &error))
            notice_warn(app, "This replay cannot be saved", &error);
        list_group(replays, replays->group);
    }
    if (chosen == ACTION_DELETE)
        overlay_open(&replays->screen.overlays, ask_about_deleting, replays);
}

static void show_rows(replays_screen *replays, ui_gui *gui, ui_box room)
{
    const size_t count = replays->listing.count;
    const double pitch = ROW_HEIGHT + GAP;
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (step != 0) {
        replays->selected = (size_t)clamp((double)replays->selected + step, 0, (double)count - 1);
        scroll_reveal(&replays->scroll, (double)replays->selected * pitch, ROW_HEIGHT, room.h);
    }
    room.w += SCROLL_GUTTER;
    ui_box content = scroll_begin(gui, &replays->scroll, room, (double)count * pitch - GAP);
    action chosen = ACTION_NONE;
    replays->wanted = count;
    for (size_t index = 0; index < count; index++) {
        const ui_box box = box_cut_top(&content, ROW_HEIGHT, GAP);
        if (box.y + box.h <= room.y || box.y >= room.y + room.h)
            continue;
        if (!replays->entries[index].read)
            replays->wanted = SDL_min(replays->wanted, index);
        const action asked = show_row(replays, gui, box, index);
        chosen = asked != ACTION_NONE ? asked : chosen;
    }
    scroll_end(gui, &replays->scroll);
    act(replays, chosen);
}

static void show_header(replays_screen *replays, ui_gui *gui, ui_box row)
{
    ui_app *app = replays->screen.app;
    if (page_heading(gui, &row, navigation_back_label(app), "Replays"))
        navigation_back(app);
    const int step = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT);
    if (step != 0)
        list_group(replays, (ui_replay_group)SDL_clamp((int)replays->group + step, 0,
                                                       REPLAY_GROUP_COUNT - 1));
    for (ui_replay_group group = 0; group < REPLAY_GROUP_COUNT; group++)
        if (gui_button(gui, box_cut_left(&row, TAB_WIDTH, GAP),
                       (ui_button){.label = groups[group].tab,
                                   .icon = groups[group].icon,
                                   .primary = group == replays->group}))
            list_group(replays, group);
}

static void draw_footer(const replays_screen *replays, ui_canvas *canvas, ui_box row)
{
    const char *folder = replays->screen.app->settings.data_folder;
    text_line(canvas, box_cut_left(&row, row.w / 3, GAP), pen_left(FONT_BODY, COLOR_DIM),
              replays->group == REPLAYS_RECENT
                  ? string_format("The latest %d battles are kept.", RECENT_REPLAYS).text
                  : "These stay until you delete them.");
    if (folder)
        text_line(canvas, row, pen_right(FONT_BODY, COLOR_FAINT),
                  transfers_are_needed() ? "Kept in this browser"
                                         : replay_store_folder(folder, replays->group).text);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    replays_screen *replays = (replays_screen *)screen;

    backdrop_draw(gui->canvas, (ui_sky){.seed = REPLAYS_SKY});
    ui_box room = page_room(gui->canvas);

    show_header(replays, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    draw_footer(replays, gui->canvas, box_cut_bottom(&room, 20, GAP));
    if (replays->listing.count > 0)
        show_rows(replays, gui, room);
    else
        page_empty(gui, room, groups[replays->group].icon, groups[replays->group].empty_title,
                   groups[replays->group].empty_text);
}

static void destroy(ui_screen *screen)
{
    release_list((replays_screen *)screen);
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Up and down", "Choose a replay"},
    {"Left and right", "Recent, saved or unfinished"},
    {"Return", "Watch or continue it"},
    {"S", "Save it for good"},
    {"Delete", "Delete it"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type replays_type = {.pass = pass,
                                            .update = update,
                                            .is_animating = is_animating,
                                            .destroy = destroy,
                                            .shortcuts = shortcuts};

ui_screen *replays_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)destination;
    (void)error;
    replays_screen *replays = calloc(1, sizeof *replays);
    if (!replays)
        return NULL;
    replays->screen = (ui_screen){.type = &replays_type, .app = app};
    list_group(replays, REPLAYS_RECENT);
    return &replays->screen;
}
