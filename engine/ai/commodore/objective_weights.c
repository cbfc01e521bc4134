#include "ai/commodore/objective_weights.h"

/* Each is a multiple of the worth of all the enemies. A marked enemy gains the first, or the second
 * if it will soon have escaped or survived. Those that can hurt a marked friend share the third. */
#define WORTH_OF_THE_TARGET 1.0
#define WORTH_OF_AN_URGENT_TARGET 5.0
#define WORTH_OF_ITS_HUNTERS 5.0

/* The factors on the worth of the side's own marked stack, and on the danger to its escorts. */
#define CARE_OF_THE_MARKED 3.0
#define CAUTION_OF_AN_ESCORT 0.3

static double worth_of_all_enemies(const appraisal *view)
{
    double all = 0;
    for (stack_set enemies = view->acting.enemies; enemies;)
        all += view->worth[take_bit(&enemies)];
    return all;
}

static void hunt(appraisal *view, stack_set targets)
{
    const bool urgent = view->acting.battle->setup->objective.type != FRAY_OBJECTIVE_DESTROY;
    const double added = (urgent ? WORTH_OF_AN_URGENT_TARGET : WORTH_OF_THE_TARGET) *
                         worth_of_all_enemies(view) / count_bits(targets);
    while (targets)
        view->worth[take_bit(&targets)] += added;
}

/* Against an enemy that has only so many rounds, escorts charge, which keeps it from the marked
 * stack the longest. */
static void escort(appraisal *view, fray_stack_id marked)
{
    const stack_power *powers = view->power.stacks;
    const double added =
        WORTH_OF_ITS_HUNTERS * worth_of_all_enemies(view) / max_real(powers[marked].exposure, 1e-9);
    for (stack_set enemies = view->acting.enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        view->worth[enemy] += added * powers[enemy].destroys[marked];
    }
    view->weights[WEIGHT_DANGER] *= CAUTION_OF_AN_ESCORT;
    view->weights[WEIGHT_ADDED_DANGER] *= CAUTION_OF_AN_ESCORT;
    view->weights[WEIGHT_STANDING_DANGER] *= CAUTION_OF_AN_ESCORT;
    if (view->acting.battle->setup->objective.type == FRAY_OBJECTIVE_SURVIVE)
        view->impatient = true;
}

void weigh_objective(appraisal *view)
{
    const situation *acting = &view->acting;
    const stack_set marked = acting->battle->setup->marked;
    if (marked & acting->enemies)
        hunt(view, marked & acting->enemies);
    else if (marked & bit_of(acting->id))
        view->worth[acting->id] *= CARE_OF_THE_MARKED;
    else if (marked & view->friends)
        escort(view, lowest_bit(marked & view->friends));
}
