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

/* These set a fleet's race, known parts and tech as they are today. A rival knows all of its tree
 * up to a few levels below the age. */
void give_players_tech(const fray_run *run, fray_fleet *fleet);
void give_rivals_tech(const fray_run *run, int32_t index, fray_fleet *fleet);

/* It is not learned if the list is full. */
void learn_part(fray_known_parts *known, const fray_part *part);

#endif
