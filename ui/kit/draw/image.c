#include "kit/draw/image.h"

#include "kit/draw/quads.h"

ui_image image_create(int width, int height)
{
    static uint64_t created;
    uint32_t *pixels = width > 0 && height > 0
                           ? calloc((size_t)width * (size_t)height + QUAD, sizeof *pixels)
                           : NULL;
    if (!pixels) {
        SDL_OutOfMemory();
        return (ui_image){0};
    }
    return (ui_image){pixels, width, height, ++created};
}

ui_image image_from_surface(SDL_Surface *surface)
{
    SDL_Surface *argb =
        surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    const ui_image image = argb ? image_create(argb->w, argb->h) : (ui_image){0};
    for (int y = 0; y < image.height; y++) {
        const uint32_t *from = (const uint32_t *)argb->pixels + (ptrdiff_t)y * argb->pitch / 4;
        uint32_t *to = image_row(&image, y);
        for (int x = 0; x < image.width; x++)
            to[x] = pixel_scale(from[x] | 0xff000000U, weight_of_alpha(from[x]));
    }
    SDL_FreeSurface(argb);
    SDL_FreeSurface(surface);
    return image;
}

void image_release(ui_image *image)
{
    free(image->pixels);
    *image = (ui_image){0};
}

static bool row_is_clear(const ui_image *image, int y)
{
    uint32_t ink = 0;
    for (int x = 0; x < image->width; x++)
        ink |= image_row(image, y)[x];
    return ink == 0;
}

void image_trim_rows(ui_image *image)
{
    int clear = 0;
    while (2 * clear + 2 < image->height && row_is_clear(image, clear) &&
           row_is_clear(image, image->height - 1 - clear))
        clear++;
    /* One clear row stays, for the edge to blend into. */
    if (--clear < 1)
        return;
    image->height -= 2 * clear;
    memmove(image->pixels, image_row(image, clear),
            (size_t)image->width * (size_t)image->height * sizeof *image->pixels);
}

static uint32_t pixel_at(const ui_image *image, int x, int y)
{
    return x >= 0 && y >= 0 && x < image->width && y < image->height ? image_row(image, y)[x] : 0;
}

/* Blends the four pixels around a point, where (0, 0) is the middle of the first. */
static uint32_t sample(const ui_image *image, double x, double y)
{
    if (x <= -1 || y <= -1 || x >= image->width || y >= image->height)
        return 0;
    const uint32_t fixed_x = (uint32_t)((x + 1) * FULL_WEIGHT + 0.5);
    const uint32_t fixed_y = (uint32_t)((y + 1) * FULL_WEIGHT + 0.5);
    const int left = (int)(fixed_x / FULL_WEIGHT) - 1;
    const int top = (int)(fixed_y / FULL_WEIGHT) - 1;
    const uint32_t across = fixed_x % FULL_WEIGHT;
    return pixel_mix(
        pixel_mix(pixel_at(image, left, top), pixel_at(image, left + 1, top), across),
        pixel_mix(pixel_at(image, left, top + 1), pixel_at(image, left + 1, top + 1), across),
        fixed_y % FULL_WEIGHT);
}

/* The mean of `samples` by `samples` points of `image`, spread over one pixel of its scaled copy.
 */
static uint32_t mean_under(const ui_image *image, const ui_image *scaled, int x, int y, int samples)
{
    enum { CHANNELS = 4 };
    uint64_t sums[CHANNELS] = {0};
    for (int row = 0; row < samples; row++) {
        const double down = (y + (row + 0.5) / samples) * image->height / scaled->height - 0.5;
        for (int column = 0; column < samples; column++) {
            const double right =
                (x + (column + 0.5) / samples) * image->width / scaled->width - 0.5;
            const uint32_t pixel =
                sample(image, clamp(right, 0, image->width - 1), clamp(down, 0, image->height - 1));
            for (int channel = 0; channel < CHANNELS; channel++)
                sums[channel] += pixel >> 8 * channel & 0xff;
        }
    }
    uint32_t mean = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        mean |= (uint32_t)(sums[channel] / ((uint64_t)samples * (uint64_t)samples)) << 8 * channel;
    return mean;
}

ui_image image_scaled(const ui_image *image, int size)
{
    if (!image->pixels)
        return (ui_image){0};
    const double factor = (double)size / SDL_max(image->width, image->height);
    const ui_image scaled = image_create((int)greater(1, round(image->width * factor)),
                                         (int)greater(1, round(image->height * factor)));
    /* Each sample blends two pixels each way, so half as many as the pixels cover them all. */
    const int samples = (int)greater(1, ceil(0.5 / factor));
    for (int y = 0; y < scaled.height; y++)
        for (int x = 0; x < scaled.width; x++)
            image_row(&scaled, y)[x] = mean_under(image, &scaled, x, y, samples);
    return scaled;
}
