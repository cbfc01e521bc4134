#include "shared/part_names.h"

static void add_names(ui_string *names, const fray_fitting *fittings, size_t count)
{
    for (size_t index = 0; index < count; index++)
        if (fittings[index].part)
            *names = string_format("%s%s\n", names->text, fittings[index].part->name);
}

ui_string part_names_text(const fray_ratings *ratings)
{
    const fray_fitting systems[] = {ratings->hull,     ratings->armor,     ratings->engine,
                                    ratings->computer, ratings->deflector, ratings->ecm,
                                    ratings->maneuver};
    ui_string names = {""};
    add_names(&names, ratings->weapons, FRAY_MAX_WEAPONS);
    add_names(&names, ratings->specials, FRAY_MAX_SPECIALS);
    add_names(&names, systems, SDL_arraysize(systems));
    return names;
}
