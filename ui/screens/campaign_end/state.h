/* What the files of the campaign's end share. */
#ifndef UI_SCREENS_CAMPAIGN_END_STATE_H
#define UI_SCREENS_CAMPAIGN_END_STATE_H

#include "kit/widgets/scroll.h"
#include "shared/app_state.h"
#include "shared/storage/best_runs.h"

typedef struct ui_campaign_end {
    ui_screen screen;
    const fray_run *run; /* the app's, which no longer changes */
    fray_run_view view;
    ui_run_score best;
    ui_scroll designs;
    ui_scroll battles;
    int32_t battle;    /* the chosen one */
    double celebrated; /* seconds */
} ui_campaign_end;

/* route.c */
void route_show(const ui_campaign_end *end, ui_gui *gui, ui_box box);

/* tables.c */
void design_table_show(ui_campaign_end *end, ui_gui *gui, ui_box box);
void battle_table_show(ui_campaign_end *end, ui_gui *gui, ui_box box);

#endif
