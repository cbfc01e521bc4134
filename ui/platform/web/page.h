/* The calls between the game, which runs in a worker, and the page in packaging/web. */
#ifndef UI_PLATFORM_WEB_PAGE_H
#define UI_PLATFORM_WEB_PAGE_H

#include "platform/limited_work.h"

#include <SDL_rect.h>
#include <stdatomic.h>
#include <stdbool.h>

/* For what the page cannot tell at once. Start from zeroes. */
typedef struct page_answer {
    atomic_uint given;
    intptr_t value;
} page_answer;

intptr_t page_await(page_answer *answer);

/* The page's functions, which page_calls.js lists too. Each runs on the page's thread while its
 * caller waits. */

void page_open_display(void);

void page_show_busy(bool is_busy);

void page_start_typing(int x, int y, int width, int height);
void page_stop_typing(void);
void page_copy(const char *text);
void page_paste(page_answer *text); /* for free; may be NULL */

bool page_start_sound(int sample_rate);
void page_stop_sound(void);

/* Fills a square of red, green, blue and alpha bytes. Returns the advance, or -1 on failure. */
int page_draw_glyph(uint32_t character, int size, bool bold, void *pixels, int edge, int left,
                    int baseline);

void page_pick(bool folder);
void page_show_files(void);
void page_download(const char *path);
void page_offer_download(const char *path);

void page_lock(const char *folder, page_answer *handle); /* 0 if it is locked */
void page_unlock(intptr_t handle);
int page_tab_number(void);

void page_work(ui_limited_work *work, const void *input, size_t input_size, void *result,
               size_t result_size, int milliseconds, int bytes, page_answer *succeeded);

/* Covers the game with a message. */
void page_fail(const char *cause);

/* This one returns at once, and the page reads the arrays until it answers. `pixels` holds the
 * parts one after another, as rows of red, green, blue and alpha bytes. */
void page_post_frame(int width, int height, const uint32_t *pixels, size_t size,
                     const SDL_Rect *parts, int count, page_answer *copied);

/* The game's functions, which meson.build lists too. The page calls them on its own thread. Places
 * are in CSS pixels. */

void game_resize(int width, int height, double density, bool seen);

/* The screen has shown the last frame. */
void game_refresh(void);

void game_move_mouse(int x, int y);
void game_press_mouse(int x, int y, bool is_right, bool is_down);
void game_lose_mouse(void);
void game_turn_wheel(int notches);

typedef enum game_touch_phase { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL } game_touch_phase;

/* This place runs from 0 to 1 across the canvas. */
void game_touch(game_touch_phase phase, int finger, float x, float y);

/* The names are SDL's for a key and a scancode. The second may be empty. */
void game_press_key(const char *name, const char *place, int modifiers, bool repeats);
void game_type(const char *text, bool is_composing);

void game_open_file(const char *path);

/* Pairs of left and right samples, which last until the next call. */
enum { MOST_SOUND_FRAMES = 1024 };
const float *game_render_sound(size_t frames);

/* This one is called in another copy of the program, where functions have the same addresses. */
bool game_work(ui_limited_work *work, const void *input, size_t input_size, void *result);

#endif
