#include "screens/models/attrition/formation.h"

enum { ORBITS = 3, SHUFFLE = 53 /* a prime above MOST_TOKENS */ };

#define FRONT 0.95 /* from the middle to the first rank */
#define LINE_MIDDLE (-0.3)
#define RANK_PITCH 0.42
#define FILE_PITCH 0.41
#define ORBIT_PITCH 0.115 /* radians */
#define OFF_SCREEN 9.0

int tokens_for(const ui_attrition_playback *playback, int32_t ships)
{
    double largest = MOST_TOKENS;
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++)
        largest = greater(largest, playback->starts[party]);
    return (int)ceil((double)ships * MOST_TOKENS / largest);
}

int wing_of(const fray_attrition_fight *fight, fray_side force)
{
    const bool swapped = fight->forces[FRAY_ATTACKER].owner == FRAY_ATTRITION_DEFENDER;
    return (force == FRAY_ATTACKER) != swapped ? -1 : 1;
}

/* Ranks that sweep back from their middle, like an arrowhead. */
static ui_pose in_line(int place, int count, int wing)
{
    const int abreast = (int)lesser(7, ceil(sqrt(1.4 * count)));
    const int rank = place / abreast;
    const double aside = place % abreast - (lesser(abreast, count - rank * abreast) - 1) / 2;
    return (ui_pose){
        {wing * (FRONT + RANK_PITCH * rank + 0.09 * fabs(aside)), LINE_MIDDLE + FILE_PITCH * aside},
        wing < 0 ? 0 : M_PI};
}

static ui_pose in_orbit(int place, int count)
{
    const int orbits = (count * ORBITS + MOST_TOKENS - 1) / MOST_TOKENS;
    const double angle = -M_PI / 2 + ORBIT_PITCH / orbits * (place - (count - 1) / 2.0);
    const double height = 0.3 + 0.34 * (place % orbits);
    return (ui_pose){vec_toward(PLANET_MIDDLE, angle, PLANET_RADIUS + height), angle};
}

static bool has_fleet(const fray_attrition_view *view, fray_attrition_party party,
                      fray_attrition_state state)
{
    for (int32_t index = 0; index < view->fleet_counts[party]; index++)
        if (view->fleets[party][index].state == state)
            return true;
    return false;
}

ui_pose token_pose(const ui_attrition_playback *playback, const fray_attrition_view *view,
                   fray_attrition_party party, int token)
{
    const int count = tokens_for(playback, playback->starts[party]);
    const int left = tokens_for(playback, fray_attrition_ships_of(view, party).left);
    const int place = (token + 1) * SHUFFLE % count;
    const fray_attrition_fight *fight = latest_fight(view);
    if (party == FRAY_ATTRITION_GARRISON)
        return fight->assault && !view->over ? in_line(place, count, wing_of(fight, FRAY_DEFENDER))
                                             : in_orbit(token, left);
    if (has_fleet(view, party, FRAY_ATTRITION_LANDED))
        return in_orbit(token, left);
    const int wing = party == FRAY_ATTRITION_ATTACKING_FLEETS ? -1 : 1;
    ui_pose pose = in_line(place, count, wing);
    const bool fled = has_fleet(view, party, FRAY_ATTRITION_RETREATING);
    if (fled || view->step == FRAY_ATTRITION_NO_STEP)
        pose.at.x += wing * OFF_SCREEN;
    if (fled)
        pose.angle += M_PI;
    return pose;
}

ui_sprite party_sprite(const fray_attrition *setup, fray_attrition_party party)
{
    if (party == FRAY_ATTRITION_GARRISON)
        return (ui_sprite){.name = setup->neutral ? "ship-neutral" : "ship-small-4",
                           .side = FRAY_DEFENDER};
    return (ui_sprite){.name = party == FRAY_ATTRITION_ATTACKING_FLEETS ? "ship-small-1"
                                                                        : "ship-small-2",
                       .side = (fray_side)party};
}
