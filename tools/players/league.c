/* Plays one match of the league, and prints its figures as JSON. `tools/bench.sh players` runs it.
 */
#include "match.h"
#include "released.h"
#include "tune_style.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: league [OPTION...] PLAYER PLAYER\n"
    "A PLAYER is one of the game's, as NAME or NAME:EFFORT, the same with `released-` before it,\n"
    "or charger, skirmisher, ambusher, phalanx or flanker.\n"
    "  --battles N        1000 by default\n"
    "  --seed N           of the first fleets\n"
    "  --fleets KIND      mirror (default), unequal, siege or fair\n"
    "  --retreat          allow it\n"
    "  --extra PERCENT    more ships for the second player\n"
    "  --chance           measure the win chance too\n"
    "  --release LIBRARY  the shared library that released players come from\n"
    "  --exploit N        first tune the first player, a commodore, for N battles against the\n"
    "                     second at a tenth of its effort";

#define EXPLOIT_EFFORT 0.1

static fleet_kind parse_fleets(const char *text)
{
    static const char *const names[FLEET_KIND_COUNT] = {"mirror", "unequal", "siege", "fair"};
    for (fleet_kind kind = 0; kind < FLEET_KIND_COUNT; kind++)
        if (strcmp(text, names[kind]) == 0)
            return kind;
    give_up(usage);
}

static int32_t parse_count(const char *text)
{
    char *end = NULL;
    const long count = strtol(text, &end, 10);
    if (*end || count < 0 || count > INT32_MAX)
        give_up(usage);
    return (int32_t)count;
}

static match parse_arguments(int count, char **arguments, int32_t *exploit_battles)
{
    static const struct option options[] = {
        {"battles", required_argument, NULL, 'n'},
        {"seed", required_argument, NULL, 's'},
        {"fleets", required_argument, NULL, 'f'},
        {"retreat", no_argument, NULL, 'r'},
        {"extra", required_argument, NULL, 'e'},
        {"chance", no_argument, NULL, 'c'},
        {"release", required_argument, NULL, 'l'},
        {"exploit", required_argument, NULL, 'x'},
        {0},
    };
    match terms = {.battles = 1000};
    for (int flag = 0; (flag = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (flag == 'n')
            terms.battles = parse_count(optarg);
        else if (flag == 's')
            terms.seed = (uint64_t)parse_count(optarg);
        else if (flag == 'f')
            terms.fleets = parse_fleets(optarg);
        else if (flag == 'r')
            terms.may_retreat = true;
        else if (flag == 'e')
            terms.extra_ships = parse_count(optarg) / 100.0;
        else if (flag == 'c')
            terms.follows_chance = true;
        else if (flag == 'l')
            released_load(optarg);
        else if (flag == 'x')
            *exploit_battles = parse_count(optarg);
        else
            give_up(usage);
    }
    if (count - optind != 2 || terms.battles < 2 || terms.battles % 2 ||
        !player_parse(arguments[optind], &terms.players[0]) ||
        !player_parse(arguments[optind + 1], &terms.players[1]))
        give_up(usage);
    return terms;
}

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static void print_chance(const observations *seen)
{
    printf(", \"brier\": %.4f, \"quiet_change\": %.4f, \"bands\": [",
           ratio(seen->squared_error_in_third_round, seen->third_rounds),
           ratio(seen->quiet_change, seen->quiet_turns));
    for (int32_t band = 0; band < CHANCE_BANDS; band++)
        printf("%s{\"positions\": %.0f, \"foretold\": %.4f, \"scored\": %.4f}", band ? ", " : "",
               seen->in_band[band], ratio(seen->foretold_in_band[band], seen->in_band[band]),
               ratio(seen->scored_in_band[band], seen->in_band[band]));
    putchar(']');
}

static void print_result(const match *terms, const match_result *result)
{
    const observations *seen = &result->seen;
    const double *points = result->points_as;
    const double battles = seen->battles;
    printf("{\"score\": %.4f, \"as_attacker\": %.4f, \"as_defender\": %.4f, \"turns\": %.1f, "
           "\"limit\": %.4f, \"lull\": %.4f, \"slow_start\": %.4f, \"dithering\": %.4f, "
           "\"early_flight\": %.4f, \"cost_lost\": %.0f",
           (points[FRAY_ATTACKER] + points[FRAY_DEFENDER]) / battles,
           2 * points[FRAY_ATTACKER] / battles, 2 * points[FRAY_DEFENDER] / battles,
           seen->turns / battles, seen->at_the_limit / battles, seen->with_a_lull / battles,
           seen->with_slow_start / battles, seen->with_dithering / battles,
           seen->with_early_flight / battles, seen->cost_lost / battles);
    if (terms->follows_chance)
        print_chance(seen);
    puts("}");
}

int main(int count, char **arguments)
{
    int32_t exploit_battles = 0;
    match terms = parse_arguments(count, arguments, &exploit_battles);
    style exploiting = commodore_style;
    if (exploit_battles > 0) {
        player hurried = terms.players[1];
        hurried.effort *= EXPLOIT_EFFORT;
        tune_against(&exploiting, &hurried, exploit_battles);
        terms.players[0].manner = &exploiting;
    }
    const match_result result = play_match(&terms);
    print_result(&terms, &result);
    return EXIT_SUCCESS;
}
