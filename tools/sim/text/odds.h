/* Odds in words and tables, for any battle model: costs and the colony appear only where there
 * are any. */
#ifndef SIM_TEXT_ODDS_H
#define SIM_TEXT_ODDS_H

#include "text/output.h"

/* `name` is the scenario's, and may be empty. */
exit_code write_odds(FILE *to, const char *name, const fray_odds *odds);
exit_code print_comparison(const char *name, const fray_comparison *comparison);

/* Writes nothing unless a bot forfeited. `version` follows the side's name, and may be empty. */
void write_forfeits_of_sides(FILE *to, const fray_odds *odds, const char *version);

#endif
