#include "json/lab.h"

json_t *lab_chance_json(fray_chance chance)
{
    return json_pack("{sf sf sf}", "p", chance.p, "low", chance.low, "high", chance.high);
}

static json_t *spread_json(fray_spread spread)
{
    return json_pack("{sf sf}", "mean", spread.mean, "sd", spread.sd);
}

static json_t *estimate_json(fray_estimate estimate)
{
    return json_pack("{sf sf sf}", "mean", estimate.mean, "low", estimate.low, "high",
                     estimate.high);
}

static json_t *stack_odds_json(const fray_stack_odds *stack)
{
    json_t *object = json_pack("{ss si}", "name", stack->name, "start", stack->start);
    object = json_with(object, "survived", spread_json(stack->survived));
    object = json_with(object, "retreated", spread_json(stack->retreated));
    object = json_with(object, "lost", spread_json(stack->lost));
    return json_with(object, "cost_lost", spread_json(stack->cost_lost));
}

static json_t *colony_odds_json(const fray_colony_odds *colony)
{
    json_t *object =
        json_with(json_object(), "bases_cleared", lab_chance_json(colony->bases_cleared));
    object = json_with(object, "destroyed", lab_chance_json(colony->destroyed));
    object = json_with(object, "bases_lost", spread_json(colony->bases_lost));
    object = json_with(object, "population_lost", spread_json(colony->population_lost));
    return json_with(object, "factories_lost", spread_json(colony->factories_lost));
}

static json_t *side_odds_json(const fray_odds *odds, fray_side side)
{
    const fray_side_odds *fleet = &odds->sides[side];
    json_t *stacks = json_array();
    for (int32_t index = 0; index < fleet->stack_count; index++)
        stacks = json_with_item(stacks, stack_odds_json(&fleet->stacks[index]));
    json_t *losses = json_array();
    for (int32_t band = 0; band < FRAY_LOSS_BANDS; band++)
        losses = json_with_item(losses, json_integer(fleet->losses[band]));
    json_t *object = json_with(json_object(), "stacks", stacks);
    object = json_with(object, "hull_points_lost", spread_json(fleet->hull_points_lost));
    object = json_with(object, "cost_lost", spread_json(fleet->cost_lost));
    object = json_with(object, "losses", losses);
    return side == FRAY_DEFENDER && odds->has_colony
               ? json_with(object, "colony", colony_odds_json(&odds->colony))
               : object;
}

static json_t *run_header_json(const fray_odds *odds)
{
    return json_pack("{ss sI sI sb}", "model", fray_model_name(odds->model), "seed",
                     (json_int_t)odds->seed, "battles", (json_int_t)odds->battles, "stopped",
                     odds->stopped);
}

static json_t *with_stepped_down(json_t *object, bool stepped_down)
{
    return stepped_down ? json_with(object, "stepped_down", json_true()) : object;
}

static json_t *forfeits_json(const fray_forfeits *forfeits)
{
    json_t *causes = json_object();
    for (fray_forfeit cause = FRAY_FORFEIT_EXITED; cause < FRAY_FORFEIT_COUNT; cause++)
        if (forfeits->by_cause[cause] > 0)
            causes = json_with(causes, fray_forfeit_name(cause),
                               json_integer(forfeits->by_cause[cause]));
    json_t *object =
        json_pack("{sI so}", "battles", (json_int_t)forfeits->battles, "causes", causes);
    if (forfeits->battles == 0)
        return object;
    return json_with(object, "first",
                     json_pack("{sI ss}", "seed", (json_int_t)forfeits->first_seed, "detail",
                               forfeits->first_detail));
}

static bool has_forfeits(const fray_forfeits forfeits[2])
{
    return forfeits[0].battles > 0 || forfeits[1].battles > 0;
}

json_t *odds_json(const fray_odds *odds)
{
    json_t *object = with_stepped_down(run_header_json(odds), odds->stepped_down);
    object = json_with(object, "mean_rounds", json_real(odds->mean_rounds));
    object = json_with(object, "mean_turns", json_real(odds->mean_turns));
    object = json_with(object, "turn_limit", json_real(odds->turn_limit));
    object = json_with(object, "attacker_win", lab_chance_json(odds->attacker_win));
    object = json_with(object, "defender_win", lab_chance_json(odds->defender_win));
    object = json_with(object, "draw", lab_chance_json(odds->draw));
    if (has_forfeits(odds->forfeits))
        object = json_with(object, "forfeits",
                           json_pack("{so so}", "attacker",
                                     forfeits_json(&odds->forfeits[FRAY_ATTACKER]), "defender",
                                     forfeits_json(&odds->forfeits[FRAY_DEFENDER])));
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        object = json_with(object, fray_side_name(side), side_odds_json(odds, side));
    for (const fray_extra_odds *extra = odds->extras; extra < odds->extras + odds->extra_count;
         extra++)
        object =
            json_with(object, extra->name,
                      extra->is_flag ? lab_chance_json(extra->chance) : spread_json(extra->spread));
    return object;
}

char *fray_odds_json(const fray_odds *odds)
{
    return json_text(odds_json(odds));
}

static json_t *difference_json(const fray_comparison *change)
{
    json_t *object = json_with(json_object(), "mean_rounds", estimate_json(change->rounds));
    object = json_with(object, "attacker_win", estimate_json(change->attacker_win));
    object = json_with(object, "defender_win", estimate_json(change->defender_win));
    object = json_with(object, "draw", estimate_json(change->draw));
    object = json_with(object, "attacker_score", estimate_json(change->attacker_score));
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        object = json_with(object, fray_side_name(side),
                           json_pack("{so}", "cost_lost", estimate_json(change->cost_lost[side])));
    return object;
}

char *fray_comparison_json(const fray_comparison *comparison)
{
    json_t *object = run_header_json(&comparison->before);
    object = json_with(object, "before", odds_json(&comparison->before));
    object = json_with(object, "after", odds_json(&comparison->after));
    return json_text(json_with(object, "difference", difference_json(comparison)));
}

static json_t *result_json(const fray_result *result, bool compared)
{
    json_t *object = json_with(json_object(), "score", estimate_json(result->score));
    if (!compared)
        return object;
    object = json_with(object, "score_after", estimate_json(result->changed_score));
    return json_with(object, "difference", estimate_json(result->difference));
}

static json_t *entrant_json(const fray_entrant *entrant, bool compared)
{
    json_t *object = json_pack("{ss sI si}", "name", entrant->name, "cost",
                               (json_int_t)entrant->cost, "ships", entrant->ships);
    if (compared) {
        object = json_with(object, "cost_after", json_integer(entrant->changed_cost));
        object = json_with(object, "ships_after", json_integer(entrant->changed_ships));
    }
    return json_merged(object, result_json(&entrant->overall, compared));
}

static json_t *matrix_row_json(const fray_tournament *table, int32_t row)
{
    json_t *cells = json_array();
    for (int32_t column = 0; column < table->count; column++) {
        const fray_result *result = &table->results[row * table->count + column];
        cells = json_with_item(cells,
                               column == row ? json_null() : result_json(result, table->compared));
    }
    return cells;
}

char *fray_tournament_json(const fray_tournament *tournament)
{
    json_t *designs = json_array();
    json_t *ranking = json_array();
    json_t *matrix = json_array();
    for (int32_t index = 0; index < tournament->count; index++) {
        designs = json_with_item(designs,
                                 entrant_json(&tournament->entrants[index], tournament->compared));
        ranking = json_with_item(ranking, json_integer(tournament->ranking[index]));
        matrix = json_with_item(matrix, matrix_row_json(tournament, index));
    }
    json_t *object = json_pack("{sI sI sI sb}", "seed", (json_int_t)tournament->seed, "budget",
                               (json_int_t)tournament->budget, "battles",
                               (json_int_t)tournament->battles, "stopped", tournament->stopped);
    object = json_with(object, "designs", designs);
    object = json_with(object, "ranking", ranking);
    return json_text(json_with(object, "matrix", matrix));
}

static json_t *arena_player_json(const fray_arena_options *options, int32_t player)
{
    if (!options->lab.bots[player].command)
        return json_string(fray_player_name(options->players[player]));
    /* A command need not be UTF-8, as JSON must. */
    char command[FRAY_MAX_BOT_COMMAND + 1];
    fray_text_printable(command, sizeof command, options->lab.bots[player].command);
    return json_sprintf("bot:%s", command);
}

static json_t *sprt_json(const fray_sprt_options *options, const fray_sprt *test)
{
    static const char *const verdicts[] = {"undecided", "H0", "H1"};
    return json_pack("{so so sf sf ss sf sf sf}", "elo0", amount_json(options->elo0), "elo1",
                     amount_json(options->elo1), "alpha", options->alpha, "beta", options->beta,
                     "verdict", verdicts[test->verdict], "llr", test->llr, "lower", test->lower,
                     "upper", test->upper);
}

char *fray_arena_json(const fray_arena_options *options, const fray_arena *arena)
{
    static const char *const ages[FRAY_AGE_COUNT] = {"early", "middle", "late"};
    json_t *roles = json_object();
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        roles = json_with(roles, fray_side_name(side), estimate_json(arena->score_as[side]));
    json_t *bands = json_object();
    for (int32_t age = 0; age < FRAY_AGE_COUNT; age++)
        if (arena->pairs_in[age] > 0)
            bands = json_with(bands, ages[age],
                              json_with(estimate_json(arena->score_in[age]), "pairs",
                                        json_integer(arena->pairs_in[age])));
    json_t *object = json_pack("{s[oo] sI sI sb}", "players", arena_player_json(options, 0),
                               arena_player_json(options, 1), "seed", (json_int_t)arena->seed,
                               "pairs", (json_int_t)arena->pairs, "stopped", arena->stopped);
    object = json_with(object, "efforts",
                       json_pack("[oo]", amount_json(fray_arena_effort(options, 0)),
                                 amount_json(fray_arena_effort(options, 1))));
    object = with_stepped_down(object, arena->stepped_down);
    object = json_with(object, "score", estimate_json(arena->score));
    object = json_with(object, "elo", estimate_json(arena->elo));
    object = json_with(object, "mean_rounds", json_real(arena->mean_rounds));
    object = json_with(object, "turn_limit", json_real(arena->turn_limit));
    json_t *pair_scores = json_array();
    for (int32_t score = 0; score < FRAY_PAIR_SCORES; score++)
        pair_scores = json_with_item(pair_scores, json_integer(arena->pair_scores[score]));
    object = json_with(object, "pair_scores", pair_scores);
    if (options->sprt.enabled)
        object = json_with(object, "sprt", sprt_json(&options->sprt, &arena->sprt));
    if (has_forfeits(arena->forfeits))
        object = json_with(object, "forfeits",
                           json_pack("[oo]", forfeits_json(&arena->forfeits[0]),
                                     forfeits_json(&arena->forfeits[1])));
    object = json_with(object, "by_role", roles);
    return json_text(json_with(object, "by_tech", bands));
}
