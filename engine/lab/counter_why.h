/* The sentence on why a counter works. */
#ifndef LAB_COUNTER_WHY_H
#define LAB_COUNTER_WHY_H

#include <starfray/lab.h>

/* Fills in `why` from the events of a few of the answer's battles between commodores. */
fray_status explain_counter(fray_counter *counter, fray_error *error);

#endif
