/* Whether the odds between two captains hang on who commands. */
#ifndef STARFRAY_OTHER_PLAYERS_H
#define STARFRAY_OTHER_PLAYERS_H

#include "lab.h"

#define FRAY_MAX_PLAYER_SAMPLES 2

typedef struct fray_player_sample {
    fray_player players[FRAY_SIDE_COUNT];
    double effort; /* of an admiral among them */
    int64_t battles;
    fray_chance attacker_win;
    bool differs; /* from the odds by a third or more, and the two intervals do not meet */
} fray_player_sample;

typedef struct fray_other_players {
    bool matter;          /* some sample differs */
    int32_t sample_count; /* fewer than the most if the run was stopped */
    fray_player_sample samples[FRAY_MAX_PLAYER_SAMPLES];
} fray_other_players;

/* Fights two samples of at most 40 battles of a tactical scenario whose `odds` are known: between
 * two commodores, and with a quick admiral for the side that wins less. Finding no difference does
 * not rule one out. `options->battles` is not used. It runs and fails as lab.h says. */
FRAY_API fray_status fray_other_players_run(const fray_scenario *scenario,
                                            const fray_lab_options *options, const fray_odds *odds,
                                            fray_other_players *others, fray_error *error);

/* As fray_odds_json, with the key `other_players` if there are samples. */
FRAY_API char *fray_other_players_json(const fray_odds *odds, const fray_other_players *others);

#endif
