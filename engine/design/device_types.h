/* All that the catalogue and the designer know of each device: its name, traits, parameters and
 * score. Its rules in battle are in tactical/devices.c. */
#ifndef DESIGN_DEVICE_TYPES_H
#define DESIGN_DEVICE_TYPES_H

#include "design/catalogue_columns.h"
#include "design/part_choice.h"

/* The keys of `params` for every device. The list ends with a column that has no owners. */
extern const column device_columns[];

/* Whether a special of this kind is fired at a target. */
bool device_is_fired(fray_device device);

/* The parameters of a device that has been given none: 0, but for those with one legal value. */
fray_params device_params(fray_device device);

/* How much the designer wants a special on this ship, for its use in a fight. */
double device_score(const design_draft *ship, const fray_part *part);

#endif
