#include "ai/admiral/win_chance.h"

#include "ai/value/value_network.h"

/* Work is counted as playout_work counts it. */
enum { MOST_WORK = 1800, FEWEST_PLAYOUTS = 4, MOST_PLAYOUTS = 200 };

/* How far each weight is moved at random. It is far, so that the chance does not hang on the
 * commodore's own habits, which a person or an admiral need not share. */
#define VARIATION 0.45F

/* Admirals upset the favourite more often than commodores do. This draws a chance towards a half,
 * to between the two, and leaves a certainty as it is. */
#define UPSETS 0.12

double tempered(double chance)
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

void play_out_varied(const fray_battle *battle, const plan *first, uint64_t number, int32_t rounds,
                     fray_battle *future)
{
    dice source = dice_seeded(number);
    style styles[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        vary_style(&commodore_style, VARIATION, &source, &styles[side]);
    playout_terms terms = {dice_bits(&source), rounds, {&styles[0], &styles[1]}};
    if (first && first->all_charge)
        terms.styles[fray_battle_side_to_act(battle)] = NULL;
    play_out(battle, first, &terms, future);
}

int32_t playouts_for_chance(const fray_battle *battle)
{
    /* Play-outs that are fought to the end vary more, so more of them are needed. */
    const double work = is_beyond_learned_value(battle) ? 2 * MOST_WORK : MOST_WORK;
    const int32_t playouts =
        (int32_t)min_real(work / playout_work(battle, ROUNDS_AHEAD), MOST_PLAYOUTS);
    return battle->phase != FRAY_PHASE_FIGHTING || playouts < FEWEST_PLAYOUTS ? 0 : playouts;
}

fray_prospects chance_after(const fray_battle *battle, const plan *first)
{
    const int32_t playouts = playouts_for_chance(battle);
    fray_prospects sums = {0};
    if (playouts == 0) {
        add_end(battle, &sums);
        return sums;
    }
    /* The win chance is between commodores, even after the first order of a charge. */
    plan opening = first ? *first : (plan){0};
    opening.all_charge = false;
    for (int32_t number = 0; number < playouts; number++) {
        fray_battle future;
        play_out_varied(battle, first ? &opening : NULL, (uint64_t)number, ROUNDS_AHEAD, &future);
        add_end(&future, &sums);
    }
    const double draw = sums.draw / playouts;
    const double decided = sums.attacker_win + sums.defender_win;
    const double attackers = decided > 0 ? tempered(sums.attacker_win / decided) : 0;
    return (fray_prospects){attackers * (1 - draw), (1 - attackers) * (1 - draw), draw};
}

void fray_battle_chance(const fray_battle *battle, fray_prospects *chance)
{
    *chance = chance_after(battle, NULL);
}
