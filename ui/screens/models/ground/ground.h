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
    ui_theatre theatre;
    ui_ground_tool tool;
    int32_t brush_spread; /* its width in cells, less one */
    ui_stroke stroke;
    ui_camera camera;
    ui_sight sight; /* in the last pass */
    ui_terrain terrain;
    fray_ground_census heads; /* as painted */
    ui_ground_fight fight;
} ui_ground;

extern const ui_theatre_type ground_theatre;

static inline fray_ground *field_of(const ui_ground *screen)
{
    return theatre_scenario(&screen->theatre)->ground;
}

static inline bool is_painting(const ui_ground *screen)
{
    return screen->theatre.phase == THEATRE_EDITING && screen->tool != TOOL_MOVE;
}

/* painter.c: the tools, and what the pointer and keys do to the field. */
void painter_show_tools(ui_ground *screen, ui_gui *gui, ui_box row);
void painter_take_input(ui_ground *screen, ui_gui *gui);
void painter_draw_brush(const ui_ground *screen, ui_canvas *canvas, fray_square cell);
void painter_count_heads(ui_ground *screen);

/* stage.c: the field in `sight`. `pointed` is the cell under the pointer, or NULL. */
void stage_draw(ui_ground *screen, ui_canvas *canvas, const fray_square *pointed);
bool stage_is_animating(const ui_ground *screen);
fray_ground_piece stage_piece_at(const ui_ground *screen, fray_square cell);

/* panels.c */
enum { RULES_PANEL_HEIGHT = 218 };
void panels_show_rules(ui_ground *screen, ui_gui *gui, ui_box box);
void panels_show_charts(const ui_ground *screen, ui_gui *gui, ui_box box);

#endif
