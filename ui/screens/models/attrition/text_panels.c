/* The attrition screen's text: the description, the messages, the losses and the verdict. */
#include "screens/models/attrition/state.h"

enum { LINE_PITCH = 18, TURN_GAP = 10, LOSS_COLUMN = 54 };

#define SCROLL_SECONDS 0.18

double message_panel_height(void)
{
    return FRAY_MESSAGES_ROWS * LINE_PITCH + 2 * GAP;
}

static void draw_message(ui_canvas *canvas, ui_box box, const fray_messages *messages, int32_t row)
{
    int32_t turn = 0;
    const char *text = fray_messages_row_parts(messages, row, &turn);
    if (!text)
        return;
    text_cut(canvas, &box, TURN_GAP, pen_left(FONT_BODY, COLOR_FAINT),
             string_format("%d", turn).text);
    text_line(canvas, box,
              pen_left(FONT_BODY, row == FRAY_MESSAGES_ROWS - 1 ? COLOR_TEXT : COLOR_DIM), text);
}

static ui_string rules_text(void)
{
    _Static_assert(FRAY_ATTRITION_BREAK_PERCENT == 50, "the text says half");
    return string_format(
        "Each round, every ship has one chance to destroy an enemy: %d%%, or up to %d%% if its "
        "side has the numbers. Fleets break and fly home once they have lost half their ships. A "
        "garrison hits %d points more often, and must be wiped out.",
        FRAY_ATTRITION_EVEN_PERCENT, FRAY_ATTRITION_BEST_PERCENT, FRAY_ATTRITION_GARRISON_BONUS);
}

void description_panel_show(const fray_scenario *scenario, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    text_line(gui->canvas, box_cut_bottom(&room, LINE_PITCH, GAP), pen_left(FONT_BODY, COLOR_FAINT),
              "Drag a fleet or the system across the map to move it.");
    const ui_string rules = rules_text();
    const ui_box foot =
        box_cut_bottom(&room, text_block_height(gui->canvas, FONT_BODY, room.w, rules.text), GAP);
    text_block(gui->canvas, foot, pen_left(FONT_BODY, COLOR_DIM), rules.text);
    text_line(gui->canvas, box_cut_top(&room, 26, GAP), pen_left(FONT_HEADING, COLOR_TEXT),
              scenario->name[0] ? scenario->name : "A new battle");
    text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_TEXT), scenario->description);
}

void message_panel_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const bool moving = !attrition_is_over(playback) && playback->clock != playback->step_end;
    const double risen =
        moving ? ease_out(progress(playback->clock - playback->line_shown, 0, SCROLL_SECONDS)) : 1;
    const ui_region outer = canvas_clip(gui->canvas, box_inset(box, 0, GAP / 2.0));
    room.y = box.y + GAP + (1 - risen) * LINE_PITCH;
    for (int32_t row = 0; row < FRAY_MESSAGES_ROWS; row++) {
        const char *line = fray_messages_row(playback->messages, row);
        const ui_box place = box_cut_top(&room, LINE_PITCH, 0);
        draw_message(gui->canvas, place, playback->messages, row);
        if (text_width(gui->canvas, FONT_BODY, line) + TURN_GAP > place.w)
            gui_tooltip(gui, place, line);
    }
    gui->canvas->clip = outer;
}

static void draw_loss_row(ui_canvas *canvas, ui_box row, ui_pen name_pen, const char *name,
                          const char *const cells[3], ui_color color)
{
    for (int column = 2; column >= 0; column--)
        text_line(canvas, box_cut_right(&row, LOSS_COLUMN, 0), pen_right(FONT_BODY, color),
                  cells[column]);
    text_line(canvas, row, name_pen, name);
}

void loss_panel_show(const ui_attrition_playback *playback, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box room = box_inset(box, PADDING, GAP);
    const double pitch = room.h / (FRAY_ATTRITION_PARTY_COUNT + 1);
    draw_loss_row(gui->canvas, box_cut_top(&room, pitch, 0), pen_left(FONT_BOLD, COLOR_TEXT),
                  "Ships", (const char *[]){"Start", "Lost", "Left"}, COLOR_DIM);
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++) {
        const int32_t start = playback->starts[party];
        const int32_t left = fray_attrition_ships_of(attrition_shown_view(playback), party).left;
        if (start > 0)
            draw_loss_row(gui->canvas, box_cut_top(&room, pitch, 0),
                          pen_left(FONT_BODY, party_color(&playback->setup, party)),
                          party_name(&playback->setup, party),
                          (const char *[]){format_short_amount(start).text,
                                           format_short_amount(start - left).text,
                                           format_short_amount(left).text},
                          COLOR_TEXT);
    }
}

ui_string attrition_verdict(const ui_attrition_playback *playback, ui_color *color)
{
    const fray_attrition_view *view = &playback->view;
    const fray_attrition_fight *fight = latest_fight(view);
    const fray_attrition_party winner = fray_attrition_party_in(
        fight, fight->winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER);
    const char *name = party_name(&playback->setup, winner);
    if (color)
        *color = fight->winner == FRAY_DRAW ? COLOR_TEXT : party_color(&playback->setup, winner);
    if (fight->winner == FRAY_DRAW)
        return string_format("A draw%s",
                             fight->ended == FRAY_ENDED_TURN_LIMIT ? ", at the limit" : "");
    if (view->game_over)
        return string_format("Game over: %s wins", name);
    if (view->captured)
        return string_format("%s captures %s", name, system_name(&playback->setup));
    if (fight->assault)
        return string_format("The garrison holds %s", system_name(&playback->setup));
    return string_format("%s wins the fleet battle", name);
}
