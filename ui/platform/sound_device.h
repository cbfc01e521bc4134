/* The stream of samples to the speakers. One device is open at a time. */
#ifndef UI_PLATFORM_SOUND_DEVICE_H
#define UI_PLATFORM_SOUND_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 0 is none. */
typedef uint32_t ui_sound_device;

/* `render` writes pairs of left and right samples. Another thread calls it, with the device locked.
 */
typedef struct ui_sound_source {
    void (*render)(void *context, float *stereo, size_t frames);
    void *context;
    int sample_rate;
} ui_sound_source;

/* `source` must last until the device is closed. */
ui_sound_device sound_device_open(ui_sound_source *source);
void sound_device_close(ui_sound_device device);

void sound_device_lock(ui_sound_device device);
void sound_device_unlock(ui_sound_device device);

/* Whether it has stopped for good, as when it is unplugged. */
bool sound_device_is_lost(ui_sound_device device);

#endif
