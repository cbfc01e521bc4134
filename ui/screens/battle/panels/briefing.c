#include "screens/battle/panels/briefing.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "screens/battle/panels/panels.h"
#include "shared/stack_marks.h"

enum {
    SHEET_WIDTH = 1080,
    GOAL_LINE = 28,
    GOAL_MARK = 28,
    NOTE_HEADING = 24,
    NOTE_ICON = 18,
    CLOSE_WIDTH = 170,
    MOST_STORY_LINES = 4,
};

/* The colony comes last, behind its fleet. */
static void list_stacks(ui_briefing *briefing)
{
    const fray_view *view = briefing->view;
    for (int colonies = 0; colonies <= 1; colonies++) {
        for (fray_stack_id id = 0; id < view->stack_count; id++) {
            const fray_stack_view *stack = &view->stacks[id];
            if (stack->is_colony == colonies &&
                (!stack->is_half || stack->presence == FRAY_ON_BOARD))
                briefing->listed[stack->side][briefing->counts[stack->side]++] = id;
        }
    }
}

void briefing_open(ui_panels *panels, bool is_first)
{
    ui_briefing *briefing = &panels->briefing;
    *briefing = (ui_briefing){.match = panels->match,
                              .view = &panels->playback->scene.view,
                              .is_first = is_first,
                              .chosen = FRAY_NO_STACK,
                              .pointer = panels->screen->app->gui.pointer};
    list_stacks(briefing);
    const fray_battle *battle =
        fray_replay_battle(panels->match->replay, playback_last_seen_step(panels->playback));
    briefing->has_matchups = battle && fray_battle_phase(battle) == FRAY_PHASE_FIGHTING;
    if (briefing->has_matchups)
        fray_battle_matchups(battle, &briefing->matchups);
    panels_open(panels, briefing_show);
}

static int goal_count(const ui_briefing *briefing)
{
    return match_human_count(briefing->match) == 1 ? 1 : FRAY_SIDE_COUNT;
}

static void draw_goals(const ui_briefing *briefing, ui_canvas *canvas, ui_box box)
{
    const ui_match *match = briefing->match;
    paint_box(canvas, box, CORNER, color_fade(COLOR_OBJECTIVE, 0.09));
    paint_outline(canvas, box, CORNER, 1, color_fade(COLOR_OBJECTIVE, 0.55));
    ui_box room = box_inset(box, MARGIN, GAP);
    draw_objective_mark(canvas, box_center(box_cut_left(&room, GOAL_MARK, MARGIN)), GOAL_MARK,
                        briefing->view->objective.type);
    if (goal_count(briefing) == 1) {
        text_line(canvas, room, pen_left(FONT_HEADING, COLOR_OBJECTIVE),
                  briefing_goal(briefing, match_human_side(match, FRAY_ATTACKER)).text);
        return;
    }
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        text_line(canvas, box_cut_top(&room, GOAL_LINE, 0),
                  pen_left(FONT_BOLD, color_of_side(side)),
                  string_format("%s: %s", fleet_name(fray_replay_scenario(match->replay), side),
                                briefing_goal(briefing, side).text)
                      .text);
}

static double note_width(double width, int count)
{
    return (width - (count - 1) * GAP) / count;
}

static double notes_height(ui_canvas *canvas, const ui_briefing_note *notes, int count,
                           double width)
{
    double tallest = 0;
    for (int index = 0; index < count; index++)
        tallest = greater(tallest, text_block_height(canvas, FONT_BODY,
                                                     note_width(width, count) - 2 * MARGIN,
                                                     notes[index].text.text));
    return count == 0 ? 0
                      : lesser(tallest, 4 * font_line_height(FONT_BODY)) + NOTE_HEADING + 2 * GAP;
}

static void draw_note(ui_canvas *canvas, ui_box box, const ui_briefing_note *note)
{
    paint_box(canvas, box, CORNER, color_fade(note->color, 0.08));
    ui_box room = box_inset(box, MARGIN, GAP);
    ui_box heading = box_cut_top(&room, NOTE_HEADING, 0);
    art_icon(canvas, note->icon, box_center(box_cut_left(&heading, NOTE_ICON, GAP)), NOTE_ICON,
             note->color);
    text_line(canvas, heading, pen_left(FONT_BOLD, note->color), note->heading);
    text_block(canvas, room, pen_left(FONT_BODY, COLOR_TEXT), note->text.text);
}

static void show_footer(ui_panels *panels, ui_gui *gui, ui_box row)
{
    const ui_briefing *briefing = &panels->briefing;
    gui_done(gui, box_cut_right(&row, CLOSE_WIDTH, PADDING),
             briefing->is_first ? "To battle" : "Back to battle");
    const bool by_space = gui_key(gui, SDLK_SPACE);
    if (by_space || gui_key(gui, SDLK_b))
        overlay_dismiss(gui);
    if (by_space)
        late_input_expect_repeat(&panels->orders->late_input);
    const char *advice =
        gui_wording(gui, "Point at a stack, or use the arrow keys, to see all its targets. ",
                    "Tap a stack to see all its targets. ");
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s%s brings this briefing back.", briefing->has_matchups ? advice : "",
                            gui_wording(gui, "B", "The Briefing button"))
                  .text);
}

void briefing_show(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    ui_briefing *briefing = &panels->briefing;
    ui_canvas *canvas = gui->canvas;
    const fray_scenario *scenario = fray_replay_scenario(panels->match->replay);
    const double width = SHEET_WIDTH - 2 * SHEET_PADDING;
    ui_briefing_note notes[MOST_BRIEFING_NOTES];
    const int note_count = briefing_notes(briefing, notes);
    const double story =
        scenario->description[0]
            ? lesser(text_block_height(canvas, FONT_BODY, width, scenario->description),
                     MOST_STORY_LINES * font_line_height(FONT_BODY)) +
                  MARGIN
            : 0;
    const double goals = goal_count(briefing) * GOAL_LINE + 2 * GAP;
    const double remarks = notes_height(canvas, notes, note_count, width);
    const double height = SHEET_FRAME + story + goals + briefing_fleets_height(briefing) + remarks +
                          BUTTON_HEIGHT + 3 * MARGIN;

    ui_box room = gui_sheet(gui, SHEET_WIDTH, height, "briefing", battle_name(scenario));
    if (story > 0)
        text_block(canvas, box_cut_top(&room, story - MARGIN, MARGIN),
                   pen_left(FONT_BODY, COLOR_DIM), scenario->description);
    draw_goals(briefing, canvas, box_cut_top(&room, goals, MARGIN));
    show_footer(panels, gui, box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN));
    ui_box row = box_cut_bottom(&room, remarks, MARGIN);
    for (int index = 0; index < note_count; index++)
        draw_note(canvas, box_cut_left(&row, note_width(width, note_count), GAP), &notes[index]);
    briefing_fleets_show(briefing, gui, room);
}
