/* The files and seed that a command works on, as its options shape them. */
#ifndef SIM_INPUTS_H
#define SIM_INPUTS_H

#include "command.h"

fray_load_options load_options(const request *asked, fray_warnings *warnings);

/* The seed of --seed, or else a fresh one. */
uint64_t chosen_seed(const request *asked);

/* Applies --rules and --retreat, where they were given. */
void apply_rule_options(const request *asked, fray_rules *rules, int32_t *retreat_from_round);

/* These three report warnings and errors themselves, and give NULL on failure. The catalogue is
 * the stock one with the mods. A scenario has the battle options applied, and always a seed; the
 * battle is that of the first operand. load_battle also refuses a --record, --output or --plot that
 * must not or cannot be written, so that no work is done for nothing. */
fray_catalogue *load_catalogue(const request *asked);
fray_scenario *load_scenario(const request *asked, const char *source);
fray_scenario *load_battle(const request *asked);

/* Saves the battle if --record asks for that. Reports a failure itself. */
exit_code record_battle(const request *asked, const fray_replay *replay);

/* As report_load, for what the settings of --set or --sweep gave. */
void report_settings(const char *flag, bool applied, fray_warnings *warnings, fray_error *error);

/* The first refuses a --plot that names no file. The second saves the picture there and frees it,
 * and takes NULL for a lack of memory. Both report a failure themselves. Save before printing, as
 * a pipe that closes early ends the program. */
exit_code check_plot_option(const request *asked);
exit_code save_plot(const request *asked, char *picture);

/* The scenario of a scenario file or a replay; otherwise NULL. */
const fray_scenario *scenario_in(const fray_file *file);

#endif
