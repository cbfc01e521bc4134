/* The buttons that fill the fleets: random fleets, equal costs, a swap and a counter. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

enum {
    FILL_BUTTON_HEIGHT = 34,
    NUMBER_WIDTH = 170,
    HIGHEST_RANDOM_TECH = 99,
    BUDGET_STEP = 500,
};

void fill_form_number(ui_gui *gui, ui_box *room, int64_t *value, ui_number_field field,
                      const char *unit)
{
    ui_box row = form_row(gui, room, FILL_LABEL_WIDTH, field.name, NULL);
    gui_number_field(gui, box_cut_left(&row, NUMBER_WIDTH, MARGIN), value, field);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), unit);
}

void fill_form_budget(ui_gui *gui, ui_box *room, int64_t *budget, const char *unit)
{
    fill_form_number(
        gui, room, budget,
        (ui_number_field){
            .name = "Budget", .least = 1, .most = FRAY_MAX_BUDGET, .step = BUDGET_STEP},
        unit);
}

ui_answer fill_form_show(ui_gui *gui, ui_question question, int rows, ui_box *room)
{
    const double height = text_block_height(gui->canvas, FONT_BODY, DIALOG_WIDTH, question.text);
    const ui_answer answer =
        gui_dialog(gui, &question, ANSWER_YES, height + MARGIN + rows * FORM_PITCH, room);
    text_block(gui->canvas, box_cut_top(room, height, MARGIN), pen_left(FONT_BODY, COLOR_TEXT),
               question.text);
    return answer;
}

static void random_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_box room;
    const ui_answer answer = fill_form_show(
        gui,
        (ui_question){"dice", "Random fleets",
                      "Two newly designed fleets replace the present ones. Undo brings those back.",
                      "Roll", "Cancel"},
        3, &room);
    fill_form_number(gui, &room, &custom->random_tech,
                     (ui_number_field){.name = "Tech", .least = 1, .most = HIGHEST_RANDOM_TECH},
                     "");
    fill_form_budget(gui, &room, &custom->random_budget, "BC for each side");
    gui_switch(gui, box_cut_top(&room, FORM_ROW, 0), "The same ships on both sides",
               &custom->random_mirror, "A mirror battle, which only play and dice decide");
    if (answer == ANSWER_NO)
        overlay_dismiss(gui);
    if (answer != ANSWER_YES)
        return;
    fray_random_options options = fray_random_defaults();
    options.seed = custom_next_seed(custom);
    options.tech = (int32_t)custom->random_tech;
    options.budget = custom->random_budget;
    options.mirror = custom->random_mirror;
    fray_error error;
    if (fleets_randomise(&custom->fleets, options, &error))
        overlay_dismiss(gui);
    else
        notice_warn(custom->screen.app, "No fleets can be made", &error);
}

static const char *equalising_refusal(const ui_fleet_costs *fleets)
{
    if (fleets->costs[FRAY_ATTACKER] == 0 || fleets->costs[FRAY_DEFENDER] == 0)
        return "Both sides need something that has a cost";
    return fleets->costs[FRAY_ATTACKER] == fleets->costs[FRAY_DEFENDER] ? "The costs are equal"
                                                                        : NULL;
}

static void show_swap_button(ui_custom *custom, ui_gui *gui, ui_box box)
{
    fray_tactical *tactical = tactical_of(custom);
    const bool has_ships = tactical->fleets[FRAY_ATTACKER].stack_count > 0 ||
                           tactical->fleets[FRAY_DEFENDER].stack_count > 0;
    if (!gui_button(gui, box,
                    (ui_button){.label = "Swap sides",
                                .icon = "swap",
                                .key = SDLK_s,
                                .tip = "The attacker's fleet and player defend, and the "
                                       "defender's attack",
                                .refusal = has_ships ? NULL : "There are no ships to swap"}))
        return;
    fleets_swap(tactical);
    /* A side that is left without ships is no reason to refuse. */
    if (tactical->fleets[FRAY_ATTACKER].stack_count == 0)
        document_commit(&custom->editor.document, NULL);
    else
        custom_commit_if_valid(custom, "The sides cannot be swapped");
    if (tactical_of(custom)->has_colony)
        custom_remark(custom, string_format("The colony stays with the defender"));
}

void fill_panel_show(ui_custom *custom, ui_gui *gui, ui_box *room)
{
    ui_fleet_costs *fleets = &custom->fleets;
    challenge_button_show(custom, gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, 6));
    counter_button_show(custom, gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, 6));
    show_swap_button(custom, gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, 6));
    if (gui_button(gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, 6),
                   (ui_button){.label = "Equalise the cost",
                               .icon = "cost",
                               .key = SDLK_e,
                               .tip = "Grow the cheaper fleet to match the other",
                               .refusal = equalising_refusal(fleets)}) &&
        !fleets_equalise(fleets))
        custom_remark(custom, string_format("Whole ships come no closer in cost"));
    if (gui_button(gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, MARGIN),
                   (ui_button){.label = "Random fleets",
                               .icon = "dice",
                               .key = SDLK_r,
                               .tip = "Two fleets for a tech level and a budget"}))
        custom_open(custom, random_sheet);
    paint_box(gui->canvas, box_cut_bottom(room, 1, MARGIN), 0, COLOR_EDGE);
}
