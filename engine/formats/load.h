/* What the readers of replays and of whole packs need of the loader. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "formats/reader.h"

#include <starfray/pack.h>

/* As fray_scenario_parse, for the scenario in a replay's header. */
fray_scenario *parse_stored_scenario(const char *text, stored_reading *reading, fray_error *error);

/* Likewise for a scenario that settings have changed. Reading the stock designs is most of a load,
 * and a sweep makes thousands, so they are left out unless a stack may name one. */
fray_scenario *parse_changed_scenario(const char *text, bool names_designs, fray_warnings *warnings,
                                      fray_error *error);

/* Fills in all of a zeroed `pack` but the scenarios themselves. Destroy it even after a failure. */
bool load_pack_designs(const char *path, const fray_load_options *options, fray_pack *pack,
                       fray_error *error);

/* As fray_scenario_load, for one that the pack at `pack_path` lists. */
fray_scenario *load_pack_scenario(const char *pack_path, const char *path,
                                  const fray_load_options *options, fray_error *error);

#endif
