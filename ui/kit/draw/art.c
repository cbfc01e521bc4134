#include "kit/draw/art.h"

#include "kit/draw/assets.h"
#include "kit/draw/image.h"
#include "kit/draw/picture_files.h"
#include "kit/draw/svg.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ART_SLOTS = 192, ART_NAME_SIZE = 40, FILE_MARK = ':' };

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
    ui_picture_files files;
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
    picture_files_release(&art->files);
    free(art);
}

static ui_image rasterise(const char *name, fray_side side, int size)
{
    char file_name[ART_NAME_SIZE + sizeof ".svg"];
    snprintf(file_name, sizeof file_name, "%s.svg", name);
    const embedded_file *file = asset_find(file_name);
    return file ? svg_rasterise((const char *)file->bytes, side, size) : (ui_image){0};
}

/* `path` is NULL for stock art. Otherwise `name` only tells the file's rasters from others. */
static const ui_image *image_of(ui_canvas *canvas, const char *name, const char *path,
                                fray_side side, double units)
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
    oldest->image =
        path ? picture_at_size(&art->files, path, side, size) : rasterise(name, side, size);
    return &oldest->image;
}

ui_string art_from_file(const char *path, const char *otherwise)
{
    return string_format("%s%c%s", otherwise, FILE_MARK, path);
}

static const ui_image *image_of_sprite(ui_canvas *canvas, const ui_sprite *sprite)
{
    const char *mark = strchr(sprite->name, FILE_MARK);
    if (!mark)
        return image_of(canvas, sprite->name, NULL, sprite->side, sprite->size);
    char name[ART_NAME_SIZE];
    snprintf(name, sizeof name, "file-%" PRIx64, picture_version(mark + 1));
    const ui_image *image = image_of(canvas, name, mark + 1, sprite->side, sprite->size);
    if (image->pixels)
        return image;
    snprintf(name, sizeof name, "%.*s", (int)(mark - sprite->name), sprite->name);
    return image_of(canvas, name, NULL, sprite->side, sprite->size);
}

void art_draw(ui_canvas *canvas, ui_sprite sprite)
{
    if (!canvas_is_visible(canvas) || sprite.transparency >= 1)
        return;
    image_draw(canvas, image_of_sprite(canvas, &sprite), vec_scale(sprite.center, canvas->scale),
               sprite.angle, 1 - sprite.transparency);
}

void art_icon(ui_canvas *canvas, const char *name, ui_vec center, double size, ui_color color)
{
    if (!canvas_is_visible(canvas))
        return;
    char full_name[ART_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "icon-%s", name);
    const ui_image *image = image_of(canvas, full_name, NULL, FRAY_ATTACKER, size);
    image_stencil(canvas, image, (int)round(center.x * canvas->scale - image->width / 2.0),
                  (int)round(center.y * canvas->scale - image->height / 2.0), color);
}
