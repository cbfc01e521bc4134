/* A table in a pop-up, from which one row is chosen: by a click, or by Up, Down and Return. Typing
 * narrows it to the rows that hold what is typed, and Tab goes through its tabs. It is called from
 * an overlay's pass. */
#ifndef UI_KIT_WIDGETS_PICKER_H
#define UI_KIT_WIDGETS_PICKER_H

#include "kit/widgets/button.h"
#include "kit/widgets/input_field.h"
#include "kit/widgets/scroll.h"

enum { MAX_COLUMNS = 8 };

enum {
    PICK_PENDING = -1,
    PICK_CANCELLED = -2,
    PICK_ACTION = -3, /* the table's own button was pressed */
    PICK_HELP = -4,   /* help was asked on the row at the cursor */
};

typedef struct ui_column {
    const char *title; /* NULL in the first column for a list without headings */
    double width;      /* 0 in one column, which takes what is left */
    ui_align align;
} ui_column;

typedef struct ui_row {
    ui_string cells[MAX_COLUMNS]; /* the first also names the row's control */
    ui_color inks[MAX_COLUMNS];   /* 0 for the usual */
    const char *icon;
    ui_string ship;     /* the name of a sprite to show in the icon's place */
    ui_string note;     /* shown under the table while the row is pointed at */
    ui_string keywords; /* the search finds these too */
    bool has_help;      /* in a table that `offers_help` */
    int tab;            /* the tab that lists it, besides the first; 0 for every tab */
    bool refused;       /* it cannot be chosen, and the note says why */
} ui_row;

typedef struct ui_table {
    const char *icon;
    const char *title;
    const char *footer; /* shown while there is no note; may be NULL */
    double width;
    const char *const *tabs; /* NULL, or ends with NULL. The first lists every row. */
    const ui_column *columns;
    int column_count;
    int row_count;
    void (*fill)(const void *context, int index, ui_row *row); /* `row` comes zeroed */
    const void *context;
    const ui_button *action; /* beside Cancel; may be NULL */
    bool offers_help;        /* by a button at the end of a row, and by Ctrl+R */
} ui_table;

typedef struct ui_picker {
    int current; /* the row that is marked as chosen so far, or -1 */
    int cursor;
    int tab;
    bool reveals_cursor;
    ui_vec pointer; /* as last seen; the cursor follows it only when it moves */
    char search[FRAY_NAME_SIZE];
    ui_scroll scroll;
} ui_picker;

/* Call it when the overlay opens. */
void picker_reset(ui_picker *picker, int current);

/* The row chosen, or else one of the values above. A row or PICK_CANCELLED closes the overlay. */
int gui_picker(ui_gui *gui, ui_picker *picker, const ui_table *table);

#endif
