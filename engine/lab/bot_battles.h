/* What the odds and the arena share when a bot plays. */
#ifndef LAB_BOT_BATTLES_H
#define LAB_BOT_BATTLES_H

#include <starfray/lab.h>

static inline bool has_bot(const fray_lab_options *options)
{
    return options->bots[0].command || options->bots[1].command;
}

typedef struct forfeit_note {
    fray_forfeit cause; /* the rest means nothing with FRAY_FORFEIT_NONE */
    fray_side side;
    uint64_t seed;
    char detail[FRAY_MESSAGE_SIZE];
} forfeit_note;

/* Fights `battle` to its end in place, as fray_replay_play would. Being stopped is no failure, and
 * leaves the battle as it was. */
fray_status play_with_bots(fray_battle *battle, fray_ai *const computers[FRAY_SIDE_COUNT],
                           const fray_bot_options bots[FRAY_SIDE_COUNT], forfeit_note *note,
                           fray_error *error);

/* Counts the note's forfeit, if it has one. */
void forfeits_add(fray_forfeits *forfeits, const forfeit_note *note);

#endif
