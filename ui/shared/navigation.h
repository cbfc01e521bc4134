/* Changing screens. A screen names its destination, and app/screen_table.c says how to create it,
 * so no screen includes another. */
#ifndef UI_SHARED_NAVIGATION_H
#define UI_SHARED_NAVIGATION_H

#include "shared/match.h"
#include "shared/screen.h"

enum { MOST_CALLERS = 4 };

typedef enum ui_screen_id {
    SCREEN_MENU,
    SCREEN_REPLAYS,
    SCREEN_CUSTOM,
    SCREEN_SHIPYARD,
    SCREEN_BATTLE,
    SCREEN_RESULT,
    SCREEN_ARMADA,
    SCREEN_ATTRITION,
    SCREEN_GROUND,
    SCREEN_CAMPAIGN,
    SCREEN_CAMPAIGN_START,
    SCREEN_CAMPAIGN_END,
    SCREEN_CHALLENGE,
    SCREEN_COUNT,
} ui_screen_id;

/* Has the shipyard make or edit one design for a side of a battle:
 *
 *     navigation_call(app, (ui_destination){SCREEN_SHIPYARD, .battle = battle, .side = side,
 *                                           .request = &(ui_design_request){.stack = -1}});
 *
 * The side gives the race, the tech and the known parts, and its other stacks fight beside the
 * design in the odds; it may have none. The caller's `resume` gets the design in its
 * ui_screen_result. That design passes fray_fleet_check_design, has the side's race and tech and no
 * `count_is_max`, and has a name that neither those stacks nor `taken_names` have. The shipyard
 * copies all that it needs, and leaves the player's own designs alone. */
typedef struct ui_design_request {
    int32_t stack;             /* the side's stack that the design replaces, or -1 */
    const fray_design *design; /* to start from; NULL for that stack's, or else an empty hull */
    int64_t budget;            /* BC that buy its ships for the odds; 0 for as much as the enemy */
    const char *taken_names[FRAY_MAX_FLEET_STACKS]; /* of designs without a stack; NULL for none */
} ui_design_request;

/* A screen, and what it is to show. */
typedef struct ui_destination {
    ui_screen_id screen;
    ui_match *match; /* for a battle or a result, which retains it */
    int32_t step;    /* unless 0, a battle shows this order and pauses */
    bool continues;  /* a battle starts from its last order */
    bool finishes;   /* the commodore finishes a battle for the player */
    bool recovers;   /* the shipyard swaps its saved designs for unsaved ones from an earlier run */
    fray_file *file; /* for an editor, which takes what it needs from it; may be NULL */
    const char *path; /* of that file; empty for a stock scenario or standard input */
    /* For the menu: the path of the pack to play with, "" for none, or NULL for no change. */
    const char *pack;
    const fray_fleet *fleet; /* the side that the shipyard designs for, and copies; may be NULL */
    /* Unless NULL, the shipyard copies this tactical battle, and tries its designs for `side`
     * against the other side, under the battle's rules and terrain. */
    const fray_scenario *battle;
    fray_side side;
    const ui_design_request *request; /* for the shipyard, with `battle`; may be NULL */
    const char *challenge; /* for a challenge, which copies `battle`: see challenge_key */
} ui_destination;

/* NULL on failure. `error` starts as the out-of-memory error. */
typedef ui_screen *ui_screen_creator(ui_app *app, const ui_destination *destination,
                                     fray_error *error);

typedef struct ui_screen_entry {
    ui_screen_creator *create;
    const char *failure; /* the title of the notice if `create` fails */
} ui_screen_entry;

typedef enum ui_transition {
    TRANSITION_REPLACE, /* the present screen is destroyed */
    TRANSITION_CALL,    /* the present screen waits, and its `resume` gets the result */
} ui_transition;

/* The change takes effect after the present pass or update. On failure the screen stays. */
bool navigation_try(ui_app *app, ui_destination destination, ui_transition transition,
                    fray_error *error);

/* navigation_try with TRANSITION_REPLACE and TRANSITION_CALL. A failure shows a notice. */
bool navigation_go(ui_app *app, ui_destination destination);
bool navigation_call(ui_app *app, ui_destination destination);

/* The first goes back to the latest caller, or else to the menu. Both ask first if work would be
 * lost. */
void navigation_back(ui_app *app);
void navigation_quit(ui_app *app);

/* What a button that calls navigation_back says: "Menu" or "Back". */
const char *navigation_back_label(const ui_app *app);

/* For the app: carries out a change that is pending. */
void navigation_apply(ui_app *app);

/* For the app: destroys every screen. */
void navigation_close(ui_app *app);

#endif
