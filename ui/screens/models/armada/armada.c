/* The screen's layout, and its battle: a job fights it, and a clock follows behind. */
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
        armada_show_rules(screen, gui, room);
    else if (screen->tab == TAB_ODDS)
        armada_show_outlook(screen, gui, room);
    else if (screen->tab == TAB_REPORT)
        armada_show_account(screen, gui, room);
    else
        armada_show_editor(screen, gui, room, (fray_side)screen->tab);
}

static void show(ui_theatre *theatre, ui_gui *gui, ui_box room)
{
    ui_armada *screen = (ui_armada *)theatre;
    const ui_box sidebar = box_cut_left(&room, SIDEBAR_WIDTH, MARGIN);
    theatre_show_odds(theatre, gui, box_cut_bottom(&room, odds_panel_height(room.w), MARGIN));
    armada_show_stage(screen, gui, room);
    show_sidebar(screen, gui, gui_panel(gui, sidebar));
    if (theatre->phase != THEATRE_EDITING && gui_key(gui, SDLK_l))
        theatre->overlay = armada_show_report;
}

/* The mean of a side's shots in the first round. */
static double first_shots(const fray_armada *armada, const ui_census *census, fray_side side)
{
    const int64_t *enemy = census->left[!side][0];
    double shots = 0;
    for (int32_t shooter = 0; shooter < armada->type_count && enemy[ALL_TYPES] > 0; shooter++) {
        double stops = 0;
        for (int32_t target = 0; target < armada->type_count; target++)
            stops += (double)enemy[target] /
                     (armada->rules.rapid_fire ? armada->types[shooter].rapid_fire[target] : 1);
        shots += (double)census->left[side][0][shooter] * (double)enemy[ALL_TYPES] / stops;
    }
    return shots;
}

static double battle_seconds(const fray_scenario *scenario)
{
    const fray_armada *armada = scenario->armada;
    ui_census census;
    census_of_armada(&census, armada);
    const double shots =
        first_shots(armada, &census, FRAY_ATTACKER) + first_shots(armada, &census, FRAY_DEFENDER);
    const int64_t units = census.left[0][0][ALL_TYPES] + census.left[1][0][ALL_TYPES];
    return SHOT_SECONDS * (shots * armada->rules.max_rounds + (double)units) / 2;
}

typedef struct fight {
    fray_armada_battle *battle;
    char *json;
} fight;

static void fight_battle(ui_job *job, void *input)
{
    fight *work = input;
    ui_armada_news news = {.json = NULL};
    while (!news.report.over && job_is_wanted(job)) {
        fray_armada_battle_step(work->battle);
        news.report = *fray_armada_battle_report(work->battle);
        news.json = work->json = fray_armada_battle_json(work->battle);
        job_publish(job, &news);
    }
    fray_armada_battle_destroy(work->battle);
    work->battle = NULL;
}

static void release_fight(void *input)
{
    fight *work = input;
    fray_armada_battle_destroy(work->battle);
    fray_text_destroy(work->json);
}

static void read_news(ui_armada *screen)
{
    if (screen->job && !screen->news.report.over && job_read(screen->job, &screen->news))
        census_of_report(&screen->census, &screen->news.report);
}

static bool begin(ui_theatre *theatre, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    ui_armada *screen = (ui_armada *)theatre;
    fight work = {.battle = fray_armada_battle_create(scenario, seed, error)};
    if (!work.battle)
        return false;
    screen->news.report = *fray_armada_battle_report(work.battle);
    screen->news.report.over = false; /* not before the job has the JSON */
    screen->job =
        job_start(theatre->screen.app->jobs,
                  (ui_task){fight_battle, &work, sizeof work, release_fight, sizeof screen->news});
    if (!screen->job) {
        *error = no_memory_error();
        return false;
    }
    screen->edited_tab = screen->tab;
    screen->tab = TAB_REPORT;
    screen->scrolls[TAB_REPORT] = (ui_scroll){.follows_end = true};
    read_news(screen);
    return true;
}

static void end(ui_theatre *theatre)
{
    ui_armada *screen = (ui_armada *)theatre;
    job_cancel(screen->job);
    screen->job = NULL;
    memset(&screen->news, 0, sizeof screen->news);
    screen->clock = screen->step_goal = 0;
    screen->census.rounds = 0;
    theatre->overlay = NULL;
    if (screen->tab == TAB_REPORT)
        screen->tab = screen->edited_tab;
}

static void run_clock(ui_armada *screen, double seconds, double goal)
{
    const double since = screen->clock;
    read_news(screen);
    screen->clock =
        lesser(since + seconds / ROUND_SECONDS, lesser(goal, screen->news.report.rounds));
    if (!isinf(seconds))
        theatre_sound(&screen->theatre, armada_volley_sound(screen, since));
}

static void advance(ui_theatre *theatre, double seconds)
{
    ui_armada *screen = (ui_armada *)theatre;
    screen->step_goal = 0;
    run_clock(screen, seconds, HUGE_VAL);
}

/* A step that is still under way is cut short. */
static void step(ui_theatre *theatre)
{
    ui_armada *screen = (ui_armada *)theatre;
    if (screen->clock < screen->step_goal)
        run_clock(screen, HUGE_VAL, screen->step_goal);
    screen->step_goal = floor(screen->clock) + 1;
}

static bool is_stepping(const ui_theatre *theatre)
{
    const ui_armada *screen = (const ui_armada *)theatre;
    return screen->clock < screen->step_goal && !shows_end(screen);
}

static void update(ui_theatre *theatre, double seconds)
{
    ui_armada *screen = (ui_armada *)theatre;
    read_news(screen);
    if (is_stepping(theatre))
        run_clock(screen, seconds, screen->step_goal);
}

static bool is_over(const ui_theatre *theatre)
{
    return shows_end((const ui_armada *)theatre);
}

static ui_phrase status(const ui_theatre *theatre)
{
    const ui_armada *screen = (const ui_armada *)theatre;
    return shows_end(screen) ? armada_verdict(screen)
                             : phrase("Round %.0f of %d", greater(1, ceil(screen->clock)),
                                      armada_of(screen)->rules.max_rounds);
}

static char *json(const ui_theatre *theatre)
{
    const char *text = ((const ui_armada *)theatre)->news.json;
    return text ? strdup(text) : NULL;
}

static bool furnish(fray_scenario *scenario)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        scenario->armada->sides[side].fleet_count = 1;
    return true;
}

static void changed(ui_theatre *theatre)
{
    ui_armada *screen = (ui_armada *)theatre;
    census_of_armada(&screen->census, armada_of(screen));
    screen->formation.box.w = 0;
}

static const ui_shortcut shortcuts[] = {
    THEATRE_SHORTCUTS,
    {"1 to 5", "Attacker, defender, rules, odds, report"},
    {"L", "The full report"},
    {NULL, NULL},
};

const ui_theatre_type armada_theatre = {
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
    .furnish = furnish,
    .changed = changed,
    .update = update,
    .is_animating = is_stepping,
};
