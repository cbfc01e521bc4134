/* Packs: folders with a pack.yaml, which carry parts, designs, scenarios, art and default rules.
 *
 * The other calls of files.h know packs too. A pack may be among the `mods` of any load, a scenario
 * that a pack lists is loaded with that pack, and a pack loads as a design file. */
#ifndef STARFRAY_PACK_H
#define STARFRAY_PACK_H

#include "files.h"

#define FRAY_PACK_FILE "pack.yaml"
#define FRAY_MAX_PACK_SCENARIOS 100

typedef struct fray_pack_scenario {
    char path[FRAY_PATH_SIZE]; /* for fray_scenario_load */
    fray_scenario *scenario; /* tactical; the pack's, unless the caller takes it and leaves NULL */
} fray_pack_scenario;

typedef struct fray_pack {
    char name[FRAY_NAME_SIZE]; /* that of its folder, if it gives none */
    char description[FRAY_DESCRIPTION_SIZE];
    char folder[FRAY_PATH_SIZE]; /* absolute, and without links */
    fray_design_file *designs;   /* its own, with a catalogue that has its parts and its rules */
    fray_pack_scenario *scenarios;
    size_t scenario_count;
    char campaign[FRAY_PATH_SIZE]; /* its first, for fray_campaign_load; empty if it has none */
} fray_pack;

/* Whether `path` is a folder with a pack.yaml, or a pack.yaml that is not a scenario. The pack may
 * still fail to load. */
FRAY_API bool fray_is_pack(const char *path);

/* Reads and checks all of a pack. `path` is its folder or its pack.yaml. A path in it that is
 * absolute, or leaves its folder by ".." or by a link, is FRAY_INVALID. NULL on failure. */
FRAY_API fray_pack *fray_pack_load(const char *path, const fray_load_options *options,
                                   fray_error *error);
FRAY_API void fray_pack_destroy(fray_pack *pack);

#endif
