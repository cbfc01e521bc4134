/* Reading armada fleets from text that players pass around: an OGame espionage report, or a list
 * such as "200 LF, 1.5k Cruisers". The manual's page on the armada model has the forms.
 *
 * The text is UTF-8, or UTF-16 with a byte-order mark. Whatever is left out is appended to
 * `warnings`, which may be NULL, with its line. What has two readings is FRAY_INVALID. */
#ifndef STARFRAY_IMPORT_H
#define STARFRAY_IMPORT_H

#include "armada.h"
#include "files.h"

#define FRAY_MAX_IMPORT_SIZE 262144 /* bytes in one text */
#define FRAY_MAX_IMPORT_TERMS 2000  /* names and numbers in one text */

/* A checked scenario with at most one fleet a side. Without a heading "Attacker" or "Defender", the
 * text gives the defender if it describes a planet, and otherwise the attacker. `source` is a path,
 * or "-" for standard input. NULL on failure. */
FRAY_API fray_scenario *fray_import_load(const char *source, fray_warnings *warnings,
                                         fray_error *error);

/* The same from memory. `path` names the text in errors and warnings. */
FRAY_API fray_scenario *fray_import_parse(const char *text, size_t size, const char *path,
                                          fray_warnings *warnings, fray_error *error);

/* What a text has replaced. The rest is as it was. */
typedef struct fray_imported {
    bool units;        /* all of the fleet's counts; false if the text has only levels */
    bool levels[3];    /* weapons, shielding and armor */
    bool resources[3]; /* metal, crystal and deuterium; only for a defending fleet */
} fray_imported;

typedef struct fray_import_target {
    fray_armada *armada; /* its own units are understood too */
    fray_side side;
    int32_t fleet; /* one of the side's, or its `fleet_count` to add one */
} fray_import_target;

/* Reads the text into one fleet, which keeps its name. A text with both sides gives the target's. A
 * failure changes nothing. The armada is not checked, and may end up with too many units. */
FRAY_API fray_status fray_import_fleet(const char *text, size_t size, const char *path,
                                       const fray_import_target *target, fray_imported *imported,
                                       fray_warnings *warnings, fray_error *error);

#endif
