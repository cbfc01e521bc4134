/* The state of the challenge screen, and the functions that its files share. */
#ifndef UI_SCREENS_CHALLENGE_STATE_H
#define UI_SCREENS_CHALLENGE_STATE_H

#include "shared/analysis/live_odds.h"
#include "shared/app_state.h"
#include "shared/board/opening_board.h"
#include "shared/challenges.h"
#include "shared/editor/file_bar.h"

typedef struct ui_challenge {
    ui_screen screen;
    fray_id key;
    ui_document document; /* of the entry: the challenge, with the player's fleet */
    ui_file_bar history;  /* for its undo and redo */
    int64_t best;         /* BC; 0 before the first win */
    int32_t edited_stack; /* whose design is in the shipyard, or -1 for a new one */
    bool shows_hint;
    bool saving_fails; /* for notice_autosave */
    fray_objective_progress objective;

    /* These are derived from the entry after each change. */
    int64_t cost;
    int64_t ship_costs[FRAY_MAX_FLEET_STACKS];
    ui_string refusal; /* why it cannot fight; empty if it can */
    int64_t followed_revision;
    ui_live_odds odds;
    ui_opening_board board;
} ui_challenge;

static inline fray_scenario *entry_of(const ui_challenge *challenge)
{
    return challenge->document.content;
}

static inline const fray_challenge *terms_of(const ui_challenge *challenge)
{
    return &entry_of(challenge)->tactical.challenge;
}

static inline fray_fleet *own_fleet(const ui_challenge *challenge)
{
    return &entry_of(challenge)->tactical.fleets[terms_of(challenge)->side];
}

/* NULL if the screen is another. */
ui_challenge *challenge_of(ui_screen *screen);

/* fleet_panel.c */
void own_fleet_show(ui_challenge *challenge, ui_gui *gui, ui_box box);
void own_fleet_take_design(ui_challenge *challenge, const fray_design *design, int32_t ships);

/* price_panel.c */
void price_panel_show(ui_challenge *challenge, ui_gui *gui, ui_box box);

#endif
