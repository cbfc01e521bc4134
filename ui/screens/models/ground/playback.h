/* Playback of a ground battle. Slow steps run on a background thread, so what is drawn is always a
 * copy, made when the last batch of steps ended. */
#ifndef UI_SCREENS_MODELS_GROUND_PLAYBACK_H
#define UI_SCREENS_MODELS_GROUND_PLAYBACK_H

#include "kit/jobs.h"
#include "kit/sound/sounds.h"

#include <starfray/ground.h>

#define GROUND_STEP_SECONDS 0.05

typedef struct ui_fallen {
    fray_ground_loss loss;
    double when; /* on the playback's clock */
} ui_fallen;

/* Zeroed, there is no battle. */
typedef struct ui_ground_playback {
    struct ui_ground_job_state *job_state;
    ui_jobs *jobs;
    ui_job *job; /* while it runs, only it may touch the battle in `job_state` */
    int32_t range;
    double steps_due;
    bool step_asked; /* while a job was busy */

    double clock; /* in seconds, at the battle's speed */
    double stepped_at;
    fray_ground_view view; /* its arrays belong to the battle, and must not be read */
    fray_outcome outcome;  /* once it is over */
    fray_ground_piece *pieces;
    fray_ground_census *census;
    const ui_fallen *fallen; /* in the order of their deaths */
    int32_t fallen_count;
    ui_sound sound; /* of the last batch, until it is taken */
} ui_ground_playback;

bool ground_playback_begin(ui_ground_playback *playback, ui_jobs *jobs,
                           const fray_scenario *scenario, uint64_t seed, fray_error *error);
void ground_playback_end(ui_ground_playback *playback);

/* These do the work of a model page's `advance`, `step` and `update`. */
void ground_playback_advance(ui_ground_playback *playback, double seconds);
void ground_playback_step(ui_ground_playback *playback);
void ground_playback_update(ui_ground_playback *playback, double seconds);

/* NULL until the battle is over. */
char *ground_playback_json(const ui_ground_playback *playback);

/* The first piece that is not before a cell in raster order, or the end of the pieces. */
const fray_ground_piece *ground_playback_piece_from(const ui_ground_playback *playback,
                                                    fray_square cell);

/* Roughly what a step costs one core, when each droid rolls for `targets` jedi. */
double ground_step_seconds(double droids, double others, double targets);

#endif
