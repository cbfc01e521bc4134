#include "attrition/fleets.h"

#include "core/numbers.h"

#include <math.h>

int32_t fray_attrition_turns(fray_square from, fray_square to)
{
    const double across = (double)to.x - from.x;
    const double down = (double)to.y - from.y;
    const double distance = sqrt(across * across + down * down);
    return (int32_t)min_long(max_long(nearest_whole(distance), 1), INT32_MAX);
}

static void clear(fray_attrition_fleet_view *fleet, fray_attrition_state state)
{
    fleet->state = state;
    fleet->ships = 0;
    fleet->turns = 0;
    fleet->to = (fray_square){FRAY_ATTRITION_UNSET, FRAY_ATTRITION_UNSET};
}

static bool has_arrived(const fray_attrition_fleet_view *fleet)
{
    return fleet->state == FRAY_ATTRITION_ARRIVED;
}

void fleets_deploy(fleet_range fleets, const fray_attrition_fleet *listed, fray_square system)
{
    for (fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++, listed++) {
        *fleet = (fray_attrition_fleet_view){
            .name = listed->name,
            .state = listed->turns > 0 ? FRAY_ATTRITION_INBOUND : FRAY_ATTRITION_ARRIVED,
            .start = listed->ships,
            .ships = listed->ships,
            .from = listed->from,
            .to = system,
            .turns = listed->turns,
        };
        if (fleet->ships == 0)
            clear(fleet, FRAY_ATTRITION_EMPTY);
    }
}

int32_t fleets_total(fleet_range fleets)
{
    int32_t total = 0;
    for (const fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++)
        total += has_arrived(fleet) ? fleet->ships : 0;
    return total;
}

/* How many ships can be taken from every fleet at once, before a fleet or the losses run out. At
 * least one. */
static int32_t equal_passes(fleet_range fleets, int32_t losses)
{
    int32_t count = 0;
    int32_t smallest = INT32_MAX;
    for (const fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++) {
        if (has_arrived(fleet)) {
            count++;
            smallest = min_int(smallest, fleet->ships);
        }
    }
    return clamp_int(losses / max_int(count, 1), 1, smallest);
}

void fleets_lose(fleet_range fleets, int32_t losses)
{
    for (fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++)
        fleet->just_lost = 0;
    while (losses > 0) {
        const int32_t passes = equal_passes(fleets, losses);
        for (fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end && losses > 0;
             fleet++) {
            if (!has_arrived(fleet))
                continue;
            losses -= passes;
            fleet->ships -= passes;
            fleet->lost += passes;
            fleet->just_lost += passes;
            if (fleet->ships == 0)
                clear(fleet, FRAY_ATTRITION_EMPTY);
        }
    }
}

void fleets_retreat(fleet_range fleets)
{
    for (fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++) {
        if (!has_arrived(fleet))
            continue;
        const fray_square origin = fleet->from;
        fleet->state = FRAY_ATTRITION_RETREATING;
        fleet->from = fleet->to;
        fleet->to = origin;
        fleet->turns = fray_attrition_turns(fleet->from, fleet->to);
    }
}

void fleets_land(fleet_range fleets)
{
    for (fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++)
        if (has_arrived(fleet))
            clear(fleet, FRAY_ATTRITION_LANDED);
}

bool fleets_in_flight(fleet_range fleets)
{
    for (const fray_attrition_fleet_view *fleet = fleets.first; fleet < fleets.end; fleet++)
        if (fleet->turns > 0)
            return true;
    return false;
}
