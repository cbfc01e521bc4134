#include "scenario/trial_battles.h"

#include "core/error.h"
#include "core/stopping.h"
#include "tactical/state.h"

#include <starfray/ai.h>

/* Rolling this many shots takes about as long as a commodore's turn. */
enum { SHOTS_IN_A_UNIT_OF_WORK = 4000 };
enum { WORK_OF_A_SETUP = 20 };
enum { FEWEST_SCALED_SHIPS = 6, MOST_WORK_OF_A_SCALED_TURN = 8 };

bool is_lopsided(const trial *fought)
{
    /* The lead of an even fight has a variance of `battles`. This is 2.1 standard deviations. */
    const int32_t lead = 2 * fought->attacker_wins - fought->battles;
    return 2 * lead * lead > 9 * fought->battles;
}

static double shots_of_a_mean_stack(const fray_setup *setup)
{
    double shots = 0;
    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        shots += (double)shots_of_one_ship(&setup->specs[id]) * setup->specs[id].start_count;
    return shots / setup->stack_count;
}

/* The fewest ships in a stack that holds a tenth or more of its side's cost. */
static int32_t smallest_main_stack(const fray_setup *setup)
{
    double costs[FRAY_SIDE_COUNT] = {0};
    const stack_spec *end = setup->specs + setup->stack_count;
    for (const stack_spec *spec = setup->specs; spec < end; spec++)
        costs[spec->side] += (double)spec->cost * spec->start_count;
    int32_t fewest = FRAY_MAX_SHIPS;
    for (const stack_spec *spec = setup->specs; spec < end; spec++)
        if (spec->start_count > 0 && 10.0 * spec->cost * spec->start_count >= costs[spec->side])
            fewest = min_int(fewest, spec->start_count);
    return fewest;
}

/* A stack of a few large ships cannot shrink with the rest, and would seem stronger than it is. So
 * such fleets keep more of their ships, as far as the work of a turn allows. */
void scale_down(fray_setup *setup)
{
    const double quick = SHOTS_IN_A_UNIT_OF_WORK / max_real(shots_of_a_mean_stack(setup), 1);
    const double faithful = (double)FEWEST_SCALED_SHIPS / smallest_main_stack(setup);
    const double scale = min_real(max_real(quick, faithful), MOST_WORK_OF_A_SCALED_TURN * quick);
    for (fray_stack_id id = 0; scale < 1 && id < setup->stack_count; id++) {
        int32_t *count = &setup->specs[id].start_count;
        if (!(setup->marked & bit_of(id)))
            *count = max_int((int32_t)nearest_whole(*count * scale), min_int(*count, 1));
    }
}

/* Returns whether a stack fled in it. */
static bool play_first_round(fray_battle *battle, fray_ai *commodore)
{
    bool fled = false;
    while (battle->round == 1 && battle->phase == FRAY_PHASE_FIGHTING &&
           !fray_thread_is_stopped()) {
        const fray_order order = fray_ai_order(commodore, battle, NULL);
        fled |= order.type == FRAY_ORDER_RETREAT;
        (void)fray_battle_apply(battle, &order, NULL);
    }
    return fled;
}

static void add_battle(trial *fought, fray_battle *battle, fray_ai *commodore)
{
    const bool fled = play_first_round(battle, commodore);
    fray_battle_play(battle, commodore, commodore, NULL);
    fought->battles++;
    fought->attacker_wins += battle->winner == FRAY_ATTACKER_WINS;
    fought->poor_fights += fled || !battle->has_fired[FRAY_ATTACKER] ||
                           !battle->has_fired[FRAY_DEFENDER] || battle->winner == FRAY_DRAW ||
                           battle->ended == FRAY_ENDED_TURN_LIMIT;
}

double work_of_a_turn(const fray_setup *setup)
{
    return 1 + shots_of_a_mean_stack(setup) / SHOTS_IN_A_UNIT_OF_WORK;
}

static trial fight_battles(fray_battle *battle, fray_ai *commodore, int32_t most_poor_fights,
                           trial_budget *budget)
{
    trial fought = {0};
    do {
        fray_battle_reset(battle, dice_bits(&budget->seeds) % FRAY_MAX_SEED, NULL);
        add_battle(&fought, battle, commodore);
        budget->work_left -= 1 + (int64_t)(battle->turns * work_of_a_turn(battle->setup));
    } while (fought.battles < FULL_TRIAL && !is_lopsided(&fought) &&
             fought.poor_fights <= most_poor_fights && budget->work_left > 0 &&
             !fray_thread_is_stopped());
    return fought;
}

fray_status fight_trial(const fray_scenario *scenario, int32_t most_poor_fights,
                        trial_budget *budget, trial *fought, fray_error *error)
{
    budget->work_left -= WORK_OF_A_SETUP;
    fray_error ignored;
    fray_error *reported = error ? error : &ignored;
    fray_setup *setup = fray_setup_create(scenario, reported);
    if (!setup)
        return reported->status;
    scale_down(setup);
    fray_battle *battle = fray_battle_create(setup, 0, NULL);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    const bool created = battle && commodore;
    if (created)
        *fought = fight_battles(battle, commodore, most_poor_fights, budget);
    fray_ai_destroy(commodore);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    if (!created)
        return error_no_memory(error);
    return fray_thread_is_stopped() ? error_stopped(error) : FRAY_OK;
}
