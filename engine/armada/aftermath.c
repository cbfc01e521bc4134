/* What follows the fighting: repairs, debris, the moon and the loot. */
#include "armada/state.h"

enum { DEBRIS_PER_MOON_PERCENT = 100000, MOST_MOON_PERCENT = 20 };

/* Adds to `debris` in hundredths, so that only the totals are rounded. */
static void count_wrecks(fray_armada_battle *battle, fray_armada_side_report *side,
                         fray_armada_resources *debris)
{
    const fray_armada_rules *rules = &battle->armada.rules;
    for (fray_armada_group *group = side->groups; group < side->groups + side->group_count;
         group++) {
        const fray_armada_type *type = &battle->armada.types[group->type];
        const int64_t lost = group->left[0] - group->left[battle->report.rounds];
        const bool defense = type->kind == FRAY_ARMADA_DEFENSE;
        if (defense)
            group->repaired =
                (int32_t)dice_successes(&battle->dice, lost, rules->repair_percent, 100);
        const uint64_t share =
            (uint64_t)((lost - group->repaired) *
                       (defense ? rules->defense_debris_percent : rules->ship_debris_percent));
        debris->metal += share * type->cost.metal;
        debris->crystal += share * type->cost.crystal;
        side->losses += lost * (int64_t)(type->cost.metal + type->cost.crystal);
    }
}

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Moves what fits from `source` into `hold`, which may fill one of `parts` of the room left. */
static void load(uint64_t *hold, uint64_t *source, uint64_t *room, uint64_t parts)
{
    const uint64_t taken = smaller(*source, *room / parts);
    *hold += taken;
    *source -= taken;
    *room -= taken;
}

static fray_armada_resources plunder(const fray_armada *armada, uint64_t room)
{
    const uint64_t percent = (uint64_t)armada->rules.loot_percent;
    fray_armada_resources offer = {armada->resources.metal * percent / 100,
                                   armada->resources.crystal * percent / 100,
                                   armada->resources.deuterium * percent / 100};
    fray_armada_resources loot = {0};
    load(&loot.metal, &offer.metal, &room, 3);
    load(&loot.crystal, &offer.crystal, &room, 2);
    load(&loot.deuterium, &offer.deuterium, &room, 1);
    load(&loot.metal, &offer.metal, &room, 2);
    load(&loot.crystal, &offer.crystal, &room, 1);
    return loot;
}

static uint64_t portion(uint64_t amount, uint64_t part, uint64_t whole)
{
    __extension__ const unsigned __int128 scaled = (unsigned __int128)amount * part;
    return (uint64_t)(scaled / whole);
}

/* Shares are rounded down, and the first fleets with room take what that leaves. */
static void share_loot(fray_armada_report *report, uint64_t *rooms, uint64_t all_room)
{
    fray_armada_resources left = report->loot;
    for (int32_t fleet = 0; fleet < FRAY_ARMADA_MAX_FLEETS; fleet++) {
        fray_armada_resources *share = &report->fleet_loot[fleet];
        share->metal = portion(report->loot.metal, rooms[fleet], all_room);
        share->crystal = portion(report->loot.crystal, rooms[fleet], all_room);
        share->deuterium = portion(report->loot.deuterium, rooms[fleet], all_room);
        left.metal -= share->metal;
        left.crystal -= share->crystal;
        left.deuterium -= share->deuterium;
        rooms[fleet] -= share->metal + share->crystal + share->deuterium;
    }
    for (int32_t fleet = 0; fleet < FRAY_ARMADA_MAX_FLEETS; fleet++) {
        fray_armada_resources *share = &report->fleet_loot[fleet];
        load(&share->metal, &left.metal, &rooms[fleet], 1);
        load(&share->crystal, &left.crystal, &rooms[fleet], 1);
        load(&share->deuterium, &left.deuterium, &rooms[fleet], 1);
    }
}

static void take_loot(const fray_armada *armada, fray_armada_report *report)
{
    const fray_armada_side_report *side = &report->sides[FRAY_ATTACKER];
    uint64_t rooms[FRAY_ARMADA_MAX_FLEETS] = {0};
    uint64_t all_room = 0;
    for (const fray_armada_group *group = side->groups; group < side->groups + side->group_count;
         group++) {
        const uint64_t room =
            (uint64_t)group->left[report->rounds] * (uint64_t)armada->types[group->type].cargo;
        rooms[group->fleet] += room;
        all_room += room;
    }
    if (all_room == 0)
        return;
    report->loot = plunder(armada, all_room);
    share_loot(report, rooms, all_room);
}

void resolve_aftermath(fray_armada_battle *battle)
{
    fray_armada_report *report = &battle->report;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        count_wrecks(battle, &report->sides[side], &report->debris);
    report->debris.metal /= 100;
    report->debris.crystal /= 100;
    report->moon_percent =
        (int32_t)smaller((report->debris.metal + report->debris.crystal) / DEBRIS_PER_MOON_PERCENT,
                         MOST_MOON_PERCENT);
    if (report->winner == FRAY_ATTACKER_WINS)
        take_loot(&battle->armada, report);
}
