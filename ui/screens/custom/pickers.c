/* What the pop-up lists and sheets share. */
#include "kit/widgets/button.h"
#include "screens/custom/state.h"

enum { OPTION_WIDTH = 110, OPTIONS_WIDTH = 560 };

void list_open(ui_custom *custom, ui_overlay *list, int current)
{
    custom->list = list;
    picker_open(&custom->picker, current);
}

int list_pick(ui_custom *custom, ui_gui *gui, ui_table table)
{
    const int row = gui_picker(gui, &custom->picker, &table);
    if (row != PICK_PENDING)
        custom->list = NULL;
    return row == custom->picker.current ? PICK_CANCELLED : row;
}

static void fill_option(const void *context, int index, ui_row *row)
{
    const ui_option *option = (const ui_option *)context + index;
    row->cells[0] = string_format("%s", option->name);
    row->cells[1] = string_format("%s", option->meaning);
    row->inks[1] = COLOR_DIM;
}

int list_pick_option(ui_custom *custom, ui_gui *gui, const char *icon, const char *title,
                     const ui_option *options, int count)
{
    static const ui_column columns[] = {{.width = OPTION_WIDTH}, {.width = 0}};
    return list_pick(custom, gui,
                     (ui_table){.icon = icon,
                                .title = title,
                                .width = OPTIONS_WIDTH,
                                .columns = columns,
                                .column_count = SDL_arraysize(columns),
                                .row_count = count,
                                .fill = fill_option,
                                .context = options});
}

void sheet_show_done(ui_custom *custom, ui_gui *gui, ui_box *footer)
{
    if (gui_done(gui, box_cut_right(footer, SHEET_BUTTON_WIDTH, GAP), "Done"))
        custom->sheet = NULL;
}
