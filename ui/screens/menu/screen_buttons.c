#include "screens/menu/screen_buttons.h"

#include "kit/widgets/button.h"
#include "screens/custom/custom.h"
#include "screens/models/model_page.h"
#include "screens/shipyard/shipyard.h"

enum { COLUMNS = 4, ROW_HEIGHT = BUTTON_HEIGHT + 4 };

static void start_quick_battle(ui_app *app)
{
    app_start_quick_battle(app, app->settings.watch ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED);
}

static void show_armada(ui_app *app)
{
    app_show_theatre(app, FRAY_MODEL_ARMADA);
}

static void show_attrition(ui_app *app)
{
    app_show_theatre(app, FRAY_MODEL_ATTRITION);
}

static void show_ground(ui_app *app)
{
    app_show_theatre(app, FRAY_MODEL_GROUND);
}

static const struct {
    ui_button button;
    void (*go)(ui_app *app);
} destinations[] = {
    {{.label = "Quick battle", .icon = "dice", .key = SDLK_q, .tip = "Random fleets of equal cost"},
     start_quick_battle},
    {{.label = "Custom battle", .icon = "attack", .key = SDLK_c, .tip = "Choose both fleets"},
     app_show_custom_battle},
    {{.label = "Shipyard", .icon = "hull", .key = SDLK_s, .tip = "Design your own ships"},
     app_show_shipyard},
    {{.label = "Replays", .icon = "replay", .key = SDLK_r, .tip = "Recent and saved battles"},
     app_show_replays},
    {{.label = "Armada",
      .icon = "armada",
      .key = SDLK_a,
      .tip = "Muster up to millions of ships, and watch"},
     show_armada},
    {{.label = "Attrition",
      .icon = "stars",
      .key = SDLK_i,
      .tip = "Send fleets against a star system, and watch"},
     show_attrition},
    {{.label = "Ground", .icon = "saber", .key = SDLK_g, .tip = "Paint droids and jedi, and watch"},
     show_ground},
};

/* The tactical places fill the first row, and the side models follow their caption in the second.
 */
void screen_buttons_show(ui_app *app, ui_gui *gui, ui_box *room)
{
    const double width = (room->w + GAP) / COLUMNS - GAP;
    ui_box tactical = box_cut_top(room, ROW_HEIGHT, GAP);
    ui_box others = box_cut_top(room, ROW_HEIGHT, 2 * GAP);
    text_line(gui->canvas, box_inset(box_cut_left(&others, width, GAP), GAP, 0),
              pen_right(FONT_BODY, COLOR_DIM), "Other kinds of battle");
    for (size_t index = 0; index < SDL_arraysize(destinations); index++)
        if (gui_button(gui, box_cut_left(index < COLUMNS ? &tactical : &others, width, GAP),
                       destinations[index].button))
            destinations[index].go(app);
}
