/* The page asks for samples on its own thread. */
#include "platform/sound_device.h"

#include "platform/web/page.h"

#include <assert.h>
#include <pthread.h>

enum { ONLY_DEVICE = 1 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const ui_sound_source *playing;

const float *game_render_sound(size_t frames)
{
    static float stereo[2 * MOST_SOUND_FRAMES];
    assert(frames <= MOST_SOUND_FRAMES);
    pthread_mutex_lock(&lock);
    playing->render(playing->context, stereo, frames);
    pthread_mutex_unlock(&lock);
    return stereo;
}

ui_sound_device sound_device_open(ui_sound_source *source)
{
    playing = source;
    return page_start_sound(source->sample_rate) ? ONLY_DEVICE : 0;
}

void sound_device_close(ui_sound_device device)
{
    (void)device;
    page_stop_sound();
}

void sound_device_lock(ui_sound_device device)
{
    (void)device;
    pthread_mutex_lock(&lock);
}

void sound_device_unlock(ui_sound_device device)
{
    (void)device;
    pthread_mutex_unlock(&lock);
}

/* A browser moves the sound to another output by itself. */
bool sound_device_is_lost(ui_sound_device device)
{
    (void)device;
    return false;
}
