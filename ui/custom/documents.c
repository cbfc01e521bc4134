/* What the desk asks of this screen. */
#include "custom/state.h"

static fray_scenario *empty_scenario(ui_screen *screen, fray_error *error)
{
    *error = no_memory_error();
    fray_catalogue *catalogue = fray_catalogue_load(&screen->app->settings.loading, error);
    fray_scenario *scenario = catalogue ? fray_scenario_create(FRAY_MODEL_TACTICAL) : NULL;
    if (!scenario) {
        fray_catalogue_destroy(catalogue);
        return NULL;
    }
    fray_catalogue_destroy(scenario->catalogue);
    scenario->catalogue = catalogue;
    return scenario;
}

static void close_overlays(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    job_cancel(custom->counter_job);
    custom->counter_job = NULL;
    custom->sheet = NULL;
    custom->list = NULL;
}

static void forget_last_battle(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    custom->muster.overfull_allowed = false;
    live_odds_forget(&custom->odds);
}

static void show_designs(ui_screen *screen, fray_design_file *designs, const char *path)
{
    ui_custom *custom = (ui_custom *)screen;
    fray_design_file_destroy(custom->file_designs);
    custom->file_designs = designs;
    fray_text_copy(custom->file_path.text, sizeof custom->file_path.text, path);
    custom->file_stamp = stamp_of(path);
    if (custom->sheet != gallery_sheet)
        custom->side =
            tactical_of(custom)->fleets[FRAY_ATTACKER].stack_count < FRAY_MAX_FLEET_STACKS
                ? FRAY_ATTACKER
                : FRAY_DEFENDER;
    close_overlays(screen);
    custom->source = SOURCE_FILE;
    custom->gallery.offset = 0;
    custom->sheet = gallery_sheet;
}

const ui_desk_owner custom_desk_owner = {.blank = empty_scenario,
                                         .close_overlays = close_overlays,
                                         .replaced = forget_last_battle,
                                         .take_designs = show_designs};
