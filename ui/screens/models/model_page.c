#include "kit/widgets/page_frame.h"
#include "screens/models/model_page_internal.h"
#include "shared/editor/scenario_document.h"
#include "shared/starting_scenarios.h"

#include <stdlib.h>

enum { FEWEST_ODDS_BATTLES = 10 };

#define ODDS_SECONDS 1.5 /* of one core */

fray_scenario *model_page_scenario(const ui_model_page *model_page)
{
    return model_page->editor.scenario;
}

void model_page_commit(ui_model_page *model_page, const void *subject)
{
    document_commit(&model_page->editor.document, subject);
}

void model_page_edit_count(ui_model_page *model_page, ui_gui *gui, ui_box box, int32_t *value,
                           ui_number_field field)
{
    if (gui_count_field(gui, box, value, field))
        model_page_commit(model_page, value);
}

const fray_error *model_page_fault(const ui_model_page *model_page)
{
    const fray_error *fault = &model_page->editor.fault;
    return fault->status == FRAY_OK ? NULL : fault;
}

const fray_odds *model_page_odds(ui_model_page *model_page)
{
    return live_odds_read(&model_page->odds) ? &model_page->odds.latest : NULL;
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

static void follow_document(ui_model_page *model_page)
{
    const int64_t revision = document_revision(&model_page->editor.document);
    if (model_page->followed_revision == revision)
        return;
    model_page->followed_revision = revision;
    model_page->odds_are_due = true;
    live_odds_stop(&model_page->odds);
    phase_reset(model_page);
    if (model_page->type->changed)
        model_page->type->changed(model_page);
}

/* The odds wait for a drag to end, and a run with `--quit` has no use for them. */
static void start_odds(ui_model_page *model_page)
{
    const ui_app *app = model_page->screen.app;
    if (!model_page->odds_are_due || app->gui.held.w > 0 || app->settings.quit_after_battle)
        return;
    model_page->odds_are_due = false;
    live_odds_start(&model_page->odds, app->jobs, model_page_scenario(model_page),
                    affordable_battles(model_page));
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    follow_document(model_page);
    backdrop_draw(gui->canvas, model_page->type->sky);
    ui_box room = page_room(gui->canvas);
    /* A new name is no reason to stop the battle. */
    if (scenario_editor_show_header(&model_page->editor, gui,
                                    box_cut_top(&room, BUTTON_HEIGHT, MARGIN),
                                    model_page->type->title))
        model_page->followed_revision = document_revision(&model_page->editor.document);
    follow_document(model_page);
    playback_bar_show(model_page, gui, box_cut_bottom(&room, PLAYBACK_BAR_HEIGHT, MARGIN));
    model_page->type->show(model_page, gui, room);
}

static void end_pass(ui_screen *screen)
{
    follow_document((ui_model_page *)screen);
    start_odds((ui_model_page *)screen);
}

static void update(ui_screen *screen, double seconds)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    file_bar_update(&model_page->editor.file_bar);
    end_pass(screen);
    if (!scenario_editor_has_overlay(&model_page->editor))
        phase_update(model_page, seconds);
}

static bool is_animating(const ui_screen *screen)
{
    const ui_model_page *model_page = (const ui_model_page *)screen;
    const ui_model_page_type *type = model_page->type;
    return !scenario_editor_has_overlay(&model_page->editor) &&
           (model_page->phase == PHASE_RUNNING ||
            (type->is_animating && type->is_animating(model_page)));
}

static void discard_work(ui_screen *screen)
{
    document_discard(&((ui_model_page *)screen)->editor.document);
}

static const char *unsaved_work(const ui_screen *screen, bool quitting)
{
    (void)quitting;
    const ui_model_page *model_page = (const ui_model_page *)screen;
    return document_is_saved(&model_page->editor.document) ? NULL : model_page->type->work;
}

static ui_file_watch watch_files(const ui_screen *screen)
{
    return file_bar_watch(&((const ui_model_page *)screen)->editor.file_bar);
}

static bool take_file(ui_screen *screen, fray_file *file, const char *path)
{
    return file_bar_take_file(&((ui_model_page *)screen)->editor.file_bar, file, path);
}

static void destroy(ui_screen *screen)
{
    ui_model_page *model_page = (ui_model_page *)screen;
    phase_reset(model_page);
    if (model_page->type->release)
        model_page->type->release(model_page);
    live_odds_stop(&model_page->odds);
    scenario_editor_release(&model_page->editor);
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

static void follow_change(ui_screen *screen, ui_document_change change)
{
    if (change != CHANGE_OPEN && change != CHANGE_RELOAD)
        return;
    ui_model_page *model_page = (ui_model_page *)screen;
    model_page->seed = settings_seed(&screen->app->settings, model_page_scenario(model_page));
    live_odds_forget(&model_page->odds);
    follow_document(model_page);
}

static const ui_scenario_editor_owner editor_owner = {.blank = blank_scenario,
                                                      .changed = follow_change};

static fray_scenario *first_scenario(const ui_destination *destination, fray_model model,
                                     fray_error *error)
{
    if (!destination->file)
        return stock_scenario(fray_stock_scenario_id(model, 0), NULL, error);
    return scenario_document_type.take(destination->file);
}

ui_screen *model_page_create(ui_app *app, const ui_destination *destination,
                             const ui_model_page_type *type, fray_error *error)
{
    ui_model_page *model_page = calloc(1, type->size);
    if (!model_page)
        return NULL;
    model_page->screen_type = (ui_screen_type){.pass = pass,
                                               .end_pass = end_pass,
                                               .update = update,
                                               .is_animating = is_animating,
                                               .watch_files = watch_files,
                                               .destroy = destroy,
                                               .shortcuts = type->shortcuts,
                                               .unsaved_work = unsaved_work,
                                               .discard_work = discard_work,
                                               .take_file = take_file};
    model_page->screen = (ui_screen){.type = &model_page->screen_type, .app = app};
    model_page->type = type;
    if (!scenario_editor_start(&model_page->editor, &model_page->screen, &editor_owner,
                               first_scenario(destination, type->model, error),
                               destination->file ? destination->path : "")) {
        free(model_page);
        return NULL;
    }
    app_keep_document(app, &model_page->editor.document, type->editor_kind,
                      destination->file != NULL);
    if (destination->file && (app->settings.watch || app->settings.quit_after_battle))
        phase_start(model_page);
    return &model_page->screen;
}
