/* The state of the attrition screen, and the functions that its files share. */
#ifndef UI_SCREENS_MODELS_ATTRITION_STATE_H
#define UI_SCREENS_MODELS_ATTRITION_STATE_H

#include "kit/widgets/scroll.h"
#include "screens/models/attrition/playback.h"
#include "screens/models/model_page.h"

typedef struct ui_fleet_choice {
    fray_side side;
    int32_t index;
} ui_fleet_choice;

typedef enum ui_grab { GRAB_NOTHING, GRAB_SYSTEM, GRAB_FLEET } ui_grab;

typedef struct ui_attrition {
    ui_model_page model_page;
    ui_attrition_playback playback;
    bool stepping; /* one step plays although the battle is paused */
    ui_scroll editor_scroll;
    ui_fleet_choice chosen; /* being dragged, or having its course set */
    ui_grab grab;
    int32_t span; /* of the map, which keeps its scale during a drag */
} ui_attrition;

static inline fray_attrition *edited_setup(const ui_attrition *screen)
{
    return model_page_scenario(&screen->model_page)->attrition;
}

/* setup_form.c */
void setup_form_show(ui_attrition *screen, ui_gui *gui, ui_box box);

/* star_map.c: `box` is square. */
void star_map_show(ui_attrition *screen, ui_gui *gui, ui_box box);
ui_vec star_map_point(const ui_attrition *screen, ui_box box, fray_square place);

/* closeup.c */
void closeup_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box);

/* text_panels.c */
double message_panel_height(void);
void description_panel_show(const fray_scenario *scenario, ui_gui *gui, ui_box box);
void message_panel_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box);
void loss_panel_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box);
ui_string attrition_verdict(const ui_attrition_playback *playback, ui_color *color);

#endif
