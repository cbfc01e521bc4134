#include "replay/bot_answers.h"

#include "formats/scenario_format.h"
#include "replay/decision_json.h"
#include "tactical/history.h"

static json_t *bank_json(json_t *stored, const fray_bank_view *bank)
{
    return json_merged(json_pack("{sO ss ss}", "id", json_object_get(stored, "id"), "weapon",
                                 bank->weapon->id.text, "family",
                                 fray_family_name(bank->weapon->family)),
                       json_incref(stored));
}

/* Adds to the keys that a replay stores for a stack those that it leaves to its scenario. */
static json_t *stack_json(json_t *stored, const fray_stack_view *stack)
{
    json_t *banks = json_array();
    for (int32_t index = 0; index < stack->bank_count; index++)
        banks = json_with_item(
            banks, bank_json(json_array_get(json_object_get(stored, "banks"), (size_t)index),
                             &stack->banks[index]));
    json_t *object =
        json_pack("{sO ss ss sb si si}", "id", json_object_get(stored, "id"), "side",
                  fray_side_name(stack->side), "name", stack->name, "is_colony", stack->is_colony,
                  "start", stack->start, "hit_points",
                  stack->is_colony ? stack->base->hit_points : stack->design->hit_points);
    object = json_with(json_merged(object, json_incref(stored)), "banks", banks);
    if (stack->is_colony)
        return object;
    json_object_del(object, "population");
    json_object_del(object, "factories");
    json_object_del(object, "bomb_defense");
    if (stack->arrives > 0)
        object = json_with(object, "arrives", json_integer(stack->arrives));
    if (stack->is_half)
        object = json_with(object, "parent", json_integer(stack->parent));
    return stack->presence == FRAY_ON_BOARD || stack->presence == FRAY_TO_COME
               ? object
               : json_with(object, "at", json_null());
}

static json_t *objective_json(const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    fray_objective_progress progress;
    if (!fray_view_objective(view, &progress))
        return json_null();
    json_t *object =
        json_pack("{ss ss so si ss ss so}", "type", fray_objective_type_name(objective->type),
                  "side", fray_side_name(objective->side), "stack",
                  objective->stack == FRAY_NO_STACK ? json_null() : json_integer(objective->stack),
                  "rounds", objective->rounds, "goal", progress.goal, "state", progress.state,
                  "progress", amount_json(progress.share));
    if (objective->type != FRAY_OBJECTIVE_ESCAPE)
        return object;
    return json_merged(
        object, json_pack("{si si}", "ships", objective->ships, "column", objective->column));
}

static void hide_dice(json_t *object)
{
    json_object_del(object, "seed");
    json_object_del(object, "hash");
}

json_t *state_json(const fray_replay *replay, bool fair)
{
    const fray_battle *battle = latest_battle(replay);
    fray_view view;
    fray_battle_view(battle, &view);
    json_t *stored = view_json(&view, NULL);
    json_t *stacks = json_array();
    for (fray_stack_id id = 0; id < view.stack_count; id++)
        stacks = json_with_item(
            stacks, stack_json(json_array_get(json_object_get(stored, "stacks"), (size_t)id),
                               &view.stacks[id]));
    json_t *state = json_pack("{sb so sI si}", "over", view.phase == FRAY_PHASE_OVER, "hash",
                              hash_as_json(view.hash), "seed", (json_int_t)fray_replay_seed(replay),
                              "max_rounds", view.max_rounds);
    state = json_with(json_merged(state, stored), "stacks", stacks);
    state = json_with(state, "objective", objective_json(&view));
    fray_outcome outcome;
    if (fray_battle_outcome(battle, &outcome) == FRAY_OK)
        state = json_with(state, "result", outcome_json(&outcome));
    if (fair) {
        hide_dice(state);
        hide_dice(json_object_get(state, "result"));
    }
    return state;
}

/* Of one ship or base, by the stack's id. */
static json_t *costs_json(const fray_battle *battle)
{
    fray_view view;
    fray_battle_view(battle, &view);
    json_t *costs = json_array();
    for (const fray_stack_view *stack = view.stacks; stack < view.stacks + view.stack_count;
         stack++)
        costs = json_with_item(
            costs, amount_json(stack->is_colony ? stack->base->cost : (double)stack->design->cost));
    return costs;
}

json_t *scenario_answer_json(const fray_battle *battle, bool fair)
{
    const fray_scenario *scenario = fray_setup_scenario(fray_battle_setup(battle));
    fray_scenario unseeded = *scenario;
    unseeded.has_seed = false;
    unseeded.seed = 0;
    /* Free text may quote the seed. */
    if (fair)
        unseeded.name[0] = unseeded.description[0] = '\0';
    writer out = writer_for(scenario->catalogue, true);
    json_t *written = write_scenario(&out, &unseeded);
    hide_dice(written);
    return json_pack("{so so}", "scenario", written, "costs", costs_json(battle));
}

json_t *legal_json(const fray_battle *battle)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(battle, orders);
    json_t *list = json_array();
    for (int32_t index = 0; index < count; index++)
        list = json_with_item(list, order_json(&orders[index]));
    return json_pack("{so}", "orders", list);
}

/* These properties are only ever written, so they need no bounds. */
#define OUTPUT_PROPERTY(name) PLAIN_PROPERTY(#name, fray_forecast, name, 0, 0)

static const property forecast_properties[] = {
    TOTAL_PROPERTY(fray_forecast, shots),
    OUTPUT_PROPERTY(hit_chance),
    OUTPUT_PROPERTY(damage),
    OUTPUT_PROPERTY(lands),
    OUTPUT_PROPERTY(can_be_outrun),
    OUTPUT_PROPERTY(survival),
    OUTPUT_PROPERTY(evade_chance),
    OUTPUT_PROPERTY(min_damage),
    OUTPUT_PROPERTY(max_damage),
    OUTPUT_PROPERTY(shield),
    OUTPUT_PROPERTY(blocked),
    OUTPUT_PROPERTY(population),
    OUTPUT_PROPERTY(attack),
    OUTPUT_PROPERTY(weapon_bonus),
    OUTPUT_PROPERTY(defense),
    OUTPUT_PROPERTY(cloak_bonus),
    OUTPUT_PROPERTY(range_penalty),
    END_OF_PROPERTIES,
};

json_t *forecast_json(const fray_forecast *forecast, uint32_t victims)
{
    json_t *ids = json_array();
    for (fray_stack_id id = 0; id < FRAY_MAX_STACKS; id++)
        if (victims >> id & 1)
            ids = json_with_item(ids, json_integer(id));
    json_t *chances = json_array();
    for (int32_t kills = 0; kills < forecast->chance_count; kills++)
        chances = json_with_item(chances, amount_json(forecast->chances[kills]));
    json_t *answer = json_with(
        with_properties(json_object(), forecast_properties, ALL_PROPERTIES, forecast), "kills",
        json_pack("{so so sb}", "mean", amount_json(forecast->mean_kills), "chances", chances,
                  "exact", forecast->exact));
    return json_with(answer, "victims", ids);
}

json_t *chance_json(const fray_battle *battle)
{
    fray_prospects chance;
    fray_battle_chance(battle, &chance);
    return json_pack("{so so so}", "attacker", amount_json(chance.attacker_win), "defender",
                     amount_json(chance.defender_win), "draw", amount_json(chance.draw));
}

json_t *decision_json(const fray_replay *replay, int32_t index, size_t first_event)
{
    const fray_step *step = fray_replay_step(replay, index);
    char why[FRAY_MESSAGE_SIZE];
    fray_replay_describe_decision(replay, index, why, sizeof why);
    return with_decision_keys(json_pack("{si so sI ss ss}", "stack", step->stack, "order",
                                        order_json(&step->order), "event", (json_int_t)first_event,
                                        "reason", fray_reason_name(step->reason), "why", why),
                              step);
}

json_t *firing_order_json(const fray_battle *battle, fray_stack_id target)
{
    fray_order order = {.type = FRAY_ORDER_FIRE, .target = target};
    uint32_t legal = 0;
    for (order.bank = 0; order.bank < FRAY_MAX_BANKS; order.bank++)
        if (fray_battle_check(battle, &order) == FRAY_OK)
            legal |= 1U << order.bank;
    int32_t banks[FRAY_MAX_BANKS];
    const int32_t count =
        fray_battle_firing_order(battle, fray_battle_acting(battle), legal, banks);
    json_t *list = json_array();
    for (int32_t index = 0; index < count; index++) {
        order.bank = banks[index];
        list = json_with_item(list, order_json(&order));
    }
    return json_pack("{so}", "orders", list);
}

json_t *safe_advance_json(const fray_battle *battle)
{
    fray_square to;
    return fray_battle_safe_advance(battle, &to) ? json_pack("{s[ii]}", "to", to.x, to.y)
                                                 : json_pack("{sn}", "to");
}
