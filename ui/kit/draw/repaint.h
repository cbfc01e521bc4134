/* Repainting only what has changed.
 *
 * Everything that is drawn goes through repaint_submit. Usually it is painted there and then. While
 * a frame is being recorded, the calls are kept instead, and each tile of the canvas gets a hash of
 * those that touch it. Only the tiles whose hash differs from the last frame's are painted. So a
 * screen draws all of itself in every frame, and pays only for what moves. */
#ifndef UI_KIT_DRAW_REPAINT_H
#define UI_KIT_DRAW_REPAINT_H

#include "kit/draw/canvas.h"

#include <stddef.h>

typedef struct ui_repaint ui_repaint;

/* Paints the part of a shape that lies in `region`. A pixel's result must not depend on how the
 * shape is divided into regions. */
typedef void ui_painter(const ui_image *frame, ui_region region, const void *shape);

/* Told of each region of the frame that has new pixels. */
typedef void ui_repaint_listener(void *owner, const ui_image *frame, ui_region region);

/* NULL when out of memory. */
ui_repaint *repaint_create(void);
void repaint_destroy(ui_repaint *repaint);

/* `shape` is copied and hashed byte for byte, so it should have no padding, and its bytes must
 * decide its look. What it points to must last until repaint_finish or repaint_stop_recording. */
void repaint_submit(ui_canvas *canvas, ui_region region, ui_painter *painter, const void *shape,
                    size_t size);

/* The calls between these two must cover the whole canvas, as a backdrop does. */
void repaint_record(ui_canvas *canvas);
void repaint_finish(ui_canvas *canvas, ui_repaint_listener *listener, void *owner);

/* Counts the calls of repaint_record. */
uint64_t repaint_frame_number(const ui_canvas *canvas);

/* Paints what has been recorded, and lets the rest of the frame be painted as it is submitted. Call
 * it before writing to the frame directly. Between frames, it makes the next one be painted and
 * reported whole. */
void repaint_stop_recording(ui_canvas *canvas);

#endif
