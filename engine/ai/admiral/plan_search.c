#include "ai/admiral/plan_search.h"

#include "ai/admiral/candidate_plans.h"
#include "ai/value/value_network.h"
#include "core/stopping.h"

#include <string.h>

/* What a lead of both fleets' whole cost is worth, in wins. It keeps the admiral playing well when
 * the result is no longer in doubt. */
#define WORTH_OF_SHIPS 0.2

/* The commodore's plan starts this far ahead in the sum of its play-outs. Without that, noise would
 * choose among plans that are all alike, and stacks would wander. */
#define HEAD_START 0.02

/* For the same reason, a turn that begins with a move and no shot loses this, divided by the
 * play-outs of the search, in each of its own. */
#define COST_OF_A_QUIET_MOVE 0.7

/* How far each weight of an opponent is moved at random. */
#define VARIATION 0.1F

/* A fight in which a side's chance is below DECIDED gets fewer play-outs, down to this share. */
#define DECIDED 0.09
#define SHARE_WHEN_DECIDED 0.2

/* Below the first chance the admiral searches again among captains, and takes that search's plan if
 * its chance is higher by the second. */
#define LOST 0.2
#define WORTH_A_GAMBLE 0.05

/* With fewer play-outs than this for each plan, the least likely plans are left out. */
enum { PLAYOUTS_FOR_A_PLAN = 3 };

/* A plan and its play-outs so far. */
typedef struct option {
    const plan *plan;
    double victories; /* the sum of the side's chances where they ended */
    double total;     /* the same, and more for ships kept and harm done */
} option;

typedef struct search {
    const fray_battle *battle;
    fray_side side;
    double stake; /* BC of both fleets */
    double quiet_move_cost;
    bool among_captains;
    int32_t samples;
    int64_t turns;
    int32_t count; /* of the options that are still in; the dropped ones follow, best first */
    option options[MOST_PLANS];
    plan_list plans;
} search;

/* The opponents take turns. Half are commodores, and the rest a bold, a wary and a reckless one,
 * and the captain, for whom it returns NULL. */
static const style *draw_opponent(int32_t sample, dice *source, style *drawn)
{
    enum { CAPTAINS_TURN = 3 };
    static const float cautions[] = {1, 0.6F, 1, [CAPTAINS_TURN + 1] = 1.5F, 1, 0.15F, 1};
    const size_t place = (size_t)sample % COUNT_OF(cautions);
    if (place == CAPTAINS_TURN)
        return NULL;
    vary_style(&commodore_style, VARIATION, source, drawn);
    scale_caution(drawn, cautions[place]);
    return drawn;
}

static bool is_quiet_move(const search *work, const plan *tried)
{
    return tried != work->plans.items && tried->target == FRAY_NO_STACK &&
           tried->order.type != FRAY_ORDER_END;
}

/* Plays each option out once more, all against the same opponent and with the same dice, so that
 * luck largely cancels out between them. */
static void sample_options(search *work)
{
    const fray_side enemy = other_side(work->side);
    dice source = dice_seeded(hash_add((uint64_t)work->battle->turns, work->samples));
    style opponent;
    playout_terms terms = {.seed = dice_bits(&source), .rounds = ROUNDS_SEARCHED};
    terms.styles[enemy] =
        work->among_captains ? NULL : draw_opponent(work->samples, &source, &opponent);
    work->samples++;
    for (int32_t index = 0; index < work->count && !fray_thread_is_stopped(); index++) {
        option *tried = &work->options[index];
        terms.styles[work->side] =
            tried->plan->all_charge || work->among_captains ? NULL : &commodore_style;
        fray_battle future;
        play_out(work->battle, tried->plan, &terms, &future);
        const double value = attacker_value(&trained_network, &future);
        work->turns += future.turns - work->battle->turns + WORK_OF_THE_VALUE;
        const double victory = work->side == FRAY_ATTACKER ? value : 1 - value;
        const double lead = cost_kept(&future, work->side) - cost_kept(&future, enemy);
        tried->victories += victory;
        tried->total += victory + WORTH_OF_SHIPS * lead / work->stake -
                        (is_quiet_move(work, tried->plan) ? work->quiet_move_cost : 0);
    }
}

/* The sort is stable, so that the likelier plan wins a tie. */
static void sort_by_total(option *options, int32_t count)
{
    for (int32_t sorted = 1; sorted < count; sorted++) {
        const option next = options[sorted];
        int32_t place = sorted;
        for (; place > 0 && options[place - 1].total < next.total; place--)
            options[place] = options[place - 1];
        options[place] = next;
    }
}

/* The first of `count` options that begins with another order than the leader, or NULL. */
static const option *first_rival(const option *options, int32_t count)
{
    for (int32_t index = 1; index < count; index++)
        if (!same_order(&options[index].plan->order, &options[0].plan->order))
            return &options[index];
    return NULL;
}

static int32_t halvings(int32_t count)
{
    int32_t steps = 0;
    for (; count > 1; count = (count + 1) / 2)
        steps++;
    return steps;
}

/* Keeps the better half of the options, and always the commodore's plan: after a few play-outs the
 * leader may only have been lucky, so it must beat that plan over all of them. */
static void drop_worse_half(search *work)
{
    option *options = work->options;
    sort_by_total(options, work->count);
    int32_t kept = (work->count + 1) / 2;
    for (int32_t index = kept; index < work->count && work->count > 2; index++) {
        if (options[index].plan != work->plans.items)
            continue;
        const option commodores = options[index];
        kept = min_int(kept + 1, work->count - 1);
        memmove(&options[kept], &options[kept - 1], (size_t)(index - kept + 1) * sizeof *options);
        options[kept - 1] = commodores;
    }
    work->count = kept;
}

/* Each halving has an equal share of the play-outs that are left. */
static void narrow_down(search *work, double playouts)
{
    sample_options(work);
    const double doubt = min_real(work->options[0].victories, 1 - work->options[0].victories);
    /* One play-out that is fought to the end says nothing of how decided a fight is. */
    if (!is_beyond_learned_value(work->battle))
        playouts *= SHARE_WHEN_DECIDED + (1 - SHARE_WHEN_DECIDED) * min_real(doubt / DECIDED, 1);
    for (double spent = work->count; first_rival(work->options, work->count); spent = 0) {
        const double share = playouts / halvings(work->count);
        while ((spent < share || spent == 0) && !fray_thread_is_stopped()) {
            sample_options(work);
            spent += work->count;
        }
        playouts -= spent;
        drop_worse_half(work);
    }
}

/* Searches from scratch. Returns the side's chance after the best plan, which is then the first
 * option. */
static double run_search(search *work, int32_t listed, double playouts)
{
    work->samples = 0;
    for (work->count = 0; work->count < listed; work->count++)
        work->options[work->count] = (option){.plan = &work->plans.items[work->count]};
    work->options[0].total = HEAD_START;
    if (!first_rival(work->options, listed))
        return 1;
    narrow_down(work, playouts);
    return work->options[0].victories / work->samples;
}

static search_result result_of(const search *work, int32_t listed)
{
    const option *rival = first_rival(work->options, listed);
    return (search_result){.best = *work->options[0].plan,
                           .has_next_best = rival != NULL,
                           .next_best = *(rival ? rival : work->options)->plan};
}

search_result search_plans(const fray_battle *battle, double playouts)
{
    search work = {.battle = battle, .side = fray_battle_side_to_act(battle)};
    work.stake = max_real(cost_kept(battle, FRAY_ATTACKER) + cost_kept(battle, FRAY_DEFENDER), 1);
    work.quiet_move_cost =
        battle->turn.last_target == FRAY_NO_STACK ? COST_OF_A_QUIET_MOVE / playouts : 0;
    list_plans(battle, &work.plans);
    const int32_t listed =
        (int32_t)min_real(max_real(playouts / PLAYOUTS_FOR_A_PLAN, 2), work.plans.count);
    const double chance = run_search(&work, listed, playouts);
    search_result found = result_of(&work, listed);
    /* A fight that is lost against good play may still be won if the enemy errs. */
    work.among_captains = true;
    if (chance < LOST && run_search(&work, listed, playouts) > chance + WORTH_A_GAMBLE)
        found = result_of(&work, listed);
    found.turns = work.turns;
    return found;
}
