/* A ring of messages that a display shows at a steady pace. It has no clock of its own, and no
 * battle depends on it. */
#ifndef STARFRAY_MESSAGES_H
#define STARFRAY_MESSAGES_H

#include "base.h"

#define FRAY_MESSAGES_SLOTS 100
#define FRAY_MESSAGES_LINE_SIZE 120 /* bytes, the terminator included */
#define FRAY_MESSAGES_ROWS 15
#define FRAY_MESSAGES_INTERVAL 1000 /* milliseconds from one line to the next */

typedef struct fray_messages fray_messages;

/* Empty, as if the last line had been shown at time 0. NULL when out of memory. */
FRAY_API fray_messages *fray_messages_create(void);
FRAY_API void fray_messages_destroy(fray_messages *messages);
FRAY_API void fray_messages_reset(fray_messages *messages);

/* Queues the turn's number, a space and `text`, cut between characters if that is too long. If
 * every slot is taken, the oldest waiting line is dropped. */
FRAY_API void fray_messages_post(fray_messages *messages, int32_t turn, const char *text);

/* Shows the next line if an interval has passed since the last. A late poll does not catch up.
 * Returns whether any line still waits: keep polling until none does. */
FRAY_API bool fray_messages_poll(fray_messages *messages, int64_t now_milliseconds);

/* Shows the next line at once and returns it, or NULL if none waits: for runs without a display. */
FRAY_API const char *fray_messages_next(fray_messages *messages);

/* A row of the display, from 0 at the top; empty if it is blank, or no row. Like the text of
 * fray_messages_next, it lasts until another line is shown. */
FRAY_API const char *fray_messages_row(const fray_messages *messages, int32_t row);

/* The same row in its two parts: returns the `text` that was posted, as far as it fitted, and sets
 * `turn`. NULL, with `turn` untouched, for a row that is blank or no row. */
FRAY_API const char *fray_messages_row_parts(const fray_messages *messages, int32_t row,
                                             int32_t *turn);

FRAY_API int32_t fray_messages_waiting(const fray_messages *messages);

#endif
