/* The armada model's screen. */
#ifndef UI_ARMADA_ARMADA_H
#define UI_ARMADA_ARMADA_H

#include "theatre/theatre.h"

extern const ui_theatre_type armada_theatre;

#endif
