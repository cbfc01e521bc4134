#include "app/openings.h"

#include "screens/menu/menu.h"
#include "shared/navigation.h"
#include "shared/options_sheet.h"
#include "shared/reference/reference.h"

struct ui_opening {
    const char *name;
    ui_screen_id screen;
    void (*open_sheet)(ui_app *app); /* over that screen; may be NULL */
};

static void open_reference(ui_app *app)
{
    reference_open(app, NULL);
}

static const ui_opening openings[] = {
    {"menu", SCREEN_MENU, NULL},
    {"challenges", SCREEN_MENU, menu_open_challenges},
    {"shipyard", SCREEN_SHIPYARD, NULL},
    {"campaign", SCREEN_CAMPAIGN_START, NULL},
    {"custom", SCREEN_CUSTOM, NULL},
    {"replays", SCREEN_REPLAYS, NULL},
    {"options", SCREEN_MENU, options_sheet_open},
    {"reference", SCREEN_MENU, open_reference},
};

const ui_opening *opening_named(const char *name)
{
    for (size_t index = 0; index < SDL_arraysize(openings); index++)
        if (fray_names_match(openings[index].name, name))
            return &openings[index];
    return NULL;
}

ui_string opening_names(void)
{
    ui_string names = string_format("%s", openings[0].name);
    for (size_t index = 1; index < SDL_arraysize(openings); index++)
        names =
            string_format("%s%s%s", names.text, index + 1 < SDL_arraysize(openings) ? ", " : " or ",
                          openings[index].name);
    return names;
}

void opening_show(const ui_opening *opening, ui_app *app)
{
    if (opening->screen != SCREEN_MENU)
        navigation_go(app, (ui_destination){.screen = opening->screen});
    if (opening->open_sheet)
        opening->open_sheet(app);
}
