#include "screens/battle/playback/playback.h"

#include "screens/battle/playback/event_effects.h"

/* Seconds: longer than any effect lasts. */
#define LONG_WAIT 10

void playback_start(ui_playback *playback, const fray_replay *replay)
{
    *playback = (ui_playback){.replay = replay, .log = log_start(replay)};
    fray_view opening;
    fray_replay_view(replay, 0, &opening);
    scene_reset(&playback->scene, &opening);
}

void playback_release(ui_playback *playback)
{
    script_release(&playback->script);
    log_release(&playback->log);
}

static void perform(ui_playback *playback, double now)
{
    ui_scene *scene = &playback->scene;
    scene->clock = now;
    for (size_t index = 0; index < playback->script.count; index++) {
        ui_cue *cue = &playback->script.cues[index];
        if (cue->state == CUE_WAITING && now >= cue->start) {
            staging_begin(scene, cue);
            cue->state = CUE_RUNNING;
        }
        if (cue->state != CUE_RUNNING)
            continue;
        staging_move(scene, cue);
        if (now >= cue->impact) {
            scene_apply(scene, cue->event);
            log_add(&playback->log, playback->step, cue->event);
            cue->state = CUE_LANDED;
        }
    }
}

/* Events leave out small things, such as moves and ammunition, which the step's view brings. */
static void finish_step(ui_playback *playback)
{
    ui_scene *scene = &playback->scene;
    if (playback->audit)
        playback->audit(playback);
    fray_replay_view(playback->replay, playback->step++, &scene->view);
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const fray_stack_view *stack = &scene->view.stacks[id];
        ui_actor *actor = &scene->actors[id];
        actor->at = point_of_square(stack->at);
        if (actor->opacity.to != resting_opacity(stack->cloaked))
            actor->opacity = (ui_tween){.to = resting_opacity(stack->cloaked)};
    }
    playback->in_step = false;
}

bool playback_run_step(ui_playback *playback, double until)
{
    if (!playback->in_step)
        script_write(&playback->script, fray_replay_step(playback->replay, playback->step),
                     playback->scene.clock);
    playback->in_step = true;
    perform(playback, lesser(until, playback->script.end));
    if (until < playback->script.end)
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
    log_retell(&playback->log, playback->step, step);
    playback->step = step + 1;
    playback->in_step = false;
}

void playback_wait(ui_playback *playback, double until)
{
    playback->scene.clock = isinf(until) ? playback->scene.clock + LONG_WAIT : until;
}

bool playback_is_caught_up(const ui_playback *playback)
{
    return playback->step == fray_replay_length(playback->replay);
}
