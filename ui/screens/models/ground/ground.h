/* The ground model's screen: a field to paint and watch, its rules, and the head counts. */
#ifndef UI_SCREENS_MODELS_GROUND_GROUND_H
#define UI_SCREENS_MODELS_GROUND_GROUND_H

#include "screens/models/ground/playback.h"
#include "screens/models/ground/terrain.h"
#include "screens/models/model_page.h"

/* The brushes have the values of what they paint. */
typedef enum ui_ground_tool { TOOL_GRASS, TOOL_DROID, TOOL_JEDI, TOOL_MOVE } ui_ground_tool;

/* A drag across the field. */
typedef struct ui_stroke {
    bool under_way;
    bool painted; /* and not yet committed */
    ui_vec pointer;
    fray_square cell;
} ui_stroke;

typedef struct ui_ground {
    ui_model_page model_page;
    ui_ground_tool tool;
    int32_t brush_spread; /* the brush's width in cells, less one */
    ui_stroke stroke;
    ui_camera camera;
    ui_viewport viewport; /* in the last pass */
    ui_terrain terrain;
    fray_ground_census painted_counts; /* of the scenario, before any battle */
    ui_ground_playback playback;
} ui_ground;

ui_screen_creator ground_create;

static inline fray_ground *ground_of(const ui_ground *screen)
{
    return model_page_scenario(&screen->model_page)->ground;
}

static inline bool is_painting(const ui_ground *screen)
{
    return screen->model_page.phase == PHASE_EDITING && screen->tool != TOOL_MOVE;
}

/* painter.c: the tools, and what the pointer and keys do to the field. */
void painter_show_tools(ui_ground *screen, ui_gui *gui, ui_box row);
void painter_take_input(ui_ground *screen, ui_gui *gui);
void painter_draw_brush(const ui_ground *screen, ui_canvas *canvas, fray_square cell);
void painter_count_pieces(ui_ground *screen);

/* map_view.c: the field in `viewport`. `pointed` is the cell under the pointer, or NULL. */
void map_view_draw(ui_ground *screen, ui_canvas *canvas, const fray_square *pointed);
bool map_view_is_animating(const ui_ground *screen);
fray_ground_piece map_view_piece_at(const ui_ground *screen, fray_square cell);

/* side_panels.c */
enum { RULES_PANEL_HEIGHT = 218 };
void rules_panel_show(ui_ground *screen, ui_gui *gui, ui_box box);
void charts_panel_show(const ui_ground *screen, ui_gui *gui, ui_box box);

#endif
