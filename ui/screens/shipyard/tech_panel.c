/* The race and the tech levels. They are the empire's, so a change holds for all six slots. */
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"

enum { ROW_HEIGHT = 28, ROW_GAP = 3, LEVEL_WIDTH = 104, ALL_FIELDS = FRAY_FIELD_COUNT };

static const fray_part *race_at(const ui_shipyard *shipyard, int index)
{
    const fray_catalogue *catalogue = library_catalogue(shipyard->library);
    for (int32_t place = 0; place < fray_catalogue_count(catalogue); place++)
        if (fray_catalogue_part(catalogue, place)->family == FRAY_FAMILY_RACE && index-- == 0)
            return fray_catalogue_part(catalogue, place);
    return NULL;
}

/* A race's index among the races. For NULL it is their number. */
static int index_of(const ui_shipyard *shipyard, const fray_part *race)
{
    int index = 0;
    while (race_at(shipyard, index) != race)
        index++;
    return index;
}

static void describe_race(const void *context, int index, ui_row *row)
{
    const fray_part *race = race_at(context, index);
    row->cells[0] = string_format("%s", race->name);
    row->cells[1] = part_text(race);
    row->inks[1] = COLOR_DIM;
}

static void pick_race(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    static const ui_column columns[] = {{NULL, 150, ALIGN_LEFT}, {NULL, 0, ALIGN_LEFT}};
    const int race = shipyard_pick(shipyard, gui,
                                   (ui_table){.icon = "players",
                                              .title = "Race",
                                              .footer = "It builds all six designs.",
                                              .width = 580,
                                              .columns = columns,
                                              .column_count = SDL_arraysize(columns),
                                              .row_count = index_of(shipyard, NULL),
                                              .fill = describe_race});
    if (race < 0)
        return;
    ui_design_page page = library_copy_page(shipyard->library);
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        page.at[slot].race = race_at(shipyard, race)->id;
    shipyard_change(shipyard, &page, shipyard->library->selected, NULL);
}

static int64_t level_of(const fray_tech *tech, int which)
{
    if (which != ALL_FIELDS)
        return (int64_t)tech->level[which];
    double sum = 0;
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        sum += tech->level[field];
    return llround(sum / FRAY_FIELD_COUNT);
}

static void show_level(ui_shipyard *shipyard, ui_gui *gui, ui_box row, int which)
{
    const bool all = which == ALL_FIELDS;
    const char *name = all ? "Tech level" : tech_field_name((fray_field)which);
    int64_t level = level_of(&shipyard->ratings.tech, which);
    gui_tooltip(gui, row,
                all ? "Sets all six fields, for all six designs. Higher levels make parts smaller "
                      "and cheaper."
                    : "Makes this field's parts smaller and cheaper, in all six designs.");
    const bool changed =
        gui_number_field(gui, box_cut_right(&row, LEVEL_WIDTH, GAP), &level,
                         (ui_number_field){.name = name, .least = 1, .most = FRAY_MAX_TECH});
    text_line(gui->canvas, row,
              all ? pen_left(FONT_BOLD, COLOR_ACCENT) : pen_left(FONT_BODY, COLOR_DIM), name);
    if (!changed)
        return;
    ui_design_page page = library_copy_page(shipyard->library);
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        for (int field = 0; field < FRAY_FIELD_COUNT; field++)
            if (all || field == which)
                page.at[slot].tech.level[field] = (double)level;
    shipyard_change(shipyard, &page, shipyard->library->selected, name);
}

void tech_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box *room)
{
    const double height = (FRAY_FIELD_COUNT + 2) * (ROW_HEIGHT + ROW_GAP) + ROW_GAP + 2 * PADDING;
    ui_box panel = gui_panel(gui, box_cut_top(room, height, MARGIN));
    show_level(shipyard, gui, box_cut_top(&panel, ROW_HEIGHT, 2 * ROW_GAP), ALL_FIELDS);
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        show_level(shipyard, gui, box_cut_top(&panel, ROW_HEIGHT, ROW_GAP), field);
    ui_box row = box_cut_bottom(&panel, ROW_HEIGHT, 0);
    const fray_part *race = shipyard->ratings.race;
    gui_tooltip(gui, row, part_text(race).text);
    if (gui_choice(gui, box_cut_right(&row, 160, GAP), "Race", race->name))
        shipyard_open_picker(shipyard, pick_race, index_of(shipyard, race));
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Race");
}
