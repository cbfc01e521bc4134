/* The labels of stacks and salvos, which are drawn over the rest to stay readable. */
#ifndef UI_SCREENS_BATTLE_PANELS_STACK_LABELS_H
#define UI_SCREENS_BATTLE_PANELS_STACK_LABELS_H

#include "kit/widgets/gui.h"
#include "screens/battle/panels/danger_map.h"

/* Shares of a stack as it began, from 0 to 1. */
typedef struct ui_strength {
    double ships; /* those that are left */
    double hull;  /* the same, less their damage */
} ui_strength;

ui_strength strength_of(const fray_stack_view *stack);

/* A colour that says how bad it is to have only a share of one's hull. */
ui_color color_of_hull(double share);

/* Names, counts, strength bars and status badges. */
void stack_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

/* In salvo_labels.c: each salvo's count, or its damage and when it lands if the map has that. The
 * second gives the tooltip of the one under the pointer. */
void salvo_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       const ui_danger_map *map);
void salvo_labels_explain(ui_gui *gui, const ui_grid *board, const ui_scene *scene,
                          const ui_danger_map *map);

#endif
