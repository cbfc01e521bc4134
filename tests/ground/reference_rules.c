#include "ground/reference_rules.h"

#include "core/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NONE = -1 };

typedef struct intent {
    bool dies;
    bool wins;
    int32_t claim; /* a cell, or NONE */
    int32_t rank;
    int32_t muzzle; /* likewise */
    int32_t target;
} intent;

typedef struct turn {
    reference_battle *battle;
    intent intents[REFERENCE_CELLS];
    fray_square centres[REFERENCE_CELLS];
    int32_t centre_count;
    int32_t jedi[REFERENCE_CELLS];
    int32_t jedi_count;
} turn;

static const fray_square ring[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                   {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};

static fray_square where(const turn *now, int32_t cell)
{
    return (fray_square){cell % now->battle->width, cell / now->battle->width};
}

static int32_t cell_at(const turn *now, fray_square at)
{
    const bool on =
        at.x >= 0 && at.x < now->battle->width && at.y >= 0 && at.y < now->battle->height;
    return on ? at.y * now->battle->width + at.x : NONE;
}

static int32_t beside(const turn *now, int32_t cell, int32_t place)
{
    const fray_square at = where(now, cell);
    return cell_at(now, (fray_square){at.x + ring[place].x, at.y + ring[place].y});
}

static bool holds(const turn *now, int32_t cell, fray_ground_kind kind)
{
    return cell != NONE && now->battle->cells[cell].kind == kind;
}

static int32_t count_beside(const turn *now, int32_t cell, fray_ground_kind kind)
{
    int32_t count = 0;
    for (int32_t place = 0; place < 8; place++)
        count += holds(now, beside(now, cell, place), kind);
    return count;
}

static int32_t apart(fray_square a, fray_square b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static int32_t draw(const turn *now, int32_t sides)
{
    return sides == 1 ? 0 : dice_below(&now->battle->dice, sides);
}

static int32_t rounded(double dividend, double divisor)
{
    return (int32_t)floor((2 * dividend + divisor) / (2 * divisor));
}

static int32_t along(const turn *now, fray_square start, fray_square goal, int32_t index)
{
    const int32_t length = max_int(abs(goal.x - start.x), abs(goal.y - start.y));
    return cell_at(now, (fray_square){start.x + rounded(index * (goal.x - start.x), length),
                                      start.y + rounded(index * (goal.y - start.y), length)});
}

static void find_centres(turn *now, int32_t cells)
{
    bool seen[REFERENCE_CELLS] = {false};
    int32_t members[REFERENCE_CELLS];
    for (int32_t first = 0; first < cells; first++) {
        if (seen[first] || !holds(now, first, FRAY_GROUND_DROID))
            continue;
        int32_t count = 0;
        fray_square sum = {0, 0};
        seen[members[count++] = first] = true;
        for (int32_t next = 0; next < count; next++) {
            sum.x += where(now, members[next]).x;
            sum.y += where(now, members[next]).y;
            for (int32_t place = 0; place < 8; place++) {
                const int32_t other = beside(now, members[next], place);
                if (holds(now, other, FRAY_GROUND_DROID) && !seen[other])
                    seen[members[count++] = other] = true;
            }
        }
        now->centres[now->centre_count++] =
            (fray_square){rounded(sum.x, count), rounded(sum.y, count)};
    }
}

static const fray_square *nearest_centre(const turn *now, fray_square at, bool off_axes)
{
    const fray_square *best = NULL;
    for (const fray_square *each = now->centres; each < now->centres + now->centre_count; each++)
        if (!(off_axes && (each->x == at.x || each->y == at.y)) &&
            (!best || apart(*each, at) < apart(*best, at)))
            best = each;
    return best;
}

static int32_t nearest_empty(const turn *now, int32_t cell, fray_square to)
{
    int32_t best = NONE;
    for (int32_t place = 0; place < 8; place++) {
        const int32_t each = beside(now, cell, place);
        if (holds(now, each, FRAY_GROUND_EMPTY) &&
            (best == NONE || apart(where(now, each), to) < apart(where(now, best), to)))
            best = each;
    }
    return best;
}

static void aim(const turn *now, int32_t cell, intent *plan)
{
    const fray_ground_rules *rules = &now->battle->rules;
    const int32_t radius = rules->friendly_fire_radius;
    const fray_square at = where(now, cell);
    for (int32_t index = 0; index < now->jedi_count; index++) {
        const fray_square jedi = where(now, now->jedi[index]);
        if (apart(at, jedi) > rules->k2 * rules->k2 || draw(now, 100) >= rules->fire)
            continue;
        const int32_t muzzle = nearest_empty(now, cell, jedi);
        bool safe = true;
        for (int32_t number = 1; number <= radius + 1; number++) {
            const int32_t crossed = along(now, where(now, muzzle), jedi, number);
            if (holds(now, crossed, FRAY_GROUND_DROID) &&
                apart(where(now, crossed), at) <= radius * radius)
                safe = false;
        }
        if (safe &&
            (plan->muzzle == NONE || apart(at, jedi) < apart(at, where(now, plan->target)))) {
            plan->muzzle = muzzle;
            plan->target = now->jedi[index];
        }
    }
}

static void droid_acts(const turn *now, int32_t cell, intent *plan)
{
    if (count_beside(now, cell, FRAY_GROUND_EMPTY) > 0)
        aim(now, cell, plan);
    plan->dies = count_beside(now, cell, FRAY_GROUND_JEDI) > 0;
    if (plan->dies || count_beside(now, cell, FRAY_GROUND_DROID) >= 3)
        return;
    const fray_square *centre = nearest_centre(now, where(now, cell), true);
    if (centre && !holds(now, along(now, where(now, cell), *centre, 1), FRAY_GROUND_DROID))
        plan->claim = along(now, where(now, cell), *centre, 1);
}

static int32_t heaviest_cell(const turn *now, int32_t cell)
{
    int32_t best[8];
    int32_t count = 0;
    int32_t most = 0;
    for (int32_t place = 0; place < 8; place++) {
        const int32_t each = beside(now, cell, place);
        if (!holds(now, each, FRAY_GROUND_EMPTY) && !holds(now, each, FRAY_GROUND_DROID))
            continue;
        int32_t weight = 0;
        for (int32_t other = 0; other < 8; other++)
            if (holds(now, beside(now, cell, other), FRAY_GROUND_DROID))
                weight += 5 - min_int(abs(other - place), 8 - abs(other - place));
        if (weight > most) {
            most = weight;
            count = 0;
        }
        if (weight == most)
            best[count++] = each;
    }
    return count > 0 ? best[draw(now, count)] : NONE;
}

static void jedi_acts(const turn *now, int32_t cell, intent *plan)
{
    reference_piece *jedi = &now->battle->cells[cell];
    const fray_square at = where(now, cell);
    plan->dies = count_beside(now, cell, FRAY_GROUND_BOLT) > now->battle->rules.k1;
    if (plan->dies)
        return;
    if (count_beside(now, cell, FRAY_GROUND_DROID) > 0) {
        jedi->has_course = false;
        plan->claim = heaviest_cell(now, cell);
        plan->rank = 1;
        return;
    }
    if (!jedi->has_course)
        *jedi =
            (reference_piece){FRAY_GROUND_JEDI, true, at, *nearest_centre(now, at, false), 0, 0};
    if (apart(at, jedi->goal) == 0) {
        jedi->has_course = false;
        return;
    }
    plan->rank = 2;
    plan->claim = along(now, jedi->start, jedi->goal, jedi->moves + 1);
    if (holds(now, plan->claim, FRAY_GROUND_JEDI)) {
        plan->claim = now->battle->rules.unjam ? nearest_empty(now, cell, jedi->goal) : NONE;
        jedi->has_course = !now->battle->rules.unjam;
    }
}

static void bolt_acts(const turn *now, int32_t cell, intent *plan)
{
    reference_piece *bolt = &now->battle->cells[cell];
    plan->rank = 1;
    if (++bolt->age <= now->battle->rules.bolt_life)
        plan->claim = along(now, bolt->start, bolt->goal, bolt->moves + 1);
    plan->dies = plan->claim == NONE;
}

static void settle(turn *now, int32_t cell)
{
    static const int32_t in_raster_order[] = {0, 1, 2, 7, 3, 6, 5, 4};
    for (int32_t rank = 2; rank >= 0; rank--) {
        int32_t rivals[8];
        int32_t count = 0;
        for (int32_t index = 0; index < 8; index++) {
            const int32_t each = beside(now, cell, in_raster_order[index]);
            if (each != NONE && now->intents[each].claim == cell && now->intents[each].rank == rank)
                rivals[count++] = each;
        }
        if (count > 0) {
            now->intents[rivals[draw(now, count)]].wins = true;
            return;
        }
    }
}

static void carry_out(const turn *now, int32_t cells)
{
    static reference_piece before[REFERENCE_CELLS];
    reference_piece *field = now->battle->cells;
    memcpy(before, field, (size_t)cells * sizeof *field);
    for (int32_t cell = 0; cell < cells; cell++)
        if (now->intents[cell].dies || now->intents[cell].wins)
            field[cell] = (reference_piece){.kind = FRAY_GROUND_EMPTY};
    for (int32_t cell = 0; cell < cells; cell++) {
        before[cell].moves++;
        if (now->intents[cell].wins)
            field[now->intents[cell].claim] = before[cell];
    }
    for (const intent *plan = now->intents; plan < now->intents + cells; plan++)
        if (holds(now, plan->muzzle, FRAY_GROUND_EMPTY))
            field[plan->muzzle] = (reference_piece){
                FRAY_GROUND_BOLT, true, where(now, plan->muzzle), where(now, plan->target), 0, 0};
}

void reference_step(reference_battle *battle)
{
    static turn now;
    const int32_t cells = battle->width * battle->height;
    now.battle = battle;
    now.centre_count = now.jedi_count = 0;
    find_centres(&now, cells);
    for (int32_t cell = 0; cell < cells; cell++)
        if (holds(&now, cell, FRAY_GROUND_JEDI))
            now.jedi[now.jedi_count++] = cell;
    for (int32_t cell = 0; cell < cells; cell++) {
        intent *plan = &now.intents[cell];
        *plan = (intent){.claim = NONE, .muzzle = NONE};
        if (holds(&now, cell, FRAY_GROUND_DROID))
            droid_acts(&now, cell, plan);
        else if (holds(&now, cell, FRAY_GROUND_JEDI))
            jedi_acts(&now, cell, plan);
        else if (holds(&now, cell, FRAY_GROUND_BOLT))
            bolt_acts(&now, cell, plan);
    }
    for (int32_t cell = 0; cell < cells; cell++)
        settle(&now, cell);
    carry_out(&now, cells);
}
