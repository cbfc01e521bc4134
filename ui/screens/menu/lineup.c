/* The preview of a quick or daily battle. */
#include "kit/draw/shapes.h"
#include "screens/menu/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { BANNER_HEIGHT = 30, GREATEST_ROW = 150, MIDDLE_WIDTH = 64, NAME_HEIGHT = 22 };

/* Draws a row's words beside the box for its picture, which it returns. */
static ui_box show_words(ui_gui *gui, ui_box row, fray_side side, const char *name,
                         const char *about)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box picture = box_cut_side(&row, (fray_side)!side, row.h, PADDING);
    const ui_align align = side == FRAY_ATTACKER ? ALIGN_RIGHT : ALIGN_LEFT;
    const double height =
        lesser(row.h - 6, NAME_HEIGHT + text_block_height(canvas, FONT_BODY, row.w, about));
    ui_box words = box_around(box_center(row), row.w, height);
    text_line(canvas, box_cut_top(&words, NAME_HEIGHT, 0), (ui_pen){FONT_BOLD, COLOR_TEXT, align},
              name);
    text_block(canvas, words, (ui_pen){FONT_BODY, COLOR_DIM, align}, about);
    return picture;
}

static void show_stack(ui_gui *gui, ui_box row, const ui_card *card, fray_side side, int32_t index)
{
    const fray_stack *stack = &card->scenario->tactical.fleets[side].stacks[index];
    const fray_ratings *design = &card->designs[side][index];
    const ui_string name =
        string_format("%s × %s", format_amount(stack->count).text, stack->design.name);
    const ui_string armament = armament_text(design);
    gui_tooltip(gui, row, string_format("%s\n%s", ratings_text(design).text, armament.text).text);
    draw_ship_portrait(gui->canvas, show_words(gui, row, side, name.text, armament.text), design,
                       side);
}

static void show_colony(ui_gui *gui, ui_box row, const fray_colony *colony)
{
    const ui_string about = string_format("%d missile base%s, population %.0f", colony->bases,
                                          fray_plural(colony->bases), colony->population);
    const ui_box picture = show_words(gui, row, FRAY_DEFENDER, colony_name(colony), about.text);
    draw_colony_portrait(gui->canvas, box_inset(picture, 3, 3), colony_name(colony), false);
}

static void show_side(ui_gui *gui, ui_box room, const ui_card *card, fray_side side, double pitch)
{
    const fray_tactical *tactical = &card->scenario->tactical;
    room = box_around(box_center(room), room.w, pitch * card_stack_count(card, side));
    for (int32_t index = 0; index < tactical->fleets[side].stack_count; index++)
        show_stack(gui, box_cut_top(&room, pitch, 0), card, side, index);
    if (side == FRAY_DEFENDER && tactical->has_colony)
        show_colony(gui, room, &tactical->colony);
}

void lineup_show(ui_gui *gui, ui_box room, const ui_card *card)
{
    room = gui_panel(gui, room);
    const ui_region outer = canvas_clip(gui->canvas, box_inset(room, 2 - PADDING, 2 - PADDING));
    const ui_box banner = box_cut_top(&room, BANNER_HEIGHT, 0);
    const int rows =
        SDL_max(card_stack_count(card, FRAY_ATTACKER), card_stack_count(card, FRAY_DEFENDER));
    const double pitch = floor(lesser(GREATEST_ROW, room.h / rows));
    const double width = (room.w - MIDDLE_WIDTH) / 2;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const double away = (side == FRAY_ATTACKER ? -1 : 1) * (pitch + MIDDLE_WIDTH);
        shine_spot(gui->canvas, vec_add(box_center(room), (ui_vec){away, 0}), room.h * 0.62,
                   color_fade(color_of_side(side), 0.13));
    }
    gui->canvas->clip = outer;
    card_draw_names(gui->canvas, banner, card);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        show_side(gui, box_cut_side(&room, side, width, 0), card, side, pitch);
    text_line(gui->canvas, room, pen_center(FONT_HEADING, COLOR_FAINT), "vs");
}
