/* The window's own failures, in the form in which the engine reports its own. */
#ifndef UI_KIT_OS_ERRORS_H
#define UI_KIT_OS_ERRORS_H

#include "kit/text/format.h"

#include <starfray/base.h>

fray_error no_memory_error(void);

/* An error that has a message and no place. */
fray_error error_of(const char *message);

/* For a player who has no file before them: the message as a sentence, without its place or key,
 * and with a name such as max_rounds in plain words. */
ui_string error_sentence(const fray_error *error);

/* Fills `error` with "cannot ATTEMPT" and the cause in errno, and returns false. */
bool path_failed(const char *path, const char *attempt, fray_error *error);

#endif
