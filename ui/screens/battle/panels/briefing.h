/* The briefing: the goal, both fleets, and what threatens what. */
#ifndef UI_SCREENS_BATTLE_PANELS_BRIEFING_H
#define UI_SCREENS_BATTLE_PANELS_BRIEFING_H

#include "kit/widgets/overlay.h"
#include "shared/match.h"

#include <starfray/matchups.h>

/* The battle as it stood when the briefing was opened. */
typedef struct ui_briefing {
    const ui_match *match;
    const fray_view *view;
    bool is_first;     /* it opened unasked, before the first order */
    bool has_matchups; /* a replay that can only be watched has none */
    fray_matchups matchups;
    int counts[FRAY_SIDE_COUNT];
    fray_stack_id listed[FRAY_SIDE_COUNT][FRAY_MAX_STACKS];
    fray_stack_id chosen; /* whose targets are shown; or FRAY_NO_STACK */
    ui_vec pointer;       /* where it last was; it chooses a stack only by moving */
} ui_briefing;

struct ui_panels;

void briefing_open(struct ui_panels *panels, bool is_first);
ui_overlay_pass briefing_show;

/* In briefing_fleets.c: the two fleets, with the arrows between them. */
double briefing_fleets_height(const ui_briefing *briefing);
void briefing_fleets_show(ui_briefing *briefing, ui_gui *gui, ui_box box);

/* The rest is in briefing_text.c. */
typedef struct ui_briefing_note {
    const char *icon;
    ui_color color;
    const char *heading;
    ui_string text;
} ui_briefing_note;

enum { MOST_BRIEFING_NOTES = 3 };

/* The enemy to which a stack does the costliest damage, or FRAY_NO_STACK if it harms none. */
fray_stack_id briefing_best_target(const ui_briefing *briefing, fray_stack_id shooter);

/* Whether a side has nothing but monsters. */
bool briefing_is_monster(const ui_briefing *briefing, fray_side side);

/* What a side must do to win, as a sentence. */
ui_string briefing_goal(const ui_briefing *briefing, fray_side side);

/* The matchups that matter most, in words. Returns how many. */
int briefing_notes(const ui_briefing *briefing, ui_briefing_note notes[MOST_BRIEFING_NOTES]);

#endif
