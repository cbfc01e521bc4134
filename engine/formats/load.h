/* What the reader of replay files needs of the scenario loader. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "formats/reader.h"

/* As fray_scenario_parse, for the scenario in a replay's header. */
fray_scenario *parse_stored_scenario(const char *text, stored_reading *reading, fray_error *error);

#endif
