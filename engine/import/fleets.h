/* Gathering a text's names and numbers into fleets, and reporting what is left out. Every function
 * that returns bool gives false after filling the reader's error. */
#ifndef IMPORT_FLEETS_H
#define IMPORT_FLEETS_H

#include "import/terms.h"

/* In the order of a meaning's `index`. */
extern const member level_members[LEVEL_COUNT];
extern const member resource_members[RESOURCE_COUNT];

/* One fleet of the text. Each `_line` is where a value was given, or 0. */
typedef struct listed_fleet {
    int32_t first_line;
    fray_armada_fleet fleet;
    int32_t unit_lines[FRAY_ARMADA_MAX_TYPES];
    int32_t level_lines[LEVEL_COUNT];
    bool has_units;
    bool is_on_planet;
} listed_fleet;

/* The fleet that comes before any heading of a side. */
enum { NO_SIDE = FRAY_SIDE_COUNT };

typedef struct listed_fleets {
    const reader *in;
    const fray_armada *armada;
    listed_fleet fleets[FRAY_SIDE_COUNT + 1];
    int32_t side; /* that is being read; NO_SIDE at the start */
    heading section;
    fray_armada_resources resources;
    int32_t resource_lines[RESOURCE_COUNT];

    /* A run of names that no battle uses, which share one warning. */
    const term *first_unused;
    const term *last_unused;
    int32_t unused_count;
} listed_fleets;

/* Takes a name and its number, which is NULL if it has none. */
bool take_entry(listed_fleets *listed, const term *name, const term *number);

/* Warns of terms that mean nothing. */
bool leave_out(listed_fleets *listed, const term *first, const term *end);

/* Gives the last warning, and moves a fleet without a heading to the side that it belongs to. */
bool finish_fleets(listed_fleets *listed);

#endif
