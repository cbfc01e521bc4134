/* The scene: a view that events are applied to one by one as they are animated, with its poses,
 * effects and sounds. It holds no rules, since each event carries its own results. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_SCENE_H
#define UI_SCREENS_BATTLE_PLAYBACK_SCENE_H

#include "kit/effects/effects.h"
#include "kit/sound/sounds.h"
#include "screens/battle/playback/camera.h"

#include <starfray/events.h>

enum { MAX_TIMED_SOUNDS = 64 };

#define STASIS_RADIUS 0.6 /* squares */

/* Ships sit this far above the middle of their square, which leaves its foot to their label. */
#define SHIP_LIFT 0.1

/* A number that eases from one value to another. */
typedef struct ui_tween {
    double from;
    double to;
    double start;
    double end;
} ui_tween;

/* Where and how a stack is drawn. */
typedef struct ui_stack_pose {
    ui_vec at;
    ui_tween heading;
    ui_tween opacity;
    ui_tween thrust;
    ui_tween jolt; /* how hard a hit is shaking it */
    ui_tween scale;
    ui_tween losses;      /* falls from 1 to 0 as the ships close the gaps that kills have left */
    int32_t former_count; /* before those kills */
    ui_tween burning;     /* falls from 1 to 0 as a destroyed stack becomes a wreck */
    double stretch;       /* of a soft body along its heading; 0 at rest */
    double swelling;      /* of one that is eating, in both directions */
    bool emerging;        /* a half that is drawn before its split has taken effect */
} ui_stack_pose;

typedef struct ui_launch {
    ui_vec from;
    ui_vec toward;
    double time;
} ui_launch;

/* A sound that waits for its time. */
typedef struct ui_timed_sound {
    ui_sound sound;
    double time;
    ui_vec at;
} ui_timed_sound;

typedef struct ui_scene {
    double clock; /* seconds at normal speed */
    /* The seconds for which steps have been playing. Orbits and wrecks drift by it, so that they
     * stand still while the window sleeps. */
    double action_time;
    fray_view view;
    fray_condition colony_at_start;
    ui_battle_camera camera;
    ui_stack_pose poses[FRAY_MAX_STACKS];
    ui_launch launches[FRAY_MAX_SALVOS]; /* by salvo id, modulo their number */
    ui_effects effects;
    ui_timed_sound sounds[MAX_TIMED_SOUNDS]; /* a ring buffer */
    uint32_t sounds_added;
} ui_scene;

double tween_value(const ui_tween *tween, double now);

/* Starts easing toward `to` at `start`, from the value that the tween has then. */
void tween_start(ui_tween *tween, double to, double start, double duration);

/* Poses everything at rest as `view` has it. */
void scene_reset(ui_scene *scene, const fray_view *view);
void scene_apply(ui_scene *scene, const fray_event *event);

/* Adds an effect that has a radius about one point. */
void scene_add_effect(ui_scene *scene, ui_effect_type type, ui_vec at, double start,
                      double duration, double radius, ui_color color);
void scene_add_sound(ui_scene *scene, ui_sound sound, double time, ui_vec at);

/* Floats text over a stack. */
void scene_announce(ui_scene *scene, fray_stack_id stack, double start, ui_color color,
                    const char *text);

/* NULL if that salvo is not in flight. */
fray_salvo_view *scene_salvo(ui_scene *scene, int32_t id);

/* Where a salvo that is `at` a point is drawn at a `time`: clear of the stack that launched it, and
 * a little aside, so that those launched together can be told apart. */
ui_vec scene_salvo_point(const ui_scene *scene, int32_t id, fray_point at, double time);

/* Turning takes the shorter way round. */
void scene_turn(ui_scene *scene, fray_stack_id stack, double heading, double start);
void scene_face_enemies(ui_scene *scene, double start);

/* How solid a stack looks once it has settled. */
double resting_opacity(bool cloaked);

/* How large a stack is drawn in a condition. One that splits shrinks with its hull. */
double resting_scale(const fray_stack_view *stack, const fray_condition *condition);

/* Whether anything is still moving or fading. */
bool scene_is_moving(const ui_scene *scene);

#endif
