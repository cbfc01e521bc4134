/* Reading the command line, and explaining it. */
#ifndef SIM_COMMAND_LINE_H
#define SIM_COMMAND_LINE_H

#include "command.h"

/* `arguments` start with the command's name. Reports bad usage itself. */
exit_code parse_request(const command *chosen, int count, char **arguments, request *asked);

exit_code print_command_help(const command *chosen);

#endif
