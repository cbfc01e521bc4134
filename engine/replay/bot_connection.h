/* Lines to and from a bot's process, in fixed memory and never past a limit of time. */
#ifndef REPLAY_BOT_CONNECTION_H
#define REPLAY_BOT_CONNECTION_H

#include <starfray/bot.h>
#include <starfray/stopping.h>

typedef struct bot_connection bot_connection;

typedef enum transfer {
    TRANSFER_DONE,
    TRANSFER_GIVEN_UP, /* the check said to stop */
    TRANSFER_ENDED,    /* the bot has exited, or closed its output */
    TRANSFER_TOO_LONG,
} transfer;

/* Starts the bot. `options` must outlive the connection. NULL on failure. */
bot_connection *connection_open(const fray_bot_options *options, fray_error *error);

/* Kills the bot. Takes NULL. */
void connection_close(bot_connection *connection);

/* `limit` is asked before each line, and some twenty times a second while waiting. A line that is
 * received lasts until the next one is asked for. */
transfer connection_receive(bot_connection *connection, fray_stop_check limit, const char **line,
                            size_t *size);

/* What is sent to a bot that has exited is dropped, since the requests that it left still count. */
transfer connection_send(bot_connection *connection, fray_stop_check limit, const char *line);

/* Ends the bot's input, and waits for it to exit. */
void connection_hang_up(bot_connection *connection, fray_stop_check limit);

/* After TRANSFER_ENDED: how it ended, with the last line of its standard error. */
void connection_describe_end(bot_connection *connection, char *text, size_t size);

#endif
