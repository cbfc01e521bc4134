/* Small samples of a battle under other players than the captain. */
#include "core/error.h"
#include "lab/odds.h"
#include "lab/options.h"

#include <starfray/other_players.h>

#include <math.h>

/* An admiral's battle costs some fifty of a captain's, so a sample grows only if it looks odd. */
enum { FIRST_BATTLES = 10, MOST_BATTLES = 40 };
#define QUICK_EFFORT 0.1
#define GAP_WORTH_A_LOOK 0.2
#define GAP_THAT_MATTERS (1.0 / 3)

static bool differs(fray_chance sampled, fray_chance known)
{
    return fabs(sampled.p - known.p) >= GAP_THAT_MATTERS &&
           (sampled.low > known.high || sampled.high < known.low);
}

/* Leaves the sample without battles if it is stopped. Progress stays at 1, as this follows a run
 * that is far longer. */
static fray_status fight_sample(fray_scenario *copy, fray_lab_options lab, fray_chance known,
                                fray_player_sample *sample, fray_error *error)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        copy->tactical.fleets[side].player = sample->players[side];
        copy->tactical.fleets[side].effort = sample->effort;
    }
    fray_odds odds;
    lab.battles = FIRST_BATTLES;
    fray_status status = single_odds_in_range(copy, &lab, 1, 1, &odds, error);
    if (status == FRAY_OK && !odds.stopped &&
        fabs(odds.attacker_win.p - known.p) >= GAP_WORTH_A_LOOK) {
        lab.battles = MOST_BATTLES;
        status = single_odds_in_range(copy, &lab, 1, 1, &odds, error);
    }
    if (status == FRAY_OK && !odds.stopped) {
        sample->battles = odds.battles;
        sample->attacker_win = odds.attacker_win;
        sample->differs = differs(odds.attacker_win, known);
    }
    return status;
}

fray_status fray_other_players_run(const fray_scenario *scenario, const fray_lab_options *options,
                                   const fray_odds *odds, fray_other_players *others,
                                   fray_error *error)
{
    *others = (fray_other_players){.matter = false};
    if (scenario->model != FRAY_MODEL_TACTICAL)
        return error_invalid(error, "model", "only a tactical battle has players");
    fray_scenario *copy = fray_scenario_clone(scenario);
    if (!copy)
        return error_no_memory(error);
    fray_player_sample wanted[FRAY_MAX_PLAYER_SAMPLES] = {
        {.players = {FRAY_PLAYER_COMMODORE, FRAY_PLAYER_COMMODORE}},
        {.players = {FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CAPTAIN}, .effort = QUICK_EFFORT},
    };
    wanted[1].players[odds->attacker_win.p < 0.5 ? FRAY_ATTACKER : FRAY_DEFENDER] =
        FRAY_PLAYER_ADMIRAL;
    stop_latch latch = {.options = options};
    fray_status status = FRAY_OK;
    for (int32_t index = 0; index < FRAY_MAX_PLAYER_SAMPLES && !latch.stopped; index++) {
        status =
            fight_sample(copy, latched_options(&latch), odds->attacker_win, &wanted[index], error);
        if (wanted[index].battles == 0)
            break;
        others->samples[others->sample_count++] = wanted[index];
        others->matter |= wanted[index].differs;
    }
    fray_scenario_destroy(copy);
    return status;
}
