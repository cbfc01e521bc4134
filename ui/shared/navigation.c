#include "shared/app_state.h"

/* A caller is not destroyed when another screen takes its place. */
static void destroy_unless_waiting(ui_screen *screen)
{
    if (screen && !screen->waiting)
        screen->type->destroy(screen);
}

static void set_next_screen(ui_app *app, ui_screen *screen)
{
    ui_screen *dropped = app->next_screen;
    if (dropped && dropped->waiting)
        app->callers[app->caller_count++] = dropped;
    destroy_unless_waiting(dropped);
    app->next_screen = screen;
}

bool navigation_try(ui_app *app, ui_destination destination, ui_transition transition,
                    fray_error *error)
{
    const bool calls = transition == TRANSITION_CALL && !app->screen->waiting;
    if (calls &&
        app->caller_count + (app->next_screen && app->next_screen->waiting) == MOST_CALLERS) {
        *error = error_of("Too many screens are open. Go back first.");
        return false;
    }
    *error = no_memory_error();
    ui_screen *screen = app->screen_table[destination.screen].create(app, &destination, error);
    if (!screen)
        return false;
    set_next_screen(app, screen);
    if (calls) {
        app->screen->waiting = true;
        app->callers[app->caller_count++] = app->screen;
    }
    return true;
}

static bool try_or_warn(ui_app *app, ui_destination destination, ui_transition transition)
{
    fray_error error;
    const bool shown = navigation_try(app, destination, transition, &error);
    if (!shown)
        notice_warn(app, app->screen_table[destination.screen].failure, &error);
    return shown;
}

bool navigation_go(ui_app *app, ui_destination destination)
{
    return try_or_warn(app, destination, TRANSITION_REPLACE);
}

bool navigation_call(ui_app *app, ui_destination destination)
{
    return try_or_warn(app, destination, TRANSITION_CALL);
}

void navigation_apply(ui_app *app)
{
    /* A loop, since a caller's `resume` may change the screen again. */
    while (app->next_screen) {
        ui_screen *left = app->screen;
        ui_screen *entered = app->screen = app->next_screen;
        const bool resumes = entered->waiting && entered->type->resume;
        entered->waiting = false;
        app->next_screen = NULL;
        app->gui.rings.on_page = (ui_ring){0};
        if (resumes) {
            const ui_screen_result result =
                left->type->result ? left->type->result(left) : (ui_screen_result){0};
            entered->type->resume(entered, &result);
        }
        if (left != entered)
            destroy_unless_waiting(left);
    }
}

void navigation_close(ui_app *app)
{
    set_next_screen(app, NULL);
    destroy_unless_waiting(app->screen);
    app->screen = NULL;
    while (app->caller_count > 0) {
        ui_screen *caller = app->callers[--app->caller_count];
        caller->type->destroy(caller);
    }
}

static const char *unsaved_work_of(const ui_screen *screen, bool quitting)
{
    return screen->type->unsaved_work ? screen->type->unsaved_work(screen, quitting) : NULL;
}

static void discard_work_of(ui_screen *screen)
{
    if (screen->type->discard_work)
        screen->type->discard_work(screen);
}

static void go_back(ui_app *app)
{
    set_next_screen(app, NULL);
    if (app->caller_count > 0)
        app->next_screen = app->callers[--app->caller_count];
    else
        navigation_go(app, (ui_destination){.screen = SCREEN_MENU});
}

static void ask_about_going_back(void *owner, ui_gui *gui)
{
    ui_app *app = owner;
    if (gui_ask_to_discard(gui, "Leave", app->work_at_risk) != ANSWER_YES)
        return;
    discard_work_of(app->screen);
    go_back(app);
}

void navigation_back(ui_app *app)
{
    app->work_at_risk = unsaved_work_of(app->screen, false);
    if (app->work_at_risk)
        overlay_open(&app->dialogs, ask_about_going_back, app);
    else
        go_back(app);
}

/* Discard loses all unsaved work, so the question must not name only one piece of it. */
static const char *any_unsaved_work(const ui_app *app)
{
    const char *work = app->library && !document_is_saved(&app->library->document)
                           ? "the shipyard's designs"
                           : NULL;
    if (campaign_game_would_be_lost(app))
        work = work ? "your campaign and the shipyard's designs" : "your campaign";
    for (int index = 0; index <= app->caller_count; index++) {
        const char *more =
            unsaved_work_of(index < app->caller_count ? app->callers[index] : app->screen, true);
        if (more)
            work = work ? "more than one open design or battle" : more;
    }
    return work;
}

static void ask_about_quitting(void *owner, ui_gui *gui)
{
    ui_app *app = owner;
    if (gui_ask_to_discard(gui, "Quit", app->work_at_risk) != ANSWER_YES)
        return;
    discard_work_of(app->screen);
    for (int index = 0; index < app->caller_count; index++)
        discard_work_of(app->callers[index]);
    if (app->library)
        document_discard(&app->library->document);
    app->quitting = true;
}

void navigation_quit(ui_app *app)
{
    overlay_close(&app->dialogs, ask_about_going_back);
    app->work_at_risk = any_unsaved_work(app);
    if (app->work_at_risk)
        overlay_open(&app->dialogs, ask_about_quitting, app);
    else
        app->quitting = true;
}

const char *navigation_back_label(const ui_app *app)
{
    return app->caller_count > 0 ? "Back" : "Menu";
}
