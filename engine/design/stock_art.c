#include "design/stock_art.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

#define SERIES(name) name "-1", name "-2", name "-3", name "-4", name "-5", name "-6"
#define SET(prefix)                                                                                \
    SERIES(prefix "small"), SERIES(prefix "medium"), SERIES(prefix "large"), SERIES(prefix "huge")

_Static_assert(FRAY_PICTURES_PER_SIZE == 6 && FRAY_SIZE_COUNT == 4, "the macros list them all");

static const char *const set_names[] = {
    [SET_CLASSIC] = "classic", [SET_ORGANIC] = "organic", [SET_CRYSTAL] = "crystal",
    [SET_RING] = "ring",       [SET_SLAB] = "slab",
};

static const char *const picture_names[] = {
    SET(""),    SET("organic-"), SET("crystal-"),   SET("ring-"), SET("slab-"), "pirate",
    "pirate-2", "pirate-3",      "pirate-4",        "pirate-5",   "pirate-6",   "amoeba",
    "crystal",  "guardian",      "fusion-guardian", "station",    "freighter",  "neutral",
};

/* The sets' series, and the pirates'. */
enum { SERIES_COUNT = COUNT_OF(set_names) * FRAY_SIZE_COUNT + 1 };

/* The first four pictures of a set's series. */
typedef enum silhouette { GUNSHIP, MISSILE_CARRIER, BOMBER, EXOTIC } silhouette;

const char *fray_ship_set_name(int32_t index)
{
    return NAME_IN(set_names, index);
}

const char *fray_stock_art_name(int32_t index)
{
    return NAME_IN(picture_names, index);
}

int32_t stock_art_find(const char *name)
{
    for (int32_t picture = 0; name[0] && fray_stock_art_name(picture); picture++)
        if (strcmp(name, picture_names[picture]) == 0)
            return picture;
    return NO_PICTURE;
}

fray_art_kind fray_art_kind_of(const char *art)
{
    const char *extension = strrchr(art, '.');
    if (extension && strcasecmp(extension, ".svg") == 0)
        return FRAY_ART_SVG;
    if (extension && strcasecmp(extension, ".png") == 0)
        return FRAY_ART_PNG;
    return stock_art_find(art) == NO_PICTURE ? FRAY_ART_NONE : FRAY_ART_STOCK;
}

int32_t stock_art_series(int32_t picture)
{
    return picture != NO_PICTURE && picture < SERIES_COUNT * FRAY_PICTURES_PER_SIZE
               ? picture - picture % FRAY_PICTURES_PER_SIZE
               : NO_PICTURE;
}

ship_set ship_set_of_race(const fray_part *race)
{
    static const struct {
        const char *race;
        ship_set set;
    } sets[] = {
        {"klackon", SET_ORGANIC}, {"sakkra", SET_ORGANIC},   {"wardemon", SET_ORGANIC},
        {"alkari", SET_CRYSTAL},  {"silicoid", SET_CRYSTAL}, {"monocle", SET_CRYSTAL},
        {"darlok", SET_RING},     {"psilon", SET_RING},      {"neohuman", SET_RING},
        {"bulrathi", SET_SLAB},   {"meklar", SET_SLAB},      {"gearhead", SET_SLAB},
        {"mrrshan", SET_CRYSTAL},
    };
    for (size_t index = 0; index < COUNT_OF(sets); index++)
        if (strcmp(race->origin.text, sets[index].race) == 0)
            return sets[index].set;
    return SET_CLASSIC;
}

/* A ship looks like whatever it gives the most room to. */
static silhouette silhouette_of(const fray_ratings *design)
{
    const fray_fitting *largest = NULL;
    for (int slot = 0; slot < FRAY_MAX_WEAPONS + FRAY_MAX_SPECIALS; slot++) {
        const fray_fitting *fitting = slot < FRAY_MAX_WEAPONS
                                          ? &design->weapons[slot]
                                          : &design->specials[slot - FRAY_MAX_WEAPONS];
        if (fitting->part && (!largest || fitting->space > largest->space))
            largest = fitting;
    }
    switch (largest ? largest->part->family : FRAY_FAMILY_SPECIAL) {
    case FRAY_FAMILY_BEAM:
        return largest->part->heavy ? BOMBER : GUNSHIP;
    case FRAY_FAMILY_MISSILE:
    case FRAY_FAMILY_TORPEDO:
        return MISSILE_CARRIER;
    case FRAY_FAMILY_BOMB:
    case FRAY_FAMILY_BIOWEAPON:
        return BOMBER;
    default:
        return EXOTIC;
    }
}

int32_t stock_art_usual(const fray_ratings *design, ship_set set)
{
    const fray_part *hull = design->hull.part;
    const int32_t of_hull = stock_art_find(hull->art);
    if (of_hull != NO_PICTURE)
        return of_hull;
    if (hull->monster)
        return stock_art_find("guardian");
    const int32_t series = (int32_t)set * FRAY_SIZE_COUNT + (int32_t)hull->size_class;
    return series * FRAY_PICTURES_PER_SIZE + (int32_t)silhouette_of(design);
}

const char *fray_design_stock_art(const fray_ratings *design)
{
    const int32_t named = stock_art_find(design->art);
    return fray_stock_art_name(
        named != NO_PICTURE ? named : stock_art_usual(design, ship_set_of_race(design->race)));
}
