#include "shared/campaign_art.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "kit/draw/shapes.h"

typedef struct mood_look {
    const char *expression; /* ends the name of the art that adds the eyes and the mouth */
    ui_color frame;
    ui_color backlight;
    ui_color veil;
} mood_look;

static const mood_look mood_looks[] = {
    [MOOD_CALM] = {"calm", COLOR_FAINT, 0xff3c62a8U, 0},
    [MOOD_ANGRY] = {"angry", COLOR_DANGER, 0xffe02c14U, 0x14ff2010U},
    [MOOD_WEARY] = {"weary", 0xff3c4560U, 0xff444c5cU, 0x38202838U},
};

static void draw_layer(ui_canvas *canvas, ui_box square, const char *name)
{
    art_draw(canvas, (ui_sprite){.name = name, .size = square.w, .center = box_center(square)});
}

static void draw_backlight(ui_canvas *canvas, ui_box square, ui_color color)
{
    const ui_region former = canvas_clip(canvas, square);
    shine_spot(canvas, box_center(square), square.w * 0.8, color);
    shine_ring(canvas, box_center(square), square.w * 0.43, square.w * 0.03,
               color_fade(color, 0.45));
    canvas->clip = former;
}

void draw_leader(ui_canvas *canvas, ui_box box, const char *race, ui_mood mood)
{
    const mood_look *look = &mood_looks[mood];
    const bool has_own = asset_find(string_format("leader-%s-calm.svg", race).text);
    const ui_string face = string_format("leader-%s", has_own ? race : "neutral");
    const double size = lesser(box.w, box.h);
    const ui_box frame = box_around(box_center(box), size, size);
    const double border = clamp(size / 80, 1.5, 3);
    const ui_box picture = box_inset(frame, border / 2, border / 2);
    const double radius = 2 * border;
    paint_box(canvas, frame, radius, 0xff0a0f1dU);
    draw_backlight(canvas, picture, look->backlight);
    draw_layer(canvas, picture, face.text);
    draw_layer(canvas, picture, string_format("%s-%s", face.text, look->expression).text);
    paint_box(canvas, frame, radius, look->veil);
    paint_outline(canvas, frame, radius, border, look->frame);
}

const char *icon_of_system_kind(fray_system_kind kind)
{
    static const char *const icons[FRAY_SYSTEM_KIND_COUNT] = {
        [FRAY_SYSTEM_HOME] = "home",         [FRAY_SYSTEM_PATROL] = "patrol",
        [FRAY_SYSTEM_RAID] = "raid",         [FRAY_SYSTEM_ESCORT] = "escort",
        [FRAY_SYSTEM_SIEGE] = "siege",       [FRAY_SYSTEM_DEFENSE] = "defense",
        [FRAY_SYSTEM_AMBUSH] = "warning",    [FRAY_SYSTEM_MONSTER] = "monster",
        [FRAY_SYSTEM_DERELICT] = "derelict", [FRAY_SYSTEM_TRADER] = "trader",
        [FRAY_SYSTEM_CAPITAL] = "capital",   [FRAY_SYSTEM_GUARDIAN] = "guardian",
    };
    return icons[kind];
}
