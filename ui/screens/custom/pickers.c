/* Opens and shows the custom battle's pop-up lists. */

#include "screens/custom/state.h"

enum { OPTION_WIDTH = 110, OPTIONS_WIDTH = 560 };

void list_open(ui_custom *custom, ui_overlay_pass *list, int current)
{
    custom_open(custom, list);
    picker_reset(&custom->picker, current);
}

int list_pick(ui_custom *custom, ui_gui *gui, ui_table table)
{
    const int row = gui_picker(gui, &custom->picker, &table);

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
