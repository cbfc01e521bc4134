/* Shapes with smooth edges. Those named "paint" cover what is under them; those named "shine" add
 * light to it, and fade softly to their edge. */
#ifndef UI_KIT_DRAW_SHAPES_H
#define UI_KIT_DRAW_SHAPES_H

#include "kit/draw/canvas.h"

void paint_box(ui_canvas *canvas, ui_box box, double radius, ui_color color);
void paint_outline(ui_canvas *canvas, ui_box box, double radius, double width, ui_color color);
void paint_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color);
void paint_disc(ui_canvas *canvas, ui_vec center, double radius, ui_color color);

/* A track with its left `share` filled. */
void paint_meter(ui_canvas *canvas, ui_box box, double share, ui_color color);

void shine_spot(ui_canvas *canvas, ui_vec center, double radius, ui_color color);
void shine_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color);

/* A line that fades away toward its tail. */
void shine_streak(ui_canvas *canvas, ui_vec tail, ui_vec head, double width, ui_color color);
void shine_ring(ui_canvas *canvas, ui_vec center, double radius, double width, ui_color color);

/* A ring that is bright at `angle` and dark on its far side. */
void shine_arc(ui_canvas *canvas, ui_vec center, double radius, double width, double angle,
               ui_color color);

#endif
