/* The bar under the board: what a click would do, the orders that have buttons, and time. */
#include "battle/state.h"

#include "app.h"
#include "draw/art.h"
#include "draw/shapes.h"
#include "looks.h"
#include "widgets/button.h"

enum { PROMPT_HEIGHT = 24, ORDER_WIDTH = 112, AUTO_WIDTH = 88, SPEED_WIDTH = 58, GROUP_GAP = 16 };

static const double speeds[] = {SPEED_SLOWEST, 0.5, 1, 2, 4, SPEED_FASTEST, SPEED_INSTANT};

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

/* The nearest listed speed in a direction, or the same one if there is none. */
static double next_speed(double speed, bool faster)
{
    const size_t count = SDL_arraysize(speeds);
    for (size_t step = 0; step < count; step++) {
        const double other = speeds[faster ? step : count - 1 - step];
        if (faster ? other > speed : other < speed)
            return other;
    }
    return speed;
}

static void show_speed_button(ui_gui *gui, ui_box *row, double *speed, bool faster)
{
    const double next = next_speed(*speed, faster);
    const char *limit = faster ? "This is the fastest" : "This is the slowest";
    if (gui_button(gui, box_cut_right(row, 30, 0),
                   (ui_button){.label = faster ? "+" : "−",
                               .key = faster ? SDLK_PLUS : SDLK_MINUS,
                               .tip = faster ? "Faster" : "Slower",
                               .refusal = next == *speed ? limit : NULL}))
        *speed = next;
}

static void show_time(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    double *speed = &battle->screen.app->settings.speed;
    show_speed_button(gui, row, speed, true);
    text_line(gui->canvas, box_cut_right(row, SPEED_WIDTH, 0), pen_center(FONT_BODY, COLOR_TEXT),
              isinf(*speed) ? "Instant" : phrase("%.3g×", *speed).text);
    show_speed_button(gui, row, speed, false);
    box_cut_right(row, 0, 4);
    const bool watching = match_human_count(battle->match) == 0;
    if (gui_button(gui, box_cut_right(row, BUTTON_HEIGHT, GROUP_GAP),
                   (ui_button){.label = battle->paused ? "Resume" : "Pause",
                               .icon = battle->paused ? "play" : "pause",
                               .icon_only = true,
                               .primary = battle->paused,
                               .key = SDLK_p}) ||
        (watching && gui_key(gui, SDLK_SPACE)))
        battle->paused = !battle->paused;
}

static void show_exits(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    ui_app *app = battle->screen.app;
    if (gui_button(
            gui, box_cut_right(row, BUTTON_HEIGHT, 4),
            (ui_button){.label = "Menu", .icon = "menu", .icon_only = true, .key = SDLK_ESCAPE})) {
        if (match_human_count(battle->match) == 0)
            app_leave_to_menu(app);
        else
            battle->asking = ASKING_LEAVE;
    }
    if (gui_button(
            gui, box_cut_right(row, BUTTON_HEIGHT, GROUP_GAP),
            (ui_button){
                .label = "Controls", .icon = "help", .icon_only = true, .key = SDLK_QUESTION}))
        app->showing_help = true;
}

void commands_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box room = box_inset(box, PADDING, 10);
    draw_prompt(battle, gui->canvas, box_cut_top(&room, PROMPT_HEIGHT, 0));
    ui_box row = box_cut_bottom(&room, BUTTON_HEIGHT, 0);
    show_exits(battle, gui, &row);
    show_time(battle, gui, &row);
    if (match_human_count(battle->match) > 0)
        show_orders(battle, gui, &row);
    show_banks(battle, gui, row);
}
