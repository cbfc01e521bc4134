#include "shared/options_sheet.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "shared/app_state.h"
#include "shared/speed_control.h"

enum {
    SHEET_WIDTH = 830,
    ROW_HEIGHT = 64,
    CONTROL_WIDTH = 320,
    CONTROL_HEIGHT = 34,
    READOUT_WIDTH = 62,
    VOLUME_STEPS = 20,
    KNOB_RADIUS = 8,
    DONE_WIDTH = 140,
};

/* Shows an option's control. `step` is -1 or 1 if a key asks for the next value, and else 0. */
typedef void option_control(ui_app *app, ui_box box, int step);

static void set_volume(ui_app *app, double volume)
{
    volume = round(clamp(volume, 0, 1) * VOLUME_STEPS) / VOLUME_STEPS;
    if (volume == app->settings.volume && !app->settings.muted)
        return;
    app->settings.volume = volume;
    app->settings.muted = false;
    sound_play(&app->sounds, SOUND_LASER, 0);
}

static void show_volume(ui_app *app, ui_box box, int step)
{
    ui_gui *gui = &app->gui;
    const ui_settings *settings = &app->settings;
    const ui_box readout = box_cut_right(&box, READOUT_WIDTH, 0);
    const ui_box track = box_around(box_center(box), box.w - 2 * KNOB_RADIUS, 6);
    const bool pointing = gui->input.type == INPUT_PRESS || gui->input.type == INPUT_DRAG;
    const ui_touch touch = gui_draggable(gui, "Volume", box);
    if (touch.held && pointing)
        set_volume(app, progress(gui->pointer.x, track.x, track.x + track.w));
    if (step != 0)
        set_volume(app, settings->volume + (double)step / VOLUME_STEPS);
    const ui_color ink = settings->muted ? COLOR_FAINT : COLOR_ACCENT;
    paint_meter(gui->canvas, track, settings->volume, ink);
    paint_disc(gui->canvas, (ui_vec){track.x + track.w * settings->volume, box_center(track).y},
               KNOB_RADIUS, color_mix(ink, COLOR_WHITE, touch.hovered || touch.held ? 0.5 : 0));
    text_line(gui->canvas, readout, pen_right(FONT_BOLD, COLOR_TEXT),
              settings->muted ? "Muted" : string_format("%.0f%%", 100 * settings->volume).text);
}

static void show_text_size(ui_app *app, ui_box box, int step)
{
    static const char *const labels[] = {"Normal", "Large", "Largest"};
    static const double sizes[] = {1, 1.12, TEXT_SIZE_LARGEST};
    const int count = SDL_arraysize(sizes);
    int chosen = 0;
    while (chosen + 1 < count && app->settings.text_size > (sizes[chosen] + sizes[chosen + 1]) / 2)
        chosen++;
    if (gui_segments(&app->gui, box, labels, count, &chosen) || step != 0)
        app->settings.text_size = sizes[SDL_clamp(chosen + step, 0, count - 1)];
}

static void show_speed(ui_app *app, ui_box box, int step)
{
    if (step != 0)
        app->settings.speed = speed_after(app->settings.speed, step > 0);
    gui_speed(&app->gui, box, &app->settings.speed);
}

/* The first label stands for false. */
static void show_pair(ui_gui *gui, ui_box box, const char *const labels[2], bool *flag, int step)
{
    int chosen = step != 0 ? step > 0 : *flag;
    gui_segments(gui, box, labels, 2, &chosen);
    *flag = chosen == 1;
}

static void show_win_chance(ui_app *app, ui_box box, int step)
{
    show_pair(&app->gui, box, (const char *[]){"Shown", "Hidden"}, &app->settings.hides_win_chance,
              step);
}

static void show_turn_ending(ui_app *app, ui_box box, int step)
{
    show_pair(&app->gui, box, (const char *[]){"End themselves", "Wait for me"},
              &app->settings.keeps_turns_open, step);
}

static void show_motion(ui_app *app, ui_box box, int step)
{
    show_pair(&app->gui, box, (const char *[]){"Full", "Reduced"}, &app->settings.reduced_motion,
              step);
}

static const struct {
    const char *name;
    const char *meaning;
    option_control *show;
} options[] = {
    {"Volume", "M mutes the sound on any screen.", show_volume},
    {"Text size", "For every screen.", show_text_size},
    {"Speed", "How fast battles are shown.", show_speed},
    {"Win chance", "During a battle. The result always shows it.", show_win_chance},
    {"Turns", "When your stack has nothing left to do.", show_turn_ending},
    {"Motion", "Reduced: a still camera, and no shakes or flashes.", show_motion},
};

enum { OPTION_COUNT = SDL_arraysize(options) };

static void show_option(ui_app *app, ui_box row, int index)
{
    ui_gui *gui = &app->gui;
    if (gui->input.type == INPUT_PRESS && gui_hovers(gui, row))
        app->chosen_option = index;
    const bool chosen = index == app->chosen_option;
    if (chosen)
        paint_box(gui->canvas, row, CORNER, color_fade(COLOR_RAISED, 0.5));
    row = box_inset(row, MARGIN, 7);
    const ui_box control = box_cut_right(&row, CONTROL_WIDTH, GAP);
    text_line(gui->canvas, box_cut_top(&row, row.h / 2, 0),
              pen_left(FONT_BOLD, chosen ? COLOR_ACCENT : COLOR_TEXT), options[index].name);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), options[index].meaning);
    options[index].show(app, box_around(box_center(control), control.w, CONTROL_HEIGHT),
                        chosen ? gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT) : 0);
}

static void show_options(void *owner, ui_gui *gui)
{
    ui_app *app = owner;
    ui_box room = gui_sheet(gui, SHEET_WIDTH,
                            SHEET_FRAME + OPTION_COUNT * ROW_HEIGHT + PADDING + BUTTON_HEIGHT,
                            "options", "Options");
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    app->chosen_option = (app->chosen_option + step + OPTION_COUNT) % OPTION_COUNT;
    ui_box foot = box_cut_bottom(&room, BUTTON_HEIGHT, PADDING);
    room = box_inset(room, -MARGIN, 0);
    for (int index = 0; index < OPTION_COUNT; index++)
        show_option(app, box_cut_top(&room, ROW_HEIGHT, 0), index);
    gui_done(gui, box_cut_right(&foot, DONE_WIDTH, GAP), "Done");
    text_line(gui->canvas, foot, pen_left(FONT_BODY, COLOR_DIM),
              "The arrow keys choose and change. F10 opens this on any screen.");
    if (gui_key(gui, SDLK_F10))
        overlay_dismiss(gui);
}

void options_sheet_open(ui_app *app)
{
    app->chosen_option = 0;
    overlay_open(&app->dialogs, show_options, app);
}
