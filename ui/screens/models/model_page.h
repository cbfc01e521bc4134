/* The screen that the side models share: a scenario is edited, and its battle watched, on one page.
 *
 *     Menu  Title  [name]  file   Undo Redo  New  Stock  Open  Save  Save as
 *     ....... the model's own area: its editor, battle and report .......
 *     Start  Step  Reset   status or fault    - 1x +   Seed  Rematch
 *
 * A model fills a ui_model_page_type, and passes it to model_page_create. Its own struct begins
 * with a ui_model_page, so its functions cast their first argument. The page takes the keys Space,
 * Return, Period, End, R, N, Plus, Minus and Escape. */
#ifndef UI_SCREENS_MODELS_MODEL_PAGE_H
#define UI_SCREENS_MODELS_MODEL_PAGE_H

#include "kit/draw/backdrop.h"
#include "shared/analysis/live_odds.h"
#include "shared/app_state.h"
#include "shared/editor/scenario_editor.h"

enum { VERDICT_BANNER_HEIGHT = 44 };

typedef struct ui_model_page ui_model_page;

/* A battle exists in every phase but the first. */
typedef enum ui_model_phase {
    PHASE_EDITING,
    PHASE_RUNNING,
    PHASE_PAUSED,
    PHASE_OVER,
} ui_model_phase;

typedef struct ui_model_page_type {
    fray_model model;
    ui_editor_kind editor_kind;
    const char *title;                  /* "Armada" */
    const char *work;                   /* "the armada battle", for the question about saving */
    const char *round;                  /* what a battle counts in: "round", "step" */
    const char *sides[FRAY_SIDE_COUNT]; /* for the odds; NULL for "Attacker" and "Defender" */
    ui_color colors[FRAY_SIDE_COUNT];   /* likewise; 0 for the usual ones */
    ui_sky sky;
    size_t size; /* of the model's struct, which starts from zeroes */

    /* For the list of controls: MODEL_PAGE_SHORTCUTS, the model's own, and {NULL, NULL}. */
    const ui_shortcut *shortcuts;

    /* Lays out, draws and acts on input, in every phase. See kit/widgets/gui.h. */
    void (*show)(ui_model_page *model_page, ui_gui *gui, ui_box room);

    /* Roughly the seconds that one core takes over one battle of a checked scenario. The odds fight
     * as many as fit in a second or two, and none if that is too few. */
    double (*battle_seconds)(const fray_scenario *scenario);

    /* Sets up a battle. The scenario has passed its check, and stays as it is until `end`. */
    bool (*begin)(ui_model_page *model_page, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error);

    /* Called each frame while it runs, with time already scaled by the speed. At instant speed
     * `seconds` is INFINITY: do a frame's worth of work, and the next frame will ask for more. A
     * slow round may be a job (kit/jobs.h), and this does nothing until it is done. */
    void (*advance)(ui_model_page *model_page, double seconds);

    /* Plays one round while paused. It may show at once, or through `update`. */
    void (*step)(ui_model_page *model_page);

    /* Whether the battle has ended and been shown to its end. */
    bool (*is_over)(const ui_model_page *model_page);

    /* For the playback bar, while there is a battle: "Round 2 of 6", "The droids win". */
    ui_string (*status)(const ui_model_page *model_page);

    /* What `starfray-sim run --json` prints, once it is over. Freed with fray_text_destroy. */
    char *(*json)(const ui_model_page *model_page);

    /* Frees the battle. Called once for each `begin` that succeeded. */
    void (*end)(ui_model_page *model_page);

    /* The rest may be NULL. */

    /* Adds to the defaults what New should start from. False when out of memory. */
    bool (*init_scenario)(fray_scenario *scenario);

    /* Called when the scenario is not the one that `show` last saw: at the start, and after an
     * edit, undo or open. It need not pass its check. Pointers into the old one are invalid. */
    void (*changed)(ui_model_page *model_page);

    /* For what goes on in any phase, such as fading sparks or a step under way. `seconds` is scaled
     * by the speed, but finite. A job's result causes an update too. Unless the battle runs or
     * `is_animating` says yes, the window sleeps. */
    void (*update)(ui_model_page *model_page, double seconds);
    bool (*is_animating)(const ui_model_page *model_page);

    /* Frees what else the model's struct owns. */
    void (*release)(ui_model_page *model_page);
} ui_model_page_type;

/* clang-format off */
#define MODEL_PAGE_SHORTCUTS                         \
    {"Space or Return", "Start, or pause"},       \
    {".", "One step"},                            \
    {"End", "Skip to the end"},                   \
    {"R", "Reset, to edit or watch again"},       \
    {"N", "Rematch with a fresh seed"},           \
    {"+ and −", "Faster, slower"},                \
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},                           \
    {"Ctrl+N, O, S", "New, open, save"},          \
    {"Escape", "Menu"}
/* clang-format on */

struct ui_model_page {
    ui_screen screen;
    ui_model_phase phase; /* for the model to read, like the seed */
    uint64_t seed;

    /* The rest is private to the page. */

    const ui_model_page_type *type;
    ui_screen_type screen_type; /* with the model's shortcuts */
    ui_scenario_editor editor;
    ui_live_odds odds;
    fray_scenario *fought; /* the copy that the battle began from */
    bool skipping;         /* to the end, whatever the speed */
    int64_t followed_revision;
    bool odds_are_due;
};

/* The scenario being edited. Change it in place, then call model_page_commit. It need not pass its
 * check: the page shows the fault, and refuses to start. */
fray_scenario *model_page_scenario(const ui_model_page *model_page);

/* Makes the edit a version that can be undone. Once `show` has returned, any battle is reset and
 * the odds start again. A run of edits with one `subject`, such as the address of a number, is
 * undone in one step; it may be NULL. Commit a stroke of a brush once, as it ends. */
void model_page_commit(ui_model_page *model_page, const void *subject);

/* A number field for a value of the scenario, which commits each change. */
void model_page_edit_count(ui_model_page *model_page, ui_gui *gui, ui_box box, int32_t *value,
                           ui_number_field field);

/* Why the scenario cannot be fought, with the `key` at fault, or NULL. */
const fray_error *model_page_fault(const ui_model_page *model_page);

/* Draws the panel of live odds, in a box at least 260 wide and odds_panel_height(box.w) high. */
void model_page_show_odds(ui_model_page *model_page, ui_gui *gui, ui_box box);

/* The odds of the scenario as it stands, for their extras; NULL while there are none. */
const fray_odds *model_page_odds(ui_model_page *model_page);

/* Draws a banner in the middle of `room` that says how the battle ended. */
void model_page_draw_verdict(ui_canvas *canvas, ui_box room, const char *verdict, ui_color color,
                             double opacity);

/* Shows the scenario's description, or `otherwise`, centred vertically in the box. If it does not
 * fit, a tooltip has all of it. */
void model_page_show_description(const ui_model_page *model_page, ui_gui *gui, ui_box box,
                                 const char *otherwise);

/* For a model's ui_screen_creator. Without a file, the page starts from the model's first stock
 * scenario. */
ui_screen *model_page_create(ui_app *app, const ui_destination *destination,
                             const ui_model_page_type *type, fray_error *error);

/* NULL if the screen is another. */
ui_model_page *model_page_of(ui_screen *screen);

#endif
