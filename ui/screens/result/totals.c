#include "screens/result/totals.h"

#include "shared/device_looks.h"

#include <string.h>

static double worth(const fray_stack_view *stack, const fray_condition *condition)
{
    if (condition->count == 0 || condition->max_hull <= 0)
        return 0;
    const double cost = stack->is_colony ? (double)stack->base->cost : (double)stack->design->cost;
    /* The halves of a ship share its cost. */
    const double whole = special_with(stack->design, FRAY_DEVICE_SPLITTING)
                             ? stack->design->hit_points
                             : condition->max_hull;
    return cost * (condition->count - 1 + condition->hull / whole);
}

static void add_volley(ui_totals *totals, const fray_stack_view *stack, const fray_event *event)
{
    const fray_part *weapon = stack->banks[event->bank].weapon;
    ui_weapon_totals *row = totals->weapons;
    while (row < totals->weapons + totals->weapon_count &&
           (row->weapon != weapon || row->side != stack->side))
        row++;
    if (row == totals->weapons + totals->weapon_count)
        totals->weapons[totals->weapon_count++] =
            (ui_weapon_totals){.weapon = weapon, .side = stack->side};
    row->sum.shots += event->volley.shots;
    row->sum.hits += event->volley.hits;
    row->sum.absorbed += event->volley.absorbed;
    row->sum.damage += event->volley.damage;
    row->sum.kills += event->volley.kills;
    row->sum.population += event->volley.population;
}

/* An insertion sort, which keeps equals in the order in which they first fired. */
static void sort_weapons(ui_totals *totals)
{
    for (int sorted = 1; sorted < totals->weapon_count; sorted++) {
        const ui_weapon_totals moved = totals->weapons[sorted];
        int place = sorted;
        for (; place > 0 && totals->weapons[place - 1].sum.damage < moved.sum.damage; place--)
            totals->weapons[place] = totals->weapons[place - 1];
        totals->weapons[place] = moved;
    }
}

static void record_strength(ui_totals *totals, const fray_view *view, const double *worths)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        totals->strength[side][totals->rounds] = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        totals->strength[view->stacks[id].side][totals->rounds] += worths[id];
}

/* Totals are counted by event, since one step can run on from one round into the next. */
static void count_event(ui_totals *totals, const fray_view *view, double *worths,
                        const fray_event *event)
{
    if (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
        event->type == FRAY_EVENT_HARM) {
        add_volley(totals, &view->stacks[event->stack], event);
        worths[event->target] = worth(&view->stacks[event->target], &event->after);
    } else if (event->type == FRAY_EVENT_REPAIR || event->type == FRAY_EVENT_ARRIVE) {
        worths[event->stack] = worth(&view->stacks[event->stack], &event->after);
    } else if (event->type == FRAY_EVENT_SPLIT) {
        worths[event->stack] = worths[event->target] =
            worth(&view->stacks[event->stack], &event->after);
    } else if ((event->type == FRAY_EVENT_RETREAT && event->cause != FRAY_CAUSE_ESCAPED) ||
               event->type == FRAY_EVENT_DESTROYED) {
        worths[event->stack] = 0;
    } else if (event->type == FRAY_EVENT_ROUND && totals->rounds < FRAY_MAX_ROUNDS) {
        record_strength(totals, view, worths);
        totals->rounds++;
    }
}

/* The first view is from after the first step, so the starting damage comes from the scenario. */
static void set_opening_worths(const fray_view *view, const fray_tactical *tactical, double *worths)
{
    int32_t listed[FRAY_SIDE_COUNT] = {0};
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (stack->is_half)
            continue;
        const double whole = stack->is_colony ? stack->base->hit_points : stack->design->hit_points;
        const double damage =
            stack->is_colony ? 0
                             : tactical->fleets[stack->side].stacks[listed[stack->side]++].damage;
        if (stack->arrives == 0)
            worths[id] =
                worth(stack, &(fray_condition){
                                 .count = stack->start, .hull = whole - damage, .max_hull = whole});
    }
}

void totals_count(ui_totals *totals, const fray_replay *replay)
{
    memset(totals, 0, sizeof *totals);
    fray_view view;
    fray_replay_view(replay, 0, &view);
    double worths[FRAY_MAX_STACKS] = {0};
    set_opening_worths(&view, &fray_replay_scenario(replay)->tactical, worths);
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++)
            count_event(totals, &view, worths, &step->events[event]);
    }
    record_strength(totals, &view, worths);
    sort_weapons(totals);
}

ui_string format_for_column(double amount)
{
    return amount < 99999.5 ? format_amount(amount) : format_short_amount(amount);
}
