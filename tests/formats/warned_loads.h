/* What the tests of known parts, art and packs share. */
#ifndef TESTS_FORMATS_WARNED_LOADS_H
#define TESTS_FORMATS_WARNED_LOADS_H

#include "formats/cases.h"
#include "support/played_battles.h"

/* The warnings of a file that must load, with `mod` unless that is NULL. */
fray_warnings warnings_of(const char *path, const char *mod);

/* The file's content, which lasts until the next call. */
const char *text_in(const char *path);

/* Saves a scenario, and loads what was saved without mods. */
fray_scenario *saved_and_loaded(const fray_scenario *scenario, const char *path);

/* The text of the replay of a short battle. The caller destroys it. */
char *replay_text_of(const fray_scenario *scenario);

const fray_design *first_design(const fray_scenario *scenario, fray_side side);

#endif
