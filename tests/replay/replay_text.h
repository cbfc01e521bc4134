/* Making, changing and loading the text of a replay. A call that is given text to change takes
 * ownership of it. */
#ifndef TESTS_REPLAY_REPLAY_TEXT_H
#define TESTS_REPLAY_REPLAY_TEXT_H

#include "support/played_battles.h"

#include <jansson.h>

/* A scenario with beams, missiles, bombs and a colony. */
extern const char raid[];
char *raid_text(int32_t most_orders);

/* Destroys the replay. */
char *text_of(fray_replay *replay);

/* `*line` receives the number of the line that changed. */
char *edited(char *text, const char *old, const char *new, int32_t *line);
char *with_engine(char *text, int32_t engine);

/* As an engine with checks of its own would store it, so that it can only be watched. */
char *from_other_engine(char *text);

/* Writes each line again with Jansson's `flags` and a check that fits. `change` may be NULL. */
typedef void line_change(json_t *line);
char *rewritten(char *text, line_change *change, size_t flags);

fray_replay *replay_of(const char *text);
void assert_refused(const char *text, size_t size, int32_t line, const char *cause);

#endif
