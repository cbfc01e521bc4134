/* starfray-sim: battles, designs and files without a window. */
#include "command_line.h"
#include "commands/need.h"
#include "platform/terminal.h"
#include "text/output.h"
#include "text/table.h"

#include <errno.h>
#include <string.h>

static const command *const commands[] = {
    &run_command,
    &odds_command,
    &need_command,
    &tournament_command,
    &counter_command,
    &arena_command,
    &campaign_command,
    &replay_command,
    &serve_command,
    &random_command,
    &import_command,
    &design_command,
    &check_command,
    &catalogue_command,
    &scenarios_command,
    &mods_command,
    NULL,
};

static exit_code print_help(void)
{
    puts("Usage: " PROGRAM " COMMAND [ARGUMENT...] [OPTION...]\n\n"
         "Fights space battles, rates ship designs and checks files, without a window.\n\n"
         "Commands:");
    table list = table_start(2);
    for (size_t index = 0; commands[index]; index++) {
        line usage = {""};
        line_add(&usage, "", "%s %s", commands[index]->name, commands[index]->operands);
        table_text(&list, usage.text);
        table_text(&list, commands[index]->summary);
        table_end_row(&list);
    }
    const exit_code code = table_print(&list);
    printf("\nFILE is a path, - for standard input, or the id of a stock scenario.\n"
           "MOD is a path, or the id of a stock mod.\n"
           "Every command takes --json, --mod MOD and --help; --version names the release.\n\n"
           "To begin:  " PROGRAM " run %s\n",
           fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0));
    return code;
}

static const command *find_command(const char *name)
{
    for (size_t index = 0; name[0] != '-' && commands[index]; index++)
        if (fray_names_match(name, commands[index]->name))
            return commands[index];
    return NULL;
}

static exit_code report_no_command(const char *given)
{
    line names = {""};
    for (size_t index = 0; commands[index]; index++)
        line_add(&names, ", ", "%s", commands[index]->name);
    if (!given || given[0] == '-')
        return report_usage(NULL, "a command must come first: %s", names.text);
    return report_usage(NULL, "unknown command \"%s\"; the commands are %s", given, names.text);
}

static exit_code dispatch(int count, char **arguments)
{
    if (count <= 0)
        return report_no_command(NULL);
    const char *first = arguments[0];
    if (strcmp(first, "--version") == 0) {
        print_line(PROGRAM " %s", fray_version());
        return EXIT_DONE;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        const command *topic = count > 1 ? find_command(arguments[1]) : NULL;
        return topic ? print_command_help(topic) : print_help();
    }
    const command *chosen = find_command(first);
    if (!chosen)
        return report_no_command(first);
    request asked;
    if (parse_request(chosen, count, arguments, &asked) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    return asked.help ? print_command_help(chosen) : chosen->run(&asked);
}

int main(int count, char **arguments)
{
    terminal_prepare();
    const exit_code code = dispatch(count - 1, arguments + 1);
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)code;
    fprintf(stderr, PROGRAM ": cannot write the output%s%s\n", errno ? ": " : "",
            errno ? strerror(errno) : "");
    return EXIT_FAILED;
}
