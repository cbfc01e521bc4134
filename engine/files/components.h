/* `components`: new parts, and changes to those of the catalogue. */
#ifndef FILES_COMPONENTS_H
#define FILES_COMPONENTS_H

#include "files/reader.h"

/* Applies the components of files that rank alike, in order. Two of them may change one part
 * only if they do not disagree. */
bool read_components(const reader *const *files, size_t count);

#endif
