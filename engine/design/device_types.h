/* What the catalogue knows of each kind of special. tactical/devices.c has their rules in battle.
 */
#ifndef DESIGN_DEVICE_TYPES_H
#define DESIGN_DEVICE_TYPES_H

#include <starfray/catalogue.h>

/* Whether a special of this kind is fired at a target. */
bool device_is_fired(fray_device device);

#endif
