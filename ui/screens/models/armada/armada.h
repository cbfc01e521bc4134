/* The armada model's screen. */
#ifndef UI_SCREENS_MODELS_ARMADA_ARMADA_H
#define UI_SCREENS_MODELS_ARMADA_ARMADA_H

#include "screens/models/model_page.h"

ui_screen_creator armada_create;

#endif
