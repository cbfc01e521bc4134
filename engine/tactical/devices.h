/* The rules of the fired devices, as one table that battles, forecasts and the computer players all
 * read. What a device works on is among its traits, in design/device_types.c. */
#ifndef TACTICAL_DEVICES_H
#define TACTICAL_DEVICES_H

#include "tactical/shot.h"

#include <starfray/forecast.h>

/* A passive device has none of these. Each function considers only the firing's `target`. */
typedef struct device_rules {
    /* Changes the target and adds the events. With a blast, it is called for each victim. */
    void (*apply)(fray_battle *battle, const aim *firing, fray_events *events);

    /* In place of `apply`, for a blast that rolls once for all of its victims. */
    void (*apply_to_all)(fray_battle *battle, aim firing, stack_set victims, fray_events *events);

    /* These two are for FRAY_EFFECT_HARM. The first adds the chance of each number of kills, and
     * the mean damage. The second is a quick mean of the ships destroyed, with stripped hull
     * counted as its share of a ship. */
    void (*forecast)(const fray_battle *battle, const aim *firing, fray_forecast *forecast);
    double (*estimate_kills)(const fray_battle *battle, const aim *firing);

    /* For FRAY_EFFECT_IMPAIR: whether the target has levels left that the device lowers. */
    bool (*can_impair)(const fray_battle *battle, fray_stack_id target);

    /* Optional: whether the firing is certain to fail as things stand. */
    bool (*is_blocked)(const fray_battle *battle, const aim *firing);

    bool rolls_to_hit; /* it works only `hit_pct` percent of the time */
} device_rules;

const device_rules *rules_of_device(fray_device device);

/* The stacks that a firing would hit: its target, or all that a blast reaches. */
stack_set victims_of(const fray_battle *battle, const aim *firing);

void fire_device(fray_battle *battle, const aim *firing, fray_events *events);

/* Destroys the target as a device that engulfs does, but takes no step. */
void engulf(fray_battle *battle, const aim *firing, fray_events *events);

/* Fills in a forecast whose `chances` are zeroed and have room for the whole target. Its kills and
 * damage are those of a firing that passes its roll to hit. */
void forecast_device(const fray_battle *battle, const aim *firing, fray_forecast *forecast);

/* The mean of the ships or bases that a firing destroys; 0 for a device that does no damage. */
double device_kills(const fray_battle *battle, const aim *firing);

#endif
