/* The keys of a campaign, which a saved run holds too. */
#ifndef CAMPAIGN_CAMPAIGN_FORMAT_H
#define CAMPAIGN_CAMPAIGN_FORMAT_H

#include "campaign/campaign.h"
#include "formats/nested_keys.h"

/* A design, or the name of one, that can be built. It is written out in full. */
#define DESIGN_KEY(key_name, record, path)                                                         \
    KEY_AT(key_name, record, path, read_sound_design), .write = write_whole_design, .required = true

key_reader read_sound_design;
key_writer write_whole_design;

const char *system_kind_choices(int32_t value);

/* The load's catalogue must be the campaign's. */
bool read_campaign(const reader *in, const node *mapping, fray_campaign *campaign);

/* Without its components. */
json_t *write_campaign(writer *out, const fray_campaign *campaign);

#endif
