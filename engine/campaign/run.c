/* Starting a run, taking its actions, and the order of its phases. */
#include "campaign/run.h"

#include "campaign/aftermath.h"
#include "campaign/diplomacy.h"
#include "campaign/economy.h"
#include "campaign/encounter.h"
#include "campaign/refit.h"
#include "campaign/research.h"
#include "campaign/rival_designs.h"
#include "campaign/star_map.h"
#include "campaign/tech_tree.h"
#include "core/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void add_news(fray_run *run, int32_t about, const char *format, ...)
{
    if (run->news_count == MAX_NEWS)
        memmove(run->news, run->news + 1, (size_t)--run->news_count * sizeof *run->news);
    char text[4 * FRAY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fray_news *line = &run->news[run->news_count++];
    *line = (fray_news){.time = run->time, .rival = about};
    fray_text_copy(line->text, sizeof line->text, text);
}

int32_t spare_time(const fray_run *run)
{
    return terms_of(run)->spare_time + run->systems[run->at].column - run->time -
           (run->phase == FRAY_RUN_WON);
}

void pass_time(fray_run *run)
{
    run->ledger.income += income_of(run);
    run->time++;
    for (int32_t index = 0; index < run->rival_count; index++)
        if (!run->rivals[index].known.defeated)
            review_designs(run, index);
}

void move_on(fray_run *run)
{
    const fray_part *offers[FRAY_MAX_OFFERS];
    if (list_offers(run, FRAY_RUN_RESEARCH, offers) == 0)
        run->picks_left = 0;
    if (!has_warships(run) && !can_buy_a_warship(run))
        run->phase = FRAY_RUN_FLEET_LOST;
    else if (spare_time(run) < 0 || run->time >= MAX_TIME - 2)
        run->phase = FRAY_RUN_OUT_OF_TIME;
    else if (run->picks_left > 0)
        run->phase = FRAY_RUN_RESEARCH;
    else
        run->phase = find_envoy(run) != FRAY_NOBODY ? FRAY_RUN_PEACE : FRAY_RUN_PLANNING;
    if (run->phase == FRAY_RUN_PEACE)
        quote_leader(run, find_envoy(run), race_of_rival(run, find_envoy(run))->plea);
}

fray_run_options fray_run_defaults(void)
{
    return (fray_run_options){.difficulty = FRAY_DIFFICULTY_NORMAL};
}

static fray_status choose_race(fray_run *run, const fray_id *wanted, fray_error *error)
{
    const fray_campaign *campaign = run->campaign;
    dice source = run_dice(run, DRAW_RACES, 0, 0);
    run->race = dice_below(&source, campaign->race_count);
    if (!wanted->text[0])
        return FRAY_OK;
    const fray_part *race = fray_catalogue_find(catalogue_of(run), wanted->text);
    char names[FRAY_MESSAGE_SIZE] = "";
    for (run->race = 0; run->race < campaign->race_count; run->race++) {
        const char *id = campaign->races[run->race].race.text;
        if (race && strcmp(race->id.text, id) == 0)
            return FRAY_OK;
        text_append(names, sizeof names, "%s%s", run->race > 0 ? ", " : "", id);
    }
    return error_invalid(error, "race", "this campaign has no race \"%s\"; it has %s", wanted->text,
                         names);
}

static void set_out(fray_run *run)
{
    const fray_campaign *campaign = run->campaign;
    run->known.only_listed = true;
    run->ledger.start = campaign->economy.money;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        run->slots[slot] = FRAY_FREE_SLOT;
    for (int32_t index = 0; index < campaign->fleet_count; index++) {
        fray_run_design *life = add_design(run, &campaign->fleet[index].design);
        life->ships = life->built = campaign->fleet[index].count;
    }
    draw_rivals(run);
    draw_star_map(run);
    for (int32_t index = 0; index < run->rival_count; index++)
        draw_first_designs(run, index);
    quote_leader(run, 0, race_of_rival(run, 0)->greeting);
    move_on(run);
}

static fray_status check_options(const fray_run_options *options, fray_error *error)
{
    if (options->seed > FRAY_MAX_SEED)
        return error_invalid(error, "seed", "a seed is at most 2^53 - 1");
    if (!memchr(options->race.text, '\0', sizeof options->race.text))
        return error_invalid(error, "race", "the id of the race has no end");
    return fray_difficulty_name(options->difficulty)
               ? FRAY_OK
               : error_invalid(error, "difficulty", "there is no difficulty number %d",
                               (int32_t)options->difficulty);
}

fray_run *fray_run_create(const fray_campaign *campaign, const fray_run_options *options,
                          fray_error *error)
{
    if (check_options(options, error) != FRAY_OK)
        return NULL;
    fray_run *run = calloc(1, sizeof *run);
    if (!run || !(run->campaign = campaign_clone(campaign))) {
        free(run);
        error_no_memory(error);
        return NULL;
    }
    run->seed = options->seed;
    run->difficulty = options->difficulty;
    if (choose_race(run, &options->race, error) != FRAY_OK) {
        fray_run_destroy(run);
        return NULL;
    }
    set_out(run);
    return run;
}

void fray_run_destroy(fray_run *run)
{
    if (!run)
        return;
    for (size_t index = 0; index < COUNT_OF(run->records); index++) {
        fray_scenario_destroy(run->records[index].scenario);
        free(run->records[index].orders);
    }
    fray_campaign_destroy(run->campaign);
    free(run);
}

const fray_campaign *fray_run_campaign(const fray_run *run)
{
    return run->campaign;
}

static bool phase_takes(fray_run_phase phase, fray_action_type type)
{
    switch (type) {
    case FRAY_ACTION_DESIGN:
    case FRAY_ACTION_SCRAP:
    case FRAY_ACTION_BUILD:
    case FRAY_ACTION_SETTLE:
    case FRAY_ACTION_JUMP:
    case FRAY_ACTION_WAIT:
        return phase == FRAY_RUN_PLANNING;
    case FRAY_ACTION_LEARN:
        return phase == FRAY_RUN_RESEARCH || phase == FRAY_RUN_TRADING || phase == FRAY_RUN_PEACE;
    case FRAY_ACTION_TAKE_TRIBUTE:
        return phase == FRAY_RUN_PEACE;
    case FRAY_ACTION_DECLINE:
        return phase == FRAY_RUN_TRADING || phase == FRAY_RUN_PEACE;
    }
    return false;
}

static fray_status check_jump(const fray_run *run, int32_t choice, fray_error *error)
{
    int32_t next[FRAY_MAX_CHOICES];
    if (choice < 0 || choice >= list_next_systems(run, next))
        return error_invalid(error, "index", "no way leads there");
    if (encounter_at(run, next[choice]).has_battle && !has_warships(run))
        return error_invalid(error, "", "the fleet needs a warship to go there");
    return FRAY_OK;
}

static fray_status check_learning(const fray_run *run, int32_t offer, fray_error *error)
{
    const fray_part *offers[FRAY_MAX_OFFERS];
    if (offer < 0 || offer >= list_offers(run, run->phase, offers))
        return error_invalid(error, "index", "that technology is not on offer");
    if (run->phase == FRAY_RUN_TRADING && traders_price(run) > money_of(run))
        return error_invalid(error, "", "it costs %" PRId64 " BC, and you have %" PRId64,
                             traders_price(run), money_of(run));
    return FRAY_OK;
}

fray_status fray_run_check(const fray_run *run, const fray_action *action, fray_error *error)
{
    if (!phase_takes(run->phase, action->type)) {
        error_set(error, FRAY_WRONG_PHASE, "", "%s",
                  fray_run_is_over(run->phase) ? "the run is over" : "that cannot be done now");
        return FRAY_WRONG_PHASE;
    }
    if (action->type == FRAY_ACTION_JUMP)
        return check_jump(run, action->index, error);
    if (action->type == FRAY_ACTION_WAIT)
        return spare_time(run) > 0 ? FRAY_OK
                                   : error_invalid(error, "", "there is no time to spare");
    if (action->type == FRAY_ACTION_LEARN)
        return check_learning(run, action->index, error);
    return run->phase == FRAY_RUN_PLANNING ? check_refit(run, action, error) : FRAY_OK;
}

/* A battle's dice are set by its place in the run, so leaving the game does not roll them again. */
static fray_status start_battle(fray_run *run, const fray_encounter *met, fray_error *error)
{
    fray_scenario *scenario = scenario_of_encounter(run, met);
    const fray_status status =
        scenario ? fray_scenario_check(scenario, error) : error_no_memory(error);
    if (!scenario || status != FRAY_OK) {
        fray_scenario_destroy(scenario);
        return status;
    }
    dice source = run_dice(run, DRAW_BATTLE, met->system, run->time);
    scenario->has_seed = true;
    scenario->seed = dice_bits(&source) & FRAY_MAX_SEED;
    run->records[run->battle_count].scenario = scenario;
    run->battles[run->battle_count++] = (fray_run_battle){.time = run->time,
                                                          .system = met->system,
                                                          .kind = met->kind,
                                                          .side = met->side,
                                                          .reward = met->reward};
    run->phase = FRAY_RUN_BATTLE;
    return FRAY_OK;
}

/* From here on they cannot be cancelled, as their price may change. */
static void launch_new_ships(fray_run *run)
{
    for (int32_t index = 0; index < run->design_count; index++)
        run->designs[index].new_ships = 0;
}

static void wait_a_jump(fray_run *run)
{
    launch_new_ships(run);
    add_news(run, FRAY_NOBODY, "The fleet waits at %s.", run->systems[run->at].name);
    pass_time(run);
}

static fray_status jump(fray_run *run, int32_t choice, fray_error *error)
{
    int32_t next[FRAY_MAX_CHOICES];
    const int32_t count = list_next_systems(run, next);
    const fray_encounter met = encounter_at(run, next[choice]);
    const fray_status status = met.has_battle ? start_battle(run, &met, error) : FRAY_OK;
    if (status != FRAY_OK)
        return status;
    launch_new_ships(run);
    for (int32_t other = 0; other < count && met.kind != FRAY_SYSTEM_DEFENSE; other++) {
        if (encounter_at(run, next[other]).kind == FRAY_SYSTEM_DEFENSE) {
            leave_colony_undefended(run, run->systems[next[other]].owner);
            break;
        }
    }
    if (!met.has_battle)
        visit_system(run, &met);
    return FRAY_OK;
}

static void take_offer(fray_run *run, const fray_action *action)
{
    const fray_part *offers[FRAY_MAX_OFFERS];
    if (action->type == FRAY_ACTION_LEARN && action->index < list_offers(run, run->phase, offers)) {
        learn_part(&run->known, offers[action->index]);
        run->picks_left -= run->phase == FRAY_RUN_RESEARCH;
        run->ledger.technology += run->phase == FRAY_RUN_TRADING ? traders_price(run) : 0;
    }
    if (action->type == FRAY_ACTION_TAKE_TRIBUTE)
        run->ledger.rewards += tribute_offered(run);
    if (run->phase == FRAY_RUN_PEACE)
        answer_envoy(run, action->type != FRAY_ACTION_DECLINE);
}

fray_status fray_run_apply(fray_run *run, const fray_action *action, fray_error *error)
{
    const fray_status status = fray_run_check(run, action, error);
    if (status != FRAY_OK)
        return status;
    if (action->type == FRAY_ACTION_JUMP)
        return jump(run, action->index, error);
    if (action->type == FRAY_ACTION_WAIT)
        wait_a_jump(run);
    else if (run->phase == FRAY_RUN_PLANNING)
        apply_refit(run, action);
    else
        take_offer(run, action);
    move_on(run);
    return FRAY_OK;
}
