#include "shared/display_names.h"

const char *battle_name(const fray_scenario *scenario)
{
    return scenario->name[0] ? scenario->name : "Battle";
}

const char *side_name(const char *own, fray_side side)
{
    return own[0] ? own : side == FRAY_ATTACKER ? "Attacker" : "Defender";
}

const char *fleet_name(const fray_scenario *scenario, fray_side side)
{
    return side_name(scenario->tactical.fleets[side].name, side);
}

/* The name picks the planet's art, so it must be the one that the battle gives. */
const char *colony_name(const fray_colony *colony)
{
    return colony->name[0] ? colony->name : "Colony";
}

fray_side winning_side(const fray_outcome *outcome)
{
    return side_of_winner(outcome->winner);
}

fray_side side_of_winner(fray_winner winner)
{
    return winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
}

const char *goal_of_side(const fray_objective_progress *progress, fray_side owner, fray_side side)
{
    return side == owner ? progress->goal : progress->denial;
}

int32_t last_round(const fray_view *view)
{
    return view->objective.type == FRAY_OBJECTIVE_NONE ? view->max_rounds : view->objective.rounds;
}
