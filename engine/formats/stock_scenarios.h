/* The scenarios that are compiled into the library. */
#ifndef FORMATS_STOCK_SCENARIOS_H
#define FORMATS_STOCK_SCENARIOS_H

#include <starfray/files.h>

/* Adds the nearest stock scenario's id, if one is near, to the message. */
void suggest_stock_scenario(const char *name, fray_error *error);

#endif
