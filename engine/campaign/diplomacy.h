/* Who the rivals are, and what they make of the player's battles. */
#ifndef CAMPAIGN_DIPLOMACY_H
#define CAMPAIGN_DIPLOMACY_H

#include "campaign/run.h"

/* At this anger a rival's patrols become ambushes, and at the most it never makes peace. */
enum { ANGER_FOR_AMBUSHES = 50, MOST_ANGER = 100 };
enum { MOST_WEARINESS = 10000 };

/* Gives each sector a rival of a race that is not the player's, with its ally and its enemy. */
void draw_rivals(fray_run *run);

/* Whether anybody reacts to it, in a battle against `victim`, which may be FRAY_NOBODY. `side` is
 * the player's. */
bool does_incident_matter(const fray_run *run, int32_t victim, fray_side side,
                          fray_incident incident);

/* `victim` is the rival that was fought, or FRAY_NOBODY, and `side` the player's. */
void hear_of_battle(fray_run *run, int32_t victim, const fray_outcome *outcome, fray_side side);

/* A rival that is weary enough to ask for peace, or FRAY_NOBODY. */
int32_t find_envoy(const fray_run *run);
int64_t tribute_offered(const fray_run *run);
void answer_envoy(fray_run *run, bool accepted);

/* Adds a line of news in the words of a rival's leader, unless `words` is empty. */
void quote_leader(fray_run *run, int32_t index, const char *words);

#endif
