/* The scenario being edited, its fault, and its earlier versions. */
#ifndef UI_SHARED_STORAGE_DOCUMENT_H
#define UI_SHARED_STORAGE_DOCUMENT_H

#include <starfray/files.h>

enum { DRAFT_VERSIONS = 32 };

typedef struct ui_version {
    fray_scenario *scenario;
    int64_t revision;
} ui_version;

/* Start from zeroes. Edit `scenario` in place, then call draft_commit or draft_revert. */
typedef struct ui_draft {
    fray_scenario *scenario;
    ui_version versions[DRAFT_VERSIONS]; /* the last is a copy of `scenario` */
    int version_count;
    int64_t revisions;
    int64_t saved_revision;
    const void *subject; /* of the last commit */

    fray_error fault; /* of the last version */

    /* Unless NULL, called whenever `scenario` has become the last version. */
    void (*follow)(void *follower);
    void *follower;
} ui_draft;

/* Starts afresh from a scenario, which it takes over and counts as saved. False, with nothing
 * changed, if that is NULL or memory runs out. */
bool draft_start(ui_draft *draft, fray_scenario *scenario);
void draft_release(ui_draft *draft);

/* A run of edits with one `subject`, such as the letters of a name, is undone in one step. It may
 * be NULL. */
void draft_commit(ui_draft *draft, const void *subject);
void draft_revert(ui_draft *draft);

bool draft_can_undo(const ui_draft *draft);
void draft_undo(ui_draft *draft);

/* Differs between any two versions. */
int64_t draft_revision(const ui_draft *draft);
bool draft_is_saved(const ui_draft *draft);
fray_status draft_save(ui_draft *draft, const char *path, fray_error *error);

#endif
