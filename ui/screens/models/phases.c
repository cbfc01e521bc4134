/* Moves a side model's battle between its phases: editing, running, paused and over. */
#include "screens/models/model_page_internal.h"

#include <starfray/stopping.h>

/* Begins a battle, paused at its start, unless there is one. On failure it shows a notice and
 * returns false. */
static bool ensure_battle(ui_model_page *model_page)
{
    if (model_page->phase != PHASE_EDITING)
        return true;
    fray_error error = no_memory_error();
    fray_scenario *fought = fray_scenario_clone(model_page_scenario(model_page));
    if (!fought || fray_scenario_check(fought, &error) != FRAY_OK ||
        !model_page->type->begin(model_page, fought, model_page->seed, &error)) {
        fray_scenario_destroy(fought);
        notice_warn(model_page->screen.app, "This battle cannot start", &error);
        return false;
    }
    model_page->fought = fought;
    model_page->phase = PHASE_PAUSED;
    return true;
}

static void check_for_end(ui_model_page *model_page)
{
    if (model_page->phase == PHASE_EDITING || model_page->phase == PHASE_OVER ||
        !model_page->type->is_over(model_page))
        return;
    model_page->phase = PHASE_OVER;
    if (model_page->screen.app->settings.quit_after_battle)
        app_quit_with_outcome(model_page->screen.app, model_page->type->json(model_page));
}

void phase_start(ui_model_page *model_page)
{
    if (model_page->phase == PHASE_OVER)
        phase_reset(model_page);
    if (!ensure_battle(model_page))
        return;
    model_page->phase = PHASE_RUNNING;
    model_page->skipping = false;
    check_for_end(model_page);
}

void phase_skip(ui_model_page *model_page)
{
    phase_start(model_page);
    model_page->skipping = true;
}

/* A side model's battle is spoilt if a step is stopped half way. Slow steps are jobs, so those on
 * this thread need no stopping. Returns the check to put back. */
static fray_stop_check suspend_stop_check(void)
{
    return fray_thread_stop_when((fray_stop_check){0});
}

void phase_step(ui_model_page *model_page)
{
    if (!ensure_battle(model_page))
        return;
    model_page->phase = PHASE_PAUSED;
    const fray_stop_check check = suspend_stop_check();
    if (!model_page->type->is_over(model_page))
        model_page->type->step(model_page);
    fray_thread_stop_when(check);
    check_for_end(model_page);
}

void phase_reset(ui_model_page *model_page)
{
    if (model_page->phase == PHASE_EDITING)
        return;
    model_page->type->end(model_page);
    fray_scenario_destroy(model_page->fought);
    model_page->fought = NULL;
    model_page->phase = PHASE_EDITING;
}

void phase_update(ui_model_page *model_page, double seconds)
{
    const double speed = model_page->screen.app->settings.speed;
    const fray_stop_check check = suspend_stop_check();
    if (model_page->phase == PHASE_RUNNING)
        model_page->type->advance(model_page, model_page->skipping || speed == SPEED_INSTANT
                                                  ? SPEED_INSTANT
                                                  : seconds * speed);
    if (model_page->type->update)
        model_page->type->update(model_page, seconds * lesser(speed, SPEED_FASTEST));
    fray_thread_stop_when(check);
    check_for_end(model_page);
}
