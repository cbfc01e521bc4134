/* What the names in a report or a fleet list stand for. */
#ifndef IMPORT_MEANINGS_H
#define IMPORT_MEANINGS_H

#include "armada/short_names.h"

enum { LEVEL_COUNT = 3, RESOURCE_COUNT = 3 };

typedef enum meaning_kind {
    MEANS_NOTHING,
    MEANS_HEADING,
    MEANS_UNUSED, /* part of a report, such as a mine, that no battle uses */
    MEANS_UNIT,
    MEANS_LEVEL,
    MEANS_ALL_LEVELS,
    MEANS_RESOURCE,
} meaning_kind;

typedef enum heading {
    HEADING_ATTACKER = FRAY_ATTACKER,
    HEADING_DEFENDER = FRAY_DEFENDER,
    HEADING_COLUMN,
    HEADING_FLEET,
    HEADING_PLANET, /* its resources or defences */
    HEADING_BUILDINGS,
    HEADING_RESEARCH,
    HEADING_SPOILS, /* resources that are not the planet's */
} heading;

typedef struct meaning {
    meaning_kind kind;
    int32_t index; /* the heading, or the place among the levels or the resources */
    named_types unit;
} meaning;

meaning meaning_of(const fray_armada *armada, const char *name);

/* Whether the name is also short for a research, as "Plasma" is. */
bool is_short_for_research(const char *name);

#endif
