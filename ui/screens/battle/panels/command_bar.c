/* The bar under the board: the banks, what a click would do, and the orders that have buttons. */
#include "screens/battle/state.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"

enum { BANKS_HEIGHT = 42, BUTTON_GAP = 4, GROUP_GAP = 12, BUTTON_PADDING = 44 };

/* A shorter wait is not worth a word, which would only flicker. */
#define LONG_WAIT_SECONDS 0.4

static const char *const not_your_turn = "Wait for your turn";

static ui_string invitation(const ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    const ui_string planned = plan_describe(&battle->pointing.plan, view);
    if (battle_grace_used(battle) >= 0)
        return string_format("Nothing left to do. The turn is ending, unless you retreat.");
    return planned.text[0] ? planned
                           : plan_prompt(match_battle(battle->match), view, &battle->selection);
}

/* The log's latest line, in full words. */
static ui_string commentary(const ui_battle *battle)
{
    const ui_log *log = &battle->playback.log;
    ui_string told = {""};
    if (log->count > 0 && log->lines[log->count - 1].type != LINE_ROUND)
        fray_event_describe(log->lines[log->count - 1].event, &battle->playback.scene.view,
                            told.text, sizeof told.text);
    return told;
}

static ui_string prompt(const ui_battle *battle)
{
    if (battle_takes_stack_orders(battle))
        return invitation(battle);
    if (battle->paused && !playback_is_caught_up(&battle->playback) && !take_over_refusal(battle))
        return string_format("Paused, with more to see. Resume, or take over from this moment.");
    if (battle->paused)
        return string_format("Paused.");
    if (battle->waited > LONG_WAIT_SECONDS)
        return string_format("The admiral is thinking…");
    if (battle->on_auto)
        return string_format("The computer is playing for you. Click to take over.");
    if (battle_follows(battle, STANDING_ADVANCE))
        return string_format("Advancing until contact is near. Click to stop.");
    if (battle_follows(battle, STANDING_SKIP))
        return string_format("Skipping to the round limit. Click to stop.");
    return commentary(battle);
}

static void draw_prompt(const ui_battle *battle, ui_canvas *canvas, ui_box box)
{
    const ui_click_plan *plan = &battle->pointing.plan;
    const bool warns =
        plan_reactions(plan) || plan_friends_in_blast(plan, &battle->playback.scene.view);
    const ui_color color = warns                               ? COLOR_DANGER
                           : battle_takes_stack_orders(battle) ? COLOR_TEXT
                                                               : COLOR_DIM;
    const ui_string text = prompt(battle);
    const double height = lesser(text_block_height(canvas, FONT_BODY, box.w, text.text),
                                 2 * font_line_height(FONT_BODY));
    text_block(canvas, box_around(box_center(box), box.w, height), pen_left(FONT_BODY, color),
               text.text);
}

static ui_box cut_button(ui_gui *gui, ui_box *row, const char *label)
{
    return box_cut_right(row, text_width(gui->canvas, FONT_BOLD, label) + BUTTON_PADDING,
                         BUTTON_GAP);
}

static bool show_button(ui_gui *gui, ui_box *row, ui_button button)
{
    return gui_button(gui, cut_button(gui, row, button.label), button);
}

static void show_end_turn(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    const ui_box box = cut_button(gui, row, "End turn");
    if (gui_button(
            gui, box,
            (ui_button){.label = "End turn",
                        .icon = "end-turn",
                        .primary = true,
                        .key = SDLK_SPACE,
                        .tip = "Finish with this stack",
                        .refusal = battle_takes_stack_orders(battle) ? NULL : not_your_turn}))
        battle_give(battle, (fray_order){.type = FRAY_ORDER_END});
    const double used = battle_grace_used(battle);
    if (used >= 0)
        paint_box(gui->canvas, (ui_box){box.x + 6, box.y + box.h - 6, (box.w - 12) * (1 - used), 3},
                  2, COLOR_SPACE);
}

static void show_undo(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    ui_button undo = {.label = "Undo",
                      .command = SDLK_z,
                      .icon = "undo",
                      .key = SDLK_z,
                      .tip = "Take back your last order"};
    battle_can_undo(battle, &undo.refusal);
    if (show_button(gui, row, undo))
        battle_undo(battle);
}

static void show_retreat(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    const ui_box box = cut_button(gui, row, "Retreat");
    const fray_status status = battle_takes_stack_orders(battle)
                                   ? fray_battle_check(match_battle(battle->match),
                                                       &(fray_order){.type = FRAY_ORDER_RETREAT})
                                   : FRAY_WRONG_PHASE;
    const ui_string cause =
        capitalised(status == FRAY_WRONG_PHASE ? not_your_turn : fray_status_text(status));
    battle->weighing_retreat = gui_hovers(gui, box);
    if (gui_button(gui, box,
                   (ui_button){.label = "Retreat",
                               .icon = "retreat",
                               .key = SDLK_r,
                               .tip = "Take this stack out of the battle",
                               .refusal = status == FRAY_OK ? NULL : cause.text}))
        battle->asking = ASKING_RETREAT;
}

static void show_auto(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    if (!show_button(gui, row,
                     (ui_button){.label = "Auto",
                                 .icon = "auto",
                                 .primary = battle->on_auto,
                                 .key = SDLK_a,
                                 .tip = "The computer plays for you until you click"}))
        return;
    const bool wanted = !battle->on_auto;
    battle_take_back_control(battle);
    battle->on_auto = wanted;
    battle->paused = false;
}

static void show_hint(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    const bool open = hint_is_open(battle);
    if (!show_button(
            gui, row,
            (ui_button){.label = "Hint",
                        .icon = "hint",

                        .key = SDLK_h,
                        .tip = "See what the admiral would do with this stack",
                        .refusal = battle_takes_stack_orders(battle) ? NULL : not_your_turn}))
        return;
    if (open)
        hint_close(&battle->hint);
    else
        hint_ask(battle);
}

static void show_advance(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    const fray_view *view = &battle->playback.scene.view;
    const bool ordering = battle_takes_stack_orders(battle);
    ui_button advance = {.label = "Advance",
                         .icon = "advance",
                         .primary = !ordering && battle_follows(battle, STANDING_ADVANCE),
                         .key = SDLK_v,
                         .tip = "Move the whole fleet, turn after turn, until contact is near"};
    if (ordering && contact_is_near(battle->match->replay, view))
        advance.refusal = "Contact is near already";
    else if (!ordering && !advance.primary)
        advance.refusal = not_your_turn;
    if (!show_button(gui, row, advance))
        return;
    if (ordering)
        battle_start_routine(battle, view->stacks[view->acting].side, STANDING_ADVANCE);
    else
        battle_take_back_control(battle);
}

static void show_skip(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    if (battle_takes_stack_orders(battle) &&
        is_stalemate(battle->match->replay, &battle->playback.scene.view) &&
        show_button(gui, row,
                    (ui_button){.label = "Skip",
                                .icon = "last",
                                .key = SDLK_k,
                                .tip = "Nobody is losing ships: skip to the round limit"}))
        battle->asking = ASKING_SKIP;
}

void command_bar_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, GAP, GAP);
    bank_switches_show(battle, gui, box_cut_top(&row, BANKS_HEIGHT, 6));
    if (match_human_count(battle->match) > 0) {
        show_end_turn(battle, gui, &row);
        show_undo(battle, gui, &row);
        show_retreat(battle, gui, &row);
        box_cut_right(&row, GROUP_GAP - BUTTON_GAP, 0);
        show_hint(battle, gui, &row);
        show_auto(battle, gui, &row);
        show_advance(battle, gui, &row);
        show_skip(battle, gui, &row);
    }
    draw_prompt(battle, gui->canvas, box_inset(row, 4, 0));
}
