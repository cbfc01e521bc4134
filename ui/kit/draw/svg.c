#include "kit/draw/svg.h"

#include "kit/draw/image.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

enum { HEX_COLOR_LENGTH = 7 };

static void colour_accents(char *svg, fray_side side)
{
    const ui_color accent = color_of_side(side);
    const struct {
        const char *placeholder;
        ui_color color;
    } accents[] = {
        {"#ff00ff", accent},
        {"#ff80ff", color_mix(accent, COLOR_WHITE, 0.55)},
        {"#800080", color_mix(accent, COLOR_SPACE, 0.52)},
    };
    for (char *at = strchr(svg, '#'); at; at = strchr(at + 1, '#')) {
        for (size_t index = 0; index < SDL_arraysize(accents); index++) {
            if (SDL_strncasecmp(at, accents[index].placeholder, HEX_COLOR_LENGTH) != 0)
                continue;
            char hex[HEX_COLOR_LENGTH + 1];
            snprintf(hex, sizeof hex, "#%06x", accents[index].color & 0xffffffU);
            memcpy(at, hex, HEX_COLOR_LENGTH);
        }
    }
}

ui_image svg_rasterise(const char *text, fray_side side, int size)
{
    char *svg = strdup(text);
    if (!svg)
        return (ui_image){0};
    colour_accents(svg, side);
    SDL_RWops *source = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *surface = source ? IMG_LoadSizedSVG_RW(source, size, size) : NULL;
    if (source)
        SDL_RWclose(source);
    free(svg);
    return image_from_surface(surface);
}
