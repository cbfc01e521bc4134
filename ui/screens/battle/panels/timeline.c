/* The battle's history as a bar to drag: a tick for each round, and a symbol for each loss. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"

enum { THUMB = 6, TRACK = 4, LABEL_ROOM = 26, SYMBOL_SIZE = 11, LEAST_SPAN = 24 };

typedef struct timeline {
    ui_canvas *canvas;
    const fray_view *view;
    double left;
    double width;
    double y;
    int32_t span;    /* the steps that the whole width stands for */
    double labelled; /* where the last round's number was written */
} timeline;

static double x_of(const timeline *line, double step)
{
    return line->left + line->width * step / line->span;
}

static void draw_round(timeline *line, double x, int32_t round)
{
    const bool labelled = x - line->labelled >= LABEL_ROOM && x + 12 < line->left + line->width;
    paint_box(line->canvas, (ui_box){x, line->y + 2, 1, labelled ? 13 : 4}, 0, COLOR_FAINT);
    if (!labelled)
        return;
    line->labelled = x + (round >= 100 ? 9 : 0);
    text_line(line->canvas, (ui_box){x + 3, line->y + 4, 2 * LABEL_ROOM, 14},
              pen_left(FONT_BODY, COLOR_FAINT), string_format("%d", round).text);
}

/* The icon for a stack that enters or leaves the board; NULL for any other event. */
static const char *symbol_of(const fray_event *event)
{
    if (event->type == FRAY_EVENT_RETREAT)
        return event->cause == FRAY_CAUSE_ESCAPED ? "escape" : "retreat";
    return event->type == FRAY_EVENT_DESTROYED ? "close"
           : event->type == FRAY_EVENT_ARRIVE  ? "arrival"
           : event->type == FRAY_EVENT_SPLIT   ? "split"
                                               : NULL;
}

/* A loss has the colour of the side that suffers it. */
static void draw_event(timeline *line, double x, const fray_event *event)
{
    const fray_stack_view *stacks = line->view->stacks;
    const ui_vec above = {x, line->y - 9};
    if (event->type == FRAY_EVENT_ROUND)
        draw_round(line, x, event->round);
    else if (symbol_of(event))
        art_icon(line->canvas, symbol_of(event), above, SYMBOL_SIZE + 2,
                 color_of_side(stacks[event->stack].side));
    else if (event->volley.kills > 0 && event->after.count > 0)
        paint_box(line->canvas, (ui_box){x - 1, line->y - 7, 2, 5}, 0,
                  color_of_side(stacks[event->target].side));
}

static void draw_history(timeline *line, const fray_replay *replay)
{
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++)
            draw_event(line, x_of(line, index), &step->events[event]);
    }
}

/* The round of a step, and the last event in it that the bar marks. */
static ui_string caption(const fray_replay *replay, int32_t index)
{
    fray_view view;
    fray_replay_view(replay, index, &view);
    const fray_step *step = fray_replay_step(replay, index);
    ui_string text = {""};
    for (const fray_event *event = step->events; event < step->events + step->event_count; event++)
        if (event->volley.kills > 0 || symbol_of(event))
            fray_event_describe(event, &view, text.text, sizeof text.text);
    return string_format("%s%s%s",
                         view.round > 0 ? string_format("Round %d", view.round).text : "Unopposed",
                         text.text[0] ? "\n" : "", text.text);
}

static void draw_track(const timeline *line, double step, ui_color color)
{
    paint_box(line->canvas,
              (ui_box){line->left, line->y - TRACK / 2.0, x_of(line, step) - line->left, TRACK},
              TRACK, color);
}

void timeline_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    const fray_replay *replay = panels->match->replay;
    const int32_t last = fray_replay_length(replay) - 1;
    timeline line = {.canvas = gui->canvas,
                     .view = &panels->playback->scene.view,
                     .left = box.x + THUMB,
                     .width = box.w - 2 * THUMB,
                     .y = box_center(box).y - 2,
                     /* A short battle fills only part of the bar, so that the thumb does not jump
                      * with each order. */
                     .span = SDL_max(last, match_can_go_on(panels->match) ? LEAST_SPAN : 1),
                     .labelled = -HUGE_VAL};
    const ui_touch touch = gui_draggable(gui, "Timeline", box);
    const int32_t pointed =
        (int32_t)clamp(round((gui->pointer.x - line.left) / line.width * line.span), 0, last);
    if (touch.held && box_contains(canvas_bounds(gui->canvas), gui->pointer) &&
        (pointed != playback_moment(panels->playback) || !playback_is_paused(panels->playback)))
        seek_step(panels->orders, pointed);
    if (!canvas_is_visible(gui->canvas))
        return;
    if (touch.hovered)
        gui_tooltip(gui, (ui_box){gui->pointer.x - 1, box.y, 2, box.h},
                    caption(replay, pointed).text);
    const int32_t moment = playback_moment(panels->playback);
    draw_track(&line, line.span, COLOR_RAISED);
    draw_track(&line, last, COLOR_FAINT);
    draw_track(&line, moment, COLOR_ACCENT);
    draw_history(&line, replay);
    const ui_vec thumb = {x_of(&line, moment), line.y};
    const double radius = THUMB + (touch.hovered || touch.held);
    paint_disc(gui->canvas, thumb, radius + 1.5, COLOR_SPACE);
    paint_disc(gui->canvas, thumb, radius, touch.held ? COLOR_WHITE : COLOR_ACCENT);
}
