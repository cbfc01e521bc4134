/* What the victor's bombardment of a colony can be expected to do. */
#ifndef STARFRAY_BOMBARDMENT_H
#define STARFRAY_BOMBARDMENT_H

#include "battle.h"

typedef struct fray_bombardment_forecast {
    double population; /* mean killed */
    double low;        /* one bombardment in ten kills fewer than this, */
    double high;       /* and one in ten more than this */
    double most;       /* the most that any sample killed */
    double factories;  /* mean destroyed */
    double destroy_chance;
    bool uses_bioweapons;
    int32_t samples; /* 1,000, or fewer for a fleet of many thousands of shots */
} fray_bombardment_forecast;

/* Samples the order to bombard down to `leave_population`, with dice of its own. It is refused as
 * that order would be, and may fail with FRAY_NO_MEMORY or FRAY_STOPPED. It takes some hundredths
 * of a second, or as long as the order itself if that is longer. */
FRAY_API fray_status fray_battle_forecast_bombardment(const fray_battle *battle,
                                                      int32_t leave_population,
                                                      fray_bombardment_forecast *forecast);

#endif
