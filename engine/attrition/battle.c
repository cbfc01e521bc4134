/* The steps of a battle: a fleet battle, an assault, or a fleet battle and then an assault. */
#include "attrition/battle.h"

#include "attrition/fight.h"
#include "attrition/fleets.h"
#include "core/battle_model.h"
#include "core/stopping.h"
#include "core/text.h"

#include <stdlib.h>

static void give_names(fray_attrition *setup)
{
    if (!setup->system_name[0])
        text_append(setup->system_name, FRAY_NAME_SIZE, "(%d, %d)", setup->system.x,
                    setup->system.y);
    for (fray_side which = FRAY_ATTACKER; which <= FRAY_DEFENDER; which++) {
        fray_attrition_side *side = &setup->sides[which];
        if (!side->name[0])
            fray_text_copy(side->name, FRAY_NAME_SIZE,
                           which == FRAY_ATTACKER ? "Attacker" : "Defender");
        for (int32_t index = 0; index < side->fleet_count; index++)
            if (!side->fleets[index].name[0])
                text_append(side->fleets[index].name, FRAY_NAME_SIZE, "Fleet %d", index + 1);
    }
}

fray_attrition_battle *attrition_battle_of(const fray_attrition *setup, uint64_t seed)
{
    fray_attrition_battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    battle->setup = *setup;
    give_names(&battle->setup);
    fray_attrition_battle_reset(battle, seed);
    return battle;
}

fray_attrition_battle *fray_attrition_battle_create(const fray_scenario *scenario, uint64_t seed,
                                                    fray_error *error)
{
    if (model_check(scenario, FRAY_MODEL_ATTRITION, error) != FRAY_OK ||
        fray_scenario_check(scenario, error) != FRAY_OK)
        return NULL;
    fray_attrition_battle *battle = attrition_battle_of(scenario->attrition, seed);
    if (!battle)
        error_no_memory(error);
    return battle;
}

void fray_attrition_battle_destroy(fray_attrition_battle *battle)
{
    free(battle);
}

static fleet_range fleets_of(fray_attrition_view *view, fray_side side)
{
    return (fleet_range){view->fleets[side], view->fleets[side] + view->fleet_counts[side]};
}

void fray_attrition_battle_reset(fray_attrition_battle *battle, uint64_t seed)
{
    const fray_attrition *setup = &battle->setup;
    fray_attrition_view *view = &battle->view;
    battle->seed = seed;
    battle->dice = dice_seeded(seed);
    *view = (fray_attrition_view){
        .owner = setup->neutral ? FRAY_ATTRITION_NEUTRAL : FRAY_ATTRITION_DEFENDER,
        .garrison = setup->garrison,
    };
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        view->fleet_counts[side] = setup->sides[side].fleet_count;
        fleets_deploy(fleets_of(view, side), setup->sides[side].fleets, setup->system);
    }
}

static fray_attrition_force force_of_fleets(fray_attrition_battle *battle, fray_side side)
{
    return (fray_attrition_force){.owner = (fray_attrition_owner)side,
                                  .start = fleets_total(fleets_of(&battle->view, side)),
                                  .hit_percent = battle->setup.sides[side].hit_percent};
}

static fray_attrition_force force_of_garrison(const fray_attrition_battle *battle)
{
    const fray_attrition *setup = &battle->setup;
    return (fray_attrition_force){.owner = battle->view.owner,
                                  .start = setup->garrison,
                                  .hit_percent = setup->neutral
                                                     ? setup->neutral_hit_percent
                                                     : setup->sides[FRAY_DEFENDER].hit_percent};
}

static void engage(fray_attrition_battle *battle)
{
    fray_attrition_view *view = &battle->view;
    const bool second = view->fight_count > 0;
    const fray_attrition_force rivals = force_of_fleets(battle, FRAY_DEFENDER);
    fray_attrition_fight *fight = &view->fights[view->fight_count++];
    fight->assault = second || (view->garrison != FRAY_ATTRITION_UNSET && rivals.start == 0);
    fight->forces[FRAY_ATTACKER] = second && view->fights[0].winner == FRAY_DEFENDER_WINS
                                       ? rivals
                                       : force_of_fleets(battle, FRAY_ATTACKER);
    fight->forces[FRAY_DEFENDER] = fight->assault ? force_of_garrison(battle) : rivals;
    attrition_fight_begin(fight);
}

static void settle_fleet_battle(fray_attrition_view *view, const fray_attrition_fight *fight)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        fleets_lose(fleets_of(view, side), fight->forces[side].lost);
        if (fight->winner != victory_of(side))
            fleets_retreat(fleets_of(view, side));
    }
    view->over = view->garrison == FRAY_ATTRITION_UNSET || fight->winner == FRAY_DRAW ||
                 (fight->winner == FRAY_DEFENDER_WINS && view->owner == FRAY_ATTRITION_DEFENDER);
}

static bool capture_ends_game(fray_attrition_battle *battle, fray_side captor)
{
    const fray_attrition_elsewhere *elsewhere = &battle->setup.elsewhere;
    return elsewhere->systems[other_side(captor)] == 0 && elsewhere->fleets_in_flight == 0 &&
           !fleets_in_flight(fleets_of(&battle->view, FRAY_ATTACKER)) &&
           !fleets_in_flight(fleets_of(&battle->view, FRAY_DEFENDER));
}

static void settle_assault(fray_attrition_battle *battle, const fray_attrition_fight *fight)
{
    fray_attrition_view *view = &battle->view;
    const fray_attrition_force *assailants = &fight->forces[FRAY_ATTACKER];
    const fleet_range fleets = fleets_of(view, (fray_side)assailants->owner);
    fleets_lose(fleets, assailants->lost);
    view->over = true;
    view->captured = fight->winner == FRAY_ATTACKER_WINS;
    if (view->captured) {
        fleets_land(fleets);
        view->owner = assailants->owner;
        view->garrison = force_left(assailants);
        view->game_over = capture_ends_game(battle, (fray_side)assailants->owner);
    } else {
        fleets_retreat(fleets);
        view->garrison = force_left(&fight->forces[FRAY_DEFENDER]);
    }
}

fray_status fray_attrition_battle_step(fray_attrition_battle *battle)
{
    fray_attrition_view *view = &battle->view;
    if (view->over)
        return FRAY_WRONG_PHASE;
    if (view->step == FRAY_ATTRITION_NO_STEP || view->step == FRAY_ATTRITION_SETTLE) {
        view->step = FRAY_ATTRITION_ENGAGE;
        engage(battle);
        return FRAY_OK;
    }
    fray_attrition_fight *fight = &view->fights[view->fight_count - 1];
    view->step = fight->decided ? FRAY_ATTRITION_SETTLE : FRAY_ATTRITION_ROUND;
    if (!fight->decided)
        attrition_fight_round(fight, &battle->dice);
    else if (fight->assault)
        settle_assault(battle, fight);
    else
        settle_fleet_battle(view, fight);
    return stopped_or_ok();
}

void fray_attrition_battle_view(const fray_attrition_battle *battle, fray_attrition_view *view)
{
    *view = battle->view;
}

static int32_t ships_at_start(const fray_attrition_view *view, fray_attrition_party party)
{
    if (party == FRAY_ATTRITION_GARRISON) {
        /* An assault is always the last fight, and only an assault changes the garrison. */
        const fray_attrition_fight *last = &view->fights[max_int(view->fight_count - 1, 0)];
        return last->assault ? last->forces[FRAY_DEFENDER].start : max_int(view->garrison, 0);
    }
    int32_t total = 0;
    for (int32_t index = 0; index < view->fleet_counts[party]; index++)
        if (view->fleets[party][index].state != FRAY_ATTRITION_INBOUND)
            total += view->fleets[party][index].start;
    return total;
}

fray_attrition_ships fray_attrition_ships_of(const fray_attrition_view *view,
                                             fray_attrition_party party)
{
    if ((size_t)party >= FRAY_ATTRITION_PARTY_COUNT)
        return (fray_attrition_ships){0};
    const int32_t start = ships_at_start(view, party);
    int32_t lost = 0;
    for (int32_t index = 0; index < view->fight_count; index++)
        for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER; force++)
            if (fray_attrition_party_in(&view->fights[index], force) == party)
                lost += view->fights[index].forces[force].lost;
    return (fray_attrition_ships){.start = start, .lost = lost, .left = start - lost};
}

const char *fray_attrition_owner_name(fray_attrition_owner owner)
{
    static const char *const names[] = {"attacker", "defender", "neutral"};
    return NAME_IN(names, owner);
}

const char *fray_attrition_state_name(fray_attrition_state state)
{
    static const char *const names[] = {"inbound", "arrived", "retreating", "empty", "landed"};
    return NAME_IN(names, state);
}
