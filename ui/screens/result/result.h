/* The result screen, shown when a tactical battle has ended. */
#ifndef UI_SCREENS_RESULT_RESULT_H
#define UI_SCREENS_RESULT_RESULT_H

#include "shared/navigation.h"

ui_screen_creator result_create;

/* For tests: each is NULL unless the screen is a result that shows that page. */
const struct ui_verdict *verdict_of(const ui_screen *screen);
const struct ui_review_page *review_page_of(const ui_screen *screen);

#endif
