/* Sweeps, the ships that a side needs, and odds under other players, as JSON. */
#include "json/lab.h"

#include <starfray/need.h>
#include <starfray/other_players.h>
#include <starfray/sweep.h>

static json_t *sweep_point_json(const fray_sweep *sweep, const fray_sweep_point *point)
{
    json_t *values = json_array();
    for (int32_t axis = 0; axis < sweep->axis_count; axis++)
        values = json_with_item(values, amount_json(point->values[axis]));
    json_t *object = json_with(json_object(), "value", amount_json(point->values[0]));
    return json_with(json_with(object, "values", values), "odds", odds_json(&point->odds));
}

char *fray_sweep_json(const fray_sweep *sweep)
{
    json_t *paths = json_array();
    for (int32_t axis = 0; axis < sweep->axis_count; axis++)
        paths = json_with_item(paths, json_string(sweep->axes[axis].path));
    json_t *points = json_array();
    for (int32_t index = 0; index < sweep->point_count; index++)
        points = json_with_item(points, sweep_point_json(sweep, &sweep->points[index]));
    json_t *object = json_pack("{sI sI sb}", "seed", (json_int_t)sweep->seed, "battles",
                               (json_int_t)sweep->battles, "stopped", sweep->stopped);
    return json_text(json_with(json_with(object, "paths", paths), "sweep", points));
}

static json_t *need_stack_json(const fray_need_stack *stack)
{
    json_t *object =
        json_pack("{ss si si}", "name", stack->name, "count", stack->count, "had", stack->had);
    return json_with(object, "cost", amount_json(stack->cost * stack->count));
}

static json_t *need_point_json(const fray_need_point *point)
{
    json_t *object =
        json_pack("{si sI}", "ships", point->ships, "battles", (json_int_t)point->battles);
    object = json_with(object, "cost", amount_json(point->cost));
    return json_with(object, "win", lab_chance_json(point->win));
}

char *fray_need_json(const fray_need *need)
{
    json_t *stacks = json_array();
    for (int32_t index = 0; index < need->stack_count; index++)
        stacks = json_with_item(stacks, need_stack_json(&need->stacks[index]));
    json_t *tried = json_array();
    for (int32_t index = 0; index < need->point_count; index++)
        tried = json_with_item(tried, need_point_json(&need->points[index]));
    json_t *object =
        json_pack("{sI sb ss ss? sf sb sb si sf}", "seed", (json_int_t)need->odds.seed, "stopped",
                  need->stopped, "side", fray_side_name(need->side), "stack",
                  need->stack == FRAY_WHOLE_FLEET ? NULL : need->stacks[need->stack].name, "win",
                  need->win, "reached", need->reached, "falls_again", need->falls_again, "ships",
                  need->ships, "multiple", need->multiple);
    object = json_with(object, "stacks", stacks);
    object = json_with(object, "cost", amount_json(need->cost));
    object = json_with(object, "odds", odds_json(&need->odds));
    return json_text(json_with(object, "tried", tried));
}

static json_t *player_sample_json(const fray_player_sample *sample)
{
    json_t *object =
        json_pack("{ss ss sI sb}", "attacker", fray_player_name(sample->players[FRAY_ATTACKER]),
                  "defender", fray_player_name(sample->players[FRAY_DEFENDER]), "battles",
                  (json_int_t)sample->battles, "differs", sample->differs);
    if (sample->effort > 0)
        object = json_with(object, "effort", json_real(sample->effort));
    return json_with(object, "attacker_win", lab_chance_json(sample->attacker_win));
}

char *fray_other_players_json(const fray_odds *odds, const fray_other_players *others)
{
    if (others->sample_count == 0)
        return fray_odds_json(odds);
    json_t *samples = json_array();
    for (int32_t index = 0; index < others->sample_count; index++)
        samples = json_with_item(samples, player_sample_json(&others->samples[index]));
    json_t *object = json_with(json_pack("{sb}", "matter", others->matter), "samples", samples);
    return json_text(json_with(odds_json(odds), "other_players", object));
}
