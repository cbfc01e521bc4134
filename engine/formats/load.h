/* What the readers of replays, whole packs and campaigns need of the loader. */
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

/* A file of a kind that a higher layer defines. It has `components`, and may have `designs`, as a
 * scenario does. */
typedef struct record_file {
    const char *path;
    const char *text; /* NULL to read the file at `path` */
    size_t size;
    bool stands_alone; /* no pack applies to it, and it names no stock design */
    /* Refuses a root that is not of this kind, before any file that it names is opened. */
    bool (*check)(const reader *in);
    /* Reads the root once the parts and the designs are ready. */
    bool (*read)(const reader *in, void *record);
} record_file;

/* Applies the file's components and the mods to `catalogue`, and has it read into `record`. */
bool load_record(const record_file *file, const fray_load_options *options,
                 fray_catalogue *catalogue, void *record, fray_error *error);

#endif
