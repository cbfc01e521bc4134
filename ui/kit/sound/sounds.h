/* The game's sounds, each synthesised from a short recipe. */
#ifndef UI_KIT_SOUND_SOUNDS_H
#define UI_KIT_SOUND_SOUNDS_H

#include <stddef.h>

enum { SAMPLE_RATE = 44100 };

typedef enum ui_sound {
    SOUND_NONE,
    SOUND_ROUND,
    SOUND_TURN,
    SOUND_ENGINES,
    SOUND_LASER,
    SOUND_ION,
    SOUND_PULSE,
    SOUND_FUSION,
    SOUND_STREAM,
    SOUND_PLASMA,
    SOUND_DISRUPTOR,
    SOUND_LANCE,
    SOUND_GUNS,
    SOUND_BOMBS,
    SOUND_SPORES,
    SOUND_MISSILE,
    SOUND_TORPEDO,
    SOUND_FLIGHT,
    SOUND_STRIKE,
    SOUND_FIZZLE,
    SOUND_SHIELD,
    SOUND_HIT,
    SOUND_KILL,
    SOUND_DESTRUCTION,
    SOUND_TELEPORT,
    SOUND_REPULSOR,
    SOUND_PUSH,
    SOUND_PULSAR,
    SOUND_BLACK_HOLE,
    SOUND_STRIP,
    SOUND_IMPAIR,
    SOUND_FREEZE,
    SOUND_THAW,
    SOUND_CLOAK,
    SOUND_UNCLOAK,
    SOUND_REPAIR,
    SOUND_ALARM,
    SOUND_JUMP,
    SOUND_RUMBLE,
    SOUND_END,
    SOUND_RETURN,
    SOUND_ARRIVAL,
    SOUND_OOZE,
    SOUND_ENGULF,
    SOUND_SPLIT,
    SOUND_DISCHARGE,
    SOUND_COUNT,
} ui_sound;

/* One channel at SAMPLE_RATE, from -1 to 1. */
typedef struct ui_samples {
    float *values;
    size_t count;
} ui_samples;

/* The caller frees `values`. Empty for SOUND_NONE, and when out of memory. */
ui_samples sound_synthesise(ui_sound sound);

#endif
