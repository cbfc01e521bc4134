/* The answer of a search for a counter, as JSON. */
#include "core/numbers.h"
#include "json/lab.h"

static json_t *record_json(const fray_counter_record *record)
{
    static const fray_player players[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                          FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};
    json_t *against = json_object();
    for (const fray_player *player = players; player < players + COUNT_OF(players); player++)
        against = json_with(against, fray_player_name(*player),
                            json_with(lab_chance_json(record->against[*player]), "battles",
                                      json_integer(record->battles[*player])));
    return against;
}

static json_t *scenario_as_json(const fray_scenario *scenario)
{
    char *text = fray_scenario_json(scenario, NULL);
    json_t *object = text ? json_loads(text, 0, NULL) : NULL;
    fray_text_destroy(text);
    return object;
}

static json_t *alternatives_json(const fray_counter *counter)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < counter->alternative_count; index++) {
        const fray_alternative *other = &counter->alternatives[index];
        fray_scenario changed = *counter->scenario;
        changed.tactical.fleets[counter->side] = other->fleet;
        list = json_with_item(list, json_pack("{sI so so}", "cost", (json_int_t)other->cost,
                                              "against", record_json(&other->record), "scenario",
                                              scenario_as_json(&changed)));
    }
    return list;
}

/* The numbers are exact, because a scenario with rounded figures would be another battle. */
char *fray_counter_json(const fray_counter *counter)
{
    json_t *object =
        json_pack("{sI sI sI sI sb}", "seed", (json_int_t)counter->odds.seed, "budget",
                  (json_int_t)counter->budget, "cost", (json_int_t)counter->cost, "fleets_tried",
                  (json_int_t)counter->fleets_tried, "stopped", counter->odds.stopped);
    object = json_with(object, "odds", odds_json(&counter->odds));
    object = json_with(object, "side", json_string(fray_side_name(counter->side)));
    object = json_with(object, "against", record_json(&counter->record));
    object = json_with(object, "why", json_string(counter->why));
    object = json_with(object, "scenario", scenario_as_json(counter->scenario));
    object = json_with(object, "alternatives", alternatives_json(counter));
    return json_exact_text(object);
}
