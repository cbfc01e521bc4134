#include "shared/speed_control.h"

#include "kit/widgets/button.h"
#include "shared/storage/settings.h"

enum { STEPPER_WIDTH = 30 };

static const double speeds[] = {SPEED_SLOWEST, 0.5, 1, 2, 4, SPEED_FASTEST, SPEED_INSTANT};

double speed_after(double speed, bool faster)
{
    const size_t count = SDL_arraysize(speeds);
    for (size_t step = 0; step < count; step++) {
        const double other = speeds[faster ? step : count - 1 - step];
        if (faster ? other > speed : other < speed)
            return other;
    }
    return speed;
}

static void show_speed_button(ui_gui *gui, ui_box box, double *speed, bool faster)
{
    const double next = speed_after(*speed, faster);
    const char *limit = faster ? "This is the fastest" : "This is the slowest";
    if (gui_button(gui, box,
                   (ui_button){.label = faster ? "+" : "−",
                               .key = faster ? SDLK_PLUS : SDLK_MINUS,
                               .tip = faster ? "Faster" : "Slower",
                               .refusal = next == *speed ? limit : NULL}))
        *speed = next;
}

void gui_speed(ui_gui *gui, ui_box box, double *speed)
{
    show_speed_button(gui, box_cut_right(&box, STEPPER_WIDTH, 0), speed, true);
    show_speed_button(gui, box_cut_left(&box, STEPPER_WIDTH, 0), speed, false);
    text_line(gui->canvas, box, pen_center(FONT_BODY, COLOR_TEXT),
              *speed == SPEED_INSTANT ? "Instant" : string_format("%.3g×", *speed).text);
}
