/* A bot that plays one side of a match. It keeps a replay of its own, so that a job can wait for it
 * while the window goes on using the match's. */
#ifndef UI_SHARED_MATCH_BOT_H
#define UI_SHARED_MATCH_BOT_H

#include <starfray/bot.h>

typedef struct ui_match_bot ui_match_bot;

/* For the battle of `replay`. What the bot writes to its standard error goes to ours. NULL on
 * failure. */
ui_match_bot *match_bot_create(const char *command, double turn_time, const fray_replay *replay,
                               fray_error *error);
void match_bot_destroy(ui_match_bot *bot);

/* For any thread; calls take their turns. Gives the bot's next order after `orders`, which are all
 * of the battle's. If the battle is over, it lets the bot see the result instead. False then, and
 * if the thread was stopped. A bot that cannot be run forfeits. */
bool match_bot_consult(ui_match_bot *bot, const fray_decision *orders, int32_t count,
                       fray_decision *decision);

#endif
