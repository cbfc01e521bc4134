#include "core/text.h"

#include <starfray/messages.h>

#include <stdlib.h>
#include <string.h>

typedef char message[FRAY_MESSAGES_LINE_SIZE];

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

static const char *take_oldest(fray_messages *messages)
{
    const char *line = messages->slots[messages->head];
    messages->head = (messages->head + 1) % FRAY_MESSAGES_SLOTS;
    messages->waiting--;
    return line;
}

void fray_messages_post(fray_messages *messages, int32_t turn, const char *text)
{
    if (messages->waiting == FRAY_MESSAGES_SLOTS)
        take_oldest(messages);
    char *tail = messages->slots[(messages->head + messages->waiting++) % FRAY_MESSAGES_SLOTS];
    tail[0] = '\0';
    text_append(tail, sizeof(message), "%d %s", turn, text);
}

const char *fray_messages_next(fray_messages *messages)
{
    if (messages->waiting == 0)
        return NULL;
    memmove(messages->rows, messages->rows + 1, sizeof messages->rows - sizeof(message));
    return memcpy(messages->rows[FRAY_MESSAGES_ROWS - 1], take_oldest(messages), sizeof(message));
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
    return row >= 0 && row < FRAY_MESSAGES_ROWS ? messages->rows[row] : "";
}

int32_t fray_messages_waiting(const fray_messages *messages)
{
    return messages->waiting;
}
