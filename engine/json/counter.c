/* The answer of a search for a counter, as JSON. */
#include "json/lab.h"

/* The numbers are exact, because a scenario with rounded figures would be another battle. */
char *fray_counter_json(const fray_counter *counter)
{
    char *scenario = fray_scenario_json(counter->scenario, NULL);
    json_t *object =
        json_pack("{sI sI sI sI sb}", "seed", (json_int_t)counter->odds.seed, "budget",
                  (json_int_t)counter->budget, "cost", (json_int_t)counter->cost, "fleets_tried",
                  (json_int_t)counter->fleets_tried, "stopped", counter->odds.stopped);
    object = json_with(object, "odds", odds_json(&counter->odds));
    object = json_with(object, "scenario", json_loads(scenario, 0, NULL));
    fray_text_destroy(scenario);
    return json_exact_text(object);
}
