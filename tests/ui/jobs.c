/* Jobs under each timing, and cancelling them. */
#include "kit/jobs.h"
#include "cases.h"

#include <starfray/starfray.h>

#include <SDL.h>
#include <stdatomic.h>

typedef struct counting {
    int up_to;
    atomic_int *releases;
} counting;

/* With no limit, until it is cancelled. */
static void count(ui_job *job, void *input)
{
    const counting *task = input;
    for (int reached = 1; job_is_wanted(job); reached += task->up_to > 0) {
        job_publish(job, &reached);
        if (reached == task->up_to)
            return;
    }
}

static void count_release(void *input)
{
    const counting *task = input;
    ++*task->releases;
}

static ui_job *start_counting(ui_jobs *jobs, counting task)
{
    return job_start(jobs, (ui_task){count, &task, sizeof task, count_release, sizeof(int)});
}

static ui_jobs *jobs_with(ui_job_timing timing)
{
    ui_jobs *jobs = jobs_create();
    jobs_set_timing(jobs, timing);
    return jobs;
}

START_TEST(a_job_gives_the_same_result_under_every_timing)
{
    const ui_job_timing timing = (ui_job_timing)_i;
    atomic_int releases = 0;
    ui_jobs *jobs = jobs_with(timing);
    const ui_job *job = start_counting(jobs, (counting){100, &releases});
    int reached = 0;
    if (timing != JOBS_IN_BACKGROUND)
        ck_assert_int_eq(job_read(job, &reached), timing == JOBS_AT_ONCE);
    jobs_finish(jobs);
    ck_assert(job_is_done(job) && job_read(job, &reached));
    ck_assert_int_eq(reached, 100);
    jobs_destroy(jobs);
    ck_assert_int_eq(releases, 1);
}
END_TEST

START_TEST(endless_jobs_stop_when_cancelled_or_at_shutdown)
{
    atomic_int releases = 0;
    ui_jobs *jobs = jobs_with(_i ? JOBS_HELD : JOBS_IN_BACKGROUND);
    job_cancel(start_counting(jobs, (counting){0, &releases}));
    jobs_finish(jobs);
    ck_assert_int_eq(releases, 1);
    start_counting(jobs, (counting){0, &releases});
    jobs_destroy(jobs);
    ck_assert_int_eq(releases, 2);
}
END_TEST

START_TEST(a_partial_result_wakes_the_window_once)
{
    ck_assert_int_eq(SDL_Init(SDL_INIT_EVENTS), 0);
    atomic_int releases = 0;
    ui_jobs *jobs = jobs_with(JOBS_IN_BACKGROUND);
    const ui_job *job = start_counting(jobs, (counting){0, &releases});
    SDL_Event event;
    ck_assert(SDL_WaitEvent(&event));
    ck_assert_uint_eq(event.type, SDL_USEREVENT);
    int reached = 0;
    ck_assert(job_read(job, &reached) && !job_is_done(job));
    ck_assert_int_eq(reached, 1);
    jobs_destroy(jobs);
    ck_assert(!SDL_HasEvent(SDL_USEREVENT));
    SDL_Quit();
}
END_TEST

/* Without the thread's stop check, these play-outs would take days. */
static void play_out_for_ever(ui_job *job, void *input)
{
    job_publish(job, &(int){1});
    fray_battle_prospects(*(const fray_battle **)input, INT32_MAX, &(fray_prospects){0});
}

START_TEST(a_held_job_starts_with_the_window_and_is_cancelled_inside_the_engine)
{
    fray_scenario *scenario = fray_scenario_load("fleet-action", NULL, NULL);
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    const fray_battle *battle = fray_replay_battle(replay, 0);
    ui_jobs *jobs = jobs_with(JOBS_HELD);
    const ui_job *job = job_start(jobs, (ui_task){play_out_for_ever, &battle,
                                                  sizeof(const fray_battle *), NULL, sizeof(int)});
    ck_assert(!job_read(job, &(int){0}));
    jobs_set_timing(jobs, JOBS_IN_BACKGROUND);
    while (!job_read(job, &(int){0}))
        SDL_Delay(1);
    ck_assert(!job_is_done(job));
    jobs_destroy(jobs);
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_job_cases(Suite *suite)
{
    TCase *jobs = ADD_CASE(suite, "jobs", a_partial_result_wakes_the_window_once,
                           a_held_job_starts_with_the_window_and_is_cancelled_inside_the_engine);
    tcase_add_loop_test(jobs, a_job_gives_the_same_result_under_every_timing, 0, JOBS_HELD + 1);
    tcase_add_loop_test(jobs, endless_jobs_stop_when_cancelled_or_at_shutdown, 0, 2);
}
