#include "kit/os/errors.h"

#include <errno.h>
#include <string.h>

fray_error no_memory_error(void)
{
    fray_error error = {.status = FRAY_NO_MEMORY};
    fray_text_copy(error.message, sizeof error.message, fray_status_text(FRAY_NO_MEMORY));
    return error;
}

bool path_failed(const char *path, const char *attempt, fray_error *error)
{
    const ui_string message = string_format("cannot %s: %s", attempt, strerror(errno));
    *error = (fray_error){.status = FRAY_IO_ERROR};
    fray_text_copy(error->file, sizeof error->file, path);
    fray_text_copy(error->message, sizeof error->message, message.text);
    return false;
}

fray_error error_of(const char *message)
{
    fray_error error = {.status = FRAY_INVALID};
    fray_text_copy(error.message, sizeof error.message, message);
    return error;
}

ui_string error_sentence(const fray_error *error)
{
    ui_string words = capitalised(error->message);
    bool quoted = false;
    char last = '.';
    for (char *letter = words.text; *letter; last = *letter++) {
        quoted ^= *letter == '"';
        if (*letter == '_' && !quoted)
            *letter = ' ';
    }
    return strchr(".?!", last) ? words : string_format("%s.", words.text);
}
