/* The state of the shipyard screen, and the functions that its files share. */
#ifndef UI_SCREENS_SHIPYARD_STATE_H
#define UI_SCREENS_SHIPYARD_STATE_H

#include "kit/widgets/picker.h"
#include "screens/shipyard/part_slots.h"
#include "screens/shipyard/test_battle.h"
#include "screens/shipyard/weapon_ranking.h"
#include "shared/analysis/live_odds.h"
#include "shared/app_state.h"
#include "shared/editor/file_bar.h"

enum { CONTROL_HEIGHT = 32, HEADING_LINE = 22, PRESET_COUNT = 8, MOST_ENEMY_SCENARIOS = 64 };

/* The columns of a table of designs. */
enum { DESIGN_NAME, DESIGN_HULL, DESIGN_ROLE, DESIGN_WEAPONS, DESIGN_TECH, DESIGN_COST };
enum { DESIGN_TABLE_WIDTH = 1200 };

typedef struct ui_shipyard ui_shipyard;

typedef struct ui_design_test {
    bool enemy_chosen; /* if not, it is a stock design of like tech */
    ui_enemy enemy;
    ui_test_size size;

    bool stale;
    int64_t revision;               /* of the library, which the rest was computed for */
    int design_index;               /* likewise: of the selected design, counted over all pages */
    fray_scenario *battle_scenario; /* NULL if there can be none, and `refusal` says why */
    ui_string refusal;
    ui_job *job;
    bool known;
    ui_exchanges exchanges;
    ui_live_odds odds;
    ui_scroll scroll;
} ui_design_test;

/* The side that the design fights for. */
static inline fray_side test_side(const ui_design_test *test)
{
    return (fray_side)!test->enemy.side;
}

/* It owns the battles whose sides can be the enemy. */
typedef struct ui_enemy_list {
    fray_scenario *given_battle; /* that the shipyard was opened for, or NULL */
    fray_side given_side;        /* the enemy's in it */
    int scenario_count;
    fray_scenario *scenarios[MOST_ENEMY_SCENARIOS]; /* stock ones; NULL where a mod spoils one */
    int row_count;
} ui_enemy_list;

/* A ui_design_request that the shipyard is answering, with a library of its own. */
typedef struct ui_open_request {
    const fray_fleet *side; /* in the given battle; NULL if there is no request */
    int64_t budget;
    char taken_names[FRAY_MAX_FLEET_STACKS][FRAY_NAME_SIZE];
    ui_string automatic_name; /* of the design as it came; one that keeps it is named anew */
    bool accepted;
    fray_design answer;
} ui_open_request;

struct ui_shipyard {
    ui_screen screen;
    ui_design_library *library;
    ui_open_request request;
    fray_design_file *stock;
    fray_known_parts known; /* of the side that it was opened for; otherwise zeroed */
    fray_tech side_tech;    /* likewise */
    fray_ratings ratings;   /* of the selected design */
    ui_design_test test;
    ui_enemy_list enemies;
    int pointed_part_slot; /* lit in both the list and the space bar; -1 for none */
    ui_file_bar file_bar;
    int highlighted_picture; /* in the picture chooser, as fray_stock_art_name counts */

    ui_picker picker;
    ui_part_slot part_slot;            /* whose part is being picked */
    ui_weapon_ranking ranking;         /* while a weapon is picked */
    int64_t ranked_revision;           /* of the library */
    bool sorts_by_tech;                /* and not by the ranking */
    fray_design new_design;            /* waits for a slot */
    fray_design presets[PRESET_COUNT]; /* automatic designs on offer */
};

/* NULL if the screen is another. */
ui_shipyard *shipyard_of(ui_screen *screen);

/* These show a notice if the change cannot be made. See library_change for `subject`. */
void shipyard_change(ui_shipyard *shipyard, const ui_design_page *page, int slot,
                     const char *subject);
void shipyard_put(ui_shipyard *shipyard, const fray_design *design, const char *subject);

/* The selected design's tech, but for the fields that a side with known parts gives. */
fray_tech shipyard_tech(const ui_shipyard *shipyard);

/* Whether the side that the shipyard was opened for gives its known parts, and this is not one. */
bool shipyard_lacks(const ui_shipyard *shipyard, const fray_part *part);

/* Brings the ratings and the test battle up to date with the library. */
void shipyard_refresh(ui_shipyard *shipyard);

/* design_tables.c: opens an overlay that calls shipyard_pick, with row `current` highlighted. */
void shipyard_open_picker(ui_shipyard *shipyard, ui_overlay_pass *pass, int current);
int shipyard_pick(ui_shipyard *shipyard, ui_gui *gui, ui_table table);

/* shipyard_pick for a table of designs, whose `fill` calls shipyard_describe. */
int shipyard_pick_design(ui_shipyard *shipyard, ui_gui *gui, ui_table table);
void shipyard_describe(const ui_shipyard *shipyard, const fray_design *design, ui_row *row);

/* The known designs: those in the slots, and then the stock ones. NULL past the last. */
const fray_design *shipyard_known_design(const ui_shipyard *shipyard, int index);
int shipyard_known_design_count(const ui_shipyard *shipyard);
void shipyard_describe_known(const void *context, int index, ui_row *row);

/* shipyard_pick_design, with the known designs added to the table's count of rows. */
int shipyard_pick_known_design(ui_shipyard *shipyard, ui_gui *gui, ui_table table);

/* design_request.c. The first sets up a shipyard that has only its screen and stock designs. */
bool request_open(ui_shipyard *shipyard, const ui_destination *destination, fray_error *error);
void request_show_header(ui_shipyard *shipyard, ui_gui *gui, ui_box *room);
void request_show_tech(const ui_shipyard *shipyard, ui_gui *gui, ui_box *room);
ui_screen_result request_result(const ui_screen *screen);

/* Gives a design the race and tech of the request's side, if there is a request. */
void request_adapt(const ui_shipyard *shipyard, fray_design *design);

/* Whether the request's side has another design of this name. */
bool request_has_name(const ui_shipyard *shipyard, const char *name);

/* design_slots.c */
fray_design empty_hull(const fray_catalogue *catalogue, const fray_part *otherwise);
void slots_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box);
void slots_open_templates(ui_shipyard *shipyard);
void slots_show_role(ui_shipyard *shipyard, ui_gui *gui, ui_box box);
void slots_show_scrap(ui_shipyard *shipyard, ui_gui *gui, ui_box box);

/* Numbers the name if a design other than that in `slot` has it. With -1, only the request's side
 * is asked. */
void shipyard_make_name_unique(const ui_shipyard *shipyard, fray_design *design, int slot);

/* Puts a design in a slot under a name that no other has. Any other design loses that role. */
void slots_insert(ui_shipyard *shipyard, int slot, fray_design design);
extern const char new_design_name[];

/* parts_panel.c, part_picker.c, ship_panel.c, auto_design.c and tech_panel.c */
void parts_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box);
void part_picker_open(ui_shipyard *shipyard, ui_part_slot part_slot);
bool part_is_advanced(const fray_part *part, const fray_ratings *ratings);
void ship_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box);
void auto_design_open(ui_shipyard *shipyard);
void tech_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box *room);

/* picture_chooser.c */
void picture_chooser_open(ui_shipyard *shipyard);

/* test_panel.c */
void test_panel_refresh(ui_shipyard *shipyard);
void test_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box);
void test_panel_release(ui_design_test *test);
void test_panel_choose(ui_design_test *test, const ui_enemy *enemy);

/* volley_list.c */
double volley_list_height(const ui_exchanges *exchanges);
void volley_list_show(ui_design_test *test, ui_gui *gui, ui_box box);

/* enemy_picker.c */
void enemy_picker_open(ui_shipyard *shipyard);
ui_enemy enemy_list_given(const ui_enemy_list *list);
void enemy_list_release(ui_enemy_list *list);

#endif
