#include "window/speaker.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

/* In milliseconds. Looking for a device can be slow, so each failure doubles the wait. */
enum { SILENCE_BEFORE_CLOSING = 3000, FIRST_RETRY = 1000, LONGEST_RETRY = 30000 };

static void render(void *mixer, float *stereo, size_t frames)
{
    mixer_render(mixer, stereo, frames);
}

static void open_device(ui_speaker *speaker, uint64_t now)
{
    speaker->source = (ui_sound_source){render, &speaker->mixer, SAMPLE_RATE};
    speaker->device = sound_device_open(&speaker->source);
    if (speaker->device) {
        speaker->retry_delay = 0;
        return;
    }
    speaker->retry_delay = SDL_clamp(2 * speaker->retry_delay, FIRST_RETRY, LONGEST_RETRY);
    speaker->next_try = now + speaker->retry_delay;
}

static void close_device(ui_speaker *speaker)
{
    if (speaker->device)
        sound_device_close(speaker->device);
    speaker->device = 0;
    speaker->mixer = (ui_mixer){.turned_down = speaker->mixer.turned_down};
}

void speaker_update(ui_speaker *speaker, uint64_t now)
{
    if (!speaker->device)
        return;
    sound_device_lock(speaker->device);
    if (!mixer_is_silent(&speaker->mixer))
        speaker->last_heard = now;
    sound_device_unlock(speaker->device);
    const bool lost = sound_device_is_lost(speaker->device);
    if (lost || now - speaker->last_heard >= SILENCE_BEFORE_CLOSING)
        close_device(speaker);
    if (lost)
        speaker->next_try = now + FIRST_RETRY;
}

void speaker_play(ui_speaker *speaker, ui_sound sound, double pan, double speed, uint64_t now)
{
    if (!speaker->device && now >= speaker->next_try)
        open_device(speaker, now);
    if (!speaker->device)
        return;
    speaker->last_heard = now;
    if (!speaker->sounds[sound].values)
        speaker->sounds[sound] = sound_synthesise(sound);
    sound_device_lock(speaker->device);
    mixer_play(&speaker->mixer, speaker->sounds[sound], pan, speed);
    sound_device_unlock(speaker->device);
}

void speaker_mute(ui_speaker *speaker, bool muted)
{
    if (!speaker->device)
        return;
    sound_device_lock(speaker->device);
    speaker->mixer.muted = muted;
    sound_device_unlock(speaker->device);
}

void speaker_set_volume(ui_speaker *speaker, double volume)
{
    if (speaker->device)
        sound_device_lock(speaker->device);
    speaker->mixer.turned_down = 1 - volume;
    if (speaker->device)
        sound_device_unlock(speaker->device);
}

void speaker_release(ui_speaker *speaker)
{
    close_device(speaker);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(speaker->sounds[sound].values);
    *speaker = (ui_speaker){0};
}
