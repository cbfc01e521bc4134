#ifndef SIM_COMMANDS_NEED_H
#define SIM_COMMANDS_NEED_H

#include "command.h"

extern const command need_command;

#endif
