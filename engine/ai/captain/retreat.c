/* Whether the captain retreats a stack. Each stack decides for itself, by the first rule that
 * applies. Playing the fight forward costs several ordinary turns, so it is done only when the
 * stack has something to fear and the kill times say that its side is behind. */
#include "ai/captain/captain.h"
#include "ai/captain/fight_estimate.h"
#include "ai/captain/kill_times.h"

/* A lost fight is hopeless, and not worth one exchange of fire, if this share of the enemy's hull
 * would be unharmed: the first when it is twice our size, the second at any size. */
#define ROUT 0.9
#define WALKOVER 0.99
/* It is clearly lost if the enemy would keep this share of its ships. Guards have a colony to fight
 * for. */
#define CLEAR_LOSS 0.35
#define CLEAR_LOSS_AT_HOME 0.65

/* A side is behind if the enemy would last this many times as long, and far behind at the second
 * figure. Short of the first, the fight counts as even. */
#define BEHIND 1.1
#define FAR_BEHIND 3.0

enum { FEWEST_STACKS_TO_TRUST_BASES = 3 };
/* A stack with nothing to fear looks for a hopeless fight in round 1, and then this often. */
enum { ROUNDS_BETWEEN_REVIEWS = 5 };

/* The worst that could happen to the stack before its next turn. */
typedef enum risk { RISK_NONE, RISK_A_SHIP, RISK_STRANDING, RISK_SALVOS } risk;

static bool bases_suffice(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    if (!acting->guard || !is_armed(battle, COLONY_ID) || can_be_hurt(battle, COLONY_ID))
        return false;
    int32_t armed = 0;
    for (stack_set friends = battle->present[FRAY_DEFENDER]; friends;)
        armed += is_armed(battle, take_bit(&friends));
    return armed >= FEWEST_STACKS_TO_TRUST_BASES;
}

static bool both_sides_have_fired(const fray_battle *battle)
{
    return battle->has_fired[FRAY_ATTACKER] && battle->has_fired[FRAY_DEFENDER];
}

static bool wins(const situation *acting, const fight_estimate *estimate)
{
    const fray_side side = acting->spec->side;
    if (side == FRAY_DEFENDER)
        return !estimate->beaten[side];
    return (estimate->beaten[FRAY_DEFENDER] && !estimate->beaten[side]) ||
           (estimate->colony_falls && !spares_colony(acting->battle));
}

static fray_reason reason_from_estimate(const situation *acting, risk feared)
{
    const fight_estimate estimate = estimate_fight(acting->battle);
    const fray_side ours = acting->spec->side;
    const fray_side theirs = other_side(ours);
    if (wins(acting, &estimate))
        return FRAY_REASON_NONE;
    if (feared == RISK_SALVOS)
        return FRAY_REASON_SALVO_INBOUND;
    if (!estimate.beaten[ours] && estimate.lost[theirs] == 0)
        return FRAY_REASON_STALEMATE;
    if (!estimate.beaten[ours] && estimate.lost[theirs] >= estimate.lost[ours])
        return FRAY_REASON_NONE;

    const double boldness = nerve_of(acting) / max_real(estimate.worth[theirs], 1);
    const double unharmed = 1 - estimate.damage[theirs] * boldness;
    if (unharmed > (estimate.worth[theirs] >= 2 * estimate.worth[ours] ? ROUT : WALKOVER))
        return FRAY_REASON_OUTGUNNED;
    const double kept = 1 - estimate.lost[theirs] * boldness;
    if (feared == RISK_NONE || kept <= (acting->guard ? CLEAR_LOSS_AT_HOME : CLEAR_LOSS))
        return FRAY_REASON_NONE;
    if (feared == RISK_STRANDING)
        return FRAY_REASON_LAST_CHANCE;
    /* The estimate is rough, so a fleet that is not routed stays until both sides have fired. */
    return both_sides_have_fired(acting->battle) ? FRAY_REASON_LOSING : FRAY_REASON_NONE;
}

/* Whether the side is far enough behind that the estimate could give a reason to leave. */
static bool is_behind(const situation *acting, risk feared)
{
    const fray_battle *battle = acting->battle;
    const fray_side side = acting->spec->side;
    const double to_win = rounds_to_destroy(battle, other_side(side));
    if (side == FRAY_ATTACKER && to_win > battle->setup->rules.max_rounds - battle->round)
        return true;
    const double to_lose = rounds_to_destroy(battle, side);
    if (feared == RISK_SALVOS)
        return to_win > to_lose;
    const bool only_if_hopeless =
        feared == RISK_NONE || (feared == RISK_A_SHIP && !both_sides_have_fired(battle));
    return to_win > to_lose * (only_if_hopeless ? FAR_BEHIND : BEHIND);
}

static fray_reason reason_from_prospects(const situation *acting, risk feared)
{
    return is_behind(acting, feared) ? reason_from_estimate(acting, feared) : FRAY_REASON_NONE;
}

static risk risk_of_staying(const situation *acting)
{
    if (is_about_to_be_stranded(acting))
        return RISK_STRANDING;
    return is_about_to_lose_a_ship(acting) ? RISK_A_SHIP : RISK_NONE;
}

static fray_reason reason_not_to_fight_on(const situation *acting, bool moves, bool fears_racks)
{
    const fray_battle *battle = acting->battle;
    const bool safe = !can_be_hurt(battle, acting->id);
    if (safe && acting->spec->side == FRAY_DEFENDER)
        return FRAY_REASON_NONE;
    if (!safe && !can_hurt_anything(acting))
        return FRAY_REASON_CANNOT_HURT;
    if (bases_suffice(acting) && is_about_to_lose_a_ship(acting))
        return FRAY_REASON_BASES_SUFFICE;
    if (fears_racks)
        return reason_from_prospects(acting, RISK_SALVOS);
    /* A stack's risks depend on where it ends its turn, and one that moves is asked again there. */
    const risk feared =
        moves && !battle->setup->rules.delayed_retreat ? RISK_NONE : risk_of_staying(acting);
    const bool review_is_due =
        battle->round % ROUNDS_BETWEEN_REVIEWS == 1 && !battle->turn.moved_since_firing;
    return feared != RISK_NONE || review_is_due ? reason_from_prospects(acting, feared)
                                                : FRAY_REASON_NONE;
}

/* A stack that has moved beyond this turn's flight of the salvos can still leave in its next. */
static bool has_run_clear(const situation *acting)
{
    return acting->battle->turn.moved_since_firing &&
           !acting->battle->setup->rules.delayed_retreat && !salvo_could_strike(acting);
}

fray_reason reason_to_retreat(const situation *acting, const move_choice *planned)
{
    const fray_battle *battle = acting->battle;
    const bool chased = is_chased(battle, acting->id) && planned->reason != FRAY_REASON_DODGE;
    if (chased && is_doomed_by_salvos(acting) && !has_run_clear(acting))
        return FRAY_REASON_SALVO_INBOUND;
    const bool fears_racks = chased && faces_deadly_salvos(acting);
    const bool moves = planned->to != acting->self->at;
    /* Leaving is instant, so a stack that can strike does that first. */
    if (!fears_racks && moves && planned->to_attack && !battle->setup->rules.delayed_retreat)
        return FRAY_REASON_NONE;
    if (!battle->present[other_side(acting->spec->side)] ||
        (has_salvo_worth_waiting_for(acting) && !is_about_to_be_stranded(acting)))
        return FRAY_REASON_NONE;
    return reason_not_to_fight_on(acting, moves, fears_racks);
}
