#include "options.h"

#include "output.h"
#include "table.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

typedef struct flag flag;

struct flag {
    const char *name;
    const char *value; /* as help shows it, or NULL if it takes none */
    char letter;       /* or 0 */
    option_group group;
    exit_code (*take)(request *asked, const flag *self, const char *value);
    const char *help;
};

static exit_code bad_value(const request *asked, const flag *self, const char *wanted,
                           const char *value)
{
    return report_usage(asked->command, "--%s takes %s, not \"%s\"", self->name, wanted, value);
}

typedef const char *choice_name(int32_t index);

/* The index of `value` among the names, or -1 after reporting what the choices are. */
static int32_t choose(const request *asked, const flag *self, choice_name *name_of,
                      const char *value)
{
    line wanted = {""};
    for (int32_t index = 0; name_of(index); index++) {
        if (fray_names_match(value, name_of(index)))
            return index;
        line_add(&wanted,
                 index == 0           ? ""
                 : name_of(index + 1) ? ", "
                                      : " or ",
                 "%s", name_of(index));
    }
    bad_value(asked, self, wanted.text, value);
    return -1;
}

static const char *player_name(int32_t index)
{
    return fray_player_name((fray_player)index);
}

static const char *preset_name(int32_t index)
{
    return fray_preset_name((fray_preset)index);
}

static const char *retreat_name(int32_t index)
{
    return index == 0 ? "allowed" : index == 1 ? "never" : NULL;
}

static exit_code take_seed(request *asked, const flag *self, const char *value)
{
    asked->has_seed = true;
    asked->seed = strtoull(value, NULL, 10);
    if (value[0] && !value[strspn(value, "0123456789")] && asked->seed <= FRAY_MAX_SEED)
        return EXIT_DONE;
    return bad_value(asked, self, "a whole number from 0 to 2^53 - 1", value);
}

static exit_code take_player(request *asked, const flag *self, const char *value)
{
    const fray_side side =
        strcmp(self->name, fray_side_name(FRAY_ATTACKER)) == 0 ? FRAY_ATTACKER : FRAY_DEFENDER;
    const int32_t player = choose(asked, self, player_name, value);
    asked->has_player[side] = true;
    asked->players[side] = (fray_player)player;
    return player < 0 ? EXIT_BAD_USAGE : EXIT_DONE;
}

static exit_code take_rules(request *asked, const flag *self, const char *value)
{
    const int32_t preset = choose(asked, self, preset_name, value);
    asked->has_preset = true;
    asked->preset = (fray_preset)preset;
    return preset < 0 ? EXIT_BAD_USAGE : EXIT_DONE;
}

static exit_code take_retreat(request *asked, const flag *self, const char *value)
{
    const int32_t choice = choose(asked, self, retreat_name, value);
    asked->retreat_from_round = choice == 0 ? FRAY_RETREAT_ALLOWED : FRAY_RETREAT_NEVER;
    return choice < 0 ? EXIT_BAD_USAGE : EXIT_DONE;
}

static exit_code take_mod(request *asked, const flag *self, const char *value)
{
    if (asked->mod_count == COUNT_OF(asked->mods))
        return report_usage(asked->command, "--%s can be given at most %zu times", self->name,
                            COUNT_OF(asked->mods));
    asked->mods[asked->mod_count++] = value;
    return EXIT_DONE;
}

static exit_code take_switch(request *asked, const flag *self, const char *value)
{
    (void)value;
    asked->help |= strcmp(self->name, "help") == 0;
    asked->json |= strcmp(self->name, "json") == 0;
    asked->stock |= strcmp(self->name, "stock") == 0;
    return EXIT_DONE;
}

static const flag flags[] = {
    {"seed", "N", 0, OPTIONS_BATTLE, take_seed, "Use this seed, not the file's or a fresh one"},
    {"attacker", "AI", 0, OPTIONS_BATTLE, take_player, "Who commands the attacker: captain"},
    {"defender", "AI", 0, OPTIONS_BATTLE, take_player, "Who commands the defender"},
    {"rules", "PRESET", 0, OPTIONS_BATTLE, take_rules,
     "Replace the file's rules with standard, rotp or moo1"},
    {"retreat", "WHEN", 0, OPTIONS_BATTLE, take_retreat, "For both sides: allowed or never"},
    {"stock", NULL, 0, OPTIONS_STOCK, take_switch, "Rate the stock designs, in place of FILE"},
    {"mod", "FILE", 0, OPTIONS_COMMON, take_mod, "Apply the components in FILE; may be repeated"},
    {"json", NULL, 0, OPTIONS_COMMON, take_switch, "Print one JSON document"},
    {"help", NULL, 'h', OPTIONS_COMMON, take_switch, "Show this help"},
};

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
    for (const flag *option = flags; option < flags + COUNT_OF(flags); option++)
        if (code_of(option) == code)
            return option;
    return NULL;
}

static exit_code take_option(request *asked, int code, const char *argument)
{
    const command *chosen = asked->command;
    const flag *option = flag_with(code == ':' || code == '?' ? optopt : code);
    if (!option && optopt)
        return report_usage(chosen, "unknown option -%c", optopt);
    if (!option)
        return report_usage(chosen, "unknown option %s", argument);
    if (!takes(chosen, option))
        return report_usage(chosen, "%s does not take --%s", chosen->name, option->name);
    if (code == ':' || code == '?')
        return report_usage(chosen, "--%s %s value", option->name,
                            option->value ? "needs a" : "takes no");
    return option->take(asked, option, optarg);
}

exit_code parse_request(const command *chosen, int count, char **arguments, request *asked)
{
    struct option known[COUNT_OF(flags) + 1] = {{NULL, 0, NULL, 0}};
    line letters = {":"};
    for (size_t index = 0; index < COUNT_OF(flags); index++) {
        const flag *option = &flags[index];
        known[index] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, code_of(option)};
        if (option->letter)
            line_add(&letters, "", "%c%s", option->letter, option->value ? ":" : "");
    }
    *asked = (request){.command = chosen};
    for (int code; (code = getopt_long(count, arguments, letters.text, known, NULL)) != -1;)
        if (take_option(asked, code, arguments[optind - 1]) != EXIT_DONE)
            return EXIT_BAD_USAGE;
    asked->operands = arguments + optind;
    asked->operand_count = count - optind;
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
    printf("Usage: " PROGRAM " %s %s [OPTION...]\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           chosen->operands, chosen->summary, chosen->details);
    table list = table_start(2);
    for (const flag *option = flags; option < flags + COUNT_OF(flags); option++) {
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

fray_load_options load_options(const request *asked, fray_warnings *warnings)
{
    return (fray_load_options){
        .mods = asked->mods, .mod_count = asked->mod_count, .warnings = warnings};
}

fray_scenario *load_battle(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(asked->operands[0], &options, &error);
    report_load(scenario != NULL, &warnings, &error);
    if (!scenario)
        return NULL;
    if (asked->has_seed || !scenario->has_seed)
        scenario->seed = asked->has_seed ? asked->seed : fray_fresh_seed();
    scenario->has_seed = true;
    if (asked->has_preset)
        scenario->tactical.rules = fray_rules_defaults(asked->preset);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fray_fleet *fleet = &scenario->tactical.fleets[side];
        if (asked->has_player[side])
            fleet->player = asked->players[side];
        if (asked->retreat_from_round)
            fleet->retreat_from_round = asked->retreat_from_round;
    }
    return scenario;
}

const fray_scenario *scenario_in(const fray_file *file)
{
    return file->replay ? fray_replay_scenario(file->replay) : file->scenario;
}
