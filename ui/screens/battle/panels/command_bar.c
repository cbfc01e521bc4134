/* The bar under the board: the banks, what a click would do, and the orders that have buttons. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/battle/orders/refusal_text.h"
#include "screens/battle/orders/shot_in_hand.h"
#include "shared/stack_marks.h"

enum { BANKS_HEIGHT = 42, BUTTON_GAP = 4, GROUP_GAP = 12, BUTTON_PADDING = 44 };

/* The buttons beside the banks lose their labels if the switches of some stack need the room. */
enum { ROOM_FOR_A_BANK = 160, ROOM_BESIDE_BANKS = 420 };

/* A shorter wait gets no message, which would only flicker. */
#define LONG_WAIT_SECONDS 0.4

/* Why no stack can be given an order, or NULL. */
static const char *turn_refusal(const ui_panels *panels)
{
    if (human_may_order_stack(panels->orders))
        return NULL;
    if (panels->playback->scene.view.phase != FRAY_PHASE_FIGHTING)
        return "The fighting is over";
    if (playback_is_paused(panels->playback))
        return "The battle is paused. Resume it first";
    return panels->orders->auto_play.on ? "The commodore has your fleet" : "Wait for your turn";
}

/* Why the turn cannot be ended, or the stack retreat; empty if nothing is in the way. */
static ui_string leaving_refusal(const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    if (!human_may_order_stack(panels->orders))
        return string_format("%s", turn_refusal(panels));
    return input_is_late(panels->orders)
               ? string_format("The last turn is over already. This one is %s's",
                               view->stacks[view->acting].name)
               : (ui_string){""};
}

static const char *verb_of(const ui_panels *panels)
{
    return gui_wording(&panels->screen->app->gui, "Click", "Tap");
}

/* A finger that is down may be on another square than the preview's. */
static bool awaits_second_tap(const ui_panels *panels)
{
    return panels->preview.shown && panels->pointing.plan.type != PLAN_NONE &&
           panels->screen->app->gui.finger.gesture == GESTURE_NONE;
}

static ui_string order_prompt(const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const ui_string planned = plan_describe(&panels->pointing.plan, view);
    if (orders_grace_used(panels->orders) >= 0)
        return string_format("Nothing left to do. The turn is ending, unless you retreat.");
    if (turn_is_spent(panels->orders))
        return string_format("Nothing left to do. End the turn.");
    if (awaits_second_tap(panels))
        return string_format("%s Tap again to do it.", planned.text);
    return planned.text[0] ? planned
                           : plan_prompt(match_battle(panels->match), view,
                                         &panels->orders->selection, verb_of(panels));
}

/* The log's latest event, as a full sentence. */
static ui_string latest_event_text(const ui_panels *panels)
{
    const ui_log *log = &panels->playback->log;
    ui_string text = {""};
    if (log->count > 0 && log->lines[log->count - 1].type != LINE_ROUND)
        fray_event_describe(log->lines[log->count - 1].event, &panels->playback->scene.view,
                            text.text, sizeof text.text);
    return text;
}

static ui_string prompt(const ui_panels *panels)
{
    if (human_may_order_stack(panels->orders))
        return order_prompt(panels);
    if (playback_is_paused(panels->playback) && !playback_is_caught_up(panels->playback) &&
        !take_over_refusal(panels))
        return string_format("Paused, with more to see. Resume, or take over from this moment.");
    if (playback_is_paused(panels->playback))
        return string_format("Paused.");
    if (panels->orders->auto_play.finishes)
        return string_format("The commodore is finishing the battle. %s to stop.", verb_of(panels));
    if (panels->orders->waited > LONG_WAIT_SECONDS)
        return string_format("The %s is thinking…",
                             match_awaits_bot(panels->match) ? "bot" : "admiral");
    if (panels->orders->auto_play.on)
        return string_format("The commodore has your fleet. %s to stop.", verb_of(panels));
    if (standing_order_in_force(panels->orders, STANDING_ADVANCE))
        return string_format("Advancing until contact is near. %s to stop.", verb_of(panels));
    if (standing_order_in_force(panels->orders, STANDING_SKIP))
        return string_format("Skipping to the round limit. %s to stop.", verb_of(panels));
    if (standing_order_in_force(panels->orders, STANDING_RETREAT))
        return string_format("Your fleet is retreating. %s to stop.", verb_of(panels));
    return latest_event_text(panels);
}

static void draw_prompt(const ui_panels *panels, ui_canvas *canvas, ui_box box)
{
    const ui_click_plan *plan = &panels->pointing.plan;
    const bool warns = plan_reactions(plan) || plan->friends_hit;
    const ui_color color = warns                                   ? COLOR_DANGER
                           : human_may_order_stack(panels->orders) ? COLOR_TEXT
                                                                   : COLOR_DIM;
    const ui_string text = prompt(panels);
    const double room = 2 * font_line_height(FONT_BODY);
    const bool fits = text_block_height(canvas, FONT_BODY, box.w, text.text) <= room;
    const ui_font font = fits ? FONT_BODY : FONT_SMALL;
    const double height = lesser(text_block_height(canvas, font, box.w, text.text),
                                 fits ? room : 3 * font_line_height(FONT_SMALL));
    text_block(canvas, box_around(box_center(box), box.w, height), pen_left(font, color),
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

static void end_turn(ui_panels *panels)
{
    if (shot_in_hand(panels->orders).type == PLAN_ATTACK)
        panels_open(panels, ask_about_passing);
    else
        orders_give(panels->orders, (fray_order){.type = FRAY_ORDER_END});
}

/* A press that began in one turn must not become a click in the next. */
static bool show_turn_button(ui_gui *gui, ui_box box, ui_button button)
{
    if (button.refusal && boxes_match(gui->held, box))
        gui->held = (ui_box){0};
    return gui_button(gui, box, button);
}

static void show_end_turn(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const ui_box box = cut_button(gui, row, "End turn");
    const ui_string refusal = leaving_refusal(panels);
    if (show_turn_button(gui, box,
                         (ui_button){.label = "End turn",
                                     .icon = "end-turn",
                                     .primary = true,
                                     .key = SDLK_SPACE,
                                     .tip = "Let the next stack act",
                                     .refusal = refusal.text[0] ? refusal.text : NULL}))
        end_turn(panels);
    const double used = orders_grace_used(panels->orders);
    if (used >= 0)
        paint_box(gui->canvas, (ui_box){box.x + 6, box.y + box.h - 6, (box.w - 12) * (1 - used), 3},
                  2, COLOR_SPACE);
}

static void show_undo(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const ui_button undo = {.label = "Undo",
                            .command = SDLK_z,
                            .icon = "undo",
                            .key = SDLK_z,
                            .tip = "Take back your last order",
                            .refusal = match_undo_refusal(panels->match)};
    if (show_button(gui, row, undo))
        seek_undo(panels->orders);
}

static void show_retreat(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const ui_box box = cut_button(gui, row, "Retreat");
    ui_string refusal = leaving_refusal(panels);
    if (!refusal.text[0])
        refusal = retreat_refusal(match_battle(panels->match), &panels->playback->scene.view);
    panels->orders->pointing_at_retreat = gui_hovers(gui, box);
    if (show_turn_button(
            gui, box,
            (ui_button){.label = "Retreat",
                        .icon = "retreat",
                        .key = SDLK_r,
                        .tip = "Take this stack, or the whole fleet, out of the battle",
                        .refusal = refusal.text[0] ? refusal.text : NULL}))
        panels_open(panels, ask_about_retreat);
}

static const char *auto_refusal(const ui_panels *panels)
{
    return fray_battle_phase(match_battle(panels->match)) == FRAY_PHASE_FIGHTING
               ? NULL
               : "The fighting is over";
}

static void show_auto(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    if (!show_button(gui, row,
                     (ui_button){.label = "Auto",
                                 .icon = "auto",
                                 .primary = panels->orders->auto_play.on,
                                 .key = SDLK_a,
                                 .tip = "The commodore plays for you until you stop it. It asks "
                                        "before it retreats or bombards.",
                                 .refusal = auto_refusal(panels)}))
        return;
    const bool wanted = !panels->orders->auto_play.on;
    orders_take_back_control(panels->orders);
    panels->orders->auto_play.on = wanted;
    if (playback_is_paused(panels->playback))
        playback_resume(panels->playback);
}

static void show_hint(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const bool open = hint_is_open(panels->orders);
    if (!show_button(gui, row,
                     (ui_button){.label = "Hint",
                                 .icon = "hint",
                                 .key = SDLK_h,
                                 .tip = "See what the admiral would do with this stack",
                                 .refusal = turn_refusal(panels)}))
        return;
    if (open) {
        hint_close(&panels->orders->hint);
    } else {
        hint_ask(panels->orders);
        /* Return now plays the hint, and not the cursor's square. */
        panels->cursor.shown = false;
    }
}

static const char *advance_refusal(const fray_view *view)
{
    if (is_marked(view, view->acting))
        return "The objective's stack moves only on your own orders";
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++)
        if (stack->side != view->stacks[view->acting].side && stack->presence == FRAY_ON_BOARD)
            return "Contact is near already";
    return "No enemy has arrived yet";
}

static void show_advance(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const fray_view *view = &panels->playback->scene.view;
    const bool ordering = human_may_order_stack(panels->orders);
    ui_button advance = {.label = "Advance",
                         .icon = "advance",
                         .primary =
                             !ordering && standing_order_in_force(panels->orders, STANDING_ADVANCE),
                         .key = SDLK_v,
                         .tip = "Move the whole fleet, turn after turn, until contact is near"};
    if (ordering && !fray_battle_safe_advance(match_battle(panels->match), &(fray_square){0}))
        advance.refusal = advance_refusal(view);
    else if (!ordering && !advance.primary)
        advance.refusal = turn_refusal(panels);
    if (!show_button(gui, row, advance))
        return;
    if (ordering)
        standing_order_start(panels->orders, view->stacks[view->acting].side, STANDING_ADVANCE);
    else
        orders_take_back_control(panels->orders);
}

static void show_skip(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    if (human_may_order_stack(panels->orders) && fray_replay_is_stalemate(panels->match->replay) &&
        show_button(gui, row,
                    (ui_button){.label = "Skip",
                                .icon = "last",
                                .key = SDLK_k,
                                .tip = "Nobody is losing ships: skip to the round limit"}))
        panels_open(panels, ask_about_skipping);
}

static bool show_side_button(ui_gui *gui, ui_box *row, ui_button button)
{
    const ui_box box = button.icon_only ? box_cut_right(row, BANKS_HEIGHT, BUTTON_GAP)
                                        : cut_button(gui, row, button.label);
    return gui_button(gui, box, button);
}

/* These two are about the whole battle, and share their row with the banks. */
static void show_briefing_and_finish(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const fray_view *view = &panels->playback->scene.view;
    bool crowded = false;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        crowded |= view->stacks[id].bank_count * ROOM_FOR_A_BANK + ROOM_BESIDE_BANKS > row->w;
    if (show_side_button(gui, row,
                         (ui_button){.label = "Briefing",
                                     .icon = "briefing",
                                     .icon_only = crowded,
                                     .key = SDLK_b,
                                     .tip = "Briefing: the goal, the fleets, and who hurts whom"}))
        briefing_open(panels, false);
    if (match_human_count(panels->match) > 0 &&
        show_side_button(gui, row,
                         (ui_button){.label = "Finish",
                                     .icon = "finish",
                                     .icon_only = crowded,
                                     .key = SDLK_f,
                                     .tip = "Finish for me: the commodore plays the rest at once",
                                     .refusal = auto_refusal(panels)}))
        panels_open(panels, ask_about_finishing);
    box_cut_right(row, GROUP_GAP - BUTTON_GAP, 0);
}

void command_bar_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, GAP, GAP);
    ui_box banks = box_cut_top(&row, BANKS_HEIGHT, 6);
    show_briefing_and_finish(panels, gui, &banks);
    bank_switches_show(panels, gui, banks);
    if (match_human_count(panels->match) > 0) {
        show_end_turn(panels, gui, &row);
        show_undo(panels, gui, &row);
        show_retreat(panels, gui, &row);
        box_cut_right(&row, GROUP_GAP - BUTTON_GAP, 0);
        show_hint(panels, gui, &row);
        show_auto(panels, gui, &row);
        show_advance(panels, gui, &row);
        show_skip(panels, gui, &row);
    }
    draw_prompt(panels, gui->canvas, box_inset(row, 4, 0));
}
