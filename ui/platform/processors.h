/* How many threads are worth running at once. */
#ifndef UI_PLATFORM_PROCESSORS_H
#define UI_PLATFORM_PROCESSORS_H

int processor_count(void);

#endif
