#include "screens/battle/panels/log_lines.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/portraits.h"

#include <string.h>

enum {
    INDENT = 9,
    WORD_GAP = 5,
    WIDE_ROOM = 600,
    WIDE_NAME = 200,
    WIDE_DAMAGE = 64,
    DAMAGE_WIDTH = 36,
    SHIELD_WIDTH = 18,
    SMALL_ICON = 13,
};

/* A line as it is being filled, from both ends. */
typedef struct writer {
    ui_canvas *canvas;
    const fray_view *view;
    ui_box row;
    bool wide;
} writer;

static void put_left(writer *out, ui_font font, ui_color color, const char *text, double most)
{
    const double width = lesser(text_width(out->canvas, font, text), lesser(most, out->row.w));
    text_line(out->canvas, box_cut_left(&out->row, width, WORD_GAP), pen_left(font, color), text);
}

static void put_right(writer *out, ui_font font, ui_color color, const char *text, double least)
{
    const double width = greater(text_width(out->canvas, font, text), least);
    text_line(out->canvas, box_cut_right(&out->row, width, WORD_GAP), pen_right(font, color), text);
}

ui_string log_side_suffix(const fray_view *view, fray_stack_id id, bool wide)
{
    const fray_stack_view *named = &view->stacks[id];
    for (const fray_stack_view *other = view->stacks; other < view->stacks + view->stack_count;
         other++)
        if (other->side != named->side && strcmp(other->name, named->name) == 0)
            return wide ? string_format("(%s)", fray_side_name(named->side))
                        : string_format("(%.1s)", capitalised(fray_side_name(named->side)).text);
    return string_format("%s", "");
}

/* The name is cut before its suffix is. */
static void put_stack(writer *out, fray_stack_id id, double most)
{
    const fray_stack_view *stack = &out->view->stacks[id];
    const ui_color color = color_of_side(stack->side);
    const ui_string suffix = log_side_suffix(out->view, id, out->wide);
    const double kept = suffix.text[0] ? text_width(out->canvas, FONT_SMALL, suffix.text) + 2 : 0;
    put_left(out, FONT_BOLD, color, stack->name, lesser(most, out->row.w) - kept);
    if (!suffix.text[0])
        return;
    box_cut_left(&out->row, 2 - WORD_GAP, 0);
    put_left(out, FONT_SMALL, color, suffix.text, HUGE_VAL);
}

static fray_sentence sentence_of(const fray_event *event, const fray_view *view)
{
    fray_sentence sentence;
    fray_event_sentence(event, view, &sentence);
    return sentence;
}

static fray_reason reason_of(const ui_log *log, const ui_log_line *line)
{
    return fray_step_event_reason(fray_replay_step(log->replay, line->step), line->event);
}

static ui_string reason_with_figures(const ui_log *log, const ui_log_line *line)
{
    ui_string text;
    fray_replay_describe_decision(log->replay, line->step, text.text, sizeof text.text);
    return text;
}

/* The figures are left to the tooltip where they do not fit. */
static void put_reason(writer *out, const ui_log *log, const ui_log_line *line)
{
    const char *phrase = fray_reason_text(reason_of(log, line));
    const ui_string whole = out->wide ? reason_with_figures(log, line) : (ui_string){""};
    const bool fits = out->wide && text_width(out->canvas, FONT_BODY, whole.text) <= out->row.w;
    put_left(out, FONT_BODY, color_mix(COLOR_FAINT, COLOR_DIM, 0.3), fits ? whole.text : phrase,
             HUGE_VAL);
}

static void draw_round(writer *out, const fray_event *event)
{
    put_left(out, FONT_BOLD, COLOR_TEXT, string_format("Round %d", event->round).text, HUGE_VAL);
    paint_box(out->canvas, box_around(box_center(out->row), out->row.w, 1), 0, COLOR_FAINT);
}

static void draw_sentence(writer *out, const fray_event *event)
{
    const fray_sentence sentence = sentence_of(event, out->view);
    /* A push is written of the stack that is pushed, since the line above names the pusher. */
    const fray_stack_id subject = event->type == FRAY_EVENT_PUSH ? event->target : sentence.subject;
    if (subject == FRAY_NO_STACK) {
        const bool end = event->type == FRAY_EVENT_END;
        put_left(out, end ? FONT_BOLD : FONT_BODY, end ? COLOR_ACCENT : COLOR_DIM, sentence.text,
                 HUGE_VAL);
        return;
    }
    put_stack(out, subject, out->row.w / 2);
    const char *words = sentence.text + sentence.predicate;
    if (event->type == FRAY_EVENT_DESTROYED)
        put_left(out, FONT_BOLD, COLOR_DANGER, words, HUGE_VAL);
    else if (event->type == FRAY_EVENT_RETREATING)
        put_left(out, FONT_BODY, COLOR_ACCENT, out->wide ? words : "turns to retreat", HUGE_VAL);
    else if (event->type == FRAY_EVENT_SPLIT)
        put_left(out, FONT_BODY, COLOR_ACCENT, out->wide ? words : "splits in two", HUGE_VAL);
    else if (event->type == FRAY_EVENT_RETREAT || event->type == FRAY_EVENT_ARRIVE)
        put_left(out, FONT_BODY, COLOR_ACCENT, words, HUGE_VAL);
    else
        put_left(out, FONT_BODY, COLOR_TEXT,
                 event->type == FRAY_EVENT_PUSH ? "is pushed back" : words, HUGE_VAL);
}

static ui_string deaths_text(double population)
{
    return population < 0.5 ? string_format("<1 pop.")
                            : string_format("−%s pop.", format_short_amount(population).text);
}

static void draw_exchange(writer *out, const ui_log *log, size_t index)
{
    double kills = 0;
    double population = 0;
    for (const ui_log_line *line = &log->lines[index + 1];
         line < log->lines + log->count && (line->type == LINE_FIRING || line->type == LINE_REASON);
         line++) {
        kills += line->type == LINE_FIRING ? line->event->volley.kills : 0;
        population += line->type == LINE_FIRING ? line->event->volley.population : 0;
    }
    if (kills > 0)
        put_right(
            out, FONT_BOLD, COLOR_DANGER,
            string_format("%s kill%s", format_short_amount(kills).text, fray_plural((int64_t)kills))
                .text,
            0);
    else if (population >= 0.5)
        put_right(out, FONT_BOLD, COLOR_DANGER, deaths_text(population).text, 0);
    const fray_event *event = log->lines[index].event;
    put_stack(out, event->stack, out->row.w * 0.55);
    put_left(out, FONT_BODY, COLOR_DIM,
             event->cause == FRAY_CAUSE_REACTION      ? "reacts to"
             : event->cause == FRAY_CAUSE_BOMBARDMENT ? "bombards"
                                                      : "›",
             HUGE_VAL);
    put_stack(out, event->target, HUGE_VAL);
    const fray_reason reason = reason_of(log, &log->lines[index]);
    box_cut_left(&out->row, out->wide ? GAP : 1, 0);
    if (is_common_reason(reason) &&
        text_width(out->canvas, FONT_BODY, fray_reason_text(reason)) <= out->row.w)
        put_reason(out, log, &log->lines[index]);
}

static const char *fate_of_salvo(fray_cause cause)
{
    return cause == FRAY_CAUSE_OUT_OF_FUEL   ? "out of fuel"
           : cause == FRAY_CAUSE_DECAYED     ? "faded"
           : cause == FRAY_CAUSE_ASTEROIDS   ? "hit asteroids"
           : cause == FRAY_CAUSE_TARGET_GONE ? "target gone"
                                             : "called off";
}

/* A word or two for a firing that did not come to hits and damage; else empty. */
static ui_string outcome_text(const fray_event *event)
{
    if (event->type == FRAY_EVENT_LAUNCH)
        return string_format("%s launched", format_short_amount(event->missiles).text);
    if (event->type == FRAY_EVENT_SALVO_LOST)
        return string_format("%s", fate_of_salvo(event->cause));
    if (event->evasion != FRAY_NOT_EVADED)
        return string_format("%s", fray_evasion_name(event->evasion));
    if (event->type == FRAY_EVENT_DEVICE)
        return string_format("fired");
    if (event->type != FRAY_EVENT_HARM && event->volley.hits == 0)
        return string_format("%s missed", format_short_amount((double)event->volley.shots).text);
    return string_format("%s", "");
}

static void put_damage(writer *out, const fray_volley *volley)
{
    const double width = out->wide ? WIDE_DAMAGE : DAMAGE_WIDTH;
    if (volley->damage > 0)
        put_right(out, FONT_BOLD, COLOR_WHITE,
                  string_format("−%s", format_short_amount(greater(volley->damage, 1)).text).text,
                  width);
    else if (volley->population > 0)
        put_right(out, FONT_BOLD, COLOR_WHITE, deaths_text(volley->population).text, width);
    else
        put_right(out, FONT_BOLD, COLOR_FAINT, "0", width);
}

static void put_hits_and_absorbed(writer *out, const fray_volley *volley)
{
    if (volley->absorbed >= 0.5) {
        put_right(out, FONT_BODY, COLOR_SHIELD, format_short_amount(volley->absorbed).text,
                  SHIELD_WIDTH);
        out->row.w += WORD_GAP - 1;
        art_icon(out->canvas, "shield", box_center(box_cut_right(&out->row, SMALL_ICON, WORD_GAP)),
                 SMALL_ICON, COLOR_SHIELD);
    }
    if (volley->shots > 0)
        put_right(out, FONT_BODY, COLOR_DIM,
                  string_format("%s/%s", format_short_amount((double)volley->hits).text,
                                format_short_amount((double)volley->shots).text)
                      .text,
                  0);
}

static void draw_firing(writer *out, const fray_event *event)
{
    const fray_part *weapon = out->view->stacks[event->stack].banks[event->bank].weapon;
    const ui_string outcome = outcome_text(event);
    if (!outcome.text[0])
        put_damage(out, &event->volley);
    if (!out->wide) {
        if (outcome.text[0])
            put_right(out, FONT_BODY, COLOR_DIM, outcome.text, 0);
        else
            put_hits_and_absorbed(out, &event->volley);
        put_left(out, FONT_BODY, COLOR_TEXT, weapon->name, HUGE_VAL);
        return;
    }
    art_icon(out->canvas, icon_of_part(weapon), box_center(box_cut_left(&out->row, 16, GAP)), 15,
             COLOR_DIM);
    text_line(out->canvas, box_cut_left(&out->row, WIDE_NAME, GAP), pen_left(FONT_BODY, COLOR_TEXT),
              weapon->name);
    const fray_sentence sentence = sentence_of(event, out->view);

    put_left(out, FONT_BODY, COLOR_DIM,
             outcome.text[0] ? outcome.text : sentence.text + sentence.result, HUGE_VAL);
}

static void draw_line(writer *out, const ui_log *log, size_t index)
{
    const ui_log_line *line = &log->lines[index];
    if (line->type == LINE_FIRING || line->type == LINE_REASON)
        paint_box(out->canvas, box_cut_left(&out->row, 2, INDENT - 2), 0,
                  color_fade(color_of_side(out->view->stacks[line->event->stack].side), 0.6));
    switch (line->type) {
    case LINE_ROUND:
        draw_round(out, line->event);
        break;
    case LINE_SENTENCE:
        draw_sentence(out, line->event);
        break;
    case LINE_EXCHANGE:
        draw_exchange(out, log, index);
        break;
    case LINE_FIRING:
        draw_firing(out, line->event);
        break;
    case LINE_REASON:
        put_reason(out, log, line);
        break;
    case LINE_STEPPED_DOWN:
        put_left(out, FONT_BODY, COLOR_ACCENT,
                 out->wide ? fray_stepped_down_text() : "The commodore stands in", HUGE_VAL);
        break;
    }
}

static void explain(ui_gui *gui, ui_box row, const ui_log *log, const ui_log_line *line,
                    const fray_view *view)
{
    const fray_reason reason = reason_of(log, line);
    if (reason != FRAY_REASON_NONE && (line->type == LINE_REASON || line->type == LINE_EXCHANGE))
        gui_tooltip(
            gui, row,
            string_format("The computer's reason: %s", reason_with_figures(log, line).text).text);
    else if (line->type == LINE_STEPPED_DOWN)
        gui_tooltip(gui, row, fray_stepped_down_text());
    else if (line->type == LINE_FIRING || line->type == LINE_SENTENCE)
        gui_tooltip(gui, row, sentence_of(line->event, view).text);
}

int32_t log_lines_show(ui_gui *gui, ui_box room, ui_log *log, const fray_view *view,
                       int32_t present)
{
    const size_t rows = (size_t)greater(0, room.h / LOG_LINE_HEIGHT);
    room = box_around(box_center(room), room.w, (double)rows * LOG_LINE_HEIGHT);
    const ui_box content =
        scroll_begin(gui, &log->scroll, room, (double)log->count * LOG_LINE_HEIGHT);
    const size_t first = (size_t)lround(log->scroll.offset / LOG_LINE_HEIGHT);
    const bool wide = room.w > WIDE_ROOM;
    int32_t clicked = NO_STEP;
    room.w = content.w;
    for (size_t index = first; index < log->count && index < first + rows; index++) {
        const ui_log_line *line = &log->lines[index];
        const ui_box row = box_cut_top(&room, LOG_LINE_HEIGHT, 0);
        /* Only the whole log takes clicks: a stray click on the side panel must not jump back in
         * time. */
        if (wide && gui_touch(gui, NULL, row).clicked)
            clicked = line->step;
        if (gui_hovers(gui, row))
            paint_box(gui->canvas, row, 3, COLOR_RAISED);
        if (gui_hovers(gui, row) && (!wide || line->type != LINE_SENTENCE))
            explain(gui, row, log, line, view);
        if (canvas_is_visible(gui->canvas))
            draw_line(&(writer){gui->canvas, view, row, wide}, log, index);
        if (line->step > present)
            paint_box(gui->canvas, row, 0, color_fade(COLOR_PANEL, 0.55));
    }
    scroll_end(gui, &log->scroll);
    return clicked;
}
