#include "screens/battle/playback/event_effects.h"

#include "kit/draw/text.h"
#include "screens/battle/panels/pieces.h"
#include "screens/battle/playback/event_sounds.h"
#include "screens/battle/playback/hit_effects.h"
#include "screens/battle/playback/weapon_effects.h"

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

/* Words over a stack as its cue sets off. */
static void announce(ui_scene *scene, const ui_cue *cue, fray_stack_id stack, ui_color color,
                     const char *words)
{
    effects_add_words(&scene->effects, (ui_words){scene->actors[stack].at, cue->start, color, words,
                                                  .below = false});
}

static void begin_round(ui_scene *scene, const ui_cue *cue)
{
    effects_add_words(&scene->effects, (ui_words){{BOARD_MIDDLE.x, 0.7},
                                                  cue->start,
                                                  COLOR_ACCENT,
                                                  phrase("Round %d", cue->event->round).text,
                                                  .below = false});
}

static void begin_turn(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id stack = cue->event->stack;
    scene_face_enemies(scene, cue->start);
    scene_show(scene, EFFECT_WAVE, scene->actors[stack].at, cue->start, 0.35, 0.6,
               color_fade(color_of_stack(scene, stack), 0.45));
}

static void begin_end(ui_scene *scene, const ui_cue *cue)
{
    const fray_winner winner = cue->event->winner;
    const fray_side side = winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
    const char *verdict = side == FRAY_ATTACKER ? "The attacker wins" : "The defender wins";
    scene_face_enemies(scene, cue->start);
    effects_add_words(&scene->effects,
                      (ui_words){BOARD_MIDDLE, cue->start,
                                 winner == FRAY_DRAW ? COLOR_TEXT : color_of_side(side),
                                 winner == FRAY_DRAW ? "A draw" : verdict, .below = false});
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
    const fray_event *event = cue->event;
    const ui_color color = color_of_stack(scene, event->stack);
    const ui_vec from = point_of_square(event->from);
    const ui_vec to = point_of_square(event->to);
    tween_start(&scene->actors[event->stack].opacity, 0, cue->start, cue->impact - cue->start);
    scene_show(scene, EFFECT_CHARGE, from, cue->start, 0.25, 0.7, color);
    scene_show(scene, EFFECT_STAR, from, cue->start + 0.05, 0.4, 0.5, color);
    scene_show(scene, EFFECT_STAR, to, cue->impact - 0.05, 0.45, 0.65, color);
    scene_show(scene, EFFECT_WAVE, to, cue->impact, 0.45, 0.7, color);
    effects_add(&scene->effects, (ui_effect){EFFECT_JUMP, cue->start + 0.1, 0.45, from, to,
                                             .size = 0.1, .color = color_fade(color, 0.7)});
}

static void begin_fire(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const ui_vec at = scene->actors[event->stack].at;
    face_target(scene, cue);
    weapons_show_fire(scene, cue);
    impacts_show(scene, cue, at);
    if (event->cause == FRAY_CAUSE_REACTION)
        effects_add_words(&scene->effects,
                          (ui_words){at, cue->start, COLOR_ACCENT, "Reaction fire",
                                     .below = scene->actors[event->target].at.y < at.y});
}

static void begin_launch(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id stack = cue->event->stack;
    const ui_launch launch = {scene->actors[stack].at, scene->actors[cue->event->target].at,
                              cue->impact};
    const ui_vec tubes = vec_toward(launch.from, vec_bearing(launch.from, launch.toward), 0.35);
    face_target(scene, cue);
    scene->launches[cue->event->salvo % FRAY_MAX_SALVOS] = launch;
    scene_show(scene, EFFECT_STAR, tubes, cue->impact - 0.05, 0.3, 0.3,
               color_of_stack(scene, stack));
    scene_show(scene, EFFECT_CLOUD, tubes, cue->impact, 0.7, 0.3, color_fade(COLOR_DIM, 0.7));
}

static void begin_flight(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const bool torpedo = weapon_of(&scene->view, event)->family == FRAY_FAMILY_TORPEDO;
    const fray_salvo_view *salvo = scene_salvo(scene, event->salvo);
    const ui_effect trail = {
        .type = EFFECT_TRAIL,
        .start = cue->start,
        .duration = cue->impact - cue->start + TRAIL_SECONDS,
        .from = scene_salvo_point(scene, event->salvo, event->salvo_from, cue->start),
        .to = scene_salvo_point(scene, event->salvo, event->salvo_to, cue->impact),
        .size = torpedo ? 0.13 : 0.075,
        .color = color_of_stack(scene, event->stack)};
    effects_add(&scene->effects, trail);
    /* Asteroids have taken some of the missiles. */
    if (salvo && event->missiles < salvo->count)
        scene_show(scene, EFFECT_EXPLOSION, trail.to, cue->impact, 0.4, 0.16, COLOR_FIRE);
}

static ui_vec salvo_end(const ui_scene *scene, const ui_cue *cue)
{
    return scene_salvo_point(scene, cue->event->salvo, cue->event->salvo_to, cue->start);
}

static void begin_strike(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const ui_vec at = salvo_end(scene, cue);
    impacts_show(scene, cue, scene->launches[event->salvo % FRAY_MAX_SALVOS].from);
    if (event->evasion != FRAY_NOT_EVADED || event->volley.hits == 0) {
        scene_show(scene, EFFECT_CLOUD, at, cue->start, 0.5, 0.25, COLOR_DIM);
        return;
    }
    /* A salvo strikes from some way off, so it is seen to dart in. */
    const ui_vec target = scene->actors[event->target].at;
    const ui_color color = color_of_stack(scene, event->stack);
    effects_add(&scene->effects, (ui_effect){EFFECT_JUMP, cue->start, 0.25, at, target, .size = 0.2,
                                             .color = color});
    scene_show(scene, EFFECT_EXPLOSION, vec_lerp(at, target, 0.7), cue->start, 0.45, 0.28,
               COLOR_FIRE);
    if (weapon_of(&scene->view, event)->family == FRAY_FAMILY_TORPEDO)
        scene_show(scene, EFFECT_STAR, target, cue->start, 0.4, 0.7, color);
}

static const char *words_for_loss(fray_cause cause)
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

static void begin_salvo_loss(ui_scene *scene, const ui_cue *cue)
{
    const ui_vec at = salvo_end(scene, cue);
    const char *words = words_for_loss(cue->event->cause);
    scene_show(scene, EFFECT_EXPLOSION, at, cue->start, 0.4, 0.15, COLOR_FIRE);
    scene_show(scene, EFFECT_CLOUD, at, cue->start, 0.7, 0.3, COLOR_DIM);
    if (words)
        effects_add_words(&scene->effects,
                          (ui_words){at, cue->start, COLOR_DIM, words, .below = false});
}

static void begin_impairment(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const fray_part *device = weapon_of(&scene->view, event);
    const ui_color color = look_of_weapon(device).color;
    const ui_vec at = scene->actors[event->target].at;
    const bool drive = device->device == FRAY_DEVICE_DISSIPATOR;
    for (int ring = 0; drive && ring < 3; ring++)
        scene_show(scene, EFFECT_CHARGE, at, cue->start + 0.12 * ring, 0.45, 0.75, color);
    if (!drive)
        scene_show(scene, EFFECT_CRACKLE, at, cue->start, 0.8, 0.48, color);
    announce(scene, cue, event->target, color, drive ? "Drive damaged" : "Computers damaged");
}

static void begin_thaw(ui_scene *scene, const ui_cue *cue)
{
    const ui_vec at = scene->actors[cue->event->stack].at;
    effects_add(&scene->effects, (ui_effect){EFFECT_DEBRIS, cue->start, 0.7, .to = at, .size = 1,
                                             .count = 18, .color = COLOR_ICE});
    scene_show(scene, EFFECT_WAVE, at, cue->start, 0.45, 0.9, COLOR_ICE);
    announce(scene, cue, cue->event->stack, COLOR_ICE, "Released");
}

static void begin_cloaking(ui_scene *scene, const ui_cue *cue)
{
    const bool cloaks = cue->event->type == FRAY_EVENT_CLOAK;
    ui_actor *actor = &scene->actors[cue->event->stack];
    tween_start(&actor->opacity, resting_opacity(cloaks), cue->start, cloaks ? 0.3 : 0.15);
    effects_add(&scene->effects,
                (ui_effect){EFFECT_SHIMMER, cue->start, 0.5, .to = actor->at, .size = 0.6,
                            .angle = cloaks ? M_PI : 0, .color = cloaks ? 0xff9a80ffU : COLOR_ICE});
}

static void begin_repair(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    scene_show(scene, EFFECT_MENDING, scene->actors[event->stack].at, cue->start, 0.9, 0.42,
               COLOR_GOOD);
    announce(scene, cue, event->stack, COLOR_GOOD,
             phrase("+%s", phrase_short_amount(ceil(event->repaired)).text).text);
}

static void begin_retreating(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id stack = cue->event->stack;
    const ui_color color = color_of_stack(scene, stack);
    scene_turn(scene, stack, homeward(scene, stack), cue->start);
    scene_show(scene, EFFECT_CHARGE, scene->actors[stack].at, cue->start, 0.5, 0.7, color);
    announce(scene, cue, stack, color, "Retreating");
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
    for (int ring = 0; ring < 2; ring++)
        scene_show(scene, EFFECT_CHARGE, actor->at, jump - 0.45 + 0.15 * ring, 0.35, 0.75, color);
    scene_show(scene, EFFECT_STAR, actor->at, jump - 0.05, 0.4, 0.6, color);
    announce(scene, cue, stack, color, "Retreats");
    effects_add(&scene->effects,
                (ui_effect){.type = EFFECT_JUMP,
                            .start = jump,
                            .duration = 0.5,
                            .from = actor->at,
                            .to = vec_toward(actor->at, homeward(scene, stack), JUMP_SQUARES),
                            .size = 0.35,
                            .color = color});
}

static void begin_drift(ui_scene *scene, const ui_cue *cue)
{
    const ui_vec at = point_of_square(cue->event->from);
    for (int index = 0; index < ROCKS_A_SQUARE; index++) {
        const ui_rock rock = rock_on(cue->event->from, index);
        ui_effect ghost = {EFFECT_GHOST, cue->start, 1.3, rock.at, .size = rock.size, .share = 1};
        ghost.to = vec_toward(rock.at, vec_bearing(at, rock.at), 0.8);
        fray_text_copy(ghost.text, sizeof ghost.text, rock.art.text);
        effects_add(&scene->effects, ghost);
    }
}

void staging_begin(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    score_begin(scene, cue);
    switch (event->type) {
    case FRAY_EVENT_ROUND:
        begin_round(scene, cue);
        break;
    case FRAY_EVENT_TURN:
        begin_turn(scene, cue);
        break;
    case FRAY_EVENT_STEP:
        begin_step(scene, cue);
        break;
    case FRAY_EVENT_TELEPORT:
        begin_teleport(scene, cue);
        break;
    case FRAY_EVENT_PUSH:
        announce(scene, cue, event->target, COLOR_SHIELD, "Repulsed");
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
        begin_strike(scene, cue);
        break;
    case FRAY_EVENT_SALVO_LOST:
        begin_salvo_loss(scene, cue);
        break;
    case FRAY_EVENT_HARM:
        impacts_show(scene, cue, scene->actors[event->stack].at);
        break;
    case FRAY_EVENT_IMPAIR:
        begin_impairment(scene, cue);
        break;
    case FRAY_EVENT_FREEZE:
        announce(scene, cue, event->target, COLOR_ICE, "In stasis");
        break;
    case FRAY_EVENT_THAW:
        begin_thaw(scene, cue);
        break;
    case FRAY_EVENT_CLOAK:
    case FRAY_EVENT_UNCLOAK:
        begin_cloaking(scene, cue);
        break;
    case FRAY_EVENT_REPAIR:
        begin_repair(scene, cue);
        break;
    case FRAY_EVENT_DESTROYED:
        impacts_show_destruction(scene, cue);
        break;
    case FRAY_EVENT_RETREATING:
        begin_retreating(scene, cue);
        break;
    case FRAY_EVENT_RETREAT:
        begin_retreat(scene, cue);
        break;
    case FRAY_EVENT_ASTEROID_GONE:
        begin_drift(scene, cue);
        break;
    case FRAY_EVENT_END:
        begin_end(scene, cue);
        break;
    case FRAY_EVENT_RETURN:
        announce(scene, cue, event->stack, color_of_stack(scene, event->stack),
                 "Retreat called off");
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
    } else if (event->type == FRAY_EVENT_TELEPORT && share >= 1) {
        const double opacity = resting_opacity(scene->view.stacks[event->stack].cloaked);
        scene->actors[event->stack].opacity =
            (ui_tween){0, opacity, cue->impact, cue->impact + 0.2};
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
