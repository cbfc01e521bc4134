/* The briefing's two fleets. An arrow runs from each stack to the enemy that it hurts most. */
#include "screens/battle/panels/briefing.h"

#include "kit/draw/shapes.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

enum {
    HEADING_HEIGHT = 46,
    EMBLEM = 38,
    ARROWS_WIDTH = 300,
    ROW_GAP = 4,
    TALL_ROW = 76,
    USUAL_ROW = 58,
    MOST_TALL_ROWS = 4,
    LINE = 21,
    FIGURE_WIDTH = 56,
    FIGURE_HEIGHT = 19,
    ARROW_HEAD = 8,
    CURVE_SEGMENTS = 20,
};

typedef struct chart {
    const ui_briefing *briefing;
    ui_canvas *canvas;
    ui_box rows[FRAY_MAX_STACKS]; /* by stack */
} chart;

static int row_count(const ui_briefing *briefing)
{
    return SDL_max(SDL_max(briefing->counts[FRAY_ATTACKER], briefing->counts[FRAY_DEFENDER]), 1);
}

double briefing_fleets_height(const ui_briefing *briefing)
{
    const int rows = row_count(briefing);
    return HEADING_HEIGHT + GAP + rows * (rows > MOST_TALL_ROWS ? USUAL_ROW : TALL_ROW);
}

static ui_pen pen_of_side(fray_side side, ui_font font, ui_color color)
{
    return side == FRAY_ATTACKER ? pen_left(font, color) : pen_right(font, color);
}

static ui_string commander_name(const ui_match *match, fray_side side)
{
    if (match_bot_of(match, side))
        return string_format("Bot");
    if (!match->stored && match->players[side] != FRAY_PLAYER_HUMAN)
        return capitalised(fray_player_name(match->players[side]));
    return capitalised(match_human_count(match) == 1 ? "your fleet" : fray_side_name(side));
}

static ui_string commander_text(const ui_briefing *briefing, fray_side side)
{
    const ui_match *match = briefing->match;
    const int32_t retreat =
        fray_replay_scenario(match->replay)->tactical.fleets[side].retreat_from_round;
    if (briefing_is_monster(briefing, side) && match->players[side] != FRAY_PLAYER_HUMAN)
        return string_format("Monster · no retreat");
    const ui_string who = commander_name(match, side);
    if (retreat == FRAY_RETREAT_NEVER)
        return string_format("%s · no retreat", who.text);
    return retreat > FRAY_RETREAT_ALLOWED
               ? string_format("%s · no retreat before round %d", who.text, retreat)
               : who;
}

static void draw_heading(const chart *shown, ui_box box, fray_side side)
{
    const ui_match *match = shown->briefing->match;
    const fray_scenario *scenario = fray_replay_scenario(match->replay);
    draw_emblem(shown->canvas,
                box_around(box_center(box_cut_side(&box, side, EMBLEM, MARGIN)), EMBLEM, EMBLEM),
                scenario, side);
    text_line(shown->canvas, box_cut_bottom(&box, LINE, 0), pen_of_side(side, FONT_BODY, COLOR_DIM),
              commander_text(shown->briefing, side).text);
    text_line(shown->canvas, box, pen_of_side(side, FONT_HEADING, color_of_side(side)),
              fleet_name(scenario, side));
}

static ui_string title_of(const fray_stack_view *stack)
{
    const int32_t count = stack->presence == FRAY_ON_BOARD ? stack->condition.count : stack->start;
    return stack->is_colony ? string_format("%s", stack->name)
                            : string_format("%s × %s", format_amount(count).text, stack->name);
}

/* As many of its weapons as fit in `width`, and the number of the rest. */
static ui_string weapons_text(ui_canvas *canvas, const fray_stack_view *stack, double width)
{
    ui_string text = {"Unarmed"};
    ui_string list = {""};
    for (int32_t bank = 0; bank < stack->bank_count; bank++) {
        list = string_format("%s%s%s", list.text, bank > 0 ? ", " : "",
                             stack->banks[bank].weapon->name);
        const int32_t more = stack->bank_count - 1 - bank;
        const ui_string longer = more > 0 ? string_format("%s +%d", list.text, more) : list;
        if (bank == 0 || text_width(canvas, FONT_BODY, longer.text) <= width)
            text = longer;
    }
    return text;
}

static ui_string detail_of(ui_canvas *canvas, const fray_stack_view *stack, double width)
{
    if (stack->presence == FRAY_DESTROYED || stack->presence == FRAY_RETREATED)
        return string_format("%s", stack->presence == FRAY_DESTROYED ? "Destroyed" : "Has left");
    if (stack->is_colony)
        return string_format("%s missile base%s, population %s",
                             format_amount(stack->condition.count).text,
                             fray_plural(stack->condition.count),
                             format_amount(floor(stack->condition.population)).text);
    return weapons_text(canvas, stack, width);
}

static void draw_row(const chart *shown, fray_stack_id id)
{
    ui_canvas *canvas = shown->canvas;
    const fray_view *view = shown->briefing->view;
    const fray_stack_view *stack = &view->stacks[id];
    const fray_side side = stack->side;
    const bool gone = stack->presence == FRAY_DESTROYED || stack->presence == FRAY_RETREATED;
    ui_box box = shown->rows[id];
    paint_box(canvas, box, 6, color_fade(COLOR_RAISED, gone ? 0.3 : 0.75));
    if (id == shown->briefing->chosen)
        paint_outline(canvas, box, 6, 1.5, color_of_side(side));
    box = box_inset(box, GAP, 1);
    const ui_box portrait = box_cut_side(&box, side, box.h, GAP);
    draw_stack_portrait(canvas, portrait, stack);
    if (is_marked(view, id))
        draw_objective_mark(canvas, (ui_vec){portrait.x + GAP, portrait.y + MARGIN}, MARK_SIZE,
                            view->objective.type);
    const bool has_detail = box.h >= 2 * font_line_height(FONT_BODY);
    box = box_around(box_center(box), box.w, has_detail ? 2 * LINE : LINE);
    ui_box title = box_cut_top(&box, LINE, 0);
    if (stack->presence == FRAY_TO_COME)
        text_cut(canvas, &title, GAP, pen_of_side((fray_side)!side, FONT_BODY, COLOR_ACCENT),
                 string_format("arrives in round %d", stack->arrives).text);
    text_line(canvas, title, pen_of_side(side, FONT_BOLD, gone ? COLOR_FAINT : COLOR_TEXT),
              title_of(stack).text);
    if (has_detail)
        text_line(canvas, box, pen_of_side(side, FONT_BODY, gone ? COLOR_FAINT : COLOR_DIM),
                  detail_of(canvas, stack, box.w).text);
}

static double direction_of(fray_side side)
{
    return side == FRAY_ATTACKER ? 1 : -1;
}

/* Where the arrows of the side `firing` meet a row. The attacker's run above the defender's. */
static ui_vec anchor_of(const chart *shown, fray_stack_id id, fray_side firing)
{
    const ui_box row = shown->rows[id];
    const bool on_left = shown->briefing->view->stacks[id].side == FRAY_ATTACKER;
    return (ui_vec){on_left ? row.x + row.w + ROW_GAP : row.x - ROW_GAP,
                    box_center(row).y - direction_of(firing) * lesser(row.h / 4, 12)};
}

static void draw_arrow(ui_canvas *canvas, ui_vec tail, ui_vec head, double share, fray_side side)
{
    const ui_color color = color_mix(COLOR_RAISED, color_of_side(side), 0.45 + 0.8 * sqrt(share));
    const double width = 1.2 + 3 * sqrt(share);
    const double back = -direction_of(side) * ARROW_HEAD;
    ui_vec from = tail;
    for (int segment = 1; segment <= CURVE_SEGMENTS; segment++) {
        const double along = (double)segment / CURVE_SEGMENTS;
        const ui_vec to = {lerp(tail.x, head.x + 2 * back, along),
                           lerp(tail.y, head.y, ease(along))};
        paint_line(canvas, from, to, width, color);
        from = to;
    }
    paint_line(canvas, from, head, width, color);
    for (int wing = -1; wing <= 1; wing += 2)
        paint_line(canvas, head, vec_add(head, (ui_vec){back, wing * 0.7 * ARROW_HEAD}), width,
                   color);
}

static void draw_figure(ui_canvas *canvas, ui_vec center, double share, fray_side side)
{
    const ui_box box = box_around(center, FIGURE_WIDTH, FIGURE_HEIGHT);
    const ui_string text = share == 0     ? string_format("none")
                           : share < 0.01 ? string_format("<1%%")
                                          : string_format("%.0f%%", 100 * share);
    paint_box(canvas, box, FIGURE_HEIGHT / 2.0, share > 0 ? color_of_side(side) : COLOR_EDGE);
    text_line(canvas, box, pen_center(FONT_BOLD, share > 0 ? COLOR_SPACE : COLOR_DIM), text.text);
}

/* The figure is at the tail, unless several arrows leave the one stack. */
static void draw_attack(const chart *shown, fray_stack_id shooter, fray_stack_id target)
{
    const fray_side side = shown->briefing->view->stacks[shooter].side;
    const double share = shown->briefing->matchups.of[shooter][target].share;
    const ui_vec half_figure = {direction_of(side) * FIGURE_WIDTH / 2, 0};
    ui_vec tail = anchor_of(shown, shooter, side);
    ui_vec head = anchor_of(shown, target, side);
    ui_vec figure = vec_add(tail, half_figure);
    if (shooter == shown->briefing->chosen) {
        figure = vec_sub(head, half_figure);
        head = vec_sub(figure, vec_scale(half_figure, 1.15));
    } else {
        tail = vec_add(figure, half_figure);
    }
    if (share > 0)
        draw_arrow(shown->canvas, tail, head, share, side);
    draw_figure(shown->canvas, figure, share, side);
}

static void draw_attacks(const chart *shown, fray_stack_id shooter)
{
    const ui_briefing *briefing = shown->briefing;
    const fray_side enemy = (fray_side)!briefing->view->stacks[shooter].side;
    const fray_stack_id best = briefing_best_target(briefing, shooter);
    if (briefing->chosen == FRAY_NO_STACK && best != FRAY_NO_STACK)
        draw_attack(shown, shooter, best);
    for (int place = 0; shooter == briefing->chosen && place < briefing->counts[enemy]; place++)
        draw_attack(shown, shooter, briefing->listed[enemy][place]);
}

static void follow_keys(ui_briefing *briefing, ui_gui *gui)
{
    const int right = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT);
    const int down = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (right == 0 && down == 0)
        return;
    fray_side side = FRAY_ATTACKER;
    int place = 0;
    if (briefing->chosen != FRAY_NO_STACK) {
        side = briefing->view->stacks[briefing->chosen].side;
        while (briefing->listed[side][place] != briefing->chosen)
            place++;
        place += down;
    }
    if (right != 0)
        side = right > 0 ? FRAY_DEFENDER : FRAY_ATTACKER;
    const int last = briefing->counts[side] - 1;
    briefing->chosen =
        place < 0 || last < 0 ? FRAY_NO_STACK : briefing->listed[side][SDL_min(place, last)];
}

static void place_rows(chart *shown, ui_box column, fray_side side)
{
    const ui_briefing *briefing = shown->briefing;
    const double pitch = column.h / row_count(briefing);
    box_cut_top(&column, (column.h - briefing->counts[side] * pitch) / 2, 0);
    for (int place = 0; place < briefing->counts[side]; place++) {
        const fray_stack_id id = briefing->listed[side][place];
        const ui_box slot = box_cut_top(&column, pitch, 0);
        shown->rows[id] = box_inset(slot, 0, ROW_GAP / 2.0);
    }
}

/* The stack that a finger was on stays chosen once it has lifted. */
static void follow_pointer(ui_briefing *briefing, const ui_gui *gui, const chart *shown)
{
    if (gui->finger.in_use ? gui->finger.gesture == GESTURE_NONE
                           : vec_length(vec_sub(gui->pointer, briefing->pointer)) <= GAP)
        return;
    briefing->pointer = gui->pointer;
    briefing->chosen = FRAY_NO_STACK;
    for (fray_stack_id id = 0; id < briefing->view->stack_count; id++)
        if (shown->rows[id].w > 0 && gui_hovers(gui, box_inset(shown->rows[id], 0, -ROW_GAP / 2.0)))
            briefing->chosen = id;
}

void briefing_fleets_show(ui_briefing *briefing, ui_gui *gui, ui_box box)
{
    follow_keys(briefing, gui);
    chart shown = {.briefing = briefing, .canvas = gui->canvas};
    const double width = (box.w - ARROWS_WIDTH) / 2;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        ui_box column = box_cut_side(&box, side, width, 0);
        draw_heading(&shown, box_cut_top(&column, HEADING_HEIGHT, GAP), side);
        place_rows(&shown, column, side);
    }
    follow_pointer(briefing, gui, &shown);
    if (briefing->has_matchups) {
        ui_box legend = box_cut_top(&box, HEADING_HEIGHT, 0);
        text_line(gui->canvas, box_cut_bottom(&legend, LINE, 0), pen_center(FONT_BODY, COLOR_DIM),
                  "% destroyed in one turn, up close");
        text_line(gui->canvas, legend, pen_center(FONT_BOLD, COLOR_TEXT),
                  briefing->chosen == FRAY_NO_STACK ? "Where each does most damage"
                                                    : "This stack's targets");
    }
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int place = 0; place < briefing->counts[side]; place++) {
            draw_row(&shown, briefing->listed[side][place]);
            if (briefing->has_matchups)
                draw_attacks(&shown, briefing->listed[side][place]);
        }
    }
}
