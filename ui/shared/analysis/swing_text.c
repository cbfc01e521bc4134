#include "shared/analysis/swing_text.h"

/* What best explains a swing, from the least telling. */
typedef enum telling {
    TELLS_NOTHING,
    TELLS_WAIT,
    TELLS_MOVE,
    TELLS_WEAK_FIRE, /* by the side that lost ground */
    TELLS_HARM,      /* to that side */
    TELLS_RETREAT,
} telling;

typedef struct clue {
    telling telling;
    double weight; /* among those as telling */
    ui_phrase text;
} clue;

/* With its side, if both fly the design. A target needs none, once the doer has it. */
static ui_phrase name_of(const fray_view *view, fray_stack_id id)
{
    const fray_stack_view *stack = &view->stacks[id];
    for (const fray_stack_view *other = view->stacks; other < view->stacks + view->stack_count;
         other++)
        if (other->side != stack->side && SDL_strcmp(other->name, stack->name) == 0)
            return phrase("%s %s", stack->side == FRAY_ATTACKER ? "attacking" : "defending",
                          stack->name);
    return phrase("%s", stack->name);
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

typedef struct inquiry {
    const fray_replay *replay;
    int32_t first;
    int32_t last;
    fray_view view;  /* after the last step */
    fray_side loser; /* of ground */
} inquiry;

static clue clue_in_fire(const inquiry *asked, const fray_event *event)
{
    const fray_stack_view *target = &asked->view.stacks[event->target];
    const fray_volley sum = harm_done(asked->replay, asked->first, asked->last, event);
    const ui_phrase who = name_of(&asked->view, event->stack);
    const ui_phrase kills = phrase_amount(sum.kills);
    const bool weak = target->side != asked->loser;
    clue told = {weak ? TELLS_WEAK_FIRE : TELLS_HARM, sum.damage, {""}};
    if (sum.kills > 0 && target->is_colony)
        told.text = phrase("%s destroyed %s%s base%s", who.text, weak ? "only " : "", kills.text,
                           plural(sum.kills));
    else if (sum.kills > 0 && target->presence == FRAY_DESTROYED)
        told.text =
            phrase("%s %s %s", who.text, weak ? "spent its turn on" : "wiped out", target->name);
    else if (sum.kills > 0)
        told.text = phrase("%s destroyed %s%s %s%s", who.text, weak ? "only " : "", kills.text,
                           target->name, sum.kills > 1 ? " ships" : "");
    else if (sum.damage > 0)
        told.text = phrase("%s did %s%s damage to %s", who.text, weak ? "only " : "",
                           phrase_amount(sum.damage).text, target->name);
    else if (event->volley.population > 0)
        told.text = phrase("%s bombed %s", who.text, target->name);
    else
        told = (clue){weak ? TELLS_WEAK_FIRE : TELLS_WAIT, 0,
                      phrase("%s failed to hurt %s", who.text, target->name)};
    return told;
}

static clue clue_in_event(const inquiry *asked, const fray_event *event)
{
    const fray_event_type type = event->type;
    if (type == FRAY_EVENT_VOLLEY || type == FRAY_EVENT_STRIKE || type == FRAY_EVENT_HARM)
        return clue_in_fire(asked, event);
    if (event->stack == FRAY_NO_STACK)
        return (clue){0};
    const ui_phrase who = name_of(&asked->view, event->stack);
    const fray_stack_view *stack = &asked->view.stacks[event->stack];
    const bool losing = stack->side == asked->loser;
    if (type == FRAY_EVENT_RETREATING ||
        (type == FRAY_EVENT_RETREAT && event->cause == FRAY_CAUSE_ORDER))
        return (clue){losing ? TELLS_RETREAT : TELLS_MOVE, 0, phrase("%s retreated", who.text)};
    if (type == FRAY_EVENT_STEP || type == FRAY_EVENT_TELEPORT)
        return (clue){TELLS_MOVE, 0,
                      phrase("%s moved to a %s position", who.text, losing ? "worse" : "better")};
    if (type == FRAY_EVENT_LAUNCH || type == FRAY_EVENT_DEVICE)
        return (clue){losing ? TELLS_MOVE : TELLS_HARM, 1,
                      phrase("%s fired %s at %s", who.text, stack->banks[event->bank].weapon->name,
                             asked->view.stacks[event->target].name)};
    return (clue){0};
}

ui_deed deed_behind(const fray_replay *replay, int32_t first, int32_t last, fray_side loser)
{
    inquiry asked = {replay, first, last, .loser = loser};
    fray_replay_view(replay, last, &asked.view);
    const ui_phrase idler = name_of(&asked.view, fray_replay_step(replay, last)->stack);
    clue best = {TELLS_WAIT, -1, phrase("%s held its ground", idler.text)};
    int32_t best_step = last;
    for (int32_t index = first; index <= last; index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++) {
            const clue told = clue_in_event(&asked, &step->events[event]);
            if (told.telling > best.telling ||
                (told.telling == best.telling && told.weight > best.weight)) {
                best = told;
                best_step = index;
            }
        }
    }
    return (ui_deed){best_step, phrase_capital(best.text.text)};
}
