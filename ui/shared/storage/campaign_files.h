/* Where the campaign's files are in the data folder. */
#ifndef UI_SHARED_STORAGE_CAMPAIGN_FILES_H
#define UI_SHARED_STORAGE_CAMPAIGN_FILES_H

#include "kit/os/paths.h"

#define RUN_NAME "run.yaml" /* the run under way */
#define LAST_RUN_NAME "last-run.yaml"
#define BEST_RUNS_NAME "best-runs.txt"

/* Both are empty if `data_folder` is NULL. */
static inline ui_path campaign_folder(const char *data_folder)
{
    return path_join(data_folder ? data_folder : "", "campaign");
}

static inline ui_path campaign_file(const char *data_folder, const char *name)
{
    return path_join(campaign_folder(data_folder).text, name);
}

#endif
