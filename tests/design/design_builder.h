/* Shorthand for building and rating designs. */
#ifndef TESTS_DESIGN_DESIGN_BUILDER_H
#define TESTS_DESIGN_DESIGN_BUILDER_H

#include <starfray/design.h>

#define CLOSE 1e-9

/* The stock catalogue, with whatever this test has put in it: each test is a process of its own. */
fray_catalogue *test_catalogue(void);

/* A copy of a part, to change and `put`. */
fray_part part_like(const char *id, const char *new_id);
void put(const fray_part *part);

/* One bank of weapons, and one tech level in every field. */
fray_design armed(const char *hull, const char *weapon, int32_t count, double tech);

/* Fails the test if the design is refused. */
fray_ratings rate(const fray_design *design);

/* `words` must be part of the message. */
void assert_error(const fray_error *error, const char *key, const char *words);

#endif
