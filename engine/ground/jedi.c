/* A jedi dies if too many bolts are beside it, or else strikes at the droids beside it, or else
 * travels. */
#include "ground/state.h"

static const ground_course no_course;

static int32_t weight_of(int32_t place, ring_set droids)
{
    static const int32_t by_places_apart[RING] = {5, 4, 3, 2, 1, 2, 3, 4};
    int32_t weight = 0;
    for (uint32_t left = droids; left; left &= left - 1)
        weight += by_places_apart[abs(lowest_bit(left) - place)];
    return weight;
}

static void strike(fray_ground_battle *battle, ground_piece *jedi, surroundings around)
{
    uint32_t heaviest = 0;
    int32_t most = 0;
    for (uint32_t left = around.empty | around.droids; left; left &= left - 1) {
        const int32_t place = lowest_bit(left);
        const int32_t weight = weight_of(place, around.droids);
        if (weight > most)
            heaviest = 0;
        if (weight >= most)
            heaviest |= 1U << place;
        most = max_int(most, weight);
    }
    jedi->course = no_course;
    ground_claim_cell(battle, jedi, neighbour(jedi->at, draw_bit(battle, heaviest)),
                      RANK_BOLT_OR_MELEE);
}

static bool set_course(const fray_ground_battle *battle, ground_piece *jedi)
{
    point centre;
    if (!tiles_nearest(&battle->centres, jedi->at, ANY_POINT, &centre) ||
        same_point(centre, jedi->at))
        return false;
    jedi->course = (ground_course){jedi->at, centre, 0};
    return true;
}

static void step_aside(fray_ground_battle *battle, ground_piece *jedi, ring_set empty)
{
    if (empty)
        ground_claim_cell(battle, jedi, neighbour_nearest_to(jedi->at, empty, jedi->course.goal),
                          RANK_TRAVEL);
    jedi->course = no_course;
}

/* A course holds even when its group has moved or died. */
static void travel(fray_ground_battle *battle, ground_piece *jedi, ring_set empty)
{
    if (!has_course(jedi) && !set_course(battle, jedi))
        return;
    if (same_point(jedi->at, jedi->course.goal)) {
        jedi->course = no_course;
        return;
    }
    const point wanted = next_on_course(jedi);
    if (kind_at(battle, wanted) != FRAY_GROUND_JEDI)
        ground_claim_cell(battle, jedi, wanted, RANK_TRAVEL);
    else if (battle->rules.unjam)
        step_aside(battle, jedi, empty);
}

void ground_jedi_decides(fray_ground_battle *battle, ground_piece *jedi)
{
    const surroundings around = look_around(battle, jedi->at);
    if (count_bits(around.bolts) > battle->rules.k1)
        ground_kill(battle, jedi, FRAY_GROUND_JEDI_OVERWHELMED);
    else if (around.droids)
        strike(battle, jedi, around);
    else
        travel(battle, jedi, around.empty);
}
