/* Whether the parts of a run that was read agree with each other. */
#ifndef CAMPAIGN_RUN_CHECK_H
#define CAMPAIGN_RUN_CHECK_H

#include "campaign/run.h"

/* Each value is already within its own range. The error's key is that of the saved run's. */
fray_status check_run(const fray_run *run, fray_error *error);

#endif
