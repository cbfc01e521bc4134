#include "screens/models/ground/playback.h"

#include "kit/draw/geometry.h"
#include "kit/os/errors.h"
#include "shared/storage/settings.h"

#include <starfray/files.h>

#include <stdlib.h>
#include <string.h>

/* A batch is kept short so that it shows soon, and only a very short one holds up a frame. */
#define BATCH_SECONDS 0.05
#define FRAME_SECONDS 0.004

/* What a job works on. It is reference-counted, since a cancelled job may outlive the playback.
 * Only the main thread changes the count. */
typedef struct ui_ground_job_state {
    int references;
    fray_ground_battle *battle;
    int32_t fallen_count;
    ui_fallen fallen[]; /* a job only appends, so those that are shown stay safe to read */
} ui_ground_job_state;

typedef struct batch {
    ui_ground_job_state *job_state;
    int32_t steps;
} batch;

double ground_step_seconds(double droids, double others, double targets)
{
    return 1e-6 + 60e-9 * (droids + others) + 2e-9 * droids * targets;
}

static void release_job_state(ui_ground_job_state *job_state)
{
    if (!job_state || --job_state->references > 0)
        return;
    fray_ground_battle_destroy(job_state->battle);
    free(job_state);
}

static void release_batch(void *input)
{
    release_job_state(((batch *)input)->job_state);
}

/* `job` is NULL on the main thread. */
static void take_steps(ui_job *job, void *input)
{
    const batch *task = input;
    ui_ground_job_state *job_state = task->job_state;
    for (int32_t step = 0; step < task->steps && (!job || job_is_wanted(job)); step++) {
        if (fray_ground_battle_step(job_state->battle) != FRAY_OK)
            return;
        fray_ground_view view;
        fray_ground_battle_view(job_state->battle, &view);
        for (int32_t loss = 0; loss < view.loss_count; loss++)
            job_state->fallen[job_state->fallen_count++].loss = view.losses[loss];
    }
}

static ui_sound sound_between(const fray_ground_view *before, const fray_ground_view *after)
{
    if (after->over)
        return SOUND_END;
    if (after->now.jedi < before->now.jedi)
        return SOUND_KILL;
    if (after->now.droids < before->now.droids)
        return SOUND_HIT;
    return after->bolts_fired > before->bolts_fired ? SOUND_LASER : SOUND_NONE;
}

static void copy_battle(ui_ground_playback *playback)
{
    ui_ground_job_state *job_state = playback->job_state;
    fray_ground_view *view = &playback->view;
    const fray_ground_view before = *view;
    /* The last head count is written over until its interval ends. */
    const int32_t kept = before.census_count > 0 ? before.census_count - 1 : 0;
    fray_ground_battle_view(job_state->battle, view);
    memcpy(playback->census + kept, view->census + kept,
           (size_t)(view->census_count - kept) * sizeof *playback->census);
    for (int32_t index = 0; index < view->piece_count; index++)
        playback->pieces[index] = fray_ground_battle_piece(job_state->battle, index);
    while (playback->fallen_count < job_state->fallen_count)
        job_state->fallen[playback->fallen_count++].when = playback->clock;
    if (view->over)
        fray_ground_battle_outcome(job_state->battle, &playback->outcome);
    playback->stepped_at = playback->clock;
    playback->sound = sound_between(&before, view);
}

bool ground_playback_begin(ui_ground_playback *playback, ui_jobs *jobs,
                           const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    const fray_ground *ground = scenario->ground;
    const size_t cells = (size_t)ground->width * (size_t)ground->height;
    const size_t piece_count = cells - (size_t)fray_ground_count(ground, FRAY_GROUND_EMPTY);
    ui_ground_job_state *job_state =
        calloc(1, sizeof *job_state + piece_count * sizeof *job_state->fallen);
    *error = no_memory_error();
    if (!job_state)
        return false;
    job_state->references = 1;
    job_state->battle = fray_ground_battle_create(scenario, seed, error);
    *playback = (ui_ground_playback){
        .job_state = job_state,
        .jobs = jobs,
        .range = ground->rules.k2,
        .pieces = calloc(cells, sizeof *playback->pieces),
        .census = calloc((size_t)ground->rules.max_steps / FRAY_GROUND_CENSUS_INTERVAL + 2,
                         sizeof *playback->census),
        .fallen = job_state->fallen,
    };
    if (!job_state->battle || !playback->pieces || !playback->census) {
        ground_playback_end(playback);
        return false;
    }
    copy_battle(playback);
    return true;
}

void ground_playback_end(ui_ground_playback *playback)
{
    job_cancel(playback->job);
    release_job_state(playback->job_state);
    free(playback->pieces);
    free(playback->census);
    *playback = (ui_ground_playback){0};
}

static void collect(ui_ground_playback *playback)
{
    if (!playback->job || !job_is_done(playback->job))
        return;
    job_cancel(playback->job);
    playback->job = NULL;
    copy_battle(playback);
}

static void start_batch(ui_ground_playback *playback, double wanted)
{
    const fray_ground_view *view = &playback->view;
    const double cost =
        ground_step_seconds(view->now.droids, view->piece_count - view->now.droids,
                            lesser(view->now.jedi, M_PI * playback->range * playback->range));
    batch task = {playback->job_state, (int32_t)lesser(wanted, ceil(BATCH_SECONDS / cost))};
    if (task.steps * cost > FRAME_SECONDS) {
        playback->job_state->references++;
        playback->job = job_start(playback->jobs, (ui_task){.work = take_steps,
                                                            .input = &task,
                                                            .input_size = sizeof task,
                                                            .release = release_batch});
    }
    if (playback->job) {
        collect(playback);
    } else {
        take_steps(NULL, &task);
        copy_battle(playback);
    }
}

void ground_playback_advance(ui_ground_playback *playback, double seconds)
{
    collect(playback);
    if (playback->view.over || (playback->job && seconds == SPEED_INSTANT))
        return;
    playback->steps_due += lesser(seconds / GROUND_STEP_SECONDS, FRAY_GROUND_MAX_STEPS);
    /* A sum of frame times may fall just short of a whole step. */
    const double whole = floor(playback->steps_due + 1e-6);
    if (playback->job || whole < 1)
        return;
    /* Steps that the machine cannot keep up with are dropped from the count, not made up later. */
    playback->steps_due -= whole;
    start_batch(playback, whole);
}

void ground_playback_step(ui_ground_playback *playback)
{
    playback->step_asked = true;
    ground_playback_update(playback, 0);
}

void ground_playback_update(ui_ground_playback *playback, double seconds)
{
    playback->clock += seconds;
    collect(playback);
    if (!playback->step_asked || playback->job || playback->view.over)
        return;
    playback->step_asked = false;
    start_batch(playback, 1);
}

char *ground_playback_json(const ui_ground_playback *playback)
{
    return playback->view.over ? fray_ground_battle_json(playback->job_state->battle) : NULL;
}

const fray_ground_piece *ground_playback_piece_from(const ui_ground_playback *playback,
                                                    fray_square cell)
{
    int32_t low = 0;
    for (int32_t high = playback->view.piece_count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        const fray_square at = playback->pieces[middle].at;
        if (at.y < cell.y || (at.y == cell.y && at.x < cell.x))
            low = middle + 1;
        else
            high = middle;
    }
    return playback->pieces + low;
}
