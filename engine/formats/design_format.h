/* The keys of designs and design files, and the designs that a load has read so far. */
#ifndef FORMATS_DESIGN_FORMAT_H
#define FORMATS_DESIGN_FORMAT_H

#include "formats/loaded_file.h"
#include "formats/writer.h"

typedef struct design_origin {
    const reader *file;
    const node *at;
    design_source source;
} design_origin;

/* The designs that a stack may name, each with where it was defined. Start from zeroes. */
typedef struct named_designs {
    fray_design *designs;
    design_origin *origins;
    size_t count;
    size_t capacity;
} named_designs;

void named_designs_release(named_designs *designs);

/* Also the schema of a mod. */
extern const schema design_file_schema;

/* Reads the designs written out under `designs` into the load's named designs, each starting from
 * `defaults`. */
bool read_design_list(const reader *in, const fray_design *defaults, design_source source);

/* As read_design_list, with the race and tech of a design file as the defaults. */
bool read_design_file(const reader *in, design_source source);

bool read_design_files(included_files files, design_source source);

/* Leaves out each stock design that has a hidden part, or the name of a pack's design. */
void drop_displaced_stock_designs(named_designs *loaded, const fray_catalogue *catalogue);

/* Reads a design written out in place, or the name of one that has been read. */
key_reader read_design_or_name;

/* Clears the design's `count_is_max` unless reading `max` would give its counts again. `as_fought`
 * is the design with the race and tech that it would be read with. */
void unmark_changed_counts(const fray_catalogue *catalogue, fray_design as_fought,
                           fray_design *design);

/* Leaves out the race and tech of `shared`, which may be NULL. The design must be sound. */
json_t *write_design(writer *out, const fray_design *design, const fray_design *shared);

/* A stack's design: the name that the loaded file gave for it, or else the design itself. */
key_writer write_design_or_name;

/* The `designs` of a loaded scenario. */
key_writer write_listed_designs;

json_t *write_design_file(writer *out, const fray_design *designs, size_t count);

/* Refuses a design that cannot be built. */
bool check_design(const reader *in, const node *at, const fray_design *design);

bool warn_if_overfull(const reader *in, const node *at, const fray_design *design);

#endif
