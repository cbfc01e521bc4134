/* All words rise at one speed, so two that start apart stay apart. */
#include "effects/moment.h"

#include "draw/text.h"

#include <string.h>

enum { PILL_HEIGHT = 24, PLACES_TRIED = 16 };

#define WORDS_SECONDS 1.15
#define RISE_A_SECOND 0.3 /* squares, as are the next three */
#define LINE_HEIGHT 0.38
#define LETTER_WIDTH 0.115
#define WORDS_ABOVE 0.62

ui_box words_room(const ui_effect *words, double time)
{
    const double letters = (double)(SDL_utf8strlen(words->text) + SDL_utf8strlen(words->detail));
    return box_around((ui_vec){words->to.x, words->to.y - RISE_A_SECOND * (time - words->start)},
                      LETTER_WIDTH * (letters + 2), LINE_HEIGHT);
}

static bool has_room(const ui_effects *effects, const ui_effect *words)
{
    const ui_box room = box_inset(words_room(words, words->start), 0, 0.01);
    if (room.y - RISE_A_SECOND * WORDS_SECONDS < -0.55 || room.y + room.h > FRAY_ROWS - 0.5)
        return false;
    for (const ui_effect *other = effects->items; other < effects->items + MAX_EFFECTS; other++)
        if (other->type == EFFECT_WORDS && fabs(other->start - words->start) < WORDS_SECONDS &&
            box_overlap(room, words_room(other, words->start)) > 0)
            return false;
    return true;
}

void effects_add_words(ui_effects *effects, ui_vec at, double start, ui_color color,
                       const char *text, const char *detail)
{
    ui_effect words = {
        .type = EFFECT_WORDS, .start = start, .duration = WORDS_SECONDS, .color = color};
    fray_text_copy(words.text, sizeof words.text, text);
    fray_text_copy(words.detail, sizeof words.detail, detail);
    const double half = words_room(&words, start).w / 2;
    words.to.x = clamp(at.x, half - 0.5, FRAY_COLUMNS - 0.5 - half);
    /* Half a line at a time, above and below by turns. */
    for (int place = 1; place <= 2 * PLACES_TRIED; place++) {
        const int steps = place % 2 ? place / 2 : -place / 2;
        words.to.y = at.y - WORDS_ABOVE + steps * LINE_HEIGHT / 2;
        if (has_room(effects, &words)) {
            effects_add(effects, words);
            return;
        }
    }
}

void draw_words(const moment *now)
{
    ui_canvas *canvas = now->canvas;
    const ui_effect *effect = now->effect;
    const double opacity = swell(now->age, 0.06, 0.75);
    const ui_font font = strpbrk(effect->text, "0123456789") ? FONT_HEADING : FONT_BOLD;
    const double text = text_width(canvas, font, effect->text);
    const double detail = effect->detail[0] ? text_width(canvas, FONT_BOLD, effect->detail) + 8 : 0;
    const ui_box room = words_room(effect, effect->start + now->age * effect->duration);
    ui_box box = box_keep_inside(
        box_around(board_point(now->board, box_center(room)), text + detail + 18, PILL_HEIGHT),
        now->board->box);
    paint_box(canvas, box, PILL_HEIGHT, color_fade(COLOR_SPACE, 0.85 * opacity));
    paint_outline(canvas, box, PILL_HEIGHT, 1, color_fade(effect->color, 0.3 * opacity));
    box = box_inset(box, 8.5, 0);
    text_line(canvas, box, pen_left(font, color_fade(effect->color, opacity)), effect->text);
    text_line(canvas, box, pen_right(FONT_BOLD, color_fade(COLOR_DANGER, opacity)), effect->detail);
}
