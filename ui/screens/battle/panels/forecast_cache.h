/* A cache of forecasts, cut down to what is shown, since a large one takes several frames' time. */
#ifndef UI_SCREENS_BATTLE_PANELS_FORECAST_CACHE_H
#define UI_SCREENS_BATTLE_PANELS_FORECAST_CACHE_H

#include <starfray/forecast.h>

enum { MAX_SPREAD_BARS = 14, CACHED_FORECASTS = 64 };

/* The chances of the numbers of kills, less the unlikely ends, summed into a few bars. */
typedef struct ui_spread {
    int32_t fewest;
    int32_t most;
    int bar_count;
    double bars[MAX_SPREAD_BARS];
} ui_spread;

typedef struct ui_cached_forecast {
    uint64_t hash;
    fray_aim aim;
    fray_status status;     /* the rest is zero unless it is FRAY_OK */
    fray_forecast forecast; /* without its `chances` */
    ui_spread spread;
} ui_cached_forecast;

/* Start from zeroes. */
typedef struct ui_forecast_cache {
    ui_cached_forecast entries[CACHED_FORECASTS];
    int64_t made; /* entries made so far; the newest replaces the oldest */
    bool behind;  /* a forecast was put off to a later frame */
} ui_forecast_cache;

/* An entry is valid until the next is made. forecast_cache_find returns NULL rather than make
 * one. */
const ui_cached_forecast *forecast_cache_get(ui_forecast_cache *cache, const fray_battle *battle,
                                             const fray_aim *aim);
const ui_cached_forecast *forecast_cache_find(const ui_forecast_cache *cache,
                                              const fray_battle *battle, const fray_aim *aim);

#endif
