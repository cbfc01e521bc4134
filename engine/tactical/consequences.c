/* What a player should be warned of: fire that is wasted, and choices that decide the battle. */
#include "tactical/rules.h"

#include <starfray/forecast.h>

double fray_battle_wound_limit(const fray_battle *battle, fray_stack_id id)
{
    const bool exists = id >= 0 && id < battle->setup->stack_count;
    return exists ? (double)wound_limit(battle, id) / POINT : 0;
}

bool fray_battle_stops_at_wound_limit(const fray_battle *battle, const fray_aim *request)
{
    aim firing;
    return aim_from_request(battle, request, &firing) == FRAY_OK &&
           bank_of(battle, firing.shooter, firing.bank)->kind != BANK_DEVICE &&
           !aimed_shot(battle, &firing).streaming && wound_limit(battle, firing.target) > 0;
}

bool fray_battle_retreat_decides(const fray_battle *battle, fray_winner *winner)
{
    if (battle->phase != FRAY_PHASE_FIGHTING || spec_of(battle, battle->acting)->is_colony)
        return false;
    fray_battle trial;
    fray_battle_copy(&trial, battle);
    withdraw(&trial, trial.acting, FRAY_CAUSE_ORDER, NULL);
    const verdict reached = judge_within_turn(&trial);
    if (reached.over)
        *winner = reached.winner;
    return reached.over;
}

fray_winner fray_battle_winner_on_time(const fray_battle *battle)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return battle->winner;
    fray_battle trial;
    fray_battle_copy(&trial, battle);
    trial.round = trial.setup->objective.rounds;
    trial.queue_next = trial.queue_end;
    return judge_between_turns(&trial).winner;
}
