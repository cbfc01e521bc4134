/* Changes to the fleets of one side. Those that lose, retreat or land are the ones that have
 * arrived. */
#ifndef ATTRITION_FLEETS_H
#define ATTRITION_FLEETS_H

#include <starfray/attrition.h>

typedef struct fleet_range {
    fray_attrition_fleet_view *first;
    fray_attrition_fleet_view *end;
} fleet_range;

void fleets_deploy(fleet_range fleets, const fray_attrition_fleet *listed, fray_square system);
int32_t fleets_total(fleet_range fleets);

/* Takes one ship from each fleet in turn, again and again. `losses` is at most their total. */
void fleets_lose(fleet_range fleets, int32_t losses);

void fleets_retreat(fleet_range fleets);
void fleets_land(fleet_range fleets);

/* Whether any of the side's ships are inbound or retreating. */
bool fleets_in_flight(fleet_range fleets);

#endif
