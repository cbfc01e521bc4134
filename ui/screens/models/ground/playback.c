#include "screens/models/ground/playback.h"

#include "kit/draw/geometry.h"
#include "shared/names.h"

#include <starfray/files.h>

#include <stdlib.h>
#include <string.h>

/* A batch is kept short so that it shows soon, and only a very short one holds up a frame. */
#define BATCH_SECONDS 0.05
#define FRAME_SECONDS 0.004

/* What a job works on. It outlasts a fight that ends first; only the window counts its users. */
typedef struct ui_ground_arena {
    int users;
    fray_ground_battle *battle;
    int32_t fallen_count;
    ui_fallen fallen[]; /* a job only adds to them, so those that are shown stay safe to read */
} ui_ground_arena;

typedef struct batch {
    ui_ground_arena *arena;
    int32_t steps;
} batch;

double ground_step_seconds(double droids, double others, double targets)
{
    return 1e-6 + 60e-9 * (droids + others) + 2e-9 * droids * targets;
}

static void leave_arena(ui_ground_arena *arena)
{
    if (!arena || --arena->users > 0)
        return;
    fray_ground_battle_destroy(arena->battle);
    free(arena);
}

static void release_batch(void *input)
{
    leave_arena(((batch *)input)->arena);
}

/* `job` is NULL on the window's thread. */
static void take_steps(ui_job *job, void *input)
{
    const batch *task = input;
    ui_ground_arena *arena = task->arena;
    for (int32_t step = 0; step < task->steps && (!job || job_is_wanted(job)); step++) {
        if (fray_ground_battle_step(arena->battle) != FRAY_OK)
            return;
        fray_ground_view view;
        fray_ground_battle_view(arena->battle, &view);
        for (int32_t loss = 0; loss < view.loss_count; loss++)
            arena->fallen[arena->fallen_count++].loss = view.losses[loss];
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

static void copy_battle(ui_ground_fight *fight)
{
    ui_ground_arena *arena = fight->arena;
    fray_ground_view *view = &fight->view;
    const fray_ground_view before = *view;
    /* The last head count is written over until its interval ends. */
    const int32_t kept = before.census_count > 0 ? before.census_count - 1 : 0;
    fray_ground_battle_view(arena->battle, view);
    memcpy(fight->census + kept, view->census + kept,
           (size_t)(view->census_count - kept) * sizeof *fight->census);
    for (int32_t index = 0; index < view->piece_count; index++)
        fight->pieces[index] = fray_ground_battle_piece(arena->battle, index);
    while (fight->fallen_count < arena->fallen_count)
        arena->fallen[fight->fallen_count++].when = fight->clock;
    if (view->over)
        fray_ground_battle_outcome(arena->battle, &fight->outcome);
    fight->stepped_at = fight->clock;
    fight->sound = sound_between(&before, view);
}

bool fight_begin(ui_ground_fight *fight, ui_jobs *jobs, const fray_scenario *scenario,
                 uint64_t seed, fray_error *error)
{
    const fray_ground *ground = scenario->ground;
    const size_t cells = (size_t)ground->width * (size_t)ground->height;
    const size_t heads = cells - (size_t)fray_ground_count(ground, FRAY_GROUND_EMPTY);
    ui_ground_arena *arena = calloc(1, sizeof *arena + heads * sizeof *arena->fallen);
    *error = no_memory_error();
    if (!arena)
        return false;
    arena->users = 1;
    arena->battle = fray_ground_battle_create(scenario, seed, error);
    *fight = (ui_ground_fight){
        .arena = arena,
        .jobs = jobs,
        .range = ground->rules.k2,
        .pieces = calloc(cells, sizeof *fight->pieces),
        .census = calloc((size_t)ground->rules.max_steps / FRAY_GROUND_CENSUS_INTERVAL + 2,
                         sizeof *fight->census),
        .fallen = arena->fallen,
    };
    if (!arena->battle || !fight->pieces || !fight->census) {
        fight_end(fight);
        return false;
    }
    copy_battle(fight);
    return true;
}

void fight_end(ui_ground_fight *fight)
{
    job_cancel(fight->job);
    leave_arena(fight->arena);
    free(fight->pieces);
    free(fight->census);
    *fight = (ui_ground_fight){0};
}

static void collect(ui_ground_fight *fight)
{
    if (!fight->job || !job_is_done(fight->job))
        return;
    job_cancel(fight->job);
    fight->job = NULL;
    copy_battle(fight);
}

static void start_batch(ui_ground_fight *fight, double wanted)
{
    const fray_ground_view *view = &fight->view;
    const double cost =
        ground_step_seconds(view->now.droids, view->piece_count - view->now.droids,
                            lesser(view->now.jedi, M_PI * fight->range * fight->range));
    batch task = {fight->arena, (int32_t)lesser(wanted, ceil(BATCH_SECONDS / cost))};
    if (task.steps * cost > FRAME_SECONDS) {
        fight->arena->users++;
        fight->job = job_start(fight->jobs, (ui_task){.work = take_steps,
                                                      .input = &task,
                                                      .input_size = sizeof task,
                                                      .release = release_batch});
    }
    if (fight->job) {
        collect(fight);
    } else {
        take_steps(NULL, &task);
        copy_battle(fight);
    }
}

void fight_advance(ui_ground_fight *fight, double seconds)
{
    collect(fight);
    if (fight->view.over || (fight->job && isinf(seconds)))
        return;
    fight->steps_due += lesser(seconds / GROUND_STEP_SECONDS, FRAY_GROUND_MAX_STEPS);
    /* A sum of frames may fall a hair short of a whole step. */
    const double whole = floor(fight->steps_due + 1e-6);
    if (fight->job || whole < 1)
        return;
    /* Steps that the machine cannot keep up with are not owed. */
    fight->steps_due -= whole;
    start_batch(fight, whole);
}

void fight_step(ui_ground_fight *fight)
{
    fight->step_asked = true;
    fight_update(fight, 0);
}

void fight_update(ui_ground_fight *fight, double seconds)
{
    fight->clock += seconds;
    collect(fight);
    if (!fight->step_asked || fight->job || fight->view.over)
        return;
    fight->step_asked = false;
    start_batch(fight, 1);
}

char *fight_json(const ui_ground_fight *fight)
{
    return fight->view.over ? fray_ground_battle_json(fight->arena->battle) : NULL;
}

const fray_ground_piece *fight_piece_from(const ui_ground_fight *fight, fray_square cell)
{
    int32_t low = 0;
    for (int32_t high = fight->view.piece_count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        const fray_square at = fight->pieces[middle].at;
        if (at.y < cell.y || (at.y == cell.y && at.x < cell.x))
            low = middle + 1;
        else
            high = middle;
    }
    return fight->pieces + low;
}
