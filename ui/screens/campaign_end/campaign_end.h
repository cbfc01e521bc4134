/* The story of a run that has ended: how it ended, its route, its designs and its battles. */
#ifndef UI_SCREENS_CAMPAIGN_END_CAMPAIGN_END_H
#define UI_SCREENS_CAMPAIGN_END_CAMPAIGN_END_H

#include "shared/navigation.h"

ui_screen_creator campaign_end_create;

#endif
