/* The names that files and JSON use for the enums that all battle models share. */
#include "core/text.h"

#include <starfray/outcome.h>

const char *fray_side_name(fray_side side)
{
    static const char *const names[] = {"attacker", "defender"};
    return NAME_IN(names, side);
}

const char *fray_model_name(fray_model model)
{
    static const char *const names[] = {"tactical", "armada", "attrition", "ground"};
    return NAME_IN(names, model);
}

const char *fray_preset_name(fray_preset preset)
{
    static const char *const names[] = {"standard", "rotp", "moo1"};
    return NAME_IN(names, preset);
}

const char *fray_player_name(fray_player player)
{
    static const char *const names[] = {"human", "captain", "admiral", "cadet", "commodore"};
    return NAME_IN(names, player);
}

const char *fray_asteroids_name(fray_asteroids asteroids)
{
    static const char *const names[] = {"none", "belt", "field", "scattered", "placed"};
    return NAME_IN(names, asteroids);
}

const char *fray_winner_name(fray_winner winner)
{
    static const char *const names[] = {"attacker", "defender", "draw"};
    return NAME_IN(names, winner);
}

const char *fray_ending_name(fray_ending ending)
{
    static const char *const names[] = {"no-conflict", "turn-limit", "objective", "forfeit"};
    return NAME_IN(names, ending);
}

const char *fray_forfeit_name(fray_forfeit forfeit)
{
    static const char *const names[] = {"none", "exited", "timeout", "flood", "illegal"};
    return NAME_IN(names, forfeit);
}

const char *fray_forfeit_text(fray_forfeit forfeit)
{
    static const char *const texts[] = {"", "exited", "ran out of time", "flooded the referee",
                                        "kept sending illegal orders"};
    return NAME_IN(texts, forfeit);
}

const char *fray_incident_name(fray_incident incident)
{
    static const char *const names[] = {"bioweapon",        "skirmish",      "colony-attacked",
                                        "colony-destroyed", "attacked-ally", "attacked-enemy"};
    return NAME_IN(names, incident);
}
