/* A bombardment's forecast, from giving the order again and again in a copy of the battle. */
#include "core/stopping.h"
#include "tactical/rules.h"

#include <starfray/bombardment.h>
#include <stdlib.h>

enum { MOST_SAMPLES = 1000, MOST_SHOTS = 4000000 };

static int compare_deaths(const void *one, const void *other)
{
    const int64_t first = *(const int64_t *)one;
    const int64_t second = *(const int64_t *)other;
    return (first > second) - (first < second);
}

static int64_t shots_in(const fray_events *events)
{
    int64_t shots = 0;
    for (size_t index = 0; index < events->count; index++)
        shots += events->items[index].volley.shots;
    return shots;
}

/* Fills `deaths` for each sample, and leaves sums where the forecast is to have means. */
static fray_status take_samples(const fray_battle *battle, const fray_order *order,
                                int64_t deaths[MOST_SAMPLES], fray_bombardment_forecast *sums)
{
    const condition *before = &battle->stacks[COLONY_ID].condition;
    fray_events events = {0};
    for (int64_t shots = 0; sums->samples < MOST_SAMPLES && shots < MOST_SHOTS &&
                            !events.incomplete && !fray_thread_is_stopped();) {
        fray_battle trial;
        fray_battle_copy(&trial, battle);
        fray_battle_reseed(&trial, (uint64_t)sums->samples);
        trial.bioweapons_used = false;
        events.count = 0;
        fray_battle_apply(&trial, order, &events);
        shots += shots_in(&events);
        const condition *after = &trial.stacks[COLONY_ID].condition;
        deaths[sums->samples++] = before->population - after->population;
        sums->population += (double)(before->population - after->population) / PERSON;
        sums->factories += (double)(before->factories - after->factories) / PERSON;
        sums->destroy_chance += after->population == 0;
        sums->uses_bioweapons |= trial.bioweapons_used;
    }
    const bool incomplete = events.incomplete;
    fray_events_release(&events);
    return fray_thread_is_stopped() ? FRAY_STOPPED : incomplete ? FRAY_NO_MEMORY : FRAY_OK;
}

fray_status fray_battle_forecast_bombardment(const fray_battle *battle, int32_t leave_population,
                                             fray_bombardment_forecast *forecast)
{
    const fray_order order = {.type = FRAY_ORDER_BOMBARD, .leave_population = leave_population};
    int64_t deaths[MOST_SAMPLES];
    *forecast = (fray_bombardment_forecast){0};
    fray_status status = fray_battle_check(battle, &order);
    if (status == FRAY_OK)
        status = take_samples(battle, &order, deaths, forecast);
    if (status != FRAY_OK)
        return status;
    const int32_t samples = forecast->samples;
    const int32_t tenth = samples / 10;
    qsort(deaths, (size_t)samples, sizeof *deaths, compare_deaths);
    forecast->low = (double)deaths[tenth] / PERSON;
    forecast->high = (double)deaths[samples - 1 - tenth] / PERSON;
    forecast->most = (double)deaths[samples - 1] / PERSON;
    forecast->population /= samples;
    forecast->factories /= samples;
    forecast->destroy_chance /= samples;
    return FRAY_OK;
}
