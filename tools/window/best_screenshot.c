/* Watches a scenario with many seeds and draws its most striking moment, so that the picture stays
 * good when the rules, the computer or the timing change. */
#include "app/app.h"
#include "screens/battle/battle.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 300, LOOKS_A_SECOND = 30, MOST_LOOKS = 90 * LOOKS_A_SECOND };

typedef struct still {
    uint64_t seed;
    int look;
    double merit;
} still;

static double merit_of_effect(const ui_effect *effect, double now)
{
    const double age = progress(now, effect->start, effect->start + effect->duration);
    const double prime = 4 * age * (1 - age);
    const double length = lesser(vec_length(vec_sub(effect->to, effect->from)), 4);
    switch (effect->type) {
    case EFFECT_BEAM:
    case EFFECT_BEADS:
    case EFFECT_HELIX:
    case EFFECT_LIGHTNING:
    case EFFECT_LANCE:
        return 3 * length * prime * (effect->share > 0) * (effect->from.y != effect->to.y);
    case EFFECT_EXPLOSION:
    case EFFECT_SHIELD:
        return 2 * effect->size * prime;
    case EFFECT_TRAIL:
        return 0.5 * length * prime;
    case EFFECT_TEXT:
        if (age <= 0 || age >= 1)
            return 0;
        return effect->detail[0] && age > 0.06 && age < 0.3 ? 2 : -4;
    default:
        return 0;
    }
}

/* Long slanting beams, blasts and salvos, on a full board whose middle is in use. */
static double merit_of(const ui_scene *scene)
{
    double merit = lesser(scene->view.salvo_count, 4);
    for (int index = 0; index < MAX_EFFECTS; index++)
        merit += merit_of_effect(&scene->effects.items[index], scene->clock);
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++)
        if (scene->view.stacks[id].presence == FRAY_ON_BOARD)
            merit += 3.5 - 0.6 * vec_length(vec_sub(scene->poses[id].at, BOARD_MIDDLE));
    return merit;
}

/* Plays up to a look, and notes any better still than `best`. NULL on failure. */
static ui_app *watch(const char *source, uint64_t seed, int last_look, still *best)
{
    const ui_settings settings = {
        .watch = true, .has_seed = true, .seed = seed, .quit_after_battle = true, .speed = 1};
    ui_app *app = app_create(&settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    fray_error error;
    if (app && !app_start(app, source, NULL, &error)) {
        SDL_SetError("%s:%d: %s", source, error.line, error.message);
        app_destroy(app);
        return NULL;
    }
    for (int look = 0; app && look <= last_look && !app->quitting; look++) {
        app_update(app, (double)look / LOOKS_A_SECOND);
        const double merit = merit_of(&battle_of(app->screen)->playback.scene);
        if (merit > best->merit)
            *best = (still){seed, look, merit};
    }
    return app;
}

static bool draw_best(const char *source, const char *path)
{
    still best = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ui_app *app = watch(source, seed, MOST_LOOKS, &best);
        if (!app)
            return false;
        app_destroy(app);
    }
    ui_app *app = watch(source, best.seed, best.look, &best);
    if (!app)
        return false;
    app_draw(app);
    const bool saved = canvas_save_png(app->gui.canvas, path);
    printf("--seed %d --at %.2f\n", (int)best.seed, app->now);
    app_destroy(app);
    return saved;
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("Usage: best_screenshot SCENARIO OUT.png\n", stderr);
        return EXIT_FAILURE;
    }
    if (draw_best(arguments[1], arguments[2]))
        return EXIT_SUCCESS;
    fprintf(stderr, "best_screenshot: %s\n", SDL_GetError());
    return EXIT_FAILURE;
}
