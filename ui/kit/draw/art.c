#include "kit/draw/art.h"

#include "kit/draw/assets.h"
#include "kit/draw/image.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

enum { ART_SLOTS = 192, ART_NAME_SIZE = 40, HEX_COLOR_LENGTH = 7 };

typedef struct raster {
    char name[ART_NAME_SIZE];
    fray_side side;
    int size;
    uint64_t last_use;
    ui_image image;
} raster;

struct ui_art {
    raster rasters[ART_SLOTS];
    uint64_t uses;
};

ui_art *art_create(void)
{
    ui_art *art = calloc(1, sizeof *art);
    if (!art)
        SDL_OutOfMemory();
    return art;
}

void art_destroy(ui_art *art)
{
    if (!art)
        return;
    for (int slot = 0; slot < ART_SLOTS; slot++)
        image_release(&art->rasters[slot].image);
    free(art);
}

static void substitute(char *svg, const char *placeholder, ui_color color)
{
    char hex[HEX_COLOR_LENGTH + 1];
    snprintf(hex, sizeof hex, "#%06x", color & 0xffffffU);
    for (char *at = strstr(svg, placeholder); at; at = strstr(at + 1, placeholder))
        memcpy(at, hex, HEX_COLOR_LENGTH);
}

static ui_image rasterise(const char *name, fray_side side, int size)
{
    char file_name[ART_NAME_SIZE + sizeof ".svg"];
    snprintf(file_name, sizeof file_name, "%s.svg", name);
    const embedded_file *file = asset_find(file_name);
    char *svg = file ? strdup((const char *)file->bytes) : NULL;
    if (!svg)
        return (ui_image){0};
    const ui_color accent = color_of_side(side);
    substitute(svg, "#ff00ff", accent);
    substitute(svg, "#ff80ff", color_mix(accent, COLOR_WHITE, 0.55));
    substitute(svg, "#800080", color_mix(accent, COLOR_SPACE, 0.52));

    SDL_RWops *source = SDL_RWFromConstMem(svg, (int)file->size);
    SDL_Surface *surface = source ? IMG_LoadSizedSVG_RW(source, size, size) : NULL;
    if (source)
        SDL_RWclose(source);
    free(svg);
    return image_from_surface(surface);
}

static const ui_image *image_of(ui_canvas *canvas, const char *name, fray_side side, double units)
{
    ui_art *art = canvas->art;
    const int size = (int)greater(1, round(units * canvas->scale));
    raster *oldest = &art->rasters[0];
    for (raster *cached = art->rasters; cached < art->rasters + ART_SLOTS; cached++) {
        if (cached->size == size && cached->side == side && strcmp(cached->name, name) == 0) {
            cached->last_use = ++art->uses;
            return &cached->image;
        }
        if (cached->last_use < oldest->last_use)
            oldest = cached;
    }
    image_release(&oldest->image);
    *oldest = (raster){.side = side, .size = size, .last_use = ++art->uses};
    fray_text_copy(oldest->name, sizeof oldest->name, name);
    oldest->image = rasterise(name, side, size);
    return &oldest->image;
}

void art_draw(ui_canvas *canvas, ui_sprite sprite)
{
    if (!canvas_is_visible(canvas) || sprite.transparency >= 1)
        return;
    image_draw(canvas, image_of(canvas, sprite.name, sprite.side, sprite.size),
               vec_scale(sprite.center, canvas->scale), sprite.angle, 1 - sprite.transparency);
}

void art_icon(ui_canvas *canvas, const char *name, ui_vec center, double size, ui_color color)
{
    if (!canvas_is_visible(canvas))
        return;
    char full_name[ART_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "icon-%s", name);
    const ui_image *image = image_of(canvas, full_name, FRAY_ATTACKER, size);
    image_stencil(canvas, image, (int)round(center.x * canvas->scale - image->width / 2.0),
                  (int)round(center.y * canvas->scale - image->height / 2.0), color);
}
