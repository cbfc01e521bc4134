/* What the parts of the custom battle screen share. */
#ifndef UI_SCREENS_CUSTOM_STATE_H
#define UI_SCREENS_CUSTOM_STATE_H

#include "app/app.h"
#include "kit/os/file_stamp.h"
#include "screens/custom/counter_job.h"
#include "screens/custom/fleet_edits.h"
#include "shared/analysis/live_odds.h"
#include "shared/editor/scenario_editor.h"

enum { SHEET_BUTTON_WIDTH = 120 };

typedef struct ui_custom ui_custom;

/* Passes over something that lies on top of the screen. */
typedef void ui_overlay(ui_custom *custom, ui_gui *gui);

typedef enum ui_design_source { SOURCE_STOCK, SOURCE_SHIPYARD, SOURCE_FILE } ui_design_source;

struct ui_custom {
    ui_screen screen;
    ui_desk desk;
    ui_fleet_costs fleets;
    ui_string remark; /* on what was done last */
    int64_t remarked_revision;

    /* From the lowest up. A list may lie on a sheet, and the desk's cover on both. */
    ui_overlay *sheet;
    ui_overlay *list;
    ui_picker picker;

    /* What they are about. */
    fray_side side;
    int base_slot;
    const fray_part *parts[FRAY_MAX_PARTS];
    int part_count;
    bool watching; /* the battle that waits for over-full designs to be allowed */

    ui_design_source source;
    fray_design_file *stock_designs;
    fray_design_file *file_designs; /* NULL before one is opened */
    ui_path file_path;
    ui_file_stamp file_stamp;
    ui_scroll design_scroll;

    int64_t random_tech;
    int64_t random_budget;
    bool random_mirror;
    int64_t counter_budget;
    int counter_effort;
    ui_job *counter_job;

    /* These follow the draft. */
    int64_t followed_revision;
    ui_live_odds odds;
    fray_setup *setup;  /* NULL while the draft has a fault */
    fray_view deployed; /* points into `setup` */
};

static inline fray_tactical *tactical_of(const ui_custom *custom)
{
    return &custom->desk.draft.scenario->tactical;
}

/* Shown until the draft next changes. */
static inline void custom_remark(ui_custom *custom, ui_string remark)
{
    custom->remark = remark;
    custom->remarked_revision = draft_revision(&custom->desk.draft);
}

/* battlefield.c */
void battlefield_deploy(ui_custom *custom);
void battlefield_show(ui_custom *custom, ui_gui *gui, ui_box box);

/* colony.c */
ui_overlay colony_sheet;

/* documents.c */
extern const ui_desk_owner custom_desk_owner;

/* fleets.c */
void fleet_panel_show(ui_custom *custom, ui_gui *gui, ui_box box, fray_side side);

/* gallery.c */
ui_overlay design_picker_sheet;

/* Whether another program has changed the file whose designs are on show. */
bool design_picker_is_stale(const ui_custom *custom);
void design_picker_reload(ui_custom *custom);

/* helpers.c: random fleets, equal costs and the search for a counter. */
void fill_panel_show(ui_custom *custom, ui_gui *gui, ui_box *room);
void fill_panel_collect_counter(ui_custom *custom);
void fill_panel_stop_search(ui_custom *custom); /* and closes any sheet */

/* overlays.c */
typedef struct ui_option {
    const char *name;
    const char *meaning;
} ui_option;

void list_open(ui_custom *custom, ui_overlay *list, int current);

/* The row that was chosen, or else a negative number. */
int list_pick(ui_custom *custom, ui_gui *gui, ui_table table);
int list_pick_option(ui_custom *custom, ui_gui *gui, const char *icon, const char *title,
                     const ui_option *options, int count);
void sheet_show_done(ui_custom *custom, ui_gui *gui, ui_box *footer);

/* rules.c */
ui_overlay rules_sheet;
ui_string rules_title(const fray_rules *rules);

/* sides.c: who plays a fleet, its race and tech, and when it may retreat. */
void fleet_options_show(ui_custom *custom, ui_gui *gui, ui_box row, fray_side side);

#endif
