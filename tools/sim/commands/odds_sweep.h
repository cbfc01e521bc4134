/* odds --sweep: the odds at each of a range of values. */
#ifndef SIM_COMMANDS_ODDS_SWEEP_H
#define SIM_COMMANDS_ODDS_SWEEP_H

#include "command.h"

exit_code sweep_odds(const request *asked);

#endif
