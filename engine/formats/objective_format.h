/* The `objective` of a tactical scenario. Both functions are for a key that stands for the whole
 * fray_tactical, and that comes after the fleets. */
#ifndef FORMATS_OBJECTIVE_FORMAT_H
#define FORMATS_OBJECTIVE_FORMAT_H

#include "formats/writer.h"

key_reader read_objective;
key_writer write_objective;

#endif
