/* The test panel: the chosen enemy, and what one volley would do to it and to the design. */
#include "kit/draw/art.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

#include <stdlib.h>

#include <starfray/art.h>

enum {
    LINE = 20,
    ROW_HEIGHT = 28,
    KILLS_WIDTH = 42,
    DAMAGE_WIDTH = 44,
    OPPONENTS_HEIGHT = 84,
    LEAST_OPPONENTS_HEIGHT = 44
};

static bool is_warship(const fray_design *design)
{
    return design->role == FRAY_ROLE_FIGHTER || design->role == FRAY_ROLE_DESTROYER;
}

/* The stock warship nearest in weapons tech, and after that in size. */
static const fray_design *usual_enemy(const ui_shipyard *shipyard)
{
    const fray_ratings *ours = &shipyard->ratings;
    const fray_design *best = library_selected_design(shipyard->library);
    double least = HUGE_VAL;
    for (size_t index = 0; index < shipyard->stock->design_count; index++) {
        const fray_design *design = &shipyard->stock->designs[index];
        fray_ratings theirs;
        if (!is_warship(design) || fray_design_rate(library_catalogue(shipyard->library), design,
                                                    &theirs, NULL) != FRAY_OK)
            continue;
        /* A monster is no fair test of a design. */
        if (theirs.hull.part->restricted)
            continue;
        const double gap =
            fabs(theirs.tech.level[FRAY_FIELD_WEAPONS] - ours->tech.level[FRAY_FIELD_WEAPONS]) +
            abs((int)theirs.hull.part->size_class - (int)ours->hull.part->size_class) * 0.1;
        if (gap < least) {
            least = gap;
            best = design;
        }
    }
    return best;
}

void test_panel_release(ui_design_test *test)
{
    job_cancel(test->job);
    fray_scenario_destroy(test->battle_scenario);
    test->job = NULL;
    test->battle_scenario = NULL;
}

/* The last forecast stays up until the next is known, so that typing does not make it blink. */
void test_panel_refresh(ui_shipyard *shipyard)
{
    ui_design_test *test = &shipyard->test;
    const ui_design_library *library = shipyard->library;
    const int index = library->page * LIBRARY_SLOTS + library->selected;
    if (test->stale || test->revision != document_revision(&library->document) ||
        test->design_index != index) {
        if (test->design_index != index)
            test->ships = 0;
        if (!test->enemy_chosen)
            test->enemy = *usual_enemy(shipyard);
        test->stale = false;
        test->revision = document_revision(&library->document);
        test->design_index = index;
        test_panel_release(test);
        test->battle_scenario =
            test_battle_create(library_catalogue(library), library_selected_design(library),
                               test->ships, &test->enemy, &test->error);
        if (test->battle_scenario)
            test->job = test_battle_forecast(shipyard->screen.app->jobs, test->battle_scenario);
    }
    if (job_is_done(test->job))
        test->known = job_read(test->job, &test->volleys);
}

static void pick_enemy(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    const int enemy = shipyard_pick_known_design(
        shipyard, gui,
        (ui_table){.icon = "attack", .title = "Enemy", .fill = shipyard_describe_known});
    if (enemy < 0)
        return;
    shipyard->test.enemy = *shipyard_known_design(shipyard, enemy);
    shipyard->test.enemy_chosen = shipyard->test.stale = true;
}

static ui_string format_kills(double kills)
{
    return kills >= 0.005 && kills < 10 ? string_format("%.2f", kills) : format_narrow(kills);
}

static ui_string explain(const ui_volley *volley)
{
    if (!volley->possible)
        return string_format("It cannot be fired at these ships");
    if (volley->blocked)
        return string_format("No hit gets through the shield");
    if (volley->weapon.device != FRAY_DEVICE_NONE)
        return part_text(&volley->weapon);
    return string_format(
        "%.0f%% of shots hit. Damage and kills are means, for the whole stack firing "
        "once at close range.",
        100 * volley->hit_chance);
}

static void show_volley(ui_gui *gui, ui_box row, const ui_volley *volley)
{
    const bool useful = volley->possible && !volley->blocked;
    const char *word = !volley->possible ? "no target"
                       : volley->blocked ? "blocked"
                                         : device_look(volley->weapon.device)->verb;
    gui_tooltip(gui, row, string_format("%s\n%s", volley->weapon.name, explain(volley).text).text);
    art_icon(gui->canvas, icon_of_part(&volley->weapon), box_center(box_cut_left(&row, 14, 6)), 14,
             COLOR_DIM);
    if (!word) {
        text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH, 0),
                  pen_right(FONT_BOLD, COLOR_TEXT), format_kills(volley->kills).text);
        text_line(gui->canvas, box_cut_right(&row, DAMAGE_WIDTH, 0),
                  pen_right(FONT_BODY, COLOR_DIM), format_narrow(volley->damage).text);
    } else {
        text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH + DAMAGE_WIDTH, 0),
                  pen_right(FONT_BODY, volley->blocked ? COLOR_DANGER : COLOR_DIM), word);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, useful ? COLOR_TEXT : COLOR_DIM),
              volley->weapon.name);
}

static void show_side(ui_gui *gui, ui_box *room, const ui_volleys *volleys, fray_side side)
{
    ui_box row = box_cut_top(room, LINE, 0);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, color_of_side(side)),
              side == FRAY_ATTACKER ? "Your volley" : "Their volley");
    text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH, 0), pen_right(FONT_BODY, COLOR_DIM),
              "Kills");
    text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), "Damage");
    for (int32_t bank = 0; bank < volleys->count[side]; bank++)
        show_volley(gui, box_cut_top(room, LINE, 0), &volleys->of[side][bank]);
    if (volleys->count[side] == 0)
        text_line(gui->canvas, box_cut_top(room, LINE, 0), pen_left(FONT_BODY, COLOR_FAINT),
                  "Unarmed");
    box_cut_top(room, GAP, 0);
}

static double height_of(const ui_volleys *volleys)
{
    return (2 + SDL_max(volleys->count[0], 1) + SDL_max(volleys->count[1], 1)) * LINE + GAP;
}

static void draw_opponents(ui_canvas *canvas, ui_box box, const fray_scenario *battle_scenario)
{
    text_line(canvas, box, pen_center(FONT_BODY, COLOR_FAINT), "vs");
    for (fray_side side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_stack *stack = &battle_scenario->tactical.fleets[side].stacks[0];
        const bool ours = side == FRAY_ATTACKER;
        const ui_vec place = vec_toward(box_center(box), ours ? M_PI : 0, 12 + box.h / 2);
        fray_ratings ratings;
        fray_scenario_rate_stack(battle_scenario, side, 0, &ratings, NULL);
        draw_ship_portrait(canvas, box_around(place, box.h, box.h), &ratings, side);
        text_line(canvas, box, (ours ? pen_left : pen_right)(FONT_BOLD, color_of_side(side)),
                  format_short_amount(stack->count).text);
    }
}

static void show_volleys(ui_design_test *test, ui_gui *gui, ui_box box)
{
    const ui_volleys *volleys = &test->volleys;
    box.w += SCROLL_GUTTER - 2;
    ui_box room = scroll_begin(gui, &test->scroll, box, height_of(volleys));
    show_side(gui, &room, volleys, FRAY_ATTACKER);
    show_side(gui, &room, volleys, FRAY_DEFENDER);
    scroll_end(gui, &test->scroll);
}

static void show_numbers(ui_design_test *test, ui_gui *gui, ui_box row)
{
    const fray_fleet *fleets = test->battle_scenario->tactical.fleets;
    int64_t ships = fleets[FRAY_ATTACKER].stacks[0].count;
    gui_tooltip(gui, row, "Your ships. The enemy gets as many as the same money buys.");
    if (gui_number_field(gui, box_cut_left(&row, 112, GAP), &ships,
                         (ui_number_field){.name = "Ships", .least = 1, .most = FRAY_MAX_SHIPS})) {
        test->ships = (int32_t)ships;
        test->stale = true;
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("ship%s against %s", fray_plural(ships),
                            format_short_amount(fleets[FRAY_DEFENDER].stacks[0].count).text)
                  .text);
}

void test_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_design_test *test = &shipyard->test;
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, ROW_HEIGHT, 6);
    text_line(gui->canvas, box_cut_left(&row, 64, 0), pen_left(FONT_BOLD, COLOR_ACCENT), "Enemy");
    gui_tooltip(gui, row, test->enemy.description);
    if (gui_choice(gui, row, "Enemy", test->enemy.name))
        shipyard_open_picker(shipyard, pick_enemy, -1);
    if (!test->battle_scenario) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DANGER), test->error.message);
        return;
    }
    show_numbers(test, gui, box_cut_top(&room, ROW_HEIGHT, 0));
    const double spare = room.h - height_of(&test->volleys) - 2 * GAP - 1;
    if (spare >= LEAST_OPPONENTS_HEIGHT + GAP) {
        box_cut_top(&room, GAP, 0);
        draw_opponents(gui->canvas, box_cut_top(&room, lesser(spare - GAP, OPPONENTS_HEIGHT), 0),
                       test->battle_scenario);
    }
    gui_rule(gui, &room, GAP);
    if (test->known)
        show_volleys(test, gui, room);
}
