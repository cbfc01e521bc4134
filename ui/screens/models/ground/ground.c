#include "screens/models/ground/ground.h"

enum { SIDE_WIDTH = 444, CAPTION_HEIGHT = 44, READOUT_WIDTH = 130, FRAME = 8 };

static const ui_shortcut shortcuts[] = {
    {"1, 2, 3, 4", "Grass, droid, jedi, move"},
    {"[ and ]", "Smaller, larger brush"},
    {"Wheel, I, O, F", "Zoom in, out, whole field"},
    {"Arrows", "Move the view"},
    {"Tab to the field", "Arrows move the brush, and Space paints"},
    MODEL_PAGE_SHORTCUTS,
    {NULL, NULL},
};

static const char *verdict(const fray_outcome *outcome)
{
    static const char *const winners[] = {"The jedi win", "The droids win", "Nobody is left"};
    return outcome->ended == FRAY_ENDED_TURN_LIMIT ? "Undecided" : winners[outcome->winner];
}

static void draw_banner(const ui_ground *screen, ui_canvas *canvas)
{
    static const ui_color colors[] = {COLOR_JEDI, COLOR_DROID, COLOR_TEXT};
    const fray_outcome *outcome = &screen->playback.outcome;
    ui_box window = screen->viewport.window;
    model_page_draw_verdict(canvas, box_cut_top(&window, 2 * VERDICT_BANNER_HEIGHT, 0),
                            verdict(outcome), colors[outcome->winner], 1);
}

static void show_caption(const ui_ground *screen, ui_gui *gui, ui_box box,
                         const fray_square *pointed)
{
    static const char *const kinds[] = {"Grass", "Droid", "Jedi", "Bolt"};
    const ui_box readout = box_cut_right(&box, READOUT_WIDTH, GAP);
    if (pointed)
        text_line(gui->canvas, readout, pen_right(FONT_BODY, COLOR_TEXT),
                  string_format("%s  %d, %d", kinds[map_view_piece_at(screen, *pointed).kind],
                                pointed->x, pointed->y)
                      .text);
    model_page_show_description(
        &screen->model_page, gui, box,
        screen->playback.job_state
            ? gui_wording(gui, "The wheel zooms, and a drag moves the view.",
                          "The buttons above zoom, and a drag moves the view.")
            : gui_wording(
                  gui, "Choose Droid or Jedi, and drag across the field to paint. The wheel zooms.",
                  "Choose Droid or Jedi, and drag across the field to paint."));
}

static void show_field(ui_ground *screen, ui_gui *gui, ui_box box)
{
    const ui_box tools = box_cut_top(&box, BUTTON_HEIGHT, GAP);
    gui_panel(gui, box);
    ui_box window = box_inset(box, FRAME, FRAME);
    const ui_box caption = box_inset(box_cut_bottom(&window, CAPTION_HEIGHT, FRAME), FRAME, 0);
    screen->viewport = camera_viewport(&screen->camera, gui->canvas, window, ground_of(screen));
    painter_show_tools(screen, gui, tools);
    painter_take_input(screen, gui);
    if (!canvas_is_visible(gui->canvas))
        return;
    if (screen->stroke.painted)
        painter_count_pieces(screen);
    const fray_square cell = viewport_cell_at(&screen->viewport, gui->pointer);
    const fray_square *pointed =
        gui_hovers(gui, window) && viewport_holds(&screen->viewport, cell) ? &cell : NULL;
    map_view_draw(screen, gui->canvas, pointed);
    show_caption(screen, gui, caption, pointed);
    if (screen->model_page.phase == PHASE_OVER)
        draw_banner(screen, gui->canvas);
}

static void show(ui_model_page *model_page, ui_gui *gui, ui_box room)
{
    ui_ground *screen = (ui_ground *)model_page;
    ui_box side = box_cut_right(&room, SIDE_WIDTH, MARGIN);
    show_field(screen, gui, room);
    rules_panel_show(screen, gui, box_cut_top(&side, RULES_PANEL_HEIGHT, GAP));
    /* The rest take no input, and the odds would count every cell at each move of a drag. */
    if (!canvas_is_visible(gui->canvas))
        return;
    model_page_show_odds(model_page, gui, box_cut_bottom(&side, odds_panel_height(side.w), GAP));
    charts_panel_show(screen, gui, side);
}

/* Most battles take about as long as a walk across the field, but a jam lasts to the limit. */
static double battle_seconds(const fray_scenario *scenario)
{
    const fray_ground *ground = scenario->ground;
    const fray_ground_rules *rules = &ground->rules;
    const double jedi = fray_ground_count(ground, FRAY_GROUND_JEDI);
    const double seen = lesser(M_PI * rules->k2 * rules->k2 / ground->width / ground->height, 1);
    return clamp(ground->width + ground->height, rules->max_steps / 10.0, rules->max_steps) *
           ground_step_seconds(fray_ground_count(ground, FRAY_GROUND_DROID), jedi, jedi * seen);
}

static bool begin(ui_model_page *model_page, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    return ground_playback_begin(&((ui_ground *)model_page)->playback, model_page->screen.app->jobs,
                                 scenario, seed, error);
}

static void advance(ui_model_page *model_page, double seconds)
{
    ground_playback_advance(&((ui_ground *)model_page)->playback, seconds);
}

static void step(ui_model_page *model_page)
{
    ground_playback_step(&((ui_ground *)model_page)->playback);
}

static void update(ui_model_page *model_page, double seconds)
{
    ui_ground_playback *playback = &((ui_ground *)model_page)->playback;
    ground_playback_update(playback, seconds);
    sound_play(&model_page->screen.app->sounds, playback->sound, 0);
    playback->sound = SOUND_NONE;
}

static bool is_animating(const ui_model_page *model_page)
{
    return map_view_is_animating((const ui_ground *)model_page);
}

static bool is_over(const ui_model_page *model_page)
{
    return ((const ui_ground *)model_page)->playback.view.over;
}

static ui_string status(const ui_model_page *model_page)
{
    const ui_ground_playback *playback = &((const ui_ground *)model_page)->playback;
    const ui_string steps = format_amount(playback->view.now.step);
    if (playback->view.over)
        return string_format("%s after %s step%s", verdict(&playback->outcome), steps.text,
                             fray_plural(playback->view.now.step));
    return string_format("Step %s  ·  %s bolt%s in flight", steps.text,
                         format_amount(playback->view.bolts).text,
                         fray_plural(playback->view.bolts));
}

static char *json(const ui_model_page *model_page)
{
    return ground_playback_json(&((const ui_ground *)model_page)->playback);
}

static void end(ui_model_page *model_page)
{
    ground_playback_end(&((ui_ground *)model_page)->playback);
}

static void changed(ui_model_page *model_page)
{
    ui_ground *screen = (ui_ground *)model_page;
    const fray_ground *ground = ground_of(screen);
    if (ground->width != screen->viewport.width || ground->height != screen->viewport.height)
        screen->camera = (ui_camera){0};
    screen->stroke = (ui_stroke){0};
    painter_count_pieces(screen);
}

static const ui_model_page_type ground_page = {
    .model = FRAY_MODEL_GROUND,
    .editor_kind = EDITOR_GROUND,
    .title = "Ground",
    .work = "the ground battle",
    .round = "step",
    .sides = {"Jedi", "Droids"},
    .colors = {COLOR_JEDI, COLOR_DROID},
    .sky = {.seed = 0x6a0d},
    .size = sizeof(ui_ground),
    .shortcuts = shortcuts,
    .show = show,
    .battle_seconds = battle_seconds,
    .begin = begin,
    .advance = advance,
    .step = step,
    .is_over = is_over,
    .status = status,
    .json = json,
    .end = end,
    .changed = changed,
    .update = update,
    .is_animating = is_animating,
};

ui_screen *ground_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    return model_page_create(app, destination, &ground_page, error);
}
