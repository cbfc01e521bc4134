#include "campaign/economy.h"

int64_t share_of_scale(const fray_run *run, int32_t percent)
{
    const economy *terms = &run->campaign->economy;
    int64_t scale = terms->scale;
    for (int32_t jump = 0; jump < run->time; jump++)
        scale = min_long(scale + scale * terms->growth / 100, MAX_SCALE);
    return scale * percent / 100;
}

int64_t money_of(const fray_run *run)
{
    const fray_ledger *sums = &run->ledger;
    return sums->start + sums->income + sums->salvage + sums->rewards + sums->refunds -
           sums->ships - sums->technology;
}

int64_t income_of(const fray_run *run)
{
    const fray_campaign_race *race = players_race(run);
    int64_t income = 0;
    for (int32_t index = 0; index < run->system_count; index++)
        if (run->systems[index].colony > 0)
            income += share_of_scale(run, run->systems[index].colony) *
                      (index == 0 ? 100 : race->colony_income) / 100;
    return income * race->income / 100;
}

int32_t latest_colony(const fray_run *run)
{
    int32_t index = run->system_count - 1;
    while (index >= 0 && run->systems[index].colony == 0)
        index--;
    return index;
}
