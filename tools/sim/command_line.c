#include "command_line.h"

#include "flags.h"
#include "text/output.h"
#include "text/table.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

/* What getopt_long answers for an argument that is no flag. */
enum { OPERAND = 1 };

static bool takes(const command *chosen, const flag *option)
{
    return (chosen->option_groups | OPTIONS_COMMON) & option->group;
}

/* What getopt_long answers for a flag. */
static int code_of(const flag *option)
{
    enum { PAST_LETTERS = 256 };
    return option->letter ? option->letter : PAST_LETTERS + (int)(option - flags);
}

static const flag *flag_with(int code)
{
    for (const flag *option = flags; option->name; option++)
        if (code_of(option) == code)
            return option;
    return NULL;
}

/* The flag of this name or letter that the command takes, or else the first of that name. */
static const flag *meaning(const command *chosen, const flag *option)
{
    const flag *first = option;
    for (const flag *other = flags; other->name; other++) {
        const bool namesake = strcmp(other->name, option->name) == 0;
        if ((namesake || code_of(other) == code_of(option)) && takes(chosen, other))
            return other;
        first = namesake && other < first ? other : first;
    }
    return first;
}

/* Whether getopt took the next flag for a value, as in `--record --json`. A value that is joined on
 * with = is not `argument` itself, and may look like anything. */
static bool value_is_a_flag(const char *argument)
{
    return optarg == argument && optarg[0] == '-' &&
           (optarg[1] == '-' || isalpha((unsigned char)optarg[1]));
}

static exit_code take_option(request *asked, int code, const char *argument)
{
    const command *chosen = asked->command;
    const flag *option = flag_with(code == ':' || code == '?' ? optopt : code);
    if (!option && optopt)
        return report_usage(chosen, "unknown option -%c", optopt);
    if (!option)
        return report_usage(chosen, "unknown option %s", argument);
    option = meaning(chosen, option);
    if (!takes(chosen, option))
        return report_usage(chosen, "%s does not take --%s", chosen->name, option->name);
    if (code == ':' || code == '?')
        return report_usage(chosen, "--%s %s value", option->name,
                            option->value ? "needs a" : "takes no");
    if (option->value && value_is_a_flag(argument))
        return report_usage(chosen, "--%s needs a value, and %s is an option", option->name,
                            argument);
    return option->take(asked, option, optarg);
}

exit_code parse_request(const command *chosen, int count, char **arguments, request *asked)
{
    struct option known[MAX_FLAGS] = {{NULL, 0, NULL, 0}};
    /* The dash has getopt return operands where they stand, whatever POSIXLY_CORRECT says. */
    line letters = {"-:"};
    size_t known_count = 0;
    for (const flag *option = flags; option->name; option++) {
        if (meaning(chosen, option) != option)
            continue;
        known[known_count++] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, code_of(option)};
        if (option->letter)
            line_add(&letters, "", "%c%s", option->letter, option->value ? ":" : "");
    }
    /* Operands are gathered in the slots that getopt has finished with. */
    char **operands = arguments + 1;
    *asked = (request){.command = chosen, .operands = operands, .random = fray_random_defaults()};
    for (int code; (code = getopt_long(count, arguments, letters.text, known, NULL)) != -1;) {
        if (code == OPERAND)
            operands[asked->operand_count++] = optarg;
        else if (take_option(asked, code, arguments[optind - 1]) != EXIT_DONE)
            return EXIT_BAD_USAGE;
    }
    while (optind < count)
        operands[asked->operand_count++] = arguments[optind++];
    if (asked->help)
        return EXIT_DONE;
    if (asked->operand_count < chosen->fewest_operands && !asked->stock)
        return report_usage(chosen, "%s needs %s", chosen->name, chosen->operands);
    const int32_t most = asked->stock ? 0 : chosen->most_operands;
    if (asked->operand_count > most)
        return report_usage(chosen, "unexpected argument \"%s\"", asked->operands[most]);
    return EXIT_DONE;
}

exit_code print_command_help(const command *chosen)
{
    printf("Usage: " PROGRAM " %s %s%s[OPTION...]\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           chosen->operands, chosen->operands[0] ? " " : "", chosen->summary, chosen->details);
    table list = table_start(2);
    for (const flag *option = flags; option->name; option++) {
        if (!takes(chosen, option))
            continue;
        line spelling = {""};
        if (option->letter)
            line_add(&spelling, "", "-%c", option->letter);
        line_add(&spelling, ", ", "--%s %s", option->name, option->value ? option->value : "");
        table_text(&list, spelling.text);
        table_text(&list, option->help);
        table_end_row(&list);
    }
    return table_print(&list);
}
