#include "screens/battle/panels/bombardment_dialog.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "screens/battle/panels/panels.h"
#include "shared/campaign_game.h"
#include "shared/portraits.h"

#include <string.h>

enum { PORTRAIT = 84, LINE = 22, HEADLINE = 30, KNOB = 9, METER_HEIGHT = 10 };
enum { LITTLE_TIME = 2 }; /* spare jumps */
enum { BODY_HEIGHT = PORTRAIT + HEADLINE + METER_HEIGHT + 3 * LINE + BUTTON_HEIGHT + 66 };

typedef struct request {
    ui_match *match; /* keeps the battle's setup alive */
    fray_battle *battle;
    int32_t leave_population;
} request;

static void release_request(void *input)
{
    const request *asked = input;
    fray_battle_destroy(asked->battle);
    match_release(asked->match);
}

static void work_out_forecast(ui_job *job, void *input)
{
    const request *asked = input;
    fray_bombardment_forecast forecast;
    if (asked->battle && fray_battle_forecast_bombardment(asked->battle, asked->leave_population,
                                                          &forecast) == FRAY_OK)
        job_publish(job, &forecast);
}

static void start_forecast(ui_panels *panels, int32_t leave_population)
{
    ui_bombardment *bombardment = &panels->bombardment;
    request asked = {match_retain(panels->match), fray_battle_clone(match_battle(panels->match)),
                     leave_population};
    job_cancel(bombardment->job);
    bombardment->asked_for = leave_population;
    bombardment->job =
        job_start(panels->orders->jobs, (ui_task){work_out_forecast, &asked, sizeof asked,
                                                  release_request, sizeof bombardment->chosen});
}

/* The first forecast is for no limit, and gives the slider its range. The last answer stays on the
 * screen while the next is worked out. */
static void follow_forecast(ui_panels *panels)
{
    ui_bombardment *bombardment = &panels->bombardment;
    const uint64_t hash = match_last_step(panels->match)->hash;
    if (bombardment->hash != hash) {
        *bombardment = (ui_bombardment){.job = bombardment->job, .hash = hash};
        start_forecast(panels, 0);
    }
    if (bombardment->unlimited.samples == 0 && !job_read(bombardment->job, &bombardment->unlimited))
        return;
    job_read(bombardment->job, &bombardment->chosen);
    if (bombardment->asked_for != panels->leave_population) {
        start_forecast(panels, panels->leave_population);
        job_read(bombardment->job, &bombardment->chosen);
    }
}

static void draw_colony(ui_canvas *canvas, ui_box box, const fray_stack_view *colony)
{
    draw_stack_portrait(canvas, box_cut_left(&box, PORTRAIT, PADDING), colony);
    box = box_inset(box, 0, 6);
    text_line(canvas, box_cut_top(&box, 28, 0), pen_left(FONT_HEADING, color_of_side(colony->side)),
              colony->name);
    text_line(canvas, box_cut_top(&box, LINE, 0), pen_left(FONT_BODY, COLOR_TEXT),
              string_format("%s population, %s factories",
                            format_amount(floor(colony->condition.population)).text,
                            format_amount(floor(colony->condition.factories)).text)
                  .text);
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), "You have won. It cannot fire back.");
}

static ui_string deaths_text(const fray_bombardment_forecast *forecast)
{
    if (forecast->samples == 0)
        return string_format("Working out the forecast…");
    if (forecast->most == 0)
        return string_format("Nobody is expected to die");
    const ui_string low = format_amount(forecast->low);
    const ui_string high = format_amount(forecast->high);
    if (forecast->high < 1)
        return string_format("About %s will die", format_tenths(forecast->population).text);
    return strcmp(low.text, high.text) == 0
               ? string_format("About %s will die", low.text)
               : string_format("About %s will die, likely %s to %s",
                               format_amount(forecast->population).text, low.text, high.text);
}

static ui_string warning_text(const fray_bombardment_forecast *forecast)
{
    const char *bioweapons = forecast->uses_bioweapons ? "Bioweapons will be used." : "";
    return forecast->destroy_chance > 0
               ? string_format("%.0f%% chance to destroy the colony. %s",
                               greater(100 * forecast->destroy_chance, 1), bioweapons)
               : string_format("%s", bioweapons);
}

/* The meter is the population: red for those who should die, and paler for those who may. */
static void draw_forecast(ui_canvas *canvas, ui_box *room,
                          const fray_bombardment_forecast *forecast, double population)
{
    text_line(canvas, box_cut_top(room, HEADLINE, 4), pen_left(FONT_HEADING, COLOR_TEXT),
              deaths_text(forecast).text);
    const ui_box meter = box_cut_top(room, METER_HEIGHT, GAP);
    const double deaths[] = {population, forecast->high, forecast->population};
    const ui_color colors[] = {COLOR_GOOD, color_mix(COLOR_DANGER, COLOR_TEXT, 0.5), COLOR_DANGER};
    for (size_t part = 0; part < SDL_arraysize(deaths); part++) {
        ui_box rest = meter;
        paint_box(canvas, box_cut_right(&rest, meter.w * deaths[part] / population, 0), 4,
                  colors[part]);
    }
    const ui_box line = box_cut_top(room, LINE, 0);
    if (forecast->samples > 0)
        text_line(canvas, line, pen_left(FONT_BODY, COLOR_DIM),
                  string_format("About %s will be left. Factories lost: about %s.",
                                format_amount(floor(population - forecast->population)).text,
                                format_amount(forecast->factories).text)
                      .text);
    text_line(canvas, box_cut_top(room, LINE, 0), pen_left(FONT_BOLD, COLOR_DANGER),
              warning_text(forecast).text);
}

typedef struct range {
    int32_t least;
    int32_t most;
} range;

/* The population to be left is to the left of the knob, and that at risk to its right. */
static int32_t show_slider(ui_gui *gui, ui_box box, int32_t value, range limits)
{
    const ui_touch touch = gui_draggable(gui, "Population to leave", box);
    const ui_box track = box_around(box_center(box), box.w - 2 * KNOB, 8);
    const int32_t span = limits.most - limits.least;
    if (touch.held)
        value = limits.least +
                (int32_t)round(span * progress(gui->pointer.x, track.x, track.x + track.w));
    const double left = track.w * (value - limits.least) / greater(span, 1);
    paint_box(gui->canvas, track, 4, COLOR_EDGE);
    paint_box(gui->canvas, (ui_box){track.x, track.y, left, track.h}, 4, COLOR_GOOD);
    paint_disc(gui->canvas, (ui_vec){track.x + left, box_center(track).y},
               touch.hovered || touch.held ? KNOB + 1 : KNOB, COLOR_TEXT);
    return value;
}

static int32_t show_choice(ui_gui *gui, ui_box row, int32_t value, range limits)
{
    value -= gui_button(gui, box_cut_left(&row, BUTTON_HEIGHT, GAP),
                        (ui_button){.label = "−",
                                    .key = SDLK_LEFT,
                                    .tip = "Leave one fewer",
                                    .refusal = value > limits.least
                                                   ? NULL
                                                   : "Your fleet can do no more than this"});
    value += gui_button(gui, box_cut_right(&row, BUTTON_HEIGHT, GAP),
                        (ui_button){.label = "+",
                                    .key = SDLK_RIGHT,
                                    .tip = "Leave one more",
                                    .refusal = value < limits.most ? NULL : "All are to be left"});
    value += (gui_key(gui, SDLK_UP) - gui_key(gui, SDLK_DOWN)) *
             SDL_max((limits.most - limits.least) / 10, 1);
    return show_slider(gui, row, SDL_clamp(value, limits.least, limits.most), limits);
}

/* The slider covers only the populations that the fleet could bring the colony down to. */
static void show_limit(ui_panels *panels, ui_gui *gui, ui_box room, double population)
{
    const fray_bombardment_forecast *unlimited = &panels->bombardment.unlimited;
    const range limits = {unlimited->samples > 0 ? (int32_t)(population - unlimited->most) : 0,
                          (int32_t)population};
    const ui_box heading = box_cut_top(&room, LINE, 0);
    const int32_t before = SDL_clamp(panels->leave_population, limits.least, limits.most);
    const int32_t leave = show_choice(gui, box_cut_top(&room, BUTTON_HEIGHT, 0), before, limits);
    if (leave != before)
        panels->leave_population = leave > limits.least ? leave : 0;
    text_line(
        gui->canvas, heading, pen_center(FONT_BOLD, COLOR_TEXT),
        panels->leave_population == 0
            ? "Fire everything"
            : string_format("Stop at a population of %s",
                            format_amount(SDL_min(panels->leave_population, limits.most)).text)
                  .text);
}

/* How many more must die before the colony gives up. A run's battle has the population at which it
 * does as its `leave_population`. */
static double deaths_to_surrender(const ui_panels *panels)
{
    const fray_tactical *battle = &fray_replay_scenario(panels->match->replay)->tactical;
    const double population = panels->playback->scene.view.stacks[0].condition.population;
    return population - (battle->fleets[FRAY_ATTACKER].leave_population + 1);
}

static bool has_surrendered(const ui_panels *panels)
{
    return deaths_to_surrender(panels) < 0;
}

static bool falls_short_of_surrender(const ui_panels *panels)
{
    const fray_bombardment_forecast *unlimited = &panels->bombardment.unlimited;
    return unlimited->samples > 0 && unlimited->most <= deaths_to_surrender(panels);
}

/* False in any battle that is not a run's. */
static bool look_at_run(const ui_panels *panels, fray_run_view *view)
{
    const fray_run *run = campaign_game_run(panels->screen->app);
    return panels->match->origin.campaign_battle && run && fray_run_look(run, view) == FRAY_OK;
}

/* A run gains nothing but time by bombing, so it is suggested only when time is short. */
static ui_answer suggested_answer(const ui_panels *panels, const fray_run_view *view)
{
    const bool saves_time = !view->race->invades_at_once && !has_surrendered(panels) &&
                            !falls_short_of_surrender(panels);
    return saves_time && view->spare_time <= LITTLE_TIME ? ANSWER_YES : ANSWER_NO;
}

/* What the choice means for a run. */
static ui_string campaign_stakes(const ui_panels *panels, const fray_run_view *view)
{
    if (has_surrendered(panels))
        return string_format("It has lost a quarter of its people in the fighting, and gives up at "
                             "once. Bombing would only lower its income.");
    const ui_string when =
        view->race->invades_at_once
            ? string_format("at once")
            : string_format("in one more jump (you can spare %d)", view->spare_time);
    if (falls_short_of_surrender(panels))
        return string_format("Spared, it is invaded %s, and yields income and a part.\n"
                             "Your fleet cannot kill a quarter of its people, so it would not "
                             "give up. Bombing would only lower its income.",
                             when.text);
    return string_format("Spared, it is invaded %s, and yields income and a part.\n"
                         "If it loses a quarter of its people, it gives up at once, with less "
                         "income and no part. Destroyed, "
                         "it yields nothing. After bioweapons, nobody makes peace.",
                         when.text);
}

void ask_about_bombardment(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const fray_stack_view *colony = &panels->playback->scene.view.stacks[0];
    const ui_question question = {
        .icon = "bomb", .title = "Bombard the colony?", .yes = "Bombard", .no = "Spare it"};
    drop_early_key(panels, gui);
    ui_box body;
    fray_run_view view;
    const bool in_run = look_at_run(panels, &view);
    const ui_string stakes = in_run ? campaign_stakes(panels, &view) : (ui_string){0};
    const ui_answer suggested = in_run ? suggested_answer(panels, &view) : ANSWER_YES;
    const double stakes_height =
        stakes.text[0] ? text_block_height(gui->canvas, FONT_BODY, DIALOG_WIDTH, stakes.text) + GAP
                       : 0;
    const ui_answer answer =
        gui_dialog(gui, &question, suggested, BODY_HEIGHT + stakes_height, &body);
    draw_colony(gui->canvas, box_cut_top(&body, PORTRAIT, stakes.text[0] ? GAP : 0), colony);
    if (stakes.text[0])
        text_block(gui->canvas, box_cut_top(&body, stakes_height - GAP, 0),
                   pen_left(FONT_BODY, COLOR_ACCENT), stakes.text);
    gui_rule(gui, &body, 12);
    follow_forecast(panels);
    draw_forecast(gui->canvas, &body, &panels->bombardment.chosen, colony->condition.population);
    gui_rule(gui, &body, 12);
    show_limit(panels, gui, body, colony->condition.population);
    if (answer == ANSWER_PENDING)
        return;
    overlay_dismiss(gui);
    orders_give(panels->orders,
                (fray_order){.type = answer == ANSWER_YES ? FRAY_ORDER_BOMBARD : FRAY_ORDER_END,
                             .leave_population = panels->leave_population});
}
