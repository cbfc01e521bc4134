#include "kit/widgets/page.h"
#include "screens/models/page_parts.h"
#include "shared/scenarios.h"

#include <stdlib.h>

enum { FEWEST_ODDS_BATTLES = 10 };

#define ODDS_SECONDS 1.5 /* of one core */

fray_scenario *model_page_scenario(const ui_model_page *model_page)
{
    return model_page->desk.draft.scenario;
}

void model_page_commit(ui_model_page *model_page, const void *subject)
{
    draft_commit(&model_page->desk.draft, subject);
}

void model_page_edit_count(ui_model_page *model_page, ui_gui *gui, ui_box box, int32_t *value,
                           ui_number_field field)
{
    if (gui_count_field(gui, box, value, field))
        model_page_commit(model_page, value);
}

const fray_error *model_page_fault(const ui_model_page *model_page)
{
    const fray_error *fault = &model_page->desk.draft.fault;
    return fault->status == FRAY_OK ? NULL : fault;
}

const fray_odds *model_page_odds(ui_model_page *model_page)
{
    return live_odds_read(&model_page->odds) ? &model_page->odds.latest : NULL;
}

void model_page_sound(ui_model_page *model_page, ui_sound sound)
{
    if (sound != SOUND_NONE)
        model_page->sound = sound;
}

ui_sound model_page_take_sound(ui_model_page *model_page)
{
    const ui_sound sound = model_page->sound;
    model_page->sound = SOUND_NONE;
    return sound;
}

static int64_t affordable_battles(const ui_model_page *model_page)
{
    if (model_page_fault(model_page))
        return 0;
    const double seconds = model_page->type->battle_seconds(model_page_scenario(model_page));
    const double battles = ODDS_SECONDS / greater(seconds, ODDS_SECONDS / ODDS_BATTLES);
    if (battles < FEWEST_ODDS_BATTLES)
        return 0;
    const double unit = pow(10, floor(log10(battles + 0.5)));
    return llround(round(battles / unit) * unit);
}

void model_page_show_odds(ui_model_page *model_page, ui_gui *gui, ui_box box)
{
    const ui_model_page_type *type = model_page->type;
    const char *no_odds_reason =
        model_page_fault(model_page)          ? "None until the battle can be fought"
        : affordable_battles(model_page) == 0 ? "Too large: use starfray-sim odds"
                                              : NULL;
    gui_odds_panel(gui, box, &model_page->odds,
                   (ui_odds_labels){.sides = {type->sides[0], type->sides[1]},
                                    .colors = {type->colors[0], type->colors[1]},
                                    .round = type->round,
                                    .no_odds_reason = no_odds_reason});
}

static void follow_draft(ui_model_page *model_page)
{
    const int64_t revision = draft_revision(&model_page->desk.draft);
    if (model_page->followed_revision == revision)
        return;
    model_page->followed_revision = revision;
    model_page->odds_are_due = true;
    live_odds_stop(&model_page->odds);
    phase_reset(model_page);
    if (model_page->type->changed)
        model_page->type->changed(model_page);
}

/* They wait for a drag to end, and a script has no use for them. */
static void start_odds(ui_model_page *model_page)
{
    const ui_app *app = model_page->screen.app;
    if (!model_page->odds_are_due || app->gui.held.w > 0 || app->settings.quit_after_battle)
        return;
    model_page->odds_are_due = false;
    live_odds_start(&model_page->odds, app->jobs, model_page_scenario(model_page),
                    affordable_battles(model_page));
}

static void show_page(ui_model_page *model_page, ui_gui *gui)
{
    backdrop_draw(gui->canvas, model_page->type->sky);
    ui_box room = page_room(gui->canvas);
    /* A new name is no reason to stop the battle. */
    if (desk_show_header(&model_page->desk, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN),
                         model_page->type->title))
        model_page->followed_revision = draft_revision(&model_page->desk.draft);
    follow_draft(model_page);
    playback_bar_show(model_page, gui, box_cut_bottom(&room, PLAYBACK_BAR_HEIGHT, MARGIN));
    model_page->type->show(model_page, gui, room);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    void (*const overlay)(ui_model_page *, ui_gui *) = model_page->overlay;
    const bool covered = desk_covers(&model_page->desk);
    follow_draft(model_page);
    gui->covers += covered + (overlay != NULL);
    show_page(model_page, gui);
    if (overlay) {
        gui->covers--;
        overlay(model_page, gui);
    }
    if (covered) {
        gui->covers--;
        desk_show_cover(&model_page->desk, gui);
    }
    follow_draft(model_page);
    start_odds(model_page);
}

static void update(ui_screen *screen, double seconds)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    follow_draft(model_page);
    start_odds(model_page);
    if (!desk_covers(&model_page->desk))
        phase_update(model_page, seconds);
}

static bool is_animating(const ui_screen *screen)
{
    const ui_model_page *model_page = (const ui_model_page *)screen;
    const ui_model_page_type *type = model_page->type;
    return !desk_covers(&model_page->desk) &&
           (model_page->phase == PHASE_RUNNING ||
            (type->is_animating && type->is_animating(model_page)));
}

static const char *unsaved_work(const ui_screen *screen)
{
    const ui_model_page *model_page = (const ui_model_page *)screen;
    return draft_is_saved(&model_page->desk.draft) ? NULL : model_page->type->work;
}

static bool take_file(ui_screen *screen, const char *path)
{
    return desk_take_file(&((ui_model_page *)screen)->desk, path);
}

static void destroy(ui_screen *screen)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    phase_reset(model_page);
    if (model_page->type->release)
        model_page->type->release(model_page);
    live_odds_stop(&model_page->odds);
    desk_release(&model_page->desk);
    free(model_page);
}

ui_model_page *model_page_of(ui_screen *screen)
{
    return screen && screen->type->pass == pass ? (ui_model_page *)screen : NULL;
}

static fray_scenario *blank_scenario(ui_screen *screen, fray_error *error)
{
    const ui_model_page *model_page = (ui_model_page *)screen;
    fray_scenario *scenario = fray_scenario_create(model_page_scenario(model_page)->model);
    if (scenario && (!model_page->type->init_scenario || model_page->type->init_scenario(scenario)))
        return scenario;
    fray_scenario_destroy(scenario);
    *error = no_memory_error();
    return NULL;
}

static void close_overlay(ui_screen *screen)
{
    ((ui_model_page *)screen)->overlay = NULL;
}

static void take_new_scenario(ui_screen *screen)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    model_page->seed = settings_seed(&screen->app->settings, model_page_scenario(model_page));
    live_odds_forget(&model_page->odds);
    follow_draft(model_page);
}

static const ui_desk_owner desk_owner = {
    .blank = blank_scenario, .close_overlays = close_overlay, .replaced = take_new_scenario};

/* Takes over the scenario. NULL on failure. */
static ui_model_page *show_theatre(ui_app *app, fray_scenario *scenario, const char *path,
                                   fray_error *error)
{
    const ui_model_page_type *type = model_page_type_of(scenario->model);
    ui_model_page *model_page = type ? calloc(1, type->size) : NULL;
    if (!model_page) {
        fray_scenario_destroy(scenario);
        *error = no_memory_error();
        return NULL;
    }
    model_page->screen_type = (ui_screen_type){.pass = pass,
                                               .update = update,
                                               .is_animating = is_animating,
                                               .destroy = destroy,
                                               .shortcuts = type->shortcuts,
                                               .unsaved_work = unsaved_work,
                                               .take_file = take_file};
    model_page->screen = (ui_screen){&model_page->screen_type, app};
    model_page->type = type;
    if (desk_start(&model_page->desk, &model_page->screen, &desk_owner, scenario, path))
        return app_show(app, &model_page->screen, error) ? model_page : NULL;
    free(model_page);
    *error = no_memory_error();
    return NULL;
}

bool model_page_open(ui_app *app, fray_scenario *scenario, const char *path, fray_error *error)
{
    ui_model_page *model_page = show_theatre(app, scenario, path, error);
    if (model_page && (app->settings.watch || app->settings.quit_after_battle))
        phase_start(model_page);
    return model_page != NULL;
}

void app_show_theatre(ui_app *app, fray_model model)
{
    fray_error error = no_memory_error();
    const char *id = fray_stock_scenario_id(model, 0);
    fray_scenario *scenario = id ? stock_scenario(id, NULL, &error) : fray_scenario_create(model);
    if (!scenario || !show_theatre(app, scenario, "", &error))
        app_warn(app, "This screen cannot be shown", &error);
}
