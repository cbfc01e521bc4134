/* Measuring how long something takes. */
#ifndef OS_STEADY_CLOCK_H
#define OS_STEADY_CLOCK_H

/* From a clock that is never set back. */
double steady_seconds(void);

#endif
