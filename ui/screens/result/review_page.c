#include "screens/result/review_page.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/result/review_chart.h"
#include "screens/result/review_job.h"
#include "screens/result/review_text.h"
#include "screens/result/review_turn.h"
#include "shared/app_state.h"
#include "shared/battle_saving.h"
#include "shared/opponent_choice.h"
#include "shared/portraits.h"

enum {
    SIDEBAR_WIDTH = 350,
    TOP_HEIGHT = 252,
    LINE = 22,
    FIGURE_WIDTH = 48,
    MOMENT_HEIGHT = 44,
    SWITCH_WIDTH = 170,
    METER_WIDTH = 420,
};

const ui_shortcut review_shortcuts[] = {
    {"Up and Down", "The moments that mattered"},
    {"1 to 9", "One of them"},
    {"Left and Right", "The turn before, and the turn after"},
    {"T", "Try again from this turn"},
    {"W", "Watch this turn"},
    {"O", "Review the other side"},
    {"Escape", "Back to the result"},
    {NULL, NULL},
};

const char *review_refusal(const ui_match *match)
{
    if (!fray_replay_verified(match->replay))
        return "Another version of the game fought this battle, so it can only be watched";
    const fray_step *first = fray_replay_step(match->replay, 1);
    return first && first->stack != FRAY_NO_STACK ? NULL : "No stack had a turn in this battle";
}

static int32_t first_to_show(const ui_findings *findings)
{
    if (findings->moment_count > 0)
        return findings->moments[0];
    for (int32_t index = 0; index < findings->turn_count; index++)
        if (findings_turn(findings, index)->side == findings->side)
            return index;
    return 0;
}

/* Returns the share of the work that is done, or -1 if memory ran out. */
static double follow_job(const ui_review_page *page, ui_side_review *shown)
{
    if (!shown->started)
        shown->job = review_job_start(page->app->jobs, page->match, page->side);
    shown->started = true;
    ui_review_progress progress = {0};
    job_read(shown->job, &progress);
    if (progress.review && !shown->findings.review) {
        if (!findings_gather(&shown->findings, page->match, progress.review, page->side)) {
            findings_release(&shown->findings);
            return -1;
        }
        shown->selected = first_to_show(&shown->findings);
    }
    return shown->job ? progress.share : -1;
}

static void draw_progress(ui_gui *gui, ui_box room, double share)
{
    ui_canvas *canvas = gui->canvas;
    ui_box box = gui_panel(gui, box_around(box_center(room), METER_WIDTH + 2 * PADDING, 132));
    text_line(canvas, box_cut_top(&box, 34, GAP), pen_center(FONT_HEADING, COLOR_TEXT),
              share < 0 ? "There is not enough memory" : "The admiral is reviewing the battle");
    paint_meter(canvas, box_cut_top(&box, 10, MARGIN), greater(share, 0), COLOR_ACCENT);
    text_line(canvas, box, pen_center(FONT_BODY, COLOR_DIM),
              "Each turn is played again, many times, on other dice.");
}

static void draw_grade_counts(ui_canvas *canvas, ui_box room, const ui_findings *findings)
{
    static const struct {
        fray_grade grade;
        const char *title;
    } counts[] = {
        {FRAY_GRADE_BEST, "Best"},       {FRAY_GRADE_INACCURACY, "Inaccuracies"},
        {FRAY_GRADE_SOUND, "Sound"},     {FRAY_GRADE_MISTAKE, "Mistakes"},
        {FRAY_GRADE_DECIDED, "Decided"}, {FRAY_GRADE_BLUNDER, "Blunders"},
    };
    ui_box columns[2] = {box_cut_left(&room, room.w * 0.44, 2 * MARGIN)};
    columns[1] = room;
    for (size_t index = 0; index < SDL_arraysize(counts); index++) {
        const int32_t count = findings->graded[counts[index].grade];
        ui_box row = box_cut_top(&columns[index % 2], LINE, 0);
        paint_box(canvas, box_around(box_center(box_cut_left(&row, 10, GAP)), 10, 10), 2,
                  color_of_grade(counts[index].grade));
        text_cut(canvas, &row, 4, pen_right(FONT_BOLD, count ? COLOR_TEXT : COLOR_FAINT),
                 format_amount(count).text);
        text_line(canvas, row, pen_left(FONT_BODY, count ? COLOR_TEXT : COLOR_DIM),
                  counts[index].title);
    }
}

static void show_sum(ui_gui *gui, ui_box *room, const char *title, double change, const char *tip)
{
    ui_box row = box_cut_top(room, LINE, 0);
    const long points = lround(100 * change);
    gui_tooltip(gui, row, tip);
    text_cut(
        gui->canvas, &row, GAP,
        pen_right(FONT_BOLD, points > 0   ? COLOR_GOOD
                             : points < 0 ? COLOR_DANGER
                                          : COLOR_DIM),
        string_format("%s point%s", format_points(change).text, fray_plural(labs(points))).text);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_TEXT), title);
}

static void show_summary(ui_gui *gui, ui_box box, const ui_findings *findings)
{
    const bool yours = findings->is_players;
    ui_box room = gui_panel(gui, box);
    text_block(gui->canvas, box_cut_top(&room, 2 * LINE + 4, 0), pen_left(FONT_BOLD, COLOR_TEXT),
               review_summary(findings).text);
    gui_rule(gui, &room, GAP);
    draw_grade_counts(gui->canvas, box_cut_top(&room, 3 * LINE, 0), findings);
    gui_rule(gui, &room, GAP);
    show_sum(gui, &room, yours ? "Your faults" : "Its faults", -findings->cost,
             "The points of win chance that all the faults gave away");
    show_sum(gui, &room, yours ? "Your dice" : "Its dice", findings->luck[findings->side],
             "What this side's shots did for its win chance, beyond what was to be expected");
    show_sum(gui, &room, "The enemy's dice", findings->luck[!findings->side],
             "What the enemy's shots did to it. A plus means that they did less than expected.");
}

static bool show_moment(ui_gui *gui, ui_box row, const ui_findings *findings, int place,
                        const fray_view *roster, bool selected)
{
    ui_canvas *canvas = gui->canvas;
    const fray_reviewed_turn *turn = findings_turn(findings, findings->moments[place]);
    const ui_box whole = box_inset(row, -6, 1);
    const ui_touch touch = gui_touch(gui, string_format("Moment %d", place + 1).text, whole);
    if (selected || touch.hovered)
        paint_box(canvas, whole, 6, color_fade(COLOR_RAISED, selected ? 1 : 0.6));
    if (selected)
        paint_outline(canvas, whole, 6, 1, color_fade(color_of_turn(turn), 0.6));
    draw_turn_mark(canvas, box_center(box_cut_left(&row, TURN_MARK_SIZE + 4, GAP)), turn);
    const double change = is_fault(turn) ? -shown_cost(turn) : luck_of(turn);
    text_line(canvas, box_cut_right(&row, FIGURE_WIDTH, GAP),
              pen_right(FONT_BOLD, color_of_turn(turn)), format_points(change).text);
    row = box_inset(row, 0, 3);
    text_line(canvas, box_cut_top(&row, row.h / 2, 0), pen_left(FONT_BOLD, COLOR_TEXT),
              turn_title(findings, turn));
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("Round %d  ·  %s", turn->round, roster->stacks[turn->stack].name).text);
    return touch.clicked || gui_key(gui, SDLK_1 + place);
}

static void show_moments(ui_gui *gui, ui_box box, ui_side_review *shown)
{
    const ui_findings *findings = &shown->findings;
    const int count = findings->moment_count;
    ui_box room = gui_panel(gui, box);
    text_line(gui->canvas, box_cut_top(&room, LINE, 4), pen_left(FONT_BOLD, COLOR_TEXT),
              "Moments that mattered");
    if (count == 0) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   "No fault or roll stood out. Choose any turn on the chart to look at it.");
        return;
    }
    fray_view roster;
    fray_replay_view(findings->match->replay, fray_replay_length(findings->match->replay) - 1,
                     &roster);
    const double height = lesser(room.h / count, MOMENT_HEIGHT + 4);
    int current = -1;
    for (int place = 0; place < count; place++) {
        current = findings->moments[place] == shown->selected ? place : current;
        if (show_moment(gui, box_cut_top(&room, height, 0), findings, place, &roster,
                        current == place))
            shown->selected = findings->moments[place];
    }
    if (gui_key(gui, SDLK_DOWN))
        shown->selected = findings->moments[SDL_min(current + 1, count - 1)];
    if (gui_key(gui, SDLK_UP))
        shown->selected = findings->moments[SDL_max(current - 1, 0)];
}

static void show_chart(ui_gui *gui, ui_box box, ui_side_review *shown)
{
    const ui_findings *findings = &shown->findings;
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, LINE + 4, 6);
    const bool later =
        gui_tool(gui, box_cut_right(&row, 34, 4), "Next turn", "step-forward", SDLK_RIGHT,
                 shown->selected + 1 < findings->turn_count ? NULL : "This is the last turn");
    const bool earlier = gui_tool(gui, box_cut_right(&row, 34, GAP), "Previous turn", "step-back",
                                  SDLK_LEFT, shown->selected > 0 ? NULL : "This is the first turn");
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_TEXT),
              findings->is_players ? "Your win chance, turn by turn"
                                   : "Its win chance, turn by turn");
    shown->selected = review_chart_show(gui, room, findings, shown->selected + later - earlier);
}

/* It is Take over: the battle as it went is kept first, and whoever played goes on playing. */
static void try_again(const ui_review_page *page, int32_t step)
{
    ui_app *app = page->app;
    ui_match *match = page->match;
    const bool warned = app->replay_store_failing;
    battle_record(app, match);
    if (app->replay_store_failing && !warned)
        return;
    bool human[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        human[side] = side == page->side || match_human_count(match) == FRAY_SIDE_COUNT;
    match_take_over(match, step - 1, human, opponent_chosen(&app->settings));
    /* This screen cannot stay either way, as its battle is no longer over. */
    if (!navigation_go(app, (ui_destination){SCREEN_BATTLE, .match = match, .continues = true}))
        navigation_back(app);
}

static void show_findings(const ui_review_page *page, ui_gui *gui, ui_box room,
                          ui_side_review *shown)
{
    ui_box top = box_cut_top(&room, TOP_HEIGHT, MARGIN);
    show_summary(gui, box_cut_left(&top, SIDEBAR_WIDTH, MARGIN), &shown->findings);
    show_chart(gui, top, shown);
    show_moments(gui, box_cut_left(&room, SIDEBAR_WIDTH, MARGIN), shown);
    const fray_reviewed_turn *turn = findings_turn(&shown->findings, shown->selected);
    const ui_turn_request request = review_turn_show(gui, room, &shown->findings, turn);
    if (request == REQUEST_TRY_AGAIN)
        try_again(page, opening_step(turn));
    else if (request == REQUEST_WATCH)
        navigation_go(page->app, (ui_destination){SCREEN_BATTLE, .match = page->match,
                                                  .step = opening_step(turn)});
}

static bool show_heading(ui_review_page *page, ui_gui *gui, ui_box row)
{
    const fray_scenario *scenario = fray_replay_scenario(page->match->replay);
    const bool left = page_heading(gui, &row, "Result", "Review");
    if (gui_button(gui, box_cut_right(&row, SWITCH_WIDTH, GAP),
                   (ui_button){.label = "The other side",
                               .icon = "players",
                               .key = SDLK_o,
                               .tip = "Review the other side's turns"}))
        page->side = (fray_side)!page->side;
    draw_emblem(gui->canvas, box_inset(box_cut_left(&row, row.h, 4), 4, 4), scenario, page->side);
    text_cut(gui->canvas, &row, PADDING, pen_left(FONT_HEADING, color_of_side(page->side)),
             fleet_name(scenario, page->side));
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), battle_name(scenario));
    return left;
}

bool review_page_show(ui_review_page *page, ui_gui *gui)
{
    ui_box room = page_room(gui->canvas);
    const bool left = show_heading(page, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    ui_side_review *shown = &page->sides[page->side];
    const double share = follow_job(page, shown);
    if (shown->findings.review)
        show_findings(page, gui, room, shown);
    else
        draw_progress(gui, room, share);
    return !left;
}

void review_page_release(ui_review_page *page)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        findings_release(&page->sides[side].findings);
        job_cancel(page->sides[side].job);
    }
}
