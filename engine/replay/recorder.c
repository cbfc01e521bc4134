/* The text of a replay file, made once or kept up to date as the battle goes on. */
#include "core/error.h"
#include "core/growing_text.h"
#include "os/atomic_write.h"
#include "replay/writer.h"
#include "tactical/history.h"

#include <stdlib.h>
#include <string.h>

/* What tells a step from another that has taken its place after a rewind. */
typedef struct recorded_step {
    fray_order order;
    fray_reason reason;
    uint64_t hash;
    size_t end; /* of its line in the text */
} recorded_step;

struct fray_recorder {
    const fray_replay *replay;
    growing_text lines;
    recorded_step *steps;
    int32_t step_count;
};

fray_recorder *fray_recorder_create(const fray_replay *replay)
{
    fray_recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder)
        recorder->replay = replay;
    return recorder;
}

void fray_recorder_destroy(fray_recorder *recorder)
{
    if (!recorder)
        return;
    free(recorder->lines.text);
    free(recorder->steps);
    free(recorder);
}

static bool is_same_step(const recorded_step *recorded, const fray_step *step)
{
    return recorded->hash == step->hash && recorded->reason == step->reason &&
           fray_orders_equal(&recorded->order, &step->order);
}

/* Drops the closing line, and the lines of steps that the replay no longer has. */
static void drop_stale_lines(fray_recorder *recorder)
{
    int32_t kept = 0;
    while (kept < recorder->step_count && kept < fray_replay_length(recorder->replay) &&
           is_same_step(&recorder->steps[kept], fray_replay_step(recorder->replay, kept)))
        kept++;
    recorder->step_count = kept;
    recorder->lines.length = kept > 0 ? recorder->steps[kept - 1].end : 0;
    recorder->lines.out_of_memory = false;
}

static bool append(fray_recorder *recorder, const char *text, fray_error *error)
{
    growing_text_add(&recorder->lines, text, strlen(text));
    if (recorder->lines.out_of_memory)
        error_no_memory(error);
    return !recorder->lines.out_of_memory;
}

static bool append_line(fray_recorder *recorder, int32_t index, fray_error *error)
{
    char *line = replay_line(recorder->replay, index, error);
    const bool appended = line && append(recorder, line, error) && append(recorder, "\n", error);
    free(line);
    return appended;
}

const char *fray_recorder_text(fray_recorder *recorder, fray_error *error)
{
    const int32_t length = fray_replay_length(recorder->replay);
    drop_stale_lines(recorder);
    /* A replay that can only be watched may hold more than this release can write. */
    const char *stored = replay_stored_text(recorder->replay);
    if (stored)
        return append(recorder, stored, error) ? recorder->lines.text : NULL;
    recorded_step *steps = realloc(recorder->steps, (size_t)length * sizeof *steps);
    if (!steps) {
        error_no_memory(error);
        return NULL;
    }
    recorder->steps = steps;
    for (; recorder->step_count < length; recorder->step_count++) {
        const fray_step *step = fray_replay_step(recorder->replay, recorder->step_count);
        if (!append_line(recorder, recorder->step_count, error))
            return NULL;
        steps[recorder->step_count] =
            (recorded_step){step->order, step->reason, step->hash, recorder->lines.length};
    }
    return append_line(recorder, length, error) ? recorder->lines.text : NULL;
}

char *fray_replay_text(const fray_replay *replay, fray_error *error)
{
    fray_recorder recorder = {.replay = replay};
    const bool written = fray_recorder_text(&recorder, error) != NULL;
    free(recorder.steps);
    if (written)
        return recorder.lines.text;
    free(recorder.lines.text);
    return NULL;
}

fray_status fray_replay_save(const fray_replay *replay, const char *path, fray_error *error)
{
    fray_error cause;
    return save_text(fray_replay_text(replay, &cause), &cause, path, error);
}
