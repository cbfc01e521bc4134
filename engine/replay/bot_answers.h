/* What a bot is told about a battle. */
#ifndef REPLAY_BOT_ANSWERS_H
#define REPLAY_BOT_ANSWERS_H

#include "json/values.h"

#include <starfray/forecast.h>
#include <starfray/replay.h>

/* If `fair`, these two leave out all from which the dice could be worked out. */
json_t *state_json(const fray_replay *replay, bool fair);
json_t *scenario_answer_json(const fray_battle *battle, bool fair);

json_t *legal_json(const fray_battle *battle);
json_t *forecast_json(const fray_forecast *forecast, uint32_t victims);
json_t *chance_json(const fray_battle *battle);

/* Why a computer player gave the order of a step, whose events begin at `first_event` of the
 * answer's. */
json_t *decision_json(const fray_replay *replay, int32_t index, size_t first_event);

/* These two are for the acting stack, so the fighting must not be over. */
json_t *firing_order_json(const fray_battle *battle, fray_stack_id target);
json_t *safe_advance_json(const fray_battle *battle);

#endif
