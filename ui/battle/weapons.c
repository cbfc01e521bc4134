#include "battle/weapons.h"

#include "draw/text.h"

#include <string.h>

/* Seconds that a ship takes to bring its guns to bear. */
#define AIMING 0.14
#define COLOR_SPORES 0xff7dff5aU

typedef struct weapon_look {
    const char *word; /* in the id of the stock part that it is, or is made like */
    ui_color color;
    bool kinetic;
} weapon_look;

static const weapon_look looks[] = {
    {"laser", 0xffff4438U, false},      {"pellet", 0xffffd9a0U, true},
    {"mass-driver", 0xffffc060U, true}, {"gauss", 0xffa8e4ffU, true},
    {"particle", 0xffe0d0ffU, true},    {"neutron", 0xff62ff8aU, false},
    {"graviton", 0xffa070ffU, false},   {"hard-beam", 0xffdfe8ffU, false},
    {"fusion", 0xffffb030U, false},     {"megabolt", 0xff8ae8ffU, false},
    {"phasor", 0xffff70d8U, false},     {"blaster", 0xffb8ff50U, false},
    {"tachyon", 0xff50ffe0U, false},    {"plasma", 0xffff7a30U, false},
    {"death-ray", 0xffff2070U, false},  {"disruptor", 0xff40ffb0U, false},
    {"stellar", 0xfffff080U, false},    {"mauler", 0xffd050ffU, false},
    {"ion-", 0xff5aa0ffU, false},       {"", 0xffc090ffU, false},
};

static const weapon_look *look_of(const fray_part *weapon)
{
    const weapon_look *look = looks;
    while (!strstr(weapon->origin.text, look->word))
        look++;
    return look;
}

static ui_color color_of_weapon(const fray_part *weapon)
{
    return weapon->family == FRAY_FAMILY_BIOWEAPON ? COLOR_SPORES : look_of(weapon)->color;
}

static const fray_part *weapon_of(const ui_scene *scene, const fray_event *event)
{
    return scene->view.stacks[event->stack].banks[event->bank].weapon;
}

void show_words(ui_scene *scene, ui_vec at, double start, ui_color color, const char *text,
                const char *detail)
{
    ui_effect words = {
        .type = EFFECT_WORDS, .start = start, .duration = 0.95, .to = at, .color = color};
    fray_text_copy(words.text, sizeof words.text, text);
    fray_text_copy(words.detail, sizeof words.detail, detail);
    effects_add(&scene->effects, words);
}

/* A few shots stand for many. */
static int shots_shown(int64_t shots)
{
    return shots >= 30 ? 7 : shots >= 4 ? 4 : shots >= 2 ? 2 : 1;
}

void weapons_show_fire(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const fray_volley *volley = &event->volley;
    const fray_part *weapon = weapon_of(scene, event);
    ui_effect shots = {
        .type = EFFECT_BEAM,
        .start = cue->start + AIMING,
        .duration = 0.62,
        .from = scene->actors[event->stack].at,
        .to = scene->actors[event->target].at,
        .size = clamp(0.018 + 0.006 * sqrt(weapon->max_damage), 0.03, 0.08),
        .count = shots_shown(volley->shots),
        .share = volley->shots > 0 ? (double)volley->hits / (double)volley->shots : 0,
        .color = color_of_weapon(weapon),
        .side = scene->view.stacks[event->stack].side,
    };
    if (weapon->family == FRAY_FAMILY_SPECIAL) {
        shots.size = 0.08;
        shots.share = 1;
        effects_add(&scene->effects, (ui_effect){.type = EFFECT_WAVE,
                                                 .start = shots.start,
                                                 .duration = 0.7,
                                                 .to = shots.from,
                                                 .size = 1.4,
                                                 .color = shots.color});
    } else if (weapon->family != FRAY_FAMILY_BEAM) {
        shots.type = EFFECT_BOMBS;
        shots.start = cue->start;
        shots.size = 0.26;
        fray_text_copy(shots.text, sizeof shots.text,
                       weapon->family == FRAY_FAMILY_BOMB        ? "bomb"
                       : weapon->family == FRAY_FAMILY_BIOWEAPON ? "spore"
                       : weapon->family == FRAY_FAMILY_TORPEDO   ? "torpedo"
                                                                 : "missile");
    } else if (look_of(weapon)->kinetic || weapon->attacks > 1) {
        shots.type = EFFECT_BOLTS;
        shots.count *= 2;
        shots.size *= 0.8;
    }
    effects_add(&scene->effects, shots);
}

static double bulk_of(const fray_stack_view *stack)
{
    return stack->is_colony ? 1 : 0.55 + 0.15 * (int)stack->design->hull.part->size_class;
}

/* `count` blasts of about `size`, spread over a stack and over a moment. */
static void show_blasts(ui_scene *scene, ui_effect blast, int count)
{
    const ui_effect first = blast;
    for (int index = 0; index < count; index++) {
        const uint32_t seed = scene->effects.added;
        blast.type = EFFECT_EXPLOSION;
        blast.start = first.start + 0.07 * index;
        blast.duration = 0.4 + first.size * 0.7;
        blast.to = vec_toward(first.to, 2 * M_PI * scatter(seed, 0), 0.06 + 0.2 * scatter(seed, 1));
        blast.size = first.size * lerp(0.75, 1.15, scatter(seed, 2));
        effects_add(&scene->effects, blast);
    }
}

static void tell_result(ui_scene *scene, const ui_cue *cue, ui_vec at)
{
    static const char *const evasions[] = {[FRAY_DISPLACED] = "Displaced",
                                           [FRAY_INTERCEPTED] = "Intercepted",
                                           [FRAY_RESISTED] = "Resisted"};
    const fray_event *event = cue->event;
    const fray_volley *volley = &event->volley;
    ui_phrase detail = {""};
    if (volley->kills > 0)
        detail = phrase("%s destroyed", phrase_short_amount(volley->kills).text);
    if (event->evasion != FRAY_NOT_EVADED)
        show_words(scene, at, cue->impact, COLOR_SHIELD, evasions[event->evasion], "");
    else if (volley->damage > 0)
        show_words(scene, at, cue->impact, COLOR_WHITE,
                   phrase("−%s", phrase_short_amount(greater(volley->damage, 1)).text).text,
                   detail.text);
    else if (volley->population > 0)
        show_words(scene, at, cue->impact, COLOR_WHITE,
                   phrase("−%.1f population", volley->population).text, detail.text);
    else if (volley->absorbed > 0)
        show_words(scene, at, cue->impact, COLOR_SHIELD, "Blocked", "");
    else if (volley->hits == 0 && volley->shots > 0)
        show_words(scene, at, cue->impact, COLOR_DIM, "Missed", "");
    else if (event->type != FRAY_EVENT_DEVICE)
        show_words(scene, at, cue->impact, COLOR_DIM, "No effect", "");
}

void weapons_show_impact(ui_scene *scene, const ui_cue *cue)
{
    const fray_event *event = cue->event;
    const fray_volley *volley = &event->volley;
    const fray_stack_view *target = &scene->view.stacks[event->target];
    const bool spores = weapon_of(scene, event)->family == FRAY_FAMILY_BIOWEAPON;
    const ui_vec at = scene->actors[event->target].at;
    ui_effect hit = {.start = cue->impact, .from = scene->actors[event->stack].at, .to = at};
    if (volley->absorbed > 0) {
        hit.type = EFFECT_SHIELD;
        hit.duration = 0.55;
        hit.size = target->is_colony ? 0.6 : 0.5;
        hit.start = greater(cue->start, cue->impact - 0.1);
        effects_add(&scene->effects, hit);
    }
    hit.start = cue->impact;
    hit.color = spores ? COLOR_SPORES : 0;
    if (volley->kills > 0) {
        const double loss = lesser(1, (double)volley->kills / greater(target->condition.count, 1));
        hit.size = bulk_of(target) * lerp(0.45, 0.62, loss);
        show_blasts(scene, hit, (int)lesser(volley->kills, 2 + 4 * loss));
    } else if (volley->damage > 0 || volley->population > 0 || volley->factories > 0) {
        hit.size = spores ? 0.35 : 0.2;
        show_blasts(scene, hit, 2);
    }
    tell_result(scene, cue, at);
}

void weapons_show_destruction(ui_scene *scene, const ui_cue *cue)
{
    const fray_stack_id id = cue->event->stack;
    const double bulk = bulk_of(&scene->view.stacks[id]);
    ui_effect blast = {.start = cue->start, .to = scene->actors[id].at, .size = 0.9 * bulk};
    show_blasts(scene, blast, 3);
    blast.type = EFFECT_WAVE;
    blast.duration = 0.8;
    blast.size = 1.5 * bulk;
    blast.color = COLOR_ACCENT;
    effects_add(&scene->effects, blast);
}
