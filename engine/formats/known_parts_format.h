/* A side's `knows` and `lacks`, and the warnings about parts that are unknown or hidden. */
#ifndef FORMATS_KNOWN_PARTS_FORMAT_H
#define FORMATS_KNOWN_PARTS_FORMAT_H

#include "formats/writer.h"

/* For a KEY_AT of a fray_known_parts. `knows` must be read first. */
key_reader read_knows;
key_reader read_lacks;
key_writer write_knows;
key_writer write_lacks;

/* `at` is the design, or its name. `known` may be NULL. */
bool warn_of_barred_parts(const reader *in, const node *at, const fray_design *design,
                          const fray_known_parts *known);

/* For the parts that the colony at `at` names. */
bool warn_of_barred_base_parts(const reader *in, const node *at, const fray_tactical *tactical);

#endif
