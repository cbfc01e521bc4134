/* The start of a campaign: the race, the difficulty, the best runs, and any run under way. */
#ifndef UI_SCREENS_CAMPAIGN_START_CAMPAIGN_START_H
#define UI_SCREENS_CAMPAIGN_START_CAMPAIGN_START_H

#include "shared/navigation.h"

ui_screen_creator campaign_start_create;

#endif
