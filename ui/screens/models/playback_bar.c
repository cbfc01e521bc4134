/* The bar along the bottom. */
#include "kit/draw/art.h"
#include "kit/widgets/button.h"
#include "screens/models/page_parts.h"
#include "shared/speed_control.h"

enum {
    BAR_PADDING = 5,
    START_WIDTH = 112,
    TOOL_WIDTH = 38,
    TOOL_GAP = 4,
    RESET_WIDTH = 88,
    SEED_WIDTH = 196,
    ICON_SIZE = 18,
};

static void show_start(ui_theatre *theatre, ui_gui *gui, ui_box box, const char *refusal)
{
    static const ui_button faces[] = {
        [THEATRE_EDITING] = {.label = "Start", .icon = "play", .tip = "Fight the battle"},
        [THEATRE_RUNNING] = {.label = "Pause", .icon = "pause", .tip = "Hold the battle"},
        [THEATRE_PAUSED] = {.label = "Resume", .icon = "play", .tip = "Go on with the battle"},
        [THEATRE_OVER] = {.label = "Again", .icon = "replay", .tip = "Watch the same battle again"},
    };
    ui_button button = faces[theatre->phase];
    button.primary = true;
    button.key = gui->input.key == SDLK_RETURN ? SDLK_RETURN : SDLK_SPACE;
    button.refusal = refusal;
    if (!gui_button(gui, box, button))
        return;
    if (theatre->phase == THEATRE_RUNNING)
        theatre->phase = THEATRE_PAUSED;
    else
        run_start(theatre);
}

static void show_controls(ui_theatre *theatre, ui_gui *gui, ui_box *row, const char *refusal)
{
    show_start(theatre, gui, box_cut_left(row, START_WIDTH, TOOL_GAP), refusal);
    const char *no_future = theatre->phase == THEATRE_OVER ? "The battle is over" : refusal;
    if (gui_button(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP),
                   (ui_button){.label = "Step",
                               .icon = "step-forward",
                               .icon_only = true,
                               .key = SDLK_PERIOD,
                               .tip = phrase("One %s on", theatre->type->round).text,
                               .refusal = no_future}))
        run_step(theatre);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "To the end", "last", SDLK_END,
                 no_future))
        run_skip(theatre);
    const bool begun = theatre->phase != THEATRE_EDITING;
    if (gui_button(gui, box_cut_left(row, RESET_WIDTH, PADDING),
                   (ui_button){.label = "Reset",
                               .icon = "first",
                               .key = SDLK_r,
                               .tip = "Back to the start, with the same seed",
                               .refusal = begun ? NULL : "The battle has not begun"}))
        run_reset(theatre);
}

static void show_seed(ui_theatre *theatre, ui_gui *gui, ui_box *row, const char *refusal)
{
    if (gui_button(gui, box_cut_right(row, START_WIDTH, TOOL_GAP),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .key = SDLK_n,
                               .tip = "Fight it with a fresh seed",
                               .refusal = refusal})) {
        run_reset(theatre);
        theatre->seed = fray_fresh_seed();
        run_start(theatre);
    }
    int64_t seed = (int64_t)theatre->seed;
    if (gui_number_field(gui, box_cut_right(row, SEED_WIDTH, GAP), &seed,
                         (ui_number_field){.name = "Seed",
                                           .most = (int64_t)FRAY_MAX_SEED,
                                           .tip = "The same seed gives the same battle"})) {
        run_reset(theatre);
        theatre->seed = (uint64_t)seed;
    }
    text_cut(gui->canvas, row, PADDING, pen_right(FONT_BODY, COLOR_DIM), "Seed");
}

static void show_status(const ui_theatre *theatre, ui_gui *gui, ui_box box, const char *refusal)
{
    ui_pen pen = pen_left(FONT_BOLD, theatre->phase == THEATRE_OVER ? COLOR_ACCENT : COLOR_TEXT);
    ui_phrase status = phrase("Ready");
    if (theatre->phase != THEATRE_EDITING) {
        status = theatre->type->status(theatre);
    } else if (refusal) {
        status = phrase("%s", refusal);
        pen = pen_left(FONT_BODY, COLOR_DANGER);
        art_icon(gui->canvas, "warning", box_center(box_cut_left(&box, ICON_SIZE, GAP)), ICON_SIZE,
                 COLOR_DANGER);
    } else {
        pen = pen_left(FONT_BODY, COLOR_DIM);
    }
    if (text_width(gui->canvas, pen.font, status.text) > box.w)
        gui_tooltip(gui, box, status.text);
    text_line(gui->canvas, box, pen, status.text);
}

void transport_show(ui_theatre *theatre, ui_gui *gui, ui_box box)
{
    const fray_error *fault = theatre_fault(theatre);
    const ui_phrase cause = phrase_capital(fault ? fault->message : "");
    const char *refusal = fault ? cause.text : NULL;
    gui_panel(gui, box);
    ui_box row = box_inset(box, BAR_PADDING, BAR_PADDING);
    show_controls(theatre, gui, &row, refusal);
    show_seed(theatre, gui, &row, refusal);
    gui_speed(gui, box_cut_right(&row, SPEED_CONTROL_WIDTH, PADDING),
              &theatre->screen.app->settings.speed);
    show_status(theatre, gui, row, refusal);
}
