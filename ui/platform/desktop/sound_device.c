#include "platform/sound_device.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 1024, CHANNELS = 2 };

static void fill(void *opened, Uint8 *stream, int bytes)
{
    const ui_sound_source *source = opened;
    source->render(source->context, (void *)stream, (size_t)bytes / (CHANNELS * sizeof(float)));
}

/* After a failure or a loss, SDL's audio must start afresh to find a sound server that has been
 * restarted. */
ui_sound_device sound_device_open(ui_sound_source *source)
{
    const SDL_AudioSpec wanted = {.freq = source->sample_rate,
                                  .format = AUDIO_F32SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = source};
    SDL_AudioDeviceID device = 0;
    if ((SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) &&
        SDL_GetNumAudioDevices(0) != 0)
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

void sound_device_close(ui_sound_device device)
{
    const bool lost = sound_device_is_lost(device);
    SDL_CloseAudioDevice(device);
    if (lost)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void sound_device_lock(ui_sound_device device)
{
    SDL_LockAudioDevice(device);
}

void sound_device_unlock(ui_sound_device device)
{
    SDL_UnlockAudioDevice(device);
}

bool sound_device_is_lost(ui_sound_device device)
{
    return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED;
}
