/* Colours, and the game's palette. */
#ifndef UI_KIT_DRAW_COLOR_H
#define UI_KIT_DRAW_COLOR_H

#include "kit/draw/geometry.h"

#include <starfray/base.h>

/* 0xAARRGGBB. */
typedef uint32_t ui_color;

#define COLOR_WHITE 0xffffffffU
#define COLOR_SPACE 0xff05070fU
#define COLOR_PANEL 0xe80d1322U
#define COLOR_RAISED 0xff1b2540U
#define COLOR_EDGE 0xff263252U
#define COLOR_TEXT 0xffe4eaf6U
#define COLOR_DIM 0xff94a2c0U
#define COLOR_FAINT 0xff5a6788U
#define COLOR_ACCENT 0xffffd27aU
#define COLOR_GOOD 0xff6fe0a8U
#define COLOR_DANGER 0xffff6b6bU
#define COLOR_SHIELD 0xff8fb8ffU

/* Orange against blue, which stay apart under every common kind of colour blindness. */
static inline ui_color color_of_side(fray_side side)
{
    return side == FRAY_ATTACKER ? 0xffff9142U : 0xff45b8ffU;
}

static inline ui_color color_fade(ui_color color, double opacity)
{
    return (uint32_t)((color >> 24) * clamp(opacity, 0, 1)) << 24 | (color & 0xffffffU);
}

static inline ui_color color_mix(ui_color from, ui_color to, double share)
{
    ui_color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double channel = lerp(from >> shift & 0xffU, to >> shift & 0xffU, clamp(share, 0, 1));
        mixed |= (uint32_t)channel << shift;
    }
    return mixed;
}

#endif
