/* A scrolling area, moved by the wheel or a finger, by dragging its bar, or by the keyboard's ring.
 */
#ifndef UI_KIT_WIDGETS_SCROLL_H
#define UI_KIT_WIDGETS_SCROLL_H

#include "kit/widgets/gui.h"

/* The bar's share of the box's width. It is kept free even while there is no bar. */
enum { SCROLL_GUTTER = 12 };

/* Start from zeroes. */
typedef struct ui_scroll {
    double offset;
    double limit;     /* the greatest offset, as of the last pass */
    bool follows_end; /* once scrolled to the end, it stays there as the content grows */
    ui_region outer_clip;
    ui_box outer_reach;
} ui_scroll;

/* Returns the box of the whole content. Until scroll_end, only what lies in `box` is drawn or
 * can be touched. */
ui_box scroll_begin(ui_gui *gui, ui_scroll *scroll, ui_box box, double content_height);
void scroll_end(ui_gui *gui, const ui_scroll *scroll);

/* Scrolls as little as it takes for a box that is `room` high to show a stretch of the content. */
void scroll_reveal(ui_scroll *scroll, double top, double height, double room);

#endif
