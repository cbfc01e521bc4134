#include "screens/battle/playback/weapon_effects.h"
#include "shared/device_looks.h"

#include <SDL_stdinc.h>
#include <string.h>

static const struct beam_look {
    const char *word; /* found in the id of the stock part that the beam is or is made like */
    ui_weapon_look look;
} beam_looks[] = {
    {"gatling", {EFFECT_BOLTS, 0xffff4438U, SOUND_PULSE, NULL}},
    {"laser", {EFFECT_BEAM, 0xffff3028U, SOUND_LASER, NULL}},
    {"pellet", {EFFECT_BOLTS, 0xffffd9a0U, SOUND_GUNS, NULL}},
    {"mass-driver", {EFFECT_BOLTS, 0xffffb040U, SOUND_GUNS, NULL}},
    {"gauss", {EFFECT_BOLTS, 0xff88d4ffU, SOUND_GUNS, NULL}},
    {"particle", {EFFECT_BOLTS, 0xffc8a8ffU, SOUND_GUNS, NULL}},
    {"neutron", {EFFECT_BEADS, 0xff38ff68U, SOUND_PULSE, NULL}},
    {"graviton", {EFFECT_HELIX, 0xff9058ffU, SOUND_STREAM, NULL}},
    {"tachyon", {EFFECT_HELIX, 0xff30ffd8U, SOUND_STREAM, NULL}},
    {"hard-beam", {EFFECT_BEAM, 0xff9fb8e8U, SOUND_FUSION, NULL}},
    {"fusion", {EFFECT_BEAM, 0xffff9818U, SOUND_FUSION, NULL}},
    {"megabolt", {EFFECT_LIGHTNING, 0xffffe860U, SOUND_ION, NULL}},
    {"pulse-phasor", {EFFECT_BOLTS, 0xffff48c8U, SOUND_PULSE, NULL}},
    {"phasor", {EFFECT_BEADS, 0xffff48c8U, SOUND_PULSE, NULL}},
    {"blaster", {EFFECT_BOLTS, 0xffa0ff38U, SOUND_PULSE, NULL}},
    {"tri-focus", {EFFECT_FIREBALLS, 0xff5090ffU, SOUND_PLASMA, NULL}},
    {"plasma", {EFFECT_FIREBALLS, 0xffff6020U, SOUND_PLASMA, NULL}},
    {"disruptor", {EFFECT_RIPPLES, 0xff30ffa0U, SOUND_DISRUPTOR, NULL}},
    {"death-ray", {EFFECT_LANCE, 0xffff1050U, SOUND_LANCE, NULL}},
    {"stellar", {EFFECT_LANCE, 0xffffc838U, SOUND_LANCE, NULL}},
    {"mauler", {EFFECT_LANCE, 0xffb040ffU, SOUND_LANCE, NULL}},
    {"ion-", {EFFECT_LIGHTNING, 0xff4088ffU, SOUND_ION, NULL}},
    {"", {EFFECT_BEAM, 0xffb078ffU, SOUND_LASER, NULL}},
};

static ui_weapon_look look_of_device(const fray_part *special)
{
    const ui_device_look *look = device_look(special->device);
    const bool variant = look->variant && strstr(special->origin.text, look->variant);
    return (ui_weapon_look){look->shots, variant ? look->variant_color : look->color, look->sound,
                            NULL};
}

static ui_weapon_look look_of_beam(const fray_part *beam)
{
    const struct beam_look *row = beam_looks;
    while (!strstr(beam->origin.text, row->word))
        row++;
    return row->look;
}

ui_weapon_look weapon_look(const fray_part *weapon)
{
    switch (weapon->family) {
    case FRAY_FAMILY_BEAM:
        return look_of_beam(weapon);
    case FRAY_FAMILY_MISSILE:
        return (ui_weapon_look){EFFECT_BOMBS, COLOR_FLASH, SOUND_MISSILE, "missile"};
    case FRAY_FAMILY_TORPEDO:
        return (ui_weapon_look){EFFECT_BOMBS, COLOR_FLASH, SOUND_TORPEDO, "torpedo"};
    case FRAY_FAMILY_BOMB:
        return (ui_weapon_look){EFFECT_BOMBS, COLOR_FIRE, SOUND_BOMBS, "bomb"};
    case FRAY_FAMILY_BIOWEAPON:
        return (ui_weapon_look){EFFECT_BOMBS, 0xff7dff5aU, SOUND_SPORES, "spore"};
    default:
        return look_of_device(weapon);
    }
}

const fray_part *weapon_of(const fray_view *view, const fray_event *event)
{
    return view->stacks[event->stack].banks[event->bank].weapon;
}

int shots_shown(int64_t shots)
{
    enum { ALL_SHOWN = 3, MOST_SHOWN = 20 };
    return (int)clamp(round(sqrt(ALL_SHOWN * (double)shots) * 0.85),
                      clamp((double)shots, 1, ALL_SHOWN), MOST_SHOWN);
}

static void show_volley(ui_scene *scene, const ui_timed_event *timed, ui_effect shots)
{
    const fray_volley *volley = &timed->event->volley;
    const fray_part *weapon = weapon_of(&scene->view, timed->event);
    shots.size = clamp(0.016 + 0.005 * sqrt(weapon->max_damage), 0.026, 0.055);
    shots.count = shots_shown(volley->shots);
    shots.share = volley->shots > 0 ? (double)volley->hits / (double)volley->shots : 0;
    if (weapon->heavy) {
        shots.size *= 1.45;
        shots.count = SDL_max(SDL_min(shots.count, 3), (shots.count + 1) / 2);
    }
    /* Many shots are thinner, or they would merge into one white bar. */
    shots.size *= lesser(1, pow(3.0 / shots.count, 0.55));
    if (shots.type == EFFECT_BOLTS) {
        shots.count *= 3;
    } else if (shots.type == EFFECT_HELIX || shots.type == EFFECT_LIGHTNING) {
        shots.count = (shots.count + 1) / 2;
    } else if (shots.type == EFFECT_LANCE) {
        shots = (ui_effect){EFFECT_LANCE,
                            timed->start,
                            0.95,
                            shots.from,
                            shots.to,
                            .count = 1,
                            .size = weapon->max_damage > 100 ? 0.17 : 0.12,
                            .share = shots.share,
                            .color = shots.color};
    } else if (shots.type == EFFECT_BOMBS) {
        shots.start = timed->start;
        shots.size = 0.28;
    }
    effects_add(&scene->effects, shots);
}

static void show_device(ui_scene *scene, ui_effect shots, int32_t range)
{
    ui_effects *effects = &scene->effects;
    if (shots.type == EFFECT_DISCHARGE) {
        scene_add_effect(scene, EFFECT_CHARGE, shots.from, shots.start - AIMING, 0.25, 0.8,
                         shots.color);
        scene_add_effect(scene, EFFECT_DISCHARGE, shots.from, shots.start, 0.9, range, shots.color);
        return;
    }
    if (shots.type == EFFECT_WAVE) {
        for (int pulse = 0; pulse < 3; pulse++)
            scene_add_effect(scene, EFFECT_WAVE, shots.from, shots.start + 0.13 * pulse, 0.75, 1.8,
                             shots.color);
        scene_add_effect(scene, EFFECT_STAR, shots.from, shots.start - AIMING, 0.5, 0.6,
                         shots.color);
        return;
    }
    if (shots.type == EFFECT_BLACK_HOLE || shots.type == EFFECT_CRYSTAL) {
        const bool hole = shots.type == EFFECT_BLACK_HOLE;
        scene_add_effect(scene, shots.type, shots.to, shots.start, hole ? 1.05 : 0.45,
                         hole ? 0.8 : STASIS_RADIUS, shots.color);
        shots.type = EFFECT_BEAM;
        shots.duration = 0.45;
    }
    shots.size = shots.type == EFFECT_SPRAY ? 0.42 : shots.type == EFFECT_RIPPLES ? 0.085 : 0.045;
    shots.count = shots.type == EFFECT_LIGHTNING ? 2 : 1;
    shots.share = 1;
    effects_add(effects, shots);
}

void weapon_effects_show(ui_scene *scene, const ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const ui_weapon_look look = weapon_look(weapon_of(&scene->view, event));
    ui_effect shots = {
        .type = look.shots,
        .start = timed->start + AIMING,
        .duration = 0.62,
        .from = scene->poses[event->stack].at,
        .to = scene->poses[event->target].at,
        .color = look.color,
        .side = scene->view.stacks[event->stack].side,
    };
    if (look.art)
        fray_text_copy(shots.text, sizeof shots.text, look.art);
    if (event->type == FRAY_EVENT_DEVICE)
        show_device(scene, shots, scene->view.stacks[event->stack].banks[event->bank].range);
    else
        show_volley(scene, timed, shots);
}
