#include "shared/analysis/win_history.h"

#include "kit/draw/geometry.h"

/* A smaller change is within the win chance's own error. */
#define LEAST_SWING 0.08

enum { POINTS_TO_LAST = 3 };

typedef struct history_input {
    ui_match *match; /* keeps the battles' setup alive */
    ui_win_history history;
    fray_battle *battles[MOST_POINTS];
} history_input;

static void release(void *input)
{
    const history_input *task = input;
    for (int point = 0; point < task->history.count; point++)
        fray_battle_destroy(task->battles[point]);
    match_release(task->match);
}

static void work(ui_job *job, void *input)
{
    history_input *task = input;
    ui_win_history *history = &task->history;
    for (int point = 0; point < history->count; point++) {
        if (!job_is_wanted(job) || !task->battles[point])
            return;
        fray_prospects chance;
        fray_battle_chance(task->battles[point], &chance);
        history->chances[point] = chance.attacker_win + chance.draw / 2;
    }
    job_publish(job, history);
}

/* The round in which a step's order was given. */
static int32_t round_of(const fray_replay *replay, int32_t step)
{
    fray_view before;
    fray_replay_view(replay, step - 1, &before);
    return before.round;
}

static void add_point(history_input *task, int32_t step)
{
    const fray_replay *replay = task->match->replay;
    const int point = task->history.count++;
    task->history.steps[point] = step;
    task->history.rounds[point] = step > 0 ? round_of(replay, step) : 0;
    task->battles[point] = fray_battle_clone(fray_replay_battle(replay, step));
}

ui_job *win_history_start(ui_jobs *jobs, ui_match *match)
{
    const fray_replay *replay = match->replay;
    int32_t turns = 0;
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        turns += step_ends_turn(fray_replay_step(replay, step));
    const int32_t stride = turns / (MOST_POINTS - 1) + 1;
    history_input task = {.match = match_retain(match)};
    add_point(&task, 0);
    /* Counted back from the last turn, which must have a point. */
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        if (step_ends_turn(fray_replay_step(replay, step)) && --turns % stride == 0)
            add_point(&task, step);
    return job_start(jobs, (ui_task){work, &task, sizeof task, release, sizeof(ui_win_history)});
}

static double change_at(const ui_win_history *history, int point)
{
    return history->chances[point] - history->chances[point - 1];
}

static double mean_chance(const ui_win_history *history, int first, int last)
{
    first = SDL_max(first, 0);
    last = SDL_min(last, history->count - 1);
    double sum = 0;
    for (int point = first; point <= last; point++)
        sum += history->chances[point];
    return sum / (last - first + 1);
}

/* The size of the change at a point, as far as it lasted. A spike that the next turn takes back
 * decided nothing. */
static double weight_at(const ui_win_history *history, int point)
{
    const double change = change_at(history, point);
    const double shift = mean_chance(history, point, point + POINTS_TO_LAST - 1) -
                         mean_chance(history, point - POINTS_TO_LAST, point - 1);
    return clamp(change > 0 ? shift : -shift, 0, fabs(change));
}

/* How many changes have a greater weight, or the same weight and an earlier point. */
static int rank_of(const ui_win_history *history, int point)
{
    const double weight = weight_at(history, point);
    int rank = 0;
    for (int other = 1; other < history->count; other++)
        rank += other < point ? weight_at(history, other) >= weight
                              : weight_at(history, other) > weight;
    return rank;
}

int win_history_swings(const ui_win_history *history, const fray_replay *replay,
                       ui_swing swings[MOST_SWINGS])
{
    int count = 0;
    for (int point = 1; point < history->count; point++) {
        if (weight_at(history, point) < LEAST_SWING || rank_of(history, point) >= MOST_SWINGS)
            continue;
        const double change = change_at(history, point);
        const ui_swing_cause cause =
            swing_cause(replay, history->steps[point - 1] + 1, history->steps[point],
                        change > 0 ? FRAY_DEFENDER : FRAY_ATTACKER);
        swings[count++] = (ui_swing){point, change, round_of(replay, cause.step), cause};
    }
    return count;
}
