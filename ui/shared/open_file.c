#include "shared/open_file.h"

#include "shared/app_state.h"
#include "shared/battle_launch.h"
#include "shared/challenges.h"

#include <starfray/pack.h>
#include <string.h>

static bool is_stock(const char *source)
{
    return fray_stock_scenario_text(source) && !path_exists(source);
}

static ui_screen_id screen_for(const fray_file *file)
{
    static const ui_screen_id by_model[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = SCREEN_BATTLE,
        [FRAY_MODEL_ARMADA] = SCREEN_ARMADA,
        [FRAY_MODEL_ATTRITION] = SCREEN_ATTRITION,
        [FRAY_MODEL_GROUND] = SCREEN_GROUND,
    };
    return file->designs  ? SCREEN_SHIPYARD
           : file->replay ? SCREEN_BATTLE
                          : by_model[file->scenario->model];
}

static ui_match *match_of_file(const ui_settings *settings, const char *source, fray_file *file,
                               fray_error *error)
{
    if (file->replay) {
        fray_replay *replay = file->replay;
        file->replay = NULL;
        return match_open(replay, error);
    }
    const ui_battle_origin origin = {.player_mode =
                                         settings->watch ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED,
                                     .stock = fray_id_of(is_stock(source) ? source : NULL)};
    return match_for_settings(settings, file->scenario, origin,
                              settings_seed(settings, file->scenario), error);
}

/* A run that is to watch a battle, or to end with one, takes a challenge's fleets as they stand. */
static bool opens_as_challenge(const ui_settings *settings, const fray_file *file)
{
    return file->scenario && fray_scenario_is_challenge(file->scenario) && !settings->watch &&
           !settings->quit_after_battle;
}

static bool show_challenge(ui_app *app, const fray_scenario *challenge, const char *source,
                           ui_transition transition, fray_error *error)
{
    return is_stock(source)
               ? stock_challenge_try(app, stock_challenge_index(source), transition, error)
               : challenge_try(app, challenge, challenge_key(challenge).text, transition, error);
}

/* Releases the file. */
static bool show_file(ui_app *app, fray_file *file, const char *source, ui_transition transition,
                      fray_error *error)
{
    if (opens_as_challenge(&app->settings, file)) {
        const bool shown = show_challenge(app, file->scenario, source, transition, error);
        fray_file_release(file);
        return shown;
    }
    const bool has_path = !is_stock(source) && strcmp(source, "-") != 0;
    ui_destination destination = {screen_for(file), .file = file, .path = has_path ? source : ""};
    if (destination.screen == SCREEN_BATTLE)
        destination.match = match_of_file(&app->settings, source, file, error);
    const bool shown = (destination.screen != SCREEN_BATTLE || destination.match) &&
                       navigation_try(app, destination, transition, error);
    match_release(destination.match);
    fray_file_release(file);
    return shown;
}

static bool load(const ui_app *app, const char *source, fray_warnings *warnings, fray_file *file,
                 fray_error *error)
{
    fray_load_options loading = app->settings.loading;
    loading.warnings = warnings;
    return fray_file_load(source, &loading, file, error) == FRAY_OK;
}

/* The menu can take the place only of a screen that has nothing to lose and none waiting for it. */
static bool may_go_to_menu(const ui_app *app, fray_error *error)
{
    const ui_screen *screen = app->screen;
    if (app->caller_count == 0 &&
        !(screen && screen->type->unsaved_work && screen->type->unsaved_work(screen, false)))
        return true;
    *error = error_of("A pack opens on the menu. Go back there first, so that no work is lost.");
    return false;
}

static bool open_pack(ui_app *app, const char *path, fray_warnings *warnings, fray_error *error)
{
    fray_load_options loading = loading_without_pack(app);
    loading.warnings = warnings;
    fray_pack *pack = may_go_to_menu(app, error) ? fray_pack_load(path, &loading, error) : NULL;
    const ui_path earlier = app->pack.last_opened;
    if (pack)
        app->pack.last_opened = path_absolute(pack->folder);
    const bool shown =
        pack && navigation_try(app, (ui_destination){SCREEN_MENU, .pack = pack->folder},
                               TRANSITION_REPLACE, error);
    if (!shown)
        app->pack.last_opened = earlier;
    fray_pack_destroy(pack);
    return shown;
}

bool open_file(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error)
{
    if (fray_is_pack(source))
        return open_pack(app, source, warnings, error);
    fray_file file;
    return load(app, source, warnings, &file, error) &&
           show_file(app, &file, source, TRANSITION_REPLACE, error);
}

bool load_file(ui_app *app, const char *path, fray_file *file, fray_error *error)
{
    fray_warnings warnings = {0};
    const bool loaded = load(app, path, &warnings, file, error);
    if (loaded && warnings.count > 0)
        notice_warn(app, "The file opened with a warning", &warnings.items[0]);
    fray_warnings_release(&warnings);
    return loaded;
}

bool open_loaded_file(ui_app *app, fray_file *file, const char *path, fray_error *error)
{
    const bool in_editor = app->screen->type->take_file != NULL;
    return show_file(app, file, path, in_editor ? TRANSITION_CALL : TRANSITION_REPLACE, error);
}
