/* The middle panel: the board as the battle will open, with the objective, colony, terrain, rules
 * and seed. */
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LABEL_WIDTH = 100,
    SAMPLE_SEED = 1,
    FIRST_POPULATION = 100,
    FIRST_FACTORIES = 200,
    FIRST_BASES = 5
};

static const ui_option asteroid_options[] = {
    [FRAY_ASTEROIDS_NONE] = {"None", "Open space"},
    [FRAY_ASTEROIDS_BELT] = {"Belt", "A band between the fleets"},
    [FRAY_ASTEROIDS_FIELD] = {"Field", "Rocks from one fleet to the other"},
    [FRAY_ASTEROIDS_SCATTERED] = {"Scattered", "Three to seven, well apart"},
    [FRAY_ASTEROIDS_PLACED] = {"Placed", "On the squares that the file gave"},
};

void battlefield_deploy(ui_custom *custom)
{
    const fray_scenario *scenario = custom->editor.scenario;
    opening_board_deploy(&custom->board, scenario,
                         scenario->has_seed ? scenario->seed : SAMPLE_SEED);
}

static void show_board(const ui_custom *custom, ui_gui *gui, ui_box box)
{
    const fray_scenario *scenario = custom->editor.scenario;
    const fray_asteroids asteroids = scenario->tactical.asteroids;
    const bool settled = scenario->has_seed || asteroids == FRAY_ASTEROIDS_NONE ||
                         asteroids == FRAY_ASTEROIDS_PLACED;
    gui_tooltip(gui, board_fit(box).box,
                settled ? "The board as the battle opens"
                        : "One way that the board may open. A seed settles the asteroids.");
    opening_board_draw(&custom->board, gui->canvas, box);
}

static bool has_placed_asteroids(const fray_tactical *tactical)
{
    for (int32_t index = 0; index < SQUARE_COUNT; index++)
        if (tactical->asteroid_squares.at[square_at(index).x][square_at(index).y])
            return true;
    return tactical->asteroids == FRAY_ASTEROIDS_PLACED;
}

static void asteroid_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    fray_tactical *tactical = tactical_of(custom);
    const int row = list_pick_option(custom, gui, "teleport", "Asteroids", asteroid_options,
                                     FRAY_ASTEROIDS_PLACED + has_placed_asteroids(tactical));
    if (row >= 0) {
        tactical->asteroids = (fray_asteroids)row;
        document_commit(&custom->editor.document, NULL);
    }
}

static void show_colony(ui_custom *custom, ui_gui *gui, ui_box row)
{
    fray_tactical *tactical = tactical_of(custom);
    fray_colony *colony = &tactical->colony;
    if (gui_switch(gui, box_cut_left(&row, LABEL_WIDTH, GAP), "Colony", &tactical->has_colony,
                   "A planet for the defender, with people, factories and missile bases")) {
        if (colony->population <= 0)
            *colony = (fray_colony){
                .population = FIRST_POPULATION, .factories = FIRST_FACTORIES, .bases = FIRST_BASES};
        document_commit(&custom->editor.document, NULL);
    }
    if (tactical->has_colony &&
        gui_choice(gui, row, "Edit colony",
                   string_format("%d base%s", colony->bases, fray_plural(colony->bases)).text))
        custom_open(custom, colony_sheet);
}

/* Text that is not a seed is ignored, so the field always shows the seed in force. */
static void show_seed(ui_custom *custom, ui_gui *gui, ui_box box)
{
    fray_scenario *scenario = custom->editor.scenario;
    char digits[FRAY_ID_SIZE] = "";
    if (scenario->has_seed)
        snprintf(digits, sizeof digits, "%" PRIu64, scenario->seed);
    const ui_typed typed = gui_text_field(
        gui, box,
        (ui_text_field){
            .name = "Seed", .text = digits, .size = sizeof digits, .placeholder = "New each time"});
    uint64_t seed = 0;
    if (typed.changed && (!digits[0] || fray_seed_parse(digits, &seed))) {
        scenario->has_seed = digits[0] != '\0';
        scenario->seed = seed;
        document_commit(&custom->editor.document, &scenario->seed);
    }
}

void battlefield_show(ui_custom *custom, ui_gui *gui, ui_box box)
{
    fray_tactical *tactical = tactical_of(custom);
    ui_box room = gui_panel(gui, box);
    fill_panel_show(custom, gui, &room);
    ui_box rows = box_cut_bottom(&room, 6 * FORM_PITCH - GAP, MARGIN);
    show_board(custom, gui, room);
    if (gui_choice(gui,
                   form_row(gui, &rows, LABEL_WIDTH, "Objective",
                            "A way to win other than to clear the board  [O]"),
                   "Objective", objective_title(&tactical->objective)) ||
        gui_key(gui, SDLK_o))
        custom_open(custom, objective_sheet);
    show_colony(custom, gui, box_cut_top(&rows, FORM_ROW, GAP));
    if (gui_switch(gui, box_cut_top(&rows, FORM_ROW, GAP), "Nebula", &tactical->nebula,
                   "Shields do not work in a nebula"))
        document_commit(&custom->editor.document, NULL);
    if (gui_choice(gui,
                   form_row(gui, &rows, LABEL_WIDTH, "Asteroids", "They block moves, not fire"),
                   "Asteroids", asteroid_options[tactical->asteroids].name))
        list_open(custom, asteroid_list, (int)tactical->asteroids);
    if (gui_choice(gui, form_row(gui, &rows, LABEL_WIDTH, "Rules", "The preset and its switches"),
                   "Rules", rules_title(&tactical->rules).text))
        custom_open(custom, rules_sheet);
    show_seed(custom, gui,
              form_row(gui, &rows, LABEL_WIDTH, "Seed",
                       "A whole number. The same seed and the same orders give the same battle."));
}
