#include "kit/sound/sounds.h"

#include "kit/draw/geometry.h"

#include <stdlib.h>

enum { MOST_LAYERS = 3 };

/* Seconds over which a layer fades in at the least, since a sudden edge clicks. */
#define SOFTEST_EDGE 0.004

typedef enum timbre { SINE, REED, NOISE } timbre;

/* A tone, or noise below a pitch, that slides `from` one pitch `to` another, swells and dies. */
typedef struct layer {
    timbre timbre;
    double from; /* hertz */
    double to;
    double seconds;
    double level;
    double swell;   /* the share of its time that it takes to reach its level */
    double tremolo; /* pulses a second */
    double delay;
} layer;

typedef struct recipe {
    double peak;
    layer layers[MOST_LAYERS];
} recipe;

#define LAYER(timbre_, from_, to_, ...)                                                            \
    {                                                                                              \
        .timbre = timbre_, .from = from_, .to = to_, __VA_ARGS__                                   \
    }
#define CHIME(pitch, after) LAYER(SINE, pitch, pitch, 0.4, 1, .delay = (after))

static const recipe recipes[SOUND_COUNT] = {
    [SOUND_ROUND] = {0.06, {CHIME(392, 0), CHIME(587, 0.07)}},
    [SOUND_TURN] = {0.025, {LAYER(SINE, 660, 620, 0.06, 1)}},
    [SOUND_ENGINES] = {0.06,
                       {LAYER(NOISE, 260, 620, 0.36, 1, 0.35),
                        LAYER(SINE, 80, 110, 0.36, 0.4, 0.35)}},
    [SOUND_LASER] = {0.12,
                     {LAYER(SINE, 1700, 380, 0.22, 1),
                      LAYER(SINE, 1500, 340, 0.22, 0.6, .delay = 0.09)}},
    [SOUND_ION] = {0.12,
                   {LAYER(REED, 420, 240, 0.36, 1, 0.05, 55),
                    LAYER(NOISE, 3200, 1500, 0.3, 0.5, 0.05, 31)}},
    [SOUND_PULSE] = {0.12, {LAYER(REED, 880, 520, 0.42, 1, 0.08, 18)}},
    [SOUND_FUSION] = {0.15,
                      {LAYER(REED, 220, 150, 0.48, 1, 0.1), LAYER(REED, 224, 152, 0.48, 0.7, 0.1),
                       LAYER(NOISE, 1400, 500, 0.4, 0.5, 0.1)}},
    [SOUND_STREAM] = {0.12,
                      {LAYER(SINE, 300, 720, 0.5, 1, 0.25, 26),
                       LAYER(SINE, 452, 1085, 0.5, 0.5, 0.25)}},
    [SOUND_PLASMA] = {0.16,
                      {LAYER(SINE, 420, 90, 0.36, 1, 0, 9),
                       LAYER(NOISE, 1800, 300, 0.4, 0.9, 0.05, 9)}},
    [SOUND_DISRUPTOR] = {0.14, {LAYER(REED, 130, 330, 0.44, 1, 0.15, 22)}},
    [SOUND_LANCE] = {0.2,
                     {LAYER(SINE, 200, 1100, 0.22, 0.4, 0.8),
                      LAYER(REED, 110, 70, 0.6, 1, 0.05, .delay = 0.16),
                      LAYER(NOISE, 2000, 300, 0.6, 0.8, 0.05, .delay = 0.16)}},
    [SOUND_GUNS] = {0.15,
                    {LAYER(NOISE, 2200, 1100, 0.45, 1, 0.05, 22),
                     LAYER(SINE, 150, 110, 0.45, 0.6, 0.05, 22)}},
    [SOUND_BOMBS] = {0.07, {LAYER(SINE, 1400, 560, 0.42, 1, 0.4)}},
    [SOUND_SPORES] = {0.09,
                      {LAYER(NOISE, 3000, 900, 0.6, 1, 0.3),
                       LAYER(SINE, 330, 233, 0.6, 0.4, 0.3, 11)}},
    [SOUND_MISSILE] = {0.13,
                       {LAYER(NOISE, 500, 2600, 0.45, 1, 0.15), LAYER(SINE, 140, 60, 0.14, 0.7)}},
    [SOUND_TORPEDO] = {0.14,
                       {LAYER(SINE, 620, 130, 0.45, 1, 0, 30), LAYER(REED, 160, 80, 0.3, 0.5)}},
    [SOUND_FLIGHT] = {0.035, {LAYER(NOISE, 1700, 900, 0.35, 1, 0.4)}},
    [SOUND_STRIKE] = {0.17,
                      {LAYER(NOISE, 2200, 220, 0.36, 1, 0, 16), LAYER(SINE, 150, 55, 0.24, 0.7)}},
    [SOUND_FIZZLE] = {0.06,
                      {LAYER(NOISE, 2600, 400, 0.28, 1, 0, 24), LAYER(SINE, 520, 200, 0.2, 0.3)}},
    [SOUND_SHIELD] = {0.08,
                      {LAYER(SINE, 990, 930, 0.32, 1), LAYER(SINE, 1490, 1400, 0.24, 0.5, 0, 40)}},
    [SOUND_HIT] = {0.12, {LAYER(NOISE, 1500, 300, 0.16, 1), LAYER(SINE, 190, 80, 0.14, 0.7)}},
    [SOUND_KILL] = {0.22, {LAYER(NOISE, 1300, 110, 0.55, 1), LAYER(SINE, 120, 42, 0.4, 0.7)}},
    [SOUND_DESTRUCTION] = {0.28,
                           {LAYER(NOISE, 1100, 60, 0.95, 1), LAYER(SINE, 90, 32, 0.8, 0.7),
                            LAYER(NOISE, 800, 90, 0.6, 0.7, .delay = 0.16)}},
    [SOUND_TELEPORT] = {0.11,
                        {LAYER(SINE, 350, 1900, 0.2, 1, 0.7, 45),
                         LAYER(SINE, 1900, 520, 0.26, 1, 0, 45, 0.2)}},
    [SOUND_REPULSOR] = {0.14, {LAYER(SINE, 90, 260, 0.42, 1, 0.6, 16)}},
    [SOUND_PUSH] = {0.14, {LAYER(SINE, 210, 60, 0.26, 1), LAYER(NOISE, 700, 200, 0.26, 0.5)}},
    [SOUND_PULSAR] = {0.18, {LAYER(REED, 190, 70, 0.7, 1, 0.2, 8)}},
    [SOUND_BLACK_HOLE] = {0.22,
                          {LAYER(REED, 260, 36, 0.95, 1, 0.45),
                           LAYER(NOISE, 1500, 70, 0.95, 0.8, 0.5)}},
    [SOUND_STRIP] = {0.11, {LAYER(NOISE, 2800, 600, 0.34, 1, 0.05, 42)}},
    [SOUND_IMPAIR] = {0.1, {LAYER(REED, 620, 110, 0.46, 1, 0, 14)}},
    [SOUND_FREEZE] = {0.09, {CHIME(1568, 0), CHIME(1319, 0.06), CHIME(988, 0.12)}},
    [SOUND_THAW] = {0.09, {CHIME(988, 0), CHIME(1319, 0.06), CHIME(1568, 0.12)}},
    [SOUND_CLOAK] = {0.08,
                     {LAYER(SINE, 760, 190, 0.45, 1, 0.2), LAYER(SINE, 772, 196, 0.45, 1, 0.2)}},
    [SOUND_UNCLOAK] = {0.08,
                       {LAYER(SINE, 190, 760, 0.3, 1, 0.6), LAYER(SINE, 196, 772, 0.3, 1, 0.6)}},
    [SOUND_REPAIR] = {0.08, {CHIME(523, 0), CHIME(659, 0.08), CHIME(784, 0.16)}},
    [SOUND_ALARM] = {0.08,
                     {LAYER(REED, 587, 587, 0.2, 1, 0.1),
                      LAYER(REED, 440, 440, 0.3, 1, 0.1, .delay = 0.16)}},
    [SOUND_JUMP] = {0.15,
                    {LAYER(REED, 90, 700, 0.64, 0.6, 0.85),
                     LAYER(NOISE, 3000, 200, 0.38, 1, .delay = 0.56)}},
    [SOUND_RUMBLE] = {0.05, {LAYER(NOISE, 200, 90, 0.6, 1, 0.3)}},
    [SOUND_END] = {0.13,
                   {LAYER(REED, 262, 262, 0.95, 1, 0.05),
                    LAYER(REED, 392, 392, 0.8, 0.8, 0.05, .delay = 0.14),
                    LAYER(REED, 523, 523, 0.68, 0.7, 0.05, .delay = 0.28)}},
    [SOUND_RETURN] = {0.08,
                      {LAYER(REED, 440, 440, 0.2, 1, 0.1),
                       LAYER(REED, 587, 587, 0.3, 1, 0.1, .delay = 0.16)}},
    [SOUND_ARRIVAL] = {0.15,
                       {LAYER(NOISE, 300, 3000, 0.38, 1, 0.85),
                        LAYER(REED, 700, 110, 0.5, 0.7, .delay = 0.32), CHIME(784, 0.36)}},
    [SOUND_OOZE] = {0.07,
                    {LAYER(SINE, 110, 190, 0.38, 1, 0.3, 13),
                     LAYER(NOISE, 320, 180, 0.38, 0.5, 0.3, 9)}},
    [SOUND_ENGULF] = {0.2,
                      {LAYER(NOISE, 200, 900, 0.48, 0.7, 0.7, 11),
                       LAYER(SINE, 260, 55, 0.3, 1, .delay = 0.42),
                       LAYER(SINE, 150, 420, 0.36, 0.4, 0.1, 19, 0.62)}},
    [SOUND_SPLIT] = {0.14,
                     {LAYER(REED, 80, 240, 0.5, 0.8, 0.7, 15),
                      LAYER(SINE, 280, 760, 0.1, 1, .delay = 0.46),
                      LAYER(SINE, 220, 600, 0.12, 0.8, .delay = 0.56)}},
    [SOUND_DISCHARGE] = {0.22,
                         {LAYER(SINE, 1300, 2600, 0.2, 0.3, 0.8),
                          LAYER(NOISE, 3600, 500, 0.7, 1, 0, 37, 0.14),
                          LAYER(REED, 120, 60, 0.7, 0.7, 0.05, 50, 0.14)}},
};

static double loudness(const layer *part, double time)
{
    const double top = greater(part->swell * part->seconds, SOFTEST_EDGE);
    const double left = 1 - progress(time, top, part->seconds);
    const double pulse = 0.6 + 0.4 * cos(2 * M_PI * part->tremolo * time);
    return part->level * ease(progress(time, 0, top)) * left * left * pulse;
}

static void add_layer(ui_samples samples, const layer *part)
{
    const size_t first = (size_t)(part->delay * SAMPLE_RATE);
    const int count = (int)(part->seconds * SAMPLE_RATE);
    const double slide = pow(part->to / part->from, 1.0 / count);
    double turn = 2 * M_PI * part->from / SAMPLE_RATE;
    double phase = 0;
    double rough = 0;
    double smooth = 0;
    for (int index = 0; index < count && first + (size_t)index < samples.count; index++) {
        double value = 0;
        if (part->timbre == NOISE) {
            /* Two low-pass filters, and the gain that makes up for what they take. */
            rough = lerp(rough, 2 * scatter((uint32_t)part->from, index) - 1, turn);
            smooth = lerp(smooth, rough, turn);
            value = 2 * smooth / sqrt(turn);
        } else {
            value = sin(phase + (part->timbre == REED ? 1.2 * sin(phase) : 0));
        }
        samples.values[first + (size_t)index] +=
            (float)(value * loudness(part, (double)index / SAMPLE_RATE));
        phase += turn;
        turn *= slide;
    }
}

static void scale_to_peak(ui_samples samples, double peak)
{
    double highest = 1e-9;
    for (size_t index = 0; index < samples.count; index++)
        highest = greater(highest, fabs((double)samples.values[index]));
    for (size_t index = 0; index < samples.count; index++)
        samples.values[index] *= (float)(peak / highest);
}

ui_samples sound_synthesise(ui_sound sound)
{
    const layer *layers = recipes[sound].layers;
    double seconds = 0;
    for (int index = 0; index < MOST_LAYERS; index++)
        seconds = greater(seconds, layers[index].delay + layers[index].seconds);
    const size_t count = (size_t)(seconds * SAMPLE_RATE);
    const ui_samples samples = {count > 0 ? calloc(count, sizeof(float)) : NULL, count};
    if (!samples.values)
        return (ui_samples){0};
    for (int index = 0; index < MOST_LAYERS && layers[index].seconds > 0; index++)
        add_layer(samples, &layers[index]);
    scale_to_peak(samples, recipes[sound].peak);
    return samples;
}
