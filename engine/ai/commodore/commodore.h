/* The commodore scores every square in reach and every target, and takes the best. It does not
 * search, and like the captain it remembers nothing between orders. */
#ifndef AI_COMMODORE_COMMODORE_H
#define AI_COMMODORE_COMMODORE_H

#include "ai/commodore/appraisal.h"

fray_order commodore_order(const fray_battle *battle, bool may_retreat, fray_reason *reason);

/* The order of a commodore that has this style and never retreats. Its weapons fire at `target`
 * where they can, unless that is FRAY_NO_STACK. */
fray_order styled_order(const fray_battle *battle, const style *manner, fray_stack_id target,
                        fray_reason *reason);

/* The same commodore's next firing, if the stack fired from where it stands. */
firing_choice styled_firing(const fray_battle *battle, const style *manner, fray_stack_id target);

#endif
