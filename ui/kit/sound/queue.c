#include "kit/sound/queue.h"

void sound_play(ui_sound_queue *queue, ui_sound sound, double pan)
{
    if (sound != SOUND_NONE && queue->count < MAX_QUEUED_SOUNDS)
        queue->items[queue->count++] = (ui_queued_sound){sound, pan};
}
