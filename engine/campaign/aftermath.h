/* What follows from a jump: losses, gains, and the fate of colonies. */
#ifndef CAMPAIGN_AFTERMATH_H
#define CAMPAIGN_AFTERMATH_H

#include "campaign/run.h"

/* For the run's last battle, which `replay` holds to its end. */
void conclude_battle(fray_run *run, const fray_replay *replay);

/* For a system without a battle. */
void visit_system(fray_run *run, const fray_encounter *met);

/* For a jump to another system than one that would have defended a colony. */
void leave_colony_undefended(fray_run *run, int32_t raider);

#endif
