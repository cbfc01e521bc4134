/* A tactical battle as text: its fleets, its log and its result. */
#ifndef SIM_TEXT_BATTLE_LOG_H
#define SIM_TEXT_BATTLE_LOG_H

#include "text/output.h"

/* A design's weapons and specials, as a list. */
line armament(const fray_ratings *design);

/* The fleets, and then what happened round by round. It ends with an empty line. */
exit_code print_log(const fray_replay *replay);

/* The winner and the losses, or how far a battle got that has no outcome. */
exit_code print_result(const fray_replay *replay);

#endif
