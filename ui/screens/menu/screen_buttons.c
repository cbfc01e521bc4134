#include "screens/menu/screen_buttons.h"

#include "kit/widgets/button.h"
#include "shared/battle_launch.h"

enum { COLUMNS = 4, ROW_HEIGHT = BUTTON_HEIGHT + 4 };

static const struct {
    ui_button button;
    ui_screen_id screen;
} destinations[] = {
    {{.label = "Quick battle",
      .icon = "dice",
      .key = SDLK_q,
      .tip = "Random, evenly matched fleets"},
     SCREEN_BATTLE},
    {{.label = "Custom battle", .icon = "attack", .key = SDLK_c, .tip = "Choose both fleets"},
     SCREEN_CUSTOM},
    {{.label = "Shipyard", .icon = "hull", .key = SDLK_s, .tip = "Design your own ships"},
     SCREEN_SHIPYARD},
    {{.label = "Replays", .icon = "replay", .key = SDLK_r, .tip = "Recent and saved battles"},
     SCREEN_REPLAYS},
    {{.label = "Armada",
      .icon = "armada",
      .key = SDLK_a,
      .tip = "Muster up to millions of ships, and watch"},
     SCREEN_ARMADA},
    {{.label = "Attrition",
      .icon = "stars",
      .key = SDLK_i,
      .tip = "Send fleets against a star system, and watch"},
     SCREEN_ATTRITION},
    {{.label = "Ground", .icon = "saber", .key = SDLK_g, .tip = "Paint droids and jedi, and watch"},
     SCREEN_GROUND},
};

static void go_to(ui_app *app, ui_screen_id screen)
{
    if (screen == SCREEN_BATTLE)
        launch_quick_battle(app, app->settings.watch ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED);
    else
        navigation_go(app, (ui_destination){.screen = screen});
}

/* The tactical screens fill the first row, and the side models follow a caption in the second. */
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
            go_to(app, destinations[index].screen);
}
