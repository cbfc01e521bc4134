#include "screens/battle/panels/forecast_cache.h"

/* The chance that a spread leaves out at each end. */
#define TAIL 0.005

static ui_spread spread_of(const fray_forecast *forecast)
{
    const double *chances = forecast->chances;
    ui_spread spread = {.most = forecast->chance_count - 1};
    for (double cut = chances[0]; cut < TAIL && spread.fewest < spread.most;)
        cut += chances[++spread.fewest];
    for (double cut = chances[spread.most]; cut < TAIL && spread.most > spread.fewest;)
        cut += chances[--spread.most];
    const int32_t kills_a_bar = (spread.most - spread.fewest) / MAX_SPREAD_BARS + 1;
    spread.bar_count = (spread.most - spread.fewest) / kills_a_bar + 1;
    for (int32_t kills = spread.fewest; kills <= spread.most; kills++)
        spread.bars[(kills - spread.fewest) / kills_a_bar] += chances[kills];
    return spread;
}

static bool same_aim(const fray_aim *a, const fray_aim *b)
{
    return a->stack == b->stack && a->bank == b->bank && a->target == b->target &&
           fray_distance(a->from, b->from) == 0;
}

const ui_cached_forecast *forecast_cache_find(const ui_forecast_cache *cache,
                                              const fray_battle *battle, const fray_aim *aim)
{
    const uint64_t hash = fray_battle_hash(battle);
    for (int index = 0; index < CACHED_FORECASTS && index < cache->made; index++)
        if (cache->entries[index].hash == hash && same_aim(&cache->entries[index].aim, aim))
            return &cache->entries[index];
    return NULL;
}

const ui_cached_forecast *forecast_cache_get(ui_forecast_cache *cache, const fray_battle *battle,
                                             const fray_aim *aim)
{
    const ui_cached_forecast *found = forecast_cache_find(cache, battle, aim);
    if (found)
        return found;
    ui_cached_forecast *cached = &cache->entries[cache->made++ % CACHED_FORECASTS];
    fray_forecast forecast;
    *cached = (ui_cached_forecast){.hash = fray_battle_hash(battle),
                                   .aim = *aim,
                                   .status = fray_battle_forecast(battle, aim, &forecast)};
    if (cached->status == FRAY_OK) {
        cached->spread = spread_of(&forecast);
        cached->forecast = forecast;
        cached->forecast.chances = NULL;
        fray_forecast_release(&forecast);
    }
    /* A forecast that was stopped must be made again when it is next wanted. */
    if (cached->status == FRAY_STOPPED)
        cached->hash = 0;
    return cached;
}
