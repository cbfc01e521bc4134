/* Reading the command line, and doing what its shared options ask. */
#ifndef SIM_OPTIONS_H
#define SIM_OPTIONS_H

#include "command.h"

/* `arguments` start with the command's name. Reports bad usage itself. */
exit_code parse_request(const command *chosen, int count, char **arguments, request *asked);

exit_code print_command_help(const command *chosen);

fray_load_options load_options(const request *asked, fray_warnings *warnings);

/* The scenario of the first operand with the battle options applied, and always with a seed.
 * Reports warnings and errors itself; NULL on failure. */
fray_scenario *load_battle(const request *asked);

/* Saves the battle if --record asks for that. Reports a failure itself. */
exit_code record_battle(const request *asked, const fray_replay *replay);

/* That of a scenario file or a replay; otherwise NULL. */
const fray_scenario *scenario_in(const fray_file *file);

#endif
