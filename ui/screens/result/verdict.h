/* The head of the result screen: who won and how, and what it earned. */
#ifndef UI_SCREENS_RESULT_VERDICT_H
#define UI_SCREENS_RESULT_VERDICT_H

#include "shared/medals.h"

enum { VERDICT_HEIGHT = 118 };

typedef struct ui_verdict {
    const ui_match *match;
    fray_outcome outcome;
    fray_view view; /* the battle's last */
    ui_award award;
} ui_verdict;

/* For a match that is over, which must outlive the verdict. */
void verdict_start(ui_verdict *verdict, const ui_app *app, const ui_match *match);

/* Whether a person at this screen has won. */
bool verdict_is_players_win(const ui_verdict *verdict);

/* Where verdict_show puts the winner's picture. */
ui_vec verdict_picture_place(ui_box box);

void verdict_show(const ui_verdict *verdict, ui_gui *gui, ui_box box);

#endif
