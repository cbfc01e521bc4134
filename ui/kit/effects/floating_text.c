/* Places and draws the labels that float up from the board, such as damage. */
#include "kit/effects/effect_drawing.h"

#include "kit/draw/text.h"

#include <string.h>

/* All labels rise at one speed, so two that start apart stay apart. */
enum { PILL_HEIGHT = 24, PLACES_A_RUN = 3, PLACES_TRIED = 42 };

#define LABEL_SECONDS 1.15
#define RISE_A_SECOND 0.26 /* squares, as are the next four */
#define LINE_HEIGHT 0.38
#define LETTER_WIDTH 0.115
#define OFFSET_ABOVE 0.62
#define OFFSET_BELOW 0.85

ui_box floating_text_box(const ui_effect *label, double time)
{
    const double letters = (double)(SDL_utf8strlen(label->text) + SDL_utf8strlen(label->detail));
    return box_around((ui_vec){label->to.x, label->to.y - RISE_A_SECOND * (time - label->start)},
                      LETTER_WIDTH * (letters + 2), LINE_HEIGHT);
}

static bool has_room(const ui_effects *effects, const ui_effect *label)
{
    const ui_box room = box_inset(floating_text_box(label, label->start), 0, 0.01);
    if (room.y - RISE_A_SECOND * LABEL_SECONDS < -0.55 || room.y + room.h > FRAY_ROWS - 0.5)
        return false;
    for (const ui_effect *other = effects->items; other < effects->items + MAX_EFFECTS; other++)
        if (other->type == EFFECT_TEXT && fabs(other->start - label->start) < LABEL_SECONDS &&
            box_overlap(room, floating_text_box(other, label->start)) > 0)
            return false;
    return true;
}

void effects_add_text(ui_effects *effects, ui_floating_text label)
{
    ui_effect pill = {EFFECT_TEXT, label.start, LABEL_SECONDS, .color = label.color,
                      .is_banner = label.is_banner};
    fray_text_copy(pill.text, EFFECT_TEXT_SIZE, label.text);
    fray_text_copy(pill.detail, sizeof pill.detail, label.detail ? label.detail : "");
    const double half = floating_text_box(&pill, label.start).w / 2;
    pill.to.x = clamp(label.at.x, half - 0.5, FRAY_COLUMNS - 0.5 - half);
    /* Tries places further and further out, by half a line at a time: a few on one side, and then a
     * few on the other. */
    for (int place = 0; place < PLACES_TRIED; place++) {
        const int run = place / PLACES_A_RUN;
        const int steps = run / 2 * PLACES_A_RUN + place % PLACES_A_RUN;
        const double out = steps * LINE_HEIGHT / 2;
        pill.to.y =
            label.at.y + (run % 2 != label.below ? OFFSET_BELOW + out : -OFFSET_ABOVE - out);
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
    const ui_box shown = canvas_visible_part(canvas, now->grid->box);
    const ui_grid still = {shown, {shown.w / FRAY_COLUMNS, shown.h / FRAY_ROWS}, 0};
    const ui_vec at = grid_point(effect->is_banner ? &still : now->grid, box_center(room));
    ui_box box = box_keep_inside(box_around(at, text + detail + 18, PILL_HEIGHT), shown);
    paint_box(canvas, box, PILL_HEIGHT, color_fade(COLOR_SPACE, 0.85 * opacity));
    paint_outline(canvas, box, PILL_HEIGHT, 1, color_fade(effect->color, 0.3 * opacity));
    box = box_inset(box, 8.5, 0);
    text_line(canvas, box, pen_left(font, color_fade(effect->color, opacity)), effect->text);
    text_line(canvas, box, pen_right(FONT_BOLD, color_fade(COLOR_DANGER, opacity)), effect->detail);
}
