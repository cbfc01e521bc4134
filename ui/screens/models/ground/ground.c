#include "screens/models/ground/ground.h"

enum { SIDE_WIDTH = 444, CAPTION_HEIGHT = 44, READOUT_WIDTH = 130, FRAME = 8 };

static const ui_shortcut shortcuts[] = {
    {"1, 2, 3, 4", "Grass, droid, jedi, move"},
    {"[ and ]", "Smaller, larger brush"},
    {"Wheel, I, O, F", "Zoom in, out, whole field"},
    {"Arrows", "Move the view"},
    THEATRE_SHORTCUTS,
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
    const fray_outcome *outcome = &screen->fight.outcome;
    ui_box window = screen->sight.window;
    theatre_draw_verdict(canvas, box_cut_top(&window, 2 * VERDICT_PLATE_HEIGHT, 0),
                         verdict(outcome), colors[outcome->winner], 1);
}

static void show_caption(const ui_ground *screen, ui_gui *gui, ui_box box,
                         const fray_square *pointed)
{
    static const char *const kinds[] = {"Grass", "Droid", "Jedi", "Bolt"};
    const ui_box readout = box_cut_right(&box, READOUT_WIDTH, GAP);
    if (pointed)
        text_line(gui->canvas, readout, pen_right(FONT_BODY, COLOR_TEXT),
                  phrase("%s  %d, %d", kinds[stage_piece_at(screen, *pointed).kind], pointed->x,
                         pointed->y)
                      .text);
    theatre_show_description(
        &screen->theatre, gui, box,
        screen->fight.arena
            ? "The wheel zooms, and a drag moves the view."
            : "Choose Droid or Jedi, and drag across the field to paint. The wheel zooms.");
}

static void show_field(ui_ground *screen, ui_gui *gui, ui_box box)
{
    const ui_box tools = box_cut_top(&box, BUTTON_HEIGHT, GAP);
    gui_panel(gui, box);
    ui_box window = box_inset(box, FRAME, FRAME);
    const ui_box caption = box_inset(box_cut_bottom(&window, CAPTION_HEIGHT, FRAME), FRAME, 0);
    screen->sight = camera_sight(&screen->camera, gui->canvas, window, field_of(screen));
    painter_show_tools(screen, gui, tools);
    painter_take_input(screen, gui);
    if (!canvas_is_visible(gui->canvas))
        return;
    if (screen->stroke.painted)
        painter_count_heads(screen);
    const fray_square cell = sight_cell_at(&screen->sight, gui->pointer);
    const fray_square *pointed =
        gui_hovers(gui, window) && sight_holds(&screen->sight, cell) ? &cell : NULL;
    stage_draw(screen, gui->canvas, pointed);
    show_caption(screen, gui, caption, pointed);
    if (screen->theatre.phase == THEATRE_OVER)
        draw_banner(screen, gui->canvas);
}

static void show(ui_theatre *theatre, ui_gui *gui, ui_box room)
{
    ui_ground *screen = (ui_ground *)theatre;
    ui_box side = box_cut_right(&room, SIDE_WIDTH, MARGIN);
    show_field(screen, gui, room);
    panels_show_rules(screen, gui, box_cut_top(&side, RULES_PANEL_HEIGHT, GAP));
    /* The rest take no input, and the odds would count every cell at each move of a drag. */
    if (!canvas_is_visible(gui->canvas))
        return;
    theatre_show_odds(theatre, gui, box_cut_bottom(&side, odds_panel_height(side.w), GAP));
    panels_show_charts(screen, gui, side);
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

static bool begin(ui_theatre *theatre, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    return fight_begin(&((ui_ground *)theatre)->fight, theatre->screen.app->jobs, scenario, seed,
                       error);
}

static void advance(ui_theatre *theatre, double seconds)
{
    fight_advance(&((ui_ground *)theatre)->fight, seconds);
}

static void step(ui_theatre *theatre)
{
    fight_step(&((ui_ground *)theatre)->fight);
}

static void update(ui_theatre *theatre, double seconds)
{
    ui_ground_fight *fight = &((ui_ground *)theatre)->fight;
    fight_update(fight, seconds);
    theatre_sound(theatre, fight->sound);
    fight->sound = SOUND_NONE;
}

static bool is_animating(const ui_theatre *theatre)
{
    return stage_is_animating((const ui_ground *)theatre);
}

static bool is_over(const ui_theatre *theatre)
{
    return ((const ui_ground *)theatre)->fight.view.over;
}

static ui_phrase status(const ui_theatre *theatre)
{
    const ui_ground_fight *fight = &((const ui_ground *)theatre)->fight;
    const ui_phrase steps = phrase_amount(fight->view.now.step);
    if (fight->view.over)
        return phrase("%s after %s step%s", verdict(&fight->outcome), steps.text,
                      plural(fight->view.now.step));
    return phrase("Step %s  ·  %s bolt%s in flight", steps.text,
                  phrase_amount(fight->view.bolts).text, plural(fight->view.bolts));
}

static char *json(const ui_theatre *theatre)
{
    return fight_json(&((const ui_ground *)theatre)->fight);
}

static void end(ui_theatre *theatre)
{
    fight_end(&((ui_ground *)theatre)->fight);
}

static void changed(ui_theatre *theatre)
{
    ui_ground *screen = (ui_ground *)theatre;
    const fray_ground *ground = field_of(screen);
    if (ground->width != screen->sight.width || ground->height != screen->sight.height)
        screen->camera = (ui_camera){0};
    screen->stroke = (ui_stroke){0};
    painter_count_heads(screen);
}

const ui_theatre_type ground_theatre = {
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
