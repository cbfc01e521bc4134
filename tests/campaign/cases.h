/* The test cases of each file in this folder, and what they share. */
#ifndef TESTS_CAMPAIGN_CASES_H
#define TESTS_CAMPAIGN_CASES_H

#include "campaign/run.h"
#include "support/scratch.h"

#include <starfray/starfray.h>

void add_aftermath_cases(Suite *suite);
void add_file_cases(Suite *suite);
void add_property_cases(Suite *suite);
void add_rule_cases(Suite *suite);
void add_suggestion_cases(Suite *suite);

/* The slots of the plain campaign's fleet. */
enum { SCOUT, FIGHTER, BOMBER, DESTROYER, COLONY_SHIP, SPARE_SLOT };

/* A campaign with round figures: a scale of 1,000 that never grows, weak enemies, and three sectors
 * of two columns that hold only one kind of system. The text lasts until the next call. */
const char *plain_campaign_text(const char *kind);

/* Each fails the test unless it succeeds. With NULL, a run is of the stock campaign. */
fray_run *run_of(const char *campaign_text, uint64_t seed, const char *race);
fray_run *plain_run(const char *kind); /* as the humans, with seed 1 */
fray_run_view view_of(const fray_run *run);
void play_phase(fray_run *run); /* by the static policy */
void act(fray_run *run, fray_action action);
fray_run *saved_and_loaded(const fray_run *run);

/* Jumps to the first choice, and plays on until it is time to plan again. */
void take_next_system(fray_run *run);

/* Fails the test unless the action is refused for a cause with those words, and changes nothing. */
void assert_refused(fray_run *run, fray_action action, const char *cause);

#endif
