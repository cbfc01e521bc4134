/* Holds fray_battle_danger to battles that are fought as its header says. They use the public
 * calls and dice of their own, and take the losses from the view. */
#include "ai/captain/damage_estimate.h"
#include "ai/cases.h"
#include "support/arbitrary_scenario.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BATTLES_A_SQUARE = 400, FIRST_SEED = 7000000 };

/* A foretold mean may be this many standard errors of the difference from the fought one, and this
 * share of the stack more, for outcomes too rare to have shown their spread. */
#define MOST_ERRORS 4.5
#define SLACK 0.01

static void apply(fray_battle *battle, fray_order order)
{
    fray_battle_apply(battle, &order, NULL);
}

static int32_t squared_line(fray_square a, fray_square b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static bool needs_a_move(const fray_stack_view *enemy)
{
    for (int32_t index = 0; index < enemy->bank_count; index++)
        if (fray_device_traits_of(enemy->banks[index].weapon->device)->takes_a_move)
            return true;
    return false;
}

/* The order that takes the acting enemy nearest to `goal`; END if it is there. */
static fray_order approach(const fray_battle *battle, const fray_stack_view *enemy,
                           fray_square goal)
{
    fray_order best = {FRAY_ORDER_END, .to = enemy->at};
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(battle, orders);
    for (const fray_order *order = orders; order < orders + count; order++) {
        fray_path path = {0};
        if (order->type != (enemy->teleport_ready ? FRAY_ORDER_TELEPORT : FRAY_ORDER_MOVE))
            continue;
        if (needs_a_move(enemy) && !enemy->teleport_ready)
            fray_battle_path(battle, order->to, &path);
        const int32_t gain = fray_distance(best.to, goal) - fray_distance(order->to, goal);
        const bool shorter = squared_line(order->to, enemy->at) < squared_line(best.to, enemy->at);
        if ((path.length == 0 || path.length < enemy->moves) && (gain > 0 || (!gain && shorter)))
            best = *order;
    }
    return best;
}

static double kills_of_endless_ships(const fray_battle *battle, fray_stack_id victim, int32_t index)
{
    return volley_kills(battle, COLONY_ID, bit_of(index), victim, 1);
}

static bool still_acts(const fray_battle *battle, const fray_view *turn)
{
    return fray_battle_acting(battle) == turn->acting && battle->round == turn->round;
}

static void attack(fray_battle *battle, const fray_view *view, fray_stack_id victim)
{
    const fray_stack_view *enemy = &view->stacks[view->acting];
    const fray_order move = approach(battle, enemy, view->stacks[victim].at);
    uint32_t banks = 0;
    for (int32_t index = 0; index < enemy->bank_count; index++)
        if (fray_battle_check_aim(battle, &(fray_aim){view->acting, move.to, index, victim}) ==
            FRAY_OK)
            banks |= 1U << index;
    if (enemy->is_colony && banks == 3 &&
        kills_of_endless_ships(battle, victim, 1) > kills_of_endless_ships(battle, victim, 0))
        banks = 2;
    if (banks && move.type != FRAY_ORDER_END)
        apply(battle, move);
    int32_t order[FRAY_MAX_BANKS];
    const int32_t count = fray_battle_firing_order(battle, view->acting, banks, order);
    for (int32_t index = 0; index < count && still_acts(battle, view); index++)
        apply(battle, (fray_order){FRAY_ORDER_FIRE, .bank = order[index], .target = victim});
}

/* Returns the ships that the acting stack loses. */
static int32_t fight_on(fray_battle *battle, fray_order order)
{
    static fray_view first;
    static fray_view view;
    fray_battle_view(battle, &first);
    const fray_stack_id victim = first.acting;
    apply(battle, order);
    for (bool last = false;;) {
        fray_battle_view(battle, &view);
        const fray_stack_view *stack = &view.stacks[victim];
        if (last || view.phase != FRAY_PHASE_FIGHTING || view.round > first.round + 1 ||
            stack->presence != FRAY_ON_BOARD)
            return first.stacks[victim].condition.count - stack->condition.count - stack->retreated;
        last = view.acting == victim && view.round > first.round;
        if (view.stacks[view.acting].side != stack->side)
            attack(battle, &view, victim);
        if (still_acts(battle, &view))
            apply(battle, (fray_order){.type = FRAY_ORDER_END});
    }
}

static fray_order any_way(const fray_battle *battle, dice *source)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(battle, orders);
    const fray_order order = orders[dice_between(source, 0, count - 1)];
    return order.type == FRAY_ORDER_MOVE || order.type == FRAY_ORDER_TELEPORT
               ? order
               : (fray_order){.type = FRAY_ORDER_END};
}

typedef struct errors {
    int32_t squares;
    int32_t dangerous; /* those on which ships were lost, or foretold to be */
    double sum;        /* these three as shares of the stack, over the dangerous squares */
    double signed_sum;
    double worst;
} errors;

static void check_square(const fray_battle *battle, fray_order order, uint64_t seed, errors *found)
{
    fray_danger danger;
    REQUIRE(fray_battle_danger(battle, &order, &danger) == FRAY_OK, "seed %d", (int)seed);
    double sum = 0;
    double squares = 0;
    fray_battle trial;
    for (uint64_t number = 0; number < BATTLES_A_SQUARE; number++) {
        fray_battle_copy(&trial, battle);
        fray_battle_reseed(&trial, seed * BATTLES_A_SQUARE + number);
        const double lost = fight_on(&trial, order);
        sum += lost;
        squares += lost * lost;
    }
    const double mean = sum / BATTLES_A_SQUARE;
    const double variance = fmax(squares / BATTLES_A_SQUARE - mean * mean, 0);
    const double error = sqrt(variance / BATTLES_A_SQUARE + variance / danger.samples);
    const double ships = battle->stacks[battle->acting].condition.count;
    const double miss = danger.total.kills - mean;
    REQUIRE(fabs(miss) <= MOST_ERRORS * error + SLACK * ships,
            "seed %d: %g of %g ships foretold, %g lost", (int)seed, danger.total.kills, ships,
            mean);
    found->squares++;
    found->dangerous += mean > 0 || danger.total.kills > 0;
    found->sum += fabs(miss) / ships;
    found->signed_sum += miss / ships;
    found->worst = fmax(found->worst, fabs(miss) / ships);
}

/* The captain leads up to the position. */
static void check_position(fray_scenario *scenario, fray_ai *captain, uint64_t seed, errors *found)
{
    draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    REQUIRE(setup, "seed %d", (int)seed);
    fray_battle *battle = fray_battle_create(setup, seed, NULL);
    dice source = dice_seeded(seed);
    for (int32_t left = dice_between(&source, 0, 30);
         left > 0 && fray_battle_phase(battle) == FRAY_PHASE_FIGHTING; left--)
        apply(battle, fray_ai_order(captain, battle, NULL));
    if (fray_battle_phase(battle) == FRAY_PHASE_FIGHTING)
        check_square(battle, any_way(battle, &source), seed, found);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
}

START_TEST(the_foretold_losses_are_those_of_sampled_battles)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    errors found = {0};
    for (int32_t trial = 0; trial < trials(50); trial++) {
        fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
        check_position(scenario, captain, FIRST_SEED + (uint64_t)trial, &found);
        fray_scenario_destroy(scenario);
    }
    fray_ai_destroy(captain);
    if (getenv("STARFRAY_TRIALS"))
        printf("%d squares, %d dangerous. Error in %% of the stack: mean %.2f, bias %+.3f, worst "
               "%.1f\n",
               found.squares, found.dangerous, 100 * found.sum / found.dangerous,
               100 * found.signed_sum / found.dangerous, 100 * found.worst);
    ck_assert_int_ge(found.dangerous, found.squares / 5);
    ck_assert_double_le(found.sum, 0.015 * found.dangerous);
}
END_TEST

void add_danger_sample_cases(Suite *suite)
{
    ADD_CASE(suite, "danger-samples", the_foretold_losses_are_those_of_sampled_battles);
}
