/* A match: a tactical battle, its history, and who plays each side. */
#ifndef UI_SHARED_MATCH_H
#define UI_SHARED_MATCH_H

#include "kit/os/errors.h"
#include "kit/os/locked_folder.h"
#include "shared/display_names.h"
#include "shared/match_bot.h"

enum { UNDO_DEPTH = 256 };

typedef enum ui_player_mode { PLAYERS_AS_NAMED, PLAYERS_COMPUTERS, PLAYERS_HUMANS } ui_player_mode;

/* How a battle came to be fought, which decides what the next one is. */
typedef struct ui_battle_origin {
    ui_player_mode player_mode;
    fray_id stock; /* the stock scenario, if it is one */
    bool quick;    /* random fleets */
    int32_t day;   /* of a daily battle, as 20261230; else 0 */
    /* "FOLDER/FILE" for a pack's scenario that was chosen on the menu; else empty. */
    char of_pack[FRAY_NAME_SIZE];
    fray_id challenge; /* its key, if the battle is a try at one; see challenges.h */
    fray_player commanders[FRAY_SIDE_COUNT]; /* chosen on the menu; a human means no choice */
    /* By fray_incident: it has consequences, so the result shows it. */
    bool incident_matters[FRAY_INCIDENT_COUNT];
    int32_t campaign_battle; /* its number in the open run, from 1; else 0 */
} ui_battle_origin;

typedef struct ui_match {
    fray_replay *replay;
    ui_battle_origin origin;
    bool stored;      /* read from a file, and only being watched */
    bool taken_over;  /* so a win does not count on the menu */
    bool auto_played; /* the computer has given orders for a human, so nor does this */
    int32_t hints;    /* that a human has asked for */
    bool unrecorded;  /* has orders that are not among the recent replays */
    bool save_is_due; /* a human's side has acted, or its turn has come */
    bool save_failing;
    bool result_is_kept; /* see medals.h */
    bool won_new_medal;
    ui_locked_folder save_folder; /* see unfinished_battle.h */
    fray_recorder *recorder;      /* NULL until match_text is first called */
    int32_t formatted_length;     /* of the replay, when it was last called */
    fray_player players[FRAY_SIDE_COUNT];
    ui_match_bot
        *bots[FRAY_SIDE_COUNT];     /* each plays in place of its side's computer, or is NULL */
    int32_t undo_steps[UNDO_DEPTH]; /* the step before each of the latest decisions */
    int undo_count;
    int references;
} ui_match;

/* NULL on failure. */
ui_match *match_create(const fray_scenario *scenario, uint64_t seed,
                       const fray_player players[FRAY_SIDE_COUNT], fray_error *error);

/* A match for watching a replay. The match owns the replay, which is destroyed on failure too. */
ui_match *match_open(fray_replay *replay, fray_error *error);

/* Drops the steps after `step` of a verified replay, and assigns the players anew. `opponent` plays
 * a side that is not `human` and has no computer player yet. */
void match_take_over(ui_match *match, int32_t step, const bool human[FRAY_SIDE_COUNT],
                     fray_player opponent);

/* A match is reference-counted, since screens hand it on to each other. */
ui_match *match_retain(ui_match *match);
void match_release(ui_match *match);

/* The battle after the last order, which the screen may not have caught up with. NULL for a replay
 * that is not verified. */
const fray_battle *match_battle(const ui_match *match);
const fray_step *match_last_step(const ui_match *match);

/* The text of the replay's file, which lasts until the next call. Only the steps that are new since
 * the last call take time. NULL on failure. */
const char *match_text(ui_match *match, fray_error *error);

/* Whether more orders may yet be given. */
bool match_can_go_on(const ui_match *match);
bool match_awaits_human(const ui_match *match);

/* The bot that has a side, or NULL. A human may have taken the side over. */
ui_match_bot *match_bot_of(const ui_match *match, fray_side side);
bool match_awaits_bot(const ui_match *match);
int match_human_count(const ui_match *match);

/* The side of a lone human, or `otherwise`. */
fray_side match_human_side(const ui_match *match, fray_side otherwise);

/* Gives a human's order, as a `new_decision` or as part of the last one. False if it is refused. */
bool match_give(ui_match *match, fray_order order, bool new_decision);

/* Why the last decision cannot be taken back, or NULL if it can. */
const char *match_undo_refusal(const ui_match *match);

/* Takes back the last decision and all that followed, and returns the step that is now the last. */
int32_t match_undo(ui_match *match);

/* What a computer would do, with the effort that the scenario gives the side to act. False when out
 * of memory. */
bool ai_decide(fray_player player, const fray_battle *battle, bool may_retreat,
               fray_decision *decision);

/* Gives a computer's order. False if it is refused. */
bool match_play(ui_match *match, const fray_decision *decision);

/* Chooses and gives a computer's order on this thread, however long that takes; the captain stands
 * in for a human. False if no order could be given. */
bool match_play_computer(ui_match *match);

bool step_ends_turn(const fray_step *step);

#endif
