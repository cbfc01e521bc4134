/* Playing a run's phases. The blind and the static policy are here, with all that the three do
 * alike. */
#include "campaign/policy_steps.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/stopping.h"

#include <stdlib.h>

/* Colonies that are settled after this jump would not pay for their ship. */
enum { LAST_JUMP_TO_SETTLE = 9 };
enum { JUMPS_BETWEEN_REDESIGNS = 2 };

/* What a technology adds to a fleet, for each level by which it passes what is known. */
static double worth_of_offer(const planner *plan, const fray_part *part)
{
    static const double weights[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_ARMOR] = 1.2,   [FRAY_FAMILY_ENGINE] = 1,    [FRAY_FAMILY_COMPUTER] = 1.1,
        [FRAY_FAMILY_SHIELD] = 1.1,  [FRAY_FAMILY_ECM] = 0.3,     [FRAY_FAMILY_BEAM] = 1.3,
        [FRAY_FAMILY_MISSILE] = 0.9, [FRAY_FAMILY_TORPEDO] = 0.4, [FRAY_FAMILY_BOMB] = 0.8,
    };
    if (part->family == FRAY_FAMILY_SPECIAL)
        return part->device == FRAY_DEVICE_COLONY ? 0 : 7;
    int32_t known = 1;
    for (int32_t index = 0; index < plan->view.known->count; index++) {
        const fray_part *other =
            fray_catalogue_find(plan->catalogue, plan->view.known->listed[index].id.text);
        known = other->family == part->family ? max_int(known, other->level) : known;
    }
    return weights[part->family] * (part->level - known);
}

static void answer_offers(planner *plan)
{
    int32_t best = 0;
    for (int32_t index = 1; index < plan->view.offer_count; index++)
        if (worth_of_offer(plan, plan->view.offers[index]) >
            worth_of_offer(plan, plan->view.offers[best]))
            best = index;
    if (plan->view.phase == FRAY_RUN_PEACE)
        take_action(plan, (fray_action){.type = FRAY_ACTION_TAKE_TRIBUTE});
    else if (!take_action(plan, (fray_action){FRAY_ACTION_LEARN, .index = best}))
        take_action(plan, (fray_action){.type = FRAY_ACTION_DECLINE});
}

/* A colony ship is built on the spot if it takes at most half of the money. */
static void settle_or_free_the_slot(planner *plan, fray_policy policy)
{
    const int32_t slot = slot_of_role(plan, FRAY_ROLE_COLONY);
    const fray_action settling = {.type = FRAY_ACTION_SETTLE};
    if (slot < 0 || take_action(plan, settling))
        return;
    if (plan->view.time > LAST_JUMP_TO_SETTLE) {
        if (policy != FRAY_POLICY_STATIC)
            take_action(plan, (fray_action){FRAY_ACTION_SCRAP, .index = slot});
    } else if (2 * plan->view.costs[slot] <= plan->view.money &&
               take_action(plan, (fray_action){FRAY_ACTION_BUILD, .index = slot, .count = 1}) &&
               !take_action(plan, settling)) {
        take_action(plan, (fray_action){FRAY_ACTION_BUILD, .index = slot, .count = -1});
    }
}

/* The slot to build a role's ships from. */
static int32_t slot_to_build(planner *plan, fray_policy policy, fray_role role, int64_t budget)
{
    const int32_t slot = slot_of_role(plan, role);
    if (policy == FRAY_POLICY_STATIC ||
        (slot >= 0 && plan->view.time < design_in(plan, slot)->designed + JUMPS_BETWEEN_REDESIGNS))
        return slot;
    fray_brief brief = brief_for_run(plan, role);
    brief.max_cost = max_long(budget / 2, 1);
    brief.armament = role == FRAY_ROLE_DESTROYER ? FRAY_ARMAMENT_BEST : FRAY_ARMAMENT_BEAMS;
    fray_design design;
    if (fray_design_automatically(plan->catalogue, &brief, &design, NULL) != FRAY_OK ||
        cost_of_design(plan, &design) > budget)
        return slot;
    return plan_adopt_design(plan, design);
}

/* It knows a siege by its kind, and never counts the enemy. */
static int32_t plan_by_rote(planner *plan, fray_policy policy)
{
    int32_t chosen = 0;
    for (int32_t choice = 1; choice < plan->view.choice_count; choice++)
        if (appeal_of(plan, &plan->view.choices[choice]) >
            appeal_of(plan, &plan->view.choices[chosen]))
            chosen = choice;
    const fray_system_kind kind = plan->view.choices[chosen].kind;
    const bool siege = kind == FRAY_SYSTEM_SIEGE || kind == FRAY_SYSTEM_CAPITAL;
    const fray_role role = siege                      ? FRAY_ROLE_BOMBER
                           : plan->view.time % 2 == 0 ? FRAY_ROLE_FIGHTER
                                                      : FRAY_ROLE_DESTROYER;
    if (!plan->view.choices[chosen].has_battle)
        return chosen;
    const int64_t budget = plan->view.money * (siege ? 2 : 3) / 3;
    build_for(plan, slot_to_build(plan, policy, role, budget), budget);
    build_for(plan, slot_of_role(plan, FRAY_ROLE_FIGHTER), plan->view.money);
    return chosen;
}

/* For a fleet whose refit bought nothing, as when each design that it tried cost too much. */
static void buy_any_warship(planner *plan)
{
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in(plan, slot) && !plan->view.is_warship[slot])
            take_action(plan, (fray_action){FRAY_ACTION_SCRAP, .index = slot});
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        build_for(plan, slot, plan->view.money);
    fray_brief brief = brief_for_run(plan, FRAY_ROLE_FIGHTER);
    brief.hull = fray_id_of(fray_size_name(FRAY_SIZE_SMALL));
    brief.known = NULL;
    brief.tech = fray_tech_of(1);
    fray_design design;
    if (plan->view.range == 0 &&
        fray_design_automatically(plan->catalogue, &brief, &design, NULL) == FRAY_OK)
        build_for(plan, plan_adopt_design(plan, design), plan->view.money);
}

static fray_status plan_and_jump(planner *plan, fray_policy policy, fray_error *error)
{
    settle_or_free_the_slot(plan, policy);
    const fray_action jump = {FRAY_ACTION_JUMP, .index = policy == FRAY_POLICY_ADAPTIVE
                                                             ? plan_adaptively(plan)
                                                             : plan_by_rote(plan, policy)};
    if (fray_run_check(plan->run, &jump, NULL) != FRAY_OK)
        buy_any_warship(plan);
    if (fray_thread_is_stopped())
        return error_stopped(error);
    return plan->view.phase == FRAY_RUN_PLANNING ? fray_run_apply(plan->run, &jump, error)
                                                 : FRAY_OK;
}

/* The commodore spares a colony, unless the invasion would take time that the run may yet need. */
static fray_order next_order(const planner *plan, const fray_battle *battle,
                             fray_ai *const players[])
{
    const fray_run_battle *fought = &plan->view.battles[plan->view.battle_count - 1];
    if (fray_battle_phase(battle) != FRAY_PHASE_BOMBARDMENT || fought->side != FRAY_ATTACKER)
        return fray_ai_order(players[fray_battle_side_to_act(battle)], battle, NULL);
    const fray_fleet *fleet =
        &fray_setup_scenario(fray_battle_setup(battle))->tactical.fleets[FRAY_ATTACKER];
    const bool hurried = plan->view.spare_time <= 2 && !plan->view.race->invades_at_once;
    return (fray_order){hurried ? FRAY_ORDER_BOMBARD : FRAY_ORDER_END,
                        .leave_population = hurried ? fleet->leave_population : 0};
}

static fray_status fight_to_the_end(const planner *plan, fray_replay *replay, fray_error *error)
{
    const fray_side side = plan->view.battles[plan->view.battle_count - 1].side;
    fray_ai *players[FRAY_SIDE_COUNT];
    players[side] = fray_ai_create(FRAY_PLAYER_COMMODORE);
    players[!side] =
        fray_ai_create_for_fleet(&fray_replay_scenario(replay)->tactical.fleets[!side]);
    fray_status status = players[0] && players[1] ? FRAY_OK : FRAY_NO_MEMORY;
    while (status == FRAY_OK) {
        const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
        if (fray_battle_phase(battle) == FRAY_PHASE_OVER)
            break;
        const fray_order order = next_order(plan, battle, players);
        status = fray_replay_apply(replay, &order, FRAY_REASON_NONE);
    }
    fray_ai_destroy(players[0]);
    fray_ai_destroy(players[1]);
    if (status == FRAY_OK)
        return fray_run_record(plan->run, replay, error);
    error_set(error, status, "", "%s", fray_status_text(status));
    return status;
}

static fray_status fight(const planner *plan, fray_error *error)
{
    fray_error failure;
    fray_replay *replay = fray_run_replay(plan->run, plan->view.battle_count - 1, &failure);
    const fray_status status = replay ? fight_to_the_end(plan, replay, &failure) : failure.status;
    fray_replay_destroy(replay);
    if (status != FRAY_OK && error)
        *error = failure;
    return status;
}

fray_status fray_run_play_phase(fray_run *run, fray_policy policy, fray_error *error)
{
    planner plan = {.run = run, .catalogue = fray_campaign_catalogue(fray_run_campaign(run))};
    if (!fray_policy_name(policy))
        return error_invalid(error, "policy", "there is no policy number %d", (int32_t)policy);
    if (fray_run_look(run, &plan.view) != FRAY_OK)
        return error_no_memory(error);
    if (fray_run_is_over(plan.view.phase)) {
        error_set(error, FRAY_WRONG_PHASE, "", "the run is over");
        return FRAY_WRONG_PHASE;
    }
    fray_status status = FRAY_OK;
    if (plan.view.phase == FRAY_RUN_BATTLE)
        status = fight(&plan, error);
    else if (plan.view.phase == FRAY_RUN_PLANNING)
        status = plan_and_jump(&plan, policy, error);
    else
        answer_offers(&plan);
    return plan.failure == FRAY_OK ? status : error_no_memory(error);
}
