#include "attrition/fight.h"

#include "core/numbers.h"

enum {
    PERCENT_A_MULTIPLE = 10,
    BEST_MULTIPLE =
        1 + (FRAY_ATTRITION_BEST_PERCENT - FRAY_ATTRITION_EVEN_PERCENT) / PERCENT_A_MULTIPLE,
};

int32_t fray_attrition_hit_percent(int32_t ships, int32_t enemies, bool garrison)
{
    const int32_t multiple = enemies > 0 ? ships / enemies : BEST_MULTIPLE;
    return FRAY_ATTRITION_EVEN_PERCENT +
           PERCENT_A_MULTIPLE * (clamp_int(multiple, 1, BEST_MULTIPLE) - 1) +
           (garrison ? FRAY_ATTRITION_GARRISON_BONUS : 0);
}

fray_attrition_party fray_attrition_party_in(const fray_attrition_fight *fight, fray_side force)
{
    if (force == FRAY_ATTACKER)
        return (fray_attrition_party)fight->forces[FRAY_ATTACKER].owner;
    return fight->assault ? FRAY_ATTRITION_GARRISON : FRAY_ATTRITION_DEFENDING_FLEETS;
}

/* Decides the fight for the force with the higher score, or as a draw. */
static void decide(fray_attrition_fight *fight, int64_t attacker_score, int64_t defender_score)
{
    fight->decided = true;
    fight->winner = winner_by(attacker_score, defender_score);
}

void attrition_fight_begin(fray_attrition_fight *fight)
{
    fray_attrition_force *attacker = &fight->forces[FRAY_ATTACKER];
    fray_attrition_force *defender = &fight->forces[FRAY_DEFENDER];
    if (attacker->hit_percent == FRAY_ATTRITION_UNSET)
        attacker->hit_percent = fray_attrition_hit_percent(attacker->start, defender->start, false);
    if (defender->hit_percent == FRAY_ATTRITION_UNSET)
        defender->hit_percent =
            fray_attrition_hit_percent(defender->start, attacker->start, fight->assault);
    if (attacker->start == 0 || defender->start == 0)
        decide(fight, attacker->start, defender->start);
    else if (attacker->hit_percent == 0 && defender->hit_percent == 0)
        decide(fight, 0, 0);
}

_Static_assert(100 % FRAY_ATTRITION_BREAK_PERCENT == 0, "take_hits divides 100 by it");

static void take_hits(fray_attrition_force *force, int32_t hits, bool can_break)
{
    force->just_lost = min_int(hits, force_left(force));
    force->lost += force->just_lost;
    force->broken = can_break && force->lost * (100 / FRAY_ATTRITION_BREAK_PERCENT) >= force->start;
}

void attrition_fight_take_hits(fray_attrition_fight *fight, int32_t on_attacker,
                               int32_t on_defender)
{
    fray_attrition_force *attacker = &fight->forces[FRAY_ATTACKER];
    fray_attrition_force *defender = &fight->forces[FRAY_DEFENDER];
    take_hits(attacker, on_attacker, true);
    take_hits(defender, on_defender, !fight->assault);
    fight->rounds++;
    if (fight->assault && force_left(defender) == 0) {
        decide(fight, force_left(attacker), 0);
    } else if (fight->assault && attacker->broken) {
        decide(fight, 0, force_left(defender));
    } else if (attacker->broken || defender->broken) {
        /* The smaller share lost wins, which an unbroken force always has. */
        decide(fight, (int64_t)defender->lost * attacker->start,
               (int64_t)attacker->lost * defender->start);
    } else if (fight->rounds == FRAY_ATTRITION_MAX_ROUNDS) {
        decide(fight, 0, 0);
        fight->ended = FRAY_ENDED_TURN_LIMIT;
    }
}

static int32_t roll_hits(const fray_attrition_force *force, dice *source)
{
    return (int32_t)dice_successes(source, force_left(force), force->hit_percent, 100);
}

void attrition_fight_round(fray_attrition_fight *fight, dice *source)
{
    const int32_t on_defender = roll_hits(&fight->forces[FRAY_ATTACKER], source);
    const int32_t on_attacker = roll_hits(&fight->forces[FRAY_DEFENDER], source);
    attrition_fight_take_hits(fight, on_attacker, on_defender);
}
