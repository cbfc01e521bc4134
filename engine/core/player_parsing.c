/* Players as people type them. */
#include "core/decimal.h"
#include "core/error.h"

#include <starfray/scenario.h>

#include <stdio.h>
#include <string.h>

bool fray_player_parse(const char *text, fray_player *player)
{
    for (fray_player named = 0; fray_player_name(named); named++) {
        if (fray_names_match(text, fray_player_name(named))) {
            *player = named;
            return true;
        }
    }
    return false;
}

fray_status fray_player_parse_with_effort(const char *text, fray_player *player, double *effort,
                                          fray_error *error)
{
    const size_t length = strcspn(text, ":");
    char name[FRAY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    fray_player named = FRAY_PLAYER_HUMAN;
    if (length >= sizeof name || !fray_player_parse(name, &named))
        return error_invalid(error, "player", "human, cadet, captain, commodore or admiral");
    double given = 0;
    if (text[length] && named == FRAY_PLAYER_HUMAN)
        return error_invalid(error, "effort", "an effort only for a computer player");
    if (text[length] &&
        !(decimal_parse(text + length + 1, &given) && given > 0 && given <= FRAY_MAX_EFFORT))
        return error_invalid(error, "effort", "an effort above 0 and at most %d after the colon",
                             FRAY_MAX_EFFORT);
    *player = named;
    *effort = given;
    return FRAY_OK;
}
