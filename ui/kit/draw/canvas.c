#include "kit/draw/canvas.h"

#include "kit/draw/art.h"
#include "kit/draw/backdrop.h"
#include "kit/draw/fonts.h"
#include "kit/draw/image.h"
#include "kit/draw/pixels.h"
#include "kit/draw/repaint.h"

#include <starfray/files.h>

#include <SDL_image.h>

/* Above the layout's least size, the scale follows this power of the window's size. */
#define SCALE_GROWTH 0.6

ui_canvas *canvas_create(int width, int height)
{
    ui_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    canvas->text_size = 1;
    canvas->art = art_create();
    canvas->backdrop = backdrop_create();
    canvas->repaint = repaint_create();
    if (!canvas->art || !canvas->backdrop || !canvas->repaint ||
        !canvas_resize(canvas, width, height, 1)) {
        canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

static void release_steps(ui_text_steps *steps)
{
    while (steps->count > 0)
        fonts_destroy(steps->fonts[--steps->count]);
}

static bool open_steps(ui_text_steps *steps, double scale, double enlargement)
{
    const int count = enlargement > 1.01 ? MOST_TEXT_STEPS : 1;
    for (int step = 0; step < count; step++) {
        steps->enlargements[step] = count > 1 ? lerp(enlargement, 1, step / (count - 1.0)) : 1;
        steps->fonts[step] = fonts_create(scale * steps->enlargements[step]);
        if (!steps->fonts[step]) {
            release_steps(steps);
            return false;
        }
        steps->count++;
    }
    return true;
}

/* Changes nothing on failure. */
static bool rescale(ui_canvas *canvas, const ui_image *frame, double density, double text_size)
{
    const double most =
        lesser((double)frame->width / LAYOUT_WIDTH, (double)frame->height / LAYOUT_HEIGHT);
    const double wanted = lesser(most, density * pow(most / density, SCALE_GROWTH)) * text_size;
    const double scale = lesser(wanted, most);
    ui_text_steps steps = {0};
    if (!open_steps(&steps, scale, wanted / scale))
        return false;
    release_steps(&canvas->text_steps);
    canvas->text_steps = steps;
    canvas->scale = scale;
    canvas->density = density;
    canvas->text_size = text_size;
    return true;
}

bool canvas_resize(ui_canvas *canvas, int width, int height, double density)
{
    if (width == canvas->frame.width && height == canvas->frame.height &&
        density == canvas->density)
        return true;
    ui_image frame = image_create(width, height);
    if (!frame.pixels || !rescale(canvas, &frame, density, canvas->text_size)) {
        image_release(&frame);
        return false;
    }
    image_release(&canvas->frame);
    canvas->frame = frame;
    repaint_stop_recording(canvas);
    canvas_begin(canvas, true);
    return true;
}

bool canvas_set_text_size(ui_canvas *canvas, double text_size)
{
    text_size = greater(text_size, 1);
    return text_size == canvas->text_size ||
           rescale(canvas, &canvas->frame, canvas->density, text_size);
}

void canvas_destroy(ui_canvas *canvas)
{
    if (!canvas)
        return;
    image_release(&canvas->frame);
    release_steps(&canvas->text_steps);
    art_destroy(canvas->art);
    backdrop_destroy(canvas->backdrop);
    repaint_destroy(canvas->repaint);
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

ui_box canvas_visible_part(const ui_canvas *canvas, ui_box box)
{
    const ui_region shown = canvas_region(canvas, canvas_snap(canvas, box));
    return (ui_box){shown.left / canvas->scale, shown.top / canvas->scale,
                    (shown.right - shown.left) / canvas->scale,
                    (shown.bottom - shown.top) / canvas->scale};
}
