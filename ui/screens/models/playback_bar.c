/* The bar along the bottom of a model page: start, step and reset, the status, speed and seed. */
#include "kit/draw/art.h"
#include "kit/widgets/button.h"
#include "screens/models/model_page_internal.h"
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

static void show_start(ui_model_page *model_page, ui_gui *gui, ui_box box, const char *refusal)
{
    static const ui_button faces[] = {
        [PHASE_EDITING] = {.label = "Start", .icon = "play", .tip = "Fight the battle"},
        [PHASE_RUNNING] = {.label = "Pause", .icon = "pause", .tip = "Hold the battle"},
        [PHASE_PAUSED] = {.label = "Resume", .icon = "play", .tip = "Go on with the battle"},
        [PHASE_OVER] = {.label = "Again", .icon = "replay", .tip = "Watch the same battle again"},
    };
    ui_button button = faces[model_page->phase];
    button.primary = true;
    button.key = gui->input.key == SDLK_RETURN ? SDLK_RETURN : SDLK_SPACE;
    button.refusal = refusal;
    if (!gui_button(gui, box, button))
        return;
    if (model_page->phase == PHASE_RUNNING)
        model_page->phase = PHASE_PAUSED;
    else
        phase_start(model_page);
}

static void show_controls(ui_model_page *model_page, ui_gui *gui, ui_box *row, const char *refusal)
{
    show_start(model_page, gui, box_cut_left(row, START_WIDTH, TOOL_GAP), refusal);
    const char *no_future = model_page->phase == PHASE_OVER ? "The battle is over" : refusal;
    if (gui_button(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP),
                   (ui_button){.label = "Step",
                               .icon = "step-forward",
                               .icon_only = true,
                               .key = SDLK_PERIOD,
                               .tip = string_format("One %s on", model_page->type->round).text,
                               .refusal = no_future}))
        phase_step(model_page);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "To the end", "last", SDLK_END,
                 no_future))
        phase_skip(model_page);
    const bool begun = model_page->phase != PHASE_EDITING;
    if (gui_button(gui, box_cut_left(row, RESET_WIDTH, PADDING),
                   (ui_button){.label = "Reset",
                               .icon = "first",
                               .key = SDLK_r,
                               .tip = "Back to the start, with the same seed",
                               .refusal = begun ? NULL : "The battle has not begun"}))
        phase_reset(model_page);
}

static void show_seed(ui_model_page *model_page, ui_gui *gui, ui_box *row, const char *refusal)
{
    if (gui_button(gui, box_cut_right(row, START_WIDTH, TOOL_GAP),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .key = SDLK_n,
                               .tip = "Fight it with a fresh seed",
                               .refusal = refusal})) {
        phase_reset(model_page);
        model_page->seed = fray_fresh_seed();
        phase_start(model_page);
    }
    int64_t seed = (int64_t)model_page->seed;
    if (gui_number_field(gui, box_cut_right(row, SEED_WIDTH, GAP), &seed,
                         (ui_number_field){.name = "Seed",
                                           .most = (int64_t)FRAY_MAX_SEED,
                                           .tip = "The same seed gives the same battle"})) {
        phase_reset(model_page);
        model_page->seed = (uint64_t)seed;
    }
    text_cut(gui->canvas, row, PADDING, pen_right(FONT_BODY, COLOR_DIM), "Seed");
}

static void show_status(const ui_model_page *model_page, ui_gui *gui, ui_box box,
                        const char *refusal)
{
    ui_pen pen = pen_left(FONT_BOLD, model_page->phase == PHASE_OVER ? COLOR_ACCENT : COLOR_TEXT);
    ui_string status = string_format("Ready");
    if (model_page->phase != PHASE_EDITING) {
        status = model_page->type->status(model_page);
    } else if (refusal) {
        status = string_format("%s", refusal);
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

void playback_bar_show(ui_model_page *model_page, ui_gui *gui, ui_box box)
{
    const char *refusal = scenario_editor_fault(&model_page->editor);
    gui_panel(gui, box);
    ui_box row = box_inset(box, BAR_PADDING, BAR_PADDING);
    show_controls(model_page, gui, &row, refusal);
    show_seed(model_page, gui, &row, refusal);
    gui_speed(gui, box_cut_right(&row, SPEED_CONTROL_WIDTH, PADDING),
              &model_page->screen.app->settings.speed);
    show_status(model_page, gui, row, refusal);
}
