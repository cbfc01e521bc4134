#include "menu/places.h"

#include "custom/custom.h"
#include "shipyard/shipyard.h"
#include "theatre/theatre.h"
#include "widgets/button.h"

/* What a button needs beside its label: the icon, and a margin at each end. */
enum { PLACE_TRIM = 26 + 2 * PADDING, PLACE_HEIGHT = BUTTON_HEIGHT + 4 };

static void start_quick_battle(ui_app *app)
{
    app_start_quick_battle(app, app->settings.watch ? SEATING_WATCH : SEATING_USUAL);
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
} places[] = {
    {{.label = "Quick battle", .icon = "dice", .key = SDLK_q, .tip = "Random fleets of equal cost"},
     start_quick_battle},
    {{.label = "Custom battle", .icon = "attack", .key = SDLK_c, .tip = "Choose both fleets"},
     app_show_custom_battle},
    {{.label = "Shipyard", .icon = "hull", .key = SDLK_s, .tip = "Design your own ships"},
     app_show_shipyard},
    {{.label = "Replays", .icon = "replay", .key = SDLK_r, .tip = "Recent and saved battles"},
     app_show_replays},
    {{.label = "Armada", .icon = "armada", .key = SDLK_a, .tip = "Fleets of up to millions"},
     show_armada},
    {{.label = "Attrition",
      .icon = "stars",
      .key = SDLK_i,
      .tip = "Quick battles for star systems"},
     show_attrition},
    {{.label = "Ground", .icon = "saber", .key = SDLK_g, .tip = "Paint droids and jedi, and watch"},
     show_ground},
};

enum { PLACE_COUNT = SDL_arraysize(places) };

/* Of the buttons from `first` up to `end`, with the gaps between them. */
static double least_width(ui_canvas *canvas, int first, int end)
{
    double width = -GAP;
    for (int place = first; place < end; place++)
        width += text_width(canvas, FONT_BOLD, places[place].button.label) + PLACE_TRIM + GAP;
    return width;
}

static void show_row(ui_app *app, ui_gui *gui, ui_box row, int first, int end)
{
    const double spare = (row.w - least_width(gui->canvas, first, end)) / (end - first);
    for (int place = first; place < end; place++) {
        const double width = least_width(gui->canvas, place, place + 1) + spare;
        if (gui_button(gui, box_cut_left(&row, width, GAP), places[place].button))
            places[place].go(app);
    }
}

void places_show(ui_app *app, ui_gui *gui, ui_box *room)
{
    const int rows = (int)ceil(least_width(gui->canvas, 0, PLACE_COUNT) / room->w);
    const int in_row = (PLACE_COUNT + rows - 1) / rows;
    for (int first = 0; first < PLACE_COUNT; first += in_row)
        show_row(app, gui, box_cut_top(room, PLACE_HEIGHT, GAP), first,
                 SDL_min(first + in_row, PLACE_COUNT));
    box_cut_top(room, GAP, 0);
}
