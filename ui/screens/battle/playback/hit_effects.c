#include "screens/battle/playback/hit_effects.h"

#include "kit/text/format.h"
#include "screens/battle/playback/formation.h"
#include "screens/battle/playback/weapon_effects.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

#include <SDL_stdinc.h>

enum { MOST_HULKS = 7 };

/* Effects are placed in squares, which are about this many of the board's units wide. */
#define USUAL_SQUARE 1.35

/* How large a stack's blasts are. */
static double blast_size(const fray_stack_view *stack)
{
    return 0.32 + 0.55 * bulk_of(stack);
}

/* `count` blasts of about `size`, spread over a stack and over a moment. */
static void show_blasts(ui_scene *scene, ui_vec at, double start, double size, int count)
{
    for (int index = 0; index < count; index++) {
        const uint32_t seed = scene->effects.added;
        scene_add_effect(
            scene, EFFECT_EXPLOSION,
            vec_toward(at, 2 * M_PI * scatter(seed, 0), 0.06 + 0.22 * scatter(seed, 1)),
            start + 0.1 * index, 0.4 + size * 0.7, size * lerp(0.75, 1.15, scatter(seed, 2)),
            COLOR_FIRE);
    }
}

static void show_debris(ui_scene *scene, fray_stack_id stack, double start, int count)
{
    effects_add(&scene->effects,
                (ui_effect){.type = EFFECT_DEBRIS,
                            .start = start,
                            .duration = 1.2,
                            .to = scene->poses[stack].at,
                            .size = 0.7 + 0.03 * count,
                            .count = count,
                            .color = color_of_side(scene->view.stacks[stack].side)});
}

/* One ship of a formation blows up, and its hulk drifts away from the shots that came `from` a
 * point. */
static void show_lost_ship(ui_scene *scene, fray_stack_id id, ui_ship_place place, ui_vec from,
                           double start, double delay)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    const ui_stack_pose *pose = &scene->poses[id];
    const double heading = tween_value(&pose->heading, start);
    const ui_vec offset = vec_rotate(place.at, heading);
    const ui_vec at = {pose->at.x + offset.x / USUAL_SQUARE, pose->at.y + offset.y - SHIP_LIFT};
    const double away = vec_bearing(from, at) + scatter(scene->effects.added, 0) - 0.5;
    ui_effect hulk = {EFFECT_HULK,
                      start,
                      1 + 0.5 * place.size,
                      at,
                      vec_toward(at, away, 0.3),
                      .size = place.size,
                      .angle = heading,
                      .side = stack->side};
    fray_text_copy(hulk.text, sizeof hulk.text, ship_art(stack->design).text);
    effects_add(&scene->effects, hulk);
    scene_add_effect(scene, EFFECT_EXPLOSION, at, start + delay, 0.5 + 0.4 * place.size,
                     0.16 + 0.45 * place.size, COLOR_FIRE);
}

/* The ships at the back of the formation are the ones that go. In a stack so large that the picture
 * loses none, one is seen to blow up all the same. */
static void show_kills(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    const fray_stack_id id = timed->event->target;
    const fray_stack_view *stack = &scene->view.stacks[id];
    const int32_t left = stack->condition.count - (int32_t)timed->event->volley.kills;
    const ui_formation before = formation_of(stack->design, stack->condition.count);
    const int kept =
        left > 0 ? SDL_min(formation_of(stack->design, left).count, before.count - 1) : 0;
    const int hulks = SDL_min(before.count - kept, MOST_HULKS);
    for (int hulk = 0; hulk < hulks; hulk++)
        show_lost_ship(scene, id, before.places[kept + hulk * (before.count - kept) / hulks], from,
                       timed->impact, 0.05 * hulk);
    show_debris(scene, id, timed->impact, 3 + 2 * hulks);
}

static void show_splash(ui_scene *scene, ui_vec at, double start, double size, int drops)
{
    effects_add(&scene->effects, (ui_effect){EFFECT_SPLASH, start, 0.4 + 0.6 * size, .to = at,
                                             .size = size, .count = drops, .color = COLOR_SLIME});
}

/* Images of the ship slip out to either side of the shots. */
static void show_displacement(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    const fray_stack_view *target = &scene->view.stacks[timed->event->target];
    const ui_stack_pose *pose = &scene->poses[timed->event->target];
    ui_effect ghost = {.type = EFFECT_GHOST,
                       .start = greater(timed->start, timed->impact - 0.2),
                       .duration = 0.8,
                       .from = pose->at,
                       .size = 0.7,
                       .angle = pose->heading.to,
                       .share = 0.8,
                       .side = target->side};
    if (target->design)
        fray_text_copy(ghost.text, sizeof ghost.text, ship_art(target->design).text);
    for (int side = -1; side <= 1 && target->design; side += 2) {
        ghost.to = vec_toward(pose->at, vec_bearing(from, pose->at) + side * M_PI / 2, 0.9);
        effects_add(&scene->effects, ghost);
    }
    scene_add_sound(scene, SOUND_CLOAK, ghost.start, pose->at);
}

static void show_interception(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    const ui_vec at = scene->poses[timed->event->target].at;
    effects_add(&scene->effects, (ui_effect){.type = EFFECT_FLAK,
                                             .start = timed->start,
                                             .duration = 0.6,
                                             .from = at,
                                             .to = vec_toward(at, vec_bearing(at, from), 0.7),
                                             .size = 0.26,
                                             .color = COLOR_ICE});
    scene_add_sound(scene, SOUND_GUNS, timed->start, at);
}

static void show_shield(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    const fray_event *event = timed->event;
    const fray_volley *volley = &event->volley;
    const bool spores = weapon_of(&scene->view, event)->family == FRAY_FAMILY_BIOWEAPON;
    const ui_effect flare = {
        .type = EFFECT_SHIELD,
        .start = greater(timed->start, timed->impact - 0.1),
        .duration = 0.6,
        .from = from,
        .to = scene->poses[event->target].at,
        .size = greater(0.62, 0.56 * bulk_of(&scene->view.stacks[event->target])),
        .share = volley->absorbed / (volley->absorbed + volley->damage + volley->population),
        .color = spores ? COLOR_GOOD : 0xff5c9cffU,
    };
    effects_add(&scene->effects, flare);
    if (flare.share > 0.5)
        scene_add_sound(scene, SOUND_SHIELD, flare.start, flare.to);
}

static void show_damage(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    const fray_event *event = timed->event;
    const fray_volley *volley = &event->volley;
    const fray_stack_view *target = &scene->view.stacks[event->target];
    const fray_part *weapon = weapon_of(&scene->view, event);
    const ui_vec at = scene->poses[event->target].at;
    const bool civilian = volley->population > 0 || volley->factories > 0;
    if (volley->kills == 0 && volley->damage <= 0 && !civilian)
        return;
    if (weapon->family == FRAY_FAMILY_BIOWEAPON) {
        scene_add_effect(scene, EFFECT_CLOUD, at, timed->impact, 1.1, 0.62,
                         weapon_look(weapon).color);
        return;
    }
    scene->poses[event->target].jolt = (ui_tween){1, 0, timed->impact, timed->impact + 0.35};
    if (volley->kills > 0) {
        scene->poses[event->target].former_count = target->condition.count;
        scene->poses[event->target].losses =
            (ui_tween){1, 0, timed->impact + 0.2, timed->impact + 0.55};
    }
    scene_add_sound(scene, volley->kills > 0 || civilian ? SOUND_KILL : SOUND_HIT, timed->impact,
                    at);
    /* Ships vanish into a black hole without exploding. */
    if (weapon_look(weapon).shots == EFFECT_BLACK_HOLE)
        return;
    if (weapon->family == FRAY_FAMILY_SPECIAL)
        scene_add_effect(scene, EFFECT_CRACKLE, at, timed->impact, 0.5, 0.42,
                         weapon_look(weapon).color);
    if (body_of(target->design) == BODY_SOFT) {
        show_splash(scene, at, timed->impact, 0.65, 9);
    } else if (volley->kills > 0 && target->is_colony) {
        show_blasts(scene, at, timed->impact, 0.5, (int)lesser(2 + volley->kills, 6));
        show_debris(scene, event->target, timed->impact, 9);
    } else if (volley->kills > 0 && body_of(target->design) == BODY_SHIP) {
        show_kills(scene, timed, from);
    } else {
        show_blasts(scene, at, timed->impact, civilian ? 0.3 : 0.18, civilian ? 4 : 2);
    }
}

static ui_string losses_of(const fray_event *event, bool colony)
{
    const int32_t kills = event->volley.kills;
    if (kills == 0)
        return (ui_string){""};
    const ui_string count = format_short_amount(kills);
    return colony ? string_format("%s base%s lost", count.text, fray_plural(kills))
                  : string_format("%s destroyed", count.text);
}

/* Small losses keep a decimal, so that they do not read as nothing. */
static ui_string loss_text(double amount)
{
    return amount < 10 ? string_format("−%.1f", greater(amount, 0.1))
                       : string_format("−%s", format_short_amount(amount).text);
}

static void add_label(ui_scene *scene, ui_floating_text label, const char *text, const char *detail)
{
    label.text = text;
    label.detail = detail;
    effects_add_text(&scene->effects, label);
}

static void show_losses(ui_scene *scene, const fray_event *event, ui_floating_text label)
{
    const fray_volley *volley = &event->volley;
    if (volley->damage > 0)
        add_label(scene, label,
                  string_format("−%s", format_short_amount(greater(volley->damage, 1)).text).text,
                  losses_of(event, scene->view.stacks[event->target].is_colony).text);
    if (volley->population > 0)
        add_label(scene, label, loss_text(volley->population).text, "population");
    else if (volley->factories > 0)
        add_label(scene, label, loss_text(volley->factories).text, "factories");
}

static void show_result(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    static const char *const evasions[] = {[FRAY_DISPLACED] = "Displaced",
                                           [FRAY_INTERCEPTED] = "Intercepted",
                                           [FRAY_RESISTED] = "Resisted"};
    const fray_event *event = timed->event;
    const fray_volley *volley = &event->volley;
    const ui_vec at = scene->poses[event->target].at;
    ui_floating_text label = {at, timed->impact, COLOR_SHIELD, .below = from.y < at.y - 0.5};
    if (volley->damage > 0 || volley->population > 0 || volley->factories > 0) {
        label.color = COLOR_WHITE;
        show_losses(scene, event, label);
    } else if (event->evasion != FRAY_NOT_EVADED) {
        add_label(scene, label, evasions[event->evasion], NULL);
    } else if (volley->hits > 0 && volley->absorbed == 0 &&
               special_with(scene->view.stacks[event->target].design, FRAY_DEVICE_SPLITTING)) {
        label.color = COLOR_SLIME;
        add_label(scene, label, "Wound limit", NULL);
    } else if (volley->absorbed > 0) {
        add_label(scene, label, "Blocked", NULL);
    } else if (event->type != FRAY_EVENT_DEVICE) {
        label.color = COLOR_DIM;
        add_label(scene, label, volley->hits == 0 && volley->shots > 0 ? "Missed" : "No effect",
                  NULL);
    }
}

void hit_effects_show(ui_scene *scene, const ui_timed_event *timed, ui_vec from)
{
    if (timed->event->evasion == FRAY_DISPLACED)
        show_displacement(scene, timed, from);
    if (timed->event->evasion == FRAY_INTERCEPTED)
        show_interception(scene, timed, from);
    if (timed->event->volley.absorbed > 0)
        show_shield(scene, timed, from);
    show_damage(scene, timed, from);
    show_result(scene, timed, from);
}

void hit_effects_show_destruction(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id id = timed->event->stack;
    const bool colony = scene->view.stacks[id].is_colony;
    const double bulk = blast_size(&scene->view.stacks[id]);
    const ui_vec at = scene->poses[id].at;
    const ui_body body = body_of(scene->view.stacks[id].design);
    if (body == BODY_SOFT) {
        show_splash(scene, at, timed->start, 1.2, 30);
        scene_add_effect(scene, EFFECT_CLOUD, at, timed->start, 1.2, 0.7, COLOR_SLIME);
        return;
    }
    camera_shake(&scene->camera, timed->start, 0.075 * bulk);
    scene->poses[id].burning = (ui_tween){1, 0, timed->impact + 0.2, timed->impact + 0.8};
    if (body == BODY_CRYSTAL)
        effects_add(&scene->effects, (ui_effect){EFFECT_SHARDS, timed->start, 1.1, .to = at,
                                                 .size = 1.7, .share = 1, .color = COLOR_CRYSTAL});
    else
        show_blasts(scene, at, timed->start + 0.15, 0.65 * bulk, colony ? 7 : (int)(3.5 * bulk));
    show_debris(scene, id, timed->start, 20);
    scene_add_effect(scene, EFFECT_STAR, at, timed->start, 0.3, 0.8 * bulk, COLOR_FLASH);
    scene_add_effect(scene, EFFECT_WAVE, at, timed->impact, 0.8, 1.5 * bulk, COLOR_ACCENT);
    if (colony) {
        scene_add_effect(scene, EFFECT_WAVE, at, timed->impact + 0.2, 1.1, 2.4, COLOR_FIRE);
        effects_add_text(&scene->effects, (ui_floating_text){at, timed->impact, COLOR_DANGER,
                                                             "Colony destroyed", .below = false});
    }
}
