/* fray_ai, which hands each decision to the cadet, the captain, the commodore or the admiral. */
#include "ai/computer_player.h"

#include "ai/admiral/admiral.h"
#include "ai/cadet.h"
#include "ai/captain/captain.h"
#include "ai/commodore/commodore.h"
#include "ai/reasons/explanation.h"
#include "core/stopping.h"

#include <assert.h>

/* In the units of should_stop. The dice count the larger volleys themselves. */
enum { WORK_OF_A_ROUND = MANY_DICE / 4 };

struct fray_ai {
    fray_player player;
    double effort;
    bool may_retreat;
    bool stepped_down;
};

fray_ai *fray_ai_create(fray_player player)
{
    fray_ai *ai = calloc(1, sizeof *ai);
    if (ai)
        *ai = (fray_ai){player, .effort = 1, .may_retreat = true};
    return ai;
}

fray_ai *fray_ai_create_for_fleet(const fray_fleet *fleet)
{
    fray_ai *ai = fray_ai_create(fleet->player);
    if (ai && fleet->effort != 0)
        fray_ai_set_effort(ai, fleet->effort);
    return ai;
}

void fray_ai_destroy(fray_ai *ai)
{
    free(ai);
}

fray_status fray_ai_set_effort(fray_ai *ai, double effort)
{
    if (!(effort > 0 && effort <= FRAY_MAX_EFFORT))
        return FRAY_INVALID;
    ai->effort = effort;
    return FRAY_OK;
}

void fray_ai_allow_retreat(fray_ai *ai, bool allowed)
{
    ai->may_retreat = allowed;
}

bool take_stepped_down(fray_ai *const players[2])
{
    const bool either = players[0]->stepped_down || players[1]->stepped_down;
    players[0]->stepped_down = players[1]->stepped_down = false;
    return either;
}

static fray_decision decide(fray_ai *ai, const fray_battle *battle, bool with_figures)
{
    fray_decision made = {0};
    switch (ai->player) {
    case FRAY_PLAYER_ADMIRAL:
        made = admiral_decision(
            battle, (admiral_terms){ai->effort, ai->may_retreat, .with_figures = with_figures});
        ai->stepped_down |= made.stepped_down;
        return made;
    case FRAY_PLAYER_CADET:
        made.order = cadet_order(battle, ai->may_retreat, &made.reason);
        return made;
    case FRAY_PLAYER_COMMODORE:
        made.order = commodore_order(battle, ai->may_retreat, &made.reason);
        return made;
    case FRAY_PLAYER_HUMAN:
    case FRAY_PLAYER_CAPTAIN:
        break;
    }
    made.order = captain_order(battle, ai->may_retreat, &made.reason);
    return made;
}

fray_decision fray_ai_decide(fray_ai *ai, const fray_battle *battle)
{
    fray_decision made = decide(ai, battle, true);
    explain_decision(battle, &made);
    return made;
}

fray_order fray_ai_order(fray_ai *ai, const fray_battle *battle, fray_reason *reason)
{
    if (!reason)
        return decide(ai, battle, false).order;
    const fray_decision made = fray_ai_decide(ai, battle);
    *reason = made.reason;
    return made.order;
}

void fray_battle_play(fray_battle *battle, fray_ai *attacker, fray_ai *defender,
                      fray_events *events)
{
    for (int32_t round = battle->round; battle->phase != FRAY_PHASE_OVER;) {
        if (round != battle->round && should_stop(WORK_OF_A_ROUND))
            return;
        round = battle->round;
        fray_ai *ai = fray_battle_side_to_act(battle) == FRAY_ATTACKER ? attacker : defender;
        /* The captain is so quick that filling in a fray_decision would add 3% to its battles. */
        fray_reason unused;
        const fray_order order =
            ai->player == FRAY_PLAYER_CAPTAIN || ai->player == FRAY_PLAYER_HUMAN
                ? captain_order(battle, ai->may_retreat, &unused)
                : fray_ai_order(ai, battle, NULL);
        const fray_status status = fray_battle_apply(battle, &order, events);
        assert(status == FRAY_OK);
        (void)status;
    }
}
