/* Text for a terminal. Whatever may hold a name from a file goes out through here, where control
 * codes are replaced. Write errors are left to main, which checks the stream once. */
#ifndef SIM_TEXT_OUTPUT_H
#define SIM_TEXT_OUTPUT_H

#include "command.h"

#include <jansson.h>
#include <stdio.h>

/* To gcc, plain `printf` means the system's own dialect, which on Windows is not C99's. */
#ifdef __clang__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

typedef struct line {
    char text[2 * FRAY_PATH_SIZE];
} line;

/* Appends, with `joint` in between unless the line is empty. What does not fit is cut. */
void line_add(line *to, const char *joint, const char *format, ...) PRINTF_LIKE(3, 4);

/* The text with control codes replaced, as by fray_text_printable. */
line printable(const char *text);

/* Columns that printable text takes on a terminal. */
int32_t text_width(const char *text);

/* As fprintf, for up to two lines' worth, but in one write. On Windows fprintf gives standard error
 * a byte at a time, which breaks up UTF-8 on a console. */
void write_at_once(FILE *to, const char *format, ...) PRINTF_LIKE(2, 3);

void write_line(FILE *to, const char *format, ...) PRINTF_LIKE(2, 3);
#define print_line(...) write_line(stdout, __VA_ARGS__)

/* A number as text, with at most two decimals and no trailing zeroes. */
typedef struct amount {
    char text[32];
} amount;

amount amount_of(double value);

/* Both print and free their argument, and report NULL as a lack of memory. */
exit_code print_json_text(char *text);
exit_code print_json(json_t *document);

/* As a file that loads. */
exit_code print_scenario_file(const fray_scenario *scenario, bool as_json);

/* These write to standard error, and give the exit code that follows. */
exit_code report_error(const fray_error *error);
exit_code report_in_file(fray_error *error, const char *path);
exit_code report_wrong_model(const char *path, const char *what, fray_model model);
exit_code report_no_memory(void);

/* If the commodore decided for an admiral, says so on standard error. */
void report_stepping_down(bool stepped_down);
exit_code report_usage(const command *chosen, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reports the error of a load that failed, or else its warnings, which it releases. */
exit_code report_load(bool loaded, fray_warnings *warnings, const fray_error *error);

#endif
