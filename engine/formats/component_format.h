/* `components`: new parts, and changes to those of the catalogue. */
#ifndef FORMATS_COMPONENT_FORMAT_H
#define FORMATS_COMPONENT_FORMAT_H

#include "formats/writer.h"

/* Applies the components of files of equal precedence, in order. Two of the files may change one
 * part only if they do not disagree. */
bool read_components(const reader *const *files, size_t count);

/* The custom parts, as what differs from their origins. A complete writer gives instead every part
 * that it has named so far, with all its figures. */
json_t *write_components(writer *out);

/* What a complete writer gives for a stock part. */
json_t *stock_component(const fray_part *part);

/* What a component starts from: `base_part`, with the names of `old`, the part that it replaces, or
 * with none if that is NULL. */
fray_part derived_part(const fray_part *base_part, const fray_part *old);

#endif
