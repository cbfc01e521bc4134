campaign_example = executable('campaign', 'campaign.c', c_args: strict_warnings, dependencies: starfray)
