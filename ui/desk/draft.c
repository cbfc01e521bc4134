#include "desk/draft.h"

#include <math.h>
#include <string.h>

static void rate_fleet(ui_draft *draft, fray_side side)
{
    const fray_fleet *fleet = &draft->scenario->tactical.fleets[side];
    draft->costs[side] = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings *ratings = &draft->ratings[side][index];
        if (fray_design_rate(draft->scenario->catalogue, &design, ratings, NULL) != FRAY_OK)
            *ratings = (fray_ratings){.valid = true};
        draft->costs[side] += ratings->cost * fleet->stacks[index].count;
        draft->overfull_count += !ratings->valid;
    }
}

static void rate(ui_draft *draft)
{
    const fray_tactical *tactical = &draft->scenario->tactical;
    const int overfull_before = draft->overfull_count;
    draft->fault.status = fray_scenario_check(draft->scenario, &draft->fault);
    if (draft->scenario->model != FRAY_MODEL_TACTICAL)
        return;
    draft->overfull_count = 0;
    rate_fleet(draft, FRAY_ATTACKER);
    rate_fleet(draft, FRAY_DEFENDER);
    if (draft->overfull_count > overfull_before)
        draft->overfull_allowed = false;
    if (fray_base_rate(draft->scenario->catalogue, &tactical->colony.base,
                       &tactical->fleets[FRAY_DEFENDER].tech, &draft->base, NULL) != FRAY_OK)
        draft->base = (fray_base_ratings){0};
    if (tactical->has_colony)
        draft->costs[FRAY_DEFENDER] += llround(draft->base.cost * tactical->colony.bases);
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
    rate(draft);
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
    draft->overfull_allowed = false;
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
    rate(draft);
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

const char *draft_refusal(const ui_draft *draft)
{
    const fray_tactical *tactical = &draft->scenario->tactical;
    const bool attacked = tactical->fleets[FRAY_ATTACKER].stack_count > 0;
    const bool defended = tactical->fleets[FRAY_DEFENDER].stack_count > 0 || tactical->has_colony;
    if (!attacked)
        return defended ? "The attacker needs ships" : "Both sides need ships";
    if (!defended)
        return "The defender needs ships or a colony";
    return draft->fault.status == FRAY_OK ? NULL : draft->fault.message;
}
