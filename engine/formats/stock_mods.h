/* The mods that come with the game, from assets/mods/. */
#ifndef FORMATS_STOCK_MODS_H
#define FORMATS_STOCK_MODS_H

#include <starfray/base.h>

/* Adds the nearest stock mod's id to the message, if one is near. */
void suggest_stock_mod(const char *name, fray_error *error);

#endif
