/* fray_messages: the lines that wait to be shown, and the rows on display. */
#include "core/text.h"

#include <starfray/messages.h>

#include <stdlib.h>
#include <string.h>

typedef struct message {
    char line[FRAY_MESSAGES_LINE_SIZE];
    int32_t turn;
    size_t text_start; /* in `line`, after the turn's number */
} message;

struct fray_messages {
    message slots[FRAY_MESSAGES_SLOTS];
    int32_t head;
    int32_t waiting; /* counted, as a tail that met the head could mean full or empty */
    int64_t last_shown;
    message rows[FRAY_MESSAGES_ROWS]; /* copies, which a flood of posts cannot overwrite */
};

fray_messages *fray_messages_create(void)
{
    return calloc(1, sizeof(fray_messages));
}

void fray_messages_destroy(fray_messages *messages)
{
    free(messages);
}

void fray_messages_reset(fray_messages *messages)
{
    memset(messages, 0, sizeof *messages);
}

static const message *take_oldest(fray_messages *messages)
{
    const message *oldest = &messages->slots[messages->head];
    messages->head = (messages->head + 1) % FRAY_MESSAGES_SLOTS;
    messages->waiting--;
    return oldest;
}

void fray_messages_post(fray_messages *messages, int32_t turn, const char *text)
{
    if (messages->waiting == FRAY_MESSAGES_SLOTS)
        take_oldest(messages);
    message *tail = &messages->slots[(messages->head + messages->waiting++) % FRAY_MESSAGES_SLOTS];
    *tail = (message){.turn = turn};
    text_append(tail->line, sizeof tail->line, "%d ", turn);
    tail->text_start = strlen(tail->line);
    text_append(tail->line, sizeof tail->line, "%s", text);
}

const char *fray_messages_next(fray_messages *messages)
{
    if (messages->waiting == 0)
        return NULL;
    memmove(messages->rows, messages->rows + 1, sizeof messages->rows - sizeof(message));
    message *bottom = &messages->rows[FRAY_MESSAGES_ROWS - 1];
    *bottom = *take_oldest(messages);
    return bottom->line;
}

bool fray_messages_poll(fray_messages *messages, int64_t now_milliseconds)
{
    const bool due = now_milliseconds > messages->last_shown &&
                     now_milliseconds - messages->last_shown >= FRAY_MESSAGES_INTERVAL;
    if (due && fray_messages_next(messages))
        messages->last_shown = now_milliseconds;
    return messages->waiting > 0;
}

const char *fray_messages_row(const fray_messages *messages, int32_t row)
{
    return row >= 0 && row < FRAY_MESSAGES_ROWS ? messages->rows[row].line : "";
}

const char *fray_messages_row_parts(const fray_messages *messages, int32_t row, int32_t *turn)
{
    if (!fray_messages_row(messages, row)[0])
        return NULL;
    const message *shown = &messages->rows[row];
    *turn = shown->turn;
    return shown->line + shown->text_start;
}

int32_t fray_messages_waiting(const fray_messages *messages)
{
    return messages->waiting;
}
