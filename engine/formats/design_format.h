/* Designs in files, and the shelf that holds them by name. */
#ifndef FORMATS_DESIGN_FORMAT_H
#define FORMATS_DESIGN_FORMAT_H

#include "formats/writer.h"

typedef struct design_origin {
    const reader *file;
    const node *at;
    bool stock;
} design_origin;

/* Start from zeroes. */
typedef struct shelf {
    fray_design *designs;
    design_origin *origins;
    size_t count;
    size_t capacity;
} shelf;

void shelf_release(shelf *designs);

/* Also the schema of a mod. */
extern const schema design_file_schema;

/* Shelves the designs written out under `designs`, each starting from `defaults`. */
bool read_design_list(const reader *in, const fray_design *defaults, bool stock);

/* The same with the race and tech of a design file. */
bool read_design_file(const reader *in, bool stock);

/* A design written out in place, or the name of one on the shelf. */
key_reader read_design_or_name;

/* Leaves out the race and tech of `shared`, which may be NULL. The design must be sound. */
json_t *write_design(writer *out, const fray_design *design, const fray_design *shared);

json_t *write_design_file(writer *out, const fray_design *designs, size_t count);

/* Refuses a design that cannot be built. */
bool check_design(const reader *in, const node *at, const fray_design *design);

bool warn_if_overfull(const reader *in, const node *at, const fray_design *design);

#endif
