/* Changing single values of a scenario by their paths, as `--set` does. */
#ifndef STARFRAY_SETTINGS_H
#define STARFRAY_SETTINGS_H

#include "files.h"

#define FRAY_MAX_SETTINGS 64
#define FRAY_MAX_SETTING_SIZE 4096 /* bytes in a value; a path is shorter than FRAY_NAME_SIZE */

typedef struct fray_setting {
    /* Keys of the scenario's file between dots, as in "attacker.stacks.0.count". An item of a list
     * goes by its number from 0, its name or its id. The number after the last adds an item. */
    const char *path;
    /* As a file would give it: "30", "moo1", "[4, 2]" or "{design: Lancer, count: 3}". Empty text
     * takes the key or item out. */
    const char *value;
} fray_setting;

/* A copy of the scenario with the settings applied in order, and then checked as a file is. Paths
 * follow fray_scenario_text, so they reach into a design that the file only named, and may add any
 * key that was left to its default. Warnings that the settings cause are appended, unless
 * `warnings` is NULL. The copy is the caller's to destroy. NULL on failure; the `key` of an error
 * or warning is the path of the setting that caused it. */
FRAY_API fray_scenario *fray_scenario_with(const fray_scenario *scenario,
                                           const fray_setting *settings, size_t count,
                                           fray_warnings *warnings, fray_error *error);

#endif
