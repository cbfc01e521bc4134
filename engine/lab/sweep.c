/* Odds at each point of one or two ranges of values. */
#include "core/decimal.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "lab/odds.h"
#include "lab/options.h"

#include <starfray/stopping.h>
#include <starfray/sweep.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Within these, a value in millionths is a whole number that a double holds exactly. */
#define LARGEST_VALUE 1e9
#define PARTS_OF_ONE 1e6

static bool parse_number(const char *text, double *value)
{
    return decimal_parse(text, value) && fabs(*value) <= LARGEST_VALUE;
}

static double in_parts(double value)
{
    return round(value * PARTS_OF_ONE);
}

fray_status fray_sweep_axis_parse(const char *text, fray_sweep_axis *axis, fray_error *error)
{
    char range[FRAY_NAME_SIZE];
    const size_t path_length = strcspn(text, "=");
    if (path_length >= sizeof axis->path)
        return error_invalid(error, "", "the path is too long: the limit is %zu bytes",
                             sizeof axis->path - 1);
    char *dots = text[path_length] && fray_text_copy(range, sizeof range, text + path_length + 1)
                     ? strstr(range, "..")
                     : NULL;
    if (!dots)
        return error_invalid(error, "", "a sweep is PATH=FROM..TO or PATH=FROM..TO:STEP");
    char *colon = strchr(dots, ':');
    *dots = '\0';
    if (colon)
        *colon = '\0';
    double first = 0;
    double last = 0;
    double step = 1;
    if (!parse_number(range, &first) || !parse_number(dots + 2, &last))
        return error_invalid(error, "", "FROM and TO must be numbers of at most 1e9, as in 10..50");
    if (colon && (!parse_number(colon + 1, &step) || step < 1 / PARTS_OF_ONE))
        return error_invalid(error, "", "STEP must be a number from 0.000001 to 1e9");
    const double count = floor(fabs(in_parts(last) - in_parts(first)) / in_parts(step)) + 1;
    if (count > FRAY_MAX_SWEEP_POINTS)
        return error_invalid(error, "",
                             "that is %s values, and the limit is %d; give a larger :STEP",
                             decimal_of(count).text, FRAY_MAX_SWEEP_POINTS);
    *axis = (fray_sweep_axis){
        .first = first, .step = last < first ? -step : step, .count = (int32_t)count};
    memcpy(axis->path, text, path_length);
    return FRAY_OK;
}

double fray_sweep_axis_value(const fray_sweep_axis *axis, int32_t index)
{
    /* Adding 0.0 turns -0 into 0. */
    return (in_parts(axis->first) + in_parts(axis->step) * index) / PARTS_OF_ONE + 0.0;
}

fray_sweep_options fray_sweep_defaults(void)
{
    return (fray_sweep_options){.lab = fray_lab_defaults()};
}

static fray_status count_points(const fray_sweep_options *options, int32_t *count,
                                fray_error *error)
{
    const fray_sweep_axis *axes = options->axes;
    if (options->axis_count < 1 || options->axis_count > FRAY_MAX_SWEEP_AXES)
        return error_invalid(error, "axis_count", "a sweep has one axis or two");
    int64_t points = 1;
    for (const fray_sweep_axis *axis = axes; axis < axes + options->axis_count; axis++) {
        if (!memchr(axis->path, '\0', sizeof axis->path) || axis->count < 1 ||
            !(fabs(axis->first) <= LARGEST_VALUE && fabs(axis->step) <= LARGEST_VALUE))
            return error_invalid(error, "axes", "an axis needs a path, and values of at most 1e9");
        if (names_same(axis->path, "seed"))
            return error_invalid(error, axis->path, "every point is fought on the same seeds");
        if (axis > axes && strcmp(axis->path, axes->path) == 0)
            return error_invalid(error, axis->path, "both sweeps have this path");
        points *= axis->count;
        if (points > FRAY_MAX_SWEEP_POINTS)
            return error_invalid(error, axis->path, "that makes %s points, and the limit is %d",
                                 decimal_of((double)points).text, FRAY_MAX_SWEEP_POINTS);
    }
    *count = (int32_t)points;
    return FRAY_OK;
}

/* Fills in the values of point number `index`, and gives its scenario. */
static fray_scenario *scenario_at(const fray_scenario *scenario, fray_sweep *sweep, int32_t index,
                                  fray_warnings *warnings, fray_error *error)
{
    fray_sweep_point *point = &sweep->points[index];
    decimal values[FRAY_MAX_SWEEP_AXES];
    fray_setting settings[FRAY_MAX_SWEEP_AXES];
    for (int32_t axis = sweep->axis_count - 1; axis >= 0; axis--) {
        point->values[axis] =
            fray_sweep_axis_value(&sweep->axes[axis], index % sweep->axes[axis].count);
        index /= sweep->axes[axis].count;
        values[axis] = decimal_of(point->values[axis]);
        settings[axis] = (fray_setting){sweep->axes[axis].path, values[axis].text};
    }
    return fray_scenario_with(scenario, settings, (size_t)sweep->axis_count, warnings, error);
}

static bool check_points(const fray_scenario *scenario, const fray_lab_options *lab,
                         fray_sweep *sweep, int32_t count, fray_warnings *warnings,
                         fray_error *error)
{
    const size_t earlier = warnings ? warnings->count : 0;
    for (int32_t index = 0; index < count && !sweep->stopped; index++) {
        fray_scenario *changed =
            scenario_at(scenario, sweep, index,
                        warnings && warnings->count == earlier ? warnings : NULL, error);
        if (!changed)
            return false;
        fray_scenario_destroy(changed);
        sweep->stopped = !lab->progress(lab->context, 0) || fray_thread_is_stopped();
    }
    return true;
}

static bool fight_points(const fray_scenario *scenario, const fray_lab_options *lab,
                         fray_sweep *sweep, int32_t count, fray_error *error)
{
    for (int32_t index = 0; index < count && !sweep->stopped; index++) {
        fray_scenario *changed = scenario_at(scenario, sweep, index, NULL, error);
        if (!changed)
            return false;
        fray_odds *odds = &sweep->points[index].odds;
        const fray_status status = single_odds_in_range(changed, lab, (double)index / count,
                                                        (double)(index + 1) / count, odds, error);
        fray_scenario_destroy(changed);
        if (status != FRAY_OK)
            return false;
        sweep->point_count += odds->battles > 0;
        sweep->stopped =
            odds->stopped ||
            (index + 1 < count && !lab->progress(lab->context, (double)(index + 1) / count));
    }
    return true;
}

fray_sweep *fray_sweep_run(const fray_scenario *scenario, const fray_sweep_options *options,
                           fray_error *error)
{
    int32_t count = 0;
    if (lab_options_check(&options->lab, error) != FRAY_OK ||
        count_points(options, &count, error) != FRAY_OK)
        return NULL;
    fray_sweep *sweep = calloc(1, sizeof *sweep);
    if (sweep)
        sweep->points = calloc((size_t)count, sizeof *sweep->points);
    if (!sweep || !sweep->points) {
        error_no_memory(error);
        free(sweep);
        return NULL;
    }
    fray_text_copy(sweep->name, sizeof sweep->name, scenario->name);
    sweep->seed = options->lab.seed;
    sweep->battles = options->lab.battles;
    sweep->axis_count = options->axis_count;
    memcpy(sweep->axes, options->axes, sizeof sweep->axes);
    stop_latch latch = {.options = &options->lab};
    const fray_lab_options lab = latched_options(&latch);
    if (check_points(scenario, &lab, sweep, count, options->warnings, error) &&
        fight_points(scenario, &lab, sweep, count, error))
        return sweep;
    fray_sweep_destroy(sweep);
    return NULL;
}

void fray_sweep_destroy(fray_sweep *sweep)
{
    if (sweep)
        free(sweep->points);
    free(sweep);
}
