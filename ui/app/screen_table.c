#include "app/screen_table.h"

#include "screens/battle/battle.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign_end/campaign_end.h"
#include "screens/campaign_start/campaign_start.h"
#include "screens/challenge/challenge.h"
#include "screens/custom/custom.h"
#include "screens/menu/menu.h"
#include "screens/models/armada/armada.h"
#include "screens/models/attrition/attrition.h"
#include "screens/models/ground/ground.h"
#include "screens/replays/replays.h"
#include "screens/result/result.h"
#include "screens/shipyard/shipyard.h"

const ui_screen_entry screen_table[SCREEN_COUNT] = {
    [SCREEN_MENU] = {menu_create, "The menu cannot be shown"},
    [SCREEN_REPLAYS] = {replays_create, "The replays cannot be shown"},
    [SCREEN_CUSTOM] = {custom_create, "The custom battle cannot be shown"},
    [SCREEN_SHIPYARD] = {shipyard_create, "The shipyard cannot be shown"},
    [SCREEN_CAMPAIGN] = {campaign_create, "The campaign cannot be shown"},
    [SCREEN_BATTLE] = {battle_create, "This battle cannot start"},
    [SCREEN_RESULT] = {result_create, "The result cannot be shown"},
    [SCREEN_CAMPAIGN_START] = {campaign_start_create, "The campaign cannot be shown"},
    [SCREEN_CAMPAIGN_END] = {campaign_end_create, "The story of the run cannot be shown"},
    [SCREEN_ARMADA] = {armada_create, "This screen cannot be shown"},
    [SCREEN_ATTRITION] = {attrition_create, "This screen cannot be shown"},
    [SCREEN_GROUND] = {ground_create, "This screen cannot be shown"},
    [SCREEN_CHALLENGE] = {challenge_create, "This challenge cannot be shown"},
};
