/* The sheet on which a stack's name, round of arrival and starting damage are edited. */
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

#include <string.h>

enum {
    SHEET_WIDTH = 560,
    SHEET_HEIGHT = SHEET_FRAME + 3 * FORM_PITCH + MARGIN + BUTTON_HEIGHT,
    LABEL_WIDTH = 130,
    NUMBER_WIDTH = 124,
};

static fray_stack *edited_stack(const ui_custom *custom)
{
    return &tactical_of(custom)->fleets[custom->side].stacks[custom->stack];
}

/* Why the name that is being typed cannot be the stack's, or NULL. */
static const char *name_refusal(const ui_custom *custom)
{
    const char *name = custom->stack_name;
    const fray_stack *stack = edited_stack(custom);
    if (name[strspn(name, " ")] == '\0')
        return "A stack needs a name.";
    return strcmp(name, stack->design.name) != 0 &&
                   fleet_has_name(&tactical_of(custom)->fleets[custom->side], name, stack)
               ? "Another stack of this fleet has that name."
               : NULL;
}

static void show_name(ui_custom *custom, ui_gui *gui, ui_box box)
{
    fray_tactical *tactical = tactical_of(custom);
    fray_stack *stack = edited_stack(custom);
    const ui_text_field field = {.name = "Stack name",
                                 .text = custom->stack_name,
                                 .size = sizeof custom->stack_name,
                                 .font = FONT_BOLD};
    if (!gui_text_field(gui, box, field).changed || name_refusal(custom))
        return;
    const bool marked = objective_stack(tactical) == stack;
    fray_text_copy(stack->design.name, sizeof stack->design.name, custom->stack_name);
    if (marked)
        objective_name_stack(tactical, custom->stack);
    document_commit(&custom->editor.document, stack->design.name);
}

static void show_arrival(ui_custom *custom, ui_gui *gui, ui_box row)
{
    fray_tactical *tactical = tactical_of(custom);
    fray_stack *stack = edited_stack(custom);
    const bool must_survive =
        tactical->objective.type == FRAY_OBJECTIVE_SURVIVE && objective_stack(tactical) == stack;
    int32_t round = SDL_max(stack->arrives, 1);
    if (gui_count_field(gui, box_cut_left(&row, NUMBER_WIDTH, MARGIN), &round,
                        (ui_number_field){.name = "Arrives",
                                          .least = 1,
                                          .most = must_survive ? tactical->objective.rounds
                                                               : tactical->rules.max_rounds})) {
        stack->arrives = round > 1 ? round : 0;
        document_commit(&custom->editor.document, &stack->arrives);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              round > 1 ? "as that round begins" : "there from the start");
}

/* A fraction from a file stays until the number is edited. */
static void show_damage(ui_custom *custom, ui_gui *gui, ui_box row)
{
    fray_stack *stack = edited_stack(custom);
    const int32_t hit_points = custom->fleets.ratings[custom->side][custom->stack].hit_points;
    int64_t damage = (int64_t)stack->damage;
    if (gui_number_field(gui, box_cut_left(&row, NUMBER_WIDTH, MARGIN), &damage,
                         (ui_number_field){.name = "Damage", .most = SDL_max(hit_points - 1, 0)})) {
        stack->damage = (double)damage;
        document_commit(&custom->editor.document, &stack->damage);
    }
    text_line(
        gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
        string_format("of the top ship's %s hit points", format_amount(hit_points).text).text);
}

static void stack_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    /* The file may have been reloaded with fewer stacks. */
    if (custom->stack >= tactical_of(custom)->fleets[custom->side].stack_count) {
        overlay_dismiss(gui);
        return;
    }
    ui_box room = gui_sheet(
        gui, SHEET_WIDTH, SHEET_HEIGHT, "hull",
        string_format("The %s's stack %d", fray_side_name(custom->side), custom->stack + 1).text);
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    show_name(custom, gui, form_row(gui, &room, LABEL_WIDTH, "Name", NULL));
    show_arrival(custom, gui, form_row(gui, &room, LABEL_WIDTH, "Arrives in round", NULL));
    show_damage(custom, gui, form_row(gui, &room, LABEL_WIDTH, "Starting damage", NULL));
    gui_done(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP), "Done");
    const char *refusal = name_refusal(custom);
    if (refusal)
        text_line(gui->canvas, footer, pen_left(FONT_BODY, COLOR_DANGER), refusal);
}

void stack_sheet_open(ui_custom *custom, fray_side side, int32_t stack)
{
    custom->side = side;
    custom->stack = stack;
    fray_text_copy(custom->stack_name, sizeof custom->stack_name,
                   edited_stack(custom)->design.name);
    custom_open(custom, stack_sheet);
}
