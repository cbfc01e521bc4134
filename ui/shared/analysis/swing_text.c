#include "shared/analysis/swing_text.h"

/* How well an event explains a swing, from worst to best. */
typedef enum relevance {
    RELEVANCE_NONE,
    RELEVANCE_WAIT,
    RELEVANCE_MOVE,
    RELEVANCE_WEAK_FIRE, /* by the side that lost ground */
    RELEVANCE_HARM,      /* to that side */
    RELEVANCE_RETREAT,
} relevance;

typedef struct candidate {
    relevance relevance;
    double weight; /* breaks ties in relevance */
    ui_string text;
} candidate;

/* A stack's name, with its side if both sides have a stack of that name. Only the acting stack is
 * named so, since that implies its target's side. */
static ui_string name_of(const fray_view *view, fray_stack_id id)
{
    const fray_stack_view *stack = &view->stacks[id];
    for (const fray_stack_view *other = view->stacks; other < view->stacks + view->stack_count;
         other++)
        if (other->side != stack->side && SDL_strcmp(other->name, stack->name) == 0)
            return string_format("%s %s", stack->side == FRAY_ATTACKER ? "attacking" : "defending",
                                 stack->name);
    return string_format("%s", stack->name);
}

/* All that one stack did to another in the steps from `first` to `last`. */
static fray_volley harm_done(const fray_replay *replay, int32_t first, int32_t last,
                             const fray_event *like)
{
    fray_volley sum = {0};
    for (int32_t index = first; index <= last; index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (const fray_event *event = step->events; event < step->events + step->event_count;
             event++) {
            if (event->stack != like->stack || event->target != like->target)
                continue;
            sum.kills += event->volley.kills;
            sum.damage += event->volley.damage;
        }
    }
    return sum;
}

typedef struct step_range {
    const fray_replay *replay;
    int32_t first;
    int32_t last;
    fray_view view;  /* after the last step */
    fray_side loser; /* the side whose win chance fell */
} step_range;

static candidate candidate_of_fire(const step_range *range, const fray_event *event)
{
    const fray_stack_view *target = &range->view.stacks[event->target];
    const fray_volley sum = harm_done(range->replay, range->first, range->last, event);
    const ui_string who = name_of(&range->view, event->stack);
    const ui_string kills = format_amount(sum.kills);
    const bool weak = target->side != range->loser;
    candidate found = {weak ? RELEVANCE_WEAK_FIRE : RELEVANCE_HARM, sum.damage, {""}};
    if (sum.kills > 0 && target->is_colony)
        found.text = string_format("%s destroyed %s%s base%s", who.text, weak ? "only " : "",
                                   kills.text, fray_plural(sum.kills));
    else if (sum.kills > 0 && target->presence == FRAY_DESTROYED)
        found.text = string_format("%s %s %s", who.text, weak ? "spent its turn on" : "wiped out",
                                   target->name);
    else if (sum.kills > 0)
        found.text = string_format("%s destroyed %s%s %s%s", who.text, weak ? "only " : "",
                                   kills.text, target->name, sum.kills > 1 ? " ships" : "");
    else if (sum.damage > 0)
        found.text = string_format("%s did %s%s damage to %s", who.text, weak ? "only " : "",
                                   format_amount(sum.damage).text, target->name);
    else if (event->volley.population > 0)
        found.text = string_format("%s bombed %s", who.text, target->name);
    else
        found = (candidate){weak ? RELEVANCE_WEAK_FIRE : RELEVANCE_WAIT, 0,
                            string_format("%s failed to hurt %s", who.text, target->name)};
    return found;
}

static candidate candidate_of_event(const step_range *range, const fray_event *event)
{
    const fray_event_type type = event->type;
    if (type == FRAY_EVENT_VOLLEY || type == FRAY_EVENT_STRIKE || type == FRAY_EVENT_HARM)
        return candidate_of_fire(range, event);
    if (type == FRAY_EVENT_END && event->ended == FRAY_ENDED_FORFEIT) {
        const fray_side side = event->winner == FRAY_ATTACKER_WINS ? FRAY_DEFENDER : FRAY_ATTACKER;
        return (candidate){RELEVANCE_RETREAT, 2,
                           string_format("the %s forfeited", fray_side_name(side))};
    }
    if (event->stack == FRAY_NO_STACK)
        return (candidate){0};
    const ui_string who = name_of(&range->view, event->stack);
    const fray_stack_view *stack = &range->view.stacks[event->stack];
    const bool losing = stack->side == range->loser;
    if (type == FRAY_EVENT_RETREATING ||
        (type == FRAY_EVENT_RETREAT && event->cause == FRAY_CAUSE_ORDER))
        return (candidate){losing ? RELEVANCE_RETREAT : RELEVANCE_MOVE, 0,
                           string_format("%s retreated", who.text)};
    if (type == FRAY_EVENT_RETREAT && event->cause == FRAY_CAUSE_ESCAPED)
        return (candidate){RELEVANCE_RETREAT, 1, string_format("%s escaped", who.text)};
    if (type == FRAY_EVENT_ARRIVE || type == FRAY_EVENT_SPLIT)
        return (candidate){losing ? RELEVANCE_WAIT : RELEVANCE_HARM, 0,
                           string_format("%s %s", who.text,
                                         type == FRAY_EVENT_ARRIVE ? "arrived" : "split in two")};
    if (type == FRAY_EVENT_STEP || type == FRAY_EVENT_TELEPORT)
        return (candidate){
            RELEVANCE_MOVE, 0,
            string_format("%s moved to a %s position", who.text, losing ? "worse" : "better")};
    if (type == FRAY_EVENT_LAUNCH || type == FRAY_EVENT_DEVICE)
        return (candidate){losing ? RELEVANCE_MOVE : RELEVANCE_HARM, 1,
                           string_format("%s fired %s at %s", who.text,
                                         stack->banks[event->bank].weapon->name,
                                         range->view.stacks[event->target].name)};
    return (candidate){0};
}

ui_swing_cause swing_cause(const fray_replay *replay, int32_t first, int32_t last, fray_side loser)
{
    step_range range = {replay, first, last, .loser = loser};
    fray_replay_view(replay, last, &range.view);
    const ui_string idler = name_of(&range.view, fray_replay_step(replay, last)->stack);
    candidate best = {RELEVANCE_WAIT, -1, string_format("%s held its ground", idler.text)};
    int32_t best_step = last;
    for (int32_t index = first; index <= last; index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++) {
            const candidate found = candidate_of_event(&range, &step->events[event]);
            if (found.relevance > best.relevance ||
                (found.relevance == best.relevance && found.weight > best.weight)) {
                best = found;
                best_step = index;
            }
        }
    }
    return (ui_swing_cause){best_step, capitalised(best.text.text)};
}
