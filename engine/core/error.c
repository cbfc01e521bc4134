#include "core/error.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(fray_error *error, fray_status status, const char *key, const char *format, ...)
{
    if (!error)
        return;
    /* The message is formatted first, as an argument may be the error's own message. */
    char message[2 * FRAY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    fray_error filled = {.status = status};
    fray_text_copy(filled.key, sizeof filled.key, key);
    fray_text_copy(filled.message, sizeof filled.message, message);
    *error = filled;
}

void error_within(fray_error *error, const char *format, ...)
{
    if (!error)
        return;
    char key[sizeof error->key];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    if (error->key[0])
        text_append(key, sizeof key, ".%s", error->key);
    memcpy(error->key, key, sizeof key);
}

void fray_error_describe(const fray_error *error, char *text, size_t size)
{
    if (size == 0)
        return;
    text[0] = '\0';
    if (!error)
        return;
    if (error->file[0]) {
        text_append(text, size, "%s:", error->file);
        if (error->line > 0)
            text_append(text, size, "%d:", error->line);
        if (error->line > 0 && error->column > 0)
            text_append(text, size, "%d:", error->column);
        text_append(text, size, " ");
    } else if (error->key[0]) {
        text_append(text, size, "%s: ", error->key);
    }
    text_append(text, size, "%s", error->message);
    fray_text_printable(text, size, text);
}

const char *fray_status_text(fray_status status)
{
    static const char *const texts[] = {
        [FRAY_OK] = "done",
        [FRAY_NO_MEMORY] = "out of memory",
        [FRAY_INVALID] = "not valid",
        [FRAY_IO_ERROR] = "a file could not be read or written",
        [FRAY_WRONG_PHASE] = "that cannot be done at this stage of the battle",
        [FRAY_OUT_OF_BOUNDS] = "that square is off the board",
        [FRAY_SQUARE_TAKEN] = "that square is taken",
        [FRAY_OUT_OF_REACH] = "not enough movement left to get there",
        [FRAY_REPULSED] = "an enemy repulsor closes that square",
        [FRAY_NO_TELEPORTER] = "this stack has no teleporter",
        [FRAY_TELEPORT_SPENT] = "this stack has already teleported this turn",
        [FRAY_INTERDICTED] = "the colony's interdictor stops all teleporting",
        [FRAY_NO_SUCH_BANK] = "this stack has no such bank",
        [FRAY_BANK_SPENT] = "that bank has already fired this turn",
        [FRAY_BANK_EMPTY] = "that bank is out of ammunition",
        [FRAY_BANK_COOLING] = "that bank is still reloading",
        [FRAY_NO_SUCH_TARGET] = "no such stack is on the board",
        [FRAY_FRIENDLY_TARGET] = "the target is on the same side",
        [FRAY_TARGET_IN_STASIS] = "the target is in stasis",
        [FRAY_WRONG_TARGET] = "that weapon does not work on that target",
        [FRAY_OUT_OF_RANGE] = "the target is out of range",
        [FRAY_TOO_MANY_SALVOS] = "too many salvos are in flight",
        [FRAY_RETREAT_BARRED] = "this side may not retreat now",
        [FRAY_IMMOBILE] = "this stack cannot leave the battle",
        [FRAY_NO_MOVE_LEFT] = "it needs a move left to step onto its target",
        [FRAY_STOPPED] = "the work was stopped",
    };
    const char *text = NAME_IN(texts, status);
    return text ? text : "unknown status";
}
