#include "kit/draw/backdrop.h"

#include "kit/draw/quads.h"
#include "kit/draw/repaint.h"
#include "kit/draw/shapes.h"

#include <SDL.h>
#include <stdlib.h>

/* Cloud is soft, so it is worked out on a coarse grid, about this many layout units apart. */
enum { CLOUD_STEP = 8, OCTAVES = 5 };

/* Red, green and blue, from 0 to 255. */
typedef struct light {
    double channel[3];
} light;

/* The same in 256ths, as pixels.h pairs them: red over blue, and green alone. */
typedef struct knot {
    uint32_t even;
    uint32_t odd;
} knot;

/* The grid of knots, which a painter fills in between. */
typedef struct clouds {
    knot *knots;
    uint64_t serial;
    int columns;
    int step; /* pixels, and a power of two */
} clouds;

struct ui_backdrop {
    clouds clouds;
    ui_sky sky;
    ui_box bounds;
    double scale;
};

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
        free(backdrop->clouds.knots);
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

static knot knot_of(light exact)
{
    return (knot){(uint32_t)(exact.channel[0] * 256) << 16 | (uint32_t)(exact.channel[2] * 256),
                  (uint32_t)(exact.channel[1] * 256)};
}

/* Leaves no knots when out of memory. */
static void compute_clouds(clouds *grid, const ui_canvas *canvas, ui_sky sky)
{
    free(grid->knots);
    grid->serial++;
    grid->step = QUAD;
    while (grid->step * 1.5 < CLOUD_STEP * canvas->scale)
        grid->step *= 2;
    grid->columns = canvas->frame.width / grid->step + 2;
    const int rows = canvas->frame.height / grid->step + 2;
    grid->knots = malloc((size_t)grid->columns * (size_t)rows * sizeof *grid->knots);
    for (int y = 0; y < rows && grid->knots; y++)
        for (int x = 0; x < grid->columns; x++)
            grid->knots[y * grid->columns + x] =
                knot_of(cloud_at(sky, vec_scale((ui_vec){x, y}, grid->step / canvas->scale)));
}

typedef int16_t signed_halves __attribute__((vector_size(16)));

/* The change from one pixel to the next, between two knots that are 2 ** `shift` pixels apart. */
static inline quad_halves slope_between(quad_halves from, quad_halves to, int shift)
{
    return (quad_halves)((signed_halves)(to - from) >> shift);
}

/* Lanes 0 and 1 hold the western knot of a cell, `down` pixels below its top, and 2 and 3 the
 * eastern. */
static inline quad cell_edges(const knot *corner, const clouds *grid, int down, int shift)
{
    quad_halves above;
    quad_halves below;
    memcpy(&above, corner, sizeof above);
    memcpy(&below, corner + grid->columns, sizeof below);
    return (quad)(above + slope_between(above, below, shift) * (uint16_t)down);
}

/* The region starts at a multiple of QUAD. The dither keeps such dark gradients from showing bands.
 */
__attribute__((always_inline)) static inline void paint_cloud_row(uint32_t *row, ui_region region,
                                                                  int y, clouds grid, int shift)
{
    static const quad_halves dithers[2] = {{32, 32, 160, 160, 32, 32, 160, 160},
                                           {224, 224, 96, 96, 224, 224, 96, 96}};
    const knot *knots = grid.knots + (ptrdiff_t)(y >> shift) * grid.columns;
    const quad_halves dither = dithers[y % 2];
    for (int x = region.left; x < region.right;) {
        const int cell = x >> shift;
        const quad edges = cell_edges(knots + cell, &grid, y & (grid.step - 1), shift);
        quad_halves even = (quad_halves)quad_of(edges[0]);
        quad_halves odd = (quad_halves)quad_of(edges[1]);
        const quad_halves even_slope = slope_between(even, (quad_halves)quad_of(edges[2]), shift);
        const quad_halves odd_slope = slope_between(odd, (quad_halves)quad_of(edges[3]), shift);
        const quad_halves across =
            (quad_halves){0, 0, 1, 1, 2, 2, 3, 3} + (uint16_t)(x & (grid.step - 1));
        even += even_slope * across + dither;
        odd += odd_slope * across + dither;
        for (const int end = SDL_min((cell + 1) << shift, region.right); x < end; x += QUAD) {
            const quad pixels = (quad)(even >> 8 | (odd & 0xff00));
            if (x + QUAD <= end)
                quad_store(row + x, pixels);
            else
                quad_store(row + x,
                           quad_mix(quad_load(row + x), pixels, FULL_WEIGHT & quad_before(x, end)));
            even += even_slope * QUAD;
            odd += odd_slope * QUAD;
        }
    }
}

static void paint_clouds(const ui_image *frame, ui_region region, const void *recorded)
{
    const clouds *grid = recorded;
    int shift = 0;
    while (1 << shift < grid->step)
        shift++;
    /* The clouds are the first to touch a region, whose rows lie too far apart for the processor to
     * fetch them ahead by itself. */
    for (int y = region.top; y < region.bottom; y++)
        for (int x = region.left; x < SDL_min(region.right, region.left + 64); x += 16)
            __builtin_prefetch(image_row(frame, y) + x, 1);
    /* The usual shifts are constants, as clang shifts WebAssembly's vectors by a variable one lane
     * at a time. */
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(frame, y);
        if (shift == 3)
            paint_cloud_row(row, region, y, *grid, 3);
        else if (shift == 4)
            paint_cloud_row(row, region, y, *grid, 4);
        else if (shift == 5)
            paint_cloud_row(row, region, y, *grid, 5);
        else
            paint_cloud_row(row, region, y, *grid, shift);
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
    const ui_box bounds = canvas_bounds(canvas);
    if (!boxes_match(cache->bounds, bounds) || cache->scale != canvas->scale ||
        cache->sky.seed != sky.seed || cache->sky.in_nebula != sky.in_nebula) {
        /* An earlier backdrop in this frame may still point to the old knots. */
        repaint_stop_recording(canvas);
        compute_clouds(&cache->clouds, canvas, sky);
        *cache = (ui_backdrop){cache->clouds, sky, bounds, canvas->scale};
    }
    if (cache->clouds.knots)
        repaint_submit(canvas, (ui_region){0, 0, canvas->frame.width, canvas->frame.height},
                       paint_clouds, &cache->clouds, sizeof cache->clouds);
    else
        paint_box(canvas, bounds, 0, COLOR_SPACE);
    paint_stars(canvas, sky);
}
