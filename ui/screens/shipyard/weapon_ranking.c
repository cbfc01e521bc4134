#include "screens/shipyard/weapon_ranking.h"

#include "screens/shipyard/part_slots.h"

void weapon_ranking_make(ui_weapon_ranking *ranking, const fray_catalogue *catalogue,
                         const fray_scenario *battle, fray_side side)
{
    ranking->count = 0;
    for (int32_t index = 0; battle && index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part_slot_holds(PART_SLOT_WEAPON, part) &&
            fray_weapon_yield_against(battle, side, &battle->tactical.fleets[side].stacks[0].design,
                                      part->id.text, &ranking->yields[ranking->count],
                                      NULL) == FRAY_OK)
            ranking->weapons[ranking->count++] = part;
    }
}

static const fray_weapon_yield *yield_of(const ui_weapon_ranking *ranking, const fray_part *weapon)
{
    for (int index = 0; index < ranking->count; index++)
        if (ranking->weapons[index] == weapon)
            return &ranking->yields[index];
    return NULL;
}

double weapon_ranking_score(const ui_weapon_ranking *ranking, const fray_part *weapon)
{
    const fray_weapon_yield *yield = yield_of(ranking, weapon);
    return yield ? yield->damage_per_space : 0;
}

static ui_string remark_on(const fray_part *weapon, const fray_weapon_yield *yield)
{
    if (yield->target_count == 0)
        return string_format("It is for colonies, and this enemy has none.");
    if (weapon->family == FRAY_FAMILY_BIOWEAPON)
        return string_format(yield->blocked_count > 0 ? "The colony's antidote stops every hit."
                                                      : "It kills people, and harms no base.");
    if (yield->blocked_count == yield->target_count)
        return string_format("Shut out: no hit gets through the enemy's shield.");
    if (yield->blocked_count > 0)
        return string_format("Shields shut it out of %d of the enemy's %d stacks.",
                             yield->blocked_count, yield->stack_count);
    return string_format("%s", "");
}

void weapon_ranking_describe(const ui_weapon_ranking *ranking, const fray_part *weapon, int column,
                             ui_row *row)
{
    const fray_weapon_yield *yield = yield_of(ranking, weapon);
    if (!yield)
        return;
    const ui_string remark = remark_on(weapon, yield);
    if (remark.text[0])
        row->note = string_format("%s %s", remark.text, row->note.text);
    const bool shut_out = yield->target_count > 0 && yield->blocked_count == yield->target_count;
    const char *word = shut_out                                  ? "shut out"
                       : yield->target_count == 0                ? "no target"
                       : weapon->family == FRAY_FAMILY_BIOWEAPON ? "people"
                                                                 : NULL;
    const double score = RANKED_SPACE * yield->damage_per_space;
    row->cells[column] = word ? string_format("%s", word)
                              : string_format("%s%.*f", yield->blocked_count > 0 ? "! " : "",
                                              score < 1 ? 2 : 1, score);
    row->inks[column] = yield->blocked_count > 0 ? COLOR_DANGER : word ? COLOR_FAINT : COLOR_GOOD;
}
