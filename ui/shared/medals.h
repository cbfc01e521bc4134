/* Medals: one for each opponent that the player has beaten, unaided, in each stock or pack
 * scenario. */
#ifndef UI_SHARED_MEDALS_H
#define UI_SHARED_MEDALS_H

#include "shared/navigation.h"
#include "shared/storage/settings_file.h"

#include <starfray/challenge.h>

enum { OPPONENT_COUNT = 4 };

/* The computer players, from the weakest. */
extern const fray_player opponents_by_strength[OPPONENT_COUNT];

typedef enum ui_award_type {
    AWARD_NONE,     /* no lone player won, or the battle is not one that has medals */
    AWARD_WITHHELD, /* the player won, but with help or against a bot */
    AWARD_HELD,     /* the player had this medal already */
    AWARD_NEW,
    AWARD_DAILY, /* an unaided win of the daily battle, which has no medal */
} ui_award_type;

typedef struct ui_award {
    ui_award_type type;
    fray_player opponent; /* whose medal it is, or would have been */
    ui_medals medals;     /* all that the player has for this scenario, this one included */
    ui_string text;       /* a sentence that says what was earned, or why not; empty for none */
    bool of_challenge;    /* `medal` then takes the place of `opponent` and `medals` */
    fray_medal medal;
} ui_award;

/* The name under which a battle's medals are kept; empty if it has none. */
const char *medal_scenario(const ui_battle_origin *origin);

/* What a finished match earned. The answer is the same before and after medals_keep_result. */
ui_award medals_award(const ui_app *app, const ui_match *match);

/* Stores a finished match's medal or daily result, once. A failure is told to the player. */
void medals_keep_result(ui_app *app, ui_match *match);

/* Draws an opponent's medal in a square box; it is faint unless `held`. */
void draw_medal(ui_canvas *canvas, ui_box box, fray_player opponent, bool held);

/* Draws all four from the left of a row, each as wide as the row is high, with their tooltips. */
void medals_show(ui_gui *gui, ui_box row, ui_medals medals);

#endif
