/* Which parts an empire can ever research, and the levels that its knowledge gives it. */
#ifndef CAMPAIGN_TECH_TREE_H
#define CAMPAIGN_TECH_TREE_H

#include "campaign/run.h"

/* An empire is a rival's index, or this. */
enum { THE_PLAYER = -1 };

/* Whether it is learned by itself, rather than known from the start or along with another. */
bool is_a_technology(const fray_part *part);

bool is_in_tree(const fray_run *run, int32_t empire, const fray_part *part);

/* The level of technology that is within reach by now. */
int32_t level_of_the_age(const fray_run *run);

/* In each field, the highest level that is known, and one for each other technology. */
fray_tech tech_of(const fray_catalogue *catalogue, const fray_known_parts *known);

/* A rival knows all of its tree up to the level of the age. */
void find_rivals_parts(const fray_run *run, int32_t index, fray_known_parts *known);

/* It is not learned if the list is full. */
void learn_part(fray_known_parts *known, const fray_part *part);

#endif
