/* The messages of a battle. */
#include "attrition/battle.h"
#include "attrition/fight.h"
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert(FRAY_SIDE_COUNT *FRAY_ATTRITION_MAX_FLEETS + 4 <= FRAY_MESSAGES_SLOTS,
               "a step has a line for each fleet, and a few more");

typedef struct teller {
    const fray_attrition *setup;
    const fray_attrition_view *view;
    const fray_attrition_fight *fight;
    fray_messages *messages;
} teller;

/* Short enough that a line always has room for its figures. */
typedef struct label {
    char text[21];
} label;

static label label_of(const char *name)
{
    static const char dots[] = "...";
    label brief;
    if (!fray_text_copy(brief.text, sizeof brief.text, name)) {
        fray_text_copy(brief.text, sizeof brief.text - strlen(dots), name);
        text_append(brief.text, sizeof brief.text, dots);
    }
    return brief;
}

static label force_label(const teller *tale, fray_side force)
{
    const fray_attrition_party party = fray_attrition_party_in(tale->fight, force);
    return label_of(party == FRAY_ATTRITION_GARRISON ? "the garrison"
                                                     : tale->setup->sides[party].name);
}

PRINTF_LIKE(2, 3) static void say(const teller *tale, const char *format, ...)
{
    char text[FRAY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fray_messages_post(tale->messages, tale->setup->turn, text);
}

static void tell_of_fleet(const teller *tale, fray_side side,
                          const fray_attrition_fleet_view *fleet)
{
    const label owner = label_of(tale->setup->sides[side].name);
    const label name = label_of(fleet->name);
    const bool settling = tale->view->step == FRAY_ATTRITION_SETTLE;
    if (fleet->state == FRAY_ATTRITION_ARRIVED && !settling)
        say(tale, "%s brings %s from (%d, %d): %d ship%s.", owner.text, name.text, fleet->from.x,
            fleet->from.y, fleet->ships, fray_plural(fleet->ships));
    else if (fleet->state == FRAY_ATTRITION_INBOUND && !settling)
        say(tale, "%s awaits %s, still %d turn%s away.", owner.text, name.text, fleet->turns,
            fray_plural(fleet->turns));
    else if (fleet->state == FRAY_ATTRITION_RETREATING)
        say(tale, "%s pulls %s back to (%d, %d): %d ship%s, %d turn%s away.", owner.text, name.text,
            fleet->to.x, fleet->to.y, fleet->ships, fray_plural(fleet->ships), fleet->turns,
            fray_plural(fleet->turns));
    else if (fleet->state == FRAY_ATTRITION_EMPTY && fleet->just_lost > 0)
        say(tale, "%s loses the last ship of %s.", owner.text, name.text);
}

static void tell_of_fleets(const teller *tale, fray_side side)
{
    for (int32_t index = 0; index < tale->view->fleet_counts[side]; index++)
        tell_of_fleet(tale, side, &tale->view->fleets[side][index]);
}

static void tell_of_engagement(const teller *tale)
{
    const fray_attrition_force *forces = tale->fight->forces;
    if (tale->view->fight_count == 1)
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
            tell_of_fleets(tale, side);
    say(tale, "%s: %s has %d at %d%%, %s has %d at %d%%.",
        tale->fight->assault ? "Assault" : "Fleet battle", force_label(tale, FRAY_ATTACKER).text,
        forces[FRAY_ATTACKER].start, forces[FRAY_ATTACKER].hit_percent,
        force_label(tale, FRAY_DEFENDER).text, forces[FRAY_DEFENDER].start,
        forces[FRAY_DEFENDER].hit_percent);
}

static void tell_of_round(const teller *tale)
{
    const fray_attrition_force *forces = tale->fight->forces;
    say(tale, "Round %d: %s loses %d (%d left), %s %d (%d left).", tale->fight->rounds,
        force_label(tale, FRAY_ATTACKER).text, forces[FRAY_ATTACKER].just_lost,
        force_left(&forces[FRAY_ATTACKER]), force_label(tale, FRAY_DEFENDER).text,
        forces[FRAY_DEFENDER].just_lost, force_left(&forces[FRAY_DEFENDER]));
}

static const char *cause_of_draw(const fray_attrition_fight *fight)
{
    if (fight->ended == FRAY_ENDED_TURN_LIMIT)
        return "Time runs out";
    if (fight->rounds == 0)
        return fight->forces[FRAY_ATTACKER].start == 0 ? "Neither side has a ship"
                                                       : "Neither side can hit";
    return force_left(&fight->forces[FRAY_ATTACKER]) == 0 ? "Both sides are destroyed"
                                                          : "Both sides break, equally hurt";
}

static const char *fate_of_loser(const fray_attrition_force *loser)
{
    return loser->start == 0 ? "has no ships" : force_left(loser) == 0 ? "is wiped out" : "breaks";
}

static void tell_of_verdict(const teller *tale)
{
    const fray_attrition_fight *fight = tale->fight;
    const fray_side winner = fight->winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
    const fray_side loser = other_side(winner);
    const char *kind = fight->assault ? "assault" : "fleet battle";
    if (fight->winner == FRAY_DRAW)
        say(tale, "%s. The %s is a draw.", cause_of_draw(fight), kind);
    else if (fight->assault && winner == FRAY_ATTACKER)
        say(tale, "The garrison %s.", fate_of_loser(&fight->forces[loser]));
    else if (fight->assault)
        say(tale, "%s %s. The assault fails.", force_label(tale, loser).text,
            fate_of_loser(&fight->forces[loser]));
    else if (fight->forces[winner].broken)
        say(tale, "Both sides break. %s lost the smaller share, and wins.",
            force_label(tale, winner).text);
    else
        say(tale, "%s %s. %s wins the %s.", force_label(tale, loser).text,
            fate_of_loser(&fight->forces[loser]), force_label(tale, winner).text, kind);
}

static void tell_of_settlement(const teller *tale)
{
    const fray_attrition_view *view = tale->view;
    tell_of_verdict(tale);
    tell_of_fleets(tale, (fray_side)tale->fight->forces[FRAY_ATTACKER].owner);
    if (!tale->fight->assault) {
        tell_of_fleets(tale, FRAY_DEFENDER);
        return;
    }
    const label system = label_of(tale->setup->system_name);
    const label assailant = force_label(tale, FRAY_ATTACKER);
    if (view->captured)
        say(tale, "%s captures %s, and holds it with %d ship%s.", assailant.text, system.text,
            view->garrison, fray_plural(view->garrison));
    else
        say(tale, "The garrison keeps %s, with %d ship%s.", system.text, view->garrison,
            fray_plural(view->garrison));
    if (view->game_over)
        say(tale, "Game over: %s has won the war.", assailant.text);
}

void fray_attrition_battle_tell(const fray_attrition_battle *battle, fray_messages *messages)
{
    const fray_attrition_view *view = &battle->view;
    const teller tale = {&battle->setup, view, &view->fights[max_int(view->fight_count - 1, 0)],
                         messages};
    switch (view->step) {
    case FRAY_ATTRITION_NO_STEP:
        break;
    case FRAY_ATTRITION_ENGAGE:
        tell_of_engagement(&tale);
        break;
    case FRAY_ATTRITION_ROUND:
        tell_of_round(&tale);
        break;
    case FRAY_ATTRITION_SETTLE:
        tell_of_settlement(&tale);
        break;
    }
}
