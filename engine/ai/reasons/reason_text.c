/* The name and the phrase of each reason that a computer player gives for an order. */
#include "core/numbers.h"

#include <starfray/ai.h>

typedef struct wording {
    const char *name;
    const char *text;
} wording;

static const wording reasons[] = {
    [FRAY_REASON_NONE] = {"none", ""},
    [FRAY_REASON_ONLY_TARGET] = {"only-target", "its only target"},
    [FRAY_REASON_BEST_TRADE] = {"best-trade", "the best trade"},
    [FRAY_REASON_FINISH_OFF] = {"finish-off", "this should finish the stack"},
    [FRAY_REASON_AVOID_OVERKILL] = {"avoid-overkill", "salvos will deal with the other target"},
    [FRAY_REASON_PROTECT_COLONY] = {"protect-colony", "the target endangers the colony"},
    [FRAY_REASON_STRIKE_COLONY] = {"strike-colony", "to wear down the colony"},
    [FRAY_REASON_DISABLE] = {"disable", "to disable the target"},
    [FRAY_REASON_KEEP_AWAY] = {"keep-away", "to keep the enemy at a distance"},
    [FRAY_REASON_CLOSE_IN] = {"close-in", "to get within range"},
    [FRAY_REASON_FIRST_STRIKE] = {"first-strike", "to strike first next turn"},
    [FRAY_REASON_KITE] = {"kite", "to get out of reach"},
    [FRAY_REASON_DODGE] = {"dodge", "to outrun a salvo"},
    [FRAY_REASON_GUARD] = {"guard", "to guard the colony"},
    [FRAY_REASON_TAKE_COVER] = {"take-cover", "it has nothing to shoot"},
    [FRAY_REASON_SALVO_INBOUND] = {"salvo-inbound", "it cannot outrun the missiles"},
    [FRAY_REASON_CANNOT_HURT] = {"cannot-hurt", "it can do the enemy no harm"},
    [FRAY_REASON_OUTGUNNED] = {"outgunned", "the fleet is hopelessly outgunned"},
    [FRAY_REASON_LOSING] = {"losing", "the fight is lost, and staying would cost ships"},
    [FRAY_REASON_STALEMATE] = {"stalemate", "the fleet cannot break through"},
    [FRAY_REASON_BASES_SUFFICE] = {"bases-suffice", "the bases can hold without it"},
    [FRAY_REASON_LAST_CHANCE] = {"last-chance", "a warp dissipator could strand it"},
    [FRAY_REASON_NEAREST] = {"nearest", "the nearest enemy"},
    [FRAY_REASON_BEST_PROSPECTS] = {"best-prospects", "the order most likely to win the battle"},
    [FRAY_REASON_DRAW_OUT] = {"draw-out", "to draw the enemy out piecemeal"},
    [FRAY_REASON_REGROUP] = {"regroup", "to keep the fleet together"},
    [FRAY_REASON_SAVE_SHIPS] = {"save-ships", "to save its ships"},
    [FRAY_REASON_GREATEST_THREAT] = {"greatest-threat", "this silences the most enemy fire"},
    [FRAY_REASON_BEST_SQUARE] = {"best-square", "the best balance of attack and safety"},
    [FRAY_REASON_ONLY_IN_RANGE] = {"only-in-range",
                                   "the only enemy that this weapon can hit from here"},
    [FRAY_REASON_FOCUS_FIRE] = {"focus-fire", "to keep up the fire on a damaged stack"},
    [FRAY_REASON_IN_RANGE] = {"in-range", "the target is in range"},
    [FRAY_REASON_SHORTEN_RANGE] = {"shorten-range", "to shorten the range"},
    [FRAY_REASON_LESS_FIRE] = {"less-fire", "to face less fire"},
    [FRAY_REASON_NEW_POSITION] = {"new-position", "to take up a new position"},
    [FRAY_REASON_NOTHING_TO_GAIN] = {"nothing-to-gain", "it sees nothing to gain by staying"},
    [FRAY_REASON_OBJECTIVE] = {"objective", "this stack decides the battle"},
    [FRAY_REASON_ESCAPE] = {"escape", "to reach the far edge"},
    [FRAY_REASON_DENY_OBJECTIVE] = {"deny-objective", "the enemy loses if it gets away"},
    [FRAY_REASON_MOST_VICTIMS] = {"most-victims", "to catch the most hulls in its blast"},
};

const char *fray_reason_text(fray_reason reason)
{
    return (size_t)reason < COUNT_OF(reasons) ? reasons[reason].text : "";
}

const char *fray_reason_name(fray_reason reason)
{
    return (size_t)reason < COUNT_OF(reasons) ? reasons[reason].name : NULL;
}
