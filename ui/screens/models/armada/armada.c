/* The armada screen's layout and callbacks. A job fights the battle, and the picture follows it. */
#include "screens/models/armada/armada.h"

#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/models/armada/state.h"

#include <string.h>

enum { SIDEBAR_WIDTH = 410 };

#define ROUND_SECONDS 2.2
#define SHOT_SECONDS 1e-8 /* of one core, roughly */

static void show_sidebar(ui_armada *screen, ui_gui *gui, ui_box room)
{
    static const char *const titles[TAB_COUNT] = {"Attacker", "Defender", "Rules", "Odds",
                                                  "Report"};
    static const double widths[TAB_COUNT] = {0.235, 0.245, 0.17, 0.16, 0.19};
    ui_box row = box_cut_top(&room, FORM_ROW, PADDING);
    const double width = row.w + 4;
    for (ui_armada_tab tab = 0; tab < TAB_COUNT; tab++)
        if (gui_button(gui, box_cut_left(&row, width * widths[tab] - 4, 4),
                       (ui_button){.label = titles[tab],
                                   .primary = tab == screen->tab,
                                   .key = SDLK_1 + (SDL_Keycode)tab}))
            screen->tab = tab;
    if (screen->tab == TAB_RULES)
        armada_show_rules_tab(screen, gui, room);
    else if (screen->tab == TAB_ODDS)
        armada_show_odds_tab(screen, gui, room);
    else if (screen->tab == TAB_REPORT)
        armada_show_summary_tab(screen, gui, room);
    else
        armada_show_fleet_tab(screen, gui, room, (fray_side)screen->tab);
    if (screen->tab > TAB_DEFENDER && gui_command(gui, SDLK_v))
        notice_warn(
            screen->model_page.screen.app, "Nothing was pasted",
            &(fray_error){.message = "Choose the Attacker or Defender tab, and paste there."});
}

static void show(ui_model_page *model_page, ui_gui *gui, ui_box room)
{
    ui_armada *screen = (ui_armada *)model_page;
    const ui_box sidebar = box_cut_left(&room, SIDEBAR_WIDTH, MARGIN);
    model_page_show_odds(model_page, gui, box_cut_bottom(&room, odds_panel_height(room.w), MARGIN));
    armada_show_battle_view(screen, gui, room);
    show_sidebar(screen, gui, gui_panel(gui, sidebar));
    if (model_page->phase != PHASE_EDITING && gui_key(gui, SDLK_l))
        overlay_open(&model_page->screen.overlays, armada_show_report, model_page);
}

/* The mean of a side's shots in the first round. */
static double first_shots(const fray_armada *armada, const ui_unit_counts *counts, fray_side side)
{
    const int64_t *enemy = counts->left[!side][0];
    double shots = 0;
    for (int32_t shooter = 0; shooter < armada->type_count && enemy[ALL_TYPES] > 0; shooter++) {
        double stops = 0;
        for (int32_t target = 0; target < armada->type_count; target++)
            stops += (double)enemy[target] /
                     (armada->rules.rapid_fire ? armada->types[shooter].rapid_fire[target] : 1);
        shots += (double)counts->left[side][0][shooter] * (double)enemy[ALL_TYPES] / stops;
    }
    return shots;
}

static double battle_seconds(const fray_scenario *scenario)
{
    const fray_armada *armada = scenario->armada;
    ui_unit_counts counts;
    unit_counts_of_armada(&counts, armada);
    const double shots =
        first_shots(armada, &counts, FRAY_ATTACKER) + first_shots(armada, &counts, FRAY_DEFENDER);
    const int64_t units = counts.left[0][0][ALL_TYPES] + counts.left[1][0][ALL_TYPES];
    return SHOT_SECONDS * (shots * armada->rules.max_rounds + (double)units) / 2;
}

typedef struct battle_input {
    fray_armada_battle *battle;
    char *json;
} battle_input;

static void fight_battle(ui_job *job, void *input)
{
    battle_input *work = input;
    ui_armada_progress latest = {.json = NULL};
    while (!latest.report.over && job_is_wanted(job)) {
        fray_armada_battle_step(work->battle);
        latest.report = *fray_armada_battle_report(work->battle);
        latest.json = work->json = fray_armada_battle_json(work->battle);
        job_publish(job, &latest);
    }
    fray_armada_battle_destroy(work->battle);
    work->battle = NULL;
}

static void release_input(void *input)
{
    battle_input *work = input;
    fray_armada_battle_destroy(work->battle);
    fray_text_destroy(work->json);
}

static void read_progress(ui_armada *screen)
{
    if (screen->job && !screen->latest.report.over && job_read(screen->job, &screen->latest))
        unit_counts_of_report(&screen->counts, &screen->latest.report);
}

static bool begin(ui_model_page *model_page, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    ui_armada *screen = (ui_armada *)model_page;
    battle_input work = {.battle = fray_armada_battle_create(scenario, seed, error)};
    if (!work.battle)
        return false;
    screen->latest.report = *fray_armada_battle_report(work.battle);
    screen->latest.report.over = false; /* not before the job has the JSON */
    screen->job =
        job_start(model_page->screen.app->jobs, (ui_task){fight_battle, &work, sizeof work,
                                                          release_input, sizeof screen->latest});
    if (!screen->job) {
        *error = no_memory_error();
        return false;
    }
    screen->edited_tab = screen->tab;
    screen->tab = TAB_REPORT;
    screen->scrolls[TAB_REPORT] = (ui_scroll){.follows_end = true};
    read_progress(screen);
    return true;
}

static void end(ui_model_page *model_page)
{
    ui_armada *screen = (ui_armada *)model_page;
    job_cancel(screen->job);
    screen->job = NULL;
    memset(&screen->latest, 0, sizeof screen->latest);
    screen->clock = screen->step_goal = 0;
    screen->counts.rounds = 0;
    overlay_close(&model_page->screen.overlays, armada_show_report);
    if (screen->tab == TAB_REPORT)
        screen->tab = screen->edited_tab;
}

static void run_clock(ui_armada *screen, double seconds, double goal)
{
    const double since = screen->clock;
    read_progress(screen);
    screen->clock =
        lesser(since + seconds / ROUND_SECONDS, lesser(goal, screen->latest.report.rounds));
    if (seconds != SPEED_INSTANT)
        sound_play(&screen->model_page.screen.app->sounds, armada_round_sound(screen, since), 0);
}

static void advance(ui_model_page *model_page, double seconds)
{
    ui_armada *screen = (ui_armada *)model_page;
    screen->step_goal = 0;
    run_clock(screen, seconds, HUGE_VAL);
}

/* Plays the next round. A round that is still being shown is cut short. */
static void step(ui_model_page *model_page)
{
    ui_armada *screen = (ui_armada *)model_page;
    if (screen->clock < screen->step_goal)
        run_clock(screen, HUGE_VAL, screen->step_goal);
    screen->step_goal = floor(screen->clock) + 1;
}

static bool is_stepping(const ui_model_page *model_page)
{
    const ui_armada *screen = (const ui_armada *)model_page;
    return screen->clock < screen->step_goal && !shows_end(screen);
}

static void update(ui_model_page *model_page, double seconds)
{
    ui_armada *screen = (ui_armada *)model_page;
    read_progress(screen);
    if (is_stepping(model_page))
        run_clock(screen, seconds, screen->step_goal);
}

static bool is_over(const ui_model_page *model_page)
{
    return shows_end((const ui_armada *)model_page);
}

static ui_string status(const ui_model_page *model_page)
{
    const ui_armada *screen = (const ui_armada *)model_page;
    return shows_end(screen) ? armada_verdict(screen)
                             : string_format("Round %.0f of %d", greater(1, ceil(screen->clock)),
                                             armada_of(screen)->rules.max_rounds);
}

static char *json(const ui_model_page *model_page)
{
    const char *text = ((const ui_armada *)model_page)->latest.json;
    return text ? strdup(text) : NULL;
}

static bool init_scenario(fray_scenario *scenario)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        scenario->armada->sides[side].fleet_count = 1;
    return true;
}

static void changed(ui_model_page *model_page)
{
    ui_armada *screen = (ui_armada *)model_page;
    unit_counts_of_armada(&screen->counts, armada_of(screen));
    screen->formation.box.w = 0;
}

static void release(ui_model_page *model_page)
{
    fray_warnings_release(&((ui_armada *)model_page)->paste.left_out);
}

static const ui_shortcut shortcuts[] = {
    MODEL_PAGE_SHORTCUTS,
    {"1 to 5", "Attacker, defender, rules, odds, report"},
    {"Ctrl+V", "Paste a report or list into the fleet"},
    {"L", "The full report"},
    {NULL, NULL},
};

static const ui_model_page_type armada_page = {
    .model = FRAY_MODEL_ARMADA,
    .editor_kind = EDITOR_ARMADA,
    .title = "Armada",
    .work = "the armada battle",
    .round = "round",
    .sky = {.seed = 41},
    .size = sizeof(ui_armada),
    .shortcuts = shortcuts,
    .show = show,
    .battle_seconds = battle_seconds,
    .begin = begin,
    .advance = advance,
    .step = step,
    .is_over = is_over,
    .status = status,
    .json = json,
    .end = end,
    .init_scenario = init_scenario,
    .changed = changed,
    .update = update,
    .is_animating = is_stepping,
    .release = release,
};

ui_screen *armada_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    return model_page_create(app, destination, &armada_page, error);
}
