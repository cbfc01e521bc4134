/* The technologies that come the player's way. */
#ifndef CAMPAIGN_RESEARCH_H
#define CAMPAIGN_RESEARCH_H

#include "campaign/run.h"

/* Lists what a phase would offer now, and returns how many; 0 for a phase without offers. */
int32_t list_offers(const fray_run *run, fray_run_phase phase,
                    const fray_part *offers[FRAY_MAX_OFFERS]);

/* How many planets here and ahead the player could settle with a colony base, and cannot yet. */
int32_t planets_opened_by(const fray_run *run, const fray_part *part);

int64_t traders_price(const fray_run *run);

/* How many technologies the last battle earns. */
int32_t picks_for_battle(const fray_run *run, bool won);

/* The player learns a part that their tree lacks, if any is of use. `where` starts the news of it,
 * as in "The wreck at Vega". */
void find_part(fray_run *run, const char *where);

#endif
