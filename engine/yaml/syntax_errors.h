/* libyaml's failures, in words that tell a person what to change. */
#ifndef YAML_SYNTAX_ERRORS_H
#define YAML_SYNTAX_ERRORS_H

#include "yaml/source_text.h"

#include <yaml.h>

/* Sets an error with a line and column, but no file. */
void explain_parser_error(const yaml_parser_t *parser, const source_text *source,
                          fray_error *error);

#endif
