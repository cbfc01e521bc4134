/* The adaptive policy tries each way to spend its money in battles against the enemy ahead. */
#include "campaign/losses.h"
#include "campaign/policy_steps.h"
#include "core/hash.h"
#include "core/sides.h"
#include "core/text.h"

#include <starfray/stopping.h>

#include <stdlib.h>

enum { MOST_PURCHASES = FRAY_DESIGN_SLOTS + 3 * FRAY_SIZE_COUNT, FINALISTS = 3 };
enum { BATTLES_FOR_A_SYSTEM = 8, BATTLES_TO_QUALIFY = 4, BATTLES_IN_FINAL = 14 };

/* One way to spend a budget. */
typedef struct purchase {
    fray_design design;
    int32_t slot; /* that has the design, or -1 for a new one */
    int64_t cost;
    double points;
} purchase;

typedef struct trial_battle {
    planner *plan;
    fray_scenario *scenario;
    fray_side side;
    fray_fleet fleet; /* the player's, before any purchase */
    uint64_t seed;
} trial_battle;

static bool open_trial(trial_battle *trial, planner *plan, int32_t choice)
{
    trial->plan = plan;
    trial->side = plan->view.choices[choice].side;
    trial->seed = scramble((uint64_t)plan->view.time) >> 32;
    trial->scenario = fray_run_preview(plan->run, choice, NULL);
    if (trial->scenario)
        trial->fleet = trial->scenario->tactical.fleets[trial->side];
    else
        plan->failure = FRAY_NO_MEMORY;
    return trial->scenario != NULL;
}

/* A win is 1 point. The ships that are kept count too, as they must win the next battle. */
static double points_for(const fray_outcome *outcome, fray_side side)
{
    const bool won = outcome->winner == victory_of(side);
    return won + (won ? 0.4 : 0.4 * share_lost(&outcome->sides[other_side(side)], 1)) -
           0.8 * share_lost(&outcome->sides[side], 1);
}

/* The mean points of the scenario as it stands. One that cannot be fought has the fewest. */
static double try_scenario(trial_battle *trial, int32_t first, int32_t battles)
{
    fray_error error;
    fray_setup *setup = fray_setup_create(trial->scenario, &error);
    fray_battle *battle = setup ? fray_battle_create(setup, 0, NULL) : NULL;
    fray_ai *players[FRAY_SIDE_COUNT];
    players[trial->side] = fray_ai_create(FRAY_PLAYER_COMMODORE);
    players[!trial->side] =
        fray_ai_create_for_fleet(&trial->scenario->tactical.fleets[!trial->side]);
    const bool ready = battle && players[0] && players[1];
    double points = ready ? 0 : -battles;
    for (int32_t index = first; ready && index < first + battles; index++) {
        fray_outcome outcome;
        fray_battle_reset(battle, trial->seed + (uint64_t)index, NULL);
        fray_battle_play(battle, players[FRAY_ATTACKER], players[FRAY_DEFENDER], NULL);
        if (fray_battle_outcome(battle, &outcome) == FRAY_OK)
            points += points_for(&outcome, trial->side);
    }
    if (!ready && (setup || error.status == FRAY_NO_MEMORY))
        trial->plan->failure = FRAY_NO_MEMORY;
    fray_ai_destroy(players[0]);
    fray_ai_destroy(players[1]);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return points / battles;
}

static fray_stack *find_stack(fray_fleet *fleet, const char *name)
{
    for (int32_t index = 0; index < fleet->stack_count; index++)
        if (fray_names_match(fleet->stacks[index].design.name, name))
            return &fleet->stacks[index];
    return NULL;
}

/* Gives the scenario the fleet that the purchase would leave. */
static void make_purchase(trial_battle *trial, const purchase *bought, int64_t budget)
{
    const planner *plan = trial->plan;
    fray_fleet *fleet = &trial->scenario->tactical.fleets[trial->side];
    *fleet = trial->fleet;
    const int32_t given_up = bought->slot < 0 ? slot_to_give_up(plan) : -1;
    fray_stack *ships = find_stack(fleet, given_up >= 0 ? design_in(plan, given_up)->design.name
                                                        : bought->design.name);
    if (!ships && fleet->stack_count < FRAY_MAX_FLEET_STACKS) {
        ships = &fleet->stacks[fleet->stack_count++];
        ships->count = 0;
    }
    if (!ships)
        return;
    const int64_t kept = given_up >= 0 ? 0 : ships->count;
    *ships = (fray_stack){bought->design,
                          .count = (int32_t)min_long(kept + budget / bought->cost, FRAY_MAX_SHIPS)};
}

static int32_t list_new_designs(const trial_battle *trial, purchase *listed)
{
    const planner *plan = trial->plan;
    const fray_tactical *battle = &trial->scenario->tactical;
    const bool siege = battle->has_colony && trial->side == FRAY_ATTACKER;
    int32_t count = 0;
    for (int32_t kind = 0; kind < 3; kind++) {
        const bool bomber = siege && kind == 2;
        fray_brief brief = brief_for_run(plan, bomber ? FRAY_ROLE_BOMBER : FRAY_ROLE_FIGHTER);
        (void)fray_survey_fleet(plan->catalogue, &battle->fleets[!trial->side], &brief.enemy, NULL);
        brief.armament = kind == 1              ? FRAY_ARMAMENT_MISSILES
                         : kind == 2 && !bomber ? FRAY_ARMAMENT_MIXED
                                                : FRAY_ARMAMENT_BEAMS;
        brief.bomb_share = bomber ? brief.bomb_share : siege ? 0.3 : 0;
        for (fray_size size = FRAY_SIZE_SMALL; size <= FRAY_SIZE_HUGE; size++) {
            purchase *added = &listed[count];
            brief.hull = fray_id_of(fray_size_name(size));
            added->slot = -1;
            if (fray_design_automatically(plan->catalogue, &brief, &added->design, NULL) != FRAY_OK)
                continue;
            added->cost = cost_of_design(plan, &added->design);
            count += added->cost > 0;
        }
    }
    return count;
}

/* Those that the budget can buy a ship of. The designs in the slots come first, and so win a tie.
 */
static int32_t list_purchases(const trial_battle *trial, int64_t budget, purchase *listed)
{
    const planner *plan = trial->plan;
    int32_t count = 0;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in(plan, slot) && is_warship(&design_in(plan, slot)->design))
            listed[count++] = (purchase){design_in(plan, slot)->design, slot,
                                         .cost = max_long(plan->view.costs[slot], 1)};
    count += list_new_designs(trial, listed + count);
    int32_t kept = 0;
    for (int32_t index = 0; index < count; index++)
        if (listed[index].cost <= budget)
            listed[kept++] = listed[index];
    return kept;
}

/* Moves the best from `first` on to that place. */
static void bring_best_forward(purchase *listed, int32_t first, int32_t count)
{
    int32_t best = first;
    for (int32_t index = first + 1; index < count; index++)
        best = listed[index].points > listed[best].points ? index : best;
    const purchase displaced = listed[first];
    listed[first] = listed[best];
    listed[best] = displaced;
}

static void buy_best(trial_battle *trial, int64_t budget)
{
    purchase listed[MOST_PURCHASES];
    const int32_t count = list_purchases(trial, budget, listed);
    for (int32_t index = 0; index < count; index++) {
        make_purchase(trial, &listed[index], budget);
        listed[index].points = try_scenario(trial, 0, BATTLES_TO_QUALIFY);
    }
    const int32_t finalists = min_int(count, FINALISTS);
    for (int32_t index = 0; index < finalists; index++)
        bring_best_forward(listed, index, count);
    for (int32_t index = 0; index < finalists; index++) {
        make_purchase(trial, &listed[index], budget);
        listed[index].points =
            listed[index].points / 4 + try_scenario(trial, BATTLES_TO_QUALIFY, BATTLES_IN_FINAL);
    }
    if (finalists == 0)
        return;
    bring_best_forward(listed, 0, finalists);
    build_for(trial->plan,
              listed->slot >= 0 ? listed->slot : adopt_design(trial->plan, listed->design), budget);
}

/* As if the money went on more of the ships that there are. */
static double prospects_at(planner *plan, int32_t choice)
{
    trial_battle trial;
    if (!plan->view.choices[choice].has_battle)
        return 1;
    if (!open_trial(&trial, plan, choice))
        return 0;
    fray_fleet *fleet = &trial.scenario->tactical.fleets[trial.side];
    int64_t worth = 1;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in(plan, slot) && is_warship(&design_in(plan, slot)->design))
            worth += plan->view.costs[slot] * design_in(plan, slot)->ships;
    for (fray_stack *ships = fleet->stacks; ships < fleet->stacks + fleet->stack_count; ships++)
        ships->count = (int32_t)min_long(ships->count + ships->count * plan->view.money / worth,
                                         FRAY_MAX_SHIPS);
    const double points = try_scenario(&trial, 0, BATTLES_FOR_A_SYSTEM);
    fray_scenario_destroy(trial.scenario);
    return points;
}

static void keep_a_scout(planner *plan)
{
    const int32_t slot = slot_of_role(plan, FRAY_ROLE_SCOUT);
    if (slot >= 0 && design_in(plan, slot)->ships == 0)
        build_for(plan, slot, plan->view.costs[slot]);
}

int32_t plan_adaptively(planner *plan)
{
    keep_a_scout(plan);
    int32_t chosen = 0;
    double best = -1e9;
    for (int32_t choice = 0; plan->view.choice_count > 1 && choice < plan->view.choice_count;
         choice++) {
        const double score =
            appeal_of(plan, &plan->view.choices[choice]) + prospects_at(plan, choice);
        chosen = score > best ? choice : chosen;
        best = max_real(best, score);
    }
    /* A siege needs two kinds of ship, so the money goes in two parts. The last part also takes
     * what large ships leave over. */
    const int32_t parts = plan->view.choices[chosen].bases > 0 ? 2 : 1;
    for (int32_t left = parts; left >= 0 && plan->view.choices[chosen].has_battle; left--) {
        trial_battle trial;
        if ((left == 0 && 3 * plan->view.money < plan->view.income) || fray_thread_is_stopped() ||
            !open_trial(&trial, plan, chosen))
            break;
        buy_best(&trial, plan->view.money / max_int(left, 1));
        fray_scenario_destroy(trial.scenario);
    }
    return chosen;
}
