/* The job that finds good ways to spend the money against one enemy. */
#ifndef UI_SCREENS_CAMPAIGN_SUGGESTION_JOB_H
#define UI_SCREENS_CAMPAIGN_SUGGESTION_JOB_H

#include "kit/jobs.h"

#include <starfray/campaign.h>

typedef enum ui_suggestion_kind {
    SUGGEST_MORE, /* of a design that has a slot */
    SUGGEST_BEAMS,
    SUGGEST_MISSILES,
    SUGGEST_BOMBS, /* against a colony; elsewhere beams and missiles together */
    SUGGESTION_KINDS,
} ui_suggestion_kind;

/* The whole budget, spent on one design. */
typedef struct ui_suggestion {
    fray_design design;
    int32_t slot;  /* that holds the design, or FRAY_FREE_SLOT for a new one */
    int32_t ships; /* 0 if there is nothing of this kind to suggest */
    double win_chance;
    double cost_lost; /* BC, on average */
    double merit;     /* the more the better */
} ui_suggestion;

typedef struct ui_suggestions {
    int found; /* the kinds, from the first, that have been tried */
    ui_suggestion items[SUGGESTION_KINDS];
} ui_suggestions;

/* Whether it is armed, and no colony ship. */
bool is_warship_design(const fray_ratings *ratings);

/* The job copies what it needs, and publishes a ui_suggestions as each kind is found. */
ui_job *suggestion_job_start(ui_jobs *jobs, const fray_run_view *view, const fray_scenario *battle,
                             fray_side side, int64_t budget);

#endif
