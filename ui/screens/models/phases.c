#include "screens/models/page_parts.h"

/* Paused at its start. False, and the player has been told, if there can be none. */
static bool has_battle(ui_theatre *theatre)
{
    if (theatre->phase != THEATRE_EDITING)
        return true;
    fray_error error = no_memory_error();
    fray_scenario *fought = fray_scenario_clone(theatre_scenario(theatre));
    if (!fought || fray_scenario_check(fought, &error) != FRAY_OK ||
        !theatre->type->begin(theatre, fought, theatre->seed, &error)) {
        fray_scenario_destroy(fought);
        app_warn(theatre->screen.app, "This battle cannot start", &error);
        return false;
    }
    theatre->fought = fought;
    theatre->phase = THEATRE_PAUSED;
    return true;
}

static void notice_end(ui_theatre *theatre)
{
    if (theatre->phase == THEATRE_EDITING || theatre->phase == THEATRE_OVER ||
        !theatre->type->is_over(theatre))
        return;
    theatre->phase = THEATRE_OVER;
    if (theatre->screen.app->settings.quit_after_battle)
        app_quit_with_outcome(theatre->screen.app, theatre->type->json(theatre));
}

void run_start(ui_theatre *theatre)
{
    if (theatre->phase == THEATRE_OVER)
        run_reset(theatre);
    if (!has_battle(theatre))
        return;
    theatre->phase = THEATRE_RUNNING;
    theatre->skipping = false;
    notice_end(theatre);
}

void run_skip(ui_theatre *theatre)
{
    run_start(theatre);
    theatre->skipping = true;
}

void run_step(ui_theatre *theatre)
{
    if (!has_battle(theatre))
        return;
    theatre->phase = THEATRE_PAUSED;
    if (!theatre->type->is_over(theatre))
        theatre->type->step(theatre);
    notice_end(theatre);
}

void run_reset(ui_theatre *theatre)
{
    if (theatre->phase == THEATRE_EDITING)
        return;
    theatre->type->end(theatre);
    fray_scenario_destroy(theatre->fought);
    theatre->fought = NULL;
    theatre->phase = THEATRE_EDITING;
}

void run_update(ui_theatre *theatre, double seconds)
{
    const double speed = theatre->screen.app->settings.speed;
    if (theatre->phase == THEATRE_RUNNING)
        theatre->type->advance(theatre,
                               theatre->skipping || isinf(speed) ? SPEED_INSTANT : seconds * speed);
    if (theatre->type->update)
        theatre->type->update(theatre, seconds * lesser(speed, SPEED_FASTEST));
    notice_end(theatre);
}
