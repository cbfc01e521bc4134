/* Watching over a long run of the lab: progress on a terminal, Ctrl-C, and output that fails. */
#ifndef SIM_PROGRESS_H
#define SIM_PROGRESS_H

#include "command.h"

typedef struct monitor {
    const char *activity;
    bool on_terminal;
    bool drawn;
    double started; /* seconds */
    double next_look;
    void *context; /* for the command's observer */
} monitor;

/* Puts -n, --threads and the seed in `lab`, and has it report to `watch`, which must outlast the
 * run. From here on Ctrl-C stops the run and not the program. */
void monitor_start(monitor *watch, const request *asked, uint64_t seed, fray_lab_options *lab);

/* Clears the progress line, and says so if Ctrl-C cut the run short. */
void monitor_finish(const monitor *watch, bool stopped);

#endif
