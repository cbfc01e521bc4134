/* Sums the sounds that are playing. It knows nothing of devices or threads. */
#ifndef UI_KIT_SOUND_MIXER_H
#define UI_KIT_SOUND_MIXER_H

#include "kit/sound/sounds.h"

#include <stdbool.h>

enum { MAX_VOICES = 10 };

typedef struct ui_voice {
    ui_samples samples; /* borrowed */
    size_t played;
    double gain;
    double pan;
} ui_voice;

/* Start from zeroes. */
typedef struct ui_mixer {
    ui_voice voices[MAX_VOICES];
    bool muted;         /* fades out whatever is playing */
    double turned_down; /* 0 at full volume, and 1 at none */
} ui_mixer;

/* `pan` runs from -1 (left) to 1, and `speed` is the battle's. Returns false for a sound that is
 * thinned out: one that has only just begun, or one too many. A faster battle allows fewer. */
bool mixer_play(ui_mixer *mixer, ui_samples samples, double pan, double speed);

bool mixer_is_silent(const ui_mixer *mixer);

/* Writes `frames` pairs of left and right samples, all well within -1 to 1. */
void mixer_render(ui_mixer *mixer, float *stereo, size_t frames);

#endif
