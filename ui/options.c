#include "options.h"

#include "kit/text/format.h"
#include "platform/console.h"
#include "platform/path_forms.h"

#include <ctype.h>
#include <getopt.h>
#include <starfray/bot.h>
#include <string.h>

enum { LATEST_MOMENT = 86400 };

typedef enum flag {
    FLAG_OPERAND = 1, /* what getopt_long answers for an argument that is no flag */
    FLAG_HELP = 'h',
    FLAG_WATCH = 256,
    FLAG_OPEN,
    FLAG_SEED,
    FLAG_ATTACKER,
    FLAG_DEFENDER,
    FLAG_TURN_TIME,
    FLAG_MOD,
    FLAG_SPEED,
    FLAG_RECORD,
    FLAG_QUIT,
    FLAG_SIZE,
    FLAG_MUTE,
    FLAG_SCREENSHOT,
    FLAG_AT,
    FLAG_VERSION,
} flag;

static const struct option flags[] = {
    {"watch", no_argument, NULL, FLAG_WATCH},
    {"open", required_argument, NULL, FLAG_OPEN},
    {"seed", required_argument, NULL, FLAG_SEED},
    {"attacker", required_argument, NULL, FLAG_ATTACKER},
    {"defender", required_argument, NULL, FLAG_DEFENDER},
    {"turn-time", required_argument, NULL, FLAG_TURN_TIME},
    {"mod", required_argument, NULL, FLAG_MOD},
    {"speed", required_argument, NULL, FLAG_SPEED},
    {"record", required_argument, NULL, FLAG_RECORD},
    {"quit", no_argument, NULL, FLAG_QUIT},
    {"size", required_argument, NULL, FLAG_SIZE},
    {"mute", no_argument, NULL, FLAG_MUTE},
    {"screenshot", required_argument, NULL, FLAG_SCREENSHOT},
    {"at", required_argument, NULL, FLAG_AT},
    {"help", no_argument, NULL, FLAG_HELP},
    {"version", no_argument, NULL, FLAG_VERSION},
    {NULL, 0, NULL, 0},
};

const char options_help[] =
    "Usage: starfray [FILE] [OPTION]...\n"
    "Opens the menu, or FILE: a scenario, design file, replay, pack or stock scenario's id.\n"
    "\n"
    "  --open NAME           start at menu, campaign, challenges, shipyard, custom,\n"
    "                        replays, options or reference\n"
    "  --watch               the computer plays both sides; a side model starts at once\n"
    "  --attacker PLAYER     who attacks: human, cadet, captain, commodore or admiral\n"
    "  --defender PLAYER     who defends, from the same; admiral:X thinks X times as long\n"
    "                        Either may be bot:COMMAND, a program that speaks the bot protocol\n"
    "  --turn-time SECONDS   what a bot has for a turn; otherwise 10\n"
    "  --seed N              the battle's dice, from 0 to 2^53 - 1\n"
    "  --mod MOD             apply a mod file, a pack, fusion or moo1-prices; may be repeated\n"
    "  --speed SPEED         0.25 to 8, or instant\n"
    "  --record OUT.fray     write the battle's replay there when it ends or is left\n"
    "  --quit                when the battle ends, print its outcome as JSON and exit\n"
    "  --size WxH            the window's size, from 1024x640\n"
    "  --mute                no sound\n"
    "  --screenshot OUT.png  draw one picture and exit; needs no display\n"
    "  --at SECONDS          the moment that --screenshot draws\n"
    "  -h, --help            print this\n"
    "  --version             print the version\n";

static bool refuse(const char *complaint)
{
    char line[FRAY_PATH_SIZE] = "starfray: ";
    fray_text_printable(line + strlen(line), sizeof line - strlen(line), complaint);
    console_complain(line);
    console_complain("Try 'starfray --help'.");
    return false;
}

static bool refuse_value(const char *name, const char *wanted, const char *given)
{
    return refuse(string_format("--%s takes %s, not '%s'", name, wanted, given).text);
}

static bool take_bot(ui_settings *settings, fray_side side)
{
    fray_error error;
    settings->has_player[side] = true;
    settings->players[side] = FRAY_PLAYER_CAPTAIN;
    settings->efforts[side] = 0;
    return fray_bot_check(&(fray_bot_options){.command = settings->bots[side]}, &error) ==
               FRAY_OK ||
           refuse(error.message);
}

static bool read_side_player(ui_settings *settings, fray_side side, const char *text)
{
    settings->bots[side] = fray_bot_command(text);
    if (settings->bots[side])
        return take_bot(settings, side);
    fray_error wanted;
    settings->has_player[side] =
        fray_player_parse_with_effort(text, &settings->players[side], &settings->efforts[side],
                                      &wanted) == FRAY_OK;
    return settings->has_player[side] || refuse_value(fray_side_name(side), wanted.message, text);
}

static bool read_file(ui_options *options, char *path)
{
    if (options->file)
        return refuse(string_format("only one file can be opened; '%s' is a second", path).text);
    path_use_slashes(path);
    options->file = path;
    return true;
}

static bool read_output(const char **path, const char *name, char *value)
{
    path_use_slashes(value);
    *path = value;
    return (value[0] && strcmp(value, "-") != 0) || refuse_value(name, "the path of a file", value);
}

static bool read_flag(ui_options *options, flag which, char *value)
{
    ui_settings *settings = &options->settings;
    switch (which) {
    case FLAG_OPERAND:
        return read_file(options, value);
    case FLAG_OPEN:
        options->opening = opening_named(value);
        return options->opening || refuse_value("open", opening_names().text, value);
    case FLAG_SEED:
        return settings_read_seed(settings, value) ||
               refuse_value("seed", "a whole number from 0 to 2^53 - 1", value);
    case FLAG_ATTACKER:
        return read_side_player(settings, FRAY_ATTACKER, value);
    case FLAG_DEFENDER:
        return read_side_player(settings, FRAY_DEFENDER, value);
    case FLAG_TURN_TIME:
        return fray_turn_time_parse(value, &settings->turn_time) ||
               refuse_value("turn-time", "seconds above 0 and at most 86400", value);
    case FLAG_SPEED:
        return settings_read_speed(settings, value) ||
               refuse_value("speed", "a number from 0.25 to 8, or instant", value);
    case FLAG_SIZE:
        return settings_read_size(settings, value) ||
               refuse_value("size", "WxH from 1024x640 to 8192x8192", value);
    case FLAG_AT:
        options->has_moment = true;
        return read_number(value, 0, LATEST_MOMENT, &options->moment) ||
               refuse_value("at", "seconds from 0 to 86400", value);
    case FLAG_MOD:
        if (settings->loading.mod_count == MAX_MODS)
            return refuse(string_format("--mod may be given at most %d times", MAX_MODS).text);
        path_use_slashes(value);
        options->mods[settings->loading.mod_count++] = value;
        break;
    case FLAG_SCREENSHOT:
        return read_output(&options->screenshot, "screenshot", value);
    case FLAG_RECORD:
        return read_output(&settings->record, "record", value);
    case FLAG_WATCH:
        settings->watch = true;
        break;
    case FLAG_QUIT:
        settings->quit_after_battle = true;
        break;
    case FLAG_MUTE:
        settings->muted = true;
        break;
    case FLAG_HELP:
        options->help = true;
        break;
    case FLAG_VERSION:
        options->version = true;
        break;
    }
    return true;
}

/* `argument` is the last one that getopt finished with. An unknown letter may be in the next, so it
 * is taken from `optopt`. */
static bool refuse_flag(int problem, const char *argument)
{
    /* Some getopts also answer ':' for a value that a flag does not take, as in `--watch=1`. */
    if (problem == ':' && !strchr(argument, '='))
        return refuse(string_format("%s needs a value", argument).text);
    if (optopt > 0 && optopt < FLAG_WATCH && optopt != FLAG_HELP)
        return refuse(string_format("unknown option '-%c'", optopt).text);
    return refuse(string_format("unknown option '%s'", argument).text);
}

/* Whether getopt took the next flag for a value, as in `--record --quit`. */
static bool took_flag_as_value(int found, const char *argument)
{
    return found != FLAG_OPERAND && optarg && optarg == argument && argument[0] == '-' &&
           (argument[1] == '-' || isalpha((unsigned char)argument[1]));
}

bool options_parse(ui_options *options, int count, char **arguments)
{
    *options = (ui_options){.settings = settings_defaults()};
    options->settings.loading.mods = options->mods;
    /* The dash has getopt return operands where they stand, whatever POSIXLY_CORRECT says. */
    for (int found; (found = getopt_long(count, arguments, "-:h", flags, NULL)) != -1;) {
        if (found == '?' || found == ':')
            return refuse_flag(found, arguments[optind - 1]);
        if (took_flag_as_value(found, arguments[optind - 1]))
            return refuse_flag(':', arguments[optind - 2]);
        if (!read_flag(options, (flag)found, optarg))
            return false;
    }
    while (optind < count)
        if (!read_file(options, arguments[optind++]))
            return false;
    if (options->screenshot && options->settings.record &&
        strcmp(options->screenshot, options->settings.record) == 0)
        return refuse("--screenshot and --record cannot write the same file");
    if (options->has_moment && !options->screenshot)
        return refuse("--at needs --screenshot");
    if (options->opening && (options->file || options->settings.watch))
        return refuse("--open cannot go with a file or --watch");
    /* With nothing named to watch, the first stock scenario is what the menu would offer. */
    if (!options->file && options->settings.watch)
        options->file = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0);
    return true;
}

bool options_suit_model(const ui_options *options, fray_model model)
{
    const ui_settings *settings = &options->settings;
    const char *name = fray_model_name(model);
    if (settings->record)
        return refuse(
            string_format("--record is for tactical battles; the %s model has no replays, but "
                          "--seed gives the same battle again",
                          name)
                .text);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (settings->has_player[side])
            return refuse(string_format("--%s is for tactical battles; the %s model has no players",
                                        fray_side_name(side), name)
                              .text);
    return true;
}
