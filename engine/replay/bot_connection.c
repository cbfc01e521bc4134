#include "replay/bot_connection.h"

#include "core/text.h"
#include "os/steady_clock.h"
#include "platform/child_process.h"

#include <starfray/session.h>

#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN_CHECKS 0.05

/* A process closes its streams a moment before its status can be had. */
#define SECONDS_FOR_A_STATUS 0.25
#define SECONDS_BETWEEN_STATUS_CHECKS 0.001

/* As much as a pipe holds, so one read takes all that a bot which has exited can have left. */
enum { LOG_CHUNK = 1 << 16 };

struct bot_connection {
    const fray_bot_options *options;
    child_process *child;
    size_t first; /* requests[first] up to requests[end] are yet to be handed out */
    size_t end;
    char requests[FRAY_MAX_REQUEST_SIZE + 1];
    int32_t lines_logged;
    size_t log_length;
    char log_line[FRAY_MESSAGE_SIZE];
    char last_log_line[FRAY_MESSAGE_SIZE];
    char log_chunk[LOG_CHUNK];
};

bot_connection *connection_open(const fray_bot_options *options, fray_error *error)
{
    bot_connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        error_no_memory(error);
        return NULL;
    }
    connection->options = options;
    connection->child = child_start(options->command, error);
    if (connection->child)
        return connection;
    free(connection);
    return NULL;
}

static void end_log_line(bot_connection *connection)
{
    /* A bot on Windows ends its lines with CRLF. */
    if (connection->log_length > 0 && connection->log_line[connection->log_length - 1] == '\r')
        connection->log_length--;
    if (connection->log_length == 0)
        return;
    connection->log_line[connection->log_length] = '\0';
    connection->log_length = 0;
    fray_text_printable(connection->last_log_line, sizeof connection->last_log_line,
                        connection->log_line);
    const fray_bot_options *options = connection->options;
    if (options->log && connection->lines_logged < FRAY_MAX_BOT_LOG_LINES) {
        connection->lines_logged++;
        options->log(options->context, connection->last_log_line);
    }
}

static void read_log(bot_connection *connection)
{
    const size_t count =
        child_read(connection->child, CHILD_ERRORS, connection->log_chunk, LOG_CHUNK);
    for (const char *byte = connection->log_chunk; byte < connection->log_chunk + count; byte++) {
        if (*byte == '\n')
            end_log_line(connection);
        else if (connection->log_length < sizeof connection->log_line - 1)
            connection->log_line[connection->log_length++] = *byte;
    }
}

static void flush_log(bot_connection *connection)
{
    read_log(connection);
    end_log_line(connection);
}

void connection_close(bot_connection *connection)
{
    if (!connection)
        return;
    flush_log(connection);
    child_destroy(connection->child);
    free(connection);
}

static void wait_for(bot_connection *connection, child_stream stream)
{
    child_wait(connection->child, stream,
               child_is_open(connection->child, stream) ? SECONDS_BETWEEN_CHECKS
                                                        : SECONDS_BETWEEN_STATUS_CHECKS);
    read_log(connection);
}

/* False if no more will ever come. The bot's own children may keep its output open after it. */
static bool read_requests(bot_connection *connection)
{
    connection->end -= connection->first;
    memmove(connection->requests, connection->requests + connection->first, connection->end);
    connection->first = 0;
    const bool has_exited = child_ending(connection->child) != NULL;
    if (!has_exited)
        wait_for(connection, CHILD_OUTPUT);
    const size_t count =
        child_read(connection->child, CHILD_OUTPUT, connection->requests + connection->end,
                   sizeof connection->requests - connection->end);
    connection->end += count;
    return count > 0 || (!has_exited && child_is_open(connection->child, CHILD_OUTPUT));
}

transfer connection_receive(bot_connection *connection, fray_stop_check limit, const char **line,
                            size_t *size)
{
    while (!limit.wants_stop(limit.context)) {
        const size_t held = connection->end - connection->first;
        *line = connection->requests + connection->first;
        const char *line_end = memchr(*line, '\n', held);
        if (line_end) {
            *size = (size_t)(line_end - *line);
            connection->first += *size + 1;
            return TRANSFER_DONE;
        }
        if (held > FRAY_MAX_REQUEST_SIZE)
            return TRANSFER_TOO_LONG;
        if (!read_requests(connection))
            return TRANSFER_ENDED;
    }
    return TRANSFER_GIVEN_UP;
}

static bool send_bytes(bot_connection *connection, fray_stop_check limit, const char *bytes,
                       size_t size)
{
    for (;;) {
        const size_t count = child_write(connection->child, bytes, size);
        bytes += count;
        size -= count;
        if (size == 0 || child_ending(connection->child))
            return true;
        if (limit.wants_stop(limit.context))
            return false;
        wait_for(connection, CHILD_INPUT);
    }
}

transfer connection_send(bot_connection *connection, fray_stop_check limit, const char *line)
{
    return send_bytes(connection, limit, line, strlen(line)) &&
                   send_bytes(connection, limit, "\n", 1)
               ? TRANSFER_DONE
               : TRANSFER_GIVEN_UP;
}

void connection_hang_up(bot_connection *connection, fray_stop_check limit)
{
    child_close(connection->child, CHILD_INPUT);
    while (!child_ending(connection->child) && !limit.wants_stop(limit.context)) {
        connection->first = connection->end;
        read_requests(connection);
    }
}

void connection_describe_end(bot_connection *connection, char *text, size_t size)
{
    const double until = steady_seconds() + SECONDS_FOR_A_STATUS;
    while (!child_ending(connection->child) && steady_seconds() < until)
        wait_for(connection, CHILD_OUTPUT);
    flush_log(connection);
    const char *ending = child_ending(connection->child);
    text_append(text, size, "it %s", ending ? ending : "closed its standard output");
    if (connection->last_log_line[0])
        text_append(text, size, ", after writing \"%s\"", connection->last_log_line);
}
