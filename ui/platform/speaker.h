/* The audio device. Where there is none, everything here quietly does nothing. */
#ifndef UI_PLATFORM_SPEAKER_H
#define UI_PLATFORM_SPEAKER_H

#include "kit/sound/mixer.h"

#include <SDL_audio.h>

/* Start from zeroes, and do not move it. The device is opened for the first sound. */
typedef struct ui_speaker {
    bool tried;
    SDL_AudioDeviceID device;
    ui_mixer mixer; /* shared with SDL's audio thread, under the device's lock */
    ui_samples sounds[SOUND_COUNT];
} ui_speaker;

/* As mixer_play. */
void speaker_play(ui_speaker *speaker, ui_sound sound, double pan, double speed);
void speaker_mute(ui_speaker *speaker, bool muted);
void speaker_release(ui_speaker *speaker);

#endif
