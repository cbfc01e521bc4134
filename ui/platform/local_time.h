/* The user's time zone. */
#ifndef UI_PLATFORM_LOCAL_TIME_H
#define UI_PLATFORM_LOCAL_TIME_H

#include <stdbool.h>
#include <time.h>

/* False for a moment that the calendar does not reach. */
bool local_time_of(time_t moment, struct tm *local);

#endif
