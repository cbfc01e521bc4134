/* What the machine has to offer: processors, memory and random bits. */
#ifndef PLATFORM_MACHINE_H
#define PLATFORM_MACHINE_H

#include <stdint.h>

int32_t machine_processors(void);

/* How many more bytes the process can fill, without swap. INT64_MAX if the system does not say. */
int64_t machine_available_memory(void);

/* 0 if the system has none to give. */
uint64_t machine_random_bits(void);

#endif
