/* What the files of the campaign's start share. */
#ifndef UI_SCREENS_CAMPAIGN_START_STATE_H
#define UI_SCREENS_CAMPAIGN_START_STATE_H

#include "shared/app_state.h"
#include "shared/storage/best_runs.h"

typedef struct ui_campaign_start {
    ui_screen screen;
    fray_campaign *campaign;
    ui_best_runs best;
    int32_t race_count;
    int32_t race;
    fray_difficulty difficulty;
    char seed[24];         /* as typed; empty for a fresh one */
    fray_error open_error; /* why the saved run is not open, if there is one */
} ui_campaign_start;

/* races.c: a card for each race, and the panel on the chosen one. */
void race_cards_show(ui_campaign_start *start, ui_gui *gui, ui_box room);
void race_panel_show(const ui_campaign_start *start, ui_gui *gui, ui_box box);

/* saved_run.c: cuts a row off the top of `room`, if a run is under way. */
void saved_run_show(ui_campaign_start *start, ui_gui *gui, ui_box *room);

/* Whether that run is open, and so can be continued or given up. */
bool saved_run_is_open(const ui_app *app);

#endif
