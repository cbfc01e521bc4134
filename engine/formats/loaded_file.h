/* What a design file or a tactical scenario held beyond its public struct, so that saving it
 * changes only what has been edited. It is attached to the catalogue, which every copy of the
 * scenario or the designs takes along, and never changes while it is shared. */
#ifndef FORMATS_LOADED_FILE_H
#define FORMATS_LOADED_FILE_H

#include "formats/input_files.h"

/* In the order in which they are looked up, but for the first two, which rank alike. */
typedef enum design_source {
    DESIGN_FROM_FILE,
    DESIGN_FROM_INCLUDE,
    DESIGN_FROM_OWN_PACK, /* the one that lists the scenario */
    DESIGN_FROM_MOD,      /* a pack among the mods */
    DESIGN_FROM_STOCK,
} design_source;

/* A design that a stack gave by name. */
typedef struct design_reference {
    fray_design design;
    design_source source;
} design_reference;

typedef struct included_file {
    char *resolved; /* the absolute path, without links */
    char *written;  /* as the loaded file gave it; NULL if only another include did */
} included_file;

typedef struct design_array {
    fray_design *items;
    size_t count;
} design_array;

typedef struct loaded_file {
    catalogue_attachment attachment;
    catalogue_attachment *original; /* of a copy: it owns all but the last two catalogues */
    bool is_scenario;
    fray_design header; /* a design file's name, description, race and tech */
    bool gives_rules;
    /* The resolved path of a scenario that a pack lists, or NULL. That pack counts as an include,
     * which only this path reaches. */
    char *pack_scenario;

    /* The catalogue at three moments of the load. */
    fray_catalogue *after_includes; /* NULL without includes */
    fray_catalogue *before_mods;    /* NULL without mods, as is the next */
    fray_catalogue *after_mods;
    int32_t own_part_count; /* of `before_mods` at the load; copied parts follow them */

    included_file includes[FRAY_MAX_FILES];
    size_t include_count;
    design_array included_designs; /* of a design file */
    design_array listed_designs;   /* written out under a scenario's `designs` */
    design_array nameable_designs; /* all but stock ones that a scenario's stack could name */
    design_reference references[FRAY_SIDE_COUNT * FRAY_MAX_FLEET_STACKS];
    size_t reference_count;
} loaded_file;

/* Attaches an empty record to the catalogue, which owns it. NULL when out of memory. */
loaded_file *loaded_file_attach(fray_catalogue *catalogue, bool is_scenario);

/* NULL for a catalogue that came from no file. */
const loaded_file *loaded_file_of(const fray_catalogue *catalogue);

/* The record of a catalogue that was loaded with mods, copied first if others share it, so that
 * `before_mods` and `after_mods` can be changed. NULL when out of memory. */
loaded_file *loaded_file_to_change(fray_catalogue *catalogue);

/* Each returns false when out of memory. */
bool loaded_file_note_includes(loaded_file *file, const input_files *files, const reader *root);
bool design_array_copy(design_array *array, const fray_design *designs, size_t count);

/* Whether the file has includes, and the same paths would lead to them from a file at `path`. */
bool includes_are_reachable(const loaded_file *file, const char *path);

#endif
