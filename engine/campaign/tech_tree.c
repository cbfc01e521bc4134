#include "campaign/tech_tree.h"

#include "design/known_parts.h"

#include <string.h>

/* A tree has this percentage of the parts by chance. It also has one of each family that is needed
 * in every span of so many levels, which brings it to about half. */
enum { CHANCE_OF_A_PART = 35, LEVELS_IN_A_SPAN = 14 };

bool is_a_technology(const fray_part *part)
{
    return part->level > 1 && !part->hidden && !part->restricted && !part->monster &&
           part->family != FRAY_FAMILY_MANEUVER && part->family != FRAY_FAMILY_RACE &&
           strcmp(plain_part_id(part).text, part->id.text) == 0;
}

static bool is_needed_to_win(fray_family family)
{
    return family == FRAY_FAMILY_ARMOR || family == FRAY_FAMILY_ENGINE ||
           family == FRAY_FAMILY_COMPUTER || family == FRAY_FAMILY_SHIELD ||
           family == FRAY_FAMILY_BEAM || family == FRAY_FAMILY_MISSILE ||
           family == FRAY_FAMILY_BOMB;
}

/* It goes by the part's id, so a part that a mod adds moves no other's roll. */
static int32_t roll_for(const fray_run *run, int32_t empire, const fray_part *part)
{
    dice source = run_dice(run, DRAW_TREE, empire, (int64_t)(hash_text(part->id.text) >> 1));
    return dice_below(&source, 100);
}

bool is_in_tree(const fray_run *run, int32_t empire, const fray_part *part)
{
    const int32_t roll = roll_for(run, empire, part);
    if (roll < CHANCE_OF_A_PART || !is_needed_to_win(part->family))
        return roll < CHANCE_OF_A_PART;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue_of(run)); index++) {
        const fray_part *other = fray_catalogue_part(catalogue_of(run), index);
        if (other->family == part->family &&
            other->level / LEVELS_IN_A_SPAN == part->level / LEVELS_IN_A_SPAN &&
            is_a_technology(other) && roll_for(run, empire, other) < roll)
            return false;
    }
    return true;
}

int32_t level_of_the_age(const fray_run *run)
{
    const fray_campaign *campaign = run->campaign;
    return campaign->first_level + (campaign->last_level - campaign->first_level) * run->time /
                                       (campaign_length(campaign) - 1);
}

fray_tech tech_of(const fray_catalogue *catalogue, const fray_known_parts *known)
{
    int32_t highest[FRAY_FIELD_COUNT] = {0};
    int32_t counts[FRAY_FIELD_COUNT] = {0};
    for (int32_t index = 0; index < known->count; index++) {
        const fray_part *part = fray_catalogue_find(catalogue, known->listed[index].id.text);
        highest[part->field] = max_int(highest[part->field], part->level);
        counts[part->field]++;
    }
    fray_tech tech;
    for (size_t field = 0; field < FRAY_FIELD_COUNT; field++)
        tech.level[field] = clamp_int(highest[field] + counts[field] - 1, 1, FRAY_MAX_TECH);
    return tech;
}

void learn_part(fray_known_parts *known, const fray_part *part)
{
    if (known->count < FRAY_MAX_LISTED_PARTS)
        known->listed[known->count++] = (fray_listed_part){part->id, true};
}

static void find_rivals_parts(const fray_run *run, int32_t index, fray_known_parts *known)
{
    known->only_listed = true;
    known->count = 0;
    /* The age is that of the offers, which the player takes a battle to learn. */
    const int32_t level = level_of_the_age(run) - run->campaign->first_level / 2;
    for (int32_t place = 0; place < fray_catalogue_count(catalogue_of(run)); place++) {
        const fray_part *part = fray_catalogue_part(catalogue_of(run), place);
        if (part->level <= level && is_a_technology(part) && is_in_tree(run, index, part))
            learn_part(known, part);
    }
}

void give_players_tech(const fray_run *run, fray_fleet *fleet)
{
    fleet->race = players_race(run)->race;
    fleet->known = run->known;
    fleet->tech = tech_of(catalogue_of(run), &run->known);
}

void give_rivals_tech(const fray_run *run, int32_t index, fray_fleet *fleet)
{
    fleet->race = race_of_rival(run, index)->race;
    find_rivals_parts(run, index, &fleet->known);
    fleet->tech = tech_of(catalogue_of(run), &fleet->known);
}
