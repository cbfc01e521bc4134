/* What the libFuzzer targets share. tools/fuzz.py runs them. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <starfray/starfray.h>

/* Each target defines this. It gives 0, and aborts on a fault. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Aborts unless it `holds`. `error` may be NULL. */
void expect(bool holds, const char *what, const fray_error *error);

/* A refusal must have a cause. */
void expect_refusal(const fray_error *error);

/* Whether a file would have the loader open one outside the working folder. */
bool reaches_outside(const uint8_t *bytes, size_t size);

/* Fights the opening of a battle, and gives its hash: 0 if it is too large to try. */
uint64_t short_battle_hash(const fray_scenario *scenario);

/* Plays a few phases of a run, and aborts unless it then saves and loads as the same. */
void try_run(fray_run *run);

#endif
