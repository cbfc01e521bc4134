/* A run between its battles: the star map, the refit, research and the rivals. */
#ifndef UI_SCREENS_CAMPAIGN_CAMPAIGN_H
#define UI_SCREENS_CAMPAIGN_CAMPAIGN_H

#include "shared/navigation.h"

ui_screen_creator campaign_create;

#endif
