/* Deciding which number belongs to which name. */
#ifndef IMPORT_PAIRING_H
#define IMPORT_PAIRING_H

#include "import/fleets.h"

/* Passes every term to take_entry or leave_out. It refuses where a unit, level or resource could
 * take more than one number, and returns false after filling the reader's error. */
bool pair_terms(listed_fleets *listed, const term_list *list);

#endif
