#include "shared/storage/document.h"

#include <string.h>

static void assess(ui_draft *draft)
{
    draft->fault.status = fray_scenario_check(draft->scenario, &draft->fault);
    if (draft->follow)
        draft->follow(draft->follower);
}

static void drop_last_version(ui_draft *draft)
{
    fray_scenario_destroy(draft->versions[--draft->version_count].scenario);
}

static void add_version(ui_draft *draft, fray_scenario *copy)
{
    if (draft->version_count == DRAFT_VERSIONS) {
        fray_scenario_destroy(draft->versions[0].scenario);
        memmove(draft->versions, draft->versions + 1,
                (size_t)--draft->version_count * sizeof *draft->versions);
    }
    draft->versions[draft->version_count++] = (ui_version){copy, ++draft->revisions};
    assess(draft);
}

void draft_release(ui_draft *draft)
{
    while (draft->version_count > 0)
        drop_last_version(draft);
    fray_scenario_destroy(draft->scenario);
    draft->scenario = NULL;
}

bool draft_start(ui_draft *draft, fray_scenario *scenario)
{
    fray_scenario *copy = scenario ? fray_scenario_clone(scenario) : NULL;
    if (!copy) {
        fray_scenario_destroy(scenario);
        return false;
    }
    draft_release(draft);
    draft->scenario = scenario;
    draft->subject = NULL;
    add_version(draft, copy);
    draft->saved_revision = draft->revisions;
    return true;
}

void draft_commit(ui_draft *draft, const void *subject)
{
    fray_scenario *copy = fray_scenario_clone(draft->scenario);
    if (!copy) {
        draft_revert(draft);
        return;
    }
    if (subject && subject == draft->subject && !draft_is_saved(draft))
        drop_last_version(draft);
    draft->subject = subject;
    add_version(draft, copy);
}

/* The scenario stays where it is, as callers hold pointers into it. */
void draft_revert(ui_draft *draft)
{
    fray_scenario *copy = fray_scenario_clone(draft->versions[draft->version_count - 1].scenario);
    if (copy) {
        const fray_scenario edited = *draft->scenario;
        *draft->scenario = *copy;
        *copy = edited;
        fray_scenario_destroy(copy);
    }
    draft->subject = NULL;
    assess(draft);
}

bool draft_can_undo(const ui_draft *draft)
{
    return draft->version_count > 1;
}

void draft_undo(ui_draft *draft)
{
    drop_last_version(draft);
    draft_revert(draft);
}

int64_t draft_revision(const ui_draft *draft)
{
    return draft->versions[draft->version_count - 1].revision;
}

bool draft_is_saved(const ui_draft *draft)
{
    return draft_revision(draft) == draft->saved_revision;
}

fray_status draft_save(ui_draft *draft, const char *path, fray_error *error)
{
    const fray_status status = fray_scenario_save(draft->scenario, path, error);
    if (status == FRAY_OK)
        draft->saved_revision = draft_revision(draft);
    return status;
}
