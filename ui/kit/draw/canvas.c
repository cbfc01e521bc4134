#include "kit/draw/canvas.h"

#include "kit/draw/art.h"
#include "kit/draw/backdrop.h"
#include "kit/draw/fonts.h"
#include "kit/draw/image.h"
#include "kit/draw/pixels.h"

#include <starfray/files.h>

#include <SDL_image.h>

ui_canvas *canvas_create(int width, int height)
{
    ui_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    canvas->art = art_create();
    canvas->backdrop = backdrop_create();
    if (!canvas->art || !canvas->backdrop || !canvas_resize(canvas, width, height)) {
        canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

bool canvas_resize(ui_canvas *canvas, int width, int height)
{
    if (width == canvas->frame.width && height == canvas->frame.height)
        return true;
    const double scale = lesser((double)width / LAYOUT_WIDTH, (double)height / LAYOUT_HEIGHT);
    ui_image frame = image_create(width, height);
    ui_fonts *fonts = frame.pixels ? fonts_create(scale) : NULL;
    if (!fonts) {
        image_release(&frame);
        return false;
    }
    image_release(&canvas->frame);
    fonts_destroy(canvas->fonts);
    canvas->frame = frame;
    canvas->fonts = fonts;
    canvas->scale = scale;
    canvas_begin(canvas, true);
    return true;
}

void canvas_destroy(ui_canvas *canvas)
{
    if (!canvas)
        return;
    image_release(&canvas->frame);
    fonts_destroy(canvas->fonts);
    art_destroy(canvas->art);
    backdrop_destroy(canvas->backdrop);
    free(canvas);
}

/* Encodes into memory first, because SDL_image ignores a write that fails. */
static bool save_png(SDL_Surface *picture, const char *path)
{
    /* Far more bytes than even incompressible pixels need. */
    const int room = 2 * picture->pitch * picture->h + 4096;
    void *bytes = SDL_malloc((size_t)room);
    SDL_RWops *memory = bytes ? SDL_RWFromMem(bytes, room) : NULL;
    bool saved = memory && IMG_SavePNG_RW(picture, memory, 0) == 0;
    fray_error error;
    if (saved && fray_bytes_save(bytes, (size_t)SDL_RWtell(memory), path, &error) != FRAY_OK) {
        SDL_SetError("%s %s", path, error.message);
        saved = false;
    }
    if (memory)
        SDL_RWclose(memory);
    SDL_free(bytes);
    return saved;
}

bool canvas_save_png(const ui_canvas *canvas, const char *path)
{
    const ui_image *frame = &canvas->frame;
    SDL_Surface *whole = SDL_CreateRGBSurfaceWithFormatFrom(
        frame->pixels, frame->width, frame->height, 32, frame->width * 4, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *packed = whole ? SDL_ConvertSurfaceFormat(whole, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    const bool saved = packed && save_png(packed, path);
    SDL_FreeSurface(packed);
    SDL_FreeSurface(whole);
    return saved;
}

ui_box canvas_bounds(const ui_canvas *canvas)
{
    return (ui_box){0, 0, canvas->frame.width / canvas->scale,
                    canvas->frame.height / canvas->scale};
}

void canvas_begin(ui_canvas *canvas, bool visible)
{
    canvas->clip =
        visible ? (ui_region){0, 0, canvas->frame.width, canvas->frame.height} : (ui_region){0};
}

bool canvas_is_visible(const ui_canvas *canvas)
{
    return canvas->clip.left < canvas->clip.right && canvas->clip.top < canvas->clip.bottom;
}

ui_region canvas_clip(ui_canvas *canvas, ui_box box)
{
    const ui_region former = canvas->clip;
    canvas->clip = canvas_region(canvas, canvas_snap(canvas, box));
    return former;
}
