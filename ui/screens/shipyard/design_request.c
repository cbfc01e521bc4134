/* The shipyard as another screen calls it, for one design that a side can build. */
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"
#include "shared/stack_tiles.h"

#include <string.h>

enum { ENEMY_HEIGHT = 72, WIDEST_ENEMY = 460, ACCEPT_WIDTH = 170, START_WIDTH = 140 };

void request_adapt(const ui_shipyard *shipyard, fray_design *design)
{
    const fray_fleet *side = shipyard->request.side;
    if (!side)
        return;
    if (side->race.text[0])
        design->race = side->race;
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        if (side->tech.level[field] != 0)
            design->tech.level[field] = side->tech.level[field];
}

bool request_has_name(const ui_shipyard *shipyard, const char *name)
{
    const fray_fleet *side = shipyard->request.side;
    for (int index = 0; side && index < FRAY_MAX_FLEET_STACKS; index++) {
        const char *taken = shipyard->request.taken_names[index];
        if ((taken[0] && fray_names_match(taken, name)) ||
            (index < side->stack_count && fray_names_match(side->stacks[index].design.name, name)))
            return true;
    }
    return false;
}

/* Leaves the side only the stacks that fight beside the design, with room for one more. */
static void keep_other_stacks(fray_fleet *fleet, int32_t replaced)
{
    if (replaced >= 0 && replaced < fleet->stack_count) {
        fleet->stack_count--;
        memmove(&fleet->stacks[replaced], &fleet->stacks[replaced + 1],
                (size_t)(fleet->stack_count - replaced) * sizeof *fleet->stacks);
    }
    fleet->stack_count = SDL_min(fleet->stack_count, FRAY_MAX_FLEET_STACKS - 1);
}

static fray_design first_design(const ui_shipyard *shipyard, const ui_destination *destination)
{
    const ui_design_request *request = destination->request;
    const fray_fleet *fleet = &destination->battle->tactical.fleets[destination->side];
    const fray_catalogue *catalogue = destination->battle->catalogue;
    fray_design design = request->design ? *request->design
                         : request->stack >= 0 && request->stack < fleet->stack_count
                             ? fleet->stacks[request->stack].design
                             : empty_hull(catalogue, fray_catalogue_find(catalogue, "small"));
    request_adapt(shipyard, &design);
    shipyard_make_name_unique(shipyard, &design, -1);
    return design;
}

/* A fleet of ships that are all called "New design" cannot be told apart in a battle. */
static ui_string name_from_armament(const fray_ratings *ratings)
{
    static const char *const classes[FRAY_SIZE_COUNT] = {"fighter", "frigate", "cruiser",
                                                         "dreadnought"};
    const fray_part *arm = fray_ratings_first_weapon(ratings);
    const char *name = arm ? arm->name : "Unarmed";
    return string_format("%.*s %s", (int)strcspn(name, " "), name,
                         classes[ratings->hull.part->size_class]);
}

bool request_open(ui_shipyard *shipyard, const ui_destination *destination, fray_error *error)
{
    const ui_design_request *request = destination->request;
    fray_scenario *battle = fray_scenario_clone(destination->battle);
    if (!battle)
        return false;
    fray_fleet *side = &battle->tactical.fleets[destination->side];
    keep_other_stacks(side, request->stack);
    shipyard->enemies.given_battle = battle;
    shipyard->enemies.given_side = (fray_side)!destination->side;
    shipyard->request = (ui_open_request){.side = side, .budget = request->budget};
    for (int index = 0; index < FRAY_MAX_FLEET_STACKS; index++)
        if (request->taken_names[index])
            fray_text_copy(shipyard->request.taken_names[index], FRAY_NAME_SIZE,
                           request->taken_names[index]);
    shipyard->known = side->known;
    shipyard->side_tech = side->tech;
    fray_design design = first_design(shipyard, destination);
    if (fray_design_rate(battle->catalogue, &design, &shipyard->ratings, error) != FRAY_OK)
        return false;
    shipyard->request.automatic_name = name_from_armament(&shipyard->ratings);
    shipyard->library = library_create_from(&(fray_design_file){battle->catalogue, &design, 1});
    ui_enemy enemy = enemy_list_given(&shipyard->enemies);
    enemy.keeps_battle = true;
    test_panel_choose(&shipyard->test, &enemy);
    shipyard->test.size.budget = request->budget;
    return shipyard->library != NULL;
}

/* Why the design cannot be accepted; empty if it can. */
static ui_string objection(const ui_shipyard *shipyard)
{
    const fray_design *design = library_selected_design(shipyard->library);
    fray_error error;
    if (fray_fleet_check_design(library_catalogue(shipyard->library), shipyard->request.side,
                                design, &error) != FRAY_OK)
        return error_sentence(&error);
    return string_format("%s", !design->name[0] ? "The design needs a name."
                               : request_has_name(shipyard, design->name)
                                   ? "Another design has this name."
                                   : "");
}

static void accept_design(ui_shipyard *shipyard)
{
    ui_open_request *request = &shipyard->request;
    request->answer = *library_selected_design(shipyard->library);
    char *name = request->answer.name;
    if (strncmp(name, new_design_name, strlen(new_design_name)) == 0 ||
        strcmp(name, request->automatic_name.text) == 0) {
        fray_text_copy(name, FRAY_NAME_SIZE, name_from_armament(&shipyard->ratings).text);
        shipyard_make_name_unique(shipyard, &request->answer, -1);
    }
    memset(request->answer.count_is_max, 0, sizeof request->answer.count_is_max);
    request->accepted = true;
    navigation_back(shipyard->screen.app);
}

ui_screen_result request_result(const ui_screen *screen)
{
    const ui_shipyard *shipyard = (const ui_shipyard *)screen;
    const fray_scenario *trial = shipyard->test.battle_scenario;
    if (!shipyard->request.accepted)
        return (ui_screen_result){0};
    return (ui_screen_result){
        .design = &shipyard->request.answer,
        .ships = trial ? trial->tactical.fleets[test_side(&shipyard->test)].stacks[0].count : 1};
}

static void show_tools(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    if (page_heading(gui, &row, "Cancel", "Shipyard"))
        navigation_back(shipyard->screen.app);
    const ui_string why = objection(shipyard);
    if (gui_button(gui, box_cut_right(&row, ACCEPT_WIDTH, 2 * GAP),
                   (ui_button){.label = "Use this design",
                               .icon = "check",
                               .primary = true,
                               .key = SDLK_u,
                               .refusal = why.text[0] ? why.text : NULL}))
        accept_design(shipyard);
    if (gui_button(gui, box_cut_right(&row, START_WIDTH, 2 * GAP),
                   (ui_button){.label = "Start from",
                               .icon = "plus",
                               .key = SDLK_n,
                               .tip = "An empty hull, or a stock design that you can build"}))
        slots_open_templates(shipyard);
    file_bar_show_history(&shipyard->file_bar, gui, &row);
    text_line(gui->canvas, row, pen_left(FONT_BODY, why.text[0] ? COLOR_DANGER : COLOR_DIM),
              why.text[0] ? why.text : "Only the parts that you know are offered.");
}

static void show_enemy(const ui_enemy *enemy, ui_gui *gui, ui_box box)
{
    const int count = stack_tile_count(enemy->battle, enemy->side);
    ui_box row = box_inset(gui_panel(gui, box), 0, GAP - PADDING);
    text_cut(gui->canvas, &row, PADDING, pen_left(FONT_BOLD, COLOR_ACCENT), "Enemy");
    const double width = lesser(WIDEST_ENEMY, (row.w + GAP) / SDL_max(count, 1) - GAP);
    for (int index = 0; index < count; index++)
        stack_tile_show(gui, box_cut_left(&row, width, GAP), enemy->battle, enemy->side, index);
}

void request_show_header(ui_shipyard *shipyard, ui_gui *gui, ui_box *room)
{
    show_tools(shipyard, gui, box_cut_top(room, BUTTON_HEIGHT, MARGIN));
    show_enemy(&shipyard->test.enemy, gui, box_cut_top(room, ENEMY_HEIGHT, MARGIN));
}

void request_show_tech(const ui_shipyard *shipyard, ui_gui *gui, ui_box *room)
{
    const ui_box box = box_cut_top(room, HEADING_LINE + 2 * PADDING, MARGIN);
    const fray_ratings *ratings = &shipyard->ratings;
    ui_string tip = part_text(ratings->race);
    double least = HUGE_VAL;
    double most = 0;
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++) {
        const double level = floor(ratings->tech.level[field]);
        tip = string_format("%s\n%s %.0f", tip.text, tech_field_name(field), level);
        least = lesser(least, level);
        most = greater(most, level);
    }
    gui_tooltip(gui, box, tip.text);
    ui_box row = gui_panel(gui, box);
    draw_emblem(gui->canvas, box_cut_left(&row, row.h, GAP), shipyard->enemies.given_battle,
                test_side(&shipyard->test));
    text_cut(gui->canvas, &row, GAP, pen_right(FONT_BODY, COLOR_DIM),
             least < most ? string_format("Tech %.0f to %.0f", least, most).text
                          : string_format("Tech %.0f", most).text);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_TEXT), ratings->race->name);
}
