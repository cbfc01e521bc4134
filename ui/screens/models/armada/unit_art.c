#include "screens/models/armada/unit_art.h"

#include "kit/draw/shapes.h"

#define RAY_RED 0xffff5a64U
#define RAY_ICE 0xff9fe8ffU
#define RAY_VIOLET 0xffb48cffU
#define RAY_GREEN 0xff6cf078U

/* In the order of the stock table. */
static const ui_unit_look looks[] = {
    {"unit-small-cargo", 1.15, 8, 0},
    {"unit-large-cargo", 1.5, 9, 0},
    {"ship-small-1", 1, 1, 0},
    {"ship-small-3", 1.15, 2, 0},
    {"ship-medium-1", 1.5, 3, 0},
    {"ship-large-3", 1.8, 5, 0},
    {"unit-colony-ship", 1.7, 10, 0},
    {"unit-recycler", 1.4, 9, 0},
    {"unit-espionage-probe", 0.95, 0, 0},
    {"ship-large-2", 1.8, 6, RAY_GREEN},
    {"unit-solar-satellite", 1.05, 11, 0},
    {"ship-huge-1", 2.15, 6, 0},
    {"unit-death-star", 3.6, 7, 0},
    {"ship-large-4", 1.8, 4, 0},
    {"unit-rocket-launcher", 0.95, 12, COLOR_ACCENT},
    {"unit-light-laser", 1.05, 13, RAY_RED},
    {"unit-heavy-laser", 1.25, 14, RAY_RED},
    {"unit-gauss-cannon", 1.6, 16, RAY_ICE},
    {"unit-ion-cannon", 1.3, 15, RAY_VIOLET},
    {"unit-plasma-turret", 1.8, 17, RAY_GREEN},
    {"unit-small-shield-dome", 2, 18, 0},
    {"unit-large-shield-dome", 2.4, 18, 0},
    {"unit-reaper", 2.3, 6, RAY_VIOLET},
    {"unit-pathfinder", 1.4, 3, 0},
    {"unit-crawler", 1.05, 11, 0},
};
_Static_assert(SDL_arraysize(looks) == FRAY_ARMADA_STOCK_TYPES, "every stock type has a look");

const ui_unit_look *unit_look(const fray_armada *armada, int32_t type)
{
    return &looks[armada->types[type].like];
}

void draw_unit(ui_canvas *canvas, const fray_armada *armada, int32_t type, ui_sprite sprite)
{
    static const ui_color badges[] = {COLOR_GOOD, RAY_VIOLET, COLOR_ACCENT, RAY_RED, COLOR_WHITE};
    sprite.name = unit_look(armada, type)->art;
    sprite.angle = sprite.side == FRAY_ATTACKER ? 0 : M_PI;
    art_draw(canvas, sprite);
    if (type < FRAY_ARMADA_STOCK_TYPES)
        return;
    const ui_color badge = badges[(size_t)(type - FRAY_ARMADA_STOCK_TYPES) % SDL_arraysize(badges)];
    const double opacity = 1 - sprite.transparency;
    paint_disc(canvas, sprite.center, sprite.size * 0.15, color_fade(COLOR_SPACE, opacity));
    paint_disc(canvas, sprite.center, sprite.size * 0.11, color_fade(badge, opacity));
}

void draw_unit_in_row(ui_canvas *canvas, ui_box *row, const fray_armada *armada, int32_t type,
                      fray_side side, bool faint)
{
    const double size = row->h - 2;
    draw_unit(canvas, armada, type,
              (ui_sprite){.side = side,
                          .size = size,
                          .center = box_center(box_cut_left(row, size, 4)),
                          .transparency = faint ? 0.55 : 0});
}

ui_string title_of_fleet(const fray_armada *armada, fray_side side, int32_t fleet)
{
    const char *name = armada->sides[side].fleets[fleet].name;
    return name[0] ? string_format("%s", name) : string_format("Fleet %d", fleet + 1);
}
