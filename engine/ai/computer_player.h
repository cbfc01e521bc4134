/* What the lab asks of a fray_ai besides its orders. */
#ifndef AI_COMPUTER_PLAYER_H
#define AI_COMPUTER_PLAYER_H

#include <starfray/ai.h>

/* Whether any decision of the two players has had `stepped_down` since this was last asked. */
bool take_stepped_down(fray_ai *const players[2]);

#endif
