#ifndef UI_SCREENS_MODELS_ATTRITION_ATTRITION_H
#define UI_SCREENS_MODELS_ATTRITION_ATTRITION_H

#include "screens/models/model_page.h"

extern const ui_model_page_type attrition_page;

#endif
