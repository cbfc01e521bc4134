#include "campaign/campaign.h"

#include <stdlib.h>

fray_campaign *empty_campaign_create(void)
{
    fray_campaign *campaign = calloc(1, sizeof *campaign);
    if (!campaign)
        return NULL;
    campaign->rounds = 30;
    campaign->first_retreat = FRAY_RETREAT_ALLOWED;
    campaign->first_level = 6;
    campaign->last_level = 36;
    for (size_t level = 0; level < FRAY_DIFFICULTY_COUNT; level++)
        campaign->difficulties[level] = (difficulty_terms){
            .enemies = 100, .guardian = 100, .spare_time = 5, .player = FRAY_PLAYER_CAPTAIN};
    campaign->blank = fray_scenario_create(FRAY_MODEL_TACTICAL);
    if (campaign->blank)
        return campaign;
    free(campaign);
    return NULL;
}

fray_campaign *campaign_clone(const fray_campaign *campaign)
{
    fray_campaign *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *campaign;
    copy->blank = fray_scenario_clone(campaign->blank);
    if (copy->blank)
        return copy;
    free(copy);
    return NULL;
}

void fray_campaign_destroy(fray_campaign *campaign)
{
    if (campaign)
        fray_scenario_destroy(campaign->blank);
    free(campaign);
}

int32_t campaign_length(const fray_campaign *campaign)
{
    int32_t jumps = 1;
    for (int32_t index = 0; index < campaign->sector_count; index++)
        jumps += campaign->sectors[index].columns + 1;
    return jumps;
}

const char *fray_campaign_name(const fray_campaign *campaign)
{
    return campaign->name;
}

const char *fray_campaign_description(const fray_campaign *campaign)
{
    return campaign->description;
}

const fray_catalogue *fray_campaign_catalogue(const fray_campaign *campaign)
{
    return campaign->blank->catalogue;
}

const fray_campaign_race *fray_campaign_race_at(const fray_campaign *campaign, int32_t index)
{
    return index >= 0 && index < campaign->race_count ? &campaign->races[index] : NULL;
}

const char *fray_campaign_sector_name(const fray_campaign *campaign, int32_t index)
{
    return index >= 0 && index < campaign->sector_count ? campaign->sectors[index].name : NULL;
}
