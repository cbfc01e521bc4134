/* Players given as bot:COMMAND: their options, and the report of their forfeits. */
#ifndef SIM_BOTS_H
#define SIM_BOTS_H

#include "command.h"

#include <stdio.h>

/* Reports a command that no bot can have as bad usage. */
exit_code check_bot(const request *asked, const char *bot_command);

/* Fills `bots` from `asked->bots`. What a bot writes to its standard error goes to ours. */
void set_bots(const request *asked, fray_bot_options bots[FRAY_SIDE_COUNT]);

/* A paragraph on the forfeits of `player`, as in "attacker", if there are any. */
void write_forfeits(FILE *to, const char *player, const fray_forfeits *forfeits);

#endif
