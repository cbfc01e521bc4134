#include "screens/campaign_start/campaign_start.h"

#include "kit/draw/backdrop.h"
#include "kit/os/days.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "kit/widgets/input_field.h"
#include "kit/widgets/page_frame.h"
#include "screens/campaign_start/state.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    START_SKY = 23,
    LOWER_HEIGHT = 296,
    SETUP_WIDTH = 380,
    LAST_RUN_WIDTH = 150,
    LEVEL_HEIGHT = 40,
    START_HEIGHT = 50,
    SEED_LABEL = 56,
};

static bool read_seed(const ui_campaign_start *start, uint64_t *seed)
{
    int64_t typed = 0;
    if (start->seed[0] && !fray_whole_number_parse(start->seed, 0, FRAY_MAX_SEED, &typed))
        return false;
    *seed = (uint64_t)typed;
    return true;
}

static void set_out(const ui_campaign_start *start)
{
    ui_app *app = start->screen.app;
    fray_run_options options = fray_run_defaults();
    options.race = fray_campaign_race_at(start->campaign, start->race)->race;
    options.difficulty = start->difficulty;
    if (!start->seed[0] || !read_seed(start, &options.seed))
        options.seed = fray_fresh_seed();
    fray_error error;
    if (campaign_game_start(app, start->campaign, &options, &error))
        campaign_game_show(app);
    else
        notice_warn(app, "The run cannot start", &error);
}

static void ask_about_starting_anew(void *owner, ui_gui *gui)
{
    const ui_campaign_start *start = owner;
    const ui_question question = {
        "warning", "Start a new run?",
        saved_run_is_open(start->screen.app)
            ? "The run under way is given up, and cannot be continued."
            : "It takes the place of the saved run. If that cannot be read, its file is kept, "
              "under a name with \"unreadable\" in it.",
        "Start anew", "Cancel"};
    if (gui_confirm_destructive(gui, question) == ANSWER_YES)
        set_out(start);
}

static void show_difficulty(ui_campaign_start *start, ui_gui *gui, ui_box row,
                            fray_difficulty level)
{
    ui_canvas *canvas = gui->canvas;
    const ui_string name = capitalised(fray_difficulty_name(level));
    const ui_run_score best = start->best.of_race[start->race][level];
    const bool chosen = start->difficulty == level;
    if (gui_quiet_segment(gui, row, name.text, "", chosen).clicked ||
        gui_key(gui, (SDL_Keycode)(SDLK_1 + level)))
        start->difficulty = level;
    if (best.progress > 0)
        gui_tooltip(gui, row,
                    string_format("Your best run: %d battle%s, on %s, with seed %" PRIu64,
                                  best.battles, fray_plural(best.battles),
                                  day_in_words(best.day).text, best.seed)
                        .text);
    row = box_inset(row, MARGIN, 0);
    text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, chosen ? COLOR_ACCENT : COLOR_TEXT), name.text);
    text_line(canvas, row,
              pen_right(FONT_BODY, best.progress == PROGRESS_OF_A_WIN ? COLOR_GOOD
                                   : best.progress > 0                ? COLOR_TEXT
                                                                      : COLOR_DIM),
              run_score_text(best).text);
}

static void show_start_button(ui_campaign_start *start, ui_gui *gui, ui_box box)
{
    const ui_app *app = start->screen.app;
    const bool leads = !saved_run_is_open(app);
    const bool ready = read_seed(start, &(uint64_t){0});
    const ui_string refusal =
        string_format("A seed is a whole number from 0 to %" PRIu64 ". Leave it empty for any.",
                      (uint64_t)FRAY_MAX_SEED);
    if (!gui_button(gui, box,
                    (ui_button){.label = "Start a new run",
                                .icon = "campaign",
                                .primary = leads,
                                .key = leads ? SDLK_RETURN : SDLK_n,
                                .refusal = ready ? NULL : refusal.text}) &&
        !(ready && gui_key(gui, SDLK_n)))
        return;
    if (campaign_game_is_under_way(app))
        overlay_open(&start->screen.overlays, ask_about_starting_anew, start);
    else
        set_out(start);
}

static void show_setup(ui_campaign_start *start, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const double level_height = LEVEL_HEIGHT + (box.h - LOWER_HEIGHT) / 4;
    const ui_box heading = box_inset(box_cut_top(&room, 22, 4), MARGIN, 0);
    text_line(gui->canvas, heading, pen_left(FONT_BODY, COLOR_DIM), "Difficulty");
    text_line(gui->canvas, heading, pen_right(FONT_BODY, COLOR_DIM), "Your best run");
    for (fray_difficulty level = 0; level < FRAY_DIFFICULTY_COUNT; level++)
        show_difficulty(start, gui, box_cut_top(&room, level_height, 2), level);
    const ui_box button = box_cut_bottom(&room, START_HEIGHT, MARGIN);
    ui_box row = box_cut_bottom(&room, FORM_ROW, 0);
    box_cut_left(&row, MARGIN, 0);
    if (gui_key(gui, SDLK_s))
        gui_focus(gui, "Seed");
    gui_text_field(gui, form_row(gui, &row, SEED_LABEL, "Seed", NULL),
                   (ui_text_field){"Seed", start->seed, sizeof start->seed, "Random",
                                   "The same seed and race give the same stars and rivals  [S]",
                                   FONT_BODY});
    show_start_button(start, gui, button);
}

static void show_heading(const ui_campaign_start *start, ui_gui *gui, ui_box row)
{
    ui_app *app = start->screen.app;
    fray_error error;
    if (gui_button(gui, box_cut_right(&row, LAST_RUN_WIDTH, GAP),
                   (ui_button){.label = "Last run",
                               .icon = "log",
                               .key = SDLK_l,
                               .tip = "The story of the run that ended last",
                               .refusal = campaign_game_has_last_run(app)
                                              ? NULL
                                              : "No run has ended yet"})) {
        if (campaign_game_open_last_run(app, &error))
            campaign_game_show(app);
        else
            notice_warn(app, "The last run cannot be shown", &error);
    }
    if (page_heading(gui, &row, navigation_back_label(app), fray_campaign_name(start->campaign)))
        navigation_back(app);
}

static void draw_description(const ui_campaign_start *start, ui_canvas *canvas, ui_box *room)
{
    const char *text = fray_campaign_description(start->campaign);
    if (text[0])
        text_block(canvas,
                   box_cut_top(room, text_block_height(canvas, FONT_BODY, room->w, text), MARGIN),
                   pen_left(FONT_BODY, COLOR_TEXT), text);
    if (start->best.bad_line.text[0])
        text_line(canvas, box_cut_bottom(room, 22, 4), pen_left(FONT_BODY, COLOR_DANGER),
                  string_format("A line of " BEST_RUNS_NAME " cannot be read, and is left out: %s",
                                start->best.bad_line.text)
                      .text);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_campaign_start *start = (ui_campaign_start *)screen;
    backdrop_draw(gui->canvas, (ui_sky){.seed = START_SKY});
    ui_box room = page_room(gui->canvas);
    show_heading(start, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    draw_description(start, gui->canvas, &room);
    saved_run_show(start, gui, &room);
    ui_box lower = box_cut_bottom(&room, greater(LOWER_HEIGHT, round(room.h * 0.41)), MARGIN);
    const ui_box setup = box_cut_right(&lower, greater(SETUP_WIDTH, lower.w * 0.26), MARGIN);
    race_cards_show(start, gui, room);
    race_panel_show(start, gui, lower);
    show_setup(start, gui, setup);
}

static void destroy(ui_screen *screen)
{
    fray_campaign_destroy(((ui_campaign_start *)screen)->campaign);
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Click or arrows", "Choose a race"},
    {"1, 2 and 3", "Easy, normal and hard"},
    {"S", "Type a seed"},
    {"N", "Start a new run"},
    {"Return", "The lit button"},
    {"G", "Give up the run under way"},
    {"T", "Try again to open a saved run"},
    {"L", "The story of your last run"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type start_type = {.pass = pass, .destroy = destroy, .shortcuts = shortcuts};

/* After a run, the same race and difficulty are offered again. */
static void choose_as_before(ui_campaign_start *start, const fray_run *run)
{
    fray_run_view view;
    if (!run || fray_run_look(run, &view) != FRAY_OK)
        return;
    start->difficulty = view.difficulty;
    for (int32_t index = 0; index < start->race_count; index++)
        if (fray_names_match(fray_campaign_race_at(start->campaign, index)->race.text,
                             view.race->race.text))
            start->race = index;
}

ui_screen *campaign_start_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)destination;
    ui_campaign_start *start = calloc(1, sizeof *start);
    if (!start)
        return NULL;
    start->screen = (ui_screen){.type = &start_type, .app = app};
    start->campaign = fray_campaign_load(NULL, &app->settings.loading, error);
    if (!start->campaign) {
        free(start);
        return NULL;
    }
    while (start->race_count < MOST_CAMPAIGN_RACES &&
           fray_campaign_race_at(start->campaign, start->race_count))
        start->race_count++;
    if (!campaign_game_is_under_way(app) || campaign_game_open(app, &start->open_error))
        start->open_error = (fray_error){0};
    start->difficulty = fray_run_defaults().difficulty;
    choose_as_before(start, campaign_game_run(app));
    best_runs_read(&start->best, app->settings.data_folder, start->campaign);
    if (app->settings.has_seed)
        SDL_snprintf(start->seed, sizeof start->seed, "%" PRIu64, app->settings.seed);
    return &start->screen;
}
