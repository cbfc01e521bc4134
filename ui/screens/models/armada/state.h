/* The state of the armada screen, and the functions that its files share. */
#ifndef UI_SCREENS_MODELS_ARMADA_STATE_H
#define UI_SCREENS_MODELS_ARMADA_STATE_H

#include "kit/effects/effects.h"
#include "kit/widgets/input_field.h"
#include "kit/widgets/scroll.h"
#include "screens/models/armada/formation.h"
#include "screens/models/armada/unit_art.h"
#include "screens/models/model_page.h"

#include <starfray/import.h>

enum { FACT_HEIGHT = 22, CLOSING_HEIGHT = GAP + 10 * FACT_HEIGHT };

typedef enum ui_armada_tab {
    TAB_ATTACKER = FRAY_ATTACKER,
    TAB_DEFENDER = FRAY_DEFENDER,
    TAB_RULES,
    TAB_ODDS,
    TAB_REPORT,
    TAB_COUNT,
} ui_armada_tab;

/* What the job that fights the battle has found so far. */
typedef struct ui_armada_progress {
    fray_armada_report report;
    const char *json; /* once the battle is over; valid until the job is cancelled */
} ui_armada_progress;

/* The last paste, for the sheet that reports on it. */
typedef struct ui_armada_paste {
    fray_side side;
    fray_imported imported;
    fray_warnings left_out;
    ui_scroll scroll;
} ui_armada_paste;

typedef struct ui_armada {
    ui_model_page model_page;
    ui_armada_tab tab;
    ui_armada_tab edited_tab;        /* to go back to when the battle is reset */
    int32_t fleets[FRAY_SIDE_COUNT]; /* the one being edited */
    ui_scroll scrolls[TAB_COUNT];
    ui_scroll report_scroll;
    int report_page; /* where the rounds are too many for one */
    ui_armada_paste paste;

    ui_job *job;
    ui_armada_progress latest;
    double clock;     /* in rounds; the picture lags behind `latest` */
    double step_goal; /* the clock runs up to this while paused */

    ui_unit_counts counts;
    ui_formation formation; /* arranged again when the battle view's box changes */
    ui_effects effects;     /* filled afresh for each frame */
} ui_armada;

static inline fray_armada *armada_of(const ui_armada *screen)
{
    return model_page_scenario(&screen->model_page)->armada;
}

/* Whether the picture has come to the battle's end. */
static inline bool shows_end(const ui_armada *screen)
{
    return screen->latest.report.over && screen->clock >= screen->latest.report.rounds;
}

/* The sidebar's tabs: fleet_tab.c, rules_tab.c, odds_tab.c and summary_tab.c. */
void armada_show_fleet_tab(ui_armada *screen, ui_gui *gui, ui_box room, fray_side side);
void armada_show_rules_tab(ui_armada *screen, ui_gui *gui, ui_box room);
void armada_show_odds_tab(ui_armada *screen, ui_gui *gui, ui_box room);
void armada_show_summary_tab(ui_armada *screen, ui_gui *gui, ui_box room);

/* paste.c: the button that fills a side's chosen fleet from the clipboard, and its key. */
void armada_show_paste_button(ui_armada *screen, ui_gui *gui, ui_box box, fray_side side);

/* summary_tab.c: "The attacker wins after 5 rounds". */
ui_string armada_verdict(const ui_armada *screen);

/* summary_tab.c: a label on the left and a value on the right, cut off the top of `room`. */
void armada_show_fact(ui_gui *gui, ui_box *room, const char *label, const char *value);

/* summary_tab.c: a chart of the rounds shown, and the result with its losses and spoils. */
void armada_show_chart(const ui_armada *screen, ui_gui *gui, ui_box box);
void armada_show_closing(const ui_armada *screen, ui_gui *gui, ui_box box);

/* report_sheet.c: an overlay with the full report of the rounds that have been shown. */
ui_overlay_pass armada_show_report;

/* battle_view.c and round_effects.c */
void armada_show_battle_view(ui_armada *screen, ui_gui *gui, ui_box box);
void armada_draw_round_effects(ui_armada *screen, ui_canvas *canvas);

/* round_effects.c: the sound that has come due since the clock read `since`, or SOUND_NONE. */
ui_sound armada_round_sound(const ui_armada *screen, double since);

#endif
