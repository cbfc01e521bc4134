#include "yaml/syntax_errors.h"

#include "core/error.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

typedef struct mistake {
    const char *at;
    const char *cause;
} mistake;

/* Finds what comes along when text is pasted from a chat, a web page or a program's source. */
static mistake find_pasting_mistake(const char *line)
{
    const char *content = line + strspn(line, " -");
    const char *colon = content + strcspn(content, ":#\n");
    const char *space =
        *colon == ':' && strncmp(content, NO_BREAK_SPACE, 2) != 0 ? colon + 1 : content;
    if (strncmp(space, NO_BREAK_SPACE, 2) == 0)
        return (mistake){space, "this is a no-break space; type a plain space in its place"};
    if (strncmp(content, "```", 3) == 0)
        return (mistake){content, "the ``` lines of Markdown are no part of the file; delete them"};
    if (strncmp(content, "//", 2) == 0)
        return (mistake){content, "a comment starts with #, not //"};
    return (mistake){NULL, NULL};
}

/* If a common mistake on or just before the error's line explains it, names that instead. */
static void explain_common_mistake(const source_text *source, fray_error *error)
{
    /* The parser may read on for a line or two before it finds that something was amiss. */
    enum { LINES_BACK = 2 };
    const char *line = source->text;
    mistake found = {NULL, NULL};
    for (int32_t number = 1;; number++) {
        if (!found.at && number >= error->line - LINES_BACK)
            found = find_pasting_mistake(line);
        if (number >= error->line || !strchr(line, '\n'))
            break;
        line = strchr(line, '\n') + 1;
    }
    const size_t indentation = strspn(line, " -");
    if (line[indentation] == '\t' && (int32_t)indentation + 1 >= error->column)
        found = (mistake){line + indentation, "a tab cannot be used as indentation; use spaces"};
    if (!found.at)
        return;
    error_set(error, FRAY_INVALID, "", "%s", found.cause);
    source_text_locate(source, (size_t)(found.at - source->text), error);
}

static void explain_encoding(const yaml_parser_t *parser, const source_text *source,
                             fray_error *error)
{
    error_set(error, FRAY_INVALID, "", "%s",
              strstr(parser->problem, "control")
                  ? "a control character is not allowed here; is this a text file in UTF-8?"
                  : "this text is not in UTF-8; save the file as UTF-8");
    source_text_locate(source, parser->problem_offset, error);
}

static void explain_syntax(const yaml_parser_t *parser, const source_text *source,
                           fray_error *error)
{
    const char *problem = parser->problem;
    if (strstr(problem, "mapping values are not allowed"))
        error_set(error, FRAY_INVALID, "",
                  "a colon is not expected here; check the indentation, or put text that holds a "
                  "colon in quotes");
    else if (strstr(problem, "cannot start any token"))
        error_set(error, FRAY_INVALID, "",
                  "a value cannot start with this character; put it in quotes");
    else if (parser->context)
        error_set(error, FRAY_INVALID, "", "%s %s that starts on line %zu", problem,
                  parser->context, parser->context_mark.line + 1);
    else
        error_set(error, FRAY_INVALID, "", "%s", problem);
    error->line = (int32_t)parser->problem_mark.line + 1;
    error->column = (int32_t)parser->problem_mark.column + 1;
    explain_common_mistake(source, error);
}

void explain_parser_error(const yaml_parser_t *parser, const source_text *source, fray_error *error)
{
    if (!parser->problem)
        error_no_memory(error);
    else if (parser->error == YAML_READER_ERROR)
        explain_encoding(parser, source, error);
    else
        explain_syntax(parser, source, error);
}
