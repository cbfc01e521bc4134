/* The attrition model's screen. */
#ifndef UI_SCREENS_MODELS_ATTRITION_ATTRITION_H
#define UI_SCREENS_MODELS_ATTRITION_ATTRITION_H

#include "screens/models/model_page.h"

ui_screen_creator attrition_create;

#endif
