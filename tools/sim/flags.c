#include "flags.h"

#include "bots.h"
#include "models/model_cli.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static exit_code bad_value(const request *asked, const flag *self, const char *wanted,
                           const char *value)
{
    return report_usage(asked->command, "--%s takes %s, not \"%s\"", self->name, wanted, value);
}

typedef const char *choice_name(int32_t index);

static line list_of(choice_name *name_of)
{
    line names = {""};
    for (int32_t index = 0; name_of(index); index++)
        line_add(&names, name_of(index + 1) ? ", " : " or ", "%s", name_of(index));
    return names;
}

/* The index of `value` among the names, or -1 after reporting what the choices are. */
static int32_t choose(const request *asked, const flag *self, choice_name *name_of,
                      const char *value)
{
    for (int32_t index = 0; name_of(index); index++)
        if (fray_names_match(value, name_of(index)))
            return index;
    bad_value(asked, self, list_of(name_of).text, value);
    return -1;
}

static const char *retreat_name(int32_t index)
{
    return index == 0 ? "allowed" : index == 1 ? "never" : NULL;
}

static exit_code take_seed(request *asked, const flag *self, const char *value)
{
    int64_t seed = 0;
    if (!fray_whole_number_parse(value, 0, FRAY_MAX_SEED, &seed))
        return bad_value(asked, self, "a whole number from 0 to 2^53 - 1", value);
    asked->has_seed = true;
    asked->seed = (uint64_t)seed;
    return EXIT_DONE;
}

/* Reads a count from 1 to `high`. Returns 0 after reporting any other value. */
static int64_t count_of(const request *asked, const flag *self, const char *value, int64_t high)
{
    int64_t number = 0;
    if (fray_whole_number_parse(value, 1, high, &number))
        return number;
    line wanted = {""};
    line_add(&wanted, "", "a whole number from 1 to %" PRId64, high);
    bad_value(asked, self, wanted.text, value);
    return 0;
}

static exit_code take_tech(request *asked, const flag *self, const char *value)
{
    asked->random.tech = (int32_t)count_of(asked, self, value, FRAY_MAX_TECH);
    return asked->random.tech ? EXIT_DONE : EXIT_BAD_USAGE;
}

static exit_code take_budget(request *asked, const flag *self, const char *value)
{
    asked->budget = count_of(asked, self, value, FRAY_MAX_BUDGET);
    return asked->budget ? EXIT_DONE : EXIT_BAD_USAGE;
}

static exit_code take_battles(request *asked, const flag *self, const char *value)
{
    asked->battles = count_of(asked, self, value, FRAY_MAX_BATTLES);
    return asked->battles ? EXIT_DONE : EXIT_BAD_USAGE;
}

static exit_code take_threads(request *asked, const flag *self, const char *value)
{
    asked->threads = (int32_t)count_of(asked, self, value, FRAY_MAX_THREADS);
    return asked->threads ? EXIT_DONE : EXIT_BAD_USAGE;
}

static exit_code take_effort(request *asked, const flag *self, const char *value)
{
    char *rest = NULL;
    asked->effort = strtod(value, &rest);
    if (!*rest && asked->effort > 0 && asked->effort <= FRAY_MAX_EFFORT)
        return EXIT_DONE;
    line wanted = {""};
    line_add(&wanted, "", "a number above 0 and at most %d", FRAY_MAX_EFFORT);
    return bad_value(asked, self, wanted.text, value);
}

static exit_code take_range(const request *asked, const flag *self, const char *value,
                            int32_t limit, int32_t *low, int32_t *high)
{
    const char *dash = strchr(value, '-');
    line first = {""};
    line_add(&first, "", "%.*s", (int)strcspn(value, "-"), value);
    int64_t fewest = 0;
    int64_t most = 0;
    if (!fray_whole_number_parse(first.text, 1, limit, &fewest) ||
        !fray_whole_number_parse(dash ? dash + 1 : value, fewest, limit, &most)) {
        line wanted = {""};
        line_add(&wanted, "", "a number or a range within 1-%d", limit);
        return bad_value(asked, self, wanted.text, value);
    }
    *low = (int32_t)fewest;
    *high = (int32_t)most;
    return EXIT_DONE;
}

static exit_code take_stacks(request *asked, const flag *self, const char *value)
{
    return take_range(asked, self, value, FRAY_MAX_FLEET_STACKS, &asked->random.fewest_stacks,
                      &asked->random.most_stacks);
}

static exit_code take_tech_range(request *asked, const flag *self, const char *value)
{
    return take_range(asked, self, value, FRAY_MAX_TECH, &asked->lowest_tech, &asked->highest_tech);
}

static exit_code take_compare(request *asked, const flag *self, const char *value)
{
    if (asked->compare)
        return report_usage(asked->command, "--%s can be given only once", self->name);
    asked->compare = value;
    return value[0] ? EXIT_DONE : bad_value(asked, self, "the path or id of a mod", value);
}

static exit_code take_path(request *asked, const flag *self, const char *value)
{
    *(strcmp(self->name, "plot") == 0   ? &asked->plot
      : strcmp(self->name, "from") == 0 ? &asked->from
                                        : &asked->output) = value;
    return value[0] ? EXIT_DONE : bad_value(asked, self, "the path of a file", value);
}

static exit_code take_record(request *asked, const flag *self, const char *value)
{
    asked->record = value;
    return value[0] && strcmp(value, "-") != 0
               ? EXIT_DONE
               : bad_value(asked, self, "the path of a file", value);
}

static exit_code take_player(request *asked, const flag *self, const char *value)
{
    const fray_side side =
        strcmp(self->name, fray_side_name(FRAY_ATTACKER)) == 0 ? FRAY_ATTACKER : FRAY_DEFENDER;
    asked->has_player[side] = true;
    asked->bots[side] = fray_bot_command(value);
    if (asked->bots[side]) {
        asked->players[side] = FRAY_PLAYER_HUMAN;
        asked->efforts[side] = 0;
        return check_bot(asked, asked->bots[side]);
    }
    fray_error wanted;
    return fray_player_parse_with_effort(value, &asked->players[side], &asked->efforts[side],
                                         &wanted) == FRAY_OK
               ? EXIT_DONE
               : bad_value(asked, self, wanted.message, value);
}

static exit_code take_turn_time(request *asked, const flag *self, const char *value)
{
    if (fray_turn_time_parse(value, &asked->turn_time))
        return EXIT_DONE;
    line wanted = {""};
    line_add(&wanted, "", "seconds above 0 and at most %d", FRAY_MAX_TURN_TIME);
    return bad_value(asked, self, wanted.text, value);
}

/* Reads up to `most` numbers between commas. Returns how many, or 0 for any other text. */
static size_t read_numbers(const char *text, double *const *numbers, size_t most)
{
    for (size_t count = 0; count < most;) {
        char *rest = NULL;
        *numbers[count++] = strtod(text, &rest);
        if (rest == text || *rest != ',')
            return rest == text || *rest ? 0 : count;
        text = rest + 1;
    }
    return 0;
}

static exit_code take_sprt(request *asked, const flag *self, const char *value)
{
    fray_sprt_options *test = &asked->sprt;
    *test = fray_arena_defaults().sprt;
    test->enabled = true;
    double *const numbers[] = {&test->elo0, &test->elo1, &test->alpha, &test->beta};
    const size_t count = read_numbers(value, numbers, COUNT_OF(numbers));
    if (count != 2 && count != COUNT_OF(numbers))
        return bad_value(asked, self, "ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, as in 0,20", value);
    fray_error error;
    return fray_sprt_check(test, &error) == FRAY_OK
               ? EXIT_DONE
               : report_usage(asked->command, "--%s %s: %s", self->name, value, error.message);
}

static exit_code take_rules(request *asked, const flag *self, const char *value)
{
    asked->preset = value;
    line wanted = {""};
    for (fray_model model = 0; model < (asked->command->takes_any_model ? FRAY_MODEL_COUNT : 1);
         model++) {
        if (preset_called(model, value) >= 0)
            return EXIT_DONE;
        const model_cli *cli = cli_of(model);
        if (cli->preset_name)
            line_add(&wanted, "; ", "%s", list_of(cli->preset_name).text);
    }
    return bad_value(asked, self, wanted.text, value);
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

static exit_code take_parts(request *asked, const flag *self, const char *value)
{
    if (asked->part_list_count == COUNT_OF(asked->part_lists))
        return report_usage(asked->command, "--knows and --lacks can be given at most %zu times",
                            COUNT_OF(asked->part_lists));
    asked->part_lists[asked->part_list_count++] = (part_list){
        value, strcmp(self->name, "knows") == 0 ? FRAY_LISTED_KNOWN : FRAY_LISTED_LACKED};
    return EXIT_DONE;
}

static const char *side_name(int32_t index)
{
    return fray_side_name((fray_side)index);
}

static exit_code take_side(request *asked, const flag *self, const char *value)
{
    const int32_t choice = choose(asked, self, side_name, value);
    asked->side = choice == FRAY_DEFENDER ? FRAY_DEFENDER : FRAY_ATTACKER;
    return choice < 0 ? EXIT_BAD_USAGE : EXIT_DONE;
}

static exit_code take_against(request *asked, const flag *self, const char *value)
{
    return fray_player_parse(value, &asked->against) && asked->against != FRAY_PLAYER_HUMAN
               ? EXIT_DONE
               : bad_value(asked, self, COMPUTER_PLAYERS, value);
}

static const char *policy_name(int32_t index)
{
    return fray_policy_name((fray_policy)index);
}

static exit_code take_policy(request *asked, const flag *self, const char *value)
{
    const int32_t index = choose(asked, self, policy_name, value);
    asked->policy = (fray_policy)index;
    return index >= 0 ? EXIT_DONE : EXIT_BAD_USAGE;
}

static const char *difficulty_name(int32_t index)
{
    return fray_difficulty_name((fray_difficulty)index);
}

static exit_code take_difficulty(request *asked, const flag *self, const char *value)
{
    const int32_t index = choose(asked, self, difficulty_name, value);
    asked->has_difficulty = true;
    asked->difficulty = (fray_difficulty)index;
    return index >= 0 ? EXIT_DONE : EXIT_BAD_USAGE;
}

static exit_code take_race(request *asked, const flag *self, const char *value)
{
    asked->race = value;
    return value[0] ? EXIT_DONE : bad_value(asked, self, "the name of a race", value);
}

static exit_code take_stack(request *asked, const flag *self, const char *value)
{
    asked->stack = value;
    return value[0] ? EXIT_DONE : bad_value(asked, self, "the name of a stack", value);
}

static exit_code take_win(request *asked, const flag *self, const char *value)
{
    char *rest = NULL;
    asked->win = strtod(value, &rest);
    if (strcmp(rest, "%") == 0) {
        asked->win /= 100;
        rest++;
    }
    return !*rest && asked->win > 0 && asked->win < 1
               ? EXIT_DONE
               : bad_value(asked, self, "a chance above 0 and below 1, as in 0.9 or 90%", value);
}

static exit_code take_setting(request *asked, const flag *self, const char *value)
{
    if (asked->setting_count == MOST_SETTINGS)
        return report_usage(asked->command, "--%s can be given at most %d times", self->name,
                            MOST_SETTINGS);
    asked->settings[asked->setting_count++] = value;
    return strchr(value, '=') ? EXIT_DONE : bad_value(asked, self, "PATH=VALUE", value);
}

static exit_code take_sweep(request *asked, const flag *self, const char *value)
{
    if (asked->sweep_count == MOST_SWEEPS)
        return report_usage(asked->command, "--%s can be given at most twice", self->name);
    asked->sweeps[asked->sweep_count++] = value;
    return strchr(value, '=') ? EXIT_DONE : bad_value(asked, self, "PATH=FROM..TO[:STEP]", value);
}

static exit_code take_switch(request *asked, const flag *self, const char *value)
{
    (void)value;
    asked->help |= strcmp(self->name, "help") == 0;
    asked->json |= strcmp(self->name, "json") == 0;
    asked->stock |= strcmp(self->name, "stock") == 0;
    asked->csv |= strcmp(self->name, "csv") == 0;
    asked->keep |= strcmp(self->name, "keep") == 0;
    asked->log |= strcmp(self->name, "log") == 0;
    asked->random.mirror |= strcmp(self->name, "mirror") == 0;
    asked->random.fair |= self->group == OPTIONS_RANDOM && strcmp(self->name, "fair") == 0;
    asked->fair |= self->group == OPTIONS_SERVE && strcmp(self->name, "fair") == 0;
    asked->random.colony |= strcmp(self->name, "colony") == 0;
    return EXIT_DONE;
}

const flag flags[] = {
    {"seed", "N", 0, OPTIONS_SEED, take_seed, "Use this seed, not a file's or a fresh one"},
    {"attacker", "AI", 0, OPTIONS_PLAYERS, take_player, "Who attacks: " COMPUTER_PLAYERS},
    {"defender", "AI", 0, OPTIONS_PLAYERS, take_player,
     "Who defends. Either may have an effort: admiral:0.5"},
    {"turn-time", "SECONDS", 0, OPTIONS_BOTS, take_turn_time,
     "What an AI of bot:COMMAND has for a turn; otherwise 10"},
    {"fair", NULL, 0, OPTIONS_SERVE, take_switch, "Give out nothing about the dice to come"},
    {"rules", "PRESET", 0, OPTIONS_RULES, take_rules,
     "standard, rotp or moo1; in armada, ogame or article"},
    {"retreat", "WHEN", 0, OPTIONS_RULES, take_retreat, "For both sides: allowed or never"},
    {"battles", "N", 'n', OPTIONS_ODDS, take_battles, "How many to fight; otherwise 10000"},
    {"csv", NULL, 0, OPTIONS_ODDS, take_switch, "Print a row for each battle, with its seed"},
    {"set", "PATH=VALUE", 0, OPTIONS_SET, take_setting, "Change one value first; may be repeated"},
    {"sweep", "PATH=FROM..TO", 0, OPTIONS_ODDS, take_sweep,
     "Odds at each value, or at each :STEP; two make a grid"},
    {"plot", "OUT.svg", 0, OPTIONS_ODDS, take_path, "Draw the sweep"},
    {"side", "SIDE", 0, OPTIONS_SIDE, take_side, "Yours: attacker, or defender"},
    {"stack", "NAME", 0, OPTIONS_NEED, take_stack, "Vary this stack, not the whole fleet"},
    {"win", "CHANCE", 0, OPTIONS_NEED, take_win, "How often to win; otherwise 0.9"},
    {"battles", "N", 'n', OPTIONS_NEED, take_battles, "For the answer's odds; otherwise 2000"},
    {"csv", NULL, 0, OPTIONS_NEED, take_switch, "Print a row for each size tried"},
    {"plot", "OUT.svg", 0, OPTIONS_NEED, take_path, "Draw the odds against the numbers"},
    {"csv", NULL, 0, OPTIONS_STEPS, take_switch, "Print a ground battle's head counts by step"},
    {"battles", "N", 'n', OPTIONS_TOURNAMENT, take_battles,
     "For each pair, each way; otherwise 500"},
    {"budget", "BC", 0, OPTIONS_TOURNAMENT, take_budget,
     "For each side; otherwise 20 of the costliest design"},
    {"output", "OUT", 'o', OPTIONS_COUNTER, take_path, "Save the scenario there"},
    {"budget", "BC", 0, OPTIONS_COUNTER, take_budget,
     "What it may spend; otherwise the enemy's cost"},
    {"keep", NULL, 0, OPTIONS_COUNTER, take_switch, "Add to the ships that the side has"},
    {"from", "DESIGNS", 0, OPTIONS_COUNTER, take_path, "Build only the designs of this file"},
    {"against", "AI", 0, OPTIONS_COUNTER, take_against, "Who commands the enemy; otherwise any"},
    {"effort", "X", 0, OPTIONS_COUNTER, take_effort, "Search X times as long, as in 0.1 or 10"},
    {"battles", "N", 'n', OPTIONS_COUNTER, take_battles, "For the answer's odds; otherwise 2000"},
    {"pairs", "N", 'n', OPTIONS_ARENA, take_battles,
     "Pairs of battles; otherwise 500, or 20000 with --sprt"},
    {"sprt", "ELO0,ELO1", 0, OPTIONS_ARENA, take_sprt,
     "Stop once it is clear which lead the first AI has"},
    {"tech", "MIN-MAX", 0, OPTIONS_ARENA, take_tech_range,
     "Of random fleets: a level or a range; otherwise 1-50"},
    {"effort", "X", 0, OPTIONS_ARENA, take_effort,
     "An admiral with no :EFFORT thinks X times as long"},
    {"compare", "MOD", 0, OPTIONS_COMPARE, take_compare,
     "Fight again with MOD, and show the difference"},
    {"runs", "N", 'n', OPTIONS_CAMPAIGN, take_battles, "How many to play; otherwise 1"},
    {"policy", "P", 0, OPTIONS_CAMPAIGN, take_policy, "adaptive, or else blind or static"},
    {"difficulty", "D", 0, OPTIONS_CAMPAIGN, take_difficulty,
     "easy, normal or hard; otherwise normal"},
    {"race", "R", 0, OPTIONS_CAMPAIGN, take_race, "Otherwise drawn from each run's seed"},
    {"threads", "N", 0, OPTIONS_THREADS, take_threads, "Otherwise one for each core"},
    {"record", "OUT.fray", 0, OPTIONS_RECORD, take_record, "Save the battle as a replay"},
    {"log", NULL, 0, OPTIONS_LOG, take_switch, "Print the fleets and the log as well"},
    {"tech", "N", 0, OPTIONS_RANDOM, take_tech, "The tech level; otherwise drawn from 1 to 50"},
    {"budget", "BC", 0, OPTIONS_RANDOM, take_budget, "What each side may spend"},
    {"stacks", "MIN-MAX", 0, OPTIONS_RANDOM, take_stacks, "Stacks a side; otherwise 2-5"},
    {"mirror", NULL, 0, OPTIONS_RANDOM, take_switch, "Give both sides the same ships"},
    {"colony", NULL, 0, OPTIONS_RANDOM, take_switch, "Give the defender a colony with bases"},
    {"fair", NULL, 0, OPTIONS_RANDOM, take_switch, "Adjust the fleets until the fight is close"},
    {"knows", "PARTS", 0, OPTIONS_RANDOM, take_parts,
     "Only these, as in a,b, and the starting parts"},
    {"lacks", "PARTS", 0, OPTIONS_RANDOM, take_parts, "None of these. Both flags bind both sides"},
    {"stock", NULL, 0, OPTIONS_STOCK, take_switch, "Use the stock designs, in place of a file"},
    {"mod", "MOD", 0, OPTIONS_COMMON, take_mod,
     "Apply a mod file, pack or stock mod; may be repeated"},
    {"json", NULL, 0, OPTIONS_COMMON, take_switch, "Print one JSON document"},
    {"help", NULL, 'h', OPTIONS_COMMON, take_switch, "Show this help"},
    {.name = NULL},
};
_Static_assert(COUNT_OF(flags) <= MAX_FLAGS, "the parser has room for every flag");
