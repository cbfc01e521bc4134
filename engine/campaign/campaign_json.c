#include "campaign/run.h"
#include "json/lab.h"

#include <starfray/campaign_policy.h>

static json_t *battle_json(const fray_run *run, const fray_run_battle *battle)
{
    return json_pack("{s:i, s:s, s:s, s:b, s:i, s:I, s:I, s:I}", "time", battle->time, "system",
                     run->systems[battle->system].name, "kind", fray_system_kind_name(battle->kind),
                     "won", battle->won, "rounds", battle->rounds, "fleet_cost",
                     (json_int_t)battle->fleet_cost, "cost_lost", (json_int_t)battle->cost_lost,
                     "cost_destroyed", (json_int_t)battle->cost_destroyed);
}

static json_t *with_run(json_t *document, const fray_run *run)
{
    json_t *history = json_array();
    for (int32_t index = 0; index < run->battle_count; index++)
        history = json_with_item(history, battle_json(run, &run->battles[index]));
    document = json_with(document, "race", json_string(players_race(run)->race.text));
    document = json_with(document, "ended", json_string(fray_run_phase_name(run->phase)));
    document = json_with(document, "hash", hash_as_json(fray_run_hash(run)));
    return json_with(document, "history", history);
}

static json_t *last_fleets_json(const fray_campaign_odds *odds)
{
    json_t *kinds = json_pack("{s:I, s:I}", "beams", (json_int_t)odds->wins_by_beams, "missiles",
                              (json_int_t)odds->wins_by_missiles);
    for (fray_size size = FRAY_SIZE_SMALL; size <= FRAY_SIZE_HUGE; size++)
        kinds = json_with(kinds, fray_size_name(size), json_integer(odds->wins_by_size[size]));
    return kinds;
}

char *fray_campaign_odds_json(const fray_campaign_odds *odds, const fray_run *only_run)
{
    const fray_campaign_options *options = &odds->options;
    json_t *defeats = json_array();
    for (int32_t index = 0; index < odds->sector_count; index++)
        defeats = json_with_item(defeats, json_integer(odds->defeats[index]));
    json_t *document =
        json_pack("{s:I, s:s, s:s, s:b, s:I, s:o, s:f, s:f, s:i, s:f, s:o, s:o}", "seed",
                  (json_int_t)options->lab.seed, "policy", fray_policy_name(options->policy),
                  "difficulty", fray_difficulty_name(options->difficulty), "stopped", odds->stopped,
                  "runs", (json_int_t)odds->runs, "won", lab_chance_json(odds->won), "mean_battles",
                  odds->mean_battles, "mean_rounds", odds->mean_rounds, "median_rounds",
                  odds->median_rounds, "costly_battles", odds->costly_battles, "defeats", defeats,
                  "wins_by", last_fleets_json(odds));
    return json_text(only_run ? with_run(document, only_run) : document);
}
