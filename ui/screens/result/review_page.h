/* The result screen's second page: the review of a side's turns. */
#ifndef UI_SCREENS_RESULT_REVIEW_PAGE_H
#define UI_SCREENS_RESULT_REVIEW_PAGE_H

#include "kit/jobs.h"
#include "screens/result/review_findings.h"
#include "shared/screen.h"

typedef struct ui_side_review {
    bool started;
    ui_job *job;
    ui_findings findings; /* zeroed until the job is done */
    int32_t selected;     /* a turn */
} ui_side_review;

/* Start from zeroes after `app`, `match` and `side`. A side's job starts when it is first shown. */
typedef struct ui_review_page {
    ui_app *app;
    ui_match *match;
    fray_side side;
    ui_side_review sides[FRAY_SIDE_COUNT];
} ui_review_page;

extern const ui_shortcut review_shortcuts[];

/* Why the battle cannot be reviewed, or NULL. */
const char *review_refusal(const ui_match *match);

/* Returns false when the player leaves the page. */
bool review_page_show(ui_review_page *page, ui_gui *gui);
void review_page_release(ui_review_page *page);

#endif
