#include "battle/log.h"

#include "draw/shapes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 11, ENTRY_GAP = 8, ROUND_HEIGHT = 26, FIRST_CAPACITY = 64 };

/* When memory runs out the line is left out, and the battle goes on. */
static void append(ui_log *log, ui_entry_type type, ui_color mark, const char *text)
{
    if (log->count == log->capacity) {
        const size_t capacity = log->capacity ? 2 * log->capacity : FIRST_CAPACITY;
        ui_entry *entries = realloc(log->entries, capacity * sizeof *entries);
        if (!entries)
            return;
        log->entries = entries;
        log->capacity = capacity;
    }
    char *copy = strdup(text);
    if (copy)
        log->entries[log->count++] = (ui_entry){.type = type, .text = copy, .mark = mark};
}

void log_start(ui_log *log, const fray_scenario *scenario)
{
    *log = (ui_log){.scroll.follows_end = true};
    if (scenario->description[0])
        append(log, ENTRY_BRIEFING, COLOR_FAINT, scenario->description);
}

/* Whether the event is the very thing that the step's order asked for. */
static bool carries_out(const fray_step *step, const fray_event *event)
{
    if (event->stack != step->stack)
        return false;
    if (step->order.type == FRAY_ORDER_RETREAT)
        return event->type == FRAY_EVENT_RETREAT || event->type == FRAY_EVENT_RETREATING;
    return step->order.type == FRAY_ORDER_FIRE &&
           (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_LAUNCH ||
            event->type == FRAY_EVENT_DEVICE);
}

/* Ends a sentence at the colon before its figures, and returns them; NULL if it has none. */
static const char *split_off_figures(char *sentence)
{
    char *colon = strrchr(sentence, ':');
    if (!colon || colon[1] != ' ' || !isdigit((unsigned char)colon[2]))
        return NULL;
    *colon = '\0';
    return colon + 2;
}

void log_add(ui_log *log, const fray_step *step, const fray_event *event, const fray_view *view)
{
    if (event->type == FRAY_EVENT_TURN)
        log->last_reason = FRAY_REASON_NONE;
    char text[2 * FRAY_MESSAGE_SIZE];
    if (!fray_event_describe(event, view, text, sizeof text))
        return;
    const ui_color mark =
        event->stack == FRAY_NO_STACK ? COLOR_DIM : color_of_side(view->stacks[event->stack].side);
    const char *figures = split_off_figures(text);
    append(log, event->type == FRAY_EVENT_ROUND ? ENTRY_ROUND : ENTRY_EVENT, mark, text);
    if (figures)
        append(log, ENTRY_FIGURES, mark, figures);
    if (step->reason != FRAY_REASON_NONE && step->reason != log->last_reason &&
        carries_out(step, event)) {
        append(log, ENTRY_REASON, mark, phrase("Why: %s", fray_reason_text(step->reason)).text);
        log->last_reason = step->reason;
    }
}

void log_release(ui_log *log)
{
    for (size_t index = 0; index < log->count; index++)
        free(log->entries[index].text);
    free(log->entries);
    *log = (ui_log){0};
}

static double top_of(const ui_log *log, size_t index)
{
    return index > 0 ? log->entries[index - 1].bottom : 0;
}

static double gap_above(const ui_log *log, size_t index)
{
    const ui_entry_type type = log->entries[index].type;
    return index == 0 || type == ENTRY_FIGURES || type == ENTRY_REASON ? 0 : ENTRY_GAP;
}

static void measure(ui_log *log, ui_canvas *canvas, double width)
{
    if (log->measured_scale != canvas->scale)
        log->measured = 0;
    log->measured_scale = canvas->scale;
    for (; log->measured < log->count; log->measured++) {
        ui_entry *entry = &log->entries[log->measured];
        const double height = entry->type == ENTRY_ROUND
                                  ? ROUND_HEIGHT
                                  : text_block_height(canvas, FONT_BODY, width, entry->text);
        entry->bottom = top_of(log, log->measured) + gap_above(log, log->measured) + height;
    }
}

static void draw_entry(ui_canvas *canvas, ui_box box, const ui_entry *entry)
{
    if (entry->type == ENTRY_ROUND) {
        text_line(canvas, box_cut_left(&box, text_width(canvas, FONT_BOLD, entry->text), GAP),
                  pen_left(FONT_BOLD, COLOR_DIM), entry->text);
        paint_box(canvas, box_around(box_center(box), box.w, 1), 0, COLOR_EDGE);
        return;
    }
    paint_box(canvas, box_cut_left(&box, 3, INDENT - 3), 0, entry->mark);
    const ui_color ink = entry->type == ENTRY_EVENT    ? COLOR_TEXT
                         : entry->type == ENTRY_REASON ? color_mix(COLOR_DIM, entry->mark, 0.55)
                                                       : COLOR_DIM;
    text_block(canvas, box, pen_left(FONT_BODY, ink), entry->text);
}

void log_show(ui_gui *gui, ui_box box, ui_log *log)
{
    ui_box room = gui_panel(gui, box);
    room.w += SCROLL_GUTTER - 4;
    /* The panel's width in layout units never changes, so only the scale alters the wrapping. */
    measure(log, gui->canvas, room.w - SCROLL_GUTTER - INDENT);
    const ui_box page = scroll_begin(gui, &log->scroll, room, top_of(log, log->count));
    for (size_t index = log->count; index-- > 0 && page.y + log->entries[index].bottom > room.y;) {
        const double top = top_of(log, index) + gap_above(log, index);
        if (page.y + top < room.y + room.h)
            draw_entry(gui->canvas,
                       (ui_box){page.x, page.y + top, page.w, log->entries[index].bottom - top},
                       &log->entries[index]);
    }
    scroll_end(gui, &log->scroll);
}
