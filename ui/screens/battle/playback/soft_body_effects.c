#include "screens/battle/playback/soft_body_effects.h"

#include "kit/text/format.h"

#define GULP_SCALE 1.3 /* of a body that has closed over its victim */

static void wobble(ui_stack_pose *pose, const ui_timed_event *timed)
{
    pose->thrust = (ui_tween){1.3, 0, timed->impact - 0.2, timed->impact + 0.3};
}

static void begin_lunge(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    ui_stack_pose *pose = &scene->poses[event->stack];
    scene_turn(scene, event->stack, vec_bearing(pose->at, scene->poses[event->target].at),
               timed->start);
    wobble(pose, timed);
}

/* The victim shrinks and fades under the body that covers it. */
static void begin_dissolving(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const fray_stack_view *victim = &scene->view.stacks[event->target];
    ui_stack_pose *pose = &scene->poses[event->target];
    const double covered = timed->start + FLOW_SECONDS;
    pose->jolt = (ui_tween){1, 0, covered - 0.2, timed->impact};
    tween_start(&pose->scale, 0.25, covered - 0.1, timed->impact - covered + 0.1);
    tween_start(&pose->heading, pose->heading.to + 1.2, covered - 0.1, timed->impact - covered);
    tween_start(&pose->opacity, 0, covered - 0.25, timed->impact - covered + 0.25);
    scene_add_effect(scene, EFFECT_BUBBLES, vec_add(pose->at, (ui_vec){0, -SHIP_LIFT}),
                     covered - 0.1, 1, 0.45, COLOR_SLIME);
    scene_announce(
        scene, event->target, covered, COLOR_DANGER,
        victim->is_colony
            ? "Colony engulfed"
            : string_format("%s engulfed", format_short_amount(event->volley.kills).text).text);
}

static void begin_split(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const ui_vec from = point_of_square(event->from);
    const ui_vec to = point_of_square(event->to);
    const ui_vec lift = {0, -SHIP_LIFT};
    ui_stack_pose *parent = &scene->poses[event->stack];
    scene_turn(scene, event->stack, vec_bearing(from, to), timed->start);
    tween_start(&parent->scale, resting_scale(&scene->view.stacks[event->stack], &event->after),
                timed->start, FLOW_SECONDS);
    wobble(parent, timed);
    scene->poses[event->target] = *parent;
    effects_add(&scene->effects,
                (ui_effect){EFFECT_STRANDS, timed->start, FLOW_SECONDS / 0.55, vec_add(from, lift),
                            vec_add(to, lift), .size = 0.1 + 0.06 * parent->scale.to,
                            .color = COLOR_SLIME});
    effects_add(&scene->effects, (ui_effect){EFFECT_SPLASH, timed->start + FLOW_SECONDS + 0.15, 0.6,
                                             .to = vec_add(vec_lerp(from, to, 0.5), lift),
                                             .size = 0.45, .count = 7, .color = COLOR_SLIME});
    effects_add_text(&scene->effects, (ui_floating_text){from, timed->start, COLOR_SLIME, "Splits",
                                                         .below = to.y < from.y});
}

void soft_body_effects_begin(ui_scene *scene, const ui_timed_event *timed)
{
    if (timed->event->type == FRAY_EVENT_DEVICE)
        begin_lunge(scene, timed);
    else if (timed->event->type == FRAY_EVENT_HARM)
        begin_dissolving(scene, timed);
    else if (timed->event->type == FRAY_EVENT_SPLIT)
        begin_split(scene, timed);
}

/* A body is longest half way, and swells while it dissolves what it has covered. */
static void flow(ui_scene *scene, const ui_timed_event *timed, fray_stack_id id, ui_vec from,
                 ui_vec to)
{
    ui_stack_pose *pose = &scene->poses[id];
    const double covered = timed->start + FLOW_SECONDS;
    const double way = ease(progress(scene->clock, timed->start, covered));
    const double gulp = progress(scene->clock, covered - 0.2, timed->impact);
    pose->at = vec_lerp(from, to, way);
    pose->stretch = 4 * way * (1 - way) * 0.55;
    pose->swelling = timed->engulfs ? 4 * gulp * (1 - gulp) * (GULP_SCALE - 1) : 0;
}

void soft_body_effects_move(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const fray_stack_view *stacks = scene->view.stacks;
    const ui_vec from = point_of_square(event->from);
    if (event->type == FRAY_EVENT_STEP) {
        flow(scene, timed, event->stack, from, point_of_square(event->to));
    } else if (event->type == FRAY_EVENT_SPLIT) {
        flow(scene, timed, event->target, from, point_of_square(event->to));
        scene->poses[event->stack].stretch = scene->poses[event->target].stretch / 2;
        scene->poses[event->target].emerging = scene->clock < timed->impact;
    } else if (event->type == FRAY_EVENT_DEVICE && stacks[event->target].is_colony) {
        /* No step follows, since a ruined colony still fills its square. */
        const ui_vec home = point_of_square(stacks[event->stack].at);
        const double back = ease(progress(scene->clock, timed->impact - 0.3, timed->impact));
        flow(scene, timed, event->stack, home,
             vec_lerp(point_of_square(stacks[event->target].at), home, back));
    }
}
