/* How a battle ended, as JSON. */
#include "files/json.h"

#include <inttypes.h>

static json_t *side_json(const fray_side_outcome *side)
{
    json_t *stacks = json_array();
    for (const fray_stack_outcome *stack = side->stacks; stack < side->stacks + side->stack_count;
         stack++)
        stacks = json_with_item(
            stacks, json_pack("{ss si si si si so}", "name", stack->name, "start", stack->start,
                              "survived", stack->survived, "retreated", stack->retreated, "lost",
                              stack->lost, "cost_lost", amount_json(stack->cost_lost)));
    return json_pack("{so sI so}", "stacks", stacks, "hull_points_lost",
                     (json_int_t)side->hull_points_lost, "cost_lost", amount_json(side->cost_lost));
}

static json_t *colony_json(const fray_colony_outcome *colony)
{
    return json_pack("{si si si sb si so so}", "bases_lost", colony->bases_lost, "population_lost",
                     colony->population_lost, "factories_lost", colony->factories_lost, "destroyed",
                     colony->destroyed, "bases", colony->bases, "population",
                     amount_json(colony->population), "factories", amount_json(colony->factories));
}

static json_t *outcome_json(const fray_outcome *outcome)
{
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, outcome->hash);
    json_t *defender = side_json(&outcome->sides[FRAY_DEFENDER]);
    if (outcome->has_colony)
        defender = json_with(defender, "colony", colony_json(&outcome->colony));
    json_t *incidents = json_array();
    for (int32_t index = 0; index < outcome->incident_count; index++)
        incidents =
            json_with_item(incidents, json_string(fray_incident_name(outcome->incidents[index])));
    return json_pack("{ss sI ss ss si ss so so sb so}", "model", fray_model_name(outcome->model),
                     "seed", (json_int_t)outcome->seed, "winner", fray_winner_name(outcome->winner),
                     "ended", fray_ending_name(outcome->ended), "rounds", outcome->rounds, "hash",
                     hash, "attacker", side_json(&outcome->sides[FRAY_ATTACKER]), "defender",
                     defender, "bioweapons_used", outcome->bioweapons_used, "incidents", incidents);
}

char *fray_outcome_json(const fray_outcome *outcome)
{
    return json_text(outcome_json(outcome));
}
