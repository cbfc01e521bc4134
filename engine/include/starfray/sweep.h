/* The odds of a scenario at each of a range of values, or on a grid of two ranges. Runs behave as
 * lab.h says. */
#ifndef STARFRAY_SWEEP_H
#define STARFRAY_SWEEP_H

#include "settings.h"

#define FRAY_MAX_SWEEP_AXES 2
#define FRAY_MAX_SWEEP_POINTS 2500 /* in all */

/* `count` values, from `first` in steps of `step`, which may be below 0. */
typedef struct fray_sweep_axis {
    char path[FRAY_NAME_SIZE]; /* as a fray_setting has it */
    double first;
    double step;
    int32_t count;
} fray_sweep_axis;

/* Reads "PATH=FROM..TO" or "PATH=FROM..TO:STEP". The step is 1 unless given, and TO may be below
 * FROM. FRAY_INVALID for other text, or too many values. */
FRAY_API fray_status fray_sweep_axis_parse(const char *text, fray_sweep_axis *axis,
                                           fray_error *error);

/* Value number `index` from 0, rounded so that three steps of 0.1 make 0.3. */
FRAY_API double fray_sweep_axis_value(const fray_sweep_axis *axis, int32_t index);

typedef struct fray_sweep_options {
    fray_lab_options lab; /* `battles`: at each point, and all on the same seeds */
    int32_t axis_count;
    fray_sweep_axis axes[FRAY_MAX_SWEEP_AXES];
    fray_warnings *warnings; /* unless NULL, gets those of the first point that has any */
} fray_sweep_options;

/* No axes yet, and 10,000 battles at each point. */
FRAY_API fray_sweep_options fray_sweep_defaults(void);

typedef struct fray_sweep_point {
    double values[FRAY_MAX_SWEEP_AXES];
    fray_odds odds;
} fray_sweep_point;

typedef struct fray_sweep {
    char name[FRAY_NAME_SIZE]; /* the scenario's */
    uint64_t seed;
    int64_t battles; /* asked for at each point */
    bool stopped;    /* then points are missing, and the last may have fewer battles */
    int32_t axis_count;
    fray_sweep_axis axes[FRAY_MAX_SWEEP_AXES];
    int32_t point_count;
    fray_sweep_point *points; /* the last axis changes fastest */
} fray_sweep;

/* Checks every point before it fights a battle, and fails as fray_scenario_with does. The result is
 * the caller's to destroy. NULL on failure. */
FRAY_API fray_sweep *fray_sweep_run(const fray_scenario *scenario,
                                    const fray_sweep_options *options, fray_error *error);
FRAY_API void fray_sweep_destroy(fray_sweep *sweep);

/* The document of `odds --sweep --json`, and the picture of `--plot`: lines with their intervals,
 * or for a grid a heat map. Free them with fray_text_destroy. NULL when out of memory. */
FRAY_API char *fray_sweep_json(const fray_sweep *sweep);
FRAY_API char *fray_sweep_svg(const fray_sweep *sweep);

#endif
