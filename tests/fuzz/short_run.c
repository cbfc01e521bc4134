#include "fuzz.h"

#include <string.h>

enum { PHASES = 4, MOST_SHIPS_TO_FIGHT = 3000 };

static bool is_small(const fray_run_view *view)
{
    int64_t ships = view->money / 10;
    for (int32_t index = 0; index < view->design_count; index++)
        ships += view->designs[index].ships;
    for (int32_t choice = 0; choice < view->choice_count; choice++)
        for (int32_t index = 0; index < view->choices[choice].stack_count; index++)
            ships += view->choices[choice].stacks[index].count;
    return ships <= MOST_SHIPS_TO_FIGHT;
}

void try_run(fray_run *run)
{
    fray_error error;
    fray_run_view view;
    for (int32_t phase = 0; phase < PHASES; phase++) {
        expect(fray_run_look(run, &view) == FRAY_OK, "a run can be looked at", NULL);
        if (!is_small(&view) || fray_run_play_phase(run, FRAY_POLICY_STATIC, &error) != FRAY_OK)
            break;
    }
    char *text = fray_run_text(run, &error);
    expect(text, "a run can be written", &error);
    fray_run *again = fray_run_parse(text, strlen(text), "", &error);
    expect(again, "what is written loads", &error);
    expect(fray_run_hash(again) == fray_run_hash(run), "it loads as the same run", NULL);
    fray_run_destroy(again);
    fray_text_destroy(text);
}
