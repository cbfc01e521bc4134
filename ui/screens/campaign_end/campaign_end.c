#include "screens/campaign_end/campaign_end.h"

#include "kit/draw/backdrop.h"
#include "kit/draw/shapes.h"
#include "kit/effects/celebration.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/campaign_end/state.h"
#include "shared/campaign_art.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    END_SKY = 29,
    VERDICT_HEIGHT = 128,
    SCORE_WIDTH = 250,
    ROUTE_HEIGHT = 176,
    NEW_RUN_WIDTH = 176,
};

static const char *title_of(fray_run_phase phase)
{
    return phase == FRAY_RUN_WON           ? "Victory"
           : phase == FRAY_RUN_FLEET_LOST  ? "The fleet is lost"
           : phase == FRAY_RUN_OUT_OF_TIME ? "Out of time"
                                           : "Given up";
}

static ui_string ending_of(const fray_run_view *view)
{
    const char *people = view->race->people;
    const char *goal = view->systems[view->system_count - 1].name;
    const char *here = view->systems[view->at].name;
    if (view->phase == FRAY_RUN_WON)
        return string_format("The Guardian has fallen, and %s belongs to the %s.", goal, people);
    if (view->phase == FRAY_RUN_FLEET_LOST)
        return string_format("The %s have no warship left, and no means to build one.", people);
    if (view->phase == FRAY_RUN_OUT_OF_TIME)
        return string_format("The %s came as far as %s, too late to reach %s.", people, here, goal);
    return string_format("The %s turned back at %s.", people, here);
}

static ui_string summary_of(const fray_run_view *view)
{
    int32_t won = 0;
    double kills = 0;
    for (int32_t index = 0; index < view->battle_count; index++)
        won += view->battles[index].won;
    for (int32_t index = 0; index < view->design_count; index++)
        kills += view->designs[index].kills;
    return string_format("%s  ·  %d of %d battle%s won  ·  %s kill%s  ·  seed %" PRIu64,
                         capitalised(fray_difficulty_name(view->difficulty)).text, won,
                         view->battle_count, fray_plural(view->battle_count),
                         format_amount(kills).text, fray_plural((int64_t)kills), view->seed);
}

static void show_score(const ui_campaign_end *end, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const ui_run_score score = run_score(&end->view, 0);
    const bool is_best = end->best.progress > 0 && end->best.seed == score.seed &&
                         !run_score_beats(end->best, score);
    ui_box room = gui_panel(gui, box);
    if (is_best)
        paint_outline(canvas, box, CORNER, 1.5, COLOR_ACCENT);
    text_line(canvas, box_cut_top(&room, 30, GAP), pen_left(FONT_HEADING, COLOR_TEXT),
              score.progress > 0 ? run_score_text(score).text : "Never left home");
    paint_meter(canvas, box_cut_top(&room, 8, MARGIN), (double)score.progress / PROGRESS_OF_A_WIN,
                end->view.phase == FRAY_RUN_WON ? COLOR_GOOD : COLOR_ACCENT);
    if (is_best)
        text_block(canvas, room, pen_left(FONT_BOLD, COLOR_ACCENT),
                   string_format("Your best run with the %s on %s", end->view.race->people,
                                 fray_difficulty_name(end->view.difficulty))
                       .text);
    else if (end->best.progress > 0)
        text_block(canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   string_format("Your best: %s", run_score_text(end->best).text).text);
}

static void show_verdict(const ui_campaign_end *end, ui_gui *gui, ui_box room)
{
    ui_canvas *canvas = gui->canvas;
    const fray_run_view *view = &end->view;
    const bool won = view->phase == FRAY_RUN_WON;
    const ui_color color = won                             ? COLOR_ACCENT
                           : fray_run_is_over(view->phase) ? COLOR_DANGER
                                                           : COLOR_TEXT;
    const ui_box face = box_cut_left(&room, room.h, 2 * MARGIN);
    const ui_box score = box_cut_right(&room, SCORE_WIDTH, MARGIN);
    if (won) {
        celebration_draw_rays(canvas, box_center(face), face.h, color, end->celebrated);
        celebration_draw_fireworks(
            canvas, (ui_box){room.x + room.w / 3, room.y, room.w * 2 / 3, room.h / 2}, color,
            end->celebrated);
    }
    draw_leader(canvas, face, view->race->race.text, won ? MOOD_CALM : MOOD_WEARY);
    text_line(canvas, box_cut_top(&room, 62, 0), pen_left(FONT_TITLE, color),
              title_of(view->phase));
    text_line(canvas, box_cut_top(&room, 32, 4), pen_left(FONT_HEADING, COLOR_TEXT),
              ending_of(view).text);
    text_line(canvas, room, pen_left(FONT_BODY, COLOR_DIM), summary_of(view).text);
    show_score(end, gui, score);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_campaign_end *end = (ui_campaign_end *)screen;
    ui_app *app = screen->app;
    backdrop_draw(gui->canvas, (ui_sky){.seed = END_SKY});
    ui_box room = page_room(gui->canvas);
    ui_box row = box_cut_top(&room, BUTTON_HEIGHT, MARGIN);
    show_verdict(end, gui, box_cut_top(&room, VERDICT_HEIGHT, MARGIN));
    const ui_box again = box_cut_right(&row, NEW_RUN_WIDTH, GAP);
    if (page_heading(gui, &row, navigation_back_label(app),
                     fray_campaign_name(fray_run_campaign(end->run))))
        navigation_back(app);
    /* Not Return, which led here and may still be held. */
    if (gui_button(
            gui, again,
            (ui_button){.label = "New run", .icon = "campaign", .primary = true, .key = SDLK_n}))
        navigation_go(app, (ui_destination){.screen = SCREEN_CAMPAIGN_START});
    /* The start may have put another run in the place of this one. */
    if (app->next_screen)
        return;
    route_show(end, gui, box_cut_top(&room, greater(ROUTE_HEIGHT, room.h * 0.28), MARGIN));
    design_table_show(end, gui, box_cut_left(&room, room.w * 0.45, MARGIN));
    battle_table_show(end, gui, room);
}

static void update(ui_screen *screen, double seconds)
{
    ui_campaign_end *end = (ui_campaign_end *)screen;
    end->celebrated = lesser(end->celebrated + seconds, CELEBRATION_SECONDS);
}

static bool is_animating(const ui_screen *screen)
{
    return ((const ui_campaign_end *)screen)->celebrated < CELEBRATION_SECONDS;
}

static void destroy(ui_screen *screen)
{
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Up and Down", "Choose a battle"},
    {"Click or W", "Watch it"},
    {"Page up, down", "Scroll the designs"},
    {"N", "New run"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type end_type = {.pass = pass,
                                        .update = update,
                                        .is_animating = is_animating,
                                        .destroy = destroy,
                                        .shortcuts = shortcuts};

ui_screen *campaign_end_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)destination;
    const fray_run *run = campaign_game_run(app);
    if (!run) {
        *error = error_of("No run is open");
        return NULL;
    }
    ui_campaign_end *end = calloc(1, sizeof *end);
    if (!end || fray_run_look(run, &end->view) != FRAY_OK) {
        free(end);
        return NULL;
    }
    end->screen = (ui_screen){.type = &end_type, .app = app};
    end->run = run;
    end->best = best_run_like(run, app->settings.data_folder);
    if (end->view.phase != FRAY_RUN_WON || app->settings.reduced_motion)
        end->celebrated = CELEBRATION_SECONDS;
    return &end->screen;
}
