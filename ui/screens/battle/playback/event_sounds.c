#include "screens/battle/playback/event_sounds.h"

#include "screens/battle/playback/weapon_effects.h"
#include "shared/device_looks.h"
#include "shared/storage/settings.h"

#define LATEST 0.15 /* real seconds by which a sound may trail its picture */
#define WIDEST_PAN 0.6

static ui_sound sound_of_event(const fray_view *view, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_VOLLEY:
    case FRAY_EVENT_LAUNCH:
    case FRAY_EVENT_DEVICE:
        return weapon_look(weapon_of(view, event)).sound;
    case FRAY_EVENT_ROUND:
        return SOUND_ROUND;
    case FRAY_EVENT_TURN:
        return SOUND_TURN;
    case FRAY_EVENT_STEP:
        return body_of(view->stacks[event->stack].design) == BODY_SOFT ? SOUND_OOZE : SOUND_ENGINES;
    case FRAY_EVENT_TELEPORT:
        return SOUND_TELEPORT;
    case FRAY_EVENT_PUSH:
        return SOUND_PUSH;
    case FRAY_EVENT_FLIGHT:
        return SOUND_FLIGHT;
    case FRAY_EVENT_STRIKE:
        return SOUND_STRIKE;
    case FRAY_EVENT_SALVO_LOST:
        return SOUND_FIZZLE;
    case FRAY_EVENT_HARM:
        return weapon_of(view, event)->device == FRAY_DEVICE_ENGULF ? SOUND_ENGULF : SOUND_STRIP;
    case FRAY_EVENT_IMPAIR:
        return SOUND_IMPAIR;
    case FRAY_EVENT_FREEZE:
        return SOUND_FREEZE;
    case FRAY_EVENT_THAW:
        return SOUND_THAW;
    case FRAY_EVENT_CLOAK:
        return SOUND_CLOAK;
    case FRAY_EVENT_UNCLOAK:
        return SOUND_UNCLOAK;
    case FRAY_EVENT_REPAIR:
        return SOUND_REPAIR;
    case FRAY_EVENT_DESTROYED:
        return SOUND_DESTRUCTION;
    case FRAY_EVENT_RETREATING:
        return SOUND_ALARM;
    case FRAY_EVENT_RETREAT:
        return SOUND_JUMP;
    case FRAY_EVENT_ASTEROID_GONE:
        return SOUND_RUMBLE;
    case FRAY_EVENT_END:
        return SOUND_END;
    case FRAY_EVENT_RETURN:
        return SOUND_RETURN;
    case FRAY_EVENT_ARRIVE:
        return SOUND_ARRIVAL;
    case FRAY_EVENT_SPLIT:
        return SOUND_SPLIT;
    }
    return SOUND_NONE;
}

void event_sounds_begin(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const bool is_harm_or_split = event->type == FRAY_EVENT_HARM || event->type == FRAY_EVENT_SPLIT;
    if (!timed->from_rest || (timed->engulfs && !is_harm_or_split))
        return;
    const bool aims = event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_LAUNCH;
    const fray_stack_id source = event->type == FRAY_EVENT_STRIKE ? event->target : event->stack;
    scene_add_sound(scene, sound_of_event(&scene->view, event), timed->start + (aims ? AIMING : 0),
                    source == FRAY_NO_STACK ? BOARD_MIDDLE : scene->poses[source].at);
}

bool event_sounds_take_due(ui_scene *scene, double speed, ui_timed_sound *sound)
{
    for (ui_timed_sound *due = scene->sounds; due < scene->sounds + MAX_TIMED_SOUNDS; due++) {
        if (due->sound == SOUND_NONE || due->time > scene->clock)
            continue;
        *sound = *due;
        due->sound = SOUND_NONE;
        if (speed != SPEED_INSTANT && scene->clock - sound->time <= LATEST * speed)
            return true;
    }
    return false;
}

void event_sounds_play_due(ui_scene *scene, double speed, ui_sound_queue *queue)
{
    ui_timed_sound due;
    while (event_sounds_take_due(scene, speed, &due))
        sound_play(queue, due.sound, WIDEST_PAN * (due.at.x / BOARD_MIDDLE.x - 1));
}
