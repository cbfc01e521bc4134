#include "ai/admiral.h"

#include "ai/playout.h"

/* Work is counted in turns played forward. A turn's first decision gets the most, as later ones
 * have fewer plans to choose from. */
enum { WORK_FOR_A_FIRST_ORDER = 2000, WORK_FOR_A_LATER_ORDER = 600 };

/* At an effort of 1. Short play-outs would otherwise be repeated far more often than helps. */
enum { MOST_SAMPLES_A_STAGE = 16 };

/* A plan, the order that it begins with, and its play-outs so far. */
typedef struct option {
    const plan *plan;
    fray_order order;
    fray_reason reason;
    double total;
} option;

static bool same_order(const fray_order *a, const fray_order *b)
{
    return a->type == b->type && a->to.x == b->to.x && a->to.y == b->to.y && a->bank == b->bank &&
           a->target == b->target;
}

static bool all_begin_alike(const option *options, int32_t count)
{
    for (int32_t index = 1; index < count; index++)
        if (!same_order(&options[index].order, &options[0].order))
            return false;
    return true;
}

/* Stable, so that the captain's plan wins a tie. */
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

static int32_t halvings(int32_t count)
{
    int32_t stages = 0;
    for (; count > 1; count = (count + 1) / 2)
        stages++;
    return stages;
}

/* Successive halving: each stage has an equal share of the work, and drops the worse half. All
 * plans meet the same dice, so that luck largely cancels out between them. */
static void narrow_down(const fray_battle *battle, option *options, int32_t count, double effort)
{
    const bool turn_begins =
        battle->turn.last_target == FRAY_NO_STACK && !battle->turn.moved_since_firing;
    const double budget = effort * (turn_begins ? WORK_FOR_A_FIRST_ORDER : WORK_FOR_A_LATER_ORDER);
    uint64_t seed = playout_seed(battle);
    int64_t work = 0;
    for (int32_t stages = halvings(count); !all_begin_alike(options, count); stages--) {
        const double until = (double)work + (budget - (double)work) / stages;
        int32_t samples = 0;
        do {
            for (int32_t index = 0; index < count; index++)
                options[index].total += play_out(battle, options[index].plan, seed, &work);
            seed++;
        } while (++samples < effort * MOST_SAMPLES_A_STAGE && (double)work < until);
        sort_by_total(options, count);
        count = (count + 1) / 2;
    }
}

fray_order admiral_order(const fray_battle *battle, double effort, fray_reason *reason)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return captain_order(battle, true, reason);
    plans found;
    list_plans(battle, &found);
    option options[MOST_PLANS] = {0};
    for (int32_t index = 0; index < found.count; index++) {
        option *listed = &options[index];
        listed->plan = &found.items[index];
        listed->order = plan_order(listed->plan, battle, &(int32_t){0}, &listed->reason);
    }
    narrow_down(battle, options, found.count, effort);
    *reason = options[0].reason;
    return options[0].order;
}
