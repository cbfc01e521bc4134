/* The keys of a pack.yaml. Functions fail as those of reader.h do. */
#ifndef FORMATS_PACK_FORMAT_H
#define FORMATS_PACK_FORMAT_H

#include "formats/design_format.h"

#include <starfray/pack.h>

/* A pack that a load has applied. */
typedef struct applied_pack {
    const reader *file;
    included_files included;
    fray_design header; /* its name and description, and the race and tech of its designs */
} applied_pack;

/* Opens what `file` includes, and gives the load's catalogue the pack's components, hidden parts
 * and rules. */
bool apply_pack(input_files *files, const reader *file, applied_pack *pack);

/* Adds its designs to the load's named ones, once every component has been applied. */
bool read_pack_designs(const applied_pack *pack, design_source source);

/* Fills in all of `described` but its designs and the scenarios themselves. */
bool describe_pack(const applied_pack *pack, fray_pack *described);

#endif
