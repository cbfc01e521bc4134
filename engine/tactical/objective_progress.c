/* An objective in words, and how near a view is to it. */
#include "core/text.h"
#include "tactical/board.h"

#include <starfray/view.h>

/* The objective's stack together with its halves. */
typedef struct marked_ships {
    const fray_stack_view *stack;
    int32_t ships;
    double hull;     /* in points */
    int32_t columns; /* from the nearest of them to the edge of an escape */
} marked_ships;

static marked_ships count_marked(const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    marked_ships marked = {&view->stacks[objective->stack], .columns = LONGEST_DISTANCE};
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++) {
        const int32_t ships = stack->presence == FRAY_TO_COME
                                  ? stack->start
                                  : stack->condition.count + stack->retreated;
        if (stack->parent != objective->stack || ships == 0)
            continue;
        const fray_condition *left = &stack->condition;
        marked.ships = max_int(marked.ships, ships);
        marked.hull += ships * left->max_hull - (left->hull > 0 ? left->max_hull - left->hull : 0);
        marked.columns = min_int(marked.columns, abs(stack->at.x - objective->column));
    }
    return marked;
}

#define WRITE(field, ...) text_append(progress->field, sizeof progress->field, __VA_ARGS__)

static void describe_destruction(const fray_view *view, fray_objective_progress *progress)
{
    const marked_ships marked = count_marked(view);
    const double whole = (double)marked.stack->start * marked.stack->design->hit_points;
    WRITE(goal, "Destroy %s", marked.stack->name);
    WRITE(denial, "Protect %s", marked.stack->name);
    progress->share = 1 - marked.hull / whole;
    if (marked.ships == 0)
        WRITE(state, "destroyed");
    else if (marked.stack->start > 1)
        WRITE(state, "%d of %d ships left", marked.ships, marked.stack->start);
    else
        WRITE(state, "%d%% of its hull left", max_int((int32_t)(100 * marked.hull / whole), 1));
}

static void describe_survival(const fray_view *view, fray_objective_progress *progress)
{
    const fray_objective_view *objective = &view->objective;
    const int32_t rounds = objective->rounds;
    if (objective->stack == FRAY_NO_STACK) {
        WRITE(goal, "Survive for %d round%s", rounds, fray_plural(rounds));
        WRITE(denial, "Win within %d round%s", rounds, fray_plural(rounds));
    } else {
        const char *name = view->stacks[objective->stack].name;
        WRITE(goal, "Keep %s alive for %d round%s", name, rounds, fray_plural(rounds));
        WRITE(denial, "Destroy %s within %d round%s", name, rounds, fray_plural(rounds));
    }
    WRITE(state, "round %d of %d", view->round, rounds);
    progress->share = (double)(view->round - (view->acting != FRAY_NO_STACK)) / rounds;
}

static void describe_escape(const fray_view *view, fray_objective_progress *progress)
{
    const fray_objective_view *objective = &view->objective;
    const marked_ships marked = count_marked(view);
    const char *edge = objective->column == 0 ? "left" : "right";
    const char *name = marked.stack->name;
    if (marked.stack->start == 1) {
        WRITE(goal, "Bring %s to the %s edge", name, edge);
        WRITE(denial, "Stop %s reaching the %s edge", name, edge);
    } else {
        WRITE(goal, "Bring %d %s ship%s to the %s edge", objective->ships, name,
              fray_plural(objective->ships), edge);
        WRITE(denial, "Stop %d %s ship%s reaching the %s edge", objective->ships, name,
              fray_plural(objective->ships), edge);
    }
    WRITE(state, "%d ship%s left", marked.ships, fray_plural(marked.ships));
    if (marked.ships < objective->ships)
        return;
    if (marked.columns > 0)
        WRITE(state, ", %d square%s to go", marked.columns, fray_plural(marked.columns));
    progress->share = 1 - (double)marked.columns / LONGEST_DISTANCE;
}

bool fray_view_objective(const fray_view *view, fray_objective_progress *progress)
{
    *progress = (fray_objective_progress){.share = 0};
    switch (view->objective.type) {
    case FRAY_OBJECTIVE_NONE:
        break;
    case FRAY_OBJECTIVE_DESTROY:
        describe_destruction(view, progress);
        break;
    case FRAY_OBJECTIVE_SURVIVE:
        describe_survival(view, progress);
        break;
    case FRAY_OBJECTIVE_ESCAPE:
        describe_escape(view, progress);
        break;
    }
    return progress->goal[0] != '\0';
}
