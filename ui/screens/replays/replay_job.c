#include "screens/replays/replay_job.h"

#include "kit/os/errors.h"

#include <starfray/files.h>

typedef struct replay_input {
    char path[FRAY_PATH_SIZE];
    fray_replay *replay;
} replay_input;

static void load(ui_job *job, void *input)
{
    replay_input *task = input;
    ui_loaded_replay loaded = {.error = no_memory_error()};
    loaded.replay = task->replay = fray_replay_load(task->path, &loaded.error);
    job_publish(job, &loaded);
}

static void release(void *input)
{
    fray_replay_destroy(((replay_input *)input)->replay);
}

ui_job *replay_job_start(ui_jobs *jobs, const char *path)
{
    replay_input input = {.replay = NULL};
    fray_text_copy(input.path, sizeof input.path, path);
    return job_start(jobs,
                     (ui_task){load, &input, sizeof input, release, sizeof(ui_loaded_replay)});
}

bool replay_job_read(const ui_job *job, ui_loaded_replay *loaded)
{
    *loaded = (ui_loaded_replay){.error = no_memory_error()};
    return !job || job_read(job, loaded);
}
