/* A progress bar for a long run of the lab, which also stops the run on Ctrl-C or when output
 * fails. */
#ifndef SIM_PROGRESS_H
#define SIM_PROGRESS_H

#include "command.h"

typedef struct progress_meter {
    const char *activity;
    bool on_terminal;
    bool drawn;
    double started; /* seconds */
    double next_update;
    void *context; /* for the command's observer */
} progress_meter;

/* Puts -n, --threads, any bots and the seed in `lab`, and has it report to `meter`, which must
 * outlast the run. From here on Ctrl-C stops the run and not the program. */
void progress_start(progress_meter *meter, const request *asked, uint64_t seed,
                    fray_lab_options *lab);

/* Clears the progress line, and says so if Ctrl-C cut the run short. */
void progress_finish(const progress_meter *meter, bool stopped);

#endif
