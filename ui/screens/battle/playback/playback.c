#include "screens/battle/playback/playback.h"

#include "screens/battle/playback/event_effects.h"

/* Seconds: longer than any effect lasts. */
#define LONG_WAIT 10

/* The replay's first view is from after its first step, which may bring stacks onto the board. */
static void take_back_entries(fray_view *view, const fray_step *step)
{
    for (const fray_event *event = step->events; event < step->events + step->event_count;
         event++) {
        if (event->type == FRAY_EVENT_ARRIVE && view->stacks[event->stack].arrives > 0)
            view->stacks[event->stack].presence = FRAY_TO_COME;
        else if (event->type == FRAY_EVENT_SPLIT && view->stacks[event->target].is_half)
            view->stacks[event->target].presence = FRAY_RESERVED;
    }
}

void playback_start(ui_playback *playback, const fray_replay *replay)
{
    *playback = (ui_playback){.replay = replay, .log = log_start(replay)};
    fray_view opening;
    fray_replay_view(replay, 0, &opening);
    take_back_entries(&opening, fray_replay_step(replay, 0));
    scene_reset(&playback->scene, &opening);
    for (fray_stack_id id = 0; id < opening.stack_count; id++)
        if (opening.stacks[id].is_colony)
            playback->scene.colony_at_start = opening.stacks[id].condition;
}

void playback_release(ui_playback *playback)
{
    event_timing_release(&playback->timing);
    log_release(&playback->log);
}

static void run_events(ui_playback *playback, double now)
{
    ui_scene *scene = &playback->scene;
    scene->action_time += now - scene->clock;
    scene->clock = now;
    for (size_t index = 0; index < playback->timing.count; index++) {
        ui_timed_event *timed = &playback->timing.events[index];
        if (timed->state == TIMED_WAITING && now >= timed->start) {
            event_effects_begin(scene, timed);
            timed->state = TIMED_RUNNING;
        }
        if (timed->state != TIMED_RUNNING)
            continue;
        event_effects_move(scene, timed);
        if (now >= timed->impact) {
            scene_apply(scene, timed->event);
            log_add(&playback->log, playback->step, timed->event);
            timed->state = TIMED_APPLIED;
        }
    }
}

/* Events leave out small things, such as moves left and ammunition, so the step's view replaces the
 * scene's. */
static void finish_step(ui_playback *playback)
{
    ui_scene *scene = &playback->scene;
    if (playback->audit)
        playback->audit(playback);
    fray_replay_view(playback->replay, playback->step++, &scene->view);
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const fray_stack_view *stack = &scene->view.stacks[id];
        ui_stack_pose *pose = &scene->poses[id];
        pose->at = point_of_square(stack->at);
        if (pose->opacity.to != resting_opacity(stack->cloaked))
            pose->opacity = (ui_tween){.to = resting_opacity(stack->cloaked)};
        if (pose->scale.to != resting_scale(stack, &stack->condition))
            pose->scale = (ui_tween){.to = resting_scale(stack, &stack->condition)};
    }
    playback->in_step = false;
}

static void begin_step(ui_playback *playback)
{
    ui_scene *scene = &playback->scene;
    const fray_step *step = fray_replay_step(playback->replay, playback->step);
    event_timing_compute(&playback->timing, step, &scene->view, scene->clock);
    camera_follow(&scene->camera, step, &scene->view, scene->clock, playback->timing.end);
    playback->in_step = true;
}

bool playback_run_step(ui_playback *playback, double until)
{
    if (!playback->in_step)
        begin_step(playback);
    run_events(playback, lesser(until, playback->timing.end));
    if (until < playback->timing.end)
        return false;
    finish_step(playback);
    return true;
}

bool playback_run(ui_playback *playback, double until)
{
    while (!playback_is_caught_up(playback))
        if (!playback_run_step(playback, until))
            return false;
    return true;
}

void playback_seek(ui_playback *playback, int32_t step)
{
    fray_view view;
    fray_replay_view(playback->replay, step, &view);
    scene_reset(&playback->scene, &view);
    log_rebuild(&playback->log, playback->step, step);
    playback->step = step + 1;
    playback->in_step = false;
}

void playback_wait(ui_playback *playback, double until)
{
    playback->scene.clock = until == HUGE_VAL ? playback->scene.clock + LONG_WAIT : until;
}

bool playback_is_caught_up(const ui_playback *playback)
{
    return playback->step == fray_replay_length(playback->replay);
}

void playback_pause(ui_playback *playback)
{
    playback->mode = PLAYBACK_PAUSED;
}

void playback_resume(ui_playback *playback)
{
    playback->mode = PLAYBACK_RUNNING;
}

void playback_skip(ui_playback *playback)
{
    playback->mode = PLAYBACK_SKIPPING;
}

void playback_step_forward(ui_playback *playback)
{
    if (playback->in_step)
        playback_seek(playback, playback_moment(playback));
    playback->mode = PLAYBACK_ONE_STEP;
    playback->stop_after = playback->step;
}

bool playback_is_paused(const ui_playback *playback)
{
    return playback->mode == PLAYBACK_PAUSED || playback->mode == PLAYBACK_ONE_STEP;
}

int32_t playback_moment(const ui_playback *playback)
{
    return SDL_max(playback->step - !playback->in_step, 0);
}

int32_t playback_last_seen_step(const ui_playback *playback)
{
    return SDL_max(playback->step - 1, 0);
}
