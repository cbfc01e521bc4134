/* The bar along the bottom: time, and the ways out of the battle. */
#include "battle/state.h"

#include "app.h"
#include "widgets/button.h"

enum { SPEED_WIDTH = 58, GROUP_GAP = 16 };

static const double speeds[] = {SPEED_SLOWEST, 0.5, 1, 2, 4, SPEED_FASTEST, SPEED_INSTANT};

/* The nearest listed speed in a direction, or the same one if there is none. */
static double next_speed(double speed, bool faster)
{
    const size_t count = SDL_arraysize(speeds);
    for (size_t step = 0; step < count; step++) {
        const double other = speeds[faster ? step : count - 1 - step];
        if (faster ? other > speed : other < speed)
            return other;
    }
    return speed;
}

static void show_speed_button(ui_gui *gui, ui_box *row, double *speed, bool faster)
{
    const double next = next_speed(*speed, faster);
    const char *limit = faster ? "This is the fastest" : "This is the slowest";
    if (gui_button(gui, box_cut_right(row, 30, 0),
                   (ui_button){.label = faster ? "+" : "−",
                               .key = faster ? SDLK_PLUS : SDLK_MINUS,
                               .tip = faster ? "Faster" : "Slower",
                               .refusal = next == *speed ? limit : NULL}))
        *speed = next;
}

static void show_time(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    double *speed = &battle->screen.app->settings.speed;
    show_speed_button(gui, row, speed, true);
    text_line(gui->canvas, box_cut_right(row, SPEED_WIDTH, 0), pen_center(FONT_BODY, COLOR_TEXT),
              isinf(*speed) ? "Instant" : phrase("%.3g×", *speed).text);
    show_speed_button(gui, row, speed, false);
    box_cut_right(row, 0, 4);
    const bool watching = match_human_count(battle->match) == 0;
    if (gui_button(gui, box_cut_right(row, BUTTON_HEIGHT, GROUP_GAP),
                   (ui_button){.label = battle->paused ? "Resume" : "Pause",
                               .icon = battle->paused ? "play" : "pause",
                               .icon_only = true,
                               .primary = battle->paused,
                               .key = SDLK_p}) ||
        (watching && gui_key(gui, SDLK_SPACE)))
        battle->paused = !battle->paused;
}

static void show_exits(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    ui_app *app = battle->screen.app;
    if (gui_button(
            gui, box_cut_right(row, BUTTON_HEIGHT, 4),
            (ui_button){.label = "Menu", .icon = "menu", .icon_only = true, .key = SDLK_ESCAPE})) {
        if (match_human_count(battle->match) == 0)
            app_leave_to_menu(app);
        else
            battle->asking = ASKING_LEAVE;
    }
    if (gui_button(
            gui, box_cut_right(row, BUTTON_HEIGHT, 4),
            (ui_button){
                .label = "Controls", .icon = "help", .icon_only = true, .key = SDLK_QUESTION}))
        app->showing_help = true;
}

static void show_mute(ui_settings *settings, ui_gui *gui, ui_box *row)
{
    if (gui_button(gui, box_cut_right(row, BUTTON_HEIGHT, GROUP_GAP),
                   (ui_button){.label = settings->muted ? "Unmute" : "Mute",
                               .icon = settings->muted ? "mute" : "sound",
                               .icon_only = true,
                               .key = SDLK_m}))
        settings->muted = !settings->muted;
}

void time_bar_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, 5, 5);
    show_exits(battle, gui, &row);
    show_mute(&battle->screen.app->settings, gui, &row);
    show_time(battle, gui, &row);
}
