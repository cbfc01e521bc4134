#include "kit/widgets/page.h"
#include "screens/models/page_parts.h"

#include <stdlib.h>

enum { FEWEST_ODDS_BATTLES = 10 };

#define ODDS_SECONDS 1.5 /* of one core */

fray_scenario *theatre_scenario(const ui_theatre *theatre)
{
    return theatre->desk.draft.scenario;
}

void theatre_commit(ui_theatre *theatre, const void *subject)
{
    draft_commit(&theatre->desk.draft, subject);
}

void theatre_edit_count(ui_theatre *theatre, ui_gui *gui, ui_box box, int32_t *value,
                        ui_number_field field)
{
    if (gui_count_field(gui, box, value, field))
        theatre_commit(theatre, value);
}

const fray_error *theatre_fault(const ui_theatre *theatre)
{
    const fray_error *fault = &theatre->desk.draft.fault;
    return fault->status == FRAY_OK ? NULL : fault;
}

const fray_odds *theatre_odds(ui_theatre *theatre)
{
    return live_odds_read(&theatre->odds) ? &theatre->odds.latest : NULL;
}

void theatre_sound(ui_theatre *theatre, ui_sound sound)
{
    if (sound != SOUND_NONE)
        theatre->sound = sound;
}

ui_sound theatre_take_sound(ui_theatre *theatre)
{
    const ui_sound sound = theatre->sound;
    theatre->sound = SOUND_NONE;
    return sound;
}

static int64_t affordable_battles(const ui_theatre *theatre)
{
    if (theatre_fault(theatre))
        return 0;
    const double seconds = theatre->type->battle_seconds(theatre_scenario(theatre));
    const double battles = ODDS_SECONDS / greater(seconds, ODDS_SECONDS / ODDS_BATTLES);
    if (battles < FEWEST_ODDS_BATTLES)
        return 0;
    const double unit = pow(10, floor(log10(battles + 0.5)));
    return llround(round(battles / unit) * unit);
}

void theatre_show_odds(ui_theatre *theatre, ui_gui *gui, ui_box box)
{
    const ui_theatre_type *type = theatre->type;
    const char *excuse = theatre_fault(theatre)             ? "None until the battle can be fought"
                         : affordable_battles(theatre) == 0 ? "Too large: use starfray-sim odds"
                                                            : NULL;
    gui_odds_panel(gui, box, &theatre->odds,
                   (ui_odds_words){.sides = {type->sides[0], type->sides[1]},
                                   .colors = {type->colors[0], type->colors[1]},
                                   .round = type->round,
                                   .excuse = excuse});
}

static void follow_draft(ui_theatre *theatre)
{
    const int64_t revision = draft_revision(&theatre->desk.draft);
    if (theatre->followed_revision == revision)
        return;
    theatre->followed_revision = revision;
    theatre->odds_are_due = true;
    live_odds_stop(&theatre->odds);
    run_reset(theatre);
    if (theatre->type->changed)
        theatre->type->changed(theatre);
}

/* They wait for a drag to end, and a script has no use for them. */
static void start_odds(ui_theatre *theatre)
{
    const ui_app *app = theatre->screen.app;
    if (!theatre->odds_are_due || app->gui.held.w > 0 || app->settings.quit_after_battle)
        return;
    theatre->odds_are_due = false;
    live_odds_start(&theatre->odds, app->jobs, theatre_scenario(theatre),
                    affordable_battles(theatre));
}

static void show_page(ui_theatre *theatre, ui_gui *gui)
{
    backdrop_draw(gui->canvas, theatre->type->sky);
    ui_box room = page_room(gui->canvas);
    /* A new name is no reason to stop the battle. */
    if (desk_show_header(&theatre->desk, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN),
                         theatre->type->title))
        theatre->followed_revision = draft_revision(&theatre->desk.draft);
    follow_draft(theatre);
    transport_show(theatre, gui, box_cut_bottom(&room, TRANSPORT_HEIGHT, MARGIN));
    theatre->type->show(theatre, gui, room);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_theatre *theatre = (ui_theatre *)screen;
    void (*const overlay)(ui_theatre *, ui_gui *) = theatre->overlay;
    const bool covered = desk_covers(&theatre->desk);
    follow_draft(theatre);
    gui->covers += covered + (overlay != NULL);
    show_page(theatre, gui);
    if (overlay) {
        gui->covers--;
        overlay(theatre, gui);
    }
    if (covered) {
        gui->covers--;
        desk_show_cover(&theatre->desk, gui);
    }
    follow_draft(theatre);
    start_odds(theatre);
}

static void update(ui_screen *screen, double seconds)
{
    ui_theatre *theatre = (ui_theatre *)screen;
    follow_draft(theatre);
    start_odds(theatre);
    if (!desk_covers(&theatre->desk))
        run_update(theatre, seconds);
}

static bool is_animating(const ui_screen *screen)
{
    const ui_theatre *theatre = (const ui_theatre *)screen;
    const ui_theatre_type *type = theatre->type;
    return !desk_covers(&theatre->desk) && (theatre->phase == THEATRE_RUNNING ||
                                            (type->is_animating && type->is_animating(theatre)));
}

static const char *unsaved_work(const ui_screen *screen)
{
    const ui_theatre *theatre = (const ui_theatre *)screen;
    return draft_is_saved(&theatre->desk.draft) ? NULL : theatre->type->work;
}

static bool take_file(ui_screen *screen, const char *path)
{
    return desk_take_file(&((ui_theatre *)screen)->desk, path);
}

static void destroy(ui_screen *screen)
{
    ui_theatre *theatre = (ui_theatre *)screen;
    run_reset(theatre);
    if (theatre->type->release)
        theatre->type->release(theatre);
    live_odds_stop(&theatre->odds);
    desk_release(&theatre->desk);
    free(theatre);
}

ui_theatre *theatre_of(ui_screen *screen)
{
    return screen && screen->type->pass == pass ? (ui_theatre *)screen : NULL;
}

static fray_scenario *blank_scenario(ui_screen *screen, fray_error *error)
{
    const ui_theatre *theatre = (ui_theatre *)screen;
    fray_scenario *scenario = fray_scenario_create(theatre_scenario(theatre)->model);
    if (scenario && (!theatre->type->furnish || theatre->type->furnish(scenario)))
        return scenario;
    fray_scenario_destroy(scenario);
    *error = no_memory_error();
    return NULL;
}

static void close_overlay(ui_screen *screen)
{
    ((ui_theatre *)screen)->overlay = NULL;
}

static void take_new_scenario(ui_screen *screen)
{
    ui_theatre *theatre = (ui_theatre *)screen;
    theatre->seed = settings_seed(&screen->app->settings, theatre_scenario(theatre));
    live_odds_forget(&theatre->odds);
    follow_draft(theatre);
}

static const ui_desk_owner desk_owner = {
    .blank = blank_scenario, .close_overlays = close_overlay, .replaced = take_new_scenario};

/* Takes over the scenario. NULL on failure. */
static ui_theatre *show_theatre(ui_app *app, fray_scenario *scenario, const char *path,
                                fray_error *error)
{
    const ui_theatre_type *type = theatre_type_of(scenario->model);
    ui_theatre *theatre = type ? calloc(1, type->size) : NULL;
    if (!theatre) {
        fray_scenario_destroy(scenario);
        *error = no_memory_error();
        return NULL;
    }
    theatre->screen_type = (ui_screen_type){.pass = pass,
                                            .update = update,
                                            .is_animating = is_animating,
                                            .destroy = destroy,
                                            .shortcuts = type->shortcuts,
                                            .unsaved_work = unsaved_work,
                                            .take_file = take_file};
    theatre->screen = (ui_screen){&theatre->screen_type, app};
    theatre->type = type;
    if (desk_start(&theatre->desk, &theatre->screen, &desk_owner, scenario, path))
        return app_show(app, &theatre->screen, error) ? theatre : NULL;
    free(theatre);
    *error = no_memory_error();
    return NULL;
}

bool theatre_open(ui_app *app, fray_scenario *scenario, const char *path, fray_error *error)
{
    ui_theatre *theatre = show_theatre(app, scenario, path, error);
    if (theatre && (app->settings.watch || app->settings.quit_after_battle))
        run_start(theatre);
    return theatre != NULL;
}

void app_show_theatre(ui_app *app, fray_model model)
{
    fray_error error = no_memory_error();
    const char *id = fray_stock_scenario_id(model, 0);
    fray_scenario *scenario = id ? stock_scenario(id, NULL, &error) : fray_scenario_create(model);
    if (!scenario || !show_theatre(app, scenario, "", &error))
        app_warn(app, "This screen cannot be shown", &error);
}
