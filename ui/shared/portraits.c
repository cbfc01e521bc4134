#include "shared/portraits.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "shared/device_looks.h"

#include <starfray/art.h>

enum { PLANET_LOOKS = 4 };

static uint32_t hash_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
}

ui_string ship_art(const fray_ratings *design)
{
    const fray_art_kind kind = fray_art_kind_of(design->art);
    const ui_string stock = string_format("ship-%s", fray_design_stock_art(design));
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

void draw_race_emblem(ui_canvas *canvas, ui_box box, const char *race, fray_side side)
{
    const bool has_own = asset_find(string_format("emblem-%s.svg", race).text);
    const ui_string name = string_format("emblem-%s", has_own ? race : "neutral");
    art_draw(canvas, (ui_sprite){.name = name.text,
                                 .side = side,
                                 .size = lesser(box.w, box.h),
                                 .center = box_center(box)});
}

void draw_emblem(ui_canvas *canvas, ui_box box, const fray_scenario *scenario, fray_side side)
{
    const fray_part *race = fray_side_race(scenario, side);
    draw_race_emblem(canvas, box, race ? race->id.text : "", side);
}
