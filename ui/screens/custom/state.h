/* The state of the custom battle screen, and the functions that its files share. */
#ifndef UI_SCREENS_CUSTOM_STATE_H
#define UI_SCREENS_CUSTOM_STATE_H

#include "kit/os/file_stamp.h"
#include "screens/custom/counter_job.h"
#include "screens/custom/design_filter.h"
#include "screens/custom/fleet_edits.h"
#include "screens/custom/need_job.h"
#include "screens/custom/objective_edits.h"
#include "shared/analysis/live_odds.h"
#include "shared/app_state.h"
#include "shared/board/opening_board.h"
#include "shared/editor/scenario_editor.h"

enum { SHEET_BUTTON_WIDTH = 120, FILL_LABEL_WIDTH = 110 };

typedef struct ui_custom ui_custom;

typedef enum ui_design_source {
    SOURCE_STOCK,
    SOURCE_MONSTERS,
    SOURCE_SHIPYARD,
    SOURCE_FILE
} ui_design_source;

/* What "How many do I need?" asks, and how far its search has come. */
typedef struct ui_need_question {
    fray_side side;
    int32_t stack; /* or FRAY_WHOLE_FLEET */
    int target;
    int64_t revision; /* of the document that is searched */
    ui_job *job;
    ui_need_result result;
} ui_need_question;

/* What "Find a counter" asks, and what its search has found. */
typedef struct ui_counter_question {
    fray_side side;
    int64_t budget;
    int effort;
    int64_t revision; /* of the document that `result` is for */
    ui_job *job;
    ui_counter_result result;
} ui_counter_question;

struct ui_custom {
    ui_screen screen;
    ui_scenario_editor editor;
    ui_fleet_costs fleets;
    ui_string remark; /* about the last edit, shown in the odds panel */
    int64_t remarked_revision;

    ui_picker picker;
    ui_need_question need;
    ui_counter_question counter;
    fray_challenge terms; /* with which the battle is to be saved as a challenge */

    /* What the open sheets and pickers are about. */
    fray_side side;
    int32_t stack;
    char stack_name[FRAY_NAME_SIZE]; /* as typed, which may not be a name that it can have */
    int base_slot;
    int known_tab;
    ui_scroll known_scroll;
    const fray_part *parts[FRAY_MAX_PARTS];
    int part_count;
    bool watching; /* Watch, not Fight, started the battle that is being launched */

    ui_design_source source;
    fray_design_file *stock_designs; /* the monsters last */
    size_t stock_ship_count;
    fray_design_file *file_designs; /* NULL before one is opened */
    ui_path file_path;
    ui_file_stamp file_stamp;
    ui_scroll design_scroll;
    ui_design_filter design_filter;

    int64_t random_tech;
    int64_t random_budget;
    bool random_mirror;

    /* These are derived from the scenario after each change. */
    int64_t followed_revision;
    ui_live_odds odds;
    ui_opening_board board;
};

static inline void custom_open(ui_custom *custom, ui_overlay_pass *overlay)
{
    overlay_open(&custom->screen.overlays, overlay, custom);
}

static inline fray_tactical *tactical_of(const ui_custom *custom)
{
    return &custom->editor.scenario->tactical;
}

/* Sets the remark, which is shown until the scenario next changes. */
static inline void custom_remark(ui_custom *custom, ui_string remark)
{
    custom->remark = remark;
    custom->remarked_revision = document_revision(&custom->editor.document);
}

/* custom.c. Commits an edit, unless it gives the scenario a fault. It is then reverted, with a
 * notice under that title. */
void custom_commit_if_valid(ui_custom *custom, const char *refusal);

/* With `--seed`, random fleets and counters are repeatable too. */
uint64_t custom_next_seed(const ui_custom *custom);

/* battlefield_panel.c */
void battlefield_deploy(ui_custom *custom);
void battlefield_show(ui_custom *custom, ui_gui *gui, ui_box box);

/* challenge_sheet.c */
void challenge_button_show(ui_custom *custom, ui_gui *gui, ui_box box);

/* colony_sheet.c */
ui_overlay_pass colony_sheet;

/* counter_sheet.c and counter_report.c */
void counter_button_show(ui_custom *custom, ui_gui *gui, ui_box box);
void counter_sheet_update(ui_custom *custom);
ui_overlay_pass counter_report;

/* fleet_panel.c */
void fleet_panel_show(ui_custom *custom, ui_gui *gui, ui_box box, fray_side side);

/* design_picker.c */
ui_overlay_pass design_picker_sheet;
void design_picker_open(ui_custom *custom, fray_side side);

/* Call it once the stock designs are loaded. */
void design_picker_group_stock(ui_custom *custom);

/* Opens the picker on the designs of a file. The screen owns them from then on. */
void design_picker_take_file(ui_custom *custom, fray_file *file, const char *path);

/* The picker reloads the file whose designs are on show when another program changes it. */
ui_file_watch design_picker_watch(const ui_custom *custom);
void design_picker_reload(ui_custom *custom);

/* fill_panel.c */
void fill_panel_show(ui_custom *custom, ui_gui *gui, ui_box *room);

/* Draws a question with its text, and gives the room for `rows` of settings under that. */
ui_answer fill_form_show(ui_gui *gui, ui_question question, int rows, ui_box *room);
void fill_form_number(ui_gui *gui, ui_box *room, int64_t *value, ui_number_field field,
                      const char *unit);
void fill_form_budget(ui_gui *gui, ui_box *room, int64_t *budget, const char *unit);

/* known_parts_sheet.c */
ui_overlay_pass known_parts_sheet;

/* need_sheet.c */
void need_button_show(ui_custom *custom, ui_gui *gui, ui_box box);
void need_sheet_update(ui_custom *custom);

/* objective_sheet.c */
ui_overlay_pass objective_sheet;
const char *objective_title(const fray_objective *objective);

/* pickers.c */
typedef struct ui_option {
    const char *name;
    const char *meaning;
} ui_option;

void list_open(ui_custom *custom, ui_overlay_pass *list, int current);

/* The row that was chosen, or else a negative number. */
int list_pick(ui_custom *custom, ui_gui *gui, ui_table table);
int list_pick_option(ui_custom *custom, ui_gui *gui, const char *icon, const char *title,
                     const ui_option *options, int count);

/* rules_sheet.c */
ui_overlay_pass rules_sheet;
ui_string rules_title(const fray_rules *rules);

/* stack_sheet.c */
void stack_sheet_open(ui_custom *custom, fray_side side, int32_t stack);

/* fleet_options.c */
void fleet_options_show(ui_custom *custom, ui_gui *gui, ui_box row, fray_side side);

#endif
