#include "kit/draw/backdrop.h"

#include "kit/draw/image.h"
#include "kit/draw/pixels.h"
#include "kit/draw/shapes.h"

#include <string.h>

/* Cloud is soft, so it is worked out on a coarse grid, this many layout units apart. */
enum { CLOUD_STEP = 6, OCTAVES = 5, CHANNELS = 3 };

struct ui_backdrop {
    ui_image image;
    ui_sky sky;
    double scale;
};

typedef struct light {
    double channel[CHANNELS]; /* red, green and blue, from 0 to 255 */
} light;

static const struct {
    double area; /* square layout units to a star */
    double radius;
    double brightness;
    bool sparkles;
} star_layers[] = {
    {900, 0.9, 0.32, false},
    {5200, 1.4, 0.62, false},
    {34000, 2.0, 0.90, false},
    {150000, 2.6, 1.00, true},
};

ui_backdrop *backdrop_create(void)
{
    ui_backdrop *backdrop = calloc(1, sizeof *backdrop);
    if (!backdrop)
        SDL_OutOfMemory();
    return backdrop;
}

void backdrop_destroy(ui_backdrop *backdrop)
{
    if (backdrop)
        image_release(&backdrop->image);
    free(backdrop);
}

/* Smooth noise from 0 to 1, for points with positive coordinates. */
static double noise(uint32_t seed, ui_vec at)
{
    const int x = (int)at.x;
    const uint32_t row = seed + (uint32_t)at.y * 7919U;
    const double across = ease(at.x - x);
    return lerp(lerp(scatter(row, x), scatter(row, x + 1), across),
                lerp(scatter(row + 7919U, x), scatter(row + 7919U, x + 1), across),
                ease(at.y - floor(at.y)));
}

static double fractal_noise(uint32_t seed, ui_vec at)
{
    double sum = 0;
    double weight = 0.5;
    for (uint32_t octave = 0; octave < OCTAVES; octave++) {
        sum += weight * noise(seed + octave, at);
        at = (ui_vec){at.x * 2.03 + 0.37, at.y * 2.03 + 0.71};
        weight *= 0.52;
    }
    return sum;
}

/* Banks of magenta gas with glowing filaments, kept dim enough for ships to stand out. */
static light nebula_at(ui_sky sky, ui_vec warped)
{
    const double gas = ease(progress(fractal_noise(sky.seed + 200, warped), 0.2, 0.85));
    const double ridge = 1 - fabs(2 * fractal_noise(sky.seed + 400, vec_scale(warped, 1.7)) - 1);
    const double glow = pow(ridge, 9) * gas;
    return (light){
        {22 + 62 * gas + 46 * glow, 9 + 14 * gas + 30 * glow, 42 + 56 * gas + 34 * glow}};
}

static light cloud_at(ui_sky sky, ui_vec units)
{
    const ui_vec at = vec_scale(units, 1 / 430.0);
    const double swirl = fractal_noise(sky.seed + 100, at);
    const ui_vec warped = {at.x + 0.9 * swirl, at.y + 0.9 * (1 - swirl)};
    if (sky.in_nebula)
        return nebula_at(sky, warped);
    const double violet = ease(progress(fractal_noise(sky.seed + 200, warped), 0.36, 0.92));
    const double teal = ease(progress(fractal_noise(sky.seed + 300, warped), 0.38, 0.95));
    return (light){
        {5 + 38 * violet + 3 * teal, 7 + 14 * violet + 36 * teal, 17 + 60 * violet + 56 * teal}};
}

static light light_between(light from, light to, double share)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        from.channel[channel] = lerp(from.channel[channel], to.channel[channel], share);
    return from;
}

/* The dither keeps such dark gradients from showing bands. */
static uint32_t dithered(light exact, int x, int y)
{
    static const double thresholds[2][2] = {{0.125, 0.625}, {0.875, 0.375}};
    uint32_t pixel = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        pixel = pixel << 8 | (uint32_t)(exact.channel[channel] + thresholds[y % 2][x % 2]);
    return pixel;
}

static void paint_cloud_cell(ui_canvas *canvas, int left, int top, int step, const light corners[4])
{
    const ui_region cell = canvas_region(canvas, (ui_box){left, top, step, step});
    for (int y = cell.top; y < cell.bottom; y++) {
        const double down = (double)(y - top) / step;
        const light west = light_between(corners[0], corners[1], down);
        const light east = light_between(corners[2], corners[3], down);
        uint32_t *row = image_row(&canvas->frame, y);
        for (int x = cell.left; x < cell.right; x++)
            row[x] = dithered(light_between(west, east, (double)(x - left) / step), x, y);
    }
}

static void paint_clouds(ui_canvas *canvas, ui_sky sky)
{
    const int step = (int)ceil(CLOUD_STEP * canvas->scale);
    const double units = 1 / canvas->scale;
    for (int y = 0; y < canvas->frame.height; y += step) {
        light corners[4] = {0};
        for (int x = 0; x < canvas->frame.width + step; x += step) {
            corners[0] = corners[2];
            corners[1] = corners[3];
            corners[2] = cloud_at(sky, (ui_vec){x * units, y * units});
            corners[3] = cloud_at(sky, (ui_vec){x * units, (y + step) * units});
            paint_cloud_cell(canvas, x - step, y, step, corners);
        }
    }
}

static void paint_sparkle(ui_canvas *canvas, ui_vec at, ui_color color)
{
    shine_spot(canvas, at, 13, color_fade(color, 0.14));
    for (int ray = 0; ray < 4; ray++)
        shine_streak(canvas, vec_toward(at, ray * M_PI / 2, 9), at, 1.6, color_fade(color, 0.4));
}

static void paint_stars(ui_canvas *canvas, ui_sky sky)
{
    const ui_box bounds = canvas_bounds(canvas);
    for (uint32_t layer = 0; layer < SDL_arraysize(star_layers); layer++) {
        const uint32_t seed = sky.seed + 1000 * (layer + 1);
        const int count = (int)(bounds.w * bounds.h / star_layers[layer].area);
        for (int star = 0; star < count; star++) {
            const ui_vec at = {scatter(seed, star) * bounds.w, scatter(seed + 1, star) * bounds.h};
            const ui_color color =
                color_fade(color_mix(0xffa9c4ffU, 0xffffe6c8U, scatter(seed + 2, star)),
                           star_layers[layer].brightness * lerp(0.5, 1, scatter(seed + 3, star)));
            shine_spot(canvas, at, star_layers[layer].radius, color);
            if (star_layers[layer].sparkles)
                paint_sparkle(canvas, at, color);
        }
    }
}

void backdrop_draw(ui_canvas *canvas, ui_sky sky)
{
    if (!canvas_is_visible(canvas))
        return;
    ui_backdrop *cache = canvas->backdrop;
    const ui_image *frame = &canvas->frame;
    const size_t bytes = (size_t)frame->width * (size_t)frame->height * sizeof *frame->pixels;
    if (cache->image.width == frame->width && cache->image.height == frame->height &&
        cache->scale == canvas->scale && cache->sky.seed == sky.seed &&
        cache->sky.in_nebula == sky.in_nebula) {
        memcpy(frame->pixels, cache->image.pixels, bytes);
        return;
    }
    paint_clouds(canvas, sky);
    paint_stars(canvas, sky);
    image_release(&cache->image);
    *cache = (ui_backdrop){image_create(frame->width, frame->height), sky, canvas->scale};
    if (cache->image.pixels)
        memcpy(cache->image.pixels, frame->pixels, bytes);
}
