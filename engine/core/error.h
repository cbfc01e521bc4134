/* Filling in a caller's fray_error, which may always be NULL. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include <starfray/base.h>

/* To gcc, plain `printf` means the system's own dialect, which on Windows is not C99's. */
#ifdef __clang__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

/* Clears the error and sets its status, key and message. `key` may be empty. */
void error_set(fray_error *error, fray_status status, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* error_invalid and error_no_memory also return their status, for `return error_invalid(...)`. */
#define error_invalid(error, key, ...)                                                             \
    (error_set(error, FRAY_INVALID, key, __VA_ARGS__), FRAY_INVALID)

static inline fray_status error_no_memory(fray_error *error)
{
    error_set(error, FRAY_NO_MEMORY, "", "%s", fray_status_text(FRAY_NO_MEMORY));
    return FRAY_NO_MEMORY;
}

/* Puts the key of the enclosing value in front: "at" becomes "attacker.stacks[2].at". */
void error_within(fray_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
