/* The bar under the board: what a click would do, and the orders that have buttons. */
#include "battle/state.h"

#include "app.h"
#include "draw/art.h"
#include "draw/shapes.h"
#include "looks.h"
#include "widgets/button.h"

enum { PROMPT_HEIGHT = 24, ORDER_WIDTH = 112, AUTO_WIDTH = 88, GROUP_GAP = 16 };

static ui_phrase invitation(const ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    const int32_t moves = view->stacks[view->acting].moves;
    const ui_phrase planned = plan_describe(&battle->pointing.plan, view);
    if (battle_grace_used(battle) >= 0)
        return phrase("Nothing left to do. The turn is ending, unless you retreat.");
    if (planned.text[0])
        return planned;
    if (moves == 0)
        return phrase("Click a marked enemy to fire, or end the turn.");
    return phrase("%d move%s left. Click a lit square to move, or a marked enemy to fire.", moves,
                  plural(moves));
}

static ui_phrase prompt(const ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    if (battle_takes_stack_orders(battle))
        return invitation(battle);
    if (battle->paused)
        return phrase("Paused.");
    if (battle->on_auto)
        return phrase("The computer is playing for you. Click to take over.");
    if (view->acting == FRAY_NO_STACK)
        return phrase("%s", "");
    const fray_side side = view->stacks[view->acting].side;
    return phrase("%s, played by %s.",
                  fleet_name(fray_replay_scenario(battle->match->replay), side),
                  battle->match->players[side] == FRAY_PLAYER_HUMAN ? "you" : "the computer");
}

static void draw_prompt(const ui_battle *battle, ui_canvas *canvas, ui_box row)
{
    const fray_view *view = &battle->playback.scene.view;
    const bool ordering = battle_takes_stack_orders(battle);
    if (view->acting != FRAY_NO_STACK) {
        const fray_stack_view *stack = &view->stacks[view->acting];
        const ui_phrase name = phrase("%s%s", ordering ? "Your turn: " : "", stack->name);
        const double width = lesser(text_width(canvas, FONT_BOLD, name.text), row.w / 3);
        text_line(canvas, box_cut_left(&row, width, MARGIN),
                  pen_left(FONT_BOLD, color_of_side(stack->side)), name.text);
    }
    const ui_color color = plan_draws_fire(&battle->pointing.plan) ? COLOR_DANGER
                           : ordering                              ? COLOR_TEXT
                                                                   : COLOR_DIM;
    text_line(canvas, row, pen_left(FONT_BODY, color), prompt(battle).text);
}

/* The acting stack's banks: lit while they can fire, and marked if the click would fire them. */
static void show_banks(const ui_battle *battle, ui_gui *gui, ui_box row)
{
    const fray_view *view = &battle->playback.scene.view;
    if (view->acting == FRAY_NO_STACK)
        return;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const double width = lesser(190, (row.w + 4) / greater(stack->bank_count, 1) - 4);
    for (int32_t index = 0; index < stack->bank_count; index++) {
        const fray_bank_view *bank = &stack->banks[index];
        const bool chosen = battle->pointing.plan.banks[index];
        const ui_color ink = chosen ? COLOR_DANGER : bank->ready ? COLOR_TEXT : COLOR_FAINT;
        ui_box box = box_cut_left(&row, width, 4);
        gui_tooltip(gui, box,
                    phrase("%s: %s", bank->weapon->name, bank->ready ? "ready" : "not ready").text);
        paint_outline(gui->canvas, box, 6, 1, chosen ? COLOR_DANGER : COLOR_EDGE);
        const bool named = width > 80;
        const ui_box icon = named ? box_cut_left(&box, 34, 0) : box;
        art_icon(gui->canvas, icon_of_part(bank->weapon), box_center(icon), 18, ink);
        box.w -= 6;
        if (named)
            text_line(gui->canvas, box, pen_left(FONT_BODY, ink), bank->weapon->name);
    }
}

static void show_retreat(ui_battle *battle, ui_gui *gui, ui_box box, const char *refusal)
{
    const fray_status status =
        fray_battle_check(match_battle(battle->match), &(fray_order){.type = FRAY_ORDER_RETREAT});
    const ui_phrase cause = phrase_capital(fray_status_text(status));
    battle->weighing_retreat = gui_hovers(gui, box) && status == FRAY_OK;
    if (gui_button(gui, box,
                   (ui_button){.label = "Retreat",
                               .icon = "retreat",
                               .key = SDLK_r,
                               .tip = "Take this stack out of the battle",
                               .refusal = refusal || status == FRAY_OK ? refusal : cause.text}))
        battle->asking = ASKING_RETREAT;
}

static void show_orders(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    if (gui_button(gui, box_cut_right(row, AUTO_WIDTH, 4),
                   (ui_button){.label = "Auto",
                               .icon = "auto",
                               .primary = battle->on_auto,
                               .key = SDLK_a,
                               .tip = "The computer plays for you until you click"})) {
        battle->on_auto = !battle->on_auto;
        battle->paused = false;
    }
    const char *refusal = battle_takes_stack_orders(battle) ? NULL : "Wait for your turn";
    show_retreat(battle, gui, box_cut_right(row, ORDER_WIDTH, 4), refusal);

    const ui_box end = box_cut_right(row, ORDER_WIDTH, GROUP_GAP);
    if (gui_button(gui, end,
                   (ui_button){.label = "End turn",
                               .icon = "end-turn",
                               .primary = true,
                               .key = SDLK_SPACE,
                               .tip = "Finish with this stack",
                               .refusal = refusal}))
        battle_give(battle, (fray_order){.type = FRAY_ORDER_END});
    const double used = battle_grace_used(battle);
    if (used >= 0)
        paint_box(gui->canvas, (ui_box){end.x + 6, end.y + end.h - 6, (end.w - 12) * (1 - used), 3},
                  2, COLOR_SPACE);
}

void commands_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box room = box_inset(box, PADDING, 10);
    draw_prompt(battle, gui->canvas, box_cut_top(&room, PROMPT_HEIGHT, 0));
    ui_box row = box_cut_bottom(&room, BUTTON_HEIGHT, 0);
    if (match_human_count(battle->match) > 0)
        show_orders(battle, gui, &row);
    show_banks(battle, gui, row);
}
