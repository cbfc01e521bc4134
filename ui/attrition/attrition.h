#ifndef UI_ATTRITION_ATTRITION_H
#define UI_ATTRITION_ATTRITION_H

#include "theatre/theatre.h"

extern const ui_theatre_type attrition_theatre;

#endif
