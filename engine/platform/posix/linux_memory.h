/* How much more memory the process can fill. Linux grants an allocation that it cannot back, and
 * kills the process when the pages are touched, so a large one is checked against this first. */
#ifndef PLATFORM_POSIX_LINUX_MEMORY_H
#define PLATFORM_POSIX_LINUX_MEMORY_H

#include <stdint.h>

/* In bytes, without swap: the least of what the system has and what each control group around the
 * process allows. INT64_MAX where the system does not say. `root` is the folder that holds proc/
 * and sys/, which is "" outside tests. */
int64_t linux_available_memory(const char *root);

#endif
