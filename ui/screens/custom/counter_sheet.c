/* "Find a counter": its button, its question, and the progress of its search. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

static const char *const effort_names[] = {"Quick", "Careful", "Thorough"};
static const double efforts[SDL_arraysize(effort_names)] = {0.04, 0.2, 1};

static void search_sheet(void *owner, ui_gui *gui)
{
    ui_counter_question *counter = &((ui_custom *)owner)->counter;
    job_read(counter->job, &counter->result);
    const ui_string text = string_format(
        "Designing fleets for %s, and fighting each against the %s. The best are varied and "
        "fought again.",
        format_cost(counter->budget).text, fray_side_name((fray_side)!counter->side));
    ui_box room;
    const ui_answer answer = fill_form_show(
        gui, (ui_question){"auto", "Looking for a counter", text.text, "Cancel", NULL}, 1, &room);
    text_line(gui->canvas, box_cut_right(&room, 56, GAP), pen_right(FONT_BOLD, COLOR_TEXT),
              string_format("%.0f%%", floor(100 * counter->result.done)).text);
    paint_meter(gui->canvas, box_around(box_center(room), room.w, 10), counter->result.done,
                color_of_side(counter->side));
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
}

/* The search ends with its sheet, whether Cancel or a dropped file closed that. */
void counter_sheet_update(ui_custom *custom)
{
    ui_counter_question *counter = &custom->counter;
    if (!counter->job)
        return;
    ui_overlays *overlays = &custom->screen.overlays;
    const bool wanted = overlay_is_open(overlays, search_sheet);
    if (wanted && !job_is_done(counter->job))
        return;
    job_read(counter->job, &counter->result);
    job_cancel(counter->job);
    counter->job = NULL;
    counter->revision = document_revision(&custom->editor.document);
    overlay_close(overlays, search_sheet);
    if (wanted && counter->result.found)
        custom_open(custom, counter_report);
    else if (wanted)
        notice_warn(custom->screen.app, "No counter was found", &counter->result.error);
}

static void start_search(ui_custom *custom)
{
    ui_counter_question *counter = &custom->counter;
    fray_counter_options options = fray_counter_defaults();
    options.lab.seed = custom_next_seed(custom);
    options.side = counter->side;
    options.budget = counter->budget;
    options.effort = efforts[counter->effort];
    counter->result = (ui_counter_result){.error = no_memory_error()};
    counter->job = counter_job_start(custom->screen.app->jobs, custom->editor.scenario, options);
    if (counter->job)
        custom_open(custom, search_sheet);
}

/* Why no counter can be sought for a side, or NULL. */
static const char *refusal_for(const ui_fleet_costs *fleets, fray_side side)
{
    if (fleets->costs[!side] > 0)
        return NULL;
    return side == FRAY_ATTACKER ? "The defender needs ships or bases first"
                                 : "The attacker needs ships first";
}

/* The budget starts as the enemy's cost, less that of the side's own bases, down to a quarter. */
static void choose_side(ui_custom *custom, fray_side side)
{
    const fray_tactical *tactical = tactical_of(custom);
    const int64_t enemy = custom->fleets.costs[!side];
    const int64_t bases = side == FRAY_DEFENDER && tactical->has_colony
                              ? llround(custom->fleets.base.cost * tactical->colony.bases)
                              : 0;
    custom->counter.side = side;
    custom->counter.budget = SDL_clamp(SDL_max(enemy - bases, enemy / 4), 1, FRAY_MAX_BUDGET);
}

static void show_sides(ui_custom *custom, ui_gui *gui, ui_box row)
{
    const double width = (row.w - GAP / 2.0) / FRAY_SIDE_COUNT;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (gui_button(gui, box_cut_side(&row, side, width, 0),
                       (ui_button){.label = capitalised(fray_side_name(side)).text,
                                   .primary = side == custom->counter.side,
                                   .key = side == FRAY_ATTACKER ? SDLK_a : SDLK_d,
                                   .tip = "The side that gets the new fleet",
                                   .refusal = refusal_for(&custom->fleets, side)}))
            choose_side(custom, side);
}

static void question_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_counter_question *counter = &custom->counter;
    const ui_string text = string_format(
        "Searches for the ships that do best against the %s, and offers up to three fleets to "
        "put in place of the %s's.",
        fray_side_name((fray_side)!counter->side), fray_side_name(counter->side));
    ui_box room;
    const ui_answer answer = fill_form_show(
        gui, (ui_question){"auto", "Find a counter", text.text, "Search", "Cancel"}, 3, &room);
    show_sides(custom, gui, form_row(gui, &room, FILL_LABEL_WIDTH, "For the", NULL));
    fill_form_budget(gui, &room, &counter->budget, "BC");
    gui_segments(gui,
                 form_row(gui, &room, FILL_LABEL_WIDTH, "Effort",
                          "Each takes five times as long as the one before"),
                 effort_names, SDL_arraysize(effort_names), &counter->effort);
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
    if (answer == ANSWER_YES)
        start_search(custom);
}

void counter_button_show(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const ui_fleet_costs *fleets = &custom->fleets;
    const fray_side side = refusal_for(fleets, FRAY_ATTACKER) ? FRAY_DEFENDER : FRAY_ATTACKER;
    if (!gui_button(gui, box,
                    (ui_button){.label = "Find a counter",
                                .icon = "auto",
                                .key = SDLK_c,
                                .tip = "Search for a fleet that beats the other side",
                                .refusal = refusal_for(fleets, side)
                                               ? "One side needs ships or bases first"
                                               : scenario_editor_fault(&custom->editor)}))
        return;
    choose_side(custom, side);
    custom_open(custom, question_sheet);
}
