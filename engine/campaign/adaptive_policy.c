/* The adaptive policy tries each way to spend its money in battles against the enemy ahead. */
#include "campaign/losses.h"
#include "campaign/policy_steps.h"
#include "campaign/purchases.h"
#include "core/hash.h"
#include "core/sides.h"

#include <starfray/stopping.h>

enum { MOST_PURCHASES = FRAY_SUGGESTION_KIND_COUNT * MOST_PURCHASES_OF_A_KIND, FINALISTS = 3 };
enum { BATTLES_FOR_A_SYSTEM = 8, BATTLES_TO_QUALIFY = 4, BATTLES_IN_FINAL = 14 };

typedef struct ranked_purchase {
    const purchase *bought;
    double points;
} ranked_purchase;

static bool open_choice(refit_trial *trial, planner *plan, int32_t choice)
{
    const bool opened = open_trial(trial, plan->run, &plan->view, choice, NULL);
    if (!opened)
        plan->failure = FRAY_NO_MEMORY;
    return opened;
}

/* A win is 1 point. The ships that are kept count too, as they must win the next battle. */
static double points_for(const fray_outcome *outcome, fray_side side)
{
    const bool won = outcome->winner == victory_of(side);
    return won + (won ? 0.4 : 0.4 * share_lost(&outcome->sides[other_side(side)], 1)) -
           0.8 * share_lost(&outcome->sides[side], 1);
}

/* The mean points of the scenario as it stands. One that cannot be fought has the fewest. */
static double try_scenario(planner *plan, const refit_trial *trial, int32_t first, int32_t battles)
{
    const uint64_t seed = scramble((uint64_t)plan->view.time) >> 32;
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
        fray_battle_reset(battle, seed + (uint64_t)index, NULL);
        fray_battle_play(battle, players[FRAY_ATTACKER], players[FRAY_DEFENDER], NULL);
        if (fray_battle_outcome(battle, &outcome) == FRAY_OK)
            points += points_for(&outcome, trial->side);
    }
    if (!ready && (setup || error.status == FRAY_NO_MEMORY))
        plan->failure = FRAY_NO_MEMORY;
    fray_ai_destroy(players[0]);
    fray_ai_destroy(players[1]);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return points / battles;
}

/* Moves the best from `first` on to that place. */
static void bring_best_forward(ranked_purchase *ranked, int32_t first, int32_t count)
{
    int32_t best = first;
    for (int32_t index = first + 1; index < count; index++)
        best = ranked[index].points > ranked[best].points ? index : best;
    const ranked_purchase displaced = ranked[first];
    ranked[first] = ranked[best];
    ranked[best] = displaced;
}

/* The designs in the slots are listed first, and so win a tie. */
static void buy_best(planner *plan, refit_trial *trial, int64_t budget)
{
    purchase listed[MOST_PURCHASES];
    ranked_purchase ranked[MOST_PURCHASES];
    int32_t count = 0;
    for (fray_suggestion_kind kind = 0; kind < FRAY_SUGGESTION_KIND_COUNT; kind++)
        count += list_purchases(trial, kind, budget, listed + count);
    for (int32_t index = 0; index < count; index++) {
        make_purchase(trial, &listed[index]);
        ranked[index] =
            (ranked_purchase){&listed[index], try_scenario(plan, trial, 0, BATTLES_TO_QUALIFY)};
    }
    const int32_t finalists = min_int(count, FINALISTS);
    for (int32_t index = 0; index < finalists; index++)
        bring_best_forward(ranked, index, count);
    for (int32_t index = 0; index < finalists; index++) {
        make_purchase(trial, ranked[index].bought);
        ranked[index].points = ranked[index].points / 4 +
                               try_scenario(plan, trial, BATTLES_TO_QUALIFY, BATTLES_IN_FINAL);
    }
    if (finalists == 0)
        return;
    bring_best_forward(ranked, 0, finalists);
    const purchase *best = ranked->bought;
    build_for(plan,
              best->slot != FRAY_FREE_SLOT ? best->slot : plan_adopt_design(plan, best->design),
              budget);
}

/* As if the money went on more of the ships that there are. */
static double prospects_at(planner *plan, int32_t choice)
{
    refit_trial trial;
    if (!plan->view.choices[choice].has_battle)
        return 1;
    if (!open_choice(&trial, plan, choice))
        return 0;
    fray_fleet *fleet = &trial.scenario->tactical.fleets[trial.side];
    int64_t worth = 1;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (plan->view.is_warship[slot])
            worth += plan->view.costs[slot] * design_in(plan, slot)->ships;
    for (fray_stack *ships = fleet->stacks; ships < fleet->stacks + fleet->stack_count; ships++)
        ships->count = (int32_t)min_long(ships->count + ships->count * plan->view.money / worth,
                                         FRAY_MAX_SHIPS);
    const double points = try_scenario(plan, &trial, 0, BATTLES_FOR_A_SYSTEM);
    close_trial(&trial);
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
        refit_trial trial;
        if ((left == 0 && 3 * plan->view.money < plan->view.income) || fray_thread_is_stopped() ||
            !open_choice(&trial, plan, chosen))
            break;
        buy_best(plan, &trial, plan->view.money / max_int(left, 1));
        close_trial(&trial);
    }
    return chosen;
}
