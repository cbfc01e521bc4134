/* A whole attrition battle as JSON. */
#include "json/tactical.h"

#include <starfray/attrition.h>

static json_t *place_json(fray_square place)
{
    return place.x == FRAY_ATTRITION_UNSET ? json_null() : json_pack("[ii]", place.x, place.y);
}

static json_t *force_json(const fray_attrition_force *force)
{
    return json_pack("{ss si si si sb}", "owner", fray_attrition_owner_name(force->owner), "start",
                     force->start, "hit_percent", force->hit_percent, "lost", force->lost, "broken",
                     force->broken);
}

/* Takes ownership of `rounds`. */
static json_t *fight_json(const fray_attrition_fight *fight, json_t *rounds)
{
    return json_pack("{ss ss ss so so so}", "kind", fight->assault ? "assault" : "fleet-battle",
                     "winner", fray_winner_name(fight->winner), "ended",
                     fray_ending_name(fight->ended), "attacker",
                     force_json(&fight->forces[FRAY_ATTACKER]), "defender",
                     force_json(&fight->forces[FRAY_DEFENDER]), "rounds", rounds);
}

static json_t *fleets_json(const fray_attrition_view *view)
{
    json_t *list = json_array();
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < view->fleet_counts[side]; index++) {
            const fray_attrition_fleet_view *fleet = &view->fleets[side][index];
            list = json_with_item(
                list, json_pack("{ss ss ss si so so si}", "owner", fray_side_name(side), "name",
                                fleet->name, "state", fray_attrition_state_name(fleet->state),
                                "ships", fleet->ships, "from", place_json(fleet->from), "to",
                                place_json(fleet->to), "turns", fleet->turns));
        }
    }
    return list;
}

static json_t *system_json(fray_square place, const fray_attrition_view *view)
{
    const bool held = view->garrison != FRAY_ATTRITION_UNSET;
    return json_pack("{so ss? so}", "at", place_json(place), "owner",
                     held ? fray_attrition_owner_name(view->owner) : NULL, "garrison",
                     held ? json_integer(view->garrison) : json_null());
}

static json_t *battle_json(fray_attrition_battle *battle, fray_square system,
                           fray_messages *messages)
{
    json_t *fights = json_array();
    json_t *rounds = NULL;
    json_t *lines = json_array();
    fray_attrition_view view;
    do {
        fray_attrition_battle_step(battle);
        fray_attrition_battle_view(battle, &view);
        const fray_attrition_fight *fight = &view.fights[view.fight_count - 1];
        if (view.step == FRAY_ATTRITION_ENGAGE)
            rounds = json_array();
        else if (view.step == FRAY_ATTRITION_ROUND)
            rounds = json_with_item(rounds, json_pack("{si si}", "attacker_lost",
                                                      fight->forces[FRAY_ATTACKER].just_lost,
                                                      "defender_lost",
                                                      fight->forces[FRAY_DEFENDER].just_lost));
        else
            fights = json_with_item(fights, fight_json(fight, rounds));
        fray_attrition_battle_tell(battle, messages);
        while (fray_messages_waiting(messages) > 0)
            lines = json_with_item(lines, json_string(fray_messages_next(messages)));
    } while (!view.over);
    fray_outcome outcome;
    fray_attrition_battle_outcome(battle, &outcome);
    return json_merged(outcome_json(&outcome),
                       json_pack("{so so so so}", "fights", fights, "fleets", fleets_json(&view),
                                 "system", system_json(system, &view), "messages", lines));
}

char *fray_attrition_json(const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    fray_attrition_battle *battle = fray_attrition_battle_create(scenario, seed, error);
    if (!battle)
        return NULL;
    fray_messages *messages = fray_messages_create();
    char *text =
        messages ? json_text(battle_json(battle, scenario->attrition->system, messages)) : NULL;
    fray_messages_destroy(messages);
    fray_attrition_battle_destroy(battle);
    if (!text)
        error_set(error, FRAY_NO_MEMORY, "", "out of memory, or a name is not text in UTF-8");
    return text;
}
