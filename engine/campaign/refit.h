/* The player's six slots, and their ships. */
#ifndef CAMPAIGN_REFIT_H
#define CAMPAIGN_REFIT_H

#include "campaign/run.h"

/* Without ships: the player's race, known parts and today's tech. */
fray_fleet players_fleet(const fray_run *run);

/* With the race and tech of the player's `fleet`. False for a free slot. */
bool rate_slot(const fray_run *run, const fray_fleet *fleet, int32_t slot, fray_ratings *ratings);

bool has_warships(const fray_run *run);
bool can_buy_a_warship(const fray_run *run);
bool has_a_scout(const fray_run *run);

/* In light years: that of the warships with the least. */
int32_t range_of_fleet(const fray_run *run);

/* A quarter of the cost of the ships, for most races, but all of it for new ones. The slot must
 * hold a design, of which one ship costs `cost`. */
int64_t refund_for(const fray_run *run, int32_t slot, int64_t cost);

/* For DESIGN, SCRAP, BUILD and SETTLE. */
fray_status check_refit(const fray_run *run, const fray_action *action, fray_error *error);
void apply_refit(fray_run *run, const fray_action *action);

/* Puts a design in the lowest free slot, which there must be. */
fray_run_design *add_design(fray_run *run, const fray_design *design);

#endif
