/* The audio device. Where there is none, everything here quietly does nothing. */
#ifndef UI_WINDOW_SPEAKER_H
#define UI_WINDOW_SPEAKER_H

#include "kit/sound/mixer.h"
#include "platform/sound_device.h"

/* Start from zeroes, and do not move it. The device is opened for a sound, and closed after some
 * seconds of silence: one that is merely paused keeps its thread and the sound card running. Times
 * are in milliseconds. */
typedef struct ui_speaker {
    ui_sound_device device; /* 0 while it is closed */
    ui_sound_source source;
    uint64_t last_heard;
    uint64_t next_try; /* at opening it, after a failure */
    uint64_t retry_delay;
    ui_mixer mixer; /* shared with the device's thread, under its lock */
    ui_samples sounds[SOUND_COUNT];
} ui_speaker;

/* As mixer_play. */
void speaker_play(ui_speaker *speaker, ui_sound sound, double pan, double speed, uint64_t now);
void speaker_mute(ui_speaker *speaker, bool muted);

/* From 0 to 1. It holds for the sounds that are playing, and for later ones. */
void speaker_set_volume(ui_speaker *speaker, double volume);

/* Closes a device that is silent or lost. While one is open, call it now and then. */
void speaker_update(ui_speaker *speaker, uint64_t now);

void speaker_release(ui_speaker *speaker);

#endif
