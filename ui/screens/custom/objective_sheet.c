/* The sheet on which the objective is edited. */
#include "kit/widgets/form.h"
#include "screens/custom/state.h"
#include "shared/stack_marks.h"

enum {
    SHEET_WIDTH = 620,
    LABEL_WIDTH = 90,
    NUMBER_WIDTH = 124,
    LINE = 20,
    SUMMARY_HEIGHT = 4 * LINE,
    SHEET_HEIGHT = SHEET_FRAME + 4 * FORM_PITCH + GAP + SUMMARY_HEIGHT + 2 * MARGIN + BUTTON_HEIGHT,
    STACK_LIST_WIDTH = 480,
};

static const char *const type_names[] = {"None", "Destroy", "Survive", "Escape"};
static const char *const side_names[FRAY_SIDE_COUNT] = {"Attacker", "Defender"};
static const char whole_fleet[] = "Any of them";

const char *objective_title(const fray_objective *objective)
{
    return type_names[objective->type];
}

/* A new type goes to the other side if it cannot be this one's. */
static void choose(ui_custom *custom, fray_objective_type type, fray_side side, bool either_side)
{
    fray_scenario *scenario = custom->editor.scenario;
    ui_document *document = &custom->editor.document;
    fray_error error;
    bool chosen = objective_choose(scenario, type, side, &error);
    if (!chosen && either_side) {
        document_revert(document);
        chosen = objective_choose(scenario, type, (fray_side)!side, &(fray_error){0});
    }
    if (chosen) {
        document_commit(document, NULL);
    } else {
        document_revert(document);
        notice_warn(custom->screen.app, "This cannot be the objective", &error);
    }
}

static const fray_fleet *marked_fleet(const ui_custom *custom)
{
    return &tactical_of(custom)->fleets[fray_objective_stack_side(&tactical_of(custom)->objective)];
}

/* The row after the stacks is a survival's choice of none. */
static void fill_stack(const void *context, int index, ui_row *row)
{
    const fray_fleet *fleet = marked_fleet(context);
    if (index == fleet->stack_count) {
        row->cells[0] = string_format("%s", whole_fleet);
        row->note = string_format("The side survives while it has a ship or a base.");
        return;
    }
    const fray_stack *stack = &fleet->stacks[index];
    row->cells[0] = string_format("%s", stack->design.name);
    row->cells[1] =
        string_format("%s ship%s", format_amount(stack->count).text, fray_plural(stack->count));
    row->inks[1] = COLOR_DIM;
}

static void stack_list(void *owner, ui_gui *gui)
{
    static const ui_column columns[] = {{.width = 0}, {.width = 130, .align = ALIGN_RIGHT}};
    ui_custom *custom = owner;
    fray_tactical *tactical = tactical_of(custom);
    const fray_objective_type type = tactical->objective.type;
    const int32_t stacks = marked_fleet(custom)->stack_count;
    const int row = list_pick(custom, gui,
                              (ui_table){.icon = objective_icon(type),
                                         .title = "The objective's stack",
                                         .width = STACK_LIST_WIDTH,
                                         .columns = columns,
                                         .column_count = SDL_arraysize(columns),
                                         .row_count = stacks + (type == FRAY_OBJECTIVE_SURVIVE),
                                         .fill = fill_stack,
                                         .context = custom});
    if (row < 0)
        return;
    if (row < stacks)
        objective_name_stack(tactical, row);
    else
        tactical->objective.stack[0] = '\0';
    custom_commit_if_valid(custom, "This cannot be the objective");
}

static void show_details(ui_custom *custom, ui_gui *gui, ui_box room)
{
    fray_tactical *tactical = tactical_of(custom);
    fray_objective *objective = &tactical->objective;
    int side = (int)objective->side;
    if (gui_segments(gui,
                     form_row(gui, &room, LABEL_WIDTH, "Side",
                              "It wins as soon as the objective is met, and loses as soon as it no "
                              "longer can be"),
                     side_names, FRAY_SIDE_COUNT, &side))
        choose(custom, objective->type, (fray_side)side, false);
    const fray_stack *named = objective_stack(tactical);
    const fray_fleet *fleet = marked_fleet(custom);
    if (gui_choice(gui, form_row(gui, &room, LABEL_WIDTH, "Stack", NULL), "Objective stack",
                   named ? named->design.name : whole_fleet))
        list_open(custom, stack_list, named ? (int)(named - fleet->stacks) : fleet->stack_count);
    if (objective->type == FRAY_OBJECTIVE_SURVIVE) {
        ui_box row =
            form_row(gui, &room, LABEL_WIDTH, "Rounds", "It must last to the end of this round");
        if (gui_count_field(gui, box_cut_left(&row, NUMBER_WIDTH, GAP), &objective->rounds,
                            (ui_number_field){.name = "Objective rounds",
                                              .least = named ? SDL_max(named->arrives, 1) : 1,
                                              .most = tactical->rules.max_rounds}))
            document_commit(&custom->editor.document, &objective->rounds);
    } else if (objective->type == FRAY_OBJECTIVE_ESCAPE && named) {
        ui_box row = form_row(gui, &room, LABEL_WIDTH, "Ships", "How many must reach the far edge");
        int32_t ships = SDL_max(objective->ships, 1);
        if (gui_count_field(
                gui, box_cut_left(&row, NUMBER_WIDTH, GAP), &ships,
                (ui_number_field){.name = "Objective ships", .least = 1, .most = named->count})) {
            objective->ships = ships;
            document_commit(&custom->editor.document, &objective->ships);
        }
        text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
                  string_format("of %s", format_amount(named->count).text).text);
    }
}

static void draw_summary(const ui_custom *custom, ui_canvas *canvas, ui_box room)
{
    const fray_objective *objective = &tactical_of(custom)->objective;
    fray_objective_progress progress;
    if (!fray_view_objective(&custom->board.deployed, &progress))
        return;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        ui_box row = box_cut_top(&room, LINE, 0);
        text_line(canvas, box_cut_left(&row, LABEL_WIDTH, GAP),
                  pen_left(FONT_BOLD, color_of_side(side)), side_names[side]);
        text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT),
                  goal_of_side(&progress, objective->side, side));
    }
    box_cut_top(&room, 2, 0);
    if (objective->type == FRAY_OBJECTIVE_DESTROY &&
        marked_fleet(custom)->retreat_from_round <= FRAY_RETREAT_ALLOWED)
        text_block(canvas, room, pen_left(FONT_BODY, COLOR_ACCENT),
                   string_format("If %s retreats, its side wins. To prevent that, set the %s's "
                                 "Retreat to Never or to a later round.",
                                 objective->stack,
                                 fray_side_name(fray_objective_stack_side(objective)))
                       .text);
}

void objective_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const fray_objective *objective = &tactical_of(custom)->objective;
    ui_box room =
        gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, objective_icon(objective->type), "Objective");
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    int type = (int)objective->type;
    if (gui_segments(gui, form_row(gui, &room, LABEL_WIDTH, "Type", NULL), type_names,
                     SDL_arraysize(type_names), &type))
        choose(custom, (fray_objective_type)type, objective->side, true);
    if (objective->type == FRAY_OBJECTIVE_NONE) {
        text_block(gui->canvas, box_inset(room, 0, GAP), pen_left(FONT_BODY, COLOR_DIM),
                   "Without an objective, the side that is left on the board wins.\n\n"
                   "Destroy: one of the enemy's stacks.\nSurvive: for a number of rounds.\n"
                   "Escape: bring ships of one stack to the far edge.");
    } else {
        show_details(custom, gui, box_cut_top(&room, 3 * FORM_PITCH, 0));
        gui_rule(gui, &room, GAP);
        draw_summary(custom, gui->canvas, room);
    }
    gui_done(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP), "Done");
}
