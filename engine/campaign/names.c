/* The names of the campaign's enums. */
#include "core/text.h"

#include <starfray/campaign_policy.h>

const char *fray_difficulty_name(fray_difficulty difficulty)
{
    static const char *const names[] = {"easy", "normal", "hard"};
    return NAME_IN(names, difficulty);
}

const char *fray_system_kind_name(fray_system_kind kind)
{
    static const char *const names[FRAY_SYSTEM_KIND_COUNT] = {
        "home",   "patrol",  "raid",     "escort", "siege",   "defense",
        "ambush", "monster", "derelict", "trader", "capital", "guardian"};
    return NAME_IN(names, kind);
}

const char *fray_run_phase_name(fray_run_phase phase)
{
    static const char *const names[] = {"planning", "battle", "research",   "trading",
                                        "peace",    "won",    "fleet-lost", "out-of-time"};
    return NAME_IN(names, phase);
}

const char *fray_policy_name(fray_policy policy)
{
    static const char *const names[] = {"adaptive", "blind", "static"};
    return NAME_IN(names, policy);
}
