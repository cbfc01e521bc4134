#include "campaign/star_map.h"

#include "core/text.h"

#include <stdlib.h>

enum { LIGHT_YEARS_A_COLUMN = 3, MIDDLE_ROW = 1 };

/* Percentages. Foreign systems are those of a rival that the fleet has yet to reach. */
enum { HABITABLE = 45, FOREIGN = 20 };

typedef struct map_drawing {
    fray_run *run;
    dice dice;
    int32_t column;
    int32_t star_order[MAX_STAR_NAMES];
} map_drawing;

static void shuffle(dice *source, int32_t *order, int32_t count)
{
    for (int32_t index = 0; index < count; index++) {
        const int32_t other = dice_below(source, index + 1);
        order[index] = other == index ? index : order[other];
        order[other] = index;
    }
}

/* If the names run out, they are used again with a number. */
static fray_system *add_system(map_drawing *map, int32_t sector_index, int32_t row,
                               fray_system_kind kind)
{
    const fray_campaign *campaign = map->run->campaign;
    const int32_t index = map->run->system_count++;
    fray_system *added = &map->run->systems[index];
    *added = (fray_system){.sector = sector_index,
                           .column = map->column,
                           .row = row,
                           .kind = kind,
                           .owner = FRAY_NOBODY};
    fray_text_copy(added->name, sizeof added->name,
                   campaign->stars[map->star_order[index % campaign->star_count]].text);
    if (index >= campaign->star_count)
        text_append(added->name, sizeof added->name, " %d", index / campaign->star_count + 1);
    return added;
}

static void add_dealt_system(map_drawing *map, int32_t sector_index, int32_t row,
                             fray_system_kind kind)
{
    fray_system *added = add_system(map, sector_index, row, kind);
    const int32_t later_rivals = map->run->rival_count - sector_index - 1;
    if (kind != FRAY_SYSTEM_MONSTER && kind != FRAY_SYSTEM_DERELICT && kind != FRAY_SYSTEM_TRADER) {
        const bool foreign = later_rivals > 0 && dice_percent(&map->dice, FOREIGN);
        added->owner = sector_index + (foreign ? dice_between(&map->dice, 1, later_rivals) : 0);
    }
    added->habitable = kind != FRAY_SYSTEM_SIEGE && kind != FRAY_SYSTEM_TRADER &&
                       dice_percent(&map->dice, HABITABLE);
    if (added->habitable)
        added->hostility = max_int(dice_between(&map->dice, -1, sector_index + sector_index), 0);
}

/* The kinds are dealt like cards, so that a sector has about the mix that its file lists. */
static void add_sector(map_drawing *map, int32_t sector_index)
{
    const sector *terms = &map->run->campaign->sectors[sector_index];
    int32_t order[MAX_SECTOR_KINDS] = {0};
    for (int32_t dealt = 0; dealt < terms->columns * MAP_ROWS; dealt++) {
        if (dealt % terms->kind_count == 0)
            shuffle(&map->dice, order, terms->kind_count);
        map->column += dealt % MAP_ROWS == 0;
        add_dealt_system(map, sector_index, dealt % MAP_ROWS,
                         terms->kinds[order[dealt % terms->kind_count]].kind);
    }
    map->column++;
    add_system(map, sector_index, MIDDLE_ROW, FRAY_SYSTEM_CAPITAL)->owner = sector_index;
}

void draw_star_map(fray_run *run)
{
    const fray_campaign *campaign = run->campaign;
    map_drawing map = {.run = run, .dice = run_dice(run, DRAW_MAP, 0, 0)};
    shuffle(&map.dice, map.star_order, campaign->star_count);
    fray_system *home = add_system(&map, 0, MIDDLE_ROW, FRAY_SYSTEM_HOME);
    home->visited = true;
    home->colony = campaign->economy.home;
    for (int32_t index = 0; index < campaign->sector_count; index++)
        add_sector(&map, index);
    map.column++;
    fray_system *goal =
        add_system(&map, campaign->sector_count - 1, MIDDLE_ROW, FRAY_SYSTEM_GUARDIAN);
    fray_text_copy(goal->name, sizeof goal->name, campaign->guardians_star);
}

int32_t strength_at(const fray_run *run, const fray_system *where)
{
    const sector *sectors = run->campaign->sectors;
    const sector *own = &sectors[where->sector];
    int32_t step = where->column;
    for (const sector *passed = sectors; passed < own; passed++)
        step -= passed->columns + 1;
    const int32_t before = (own > sectors ? own - 1 : own)->strength;
    return before +
           (own->strength - before) * clamp_int(step, 0, own->columns + 1) / (own->columns + 1);
}

int32_t list_next_systems(const fray_run *run, int32_t next[FRAY_MAX_CHOICES])
{
    const fray_system *here = &run->systems[run->at];
    int32_t count = 0;
    for (int32_t index = 0; index < run->system_count && count < FRAY_MAX_CHOICES; index++)
        if (run->systems[index].column == here->column + 1 &&
            abs(run->systems[index].row - here->row) <= 1)
            next[count++] = index;
    return count;
}

int32_t distance_to_safety(const fray_run *run, int32_t system)
{
    int32_t nearest = 0;
    for (int32_t index = 0; index < run->system_count; index++) {
        const fray_system *other = &run->systems[index];
        const bool friendly = other->colony > 0 || (other->owner != FRAY_NOBODY &&
                                                    run->rivals[other->owner].known.at_peace);
        const int32_t distance =
            LIGHT_YEARS_A_COLUMN * max_int(abs(other->column - run->systems[system].column), 1);
        if (friendly && index != system && (nearest == 0 || distance < nearest))
            nearest = distance;
    }
    return nearest;
}
