/* Days of the calendar, each held as a number such as 20261230. 0 is no day. */
#ifndef UI_KIT_OS_DAYS_H
#define UI_KIT_OS_DAYS_H

#include "kit/text/format.h"

#include <time.h>

/* By the user's clock and time zone. */
int32_t day_today(void);

/* "2026-12-30". The second gives 0 for any text that does not begin so. */
ui_string day_text(int32_t day);
int32_t day_parse(const char *text);

/* "30 December 2026". */
ui_string day_in_words(int32_t day);

typedef enum ui_month_form { MONTH_SHORT, MONTH_IN_FULL } ui_month_form;

/* "30 Dec 2026, 18:05", in the user's time zone. */
ui_string moment_in_words(time_t moment, ui_month_form form);

#endif
