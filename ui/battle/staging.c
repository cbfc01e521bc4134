#include "battle/staging.h"

#include "battle/weapons.h"
#include "draw/text.h"

/* A retreat turns about, charges its drive, and jumps in the last share of its cue. */
#define JUMP_SHARE 0.75
#define JUMP_SQUARES 3.5

static ui_color color_of_stack(const ui_scene *scene, fray_stack_id stack)
{
    return color_of_side(scene->view.stacks[stack].side);
}

static double homeward(const ui_scene *scene, fray_stack_id stack)
{
    return scene->view.stacks[stack].side == FRAY_ATTACKER ? M_PI : 0;
}

static void show_ring(ui_scene *scene, ui_effect_type type, ui_vec at, double start, ui_color color)
{
    effects_add(
        &scene->effects,
        (ui_effect){
            .type = type, .start = start, .duration = 0.45, .to = at, .size = 0.7, .color = color});
}

/* The look of an event that has none of its own: a ring, and a word for what happened. */
static void announce(ui_scene *scene, const ui_cue *cue, fray_stack_id stack, ui_color color,
                     const char *words)
{
    show_ring(scene, EFFECT_WAVE, scene->actors[stack].at, cue->start, color);
    show_words(scene, scene->actors[stack].at, cue->start, color, words, "");
}

static void face_target(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    scene_turn(scene, event->stack,
               vec_bearing(scene->actors[event->stack].at, scene->actors[event->target].at),
               cue->start);
}

static void begin_step(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    scene_turn(scene, event->stack,
               vec_bearing(point_of_square(event->from), point_of_square(event->to)), cue->start);
    scene->actors[event->stack].thrust = (ui_tween){1, 0, cue->impact - 0.1, cue->impact + 0.25};
}

static void begin_teleport(ui_scene *scene, const ui_cue *cue)
{
    const ui_color color = color_of_stack(scene, cue->event->stack);
    show_ring(scene, EFFECT_CHARGE, point_of_square(cue->event->from), cue->start - 0.2, color);
    show_ring(scene, EFFECT_WAVE, point_of_square(cue->event->to), cue->impact, color);
}

static void begin_fire(ui_scene *scene, const ui_cue *cue)
{
    face_target(scene, cue);
    weapons_show_fire(scene, cue);
    weapons_show_impact(scene, cue);
}

static void begin_launch(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id stack = cue->event->stack;
    face_target(scene, cue);
    scene->launches[cue->event->salvo % FRAY_MAX_SALVOS] =
        (ui_launch){scene->actors[stack].at, scene->actors[cue->event->target].at, cue->impact};
    show_ring(scene, EFFECT_WAVE, scene->actors[stack].at, cue->impact,
              color_of_stack(scene, stack));
}

static void begin_flight(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    effects_add(
        &scene->effects,
        (ui_effect){.type = EFFECT_TRAIL,
                    .start = cue->start,
                    .duration = cue->impact - cue->start + TRAIL_SECONDS,
                    .from = scene_salvo_point(scene, event->salvo, event->salvo_from, cue->start),
                    .to = scene_salvo_point(scene, event->salvo, event->salvo_to, cue->impact),
                    .size = 0.07,
                    .color = color_of_stack(scene, event->stack)});
}

static ui_vec salvo_end(const ui_scene *scene, const ui_cue *cue)
{
    return scene_salvo_point(scene, cue->event->salvo, cue->event->salvo_to, cue->start);
}

static void show_burst(ui_scene *scene, const ui_cue *cue, double size)
{
    effects_add(&scene->effects, (ui_effect){.type = EFFECT_EXPLOSION,
                                             .start = cue->start,
                                             .duration = 0.45,
                                             .to = salvo_end(scene, cue),
                                             .size = size});
}

static void begin_salvo_loss(ui_scene *scene, const ui_cue *cue)
{
    show_burst(scene, cue, 0.13);
    if (cue->event->cause == FRAY_CAUSE_OUT_OF_FUEL)
        show_words(scene, salvo_end(scene, cue), cue->start, COLOR_DIM, "Out of fuel", "");
}

static void begin_retreat(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id stack = cue->event->stack;
    ui_actor *actor = &scene->actors[stack];
    const ui_color color = color_of_stack(scene, stack);
    const double jump = lerp(cue->start, cue->impact, JUMP_SHARE);
    scene_turn(scene, stack, homeward(scene, stack), cue->start);
    tween_start(&actor->thrust, 2, cue->start, jump - cue->start);
    tween_start(&actor->opacity, 0, jump, cue->impact - jump);
    show_ring(scene, EFFECT_CHARGE, actor->at, jump - 0.45, color);
    show_words(scene, actor->at, cue->start, color, "Retreats", "");
    effects_add(&scene->effects,
                (ui_effect){.type = EFFECT_JUMP,
                            .start = jump,
                            .duration = 0.5,
                            .from = actor->at,
                            .to = vec_toward(actor->at, homeward(scene, stack), JUMP_SQUARES),
                            .size = 0.35,
                            .color = color});
}

void staging_begin(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    switch (event->type) {
    case FRAY_EVENT_TURN:
    case FRAY_EVENT_END:
        scene_face_enemies(scene, cue->start);
        break;
    case FRAY_EVENT_STEP:
        begin_step(scene, cue);
        break;
    case FRAY_EVENT_TELEPORT:
        begin_teleport(scene, cue);
        break;
    case FRAY_EVENT_VOLLEY:
    case FRAY_EVENT_DEVICE:
        begin_fire(scene, cue);
        break;
    case FRAY_EVENT_LAUNCH:
        begin_launch(scene, cue);
        break;
    case FRAY_EVENT_FLIGHT:
        begin_flight(scene, cue);
        break;
    case FRAY_EVENT_STRIKE:
        show_burst(scene, cue, 0.24);
        weapons_show_impact(scene, cue);
        break;
    case FRAY_EVENT_HARM:
        weapons_show_impact(scene, cue);
        break;
    case FRAY_EVENT_SALVO_LOST:
        begin_salvo_loss(scene, cue);
        break;
    case FRAY_EVENT_PUSH:
        announce(scene, cue, event->target, COLOR_SHIELD, "Repulsed");
        break;
    case FRAY_EVENT_IMPAIR:
        announce(scene, cue, event->target, COLOR_DANGER, "Systems damaged");
        break;
    case FRAY_EVENT_FREEZE:
        announce(scene, cue, event->target, COLOR_SHIELD, "Frozen");
        break;
    case FRAY_EVENT_THAW:
        announce(scene, cue, event->stack, COLOR_SHIELD, "Released");
        break;
    case FRAY_EVENT_REPAIR:
        announce(scene, cue, event->stack, COLOR_GOOD,
                 phrase("+%s", phrase_short_amount(ceil(event->repaired)).text).text);
        break;
    case FRAY_EVENT_RETREATING:
        scene_turn(scene, event->stack, homeward(scene, event->stack), cue->start);
        announce(scene, cue, event->stack, color_of_stack(scene, event->stack), "Retreating");
        break;
    case FRAY_EVENT_CLOAK:
    case FRAY_EVENT_UNCLOAK:
        tween_start(&scene->actors[event->stack].opacity,
                    resting_opacity(event->type == FRAY_EVENT_CLOAK), cue->start, 0.25);
        break;
    case FRAY_EVENT_DESTROYED:
        weapons_show_destruction(scene, cue);
        break;
    case FRAY_EVENT_RETREAT:
        begin_retreat(scene, cue);
        break;
    case FRAY_EVENT_ROUND:
    case FRAY_EVENT_ASTEROID_GONE:
    case FRAY_EVENT_RETURN:
        break;
    }
}

/* A cubic that is still at an end that is at rest, and at an even pace at one that is not. */
static double glide(const ui_cue *cue, double share)
{
    const double rest = 1 - share;
    return ease(share) + !cue->from_rest * share * rest * rest -
           !cue->to_rest * share * share * rest;
}

void staging_move(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const double share = progress(scene->clock, cue->start, cue->impact);
    const ui_vec from = point_of_square(event->from);
    if (event->type == FRAY_EVENT_STEP || event->type == FRAY_EVENT_PUSH) {
        const fray_stack_id moved = event->type == FRAY_EVENT_STEP ? event->stack : event->target;
        scene->actors[moved].at = vec_lerp(from, point_of_square(event->to), glide(cue, share));
    } else if (event->type == FRAY_EVENT_RETREAT) {
        const double leap = progress(share, JUMP_SHARE, 1);
        scene->actors[event->stack].at =
            vec_toward(from, homeward(scene, event->stack), JUMP_SQUARES * leap * leap);
    } else if (event->type == FRAY_EVENT_FLIGHT) {
        fray_salvo_view *salvo = scene_salvo(scene, event->salvo);
        if (salvo)
            salvo->at = (fray_point){lerp(event->salvo_from.x, event->salvo_to.x, share),
                                     lerp(event->salvo_from.y, event->salvo_to.y, share)};
    }
}
