/* Which stack's card is shown, and what its controls do. */
#include "screens/battle/panels/panels.h"

#include "screens/battle/panels/inspector.h"
#include "shared/reference/reference.h"

static bool has_card(const fray_view *view, fray_stack_id id)
{
    return id != FRAY_NO_STACK && view->stacks[id].presence != FRAY_RESERVED;
}

fray_stack_id stack_card_pinned(const ui_panels *panels)
{
    const ui_pin *pin = &panels->pin;
    return pin->on && has_card(&panels->playback->scene.view, pin->stack) ? pin->stack
                                                                          : FRAY_NO_STACK;
}

fray_stack_id stack_card_subject(const ui_panels *panels)
{
    const fray_stack_id pinned = stack_card_pinned(panels);
    if (pinned != FRAY_NO_STACK)
        return pinned;
    return panels->pointing.stack != FRAY_NO_STACK ? panels->pointing.stack : panels->last_acting;
}

static void toggle_pin(ui_panels *panels, fray_stack_id id)
{
    panels->pin = (ui_pin){id != FRAY_NO_STACK && id != stack_card_pinned(panels), id};
}

/* After the last stack, none is pinned. */
static void pin_next(ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    fray_stack_id id = stack_card_pinned(panels) + 1;
    while (id < view->stack_count && !has_card(view, id))
        id++;
    panels->pin = (ui_pin){id < view->stack_count, id};
}

void stack_card_take_input(ui_panels *panels, ui_gui *gui)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_id pointed = panels->pointing.stack;
    if (gui_right_click(gui, canvas_bounds(gui->canvas)))
        toggle_pin(panels, pointed);
    if (gui_key(gui, SDLK_i)) {
        if (pointed != FRAY_NO_STACK)
            toggle_pin(panels, pointed);
        else
            pin_next(panels);
    }
    if (gui_key(gui, SDLK_j))
        reference_open(panels->screen->app,
                       equipment_first_part(&view->stacks[stack_card_subject(panels)]));
}

void stack_card_show(ui_panels *panels, ui_gui *gui, ui_box box, fray_stack_id id)
{
    const fray_replay *replay = panels->match->replay;
    const fray_battle *battle =
        fray_replay_battle(replay, playback_last_seen_step(panels->playback));
    const ui_inspected inspected = {fray_replay_scenario(replay), &panels->playback->scene.view, id,
                                    battle ? fray_battle_wound_limit(battle, id) : 0,
                                    id == stack_card_pinned(panels)};
    const ui_inspector_clicks clicks = inspector_show(gui, box, &inspected);
    if (clicks.pin)
        toggle_pin(panels, id);
    if (clicks.part)
        reference_open(panels->screen->app, clicks.part);
}
