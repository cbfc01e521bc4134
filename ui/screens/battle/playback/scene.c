#include "screens/battle/playback/scene.h"

#include "shared/device_looks.h"

#include <starfray/battle.h>
#include <string.h>

#define TURN_SECONDS 0.2
#define CLEARING_SECONDS 0.2
#define HEAD_START 0.72 /* squares that a salvo is drawn ahead, fading as it nears its target */

double tween_value(const ui_tween *tween, double now)
{
    return lerp(tween->from, tween->to, ease(progress(now, tween->start, tween->end)));
}

void tween_start(ui_tween *tween, double to, double start, double duration)
{
    *tween = (ui_tween){tween_value(tween, start), to, start, start + duration};
}

double resting_opacity(bool cloaked)
{
    return cloaked ? 0.38 : 1;
}

double resting_scale(const fray_stack_view *stack, const fray_condition *condition)
{
    if (!special_with(stack->design, FRAY_DEVICE_SPLITTING))
        return 1;
    return clamp(cbrt(condition->max_hull / stack->design->hit_points), 0.45, 1);
}

/* A stack faces left or right, toward the nearest enemy. A retreating stack faces its own edge. */
static double resting_heading(const fray_view *view, const fray_stack_view *stack)
{
    bool rightward = stack->side == FRAY_ATTACKER;
    if (stack->retreating)
        return rightward ? M_PI : 0;
    int32_t nearest = INT32_MAX;
    for (const fray_stack_view *other = view->stacks; other < view->stacks + view->stack_count;
         other++) {
        const int32_t distance = fray_distance(stack->at, other->at);
        if (other->side != stack->side && other->presence == FRAY_ON_BOARD &&
            other->at.x != stack->at.x && distance < nearest) {
            nearest = distance;
            rightward = other->at.x > stack->at.x;
        }
    }
    return rightward ? 0 : M_PI;
}

void scene_reset(ui_scene *scene, const fray_view *view)
{
    scene->view = *view;
    scene->camera = camera_at_rest();
    memset(scene->sounds, 0, sizeof scene->sounds);
    memset(&scene->effects, 0, sizeof scene->effects);
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        scene->poses[id] = (ui_stack_pose){.at = point_of_square(stack->at),
                                           .heading.to = resting_heading(view, stack),
                                           .opacity.to = resting_opacity(stack->cloaked),
                                           .scale.to = resting_scale(stack, &stack->condition)};
    }
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++)
        scene->launches[salvo->id % FRAY_MAX_SALVOS] = (ui_launch){
            scene->poses[salvo->launcher].at, scene->poses[salvo->target].at, -CLEARING_SECONDS};
}

void scene_add_effect(ui_scene *scene, ui_effect_type type, ui_vec at, double start,
                      double duration, double radius, ui_color color)
{
    effects_add(&scene->effects,
                (ui_effect){type, start, duration, .to = at, .size = radius, .color = color});
}

void scene_add_sound(ui_scene *scene, ui_sound sound, double time, ui_vec at)
{
    scene->sounds[scene->sounds_added++ % MAX_TIMED_SOUNDS] = (ui_timed_sound){sound, time, at};
}

void scene_announce(ui_scene *scene, fray_stack_id stack, double start, ui_color color,
                    const char *text)
{
    effects_add_text(&scene->effects, (ui_floating_text){scene->poses[stack].at, start, color, text,
                                                         .below = false});
}

void scene_turn(ui_scene *scene, fray_stack_id stack, double heading, double start)
{
    ui_tween *tween = &scene->poses[stack].heading;
    const double present = tween_value(tween, start);
    const double turn = remainder(heading - present, 2 * M_PI);
    if (fabs(remainder(heading - tween->to, 2 * M_PI)) > 1e-6)
        tween_start(tween, present + turn, start, TURN_SECONDS);
}

void scene_face_enemies(ui_scene *scene, double start)
{
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const fray_stack_view *stack = &scene->view.stacks[id];
        if (stack->presence == FRAY_ON_BOARD && !stack->in_stasis)
            scene_turn(scene, id, resting_heading(&scene->view, stack), start);
    }
}

fray_salvo_view *scene_salvo(ui_scene *scene, int32_t id)
{
    for (int32_t index = 0; index < scene->view.salvo_count; index++)
        if (scene->view.salvos[index].id == id)
            return &scene->view.salvos[index];
    return NULL;
}

ui_vec scene_salvo_point(const ui_scene *scene, int32_t id, fray_point at, double time)
{
    const ui_launch *launch = &scene->launches[id % FRAY_MAX_SALVOS];
    const ui_vec point = {at.x, at.y};
    const double bearing = vec_bearing(launch->from, launch->toward);
    const double flown = progress(vec_length(vec_sub(point, launch->from)), 0,
                                  vec_length(vec_sub(launch->toward, launch->from)));
    const double clear = ease_out(progress(time, launch->time, launch->time + CLEARING_SECONDS));
    const double room = vec_length(vec_sub(launch->toward, launch->from)) / 2;
    const ui_vec offset = {lesser(HEAD_START, room) * (1 - flown), 0.24 * ((id + 1) % 3 - 1)};
    return vec_add(point, vec_rotate(vec_scale(offset, clear), bearing));
}

bool scene_is_moving(const ui_scene *scene)
{
    double last_end = scene->effects.last_end;
    for (const ui_stack_pose *pose = scene->poses; pose < scene->poses + scene->view.stack_count;
         pose++)
        last_end = greater(greater(last_end, greater(pose->heading.end, pose->scale.end)),
                           greater(pose->opacity.end, pose->thrust.end));
    return scene->clock < last_end;
}

void scene_apply(ui_scene *scene, const fray_event *event)
{
    /* An impairment's badge appears once its step is over, with the view of that step. */
    if (event->type == FRAY_EVENT_IMPAIR)
        return;
    fray_view_apply(&scene->view, event);
    if (event->type == FRAY_EVENT_STEP || event->type == FRAY_EVENT_TELEPORT ||
        event->type == FRAY_EVENT_ARRIVE)
        scene->poses[event->stack].at = point_of_square(event->to);
    else if (event->type == FRAY_EVENT_PUSH || event->type == FRAY_EVENT_SPLIT)
        scene->poses[event->target].at = point_of_square(event->to);
}
