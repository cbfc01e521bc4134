/* Repair systems, which mend the top ship as its turn begins. */
#include "tactical/rules.h"

void repair(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    const stack_spec *spec = spec_of(battle, id);
    condition *ships = &battle->stacks[id].condition;
    /* The hull that a split takes is gone for good. */
    const bool restores = battle->setup->rules.repair_restores_ceiling && spec->split_damage == 0;
    const int32_t regained = min_int(spec->hull / 100 * battle->stacks[id].repair_percent,
                                     (restores ? spec->hull : ships->max_hull) - ships->hull);
    if (regained <= 0)
        return;
    ships->hull += regained;
    ships->max_hull = max_int(ships->max_hull, ships->hull);
    fray_event *event = add_event(battle, events, FRAY_EVENT_REPAIR, id);
    if (event) {
        event->repaired = (double)regained / POINT;
        event->after = condition_in_points(ships);
    }
}
