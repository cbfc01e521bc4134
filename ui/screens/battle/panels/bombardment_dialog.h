/* The victor's choice of whether to bombard a colony, and how many people to leave. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOMBARDMENT_DIALOG_H
#define UI_SCREENS_BATTLE_PANELS_BOMBARDMENT_DIALOG_H

#include "kit/jobs.h"

#include <starfray/bombardment.h>

/* Start from zeroes. A forecast with no samples is still to come. */
typedef struct ui_bombardment {
    ui_job *job;
    uint64_t hash;     /* of the position that the job was given */
    int32_t asked_for; /* and the population to leave */
    fray_bombardment_forecast unlimited;
    fray_bombardment_forecast chosen;
} ui_bombardment;

#endif
