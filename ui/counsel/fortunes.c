#include "counsel/fortunes.h"

#include "counsel/chance.h"

/* Play-outs differ by less than this through luck alone. */
#define LEAST_SWING 0.08

enum { ROUGHNESS = 10 };

typedef struct survey {
    ui_match *match; /* held for the battles' setup */
    int32_t playouts;
    ui_fortunes fortunes;
    fray_battle *battles[MOST_POINTS];
} survey;

static void release(void *input)
{
    const survey *task = input;
    for (int point = 0; point < task->fortunes.count; point++)
        fray_battle_destroy(task->battles[point]);
    match_release(task->match);
}

static void look(ui_job *job, survey *task, bool exact)
{
    ui_fortunes *fortunes = &task->fortunes;
    for (int point = 0; point < fortunes->count; point++) {
        if (!job_is_wanted(job) || !task->battles[point])
            return;
        fray_prospects prospects;
        fray_battle_prospects(task->battles[point], task->playouts / (exact ? 1 : ROUGHNESS),
                              &prospects);
        fortunes->chances[point] = prospects.attacker_win + prospects.draw / 2;
    }
    fortunes->exact = exact;
    job_publish(job, fortunes);
}

static void work(ui_job *job, void *input)
{
    look(job, input, false);
    look(job, input, true);
}

static int32_t round_of(const fray_replay *replay, int32_t step)
{
    fray_view before;
    fray_replay_view(replay, SDL_max(step - 1, 0), &before);
    return before.round;
}

static void add_point(survey *task, int32_t step)
{
    const fray_replay *replay = task->match->replay;
    const int point = task->fortunes.count++;
    task->fortunes.steps[point] = step;
    task->fortunes.rounds[point] = step > 0 ? round_of(replay, step) : 0;
    task->battles[point] = fray_battle_clone(fray_replay_battle(replay, step));
}

ui_job *fortunes_start(ui_jobs *jobs, ui_match *match)
{
    const fray_replay *replay = match->replay;
    int32_t turns = 0;
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        turns += step_ends_turn(fray_replay_step(replay, step));
    const int32_t stride = turns / (MOST_POINTS - 1) + 1;
    survey task = {match_retain(match), .playouts = chance_playouts(fray_replay_scenario(replay))};
    add_point(&task, 0);
    /* Counted back from the last turn, which must have a point. */
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        if (step_ends_turn(fray_replay_step(replay, step)) && --turns % stride == 0)
            add_point(&task, step);
    return job_start(jobs, (ui_task){work, &task, sizeof task, release, sizeof(ui_fortunes)});
}

/* What best explains a swing, from the least telling. */
typedef enum telling {
    TELLS_NOTHING,
    TELLS_WAIT,
    TELLS_MOVE,
    TELLS_WEAK_FIRE, /* by the side that lost ground */
    TELLS_HARM,      /* to that side */
    TELLS_RETREAT,
} telling;

typedef struct deed {
    telling telling;
    double weight; /* among those as telling */
    ui_phrase text;
} deed;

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

static deed deed_of_fire(const inquiry *asked, const fray_event *event)
{
    const fray_stack_view *target = &asked->view.stacks[event->target];
    const fray_volley sum = harm_done(asked->replay, asked->first, asked->last, event);
    const ui_phrase who = name_of(&asked->view, event->stack);
    const ui_phrase whom = name_of(&asked->view, event->target);
    const ui_phrase kills = phrase_amount(sum.kills);
    const bool weak = target->side != asked->loser;
    deed told = {weak ? TELLS_WEAK_FIRE : TELLS_HARM, sum.damage, {""}};
    if (sum.kills > 0 && target->is_colony)
        told.text = phrase("%s destroyed %s%s base%s", who.text, weak ? "only " : "", kills.text,
                           plural(sum.kills));
    else if (sum.kills > 0 && target->presence == FRAY_DESTROYED)
        told.text = phrase("%s wiped out %s", who.text, whom.text);
    else if (sum.kills > 0)
        told.text =
            phrase("%s destroyed %s%s of %s", who.text, weak ? "only " : "", kills.text, whom.text);
    else if (sum.damage > 0)
        told.text = phrase("%s did %s%s damage to %s", who.text, weak ? "only " : "",
                           phrase_amount(sum.damage).text, whom.text);
    else if (event->volley.population > 0)
        told.text = phrase("%s bombed %s", who.text, whom.text);
    else
        told = (deed){weak ? TELLS_WEAK_FIRE : TELLS_WAIT, 0,
                      phrase("%s failed to hurt %s", who.text, whom.text)};
    return told;
}

static deed deed_of_event(const inquiry *asked, const fray_event *event)
{
    const fray_event_type type = event->type;
    if (type == FRAY_EVENT_VOLLEY || type == FRAY_EVENT_STRIKE || type == FRAY_EVENT_HARM)
        return deed_of_fire(asked, event);
    if (event->stack == FRAY_NO_STACK)
        return (deed){0};
    const ui_phrase who = name_of(&asked->view, event->stack);
    const fray_stack_view *stack = &asked->view.stacks[event->stack];
    const bool losing = stack->side == asked->loser;
    if (type == FRAY_EVENT_RETREATING ||
        (type == FRAY_EVENT_RETREAT && event->cause == FRAY_CAUSE_ORDER))
        return (deed){losing ? TELLS_RETREAT : TELLS_MOVE, 0, phrase("%s retreated", who.text)};
    if (type == FRAY_EVENT_STEP || type == FRAY_EVENT_TELEPORT)
        return (deed){TELLS_MOVE, 0,
                      phrase("%s moved to a %s position", who.text, losing ? "worse" : "better")};
    if (type == FRAY_EVENT_LAUNCH || type == FRAY_EVENT_DEVICE)
        return (deed){losing ? TELLS_MOVE : TELLS_HARM, 1,
                      phrase("%s fired %s at %s", who.text, stack->banks[event->bank].weapon->name,
                             name_of(&asked->view, event->target).text)};
    return (deed){0};
}

static void explain(ui_swing *swing, const ui_fortunes *fortunes, const fray_replay *replay)
{
    inquiry asked = {replay, fortunes->steps[swing->point - 1] + 1, fortunes->steps[swing->point],
                     .loser = swing->change > 0 ? FRAY_DEFENDER : FRAY_ATTACKER};
    fray_replay_view(replay, asked.last, &asked.view);
    const ui_phrase idler = name_of(&asked.view, fray_replay_step(replay, asked.last)->stack);
    deed best = {TELLS_WAIT, -1, phrase("%s held its ground", idler.text)};
    swing->step = asked.last;
    for (int32_t index = asked.first; index <= asked.last; index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++) {
            const deed told = deed_of_event(&asked, &step->events[event]);
            if (told.telling > best.telling ||
                (told.telling == best.telling && told.weight > best.weight)) {
                best = told;
                swing->step = index;
            }
        }
    }
    swing->round = round_of(replay, swing->step);
    swing->deed = phrase_capital(best.text.text);
}

static double change_at(const ui_fortunes *fortunes, int point)
{
    return fortunes->chances[point] - fortunes->chances[point - 1];
}

/* How many changes are bigger, or as big and earlier. */
static int rank_of(const ui_fortunes *fortunes, int point)
{
    const double size = fabs(change_at(fortunes, point));
    int rank = 0;
    for (int other = 1; other < fortunes->count; other++) {
        const double rival = fabs(change_at(fortunes, other));
        rank += other < point ? rival >= size : rival > size;
    }
    return rank;
}

int fortunes_swings(const ui_fortunes *fortunes, const fray_replay *replay,
                    ui_swing swings[MOST_SWINGS])
{
    int count = 0;
    for (int point = 1; point < fortunes->count; point++) {
        const double change = change_at(fortunes, point);
        if (fabs(change) < LEAST_SWING || rank_of(fortunes, point) >= MOST_SWINGS)
            continue;
        swings[count] = (ui_swing){.point = point, .change = change};
        explain(&swings[count++], fortunes, replay);
    }
    return count;
}
