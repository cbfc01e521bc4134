/* The ships that a side needs, in words and tables or as CSV. */
#ifndef SIM_TEXT_NEED_H
#define SIM_TEXT_NEED_H

#include "text/output.h"

exit_code print_need(const fray_need *need);
exit_code print_need_csv(const fray_need *need);

#endif
