#include "screens/battle/panels/bombardment_dialog.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "shared/portraits.h"

enum { PORTRAIT = 84, LINE = 22, KNOB = 9, BODY_HEIGHT = PORTRAIT + 2 * LINE + BUTTON_HEIGHT + 28 };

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

/* The population to be left is to the left of the knob, and that at risk to its right. */
static int32_t show_slider(ui_gui *gui, ui_box box, int32_t value, int32_t most)
{
    const ui_touch touch = gui_touch(gui, "Population to leave", box);
    const ui_box track = box_around(box_center(box), box.w - 2 * KNOB, 8);
    if (touch.held)
        value = (int32_t)round(most * progress(gui->pointer.x, track.x, track.x + track.w));
    const double left = track.w * value / greater(most, 1);
    paint_box(gui->canvas, track, 4, color_fade(COLOR_DANGER, 0.7));
    paint_box(gui->canvas, (ui_box){track.x, track.y, left, track.h}, 4, COLOR_GOOD);
    paint_disc(gui->canvas, (ui_vec){track.x + left, box_center(track).y},
               touch.hovered || touch.held ? KNOB + 1 : KNOB, COLOR_TEXT);
    return value;
}

static int32_t show_choice(ui_gui *gui, ui_box row, int32_t value, int32_t most)
{
    value -= gui_button(gui, box_cut_left(&row, BUTTON_HEIGHT, GAP),
                        (ui_button){.label = "−",
                                    .key = SDLK_LEFT,
                                    .tip = "Leave one fewer",
                                    .refusal = value > 0 ? NULL : "None are to be left"});
    value += gui_button(gui, box_cut_right(&row, BUTTON_HEIGHT, GAP),
                        (ui_button){.label = "+",
                                    .key = SDLK_RIGHT,
                                    .tip = "Leave one more",
                                    .refusal = value < most ? NULL : "All are to be left"});
    value += (gui_key(gui, SDLK_UP) - gui_key(gui, SDLK_DOWN)) * SDL_max(most / 10, 1);
    return show_slider(gui, row, SDL_clamp(value, 0, most), most);
}

ui_answer bombardment_ask(ui_gui *gui, const fray_stack_view *colony, int32_t *leave_population)
{
    const ui_question question = {
        .icon = "bomb", .title = "Bombard the colony?", .yes = "Bombard", .no = "Spare it"};
    const int32_t most = (int32_t)colony->condition.population;
    ui_box body;
    const ui_answer answer = gui_dialog(gui, &question, BODY_HEIGHT, &body);
    draw_colony(gui->canvas, box_cut_top(&body, PORTRAIT, 0), colony);
    gui_rule(gui, &body, 12);
    const ui_box heading = box_cut_top(&body, LINE, 0);
    const int32_t leave = show_choice(gui, box_cut_top(&body, BUTTON_HEIGHT, 4),
                                      SDL_min(*leave_population, most), most);
    *leave_population = leave;
    text_line(gui->canvas, heading, pen_center(FONT_BOLD, COLOR_TEXT),
              string_format("Leave a population of %s", format_amount(leave).text).text);
    text_line(gui->canvas, body, pen_center(FONT_BODY, leave > 0 ? COLOR_DIM : COLOR_DANGER),
              leave > 0
                  ? string_format("At most %s will die.", format_amount(most - leave).text).text
                  : "The gunners will not stop: the colony may be destroyed.");
    return answer;
}
