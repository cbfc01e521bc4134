#include "kit/draw/art.h"

#include "kit/draw/assets.h"
#include "kit/draw/picture_files.h"
#include "kit/draw/repaint.h"
#include "kit/draw/svg.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ART_SLOTS = 384, ART_NAME_SIZE = 40, FILE_MARK = ':' };

/* Work is counted in pixels rasterised, some 30,000 to a millisecond. Reading an SVG file adds
 * about as much as WORK_A_FILE. A sprite with another size to stand in for it waits sooner. */
enum { WORK_A_FILE = 24000, MOST_WORK = 340000, MOST_WORK_WITH_STAND_IN = 60000 };

/* From one of the sizes that a zoom uses to the next. */
#define ZOOM_STEP 1.45

typedef struct raster {
    char name[ART_NAME_SIZE];
    fray_side side;
    int size;
    uint64_t last_use;
    uint64_t last_frame;
    ui_image image;
} raster;

struct ui_art {
    raster rasters[ART_SLOTS];
    uint64_t uses;
    bool limited;
    bool behind;
    int64_t work; /* of this frame */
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

void art_limit_frame(ui_art *art)
{
    art->limited = true;
    art->behind = false;
    art->work = 0;
}

bool art_is_behind(const ui_art *art)
{
    return art->behind;
}

static ui_image rasterise(const char *name, fray_side side, int size)
{
    char file_name[ART_NAME_SIZE + sizeof ".svg"];
    snprintf(file_name, sizeof file_name, "%s.svg", name);
    const embedded_file *file = asset_find(file_name);
    return file ? svg_rasterise((const char *)file->bytes, side, size) : (ui_image){0};
}

static raster *nearest_raster(ui_art *art, const char *name, fray_side side, int size)
{
    raster *nearest = NULL;
    for (raster *cached = art->rasters; cached < art->rasters + ART_SLOTS; cached++)
        if (cached->side == side && strcmp(cached->name, name) == 0 &&
            (!nearest || abs(cached->size - size) < abs(nearest->size - size)))
            nearest = cached;
    return nearest;
}

static raster *mark_used(ui_canvas *canvas, raster *used)
{
    used->last_use = ++canvas->art->uses;
    used->last_frame = repaint_frame_number(canvas);
    return used;
}

static raster *free_raster(ui_canvas *canvas)
{
    ui_art *art = canvas->art;
    raster *oldest = &art->rasters[0];
    for (raster *cached = art->rasters; cached < art->rasters + ART_SLOTS; cached++)
        if (cached->last_use < oldest->last_use)
            oldest = cached;
    /* A frame with more sprites than there are slots has yet to paint this one. */
    if (oldest->image.pixels && oldest->last_frame == repaint_frame_number(canvas))
        repaint_stop_recording(canvas);
    image_release(&oldest->image);
    return oldest;
}

static int raster_size(const ui_canvas *canvas, double units, bool zooming)
{
    const double pixels = greater(1, units * canvas->scale);
    return (int)round(zooming ? pow(ZOOM_STEP, ceil(log(pixels) / log(ZOOM_STEP))) : pixels);
}

/* `path` is NULL for stock art. Otherwise `name` only tells the file's rasters from others. */
static raster *raster_of(ui_canvas *canvas, const char *name, const char *path, fray_side side,
                         int size)
{
    raster *found = nearest_raster(canvas->art, name, side, size);
    if (!found || found->size != size) {
        found = free_raster(canvas);
        *found = (raster){.side = side, .size = size};
        fray_text_copy(found->name, sizeof found->name, name);
        found->image = path ? picture_at_size(&canvas->art->files, path, side, size)
                            : rasterise(name, side, size);
        image_trim_rows(&found->image);
    }
    return mark_used(canvas, found);
}

/* Like raster_of within the frame's limit, so it may give another size, or NULL. */
static raster *raster_in_time(ui_canvas *canvas, const char *name, const char *path,
                              const ui_sprite *sprite)
{
    ui_art *art = canvas->art;
    const int size = raster_size(canvas, sprite->size, canvas->zooming);
    raster *nearest = nearest_raster(art, name, sprite->side, size);
    if (nearest && nearest->size == size)
        return mark_used(canvas, nearest);
    if (art->limited && art->work >= (nearest ? MOST_WORK_WITH_STAND_IN : MOST_WORK)) {
        art->behind = true;
        return nearest ? mark_used(canvas, nearest) : NULL;
    }
    art->work += WORK_A_FILE + (int64_t)size * size;
    return raster_of(canvas, name, path, sprite->side, size);
}

ui_string art_from_file(const char *path, const char *otherwise)
{
    return string_format("%s%c%s", otherwise, FILE_MARK, path);
}

static const raster *raster_of_sprite(ui_canvas *canvas, const ui_sprite *sprite)
{
    const char *mark = strchr(sprite->name, FILE_MARK);
    if (!mark)
        return raster_in_time(canvas, sprite->name, NULL, sprite);
    char name[ART_NAME_SIZE];
    snprintf(name, sizeof name, "file-%" PRIx64, picture_version(mark + 1));
    const raster *own = raster_in_time(canvas, name, mark + 1, sprite);
    if (!own || own->image.pixels)
        return own;
    snprintf(name, sizeof name, "%.*s", (int)(mark - sprite->name), sprite->name);
    return raster_in_time(canvas, name, NULL, sprite);
}

void art_draw_warped(ui_canvas *canvas, ui_sprite sprite, ui_warp warp)
{
    if (!canvas_is_visible(canvas) || sprite.transparency >= 1)
        return;
    const raster *found = raster_of_sprite(canvas, &sprite);
    if (!found)
        return;
    const ui_image *image = &found->image;
    const ui_vec center = vec_scale(sprite.center, canvas->scale);
    if (canvas->zooming || found->size != raster_size(canvas, sprite.size, false)) {
        warp.length *= sprite.size * canvas->scale / found->size;
        warp.girth *= sprite.size * canvas->scale / found->size;
    }
    if (warp.length == 1 && warp.girth == 1 && warp.ripple == 0 && warp.shade == 0)
        image_draw(canvas, image, center, sprite.angle, 1 - sprite.transparency);
    else
        image_draw_warped(canvas, image, center, sprite.angle, 1 - sprite.transparency, warp);
}

void art_draw(ui_canvas *canvas, ui_sprite sprite)
{
    art_draw_warped(canvas, sprite, UNWARPED);
}

void art_icon(ui_canvas *canvas, const char *name, ui_vec center, double size, ui_color color)
{
    if (!canvas_is_visible(canvas))
        return;
    char full_name[ART_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "icon-%s", name);
    const int pixels = raster_size(canvas, size, false);
    const ui_image *image = &raster_of(canvas, full_name, NULL, FRAY_ATTACKER, pixels)->image;
    image_stencil(canvas, image, (int)round(center.x * canvas->scale - image->width / 2.0),
                  (int)round(center.y * canvas->scale - image->height / 2.0), color);
}
