/* The `art` of a design or a hull. In memory a path is absolute, so that it holds wherever the
 * design goes. */
#ifndef FORMATS_ART_FORMAT_H
#define FORMATS_ART_FORMAT_H

#include "formats/writer.h"

/* Reads `value` into a text member, and warns if the picture cannot be used. */
bool read_art_member(const reader *in, const member *of, const node *value, void *record);

/* Writes a path relative to the file that is being saved, or else as an absolute one. */
json_t *write_art_member(writer *out, const member *of, const void *record);

key_reader read_art;
key_writer write_art;

#endif
