/* How a ground battle went, as JSON. */
#include "json/tactical.h"

#include <starfray/ground.h>

char *fray_ground_battle_json(const fray_ground_battle *battle)
{
    fray_outcome outcome;
    if (fray_ground_battle_outcome(battle, &outcome) != FRAY_OK)
        return NULL;
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    json_t *census = json_array();
    for (const fray_ground_census *heads = view.census; heads < view.census + view.census_count;
         heads++)
        census = json_with_item(census, json_pack("{si si si}", "step", heads->step, "droids",
                                                  heads->droids, "jedi", heads->jedi));
    return json_text(json_with(outcome_json(&outcome), "census", census));
}
