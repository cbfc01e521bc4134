/* Auto's question before it takes one of the human's stacks out of the battle. */
#include "screens/battle/panels/panels.h"

#include "kit/widgets/button.h"
#include "shared/portraits.h"

enum { SHEET_WIDTH = 540, PORTRAIT = 72, NAME_HEIGHT = 28, LINE = 22, CHOICE_COUNT = 3 };

static int32_t ships_in_battle(const fray_view *view, fray_side side)
{
    int32_t ships = 0;
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++)
        if (stack->side == side && !stack->is_colony)
            ships += stack->presence == FRAY_TO_COME ? stack->start : stack->condition.count;
    return ships;
}

static void draw_stack(ui_canvas *canvas, ui_box box, const fray_view *view,
                       const fray_prospects *chance)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const int32_t fleet = ships_in_battle(view, stack->side);
    draw_stack_portrait(canvas, box_cut_left(&box, PORTRAIT, PADDING), stack);
    text_line(canvas, box_cut_top(&box, NAME_HEIGHT, 0),
              pen_left(FONT_HEADING, color_of_side(stack->side)), stack->name);
    text_line(canvas, box_cut_top(&box, LINE, 0), pen_left(FONT_BODY, COLOR_TEXT),
              string_format("%s of your %s ship%s would leave the battle for good.",
                            format_amount(stack->condition.count).text, format_amount(fleet).text,
                            fray_plural(fleet))
                  .text);
    const double wins = stack->side == FRAY_ATTACKER ? chance->attacker_win : chance->defender_win;
    text_line(canvas, box, pen_left(FONT_BOLD, COLOR_TEXT),
              string_format("Your win chance if you fight on is %.0f%%.", 100 * wins).text);
}

/* The question comes unbidden, so neither Return nor Escape gives up a ship. */
static void show_choices(ui_panels *panels, ui_gui *gui, ui_box row)
{
    static const ui_button choices[CHOICE_COUNT] = {
        [AUTO_RETREAT] = {.label = "Retreat",
                          .icon = "retreat",
                          .key = SDLK_r,
                          .tip = "This stack leaves, and Auto plays on"},
        [AUTO_FIGHT_ON] = {.label = "Fight on",
                           .icon = "auto",
                           .primary = true,
                           .key = SDLK_RETURN,
                           .tip = "Auto plays on with no retreat, and does not ask again"},
        [AUTO_TAKE_OVER] = {.label = "Take over",
                            .icon = "players",
                            .key = SDLK_ESCAPE,
                            .tip = "Stop Auto, and give the orders yourself"},
    };
    static const ui_auto_answer from_the_left[] = {AUTO_RETREAT, AUTO_TAKE_OVER, AUTO_FIGHT_ON};
    const double width = (row.w - (CHOICE_COUNT - 1) * GAP) / CHOICE_COUNT;
    for (int place = 0; place < CHOICE_COUNT; place++) {
        const ui_auto_answer answer = from_the_left[place];
        if (gui_button(gui, box_cut_left(&row, width, GAP), choices[answer])) {
            auto_play_answer(panels->orders, answer);
            overlay_dismiss(gui);
        }
    }
}

void ask_about_auto_retreat(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const ui_auto_play *auto_play = &panels->orders->auto_play;
    const fray_view *view = &panels->playback->scene.view;
    drop_early_key(panels, gui);
    ui_string reason;
    fray_decision_describe(&auto_play->retreat, view, reason.text, sizeof reason.text);
    const ui_string why =
        string_format("%s. %s", capitalised(reason.text).text, retreat_warning(panels).text);
    const double height =
        text_block_height(gui->canvas, FONT_BODY, SHEET_WIDTH - 2 * SHEET_PADDING, why.text);
    ui_box room =
        gui_sheet(gui, SHEET_WIDTH, SHEET_FRAME + PORTRAIT + height + BUTTON_HEIGHT + 2 * PADDING,
                  "retreat", "The commodore advises a retreat");
    draw_stack(gui->canvas, box_cut_top(&room, PORTRAIT, PADDING), view, &auto_play->chance);
    text_block(gui->canvas, box_cut_top(&room, height, PADDING), pen_left(FONT_BODY, COLOR_DIM),
               why.text);
    show_choices(panels, gui, room);
}
