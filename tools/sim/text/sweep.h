/* A sweep as a table or as CSV. */
#ifndef SIM_TEXT_SWEEP_H
#define SIM_TEXT_SWEEP_H

#include "text/output.h"

exit_code print_sweep(const fray_sweep *sweep);
exit_code print_sweep_csv(const fray_sweep *sweep);

#endif
