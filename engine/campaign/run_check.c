#include "campaign/run_check.h"

#include "campaign/diplomacy.h"
#include "campaign/economy.h"
#include "campaign/research.h"
#include "campaign/star_map.h"

static bool has_sound_slots(const fray_run *run)
{
    bool in_a_slot[MAX_RUN_DESIGNS] = {false};
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const int32_t index = run->slots[slot];
        if (index == FRAY_FREE_SLOT)
            continue;
        if (index >= run->design_count || in_a_slot[index])
            return false;
        in_a_slot[index] = true;
    }
    for (int32_t index = 0; index < run->design_count; index++)
        if (!in_a_slot[index] && run->designs[index].ships > 0)
            return false;
    return true;
}

static bool accounts_for_every_ship(const fray_run *run)
{
    for (const fray_run_design *life = run->designs; life < run->designs + run->design_count;
         life++)
        if (life->built != life->ships + life->lost + life->scrapped + life->settled ||
            life->new_ships > life->ships)
            return false;
    return true;
}

static bool has_sound_rivals(const fray_run *run)
{
    bool sound = run->rival_count == run->campaign->sector_count;
    for (const rival *empire = run->rivals; empire < run->rivals + run->rival_count; empire++)
        sound &= empire->known.race < run->campaign->race_count &&
                 empire->known.ally < run->rival_count && empire->known.enemy < run->rival_count;
    for (int32_t index = 0; index < run->news_count; index++)
        sound &= run->news[index].rival < run->rival_count;
    return sound;
}

static bool is_sound_system(const fray_run *run, const fray_system *system)
{
    const fray_system_kind kind = system->kind;
    const bool unowned = kind == FRAY_SYSTEM_HOME || kind == FRAY_SYSTEM_MONSTER ||
                         kind == FRAY_SYSTEM_DERELICT || kind == FRAY_SYSTEM_TRADER ||
                         kind == FRAY_SYSTEM_GUARDIAN;
    return system->sector < run->rival_count && system->owner < run->rival_count &&
           unowned == (system->owner == FRAY_NOBODY) &&
           (kind == FRAY_SYSTEM_HOME) == (system->column == 0) &&
           system->column <= campaign_length(run->campaign) &&
           (kind != FRAY_SYSTEM_MONSTER ||
            run->campaign->sectors[system->sector].monster_count > 0);
}

static bool has_sound_map(const fray_run *run)
{
    bool sound = run->at < run->system_count;
    for (int32_t index = 0; index < run->system_count; index++)
        sound &= is_sound_system(run, &run->systems[index]);
    return sound;
}

/* Each battle took a jump, so a run that goes on has room for another. */
static bool has_sound_battles(const fray_run *run)
{
    bool sound = run->battle_count <=
                 run->time + (run->phase == FRAY_RUN_BATTLE || run->phase == FRAY_RUN_WON);
    for (int32_t index = 0; index < run->battle_count; index++)
        sound &= run->battles[index].system < run->system_count && run->records[index].scenario;
    return sound;
}

static bool can_go_on(const fray_run *run)
{
    const fray_part *offers[FRAY_MAX_OFFERS];
    int32_t next[FRAY_MAX_CHOICES];
    if (fray_run_is_over(run->phase))
        return true;
    if (run->time >= MAX_TIME - 2 || list_next_systems(run, next) == 0)
        return false;
    if (run->phase == FRAY_RUN_BATTLE)
        return run->battle_count > 0;
    if (run->phase == FRAY_RUN_PEACE)
        return find_envoy(run) != FRAY_NOBODY;
    return run->phase != FRAY_RUN_RESEARCH ||
           (run->picks_left > 0 && list_offers(run, run->phase, offers) > 0);
}

fray_status check_run(const fray_run *run, fray_error *error)
{
    if (run->race >= run->campaign->race_count)
        return error_invalid(error, "race", "the campaign has no such race");
    if (money_of(run) < 0)
        return error_invalid(error, "ledger", "more has been spent than was ever gained");
    if (!has_sound_slots(run))
        return error_invalid(error, "slot_1", "the slots do not agree with the designs");
    if (!accounts_for_every_ship(run))
        return error_invalid(error, "designs", "the ships of a design do not add up");
    if (!has_sound_rivals(run))
        return error_invalid(error, "rivals", "the rivals do not agree with the campaign");
    if (!has_sound_map(run))
        return error_invalid(error, "systems", "the map does not agree with the campaign");
    if (!has_sound_battles(run))
        return error_invalid(error, "battles", "the battles do not agree with the rest of the run");
    return can_go_on(run) ? FRAY_OK
                          : error_invalid(error, "phase", "the run cannot go on from this phase");
}
