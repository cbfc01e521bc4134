#include "shared/portraits.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "shared/device_looks.h"

#include <starfray/art.h>

enum { PLANET_LOOKS = 4 };

typedef enum silhouette { GUNSHIP = 1, MISSILE_CARRIER, BOMBER, EXOTIC } silhouette;

static uint32_t hash_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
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

/* The stock picture that the design or else its hull names, or else one that suits its parts. */
static ui_string stock_ship_art(const fray_ratings *design)
{
    const fray_part *hull = design->hull.part;
    if (fray_art_kind_of(design->art) == FRAY_ART_STOCK)
        return string_format("ship-%s", design->art);
    if (fray_art_kind_of(hull->art) == FRAY_ART_STOCK)
        return string_format("ship-%s", hull->art);
    if (hull->monster)
        return string_format("ship-guardian");
    return string_format("ship-%s-%d", fray_size_name(hull->size_class),
                         (int)silhouette_of(design));
}

ui_string ship_art(const fray_ratings *design)
{
    const fray_art_kind kind = fray_art_kind_of(design->art);
    const ui_string stock = stock_ship_art(design);
    return kind == FRAY_ART_SVG || kind == FRAY_ART_PNG ? art_from_file(design->art, stock.text)
                                                        : stock;
}

ui_string colony_art(const char *name, bool destroyed)
{
    return destroyed ? string_format("planet-ruined")
                     : string_format("planet-%u", hash_of(name) % PLANET_LOOKS + 1);
}

const char *icon_of_part(const fray_part *part)
{
    static const char *const by_family[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_BEAM] = "beam",           [FRAY_FAMILY_MISSILE] = "missile",
        [FRAY_FAMILY_TORPEDO] = "torpedo",     [FRAY_FAMILY_BOMB] = "bomb",
        [FRAY_FAMILY_BIOWEAPON] = "bioweapon",
    };
    return by_family[part->family] ? by_family[part->family] : device_look(part->device)->icon;
}

ui_sky sky_of_scenario(const fray_scenario *scenario)
{
    return (ui_sky){hash_of(scenario->name), scenario->tactical.nebula};
}

void draw_ship_portrait(ui_canvas *canvas, ui_box box, const fray_ratings *design, fray_side side)
{
    static const double shares[FRAY_SIZE_COUNT] = {0.7, 0.82, 0.92, 1};
    art_draw(canvas, (ui_sprite){.name = ship_art(design).text,
                                 .side = side,
                                 .size = box.w * shares[design->hull.part->size_class],
                                 .center = box_center(box),
                                 .angle = side == FRAY_ATTACKER ? 0 : M_PI});
}

void draw_colony_portrait(ui_canvas *canvas, ui_box box, const char *name, bool destroyed)
{
    art_draw(canvas, (ui_sprite){.name = colony_art(name, destroyed).text,
                                 .side = FRAY_DEFENDER,
                                 .size = box.w,
                                 .center = box_center(box)});
}

void draw_stack_portrait(ui_canvas *canvas, ui_box box, const fray_stack_view *stack)
{
    if (stack->is_colony)
        draw_colony_portrait(canvas, box, stack->name, stack->presence == FRAY_DESTROYED);
    else
        draw_ship_portrait(canvas, box, stack->design, stack->side);
}

void draw_emblem(ui_canvas *canvas, ui_box box, const fray_scenario *scenario, fray_side side)
{
    const fray_design first = fray_fleet_design(&scenario->tactical.fleets[side], 0);
    const fray_part *race = fray_catalogue_find(scenario->catalogue, first.race.text);
    const bool has_own = race && asset_find(string_format("emblem-%s.svg", race->id.text).text);
    const ui_string name = string_format("emblem-%s", has_own ? race->id.text : "neutral");
    art_draw(canvas, (ui_sprite){.name = name.text,
                                 .side = side,
                                 .size = lesser(box.w, box.h),
                                 .center = box_center(box)});
}
