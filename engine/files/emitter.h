/* A tree of values as YAML, laid out as a person would. */
#ifndef FILES_EMITTER_H
#define FILES_EMITTER_H

#include "files/json.h"

/* Takes over `mapping`. NULL when out of memory. */
char *yaml_text(json_t *mapping);

#endif
