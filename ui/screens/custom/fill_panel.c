/* The buttons that fill the fleets: random fleets, equal costs and the search for a counter. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

enum {
    FILL_BUTTON_HEIGHT = 34,
    LABEL_WIDTH = 110,
    NUMBER_WIDTH = 170,
    HIGHEST_RANDOM_TECH = 99,
    BUDGET_STEP = 500,
    TEXT_HEIGHT = 52,
};

static const char *const effort_names[] = {"Quick", "Careful", "Thorough"};
static const double efforts[SDL_arraysize(effort_names)] = {0.04, 0.2, 1};

/* With `--seed`, random fleets and counters are repeatable too. */
static uint64_t next_seed(const ui_custom *custom)
{
    const ui_settings *settings = &custom->screen.app->settings;
    return settings->has_seed
               ? (settings->seed + (uint64_t)custom->editor.document.last_revision) & FRAY_MAX_SEED
               : fray_fresh_seed();
}

static void show_number(ui_gui *gui, ui_box *room, int64_t *value, ui_number_field field,
                        const char *unit)
{
    ui_box row = form_row(gui, room, LABEL_WIDTH, field.name, NULL);
    gui_number_field(gui, box_cut_left(&row, NUMBER_WIDTH, MARGIN), value, field);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), unit);
}

static void show_budget(ui_gui *gui, ui_box *room, int64_t *budget, const char *unit)
{
    show_number(gui, room, budget,
                (ui_number_field){
                    .name = "Budget", .least = 1, .most = FRAY_MAX_BUDGET, .step = BUDGET_STEP},
                unit);
}

/* Draws a question with its text, and gives the room for `rows` of settings under that. */
static ui_answer show_form(ui_gui *gui, ui_question question, int rows, ui_box *room)
{
    const ui_answer answer = gui_dialog(gui, &question, TEXT_HEIGHT + rows * FORM_PITCH, room);
    text_block(gui->canvas, box_cut_top(room, TEXT_HEIGHT, 0), pen_left(FONT_BODY, COLOR_TEXT),
               question.text);
    return answer;
}

static void random_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_box room;
    const ui_answer answer = show_form(
        gui,
        (ui_question){"dice", "Random fleets",
                      "Two newly designed fleets replace the present ones. Undo brings those back.",
                      "Roll", "Cancel"},
        3, &room);
    show_number(gui, &room, &custom->random_tech,
                (ui_number_field){.name = "Tech", .least = 1, .most = HIGHEST_RANDOM_TECH}, "");
    show_budget(gui, &room, &custom->random_budget, "BC for each side");
    gui_switch(gui, box_cut_top(&room, FORM_ROW, 0), "The same ships on both sides",
               &custom->random_mirror, "A mirror battle, which only play and dice decide");
    if (answer == ANSWER_NO)
        overlay_dismiss(gui);
    if (answer != ANSWER_YES)
        return;
    fray_random_options options = fray_random_defaults();
    options.seed = next_seed(custom);
    options.tech = (int32_t)custom->random_tech;
    options.budget = custom->random_budget;
    options.mirror = custom->random_mirror;
    fray_error error;
    if (fleets_randomise(&custom->fleets, options, &error))
        overlay_dismiss(gui);
    else
        notice_warn(custom->screen.app, "No fleets can be made", &error);
}

static void search_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_counter_result result = {0};
    job_read(custom->counter_job, &result);
    const ui_string text =
        string_format("Designing fleets for %s BC, and fighting each against the "
                      "defender. The best are varied and fought again.",
                      format_amount((double)custom->counter_budget).text);
    ui_box room;
    const ui_answer answer = show_form(
        gui, (ui_question){"auto", "Looking for a counter", text.text, "Cancel", NULL}, 1, &room);
    text_line(gui->canvas, box_cut_right(&room, 44, GAP), pen_right(FONT_BOLD, COLOR_TEXT),
              string_format("%.0f%%", floor(100 * result.done)).text);
    paint_meter(gui->canvas, box_around(box_center(room), room.w, 10), result.done,
                color_of_side(FRAY_ATTACKER));
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
}

/* The search ends with its sheet, whether Cancel or a dropped file closed that. */
void fill_panel_collect_counter(ui_custom *custom)
{
    if (!custom->counter_job)
        return;
    ui_overlays *overlays = &custom->screen.overlays;
    const bool wanted = overlay_is_open(overlays, search_sheet);
    if (wanted && !job_is_done(custom->counter_job))
        return;
    ui_counter_result result = {.error = no_memory_error()};
    job_read(custom->counter_job, &result);
    job_cancel(custom->counter_job);
    custom->counter_job = NULL;
    overlay_close(overlays, search_sheet);
    if (!wanted)
        return;
    if (!result.found) {
        notice_warn(custom->screen.app, "No counter was found", &result.error);
        return;
    }
    fleet_take_ships(tactical_of(custom), FRAY_ATTACKER, &result.fleet);
    fleets_commit(&custom->fleets);
    custom_remark(custom, string_format("The best of %s fleets tried",
                                        format_amount((double)result.fleets_tried).text));
}

static void counter_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_box room;
    const ui_answer answer =
        show_form(gui,
                  (ui_question){"auto", "Find a counter",
                                "Searches for the ships that do best against the defender. They "
                                "replace the attacker's, which Undo brings back.",
                                "Search", "Cancel"},
                  2, &room);
    show_budget(gui, &room, &custom->counter_budget, "BC");
    gui_segments(gui,
                 form_row(gui, &room, LABEL_WIDTH, "Effort",
                          "Each takes five times as long as the one before"),
                 effort_names, SDL_arraysize(effort_names), &custom->counter_effort);
    if (answer == ANSWER_NO)
        overlay_dismiss(gui);
    if (answer != ANSWER_YES)
        return;
    fray_counter_options options = fray_counter_defaults();
    options.lab.seed = next_seed(custom);
    options.budget = custom->counter_budget;
    options.effort = efforts[custom->counter_effort];
    custom->counter_job =
        counter_job_start(custom->screen.app->jobs, custom->editor.scenario, options);
    overlay_dismiss(gui);
    if (custom->counter_job)
        custom_open(custom, search_sheet);
}

static const char *counter_refusal(const ui_fleet_costs *fleets)
{
    if (fleets->costs[FRAY_DEFENDER] == 0)
        return "The defender needs ships or bases first";
    return fleets->editor->fault.status == FRAY_OK ? NULL : fleets->editor->fault.message;
}

static const char *equalising_refusal(const ui_fleet_costs *fleets)
{
    if (fleets->costs[FRAY_ATTACKER] == 0 || fleets->costs[FRAY_DEFENDER] == 0)
        return "Both sides need something that has a cost";
    return fleets->costs[FRAY_ATTACKER] == fleets->costs[FRAY_DEFENDER] ? "The costs are equal"
                                                                        : NULL;
}

void fill_panel_show(ui_custom *custom, ui_gui *gui, ui_box *room)
{
    ui_fleet_costs *fleets = &custom->fleets;
    if (gui_button(gui, box_cut_bottom(room, FILL_BUTTON_HEIGHT, 6),
                   (ui_button){.label = "Find a counter",
                               .icon = "auto",
                               .key = SDLK_c,
                               .tip = "Search for the attackers that beat this defender",
                               .refusal = counter_refusal(fleets)})) {
        custom->counter_budget = SDL_min(fleets->costs[FRAY_DEFENDER], FRAY_MAX_BUDGET);
        custom_open(custom, counter_sheet);
    }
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
