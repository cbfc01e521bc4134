/* What the player may know of a run. */
#include "campaign/diplomacy.h"
#include "campaign/economy.h"
#include "campaign/encounter.h"
#include "campaign/refit.h"
#include "campaign/research.h"
#include "campaign/star_map.h"

static void show_slots(const fray_run *run, fray_run_view *view)
{
    const fray_fleet fleet = players_fleet(run);
    view->tech = fleet.tech;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        fray_ratings ratings;
        view->slots[slot] = run->slots[slot];
        if (!rate_slot(run, &fleet, slot, &ratings))
            continue;
        view->is_warship[slot] = fray_is_warship(&ratings);
        view->costs[slot] = ratings.cost;
        view->refunds[slot] = refund_for(run, slot, ratings.cost);
    }
}

static void show_offers(const fray_run *run, fray_run_view *view)
{
    const bool peace = run->phase == FRAY_RUN_PEACE;
    view->offer_count = list_offers(run, run->phase, view->offers);
    for (int32_t offer = 0; offer < view->offer_count; offer++)
        view->planets_opened[offer] = planets_opened_by(run, view->offers[offer]);
    view->picks_left = run->phase == FRAY_RUN_RESEARCH ? run->picks_left : 0;
    view->price = run->phase == FRAY_RUN_TRADING ? traders_price(run) : 0;
    view->envoy = peace ? find_envoy(run) : FRAY_NOBODY;
    view->tribute = peace ? tribute_offered(run) : 0;
}

static void show_incidents(const fray_run *run, fray_run_view *view)
{
    if (run->phase != FRAY_RUN_BATTLE)
        return;
    const fray_run_battle *battle = &run->battles[run->battle_count - 1];
    for (fray_incident incident = 0; incident < FRAY_INCIDENT_COUNT; incident++)
        view->incident_matters[incident] =
            does_incident_matter(run, run->systems[battle->system].owner, battle->side, incident);
}

static bool show_choices(const fray_run *run, fray_run_view *view)
{
    int32_t next[FRAY_MAX_CHOICES];
    view->choice_count = run->phase == FRAY_RUN_PLANNING ? list_next_systems(run, next) : 0;
    for (int32_t choice = 0; choice < view->choice_count; choice++) {
        view->choices[choice] = encounter_at(run, next[choice]);
        if (!sight_enemy(run, &view->choices[choice]))
            return false;
    }
    return true;
}

fray_status fray_run_look(const fray_run *run, fray_run_view *view)
{
    *view = (fray_run_view){
        .phase = run->phase,
        .seed = run->seed,
        .difficulty = run->difficulty,
        .race = players_race(run),
        .time = run->time,
        .spare_time = max_int(spare_time(run), 0),
        .money = money_of(run),
        .income = income_of(run),
        .ledger = run->ledger,
        .known = &run->known,
        .range = range_of_fleet(run),
        .designs = run->designs,
        .design_count = run->design_count,
        .systems = run->systems,
        .system_count = run->system_count,
        .at = run->at,
        .rival_count = run->rival_count,
        .news = run->news,
        .news_count = run->news_count,
        .battles = run->battles,
        .battle_count = run->battle_count,
    };
    for (int32_t index = 0; index < run->rival_count; index++)
        view->rivals[index] = run->rivals[index].known;
    for (int32_t index = 0; index < run->system_count; index++)
        view->outlooks[index] = outlook_for(run, index, view->range);
    show_incidents(run, view);
    show_slots(run, view);
    show_offers(run, view);
    return show_choices(run, view) ? FRAY_OK : FRAY_NO_MEMORY;
}
