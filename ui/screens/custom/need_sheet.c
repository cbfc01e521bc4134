/* "How many do I need?": the question, a chart of odds against numbers, and the answer. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/chance_chart.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

enum {
    SHEET_WIDTH = 780,
    SHEET_HEIGHT = 600,
    LABEL_WIDTH = 60,
    TAKE_WIDTH = 190,
    LINE = 20,
    HEADLINE = 28,
    STACK_LIST_WIDTH = 480,
    USUAL_TARGET = 2,
};

static const char title[] = "How many do I need?";
static const char whole_fleet[] = "The whole fleet";
static const char *const side_names[FRAY_SIDE_COUNT] = {"Attacker", "Defender"};
static const char *const target_names[] = {"50%", "75%", "90%", "95%", "99%"};
static const double targets[SDL_arraysize(target_names)] = {0.5, 0.75, 0.9, 0.95, 0.99};

static const fray_fleet *asked_fleet(const ui_custom *custom)
{
    return &tactical_of(custom)->fleets[custom->need.side];
}

/* Every search starts from the same seed, so the answer changes only when the question does. */
static void start_search(ui_custom *custom)
{
    ui_need_question *asked = &custom->need;
    if (asked->stack >= asked_fleet(custom)->stack_count)
        asked->stack = FRAY_WHOLE_FLEET;
    fray_need_options options = fray_need_defaults();
    options.side = asked->side;
    options.stack = asked->stack;
    options.win = targets[asked->target];
    job_cancel(asked->job);
    asked->revision = document_revision(&custom->editor.document);
    asked->job = need_job_start(custom->screen.app->jobs, custom->editor.scenario, options);
    asked->result = (ui_need_result){.state = asked->job ? NEED_SEARCHING : NEED_FAILED,
                                     .error = no_memory_error()};
}

/* Row 0 is the whole fleet. */
static void fill_stack(const void *context, int index, ui_row *row)
{
    if (index == 0) {
        row->cells[0] = string_format("%s", whole_fleet);
        row->note = string_format("Every stack grows or shrinks in proportion.");
        return;
    }
    const fray_stack *stack = &asked_fleet(context)->stacks[index - 1];
    row->cells[0] = string_format("%s", stack->design.name);
    row->cells[1] =
        string_format("%s ship%s", format_amount(stack->count).text, fray_plural(stack->count));
    row->inks[1] = COLOR_DIM;
    row->note = string_format("The other stacks stay as they are.");
}

static void stack_list(void *owner, ui_gui *gui)
{
    static const ui_column columns[] = {{.width = 0}, {.width = 130, .align = ALIGN_RIGHT}};
    ui_custom *custom = owner;
    const int row = list_pick(custom, gui,
                              (ui_table){.icon = "hull",
                                         .title = "Ships to vary",
                                         .width = STACK_LIST_WIDTH,
                                         .columns = columns,
                                         .column_count = SDL_arraysize(columns),
                                         .row_count = asked_fleet(custom)->stack_count + 1,
                                         .fill = fill_stack,
                                         .context = custom});
    if (row < 0)
        return;
    custom->need.stack = row == 0 ? FRAY_WHOLE_FLEET : row - 1;
    start_search(custom);
}

static void show_question(ui_custom *custom, ui_gui *gui, ui_box *room)
{
    ui_need_question *asked = &custom->need;
    ui_box right = box_cut_top(room, FORM_ROW, GAP);
    ui_box left = box_cut_left(&right, right.w / 2 - MARGIN, 2 * MARGIN);
    int side = (int)asked->side;
    if (gui_segments(gui, form_row(gui, &left, LABEL_WIDTH, "Side", NULL), side_names,
                     FRAY_SIDE_COUNT, &side)) {
        asked->side = (fray_side)side;
        asked->stack = FRAY_WHOLE_FLEET;
        start_search(custom);
    }
    if (gui_choice(gui, form_row(gui, &right, LABEL_WIDTH, "Vary", NULL), "Vary",
                   asked->stack == FRAY_WHOLE_FLEET
                       ? whole_fleet
                       : asked_fleet(custom)->stacks[asked->stack].design.name))
        list_open(custom, stack_list, asked->stack + 1);
    if (gui_segments(gui, form_row(gui, room, LABEL_WIDTH, "To win", "A draw is no win"),
                     target_names, SDL_arraysize(target_names), &asked->target))
        start_search(custom);
}

static void show_chart(ui_gui *gui, ui_box box, const ui_need_question *asked)
{
    const fray_need *need = &asked->result.need;
    ui_chance_point points[FRAY_MAX_NEED_POINTS];
    const int count = asked->result.state == NEED_ANSWERED ? need->charted_count : 0;
    for (int index = 0; index < count; index++)
        points[index] = (ui_chance_point){need->points[index].ships, need->points[index].win};
    gui_chance_chart(gui, box,
                     &(ui_chance_chart){.points = points,
                                        .point_count = count,
                                        .logarithmic = need->chart_is_wide,
                                        .noun = "ship",
                                        .color = color_of_side(asked->side),
                                        .target = targets[asked->target],
                                        .mark = {need->ships, fray_need_chance(need)},
                                        .present = need->ships_had});
}

static ui_string ships_text(const fray_need *need)
{
    if (need->stack == FRAY_WHOLE_FLEET && need->stack_count > 1)
        return string_format("%s ships", format_amount(need->ships).text);
    return string_format("%s × %s", format_amount(need->ships).text,
                         need->stacks[SDL_max(need->stack, 0)].name);
}

static ui_string headline_of(const fray_need *need)
{
    if (need->reached)
        return string_format("You need %s, and have %s", ships_text(need).text,
                             format_amount(need->ships_had).text);
    if (fray_need_chance(need).p == 0)
        return string_format("No number of these ships wins");
    return string_format("No number is enough. The best is %s", ships_text(need).text);
}

static ui_string fleet_text(const fray_need *need)
{
    ui_string text = string_format("%s:", format_cost((int64_t)need->cost).text);
    const char *joint = " ";
    for (const fray_need_stack *stack = need->stacks; stack < need->stacks + need->stack_count;
         stack++) {
        if (stack->count == 0)
            continue;
        text = string_format("%s%s%s × %s", text.text, joint, format_amount(stack->count).text,
                             stack->name);
        joint = ", ";
    }
    return joint[0] == ',' ? text : string_format("The colony needs no ships");
}

static void draw_answer(ui_canvas *canvas, ui_box room, const fray_need *need)
{
    const fray_chance chance = fray_need_chance(need);
    text_line(canvas, box_cut_top(&room, HEADLINE, 2),
              pen_left(FONT_HEADING, need->reached ? color_of_side(need->side) : COLOR_ACCENT),
              headline_of(need).text);
    text_line(canvas, box_cut_top(&room, LINE, 0), pen_left(FONT_BODY, COLOR_TEXT),
              fleet_text(need).text);
    const char *caution = need->falls_again ? " Some larger fleets do worse."
                          : need->reached && chance.low < need->win ? " It is a close call."
                                                                    : "";
    text_line(canvas, box_cut_top(&room, LINE, 0), pen_left(FONT_BODY, COLOR_DIM),
              string_format("Wins %s of %s new battles, captain against captain.%s",
                            format_chance(chance).text,
                            format_amount((double)need->odds.battles).text, caution)
                  .text);
}

static void draw_result(ui_canvas *canvas, ui_box room, const ui_need_question *asked)
{
    const ui_need_result *result = &asked->result;
    switch (result->state) {
    case NEED_SEARCHING:
        text_line(canvas, box_cut_top(&room, HEADLINE, 2), pen_left(FONT_BODY, COLOR_DIM),
                  "Fighting the battle with more and more ships…");
        paint_meter(canvas, box_cut_top(&room, 10, 0), result->done, color_of_side(asked->side));
        break;
    case NEED_ANSWERED:
        draw_answer(canvas, room, &result->need);
        break;
    case NEED_FAILED:
        text_block(canvas, room, pen_left(FONT_BODY, COLOR_DANGER),
                   error_sentence(&result->error).text);
        break;
    }
}

static const char *taking_refusal(const ui_need_result *result)
{
    if (result->state != NEED_ANSWERED)
        return "There is no answer yet";
    return result->need.ships == result->need.ships_had ? "The fleet has these numbers already"
                                                        : NULL;
}

static void take_answer(ui_custom *custom)
{
    const fray_need *need = &custom->need.result.need;
    fray_error error;
    if (fray_need_apply(need, custom->editor.scenario, &error) != FRAY_OK) {
        notice_warn(custom->screen.app, "These numbers cannot be used", &error);
        return;
    }
    fleets_commit(&custom->fleets);
    custom_remark(custom, need->reached ? string_format("The fewest ships that win %s",
                                                        target_names[custom->need.target])
                                        : string_format("The best number that was found"));
}

static void need_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_need_question *asked = &custom->need;
    /* The file may have been reloaded under the sheet. */
    if (asked->revision != document_revision(&custom->editor.document))
        start_search(custom);
    job_read(asked->job, &asked->result);
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, "help", title);
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    show_question(custom, gui, &room);
    draw_result(gui->canvas, box_cut_bottom(&room, HEADLINE + 2 + 2 * LINE, GAP), asked);
    show_chart(gui, room, asked);
    if (gui_button(gui, box_cut_right(&footer, TAKE_WIDTH, GAP),
                   (ui_button){.label = "Use these numbers",
                               .primary = true,
                               .key = SDLK_RETURN,
                               .tip = "Undo brings back the present ones",
                               .refusal = taking_refusal(&asked->result)})) {
        overlay_dismiss(gui);
        take_answer(custom);
    }
    if (gui_button(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP),
                   (ui_button){.label = asked->result.state == NEED_SEARCHING ? "Cancel" : "Close",
                               .key = SDLK_ESCAPE}))
        overlay_dismiss(gui);
    text_line(gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
              "Chance to win by ships, with its 95% interval");
}

/* The search ends with its sheet, whether a button or a dropped file closed that. */
void need_sheet_update(ui_custom *custom)
{
    if (overlay_is_open(&custom->screen.overlays, need_sheet))
        return;
    job_cancel(custom->need.job);
    custom->need.job = NULL;
}

/* The side that the player commands, if it has ships. */
static fray_side likely_side(const fray_tactical *tactical)
{
    const fray_fleet *attacker = &tactical->fleets[FRAY_ATTACKER];
    const fray_fleet *defender = &tactical->fleets[FRAY_DEFENDER];
    return defender->player == FRAY_PLAYER_HUMAN && attacker->player != FRAY_PLAYER_HUMAN &&
                   defender->stack_count > 0
               ? FRAY_DEFENDER
               : FRAY_ATTACKER;
}

void need_button_show(ui_custom *custom, ui_gui *gui, ui_box box)
{
    if (!gui_button(gui, box,
                    (ui_button){.label = title,
                                .icon = "help",
                                .key = SDLK_n,
                                .tip = "The fewest ships that win, and a chart of the odds",
                                .refusal = fleets_refusal(&custom->fleets)}))
        return;
    custom->need.side = likely_side(tactical_of(custom));
    custom->need.stack = FRAY_WHOLE_FLEET;
    custom->need.target = USUAL_TARGET;
    custom_open(custom, need_sheet);
    start_search(custom);
}
