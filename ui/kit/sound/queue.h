/* The sounds that are to start with the next frame. Screens add them, and the window takes them. */
#ifndef UI_KIT_SOUND_QUEUE_H
#define UI_KIT_SOUND_QUEUE_H

#include "kit/sound/sounds.h"

enum { MAX_QUEUED_SOUNDS = 16 };

typedef struct ui_queued_sound {
    ui_sound sound;
    double pan; /* from -1 (left) to 1 */
} ui_queued_sound;

/* Zeroed, it is empty. */
typedef struct ui_sound_queue {
    int count;
    ui_queued_sound items[MAX_QUEUED_SOUNDS];
} ui_sound_queue;

/* Ignores SOUND_NONE. A full queue drops the sound, as the mixer would have no voice for it. */
void sound_play(ui_sound_queue *queue, ui_sound sound, double pan);

#endif
