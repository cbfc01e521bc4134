/* Draws the custom battle screen with a stock scenario, which no flag of the game can open. */
#include "app/app.h"
#include "screens/custom/custom.h"
#include "screens/custom/state.h"
#include "shared/starting_scenarios.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

static bool draw(ui_app *app, const char *id, const char *path)
{
    fray_error error;
    fray_scenario *scenario = stock_scenario(id, NULL, &error);
    if (!scenario || !navigation_try(app, (ui_destination){.screen = SCREEN_CUSTOM},
                                     TRANSITION_REPLACE, &error)) {
        fray_scenario_destroy(scenario);
        SDL_SetError("%s", error.message);
        return false;
    }
    navigation_apply(app);
    file_bar_offer(&custom_of(app->screen)->editor.file_bar, scenario, "");
    app_update(app, 0);
    app_draw(app);
    return canvas_save_png(app->gui.canvas, path);
}

static bool is_tactical_stock(const char *id)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++)
        if (SDL_strcmp(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), id) == 0)
            return true;
    return false;
}

int main(int count, char **arguments)
{
    if (count != 3 || !is_tactical_stock(arguments[1])) {
        fputs("Usage: custom_battle_screenshot ID OUT.png, where ID is a stock tactical scenario\n",
              stderr);
        return EXIT_FAILURE;
    }
    const ui_settings settings = settings_defaults();
    ui_app *app = app_create(&settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    const bool drawn = app && draw(app, arguments[1], arguments[2]);
    if (!drawn)
        fprintf(stderr, "custom_battle_screenshot: %s\n", SDL_GetError());
    app_destroy(app);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
