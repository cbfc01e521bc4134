/* The names that players give to units: abbreviations such as "BC", and plurals. */
#ifndef ARMADA_SHORT_NAMES_H
#define ARMADA_SHORT_NAMES_H

#include "core/name_matching.h"

#include <starfray/armada.h>

/* Each is -1 for none. A name that players use for two types has both. */
typedef struct named_types {
    int32_t type;
    int32_t other;
} named_types;

/* A unit's own id or name always wins over an abbreviation. */
named_types armada_types_named(const fray_armada *armada, const char *name);

/* Sets FRAY_INVALID for a name that stands for two types, and names both. */
void error_ambiguous_unit(fray_error *error, const fray_armada *armada, const char *name,
                          named_types found);

/* The id that a name of no unit is nearest to. */
suggestion armada_suggest_type(const fray_armada *armada, const char *name);

#endif
