/* Telling a loaded file's own parts from those of the mods that it was loaded with. */
#ifndef FORMATS_OWN_PARTS_H
#define FORMATS_OWN_PARTS_H

#include "formats/writer.h"

/* The writer's catalogue less the mods, with every change made since the load and each part that
 * only a mod defines and the writer has named. The caller destroys it. NULL on failure. */
fray_catalogue *own_parts(writer *out);

#endif
