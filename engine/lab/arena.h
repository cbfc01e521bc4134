/* One computer player against another, in pairs of battles with the sides swapped. */
#ifndef LAB_ARENA_H
#define LAB_ARENA_H

#include <starfray/designer.h>
#include <starfray/lab.h>

/* The random mirror fleets that the pair with this seed fights with. */
fray_random_options arena_fleets(const fray_arena_options *options, uint64_t seed);

#endif
