#include "text/output.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

void line_add(line *to, const char *joint, const char *format, ...)
{
    size_t used = strlen(to->text);
    if (used > 0) {
        snprintf(to->text + used, sizeof to->text - used, "%s", joint);
        used = strlen(to->text);
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + used, sizeof to->text - used, format, arguments);
    va_end(arguments);
}

line printable(const char *text)
{
    line safe;
    fray_text_printable(safe.text, sizeof safe.text, text);
    return safe;
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    while (*text) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        width += length > 0 ? utf8proc_charwidth(character) : 1;
        text += length > 0 ? length : 1;
    }
    return width;
}

void write_at_once(FILE *to, const char *format, ...)
{
    char text[2 * sizeof(line)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fputs(text, to);
}

void write_line(FILE *to, const char *format, ...)
{
    line made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    write_at_once(to, "%s\n", printable(made.text).text);
}

amount amount_of(double value)
{
    amount shown;
    snprintf(shown.text, sizeof shown.text, "%.15g",
             round(value * 100) / 100 + 0.0); /* never "-0" */
    return shown;
}

exit_code print_json_text(char *text)
{
    if (!text)
        return report_no_memory();
    puts(text);
    fray_text_destroy(text);
    return EXIT_DONE;
}

exit_code print_json(json_t *document)
{
    char *text = json_dumps(document, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    json_decref(document);
    if (!text)
        return report_no_memory();
    /* DEL is the one control code that counts as ASCII and is left as it is. */
    for (const char *byte = text; *byte; byte++)
        if (*byte == '\x7f')
            fputs("\\u007F", stdout);
        else
            putchar(*byte);
    putchar('\n');
    free(text);
    return EXIT_DONE;
}

exit_code print_scenario_file(const fray_scenario *scenario, bool as_json)
{
    fray_error error;
    char *text =
        as_json ? fray_scenario_json(scenario, &error) : fray_scenario_text(scenario, &error);
    if (!text)
        return report_error(&error);
    printf("%s%s", text, as_json ? "\n" : "");
    fray_text_destroy(text);
    return EXIT_DONE;
}

exit_code report_error(const fray_error *error)
{
    line described;
    fray_error_describe(error, described.text, sizeof described.text);
    /* So that results and errors come in order when both go to one place. */
    fflush(stdout);
    write_at_once(stderr, "%s%s\n", error->file[0] ? "" : PROGRAM ": ", described.text);
    return EXIT_FAILED;
}

exit_code report_in_file(fray_error *error, const char *path)
{
    fray_text_copy(error->file, sizeof error->file, path);
    return report_error(error);
}

exit_code report_wrong_model(const char *path, const char *what, fray_model model)
{
    fray_error error = {.status = FRAY_INVALID};
    snprintf(error.message, sizeof error.message, "%.200s does not apply to the %s model", what,
             fray_model_name(model));
    return report_in_file(&error, path);
}

void report_stepping_down(bool stepped_down)
{
    if (stepped_down)
        write_line(stderr, PROGRAM ": %s", fray_stepped_down_text());
}

exit_code report_no_memory(void)
{
    write_at_once(stderr, PROGRAM ": %s\n", fray_status_text(FRAY_NO_MEMORY));
    return EXIT_FAILED;
}

exit_code report_usage(const command *chosen, const char *format, ...)
{
    line cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    write_at_once(stderr, PROGRAM ": %s\nTry \"" PROGRAM " %s%s--help\".\n",
                  printable(cause.text).text, chosen ? chosen->name : "", chosen ? " " : "");
    return EXIT_BAD_USAGE;
}

exit_code report_load(bool loaded, fray_warnings *warnings, const fray_error *error)
{
    for (size_t index = 0; loaded && index < warnings->count; index++) {
        fray_error warning = warnings->items[index];
        line marked = {"warning:"};
        line_add(&marked, " ", "%s", warning.message);
        fray_text_copy(warning.message, sizeof warning.message, marked.text);
        report_error(&warning);
    }
    fray_warnings_release(warnings);
    return loaded ? EXIT_DONE : report_error(error);
}
