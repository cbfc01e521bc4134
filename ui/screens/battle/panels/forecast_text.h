/* What each bank would do to the enemy that is pointed at, put into words. */
#ifndef UI_SCREENS_BATTLE_PANELS_FORECAST_TEXT_H
#define UI_SCREENS_BATTLE_PANELS_FORECAST_TEXT_H

#include "screens/battle/orders/click_plan.h"
#include "screens/battle/panels/forecast_cache.h"

/* The most lines that one bank can need. */
enum { MAX_FORECAST_LINES = 9 };

typedef enum ui_tone {
    TONE_ADVANTAGE, /* these two may be left out for want of room */
    TONE_STRENGTH,
    TONE_PLAIN,
    TONE_RESULT,
    TONE_SPREAD, /* a result that has the spread of kills beside it */
    TONE_CAUTION,
    TONE_FUTILE,
} ui_tone;

typedef struct ui_forecast_line {
    ui_tone tone;
    char text[FRAY_NAME_SIZE];
} ui_forecast_line;

typedef struct ui_bank_text {
    const fray_part *weapon;
    bool fires;
    double hit_chance; /* 0 where there is none to show */
    ui_spread spread;
    int line_count;
    ui_forecast_line lines[MAX_FORECAST_LINES];
} ui_bank_text;

/* The acting stack's banks that are ready. Those that the click plan fires come first. */
typedef struct ui_forecast_text {
    int count;
    ui_bank_text banks[FRAY_MAX_BANKS];
} ui_forecast_text;

/* `plan` has a target. One call makes at most one large forecast, and sets the cache's `behind` if
 * more are needed. */
void forecast_text_write(ui_forecast_text *forecast_text, ui_forecast_cache *forecasts,
                         const fray_battle *battle, const fray_view *view,
                         const ui_click_plan *plan);

#endif
