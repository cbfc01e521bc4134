/* The campaign screen's state, and what its files call in each other. */
#ifndef UI_SCREENS_CAMPAIGN_STATE_H
#define UI_SCREENS_CAMPAIGN_STATE_H

#include "kit/widgets/button.h"
#include "kit/widgets/scroll.h"
#include "screens/campaign/suggestion_job.h"
#include "shared/analysis/live_odds.h"
#include "shared/app_state.h"

#include <starfray/campaign.h>

enum { TEXT_LINE = 20, TITLE_LINE = 28 };

/* The colours of the map, where no battle gives the sides. */
#define OWN_SIDE FRAY_ATTACKER
#define RIVAL_SIDE FRAY_DEFENDER

/* A design on its way to a slot. */
typedef struct ui_draft {
    bool waiting;
    int32_t ships;    /* to build once it has a slot */
    int32_t replaces; /* the slot to suggest for scrapping, or FRAY_FREE_SLOT */
    fray_design design;
} ui_draft;

typedef struct ui_campaign {
    ui_screen screen;

    /* These follow the run: see campaign_act. */
    const fray_run *run;
    fray_run_view view;
    fray_scenario *previews[FRAY_MAX_CHOICES]; /* NULL where there is no battle */
    fray_ratings ratings[FRAY_DESIGN_SLOTS];   /* at today's tech; zeroed for a free slot */
    ui_live_odds odds;                         /* of the chosen battle, during a refit */

    bool refitting;
    int32_t choice;
    int32_t slot;
    int32_t map_shift; /* columns by which the player has moved a map that is too long to show */
    ui_scroll latest_news;
    ui_scroll all_news;
    ui_draft draft;
    ui_job *suggesting;
    bool spends_half; /* on a suggestion */

    /* Of the jump that is being asked about. */
    ui_string warnings;
    bool commodore_fights;
} ui_campaign;

/* campaign.c */

/* Takes an action and looks at the run again. A failure shows a notice. */
bool campaign_act(ui_campaign *campaign, fray_action action);

/* Why an action would be refused; empty if it would not. */
ui_string campaign_refusal(const ui_campaign *campaign, fray_action action);

/* A button that takes an action, and is disabled while the run would refuse it. */
bool campaign_button(ui_campaign *campaign, ui_gui *gui, ui_box box, ui_button button,
                     fray_action action);

void campaign_show_refit(ui_campaign *campaign, bool shown);

/* Goes to the battle under way, or has the commodore fight it. */
void campaign_fight(ui_campaign *campaign, bool commodore_fights);

const fray_catalogue *campaign_catalogue(const ui_campaign *campaign);

/* With the run's race and tech. Zeroed if the design cannot be rated. */
fray_ratings campaign_rate(const ui_campaign *campaign, const fray_design *design);

/* NULL for a free slot. */
const fray_run_design *design_in_slot(const ui_campaign *campaign, int32_t slot);

/* top_bar.c */

/* Returns whether the button that goes back was pressed. */
bool top_bar_show(ui_campaign *campaign, ui_gui *gui, ui_box box);

/* star_map.c */
void campaign_map_show(ui_campaign *campaign, ui_gui *gui, ui_box box);

/* system_text.c */
const char *system_kind_title(fray_system_kind kind);
const char *system_kind_text(fray_system_kind kind);
ui_string encounter_text(const ui_campaign *campaign, int32_t choice);
ui_string owner_text(const ui_campaign *campaign, const fray_system *system);
ui_string planet_text(const ui_campaign *campaign, const fray_system *system);
ui_string retreat_text(const ui_campaign *campaign, int32_t choice);
ui_string retreat_tip(const fray_run_view *view, const fray_encounter *met);
bool has_unknown_designs(const fray_encounter *met);

/* choice_cards.c */
void choice_cards_show(ui_campaign *campaign, ui_gui *gui, ui_box room);

/* Cuts a title, with a remark beside it, off the top of `room`. */
void draw_prompt(ui_canvas *canvas, ui_box *room, const char *title, const char *remark);

/* A line of text after an icon. */
void draw_fact(ui_canvas *canvas, ui_box row, const char *icon, ui_color color, const char *text);

/* Whether the fleet could retreat from a choice's battle, or why not. */
void show_retreat(const ui_campaign *campaign, ui_gui *gui, ui_box row, int32_t choice);

/* offer_cards.c */
void research_show(ui_campaign *campaign, ui_gui *gui, ui_box room);
void trader_show(ui_campaign *campaign, ui_gui *gui, ui_box room);
void peace_show(ui_campaign *campaign, ui_gui *gui, ui_box room);

/* report_panel.c */
void report_panel_show(ui_campaign *campaign, ui_gui *gui, ui_box box);

/* NULL if the last jump had none. */
const fray_run_battle *battle_of_last_jump(const fray_run_view *view);

/* news.c */
void news_show(ui_campaign *campaign, ui_gui *gui, ui_box box, ui_scroll *scroll);
ui_overlay_pass news_sheet;

/* rivals.c */
const fray_campaign_race *race_of_rival(const ui_campaign *campaign, int32_t rival);
ui_color color_of_rival(int32_t rival);
void draw_rival(const ui_campaign *campaign, ui_canvas *canvas, ui_box box, int32_t rival);
ui_string words_of_rival(const ui_campaign *campaign, int32_t rival);
ui_overlay_pass rivals_sheet;

/* refit.c */
void refit_show(ui_campaign *campaign, ui_gui *gui, ui_box room);

/* slot_rows.c */
void slot_rows_show(ui_campaign *campaign, ui_gui *gui, ui_box room);

/* A design's name, with what it is for or its spare room. */
void draw_slot_title(const ui_campaign *campaign, ui_canvas *canvas, ui_box row, int32_t slot);

/* What scrapping a slot's design loses and brings, in a sentence. */
ui_string scrapping_text(const ui_campaign *campaign, int32_t slot);

/* new_designs.c */

/* Why the shipyard cannot be called, or NULL. */
const char *designing_refusal(const ui_campaign *campaign);

/* Calls the shipyard. With NULL it starts from the draft that is waiting, or an empty hull. */
void design_in_shipyard(ui_campaign *campaign, const fray_design *start);

/* Gives a design a slot and builds `ships` of it, after asking what to scrap if none is free. */
void adopt_design(ui_campaign *campaign, const fray_design *design, int32_t ships,
                  int32_t replaces);

/* suggestion_sheet.c */
void suggestions_open(ui_campaign *campaign);

/* departure.c */

/* Whether the money would add much to the fleet. */
bool has_much_unspent(const ui_campaign *campaign);

/* Jumps to the chosen system, after a warning if that looks like a mistake. */
void depart(ui_campaign *campaign, bool commodore_fights);
void battle_under_way_show(ui_campaign *campaign, ui_gui *gui, ui_box room);

#endif
