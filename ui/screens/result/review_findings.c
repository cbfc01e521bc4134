#include "screens/result/review_findings.h"

#include <SDL_stdinc.h>

#include <stdlib.h>

/* So many places in the list are kept for luck, however many faults there are. */
enum { PLACES_FOR_LUCK = 3 };

static double weight_as_fault(const fray_reviewed_turn *turn)
{
    return turn->cost;
}

static double weight_as_luck(const fray_reviewed_turn *turn)
{
    return turn->fortune == FRAY_FORTUNE_ORDINARY || is_fault(turn) ? 0 : fabs(luck_of(turn));
}

static bool is_listed(const ui_findings *findings, int32_t index)
{
    for (int place = 0; place < findings->moment_count; place++)
        if (findings->moments[place] == index)
            return true;
    return false;
}

/* Lists the turns that have any weight, the heaviest first, until the list is so long. */
static void list_moments(ui_findings *findings, double (*weight_of)(const fray_reviewed_turn *),
                         int length)
{
    while (findings->moment_count < length) {
        double heaviest = 0;
        for (int32_t index = 0; index < findings->turn_count; index++) {
            const double weight = weight_of(findings_turn(findings, index));
            if (weight > heaviest && !is_listed(findings, index)) {
                heaviest = weight;
                findings->moments[findings->moment_count] = index;
            }
        }
        if (heaviest == 0)
            return;
        findings->moment_count++;
    }
}

bool findings_gather(ui_findings *findings, const ui_match *match, const fray_review *review,
                     fray_side side)
{
    const int32_t count = fray_review_turn_count(review);
    *findings = (ui_findings){
        .match = match,
        .review = review,
        .side = side,
        .is_players = match_human_count(match) == 1 && match->players[side] == FRAY_PLAYER_HUMAN,
        .turn_count = count,
        .percents = calloc((size_t)count + 1, sizeof *findings->percents),
        .rounds = calloc((size_t)count + 1, sizeof *findings->rounds),
    };
    if (!findings->percents || !findings->rounds)
        return false;
    int lucky_turns = 0;
    for (int32_t index = 0; index < count; index++) {
        const fray_reviewed_turn *turn = findings_turn(findings, index);
        findings->percents[index] = 100 * turn->chance_before;
        findings->percents[index + 1] = 100 * turn->chance_after;
        findings->rounds[index + 1] = turn->round;
        findings->graded[turn->grade] += turn->side == side;
        findings->cost += shown_cost(turn);
        for (int shooter = 0; shooter < FRAY_SIDE_COUNT; shooter++)
            findings->luck[shooter] += turn->luck[shooter];
        lucky_turns += weight_as_luck(turn) > 0;
    }
    list_moments(findings, weight_as_fault, MOST_MOMENTS - SDL_min(lucky_turns, PLACES_FOR_LUCK));
    list_moments(findings, weight_as_luck, MOST_MOMENTS);
    return true;
}

void findings_release(ui_findings *findings)
{
    free(findings->percents);
    free(findings->rounds);
    *findings = (ui_findings){0};
}
