/* Characters that the system draws, where its fonts are not files that the game can open. */
#ifndef UI_PLATFORM_SYSTEM_GLYPHS_H
#define UI_PLATFORM_SYSTEM_GLYPHS_H

#include <SDL_surface.h>
#include <stdbool.h>

/* Lengths are in pixels. */
typedef struct ui_system_glyph {
    SDL_Surface *picture; /* the caller's to free; NULL if the system draws none */
    SDL_Point pen;        /* in the picture, on the baseline */
    int advance;
} ui_system_glyph;

ui_system_glyph system_glyph(uint32_t character, int size, bool bold);

#endif
