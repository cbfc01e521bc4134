/* The wording of the messages that each step of a battle posts. */
#include "attrition/battle.h"
#include "attrition/fight.h"
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert(FRAY_SIDE_COUNT *FRAY_ATTRITION_MAX_FLEETS + 4 <= FRAY_MESSAGES_SLOTS,
               "a step has a line for each fleet, and a few more");

typedef struct message_writer {
    const fray_attrition *setup;
    const fray_attrition_view *view;
    const fray_attrition_fight *fight;
    fray_messages *messages;
} message_writer;

/* A name, cut short enough that a line always has room for its numbers. */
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

static label force_label(const message_writer *out, fray_side force)
{
    const fray_attrition_party party = fray_attrition_party_in(out->fight, force);
    return label_of(party == FRAY_ATTRITION_GARRISON ? "the garrison"
                                                     : out->setup->sides[party].name);
}

PRINTF_LIKE(2, 3) static void post(const message_writer *out, const char *format, ...)
{
    char text[FRAY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fray_messages_post(out->messages, out->setup->turn, text);
}

static void post_fleet(const message_writer *out, fray_side side,
                       const fray_attrition_fleet_view *fleet)
{
    const label owner = label_of(out->setup->sides[side].name);
    const label name = label_of(fleet->name);
    const bool settling = out->view->step == FRAY_ATTRITION_SETTLE;
    if (fleet->state == FRAY_ATTRITION_ARRIVED && !settling)
        post(out, "%s brings %s from (%d, %d): %d ship%s.", owner.text, name.text, fleet->from.x,
             fleet->from.y, fleet->ships, fray_plural(fleet->ships));
    else if (fleet->state == FRAY_ATTRITION_INBOUND && !settling)
        post(out, "%s awaits %s, still %d turn%s away.", owner.text, name.text, fleet->turns,
             fray_plural(fleet->turns));
    else if (fleet->state == FRAY_ATTRITION_RETREATING)
        post(out, "%s pulls %s back to (%d, %d): %d ship%s, %d turn%s away.", owner.text, name.text,
             fleet->to.x, fleet->to.y, fleet->ships, fray_plural(fleet->ships), fleet->turns,
             fray_plural(fleet->turns));
    else if (fleet->state == FRAY_ATTRITION_EMPTY && fleet->just_lost > 0)
        post(out, "%s loses the last ship of %s.", owner.text, name.text);
}

static void post_fleets(const message_writer *out, fray_side side)
{
    for (int32_t index = 0; index < out->view->fleet_counts[side]; index++)
        post_fleet(out, side, &out->view->fleets[side][index]);
}

static void post_engagement(const message_writer *out)
{
    const fray_attrition_force *forces = out->fight->forces;
    if (out->view->fight_count == 1)
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
            post_fleets(out, side);
    post(out, "%s: %s has %d at %d%%, %s has %d at %d%%.",
         out->fight->assault ? "Assault" : "Fleet battle", force_label(out, FRAY_ATTACKER).text,
         forces[FRAY_ATTACKER].start, forces[FRAY_ATTACKER].hit_percent,
         force_label(out, FRAY_DEFENDER).text, forces[FRAY_DEFENDER].start,
         forces[FRAY_DEFENDER].hit_percent);
}

static void post_round(const message_writer *out)
{
    const fray_attrition_force *forces = out->fight->forces;
    post(out, "Round %d: %s loses %d (%d left), %s %d (%d left).", out->fight->rounds,
         force_label(out, FRAY_ATTACKER).text, forces[FRAY_ATTACKER].just_lost,
         force_left(&forces[FRAY_ATTACKER]), force_label(out, FRAY_DEFENDER).text,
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

static void post_result(const message_writer *out)
{
    const fray_attrition_fight *fight = out->fight;
    const fray_side winner = fight->winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
    const fray_side loser = other_side(winner);
    const char *kind = fight->assault ? "assault" : "fleet battle";
    if (fight->winner == FRAY_DRAW)
        post(out, "%s. The %s is a draw.", cause_of_draw(fight), kind);
    else if (fight->assault && winner == FRAY_ATTACKER)
        post(out, "The garrison %s.", fate_of_loser(&fight->forces[loser]));
    else if (fight->assault)
        post(out, "%s %s. The assault fails.", force_label(out, loser).text,
             fate_of_loser(&fight->forces[loser]));
    else if (fight->forces[winner].broken)
        post(out, "Both sides break. %s lost the smaller share, and wins.",
             force_label(out, winner).text);
    else
        post(out, "%s %s. %s wins the %s.", force_label(out, loser).text,
             fate_of_loser(&fight->forces[loser]), force_label(out, winner).text, kind);
}

static void post_settlement(const message_writer *out)
{
    const fray_attrition_view *view = out->view;
    post_result(out);
    post_fleets(out, (fray_side)out->fight->forces[FRAY_ATTACKER].owner);
    if (!out->fight->assault) {
        post_fleets(out, FRAY_DEFENDER);
        return;
    }
    const label system = label_of(out->setup->system_name);
    const label assailant = force_label(out, FRAY_ATTACKER);
    if (view->captured)
        post(out, "%s captures %s, and holds it with %d ship%s.", assailant.text, system.text,
             view->garrison, fray_plural(view->garrison));
    else
        post(out, "The garrison keeps %s, with %d ship%s.", system.text, view->garrison,
             fray_plural(view->garrison));
    if (view->game_over)
        post(out, "Game over: %s has won the war.", assailant.text);
}

void fray_attrition_battle_tell(const fray_attrition_battle *battle, fray_messages *messages)
{
    const fray_attrition_view *view = &battle->view;
    const message_writer out = {&battle->setup, view,
                                &view->fights[max_int(view->fight_count - 1, 0)], messages};
    switch (view->step) {
    case FRAY_ATTRITION_NO_STEP:
        break;
    case FRAY_ATTRITION_ENGAGE:
        post_engagement(&out);
        break;
    case FRAY_ATTRITION_ROUND:
        post_round(&out);
        break;
    case FRAY_ATTRITION_SETTLE:
        post_settlement(&out);
        break;
    }
}
