/* What the desk asks of this screen. */
#include "screens/custom/state.h"
#include "shared/scenarios.h"

static fray_scenario *empty_scenario(ui_screen *screen, fray_error *error)
{
    *error = no_memory_error();
    return empty_battle(fray_catalogue_load(&screen->app->settings.loading, error));
}

static void close_overlays(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    fill_panel_stop_search(custom);
    custom->list = NULL;
}

static void forget_last_battle(ui_screen *screen)
{
    ui_custom *custom = (ui_custom *)screen;
    custom->fleets.overfull_allowed = false;
    live_odds_forget(&custom->odds);
}

static void show_designs(ui_screen *screen, fray_design_file *designs, const char *path)
{
    ui_custom *custom = (ui_custom *)screen;
    fray_design_file_destroy(custom->file_designs);
    custom->file_designs = designs;
    fray_text_copy(custom->file_path.text, sizeof custom->file_path.text, path);
    custom->file_stamp = file_stamp_of(path);
    if (custom->sheet != design_picker_sheet)
        custom->side =
            tactical_of(custom)->fleets[FRAY_ATTACKER].stack_count < FRAY_MAX_FLEET_STACKS
                ? FRAY_ATTACKER
                : FRAY_DEFENDER;
    close_overlays(screen);
    custom->source = SOURCE_FILE;
    custom->design_scroll.offset = 0;
    custom->sheet = design_picker_sheet;
}

const ui_desk_owner custom_desk_owner = {.blank = empty_scenario,
                                         .close_overlays = close_overlays,
                                         .replaced = forget_last_battle,
                                         .take_designs = show_designs};
