/* A run's money. */
#ifndef CAMPAIGN_ECONOMY_H
#define CAMPAIGN_ECONOMY_H

#include "campaign/run.h"

/* That percentage of the present scale, in BC. */
int64_t share_of_scale(const fray_run *run, int32_t percent);

int64_t money_of(const fray_run *run);
int64_t income_of(const fray_run *run);

/* The player's colony that is farthest from home, or -1 if they have none. */
int32_t latest_colony(const fray_run *run);

#endif
