/* The small signs that every screen puts on a stack: the objective's, and the round of arrival. */
#ifndef UI_SHARED_STACK_MARKS_H
#define UI_SHARED_STACK_MARKS_H

#include "kit/draw/canvas.h"

#include <starfray/view.h>

#define COLOR_OBJECTIVE COLOR_ACCENT

enum { MARK_SIZE = 20, ARRIVAL_TAG_HEIGHT = 16 };

const char *objective_icon(fray_objective_type type);

/* Whether a stack is the one that the objective names, or a half of it. */
bool is_marked(const fray_view *view, fray_stack_id id);

/* The place of that stack among its fleet's, or -1 if the objective names none. */
int32_t marked_in_fleet(const fray_view *view);

/* Whether a stack has left the board by the edge of an escape, with the ships that it needed. */
bool has_escaped(const fray_view *view, fray_stack_id id);

void draw_objective_mark(ui_canvas *canvas, ui_vec center, double size, fray_objective_type type);

/* The tag is at the foot of the box, and loses its icon if that is narrow. */
void draw_arrival_tag(ui_canvas *canvas, ui_box box, fray_side side, int32_t round);

/* Both, on the portrait of a scenario's stack. `marked_for` is FRAY_OBJECTIVE_NONE for most. */
void draw_stack_marks(ui_canvas *canvas, ui_box portrait, const fray_stack *stack, fray_side side,
                      fray_objective_type marked_for);

#endif
