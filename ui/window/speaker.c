#include "window/speaker.h"

#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_FRAMES = 1024, CHANNELS = 2 };

/* In milliseconds. Looking for a device can be slow, so each failure doubles the wait. */
enum { SILENCE_BEFORE_CLOSING = 3000, FIRST_RETRY = 1000, LONGEST_RETRY = 30000 };

static void fill(void *mixer, Uint8 *stream, int bytes)
{
    mixer_render(mixer, (void *)stream, (size_t)bytes / (CHANNELS * sizeof(float)));
}

static void open_device(ui_speaker *speaker, uint64_t now)
{
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = &speaker->mixer};
    if ((SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) &&
        SDL_GetNumAudioDevices(0) != 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device) {
        speaker->retry_delay = 0;
        SDL_PauseAudioDevice(speaker->device, 0);
        return;
    }
    /* SDL's audio must start afresh to find a sound server that has been restarted. */
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    speaker->retry_delay = SDL_clamp(2 * speaker->retry_delay, FIRST_RETRY, LONGEST_RETRY);
    speaker->next_try = now + speaker->retry_delay;
}

static void close_device(ui_speaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    speaker->device = 0;
    speaker->mixer = (ui_mixer){.turned_down = speaker->mixer.turned_down};
}

void speaker_update(ui_speaker *speaker, uint64_t now)
{
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    if (!mixer_is_silent(&speaker->mixer))
        speaker->last_heard = now;
    SDL_UnlockAudioDevice(speaker->device);
    const bool lost = SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED;
    if (lost || now - speaker->last_heard >= SILENCE_BEFORE_CLOSING)
        close_device(speaker);
    if (lost) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        speaker->next_try = now + FIRST_RETRY;
    }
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
    SDL_LockAudioDevice(speaker->device);
    mixer_play(&speaker->mixer, speaker->sounds[sound], pan, speed);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_mute(ui_speaker *speaker, bool muted)
{
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    speaker->mixer.muted = muted;
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_set_volume(ui_speaker *speaker, double volume)
{
    if (speaker->device)
        SDL_LockAudioDevice(speaker->device);
    speaker->mixer.turned_down = 1 - volume;
    if (speaker->device)
        SDL_UnlockAudioDevice(speaker->device);
}

void speaker_release(ui_speaker *speaker)
{
    close_device(speaker);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(speaker->sounds[sound].values);
    *speaker = (ui_speaker){0};
}
