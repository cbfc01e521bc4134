/* The stock types of unit, and checking an armada. */
#ifndef ARMADA_UNIT_TYPES_H
#define ARMADA_UNIT_TYPES_H

#include <starfray/armada.h>

/* Places in embedded_armada_tables. */
enum { UNITS_TABLE, RAPID_FIRE_TABLE, SHORT_NAMES_TABLE };

/* Places among the stock types. */
enum { ESPIONAGE_PROBE = 8, SOLAR_SATELLITE = 10, CRAWLER = 24 };

/* The stock types, the default rules and no fleets. */
void armada_defaults(fray_armada *armada);

/* The stock types after the classic ones yield their names to any other type, as a file may be
 * older than they are. */
static inline bool is_newer_stock_type(int32_t type)
{
    return type >= FRAY_ARMADA_CLASSIC_TYPES && type < FRAY_ARMADA_STOCK_TYPES;
}

int32_t armada_group_count(const fray_armada_side *side);

int64_t armada_structure(const fray_armada_type *type);

fray_status armada_check(const fray_scenario *scenario, fray_error *error);

/* The part of armada_check that is about one type's id and figures. */
fray_status armada_check_type(const fray_armada *armada, int32_t type, fray_error *error);

#endif
