#include "screens/result/result.h"

#include "kit/draw/shapes.h"
#include "kit/effects/celebration.h"
#include "kit/widgets/button.h"
#include "platform/transfers.h"
#include "screens/result/charts.h"
#include "screens/result/loss_table.h"
#include "screens/result/review_page.h"
#include "screens/result/spoils.h"
#include "screens/result/turning_points.h"
#include "screens/result/verdict.h"
#include "shared/app_state.h"
#include "shared/battle_launch.h"
#include "shared/battle_saving.h"
#include "shared/challenges.h"
#include "shared/portraits.h"

#include <stdlib.h>

enum {
    GREATEST_WIDTH = 1480,
    SIDE_MARGIN = 30,
    LEAST_CHARTS = 300,
    GREATEST_CHARTS = 460,
    TAB_HEIGHT = 26,
    CHOICE_WIDTH = 176,
    CHOICE_HEIGHT = 44,
};

/* For so many seconds, a Return was meant for the battle, and must not start the next one. */
#define LATE_RETURN 0.4

typedef struct result_screen {
    ui_screen screen;
    ui_match *match;
    ui_verdict verdict;
    ui_losses losses;
    ui_totals totals;
    ui_scroll weapons;
    ui_turning_points turning_points;
    ui_review_page review;
    double celebrated;     /* seconds; it starts at CELEBRATION_SECONDS if nothing is to move */
    double opened;         /* by the app's clock */
    bool showing_strength; /* in place of the win chance */
    bool saved;
} result_screen;

/* The review is the same screen under another type, which gives it its own list of keys. */
static const ui_screen_type result_type;
static const ui_screen_type campaign_result_type;
static const ui_screen_type review_type;

static const ui_screen_type *type_for(const ui_match *match)
{
    return match->origin.campaign_battle ? &campaign_result_type : &result_type;
}

static bool show_tab(ui_gui *gui, ui_box *row, const char *title, bool open)
{
    ui_box box = box_cut_left(row, text_width(gui->canvas, FONT_BOLD, title), 2 * MARGIN);
    const ui_touch touch = gui_touch(gui, title, box_inset(box, -GAP, -4));
    const ui_box underline = box_cut_bottom(&box, 2, 4);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, open || touch.hovered ? COLOR_TEXT : COLOR_DIM),
              title);
    paint_box(gui->canvas, underline, 1,
              open            ? COLOR_ACCENT
              : touch.hovered ? COLOR_DIM
                              : COLOR_EDGE);
    return touch.clicked;
}

static void show_charts(result_screen *result, ui_gui *gui, ui_box box)
{
    const fray_scenario *scenario = fray_replay_scenario(result->match->replay);
    const bool has_chance = fray_replay_verified(result->match->replay);
    const bool strength = result->showing_strength || !has_chance;
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, TAB_HEIGHT, GAP);
    if (has_chance && show_tab(gui, &row, "Win chance", !strength))
        result->showing_strength = false;
    if (show_tab(gui, &row, "Strength by round", strength))
        result->showing_strength = true;
    if (gui_key(gui, SDLK_c))
        result->showing_strength = !strength;
    row.h -= 6;
    if (strength) {
        text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), "BC on the board");
        strength_show(gui, room, &result->totals, scenario);
    } else {
        const fray_side side = charted_side(result->match);
        text_line(gui->canvas, row, pen_right(FONT_BODY, color_of_side(side)),
                  string_format("for %s", fleet_name(scenario, side)).text);
        turning_points_show(&result->turning_points, result->screen.app, result->match, room);
    }
}

static void save(result_screen *result)
{
    ui_app *app = result->screen.app;
    ui_path path;
    fray_error error;
    result->saved = battle_store(app, result->match, REPLAYS_SAVED, &path, &error);
    if (!result->saved) {
        notice_warn(app, "The replay cannot be saved", &error);
        return;
    }
    transfer_download(path.text);
    notice_saved(app, "The replay is saved", path.text);
}

/* After a lost battle the natural thing is to try again; after any other, to go on. */
static bool suggests_next(const result_screen *result)
{
    const ui_match *match = result->match;
    return has_next_battle(match) &&
           (match_human_count(match) != 1 || verdict_is_players_win(&result->verdict));
}

/* A challenge that was continued from the menu has no screen waiting for it. */
static void show_challenge_buttons(const result_screen *result, ui_gui *gui, ui_box row)
{
    ui_app *app = result->screen.app;
    const ui_match *match = result->match;
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Refit",
                               .icon = "hull",
                               .primary = true,
                               .key = SDLK_RETURN,
                               .tip = "Back to the challenge, to change your fleet"})) {
        if (app->caller_count > 0)
            navigation_back(app);
        else
            challenge_go(app, fray_replay_scenario(match->replay), match->origin.challenge.text);
    }
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .key = SDLK_r,
                               .tip = "The same fleet and the same dice: only other orders give "
                                      "another battle"}))
        launch_rematch(app, match);
}

static void show_next_buttons(result_screen *result, ui_gui *gui, ui_box row)
{
    ui_app *app = result->screen.app;
    const bool next = suggests_next(result);
    if (app->now < result->opened + LATE_RETURN)
        gui_key(gui, SDLK_RETURN);
    if (result->match->origin.campaign_battle) {
        if (gui_button(
                gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                (ui_button){
                    .label = "Continue", .icon = "advance", .primary = true, .key = SDLK_RETURN}))
            campaign_game_show(app);
        return;
    }
    if (result->match->origin.challenge.text[0]) {
        show_challenge_buttons(result, gui, row);
        return;
    }
    if (has_next_battle(result->match) &&
        (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                    (ui_button){.label = "Next battle",
                                .icon = "advance",
                                .primary = next,
                                .key = SDLK_n,
                                .tip = result->match->origin.quick ? "New random fleets"
                                                                   : "The next scenario"}) ||
         (next && gui_key(gui, SDLK_RETURN))))
        launch_next_battle(app, result->match);
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Rematch",
                               .icon = "dice",
                               .primary = !next,
                               .key = SDLK_r,
                               .tip = "The same fleets, with fresh dice"}) ||
        gui_key(gui, SDLK_RETURN))
        launch_rematch(app, result->match);
}

static void show_choices(result_screen *result, ui_gui *gui, ui_box row)
{
    ui_app *app = result->screen.app;
    if (gui_button(
            gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
            (ui_button){.label = navigation_back_label(app), .icon = "menu", .key = SDLK_ESCAPE}))
        navigation_back(app);
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Watch again",
                               .icon = "replay",
                               .key = SDLK_w,
                               .tip = result->match->origin.campaign_battle
                                          ? "See it from the start"
                                          : "See it from the start, and take over where you like"}))
        navigation_go(app, (ui_destination){SCREEN_BATTLE, .match = result->match});
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = result->saved ? "Saved" : "Save replay",
                               .icon = result->saved ? "check" : "save",
                               .key = SDLK_s,
                               .tip = "Keep it for good under Replays",
                               .refusal = result->saved ? "It is under Replays, on the Saved shelf"
                                                        : app_saving_refusal(app)}))
        save(result);
    if (gui_button(gui, box_cut_left(&row, CHOICE_WIDTH, GAP),
                   (ui_button){.label = "Review",
                               .icon = "hint",
                               .key = SDLK_v,
                               .tip = "Which turns were mistakes, and which were bad dice",
                               .refusal = review_refusal(result->match)})) {
        result->celebrated = CELEBRATION_SECONDS;
        result->screen.type = &review_type;
    }
    show_next_buttons(result, gui, row);
}

static void draw_celebration(const result_screen *result, ui_canvas *canvas, ui_box verdict)
{
    const ui_color color = color_of_side(winning_side(&result->verdict.outcome));
    /* The fireworks keep to the right of the title. */
    const ui_box sky = {verdict.x + 0.45 * verdict.w, verdict.y, 0.55 * verdict.w, verdict.h / 2};
    celebration_draw_rays(canvas, verdict_picture_place(verdict), 0.75 * verdict.h, color,
                          result->celebrated);
    celebration_draw_fireworks(canvas, sky, color, result->celebrated);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    result_screen *result = (result_screen *)screen;
    const fray_scenario *scenario = fray_replay_scenario(result->match->replay);
    backdrop_draw(gui->canvas, sky_of_scenario(scenario));

    const ui_box window = box_inset(canvas_bounds(gui->canvas), SIDE_MARGIN, 2 * MARGIN);
    const double fixed = VERDICT_HEIGHT + CHOICE_HEIGHT + 3 * MARGIN;
    const double tables_height = losses_height(&result->losses, window.h - fixed - LEAST_CHARTS);
    const double charts_height = lesser(window.h - fixed - tables_height, GREATEST_CHARTS);
    ui_box room = box_around(box_center(window), lesser(window.w, GREATEST_WIDTH),
                             fixed + tables_height + charts_height);
    const double half = (room.w - MARGIN) / 2;

    ui_box verdict = box_cut_top(&room, VERDICT_HEIGHT, MARGIN);
    if (verdict_is_players_win(&result->verdict))
        draw_celebration(result, gui->canvas, verdict);
    spoils_show(screen->app, result->match, gui, &verdict);
    verdict_show(&result->verdict, gui, verdict);
    ui_box tables = box_cut_top(&room, tables_height, MARGIN);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        losses_show(gui, box_cut_left(&tables, half, MARGIN), &result->losses, side);
    ui_box charts = box_cut_top(&room, charts_height, MARGIN);
    show_charts(result, gui, box_cut_left(&charts, half, MARGIN));
    damage_show(gui, charts, &result->totals, &result->weapons);
    show_choices(result, gui, room);
}

static void pass_over_review(ui_screen *screen, ui_gui *gui)
{
    result_screen *result = (result_screen *)screen;
    backdrop_draw(gui->canvas, sky_of_scenario(fray_replay_scenario(result->match->replay)));
    if (!review_page_show(&result->review, gui))
        screen->type = type_for(result->match);
}

static void update(ui_screen *screen, double seconds)
{
    result_screen *result = (result_screen *)screen;
    result->celebrated = screen->app->settings.reduced_motion
                             ? CELEBRATION_SECONDS
                             : lesser(result->celebrated + seconds, CELEBRATION_SECONDS);
}

static bool is_animating(const ui_screen *screen)
{
    return ((const result_screen *)screen)->celebrated < CELEBRATION_SECONDS;
}

static ui_screen_result result_of(const ui_screen *screen)
{
    return (ui_screen_result){.match = ((const result_screen *)screen)->match};
}

static void destroy(ui_screen *screen)
{
    result_screen *result = (result_screen *)screen;
    turning_points_release(&result->turning_points);
    review_page_release(&result->review);
    match_release(result->match);
    free(screen);
}

static const ui_shortcut shortcuts[] = {
    {"Return", "The lit button"}, {"R", "Rematch"},
    {"N", "Next battle"},         {"V", "Review the turns"},
    {"W", "Watch again"},         {"1 to 3", "Watch a turning point"},
    {"C", "The other chart"},     {"S", "Save the replay"},
    {"Escape", "Menu"},           {NULL, NULL},
};

static const ui_screen_type result_type = {.pass = pass,
                                           .update = update,
                                           .is_animating = is_animating,
                                           .result = result_of,
                                           .destroy = destroy,
                                           .shortcuts = shortcuts};

static const ui_shortcut campaign_shortcuts[] = {
    {"Return", "Continue the run"},
    {"V", "Review the turns"},
    {"W", "Watch again"},
    {"1 to 3", "Watch a turning point"},
    {"C", "The other chart"},
    {"S", "Save the replay"},
    {"Escape", "Menu"},
    {NULL, NULL},
};

static const ui_screen_type campaign_result_type = {.pass = pass,
                                                    .update = update,
                                                    .is_animating = is_animating,
                                                    .destroy = destroy,
                                                    .shortcuts = campaign_shortcuts};

static const ui_screen_type review_type = {.pass = pass_over_review,
                                           .result = result_of,
                                           .destroy = destroy,
                                           .shortcuts = review_shortcuts};

ui_screen *result_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)error;
    ui_match *match = destination->match;
    result_screen *result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    result->screen = (ui_screen){.type = type_for(match), .app = app};
    result->match = match_retain(match);
    result->opened = app->now;
    result->review = (ui_review_page){app, match, .side = charted_side(match)};
    verdict_start(&result->verdict, app, match);
    if (!verdict_is_players_win(&result->verdict) || app->settings.reduced_motion)
        result->celebrated = CELEBRATION_SECONDS;
    losses_start(&result->losses, match->replay, &result->verdict.outcome, &result->verdict.view);
    totals_count(&result->totals, match->replay);
    return &result->screen;
}

const ui_verdict *verdict_of(const ui_screen *screen)
{
    return screen->type->pass == pass ? &((const result_screen *)screen)->verdict : NULL;
}

const ui_review_page *review_page_of(const ui_screen *screen)
{
    return screen->type == &review_type ? &((const result_screen *)screen)->review : NULL;
}
