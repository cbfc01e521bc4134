#include "screens/models/attrition/round_effects.h"

#include "screens/models/attrition/formation.h"

#include <SDL_stdinc.h>

enum { MOST_MISSES = 14 };

/* A lone bolt lands a quarter of the way through its effect. */
#define FLIGHT_SECONDS 0.45
#define SHOT_SECONDS (4 * FLIGHT_SECONDS)

static ui_vec place_of(const ui_stage *stage, ui_party party, int figure)
{
    return figure_pose(stage, &stage->before, party, figure).at;
}

static void add_loss(ui_stage *stage, ui_party party, int figure, double time)
{
    ui_effect blast = {EFFECT_EXPLOSION, time, 0.7, .to = place_of(stage, party, figure),
                       .size = 0.32};
    effects_add(&stage->effects, blast);
    blast.type = EFFECT_DEBRIS;
    blast.count = 2;
    blast.size = 0.45;
    blast.color = party_color(&stage->setup, party);
    effects_add(&stage->effects, blast);
}

/* A hit for each figure that falls, and some misses besides. */
static void add_fire(ui_stage *stage, ui_party firing, ui_party target)
{
    const int guns = figures_for(stage, stage_ships(stage, &stage->before, firing));
    const int standing = figures_for(stage, stage_ships(stage, &stage->before, target));
    const int hits = standing - figures_for(stage, stage_ships(stage, &stage->view, target));
    const int misses = (int)clamp(guns - hits, 0, MOST_MISSES);
    for (int shot = 0; shot < hits + misses; shot++) {
        const int figure = standing - 1 - shot % standing;
        const double early = 0.35 * scatter(stage->effects.added, 0);
        effects_add(&stage->effects,
                    (ui_effect){EFFECT_BOLTS, stage->clock + IMPACT - FLIGHT_SECONDS - early,
                                SHOT_SECONDS, place_of(stage, firing, shot % guns),
                                place_of(stage, target, figure), .size = 0.034, .count = 1,
                                .share = shot < hits, .color = party_color(&stage->setup, firing)});
        if (shot < hits)
            add_loss(stage, target, figure, stage->clock + IMPACT - early / 2);
    }
}

void volley_add_effects(ui_stage *stage)
{
    const fray_attrition_fight *fight = latest_fight(&stage->view);
    if (stage->view.captured)
        effects_add(&stage->effects, (ui_effect){EFFECT_WAVE, stage->clock + 1.4, 1.4,
                                                 .to = PLANET_MIDDLE, .size = 2 * PLANET_RADIUS,
                                                 .color = owner_color(stage->view.owner)});
    if (stage->view.step != FRAY_ATTRITION_ROUND)
        return;
    for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER; force++)
        add_fire(stage, party_in(fight, force), party_in(fight, !force));
}

ui_sound volley_sound(const ui_stage *stage, double since)
{
    const fray_attrition_view *view = &stage->view;
    const fray_attrition_force *forces = latest_fight(view)->forces;
    const bool round = view->step == FRAY_ATTRITION_ROUND;
    const struct {
        bool applies;
        double age;
        ui_sound sound;
    } cues[] = {
        {view->step == FRAY_ATTRITION_ENGAGE, 0.3, SOUND_ENGINES},
        {round, 0.15, SOUND_PULSE},
        {round && forces[FRAY_ATTACKER].just_lost + forces[FRAY_DEFENDER].just_lost > 0,
         IMPACT - 0.1, SOUND_KILL},
        {view->step == FRAY_ATTRITION_SETTLE && !view->captured, 0.6, SOUND_JUMP},
        {view->over, 1.6, SOUND_END},
    };
    for (size_t index = 0; index < SDL_arraysize(cues); index++) {
        const double time = stage->beat_start + cues[index].age;
        if (cues[index].applies && time > since && time <= stage->clock)
            return cues[index].sound;
    }
    return SOUND_NONE;
}
