/* All words rise at one speed, so two that start apart stay apart. */
#include "kit/effects/effect_drawing.h"

#include "kit/draw/text.h"

#include <string.h>

enum { PILL_HEIGHT = 24, PLACES_A_RUN = 3, PLACES_TRIED = 42 };

#define WORDS_SECONDS 1.15
#define RISE_A_SECOND 0.26 /* squares, as are the next four */
#define LINE_HEIGHT 0.38
#define LETTER_WIDTH 0.115
#define WORDS_ABOVE 0.62
#define WORDS_BELOW 0.85

ui_box floating_text_box(const ui_effect *words, double time)
{
    const double letters = (double)(SDL_utf8strlen(words->text) + SDL_utf8strlen(words->detail));
    return box_around((ui_vec){words->to.x, words->to.y - RISE_A_SECOND * (time - words->start)},
                      LETTER_WIDTH * (letters + 2), LINE_HEIGHT);
}

static bool has_room(const ui_effects *effects, const ui_effect *words)
{
    const ui_box room = box_inset(floating_text_box(words, words->start), 0, 0.01);
    if (room.y - RISE_A_SECOND * WORDS_SECONDS < -0.55 || room.y + room.h > FRAY_ROWS - 0.5)
        return false;
    for (const ui_effect *other = effects->items; other < effects->items + MAX_EFFECTS; other++)
        if (other->type == EFFECT_TEXT && fabs(other->start - words->start) < WORDS_SECONDS &&
            box_overlap(room, floating_text_box(other, words->start)) > 0)
            return false;
    return true;
}

void effects_add_text(ui_effects *effects, ui_floating_text words)
{
    ui_effect pill = {EFFECT_TEXT, words.start, WORDS_SECONDS, .color = words.color};
    fray_text_copy(pill.text, sizeof pill.text, words.text);
    fray_text_copy(pill.detail, sizeof pill.detail, words.detail ? words.detail : "");
    const double half = floating_text_box(&pill, words.start).w / 2;
    pill.to.x = clamp(words.at.x, half - 0.5, FRAY_COLUMNS - 0.5 - half);
    /* Outward by half a line at a time, a run of places on one side and then on the other. */
    for (int place = 0; place < PLACES_TRIED; place++) {
        const int run = place / PLACES_A_RUN;
        const int steps = run / 2 * PLACES_A_RUN + place % PLACES_A_RUN;
        const double out = steps * LINE_HEIGHT / 2;
        pill.to.y = words.at.y + (run % 2 != words.below ? WORDS_BELOW + out : -WORDS_ABOVE - out);
        if (has_room(effects, &pill)) {
            effects_add(effects, pill);
            return;
        }
    }
}

void draw_floating_text(const effect_frame *now)
{
    ui_canvas *canvas = now->canvas;
    const ui_effect *effect = now->effect;
    const double opacity = swell(now->age, 0.06, 0.75);
    const ui_font font = strpbrk(effect->text, "0123456789") ? FONT_HEADING : FONT_BOLD;
    const double text = text_width(canvas, font, effect->text);
    const double detail = effect->detail[0] ? text_width(canvas, FONT_BOLD, effect->detail) + 8 : 0;
    const ui_box room = floating_text_box(effect, effect->start + now->age * effect->duration);
    ui_box box = box_keep_inside(
        box_around(grid_point(now->grid, box_center(room)), text + detail + 18, PILL_HEIGHT),
        now->grid->box);
    paint_box(canvas, box, PILL_HEIGHT, color_fade(COLOR_SPACE, 0.85 * opacity));
    paint_outline(canvas, box, PILL_HEIGHT, 1, color_fade(effect->color, 0.3 * opacity));
    box = box_inset(box, 8.5, 0);
    text_line(canvas, box, pen_left(font, color_fade(effect->color, opacity)), effect->text);
    text_line(canvas, box, pen_right(FONT_BOLD, color_fade(COLOR_DANGER, opacity)), effect->detail);
}
