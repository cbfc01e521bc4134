#include "ai/admiral/win_chance.h"

#include "ai/value/value_network.h"

/* Work is counted as playout_work counts it. */
enum { ROUNDS_AHEAD = 3, MOST_WORK = 1800, FEWEST_PLAYOUTS = 4, MOST_PLAYOUTS = 200 };

/* How far each weight is moved at random. It is far, so that the chance does not hang on the
 * commodore's own habits, which a person or an admiral need not share. */
#define VARIATION 0.45F

/* Admirals upset the favourite more often than commodores do. This draws a chance towards a half,
 * to between the two, and leaves a certainty as it is. */
#define UPSETS 0.12

static double tempered(double chance)
{
    return chance - UPSETS * 4 * chance * (1 - chance) * (chance - 0.5);
}

static void add_end(const fray_battle *future, fray_prospects *sums)
{
    if (future->phase != FRAY_PHASE_FIGHTING && future->winner == FRAY_DRAW) {
        sums->draw++;
        return;
    }
    const double value = attacker_value(&trained_network, future);
    sums->attacker_win += value;
    sums->defender_win += 1 - value;
}

static void add_playout(const fray_battle *battle, const plan *first, int32_t number,
                        fray_prospects *sums)
{
    dice source = dice_seeded((uint64_t)number);
    style styles[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        vary_style(&commodore_style, VARIATION, &source, &styles[side]);
    const playout_terms terms = {dice_bits(&source), ROUNDS_AHEAD, {&styles[0], &styles[1]}};
    fray_battle future;
    play_out(battle, first, &terms, &future);
    add_end(&future, sums);
}

fray_prospects chance_after(const fray_battle *battle, const plan *first)
{
    /* Play-outs that are fought to the end vary more, so more of them are needed. */
    const double work = is_beyond_learned_value(battle) ? 2 * MOST_WORK : MOST_WORK;
    const int32_t playouts =
        (int32_t)min_real(work / playout_work(battle, ROUNDS_AHEAD), MOST_PLAYOUTS);
    fray_prospects sums = {0};
    /* The learned value alone judges fleets that are too vast to play out. */
    if (battle->phase != FRAY_PHASE_FIGHTING || playouts < FEWEST_PLAYOUTS) {
        add_end(battle, &sums);
        return sums;
    }
    for (int32_t number = 0; number < playouts; number++)
        add_playout(battle, first, number, &sums);
    const double draw = sums.draw / playouts;
    const double decided = sums.attacker_win + sums.defender_win;
    const double attackers = decided > 0 ? tempered(sums.attacker_win / decided) : 0;
    return (fray_prospects){attackers * (1 - draw), (1 - attackers) * (1 - draw), draw};
}

void fray_battle_chance(const fray_battle *battle, fray_prospects *chance)
{
    *chance = chance_after(battle, NULL);
}
