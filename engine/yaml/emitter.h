/* A tree of values as YAML, laid out as a person would. */
#ifndef YAML_EMITTER_H
#define YAML_EMITTER_H

#include "json/values.h"

/* Frees `mapping`, and returns its text. NULL when out of memory. */
char *yaml_text(json_t *mapping);

#endif
