#include "screens/battle/orders/hint.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/battle/state.h"
#include "shared/app_state.h"

enum { TITLE_HEIGHT = 30, CLOSE_WIDTH = 30, PLAY_WIDTH = 84, TEXT_GAP = 6 };

static bool travels(fray_order order)
{
    return order.type == FRAY_ORDER_MOVE || order.type == FRAY_ORDER_TELEPORT;
}

/* Plays a move on `battle`. False if that needs dice, as all that follows would then betray how
 * they fell. */
static bool travel_without_dice(fray_battle *battle, const fray_order *move)
{
    fray_battle *before = fray_battle_clone(battle);
    const bool blind = before && fray_battle_apply(battle, move, NULL) == FRAY_OK &&
                       !fray_battle_dice_differ(before, battle) &&
                       fray_battle_acting(battle) == fray_battle_acting(before);
    fray_battle_destroy(before);
    return blind;
}

static void advise(ui_job *job, void *input)
{
    fray_battle *battle = ((ui_battle_snapshot *)input)->battle;
    ui_advice advice = {.count = 1};
    const fray_order *first = &advice.choices[0].order;
    const fray_order *second = &advice.choices[1].order;
    if (!ai_choose_order(FRAY_PLAYER_ADMIRAL, battle, &advice.choices[0]))
        return;
    if (travels(*first) && job_is_wanted(job) && travel_without_dice(battle, first) &&
        ai_choose_order(FRAY_PLAYER_ADMIRAL, battle, &advice.choices[1]))
        advice.count += second->type == FRAY_ORDER_FIRE || second->type == FRAY_ORDER_END;
    job_publish(job, &advice);
}

void hint_close(ui_hint *hint)
{
    job_cancel(hint->job);
    hint->job = NULL;
}

void hint_ask(ui_battle *battle)
{
    ui_match *match = battle->match;
    hint_close(&battle->hint);
    battle->hint.hash = match_last_step(match)->hash;
    battle->hint.job =
        snapshot_start_job(battle->screen.app->jobs, match, fray_replay_length(match->replay) - 1,
                           advise, sizeof(ui_advice));
    /* Enter is the hint's key now. */
    battle->cursor.shown = false;
}

bool hint_is_open(const ui_battle *battle)
{
    return battle->hint.job && battle->hint.hash == match_last_step(battle->match)->hash &&
           battle_takes_stack_orders(battle);
}

bool hint_advice(const ui_battle *battle, ui_advice *advice)
{
    return hint_is_open(battle) && job_read(battle->hint.job, advice);
}

bool hint_fires(const ui_battle *battle, int32_t bank)
{
    ui_advice advice;
    return hint_advice(battle, &advice) && advice_aim(&advice).type == FRAY_ORDER_FIRE &&
           advice_aim(&advice).bank == bank;
}

ui_click_plan advice_plan(const ui_advice *advice, const fray_battle *battle, const fray_view *view)
{
    const fray_order first = advice->choices[0].order;
    const fray_order aim = advice_aim(advice);
    ui_click_plan plan = {.to = travels(first) ? first.to : view->stacks[view->acting].at,
                          .target = FRAY_NO_STACK};
    if (travels(first))
        plan.type = first.type == FRAY_ORDER_MOVE ? PLAN_MOVE : PLAN_TELEPORT;
    if (first.type == FRAY_ORDER_MOVE)
        fray_battle_path(battle, first.to, &plan.path);
    if (aim.type == FRAY_ORDER_FIRE) {
        plan.type = PLAN_ATTACK;
        plan.target = aim.target;
        plan.banks[aim.bank] = true;
        plan.bank_count = 1;
    }
    return plan;
}

static ui_string order_text(fray_order order, const fray_view *view)
{
    switch (order.type) {
    case FRAY_ORDER_MOVE:
        return string_format("move to the green square");
    case FRAY_ORDER_TELEPORT:
        return string_format("teleport to the green square");
    case FRAY_ORDER_FIRE:
        return string_format("fire %s at %s",
                             view->stacks[view->acting].banks[order.bank].weapon->name,
                             view->stacks[order.target].name);
    case FRAY_ORDER_RETREAT:
        return string_format("retreat this stack");
    case FRAY_ORDER_END:
    case FRAY_ORDER_BOMBARD:
        break;
    }
    return string_format("end the turn");
}

static ui_string advice_text(const ui_advice *advice, const fray_view *view)
{
    const ui_string first = capitalised(order_text(advice->choices[0].order, view).text);
    return advice->count == 1 ? string_format("%s.", first.text)
                              : string_format("%s, then %s.", first.text,
                                              order_text(advice_aim(advice), view).text);
}

static ui_string reason_text(const ui_advice *advice)
{
    for (int index = advice->count - 1; index >= 0; index--) {
        const ui_ai_order *choice = &advice->choices[index];
        /* Why a turn ends says less than why the stack moved first. */
        if (choice->reason != FRAY_REASON_NONE &&
            (index == 0 || choice->order.type != FRAY_ORDER_END))
            return string_format("Why: %s.", fray_reason_text(choice->reason));
    }
    return string_format("Why: %s.", advice->choices[0].order.type == FRAY_ORDER_END
                                         ? "no move or shot is better than waiting here"
                                         : "this is the most likely to win the battle");
}

static void play(ui_battle *battle, const ui_advice *advice)
{
    for (int index = 0; index < advice->count; index++)
        battle_give(battle, advice->choices[index].order);
    hint_close(&battle->hint);
}

static void show_title(ui_battle *battle, ui_gui *gui, ui_box row, const ui_advice *advice)
{
    if (gui_tool(gui, box_cut_right(&row, CLOSE_WIDTH, 4), "Close the hint", "close", SDLK_ESCAPE,
                 NULL))
        hint_close(&battle->hint);
    const bool chosen = gui_button(gui, box_cut_right(&row, PLAY_WIDTH, 4),
                                   (ui_button){.label = "Play it",
                                               .primary = true,
                                               .key = battle->cursor.shown ? 0 : SDLK_RETURN,
                                               .tip = "Give this order",
                                               .refusal = advice ? NULL : "One moment"});
    if (chosen && advice)
        play(battle, advice);
    art_icon(gui->canvas, "hint", box_center(box_cut_left(&row, 18, 6)), 18, COLOR_GOOD);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_GOOD), "Admiral's hint");
}

void hint_show(ui_battle *battle, ui_gui *gui, ui_box *side)
{
    if (!hint_is_open(battle)) {
        hint_close(&battle->hint);
        return;
    }
    ui_canvas *canvas = gui->canvas;
    ui_advice advice;
    const bool ready = hint_advice(battle, &advice);
    const ui_string what =
        ready ? advice_text(&advice, &battle->playback.scene.view) : string_format("Thinking…");
    const ui_string why = ready ? reason_text(&advice) : string_format("Trying each plan.");
    const double width = side->w - 2 * MARGIN;
    const double what_height = text_block_height(canvas, FONT_BOLD, width, what.text);
    const double why_height = text_block_height(canvas, FONT_BODY, width, why.text);
    const ui_box box = box_cut_bottom(
        side, what_height + why_height + TITLE_HEIGHT + 2 * MARGIN + TEXT_GAP + 2, GAP);
    gui_panel(gui, box);
    paint_outline(canvas, box, CORNER, 1.5, color_fade(COLOR_GOOD, 0.8));
    ui_box room = box_inset(box, MARGIN, MARGIN);
    show_title(battle, gui, box_cut_top(&room, TITLE_HEIGHT, TEXT_GAP), ready ? &advice : NULL);
    text_block(canvas, box_cut_top(&room, what_height, 2), pen_left(FONT_BOLD, COLOR_TEXT),
               what.text);
    text_block(canvas, box_cut_top(&room, why_height, 0), pen_left(FONT_BODY, COLOR_DIM), why.text);
}
