#include "kit/effects/celebration.h"

#include "kit/draw/shapes.h"

enum { RAYS = 14, BURSTS = 9, SPARKS = 26 };

#define RAY_SECONDS 1.2
#define BURST_SECONDS 1.3
#define BURST_RADIUS 120.0
#define FALL 46.0 /* of a spark, in its whole life */

void celebration_draw_rays(ui_canvas *canvas, ui_vec center, double radius, ui_color color,
                           double age)
{
    const double spread = ease_out(progress(age, 0, RAY_SECONDS));
    const double turned = 0.5 * ease_out(progress(age, 0, CELEBRATION_SECONDS));
    for (int ray = 0; ray < RAYS; ray++) {
        const double angle = turned + 2 * M_PI * ray / RAYS;
        const double length = radius * spread * (ray % 2 ? 0.8 : 1);
        shine_streak(canvas, vec_toward(center, angle, length),
                     vec_toward(center, angle, length * 0.45), radius * 0.09,
                     color_fade(color, 0.4 * spread));
    }
    if (spread < 1)
        shine_ring(canvas, center, 2.2 * radius * spread, 10, color_fade(color, 1 - spread));
}

static ui_vec place_of_spark(ui_vec center, double angle, double reach, double life)
{
    return vec_add(vec_toward(center, angle, reach * ease_out(life)),
                   (ui_vec){0, FALL * life * life});
}

static void draw_burst(ui_canvas *canvas, ui_vec center, uint32_t seed, ui_color color, double life)
{
    const double size = BURST_RADIUS * (0.65 + 0.35 * scatter(seed, 0));
    shine_spot(canvas, center, size * 0.7, color_fade(color, 0.7 * (1 - progress(life, 0, 0.3))));
    for (int spark = 0; spark < SPARKS; spark++) {
        const double angle = 2 * M_PI * (spark + 0.6 * scatter(seed, 1 + spark)) / SPARKS;
        const double reach = size * (0.55 + 0.45 * scatter(seed, 1 + SPARKS + spark));
        shine_streak(canvas, place_of_spark(center, angle, reach, greater(life - 0.2, 0)),
                     place_of_spark(center, angle, reach, life), 4,
                     color_fade(color_mix(COLOR_WHITE, color, 4 * life), 1 - life * life));
    }
}

void celebration_draw_fireworks(ui_canvas *canvas, ui_box sky, ui_color color, double age)
{
    const ui_color colors[] = {COLOR_ACCENT, color, COLOR_GOOD};
    for (int burst = 0; burst < BURSTS; burst++) {
        const double start = (CELEBRATION_SECONDS - BURST_SECONDS) * burst / BURSTS;
        const double life = progress(age, start, start + BURST_SECONDS);
        /* The stride has no factor in common with BURSTS, so bursts jump about and never meet. */
        const ui_vec center = {sky.x + sky.w * (burst * 4 % BURSTS + 0.5) / BURSTS,
                               sky.y + sky.h * scatter((uint32_t)burst, -1)};
        if (life > 0 && life < 1)
            draw_burst(canvas, center, (uint32_t)burst, colors[burst % 3], life);
    }
}
