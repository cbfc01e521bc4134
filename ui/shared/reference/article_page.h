/* The page of the reference that shows one article. */
#ifndef UI_SHARED_REFERENCE_ARTICLE_PAGE_H
#define UI_SHARED_REFERENCE_ARTICLE_PAGE_H

#include "kit/draw/canvas.h"
#include "shared/reference/articles.h"

/* Draws it from the top of `room`, and returns the height that it takes. */
double article_page_draw(ui_canvas *canvas, ui_box room, ui_article article);

#endif
