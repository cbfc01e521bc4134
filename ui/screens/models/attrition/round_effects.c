#include "screens/models/attrition/round_effects.h"

#include "screens/models/attrition/formation.h"

#include <SDL_stdinc.h>

enum { MOST_MISSES = 14 };

/* A lone bolt lands a quarter of the way through its effect. */
#define FLIGHT_SECONDS 0.45
#define SHOT_SECONDS (4 * FLIGHT_SECONDS)

static ui_vec place_of(const ui_attrition_playback *playback, fray_attrition_party party, int token)
{
    return token_pose(playback, &playback->before, party, token).at;
}

static void add_loss(ui_attrition_playback *playback, fray_attrition_party party, int token,
                     double time)
{
    ui_effect blast = {EFFECT_EXPLOSION, time, 0.7, .to = place_of(playback, party, token),
                       .size = 0.32};
    effects_add(&playback->effects, blast);
    blast.type = EFFECT_DEBRIS;
    blast.count = 2;
    blast.size = 0.45;
    blast.color = party_color(&playback->setup, party);
    effects_add(&playback->effects, blast);
}

/* Adds a hit for each token that falls, and some misses besides. */
static void add_fire(ui_attrition_playback *playback, fray_attrition_party firing,
                     fray_attrition_party target)
{
    const int guns = tokens_for(playback, fray_attrition_ships_of(&playback->before, firing).left);
    const int standing =
        tokens_for(playback, fray_attrition_ships_of(&playback->before, target).left);
    const int hits =
        standing - tokens_for(playback, fray_attrition_ships_of(&playback->view, target).left);
    const int misses = (int)clamp(guns - hits, 0, MOST_MISSES);
    for (int shot = 0; shot < hits + misses; shot++) {
        const int token = standing - 1 - shot % standing;
        const double early = 0.35 * scatter(playback->effects.added, 0);
        effects_add(&playback->effects,
                    (ui_effect){EFFECT_BOLTS, playback->clock + IMPACT - FLIGHT_SECONDS - early,
                                SHOT_SECONDS, place_of(playback, firing, shot % guns),
                                place_of(playback, target, token), .size = 0.034, .count = 1,
                                .share = shot < hits,
                                .color = party_color(&playback->setup, firing)});
        if (shot < hits)
            add_loss(playback, target, token, playback->clock + IMPACT - early / 2);
    }
}

void round_effects_add(ui_attrition_playback *playback)
{
    const fray_attrition_fight *fight = latest_fight(&playback->view);
    if (playback->view.captured)
        effects_add(&playback->effects, (ui_effect){EFFECT_WAVE, playback->clock + 1.4, 1.4,
                                                    .to = PLANET_MIDDLE, .size = 2 * PLANET_RADIUS,
                                                    .color = owner_color(playback->view.owner)});
    if (playback->view.step != FRAY_ATTRITION_ROUND)
        return;
    for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER; force++)
        add_fire(playback, fray_attrition_party_in(fight, force),
                 fray_attrition_party_in(fight, !force));
}

ui_sound round_effects_sound(const ui_attrition_playback *playback, double since)
{
    const fray_attrition_view *view = &playback->view;
    const fray_attrition_force *forces = latest_fight(view)->forces;
    const bool round = view->step == FRAY_ATTRITION_ROUND;
    const struct {
        bool applies;
        double age;
        ui_sound sound;
    } events[] = {
        {view->step == FRAY_ATTRITION_ENGAGE, 0.3, SOUND_ENGINES},
        {round, 0.15, SOUND_PULSE},
        {round && forces[FRAY_ATTACKER].just_lost + forces[FRAY_DEFENDER].just_lost > 0,
         IMPACT - 0.1, SOUND_KILL},
        {view->step == FRAY_ATTRITION_SETTLE && !view->captured, 0.6, SOUND_JUMP},
        {view->over, 1.6, SOUND_END},
    };
    for (size_t index = 0; index < SDL_arraysize(events); index++) {
        const double time = playback->step_start + events[index].age;
        if (events[index].applies && time > since && time <= playback->clock)
            return events[index].sound;
    }
    return SOUND_NONE;
}
