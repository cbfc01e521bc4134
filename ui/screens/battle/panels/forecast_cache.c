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

const ui_outlook *outlook_kept(const ui_outlooks *outlooks, const fray_battle *battle,
                               const fray_aim *aim)
{
    const uint64_t hash = fray_battle_hash(battle);
    for (int index = 0; index < KEPT_OUTLOOKS && index < outlooks->made; index++)
        if (outlooks->kept[index].hash == hash && same_aim(&outlooks->kept[index].aim, aim))
            return &outlooks->kept[index];
    return NULL;
}

const ui_outlook *outlook_now(ui_outlooks *outlooks, const fray_battle *battle, const fray_aim *aim)
{
    const ui_outlook *kept = outlook_kept(outlooks, battle, aim);
    if (kept)
        return kept;
    ui_outlook *outlook = &outlooks->kept[outlooks->made++ % KEPT_OUTLOOKS];
    fray_forecast forecast;
    *outlook = (ui_outlook){.hash = fray_battle_hash(battle),
                            .aim = *aim,
                            .status = fray_battle_forecast(battle, aim, &forecast)};
    if (outlook->status == FRAY_OK) {
        outlook->spread = spread_of(&forecast);
        outlook->forecast = forecast;
        outlook->forecast.chances = NULL;
        fray_forecast_release(&forecast);
    }
    return outlook;
}
