#include "player.h"

#include "scripted.h"

#include "ai/admiral/admiral.h"
#include "ai/cadet.h"
#include "ai/commodore/commodore.h"

#include <stdio.h>
#include <string.h>

#define RELEASED "released-"

void give_up(const char *cause)
{
    fprintf(stderr, "%s\n", cause);
    exit(EXIT_FAILURE);
}

bool player_parse(const char *text, player *parsed)
{
    *parsed = (player){.effort = 1, .released = strncmp(text, RELEASED, strlen(RELEASED)) == 0};
    text += parsed->released ? strlen(RELEASED) : 0;
    char name[FRAY_NAME_SIZE];
    const size_t length = strcspn(text, ":");
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    if (text[length] == ':')
        parsed->effort = strtod(&text[length + 1], NULL);
    parsed->script = parsed->released ? NULL : script_named(name);
    return parsed->effort > 0 && parsed->effort <= FRAY_MAX_EFFORT &&
           (parsed->script || fray_player_parse(name, &parsed->rank));
}

fray_order player_order(const player *commander, const fray_battle *battle)
{
    fray_reason reason;
    if (commander->script)
        return commander->script(battle);
    if (commander->manner)
        return styled_order(battle, commander->manner, FRAY_NO_STACK, &reason);
    switch (commander->rank) {
    case FRAY_PLAYER_ADMIRAL:
        return admiral_decision(battle, (admiral_terms){commander->effort, .may_retreat = true})
            .order;
    case FRAY_PLAYER_COMMODORE:
        return commodore_order(battle, true, &reason);
    case FRAY_PLAYER_CADET:
        return cadet_order(battle, false, &reason);
    case FRAY_PLAYER_HUMAN:
    case FRAY_PLAYER_CAPTAIN:
        break;
    }
    return captain_order(battle, true, &reason);
}

void play_turn(fray_battle *battle, const player *commander)
{
    for (const int32_t began = battle->turns;
         battle->phase == FRAY_PHASE_FIGHTING && battle->turns == began;) {
        const fray_order order = player_order(commander, battle);
        if (fray_battle_apply(battle, &order, NULL) != FRAY_OK)
            give_up("A player gave an illegal order.");
    }
}
