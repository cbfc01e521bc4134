#include "kit/sound/mixer.h"

#include "kit/draw/geometry.h"

#include <string.h>

#define ECHO_SECONDS 0.07 /* within which a repeat would only make a sound louder */
#define MUTE_FADE_SECONDS 0.02
#define CEILING 0.7

static bool is_playing(const ui_voice *voice)
{
    return voice->played < voice->samples.count && voice->gain > 0;
}

bool mixer_play(ui_mixer *mixer, ui_samples samples, double pan, double speed)
{
    const double thinning = sqrt(greater(speed, 1));
    ui_voice *spare = NULL;
    int playing = 0;
    for (ui_voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (!is_playing(voice)) {
            spare = voice;
            continue;
        }
        playing++;
        if (voice->samples.values == samples.values &&
            (double)voice->played < ECHO_SECONDS * thinning * SAMPLE_RATE)
            return false;
    }
    if (!spare || playing >= MAX_VOICES / thinning)
        return false;
    *spare = (ui_voice){samples, 0, 1 / sqrt(thinning), pan};
    return true;
}

bool mixer_is_silent(const ui_mixer *mixer)
{
    for (const ui_voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++)
        if (is_playing(voice))
            return false;
    return true;
}

void mixer_render(ui_mixer *mixer, float *stereo, size_t frames)
{
    if (mixer_is_silent(mixer)) {
        memset(stereo, 0, 2 * frames * sizeof *stereo);
        return;
    }
    /* Squared, since equal steps of amplitude do not sound equal. */
    const double peak = CEILING * (1 - mixer->turned_down) * (1 - mixer->turned_down);
    for (size_t frame = 0; frame < frames; frame++) {
        double left = 0;
        double right = 0;
        for (ui_voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
            if (!is_playing(voice))
                continue;
            const double value = voice->gain * (double)voice->samples.values[voice->played++];
            left += value * lesser(1, 1 - voice->pan);
            right += value * lesser(1, 1 + voice->pan);
            if (mixer->muted)
                voice->gain -= 1 / (MUTE_FADE_SECONDS * SAMPLE_RATE);
        }
        /* A soft limiter: many sounds at once approach the ceiling instead of clipping. */
        stereo[2 * frame] = (float)(peak * tanh(left / CEILING));
        stereo[2 * frame + 1] = (float)(peak * tanh(right / CEILING));
    }
}
