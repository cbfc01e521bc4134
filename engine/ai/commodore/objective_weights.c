#include "ai/commodore/objective_weights.h"

#include <stdlib.h>
static double K(int i, double d)
{
    static double v[16];
    static int got[16];
    if (!got[i]) {
        char n[4] = {'K', (char)('0' + i), 0};
        const char *e = getenv(n);
        v[i] = e ? atof(e) : d;
        got[i] = 1;
    }
    return v[i];
}

/* A marked enemy gains this share of the worth of all the enemies. */
#define WORTH_OF_THE_TARGET K(0, 1)

/* The factor on the worth of the side's own marked stack. */
#define CARE_OF_THE_MARKED K(1, 3)

/* The factors on danger for a side that plays for time, and for its enemy. */
#define CAUTION_WHILE_WAITING K(2, 2)
#define CAUTION_IN_A_HURRY K(3, 0.5)

/* A step to the edge is worth this share of the runner, and all of it once patience ends. */
#define WORTH_OF_A_STEP K(4, 0.1)

static void scale_danger(appraisal *view, double factor)
{
    view->weights[WEIGHT_DANGER] *= factor;
    view->weights[WEIGHT_ADDED_DANGER] *= factor;
    view->weights[WEIGHT_STANDING_DANGER] *= factor;
}

/* What an enemy could do to a friend in any case is no comfort to a stack that must not be lost. */
static void count_all_danger(appraisal *view)
{
    for (stack_set enemies = view->acting.enemies; enemies;)
        view->strike_at_friends[take_bit(&enemies)] = 0;
}

static void mark_target(appraisal *view, stack_set marked)
{
    double all = 0;
    for (stack_set enemies = view->acting.enemies; enemies;)
        all += view->worth[take_bit(&enemies)];
    const double added = WORTH_OF_THE_TARGET * all / count_bits(marked);
    while (marked)
        view->worth[take_bit(&marked)] += added;
}

static void play_for_time(appraisal *view)
{
    view->impatient = false;
    view->weights[WEIGHT_APPROACH] *= K(5, 0);
    scale_danger(view, CAUTION_WHILE_WAITING);
    if (K(6, 1))
        count_all_danger(view);
}

void weigh_objective(appraisal *view)
{
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const fray_side side = acting->spec->side;
    const stack_set targets = acting->enemies & battle->setup->marked;
    if (targets)
        mark_target(view, targets);
    if (is_marked(battle, acting->id)) {
        view->worth[acting->id] *= CARE_OF_THE_MARKED;
        count_all_danger(view);
    }
    if (K(7, 1) == 1 ? holds_back(acting) && !is_runner(battle, acting->id)
                     : K(7, 1) == 2 && gains_by_waiting(battle, side))
        play_for_time(view);
    else if (gains_by_waiting(battle, other_side(side)) ||
             (targets && battle->setup->objective.type == FRAY_OBJECTIVE_ESCAPE))
        scale_danger(view, CAUTION_IN_A_HURRY);
}

double worth_of_a_step_to_edge(const appraisal *view)
{
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const int32_t turns_needed = (int32_t)divide_up(squares_to_edge(battle, acting->self->at),
                                                    max_int(acting->self->levels.combat_speed, 1));
    const bool must_run = view->impatient || last_round(battle) - battle->round <= turns_needed;
    return view->worth[acting->id] * (must_run ? 1 : WORTH_OF_A_STEP);
}
