#include "screens/battle/playback/event_effects.h"

#include "kit/text/format.h"
#include "screens/battle/playback/event_sounds.h"
#include "screens/battle/playback/hit_effects.h"
#include "screens/battle/playback/soft_body_effects.h"
#include "screens/battle/playback/weapon_effects.h"
#include "shared/board/terrain.h"
#include "shared/device_looks.h"

/* A retreat turns about, charges its drive, and jumps in the last share of its time. */
#define JUMP_SHARE 0.75
#define JUMP_SQUARES 3.5

static ui_color color_of_stack(const ui_scene *scene, fray_stack_id stack)
{
    return color_of_side(scene->view.stacks[stack].side);
}

/* Toward the stack's own edge of the board. */
static double retreat_heading(const ui_scene *scene, fray_stack_id stack)
{
    return scene->view.stacks[stack].side == FRAY_ATTACKER ? M_PI : 0;
}

static double leaving_heading(const ui_scene *scene, const fray_event *event)
{
    return retreat_heading(scene, event->stack) + (event->cause == FRAY_CAUSE_ESCAPED ? M_PI : 0);
}

static ui_body body_of_stack(const ui_scene *scene, fray_stack_id stack)
{
    return body_of(scene->view.stacks[stack].design);
}

static void begin_round(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_objective_view *objective = &scene->view.objective;
    const int32_t round = timed->event->round;
    const ui_string text = objective->type == FRAY_OBJECTIVE_SURVIVE
                               ? string_format("Round %d of %d", round, objective->rounds)
                               : string_format("Round %d", round);
    effects_add_text(
        &scene->effects,
        (ui_floating_text){
            {BOARD_MIDDLE.x, 0.7}, timed->start, COLOR_ACCENT, text.text, .is_banner = true});
}

static void begin_turn(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id stack = timed->event->stack;
    scene_face_enemies(scene, timed->start);
    if (body_of_stack(scene, stack) == BODY_SOFT)
        scene->poses[stack].thrust = (ui_tween){0.7, 0, timed->start, timed->start + 0.7};
    scene_add_effect(scene, EFFECT_WAVE, scene->poses[stack].at, timed->start, 0.35, 0.6,
                     color_fade(color_of_stack(scene, stack), 0.45));
}

static void begin_end(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_winner winner = timed->event->winner;
    const fray_side side = winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
    const char *verdict = side == FRAY_ATTACKER ? "The attacker wins" : "The defender wins";
    scene_face_enemies(scene, timed->start);
    effects_add_text(&scene->effects,
                     (ui_floating_text){BOARD_MIDDLE, timed->start,
                                        winner == FRAY_DRAW ? COLOR_TEXT : color_of_side(side),
                                        winner == FRAY_DRAW ? "A draw" : verdict,
                                        .is_banner = true});
}

static void face_target(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const fray_ratings *design = scene->view.stacks[event->stack].design;
    if (design && design->hull.part->immobile)
        return;
    scene_turn(scene, event->stack,
               vec_bearing(scene->poses[event->stack].at, scene->poses[event->target].at),
               timed->start);
}

static void begin_step(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    scene_turn(scene, event->stack,
               vec_bearing(point_of_square(event->from), point_of_square(event->to)), timed->start);
    scene->poses[event->stack].thrust = (ui_tween){1, 0, timed->impact - 0.1, timed->impact + 0.25};
}

/* A crystal flies apart on one square, and comes together on the other. */
static void show_shards(ui_scene *scene, const ui_timed_event *timed, ui_color color)
{
    const fray_event *event = timed->event;
    effects_add(&scene->effects,
                (ui_effect){EFFECT_SHARDS, timed->start, 0.6, .to = point_of_square(event->from),
                            .size = 1, .share = 1, .color = color});
    effects_add(&scene->effects,
                (ui_effect){EFFECT_SHARDS, timed->start, 0.4, .to = point_of_square(event->to),
                            .size = 1.1, .color = color});
}

static void begin_teleport(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const bool shatters = body_of_stack(scene, event->stack) == BODY_CRYSTAL;
    const ui_color color = shatters ? COLOR_CRYSTAL : color_of_stack(scene, event->stack);
    const ui_vec from = point_of_square(event->from);
    const ui_vec to = point_of_square(event->to);
    tween_start(&scene->poses[event->stack].opacity, 0, timed->start, timed->impact - timed->start);
    if (shatters)
        show_shards(scene, timed, color);
    else
        scene_add_effect(scene, EFFECT_CHARGE, from, timed->start, 0.25, 0.7, color);
    scene_add_effect(scene, EFFECT_STAR, from, timed->start + 0.05, 0.4, 0.5, color);
    scene_add_effect(scene, EFFECT_STAR, to, timed->impact - 0.05, 0.45, 0.65, color);
    scene_add_effect(scene, EFFECT_WAVE, to, timed->impact, 0.45, 0.7, color);
    effects_add(&scene->effects, (ui_effect){EFFECT_JUMP, timed->start + 0.1, 0.45, from, to,
                                             .size = 0.1, .color = color_fade(color, 0.7)});
}

static void begin_fire(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const ui_vec at = scene->poses[event->stack].at;
    face_target(scene, timed);
    weapon_effects_show(scene, timed);
    hit_effects_show(scene, timed, at);
    if (event->cause == FRAY_CAUSE_REACTION)
        effects_add_text(&scene->effects,
                         (ui_floating_text){at, timed->start, COLOR_ACCENT, "Reaction fire",
                                            .below = scene->poses[event->target].at.y < at.y});
}

static void begin_launch(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id stack = timed->event->stack;
    const ui_launch launch = {scene->poses[stack].at, scene->poses[timed->event->target].at,
                              timed->impact};
    const ui_vec tubes = vec_toward(launch.from, vec_bearing(launch.from, launch.toward), 0.35);
    face_target(scene, timed);
    scene->launches[timed->event->salvo % FRAY_MAX_SALVOS] = launch;
    scene_add_effect(scene, EFFECT_STAR, tubes, timed->impact - 0.05, 0.3, 0.3,
                     color_of_stack(scene, stack));
    scene_add_effect(scene, EFFECT_CLOUD, tubes, timed->impact, 0.7, 0.3,
                     color_fade(COLOR_DIM, 0.7));
}

static void begin_flight(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const bool torpedo = weapon_of(&scene->view, event)->family == FRAY_FAMILY_TORPEDO;
    const fray_salvo_view *salvo = scene_salvo(scene, event->salvo);
    const ui_effect trail = {
        .type = EFFECT_TRAIL,
        .start = timed->start,
        .duration = timed->impact - timed->start + TRAIL_SECONDS,
        .from = scene_salvo_point(scene, event->salvo, event->salvo_from, timed->start),
        .to = scene_salvo_point(scene, event->salvo, event->salvo_to, timed->impact),
        .size = torpedo ? 0.13 : 0.075,
        .color = color_of_stack(scene, event->stack)};
    effects_add(&scene->effects, trail);
    /* Asteroids have taken some of the missiles. */
    if (salvo && event->missiles < salvo->count)
        scene_add_effect(scene, EFFECT_EXPLOSION, trail.to, timed->impact, 0.4, 0.16, COLOR_FIRE);
}

static ui_vec salvo_end(const ui_scene *scene, const ui_timed_event *timed)
{
    return scene_salvo_point(scene, timed->event->salvo, timed->event->salvo_to, timed->start);
}

static void begin_strike(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const ui_vec at = salvo_end(scene, timed);
    hit_effects_show(scene, timed, scene->launches[event->salvo % FRAY_MAX_SALVOS].from);
    if (event->evasion != FRAY_NOT_EVADED || event->volley.hits == 0) {
        scene_add_effect(scene, EFFECT_CLOUD, at, timed->start, 0.5, 0.25, COLOR_DIM);
        return;
    }
    /* A salvo strikes from some way off, so it is seen to dart in. */
    const ui_vec target = scene->poses[event->target].at;
    const ui_color color = color_of_stack(scene, event->stack);
    effects_add(&scene->effects, (ui_effect){EFFECT_JUMP, timed->start, 0.25, at, target,
                                             .size = 0.2, .color = color});
    scene_add_effect(scene, EFFECT_EXPLOSION, vec_lerp(at, target, 0.7), timed->start, 0.45, 0.28,
                     COLOR_FIRE);
    if (weapon_of(&scene->view, event)->family == FRAY_FAMILY_TORPEDO)
        scene_add_effect(scene, EFFECT_STAR, target, timed->start, 0.4, 0.7, color);
}

static const char *salvo_loss_text(fray_cause cause)
{
    switch (cause) {
    case FRAY_CAUSE_OUT_OF_FUEL:
        return "Out of fuel";
    case FRAY_CAUSE_DECAYED:
        return "Burnt out";
    case FRAY_CAUSE_ASTEROIDS:
        return "Hit asteroids";
    default:
        return NULL;
    }
}

static void begin_salvo_loss(ui_scene *scene, const ui_timed_event *timed)
{
    const ui_vec at = salvo_end(scene, timed);
    const char *text = salvo_loss_text(timed->event->cause);
    scene_add_effect(scene, EFFECT_EXPLOSION, at, timed->start, 0.4, 0.15, COLOR_FIRE);
    scene_add_effect(scene, EFFECT_CLOUD, at, timed->start, 0.7, 0.3, COLOR_DIM);
    if (text)
        effects_add_text(&scene->effects,
                         (ui_floating_text){at, timed->start, COLOR_DIM, text, .below = false});
}

static void begin_impairment(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const fray_part *device = weapon_of(&scene->view, event);
    const ui_color color = weapon_look(device).color;
    const ui_vec at = scene->poses[event->target].at;
    /* A replay that can only be watched may name any bank here. */
    const bool impairs = device_look(device->device)->impairment_text != NULL;
    const ui_device_look *look = device_look(impairs ? device->device : FRAY_DEVICE_NULLIFIER);
    if (look->impairment == EFFECT_CHARGE) {
        for (int ring = 0; ring < 3; ring++)
            scene_add_effect(scene, EFFECT_CHARGE, at, timed->start + 0.12 * ring, 0.45, 0.75,
                             color);
    } else {
        scene_add_effect(scene, look->impairment, at, timed->start, 0.8, 0.48, color);
    }
    scene_announce(scene, event->target, timed->start, color, look->impairment_text);
}

static void begin_thaw(ui_scene *scene, const ui_timed_event *timed)
{
    const ui_vec at = scene->poses[timed->event->stack].at;
    effects_add(&scene->effects, (ui_effect){EFFECT_DEBRIS, timed->start, 0.7, .to = at, .size = 1,
                                             .count = 18, .color = COLOR_ICE});
    scene_add_effect(scene, EFFECT_WAVE, at, timed->start, 0.45, 0.9, COLOR_ICE);
    scene_announce(scene, timed->event->stack, timed->start, COLOR_ICE, "Released");
}

static void begin_cloaking(ui_scene *scene, const ui_timed_event *timed)
{
    const bool cloaks = timed->event->type == FRAY_EVENT_CLOAK;
    ui_stack_pose *pose = &scene->poses[timed->event->stack];
    tween_start(&pose->opacity, resting_opacity(cloaks), timed->start, cloaks ? 0.3 : 0.15);
    effects_add(&scene->effects,
                (ui_effect){EFFECT_SHIMMER, timed->start, 0.5, .to = pose->at, .size = 0.6,
                            .angle = cloaks ? M_PI : 0, .color = cloaks ? 0xff9a80ffU : COLOR_ICE});
}

static void begin_repair(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    scene_add_effect(scene, EFFECT_REPAIR, scene->poses[event->stack].at, timed->start, 0.9, 0.42,
                     COLOR_GOOD);
    scene_announce(scene, event->stack, timed->start, COLOR_GOOD,
                   string_format("+%s", format_short_amount(ceil(event->repaired)).text).text);
}

static void begin_retreating(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id stack = timed->event->stack;
    const ui_color color = color_of_stack(scene, stack);
    scene_turn(scene, stack, retreat_heading(scene, stack), timed->start);
    scene_add_effect(scene, EFFECT_CHARGE, scene->poses[stack].at, timed->start, 0.5, 0.7, color);
    scene_announce(scene, stack, timed->start, color, "Retreating");
}

static void begin_retreat(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id stack = timed->event->stack;
    ui_stack_pose *pose = &scene->poses[stack];
    const ui_color color = color_of_stack(scene, stack);
    const double jump = lerp(timed->start, timed->impact, JUMP_SHARE);
    const double heading = leaving_heading(scene, timed->event);
    scene_turn(scene, stack, heading, timed->start);
    tween_start(&pose->thrust, 2, timed->start, jump - timed->start);
    tween_start(&pose->opacity, 0, jump, timed->impact - jump);
    for (int ring = 0; ring < 2; ring++)
        scene_add_effect(scene, EFFECT_CHARGE, pose->at, jump - 0.45 + 0.15 * ring, 0.35, 0.75,
                         color);
    scene_add_effect(scene, EFFECT_STAR, pose->at, jump - 0.05, 0.4, 0.6, color);
    scene_announce(scene, stack, timed->start, color,
                   timed->event->cause == FRAY_CAUSE_ESCAPED ? "Escapes" : "Retreats");
    effects_add(&scene->effects, (ui_effect){EFFECT_JUMP, jump, 0.5, pose->at,
                                             vec_toward(pose->at, heading, JUMP_SQUARES),
                                             .size = 0.35, .color = color});
}

/* The reverse of a retreat: a streak from the stack's own edge, and a flash where it stops. */
static void begin_arrival(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_stack_id stack = timed->event->stack;
    const ui_color color = color_of_stack(scene, stack);
    const ui_vec at = point_of_square(timed->event->to);
    ui_stack_pose *pose = &scene->poses[stack];
    pose->opacity = (ui_tween){0.3, resting_opacity(scene->view.stacks[stack].cloaked),
                               timed->impact, timed->impact + 0.2};
    pose->thrust = (ui_tween){2, 0, timed->impact, timed->impact + 0.6};
    for (int ring = 0; ring < 2; ring++)
        scene_add_effect(scene, EFFECT_CHARGE, at, timed->start + 0.1 * ring, 0.3, 0.9, color);
    effects_add(&scene->effects,
                (ui_effect){EFFECT_JUMP, timed->impact - 0.18, 0.5,
                            vec_toward(at, retreat_heading(scene, stack), JUMP_SQUARES), at,
                            .size = 0.35, .color = color});
    scene_add_effect(scene, EFFECT_STAR, at, timed->impact - 0.1, 0.45, 0.75, color);
    scene_add_effect(scene, EFFECT_WAVE, at, timed->impact, 0.6, 1.1, color);
    effects_add_text(&scene->effects,
                     (ui_floating_text){at, timed->impact, color, "Arrives", .below = false});
}

static void begin_drift(ui_scene *scene, const ui_timed_event *timed)
{
    const ui_vec at = point_of_square(timed->event->from);
    for (int index = 0; index < ROCKS_A_SQUARE; index++) {
        const ui_rock rock = rock_on(timed->event->from, index);
        ui_effect ghost = {EFFECT_GHOST, timed->start, 1.3, rock.at, .size = rock.size, .share = 1};
        ghost.to = vec_toward(rock.at, vec_bearing(at, rock.at), 0.8);
        fray_text_copy(ghost.text, sizeof ghost.text, rock.art.text);
        effects_add(&scene->effects, ghost);
    }
}

void event_effects_begin(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    event_sounds_begin(scene, timed);
    if (timed->engulfs) {
        soft_body_effects_begin(scene, timed);
        return;
    }
    switch (event->type) {
    case FRAY_EVENT_SPLIT:
        soft_body_effects_begin(scene, timed);
        break;
    case FRAY_EVENT_ARRIVE:
        begin_arrival(scene, timed);
        break;
    case FRAY_EVENT_ROUND:
        begin_round(scene, timed);
        break;
    case FRAY_EVENT_TURN:
        begin_turn(scene, timed);
        break;
    case FRAY_EVENT_STEP:
        begin_step(scene, timed);
        break;
    case FRAY_EVENT_TELEPORT:
        begin_teleport(scene, timed);
        break;
    case FRAY_EVENT_PUSH:
        scene_announce(scene, event->target, timed->start, COLOR_SHIELD, "Repulsed");
        break;
    case FRAY_EVENT_VOLLEY:
    case FRAY_EVENT_DEVICE:
        begin_fire(scene, timed);
        break;
    case FRAY_EVENT_LAUNCH:
        begin_launch(scene, timed);
        break;
    case FRAY_EVENT_FLIGHT:
        begin_flight(scene, timed);
        break;
    case FRAY_EVENT_STRIKE:
        begin_strike(scene, timed);
        break;
    case FRAY_EVENT_SALVO_LOST:
        begin_salvo_loss(scene, timed);
        break;
    case FRAY_EVENT_HARM:
        hit_effects_show(scene, timed, scene->poses[event->stack].at);
        break;
    case FRAY_EVENT_IMPAIR:
        begin_impairment(scene, timed);
        break;
    case FRAY_EVENT_FREEZE:
        scene_announce(scene, event->target, timed->start, COLOR_ICE, "In stasis");
        break;
    case FRAY_EVENT_THAW:
        begin_thaw(scene, timed);
        break;
    case FRAY_EVENT_CLOAK:
    case FRAY_EVENT_UNCLOAK:
        begin_cloaking(scene, timed);
        break;
    case FRAY_EVENT_REPAIR:
        begin_repair(scene, timed);
        break;
    case FRAY_EVENT_DESTROYED:
        hit_effects_show_destruction(scene, timed);
        break;
    case FRAY_EVENT_RETREATING:
        begin_retreating(scene, timed);
        break;
    case FRAY_EVENT_RETREAT:
        begin_retreat(scene, timed);
        break;
    case FRAY_EVENT_ASTEROID_GONE:
        begin_drift(scene, timed);
        break;
    case FRAY_EVENT_END:
        begin_end(scene, timed);
        break;
    case FRAY_EVENT_RETURN:
        scene_announce(scene, event->stack, timed->start, color_of_stack(scene, event->stack),
                       "Retreat called off");
        break;
    }
}

/* A cubic easing. It has no speed at an end that is at rest, and a steady speed at one that is
 * not. */
static double glide(const ui_timed_event *timed, double share)
{
    const double rest = 1 - share;
    return ease(share) + !timed->from_rest * share * rest * rest -
           !timed->to_rest * share * share * rest;
}

void event_effects_move(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const double share = progress(scene->clock, timed->start, timed->impact);
    const ui_vec from = point_of_square(event->from);
    if (timed->engulfs || event->type == FRAY_EVENT_SPLIT) {
        soft_body_effects_move(scene, timed);
    } else if (event->type == FRAY_EVENT_STEP || event->type == FRAY_EVENT_PUSH) {
        const fray_stack_id moved = event->type == FRAY_EVENT_STEP ? event->stack : event->target;
        scene->poses[moved].at = vec_lerp(from, point_of_square(event->to), glide(timed, share));
    } else if (event->type == FRAY_EVENT_TELEPORT && share >= 1) {
        const double opacity = resting_opacity(scene->view.stacks[event->stack].cloaked);
        scene->poses[event->stack].opacity =
            (ui_tween){0, opacity, timed->impact, timed->impact + 0.2};
    } else if (event->type == FRAY_EVENT_RETREAT) {
        const double leap = progress(share, JUMP_SHARE, 1);
        scene->poses[event->stack].at =
            vec_toward(from, leaving_heading(scene, event), JUMP_SQUARES * leap * leap);
    } else if (event->type == FRAY_EVENT_FLIGHT) {
        fray_salvo_view *salvo = scene_salvo(scene, event->salvo);
        if (salvo)
            salvo->at = (fray_point){lerp(event->salvo_from.x, event->salvo_to.x, share),
                                     lerp(event->salvo_from.y, event->salvo_to.y, share)};
    }
}
