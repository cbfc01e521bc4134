/* Watches a scenario with many seeds and draws its most striking moment, so that the picture stays
 * good when the rules, the computer or the timing change. */
#include "app/app.h"
#include "screens/battle/battle.h"
#include "screens/battle/playback/formation.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 300, SAMPLES_A_SECOND = 30, MOST_SAMPLES = 90 * SAMPLES_A_SECOND };

typedef struct moment {
    uint64_t seed;
    int sample;
    double score;
} moment;

static double score_of_effect(const ui_effect *effect, double now)
{
    const double age = progress(now, effect->start, effect->start + effect->duration);
    const double strength = 4 * age * (1 - age);
    const double length = lesser(vec_length(vec_sub(effect->to, effect->from)), 4);
    switch (effect->type) {
    case EFFECT_BEAM:
    case EFFECT_BEADS:
    case EFFECT_HELIX:
    case EFFECT_LIGHTNING:
    case EFFECT_LANCE:
        return 5 * length * strength * (effect->share > 0) * (effect->from.y != effect->to.y);
    case EFFECT_EXPLOSION:
    case EFFECT_SHIELD:
        return 2 * effect->size * strength;
    case EFFECT_HULK:
        return effect->size * strength;
    case EFFECT_TRAIL:
        return 0.2 * length * strength;
    case EFFECT_TEXT:
        if (age <= 0 || age >= 1)
            return 0;
        return effect->detail[0] && age > 0.06 && age < 0.3 ? 2 : -4;
    default:
        return 0;
    }
}

/* A stack counts by how much of the picture it fills, and against it if the edge cuts it. */
static double score_of_stack(const ui_scene *scene, fray_stack_id id, ui_framing framing)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    const ui_vec off = vec_sub(scene->poses[id].at, framing.center);
    const double clearance = lesser(framing.share * FRAY_COLUMNS / 2 - fabs(off.x),
                                    framing.share * FRAY_ROWS / 2 - fabs(off.y));
    if (stack->presence != FRAY_ON_BOARD || clearance < -0.5)
        return 0;
    if (clearance < bulk_of(stack) / 2 + 0.1)
        return -2;
    const int ships =
        stack->is_colony ? 0 : formation_of(stack->design, stack->condition.count).count;
    return (1.5 * bulk_of(stack) + 0.06 * ships) / framing.share;
}

/* Whether floating text lies over the name at the foot of a stack's square. */
static bool hides_a_name(const ui_scene *scene, const ui_effect *effect)
{
    if (effect->type != EFFECT_TEXT || scene->clock < effect->start ||
        scene->clock > effect->start + effect->duration)
        return false;
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const ui_box name = box_around(vec_add(scene->poses[id].at, (ui_vec){0, 0.4}), 1, 0.1);
        if (scene->view.stacks[id].presence == FRAY_ON_BOARD &&
            box_overlap(name, floating_text_box(effect, scene->clock)) > 0)
            return true;
    }
    return false;
}

/* Favours long slanting beams, blasts and salvos, among many stacks that are seen from close by. */
static double score_of(const ui_scene *scene)
{
    const ui_framing framing = camera_framing(&scene->camera, scene->clock);
    double score = lesser(scene->view.salvo_count, 4);
    for (int index = 0; index < MAX_EFFECTS; index++)
        score += score_of_effect(&scene->effects.items[index], scene->clock) -
                 10 * hides_a_name(scene, &scene->effects.items[index]);
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++)
        score += score_of_stack(scene, id, framing);
    return score;
}

/* Plays up to a sample, and replaces `best` with any better moment. NULL on failure. */
static ui_app *watch(const char *source, uint64_t seed, int last_sample, moment *best)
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
    for (int sample = 0; app && sample <= last_sample && !app->quitting; sample++) {
        app_update(app, (double)sample / SAMPLES_A_SECOND);
        const double score = score_of(&battle_of(app->screen)->playback.scene);
        if (score > best->score)
            *best = (moment){seed, sample, score};
    }
    return app;
}

static bool draw_best(const char *source, const char *path)
{
    moment best = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ui_app *app = watch(source, seed, MOST_SAMPLES, &best);
        if (!app)
            return false;
        app_destroy(app);
    }
    ui_app *app = watch(source, best.seed, best.sample, &best);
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
