#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_FRAMES = 1024, CHANNELS = 2 };

static void fill(void *mixer, Uint8 *stream, int bytes)
{
    mixer_render(mixer, (void *)stream, (size_t)bytes / (CHANNELS * sizeof(float)));
}

static void open_device(ui_speaker *speaker)
{
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = &speaker->mixer};
    speaker->tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, 0);
}

void speaker_play(ui_speaker *speaker, ui_sound sound, double pan, double speed)
{
    if (!speaker->tried)
        open_device(speaker);
    if (!speaker->device)
        return;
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

void speaker_release(ui_speaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(speaker->sounds[sound].values);
    *speaker = (ui_speaker){0};
}
