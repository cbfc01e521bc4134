/* Shapes, text, art and tooltips on the canvas. */
#include "cases.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/gui.h"
#include "shared/portraits.h"

#include <string.h>

static ui_canvas *blank_canvas(void)
{
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    ck_assert_ptr_nonnull(canvas);
    return canvas;
}

/* How many pixels' worth of full blue lie in a box. */
static double ink_in(const ui_canvas *canvas, ui_box box)
{
    double ink = 0;
    for (int y = (int)box.y; y < box.y + box.h; y++)
        for (int x = (int)box.x; x < box.x + box.w; x++)
            ink += (canvas->frame.pixels[y * canvas->frame.width + x] & 0xffU) / 255.0;
    return ink;
}

static double ink_outside(const ui_canvas *canvas, ui_box box)
{
    return ink_in(canvas, canvas_bounds(canvas)) - ink_in(canvas, box);
}

START_TEST(smooth_shapes_cover_their_true_area)
{
    ui_canvas *canvas = blank_canvas();
    paint_disc(canvas, (ui_vec){50.3, 50.7}, 20, COLOR_WHITE);
    ck_assert_double_eq_tol(ink_in(canvas, (ui_box){0, 0, 100, 100}), M_PI * 400, 4);
    paint_line(canvas, (ui_vec){110, 10}, (ui_vec){170, 90}, 4, COLOR_WHITE);
    ck_assert_double_eq_tol(ink_in(canvas, (ui_box){100, 0, 100, 100}), 400 + M_PI * 4, 4);
    paint_box(canvas, (ui_box){210, 10, 80, 50}, 10, COLOR_WHITE);
    ck_assert_double_eq_tol(ink_in(canvas, (ui_box){200, 0, 100, 100}), 4000 - (4 - M_PI) * 100, 4);
    paint_outline(canvas, (ui_box){310, 10, 80, 50}, 0, 2, COLOR_WHITE);
    ck_assert_double_eq_tol(ink_in(canvas, (ui_box){300, 0, 100, 100}), 80 * 50 - 76 * 46, 0.1);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(light_adds_up_to_white_and_no_further)
{
    ui_canvas *canvas = blank_canvas();
    for (int layer = 0; layer < 5; layer++)
        shine_spot(canvas, (ui_vec){10.5, 0.5}, 30, 0xff808080U);
    ck_assert_uint_eq(canvas->frame.pixels[10] & 0xffffffU, 0xffffffU);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_clip)
{
    ui_canvas *canvas = blank_canvas();
    const ui_box clip = {100, 100, 40, 30};
    canvas_clip(canvas, clip);
    paint_box(canvas, (ui_box){-50, -50, 2000, 2000}, 8, COLOR_WHITE);
    shine_line(canvas, (ui_vec){-500, -500}, (ui_vec){5000, 5000}, 40, COLOR_WHITE);
    shine_ring(canvas, (ui_vec){100, 100}, 30, 9, COLOR_WHITE);
    art_draw(canvas, (ui_sprite){.name = "logo", .size = 200, .center = {100, 100}, .angle = 1});
    text_line(canvas, (ui_box){60, 90, 300, 20}, pen_left(FONT_TITLE, COLOR_WHITE), "STARFRAY");
    ck_assert_double_gt(ink_in(canvas, clip), 0);
    ck_assert_double_eq_tol(ink_outside(canvas, clip), 0, 1e-6);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(text_of_any_kind_stays_inside_its_box)
{
    static const char *const texts[] = {
        "A line that is a good deal too long for its box, and then some more",
        "OneWordWithoutASingleSpaceAtWhichToBreakTheLineAnywhere",
        "Звёздный флот 星の艦隊 \xf0\x9f\x9a\x80 and broken bytes \xff\xe2\x80",
    };
    const ui_box box = {100, 100, 90, 40};
    for (size_t text = 0; text < SDL_arraysize(texts); text++) {
        ui_canvas *canvas = blank_canvas();
        text_line(canvas, box, pen_center(FONT_HEADING, COLOR_WHITE), texts[text]);
        text_block(canvas, box, pen_left(FONT_BODY, COLOR_WHITE), texts[text]);
        ck_assert_double_gt(ink_in(canvas, box), 0);
        ck_assert_double_eq_tol(ink_outside(canvas, box_inset(box, -1, -1)), 0, 1e-6);
        canvas_destroy(canvas);
    }
}
END_TEST

START_TEST(text_that_is_cut_ends_in_an_ellipsis)
{
    ui_canvas *cut = blank_canvas();
    ui_canvas *expected = blank_canvas();
    const ui_pen pen = pen_left(FONT_BODY, COLOR_WHITE);
    const ui_box box = {0, 0, text_width(cut, FONT_BODY, "Dread…"), 20};
    text_line(cut, box, pen, "Dreadnought");
    text_line(expected, box, pen, "Dread…");
    ck_assert(memcmp(cut->frame.pixels, expected->frame.pixels,
                     sizeof(uint32_t) * LAYOUT_WIDTH * 20) == 0);
    canvas_destroy(cut);
    canvas_destroy(expected);
}
END_TEST

START_TEST(lines_break_at_spaces_and_newlines)
{
    ui_canvas *canvas = blank_canvas();
    const double line = font_line_height(FONT_BODY);
    const double width = text_width(canvas, FONT_BODY, "fire fire");
    ck_assert_double_eq(text_block_height(canvas, FONT_BODY, width, "fire fire"), line);
    ck_assert_double_eq(text_block_height(canvas, FONT_BODY, width, "fire fire fire"), 2 * line);
    ck_assert_double_eq(text_block_height(canvas, FONT_BODY, width, "a\nb\nc"), 3 * line);
    ck_assert_double_eq(text_block_height(canvas, FONT_BODY, 0, "abc"), 3 * line);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(a_larger_window_has_more_room_unless_it_is_only_denser)
{
    ui_canvas *canvas = canvas_create(1024, 640);
    ck_assert_double_eq_tol(canvas_bounds(canvas).w, LAYOUT_WIDTH, 1e-6);
    ck_assert(canvas_resize(canvas, 2560, 1600, 2));
    ck_assert_double_eq_tol(canvas_bounds(canvas).w, LAYOUT_WIDTH, 1e-6);
    ck_assert(canvas_resize(canvas, 2560, 1600, 1));
    ck_assert_double_gt(canvas_bounds(canvas).w, 1.25 * LAYOUT_WIDTH);
    const double usual = canvas->scale;
    ck_assert_double_gt(usual, 1.25);
    ck_assert(canvas_set_text_size(canvas, 1.25));
    ck_assert_double_eq_tol(canvas->scale, 1.25 * usual, 1e-6);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(enlarged_text_steps_down_before_it_is_cut)
{
    ui_canvas *usual = blank_canvas();
    ui_canvas *large = blank_canvas();
    ck_assert(canvas_set_text_size(large, 1.25));
    ck_assert_double_eq(canvas_bounds(large).w, LAYOUT_WIDTH);
    const char *text = "Dreadnought of the line";
    const double width = text_width(usual, FONT_BODY, text);
    ck_assert_double_eq_tol(text_width(large, FONT_BODY, text) / width, 1.25, 0.05);
    ui_canvas *both[] = {usual, large};
    for (int index = 0; index < 2; index++) {
        text_line(both[index], (ui_box){0, 0, width, 20}, pen_left(FONT_BODY, COLOR_WHITE), text);
        text_block(both[index], (ui_box){0, 20, width, 20}, pen_left(FONT_BODY, COLOR_WHITE), text);
    }
    ck_assert_mem_eq(usual->frame.pixels, large->frame.pixels,
                     sizeof(uint32_t) * LAYOUT_WIDTH * 40);
    canvas_destroy(usual);
    canvas_destroy(large);
}
END_TEST

START_TEST(amounts_are_written_for_people)
{
    ck_assert_str_eq(format_amount(999).text, "999");
    ck_assert_str_eq(format_amount(1000005).text, "1,000,005");
    ck_assert_str_eq(format_short_amount(9999).text, "9999");
    ck_assert_str_eq(format_short_amount(12500).text, "12.5k");
    ck_assert_str_eq(format_short_amount(999999).text, "1M");
}
END_TEST

START_TEST(a_tooltip_stays_inside_the_window_in_every_corner)
{
    for (int corner = 0; corner < 4; corner++) {
        ui_gui gui = {.canvas = blank_canvas()};
        gui.pointer =
            (ui_vec){corner % 2 ? LAYOUT_WIDTH - 1 : 0, corner > 1 ? LAYOUT_HEIGHT - 1 : 0};
        gui_begin(&gui, (ui_input){.type = INPUT_NONE});
        gui_tooltip(&gui, box_around(gui.pointer, 4, 4),
                    "A tip that is long enough to be in danger");
        gui_end(&gui);
        const ui_box inner = box_inset(canvas_bounds(gui.canvas), 2, 2);
        ck_assert_double_gt(ink_in(gui.canvas, inner), 0);
        ck_assert_double_eq_tol(ink_outside(gui.canvas, inner), 0, 1e-6);
        canvas_destroy(gui.canvas);
    }
}
END_TEST

static bool shows_tip(ui_gui *gui, ui_input_type input)
{
    gui_begin(gui, (ui_input){.type = input});
    gui_tooltip(gui, canvas_bounds(gui->canvas), "A tip");
    gui_end(gui);
    return gui->tip.text[0] != '\0';
}

START_TEST(a_click_hides_tooltips_until_the_pointer_moves)
{
    ui_gui gui = {.canvas = blank_canvas(), .pointer = {50, 50}};
    ck_assert(shows_tip(&gui, INPUT_NONE));
    ck_assert(!shows_tip(&gui, INPUT_RELEASE));
    ck_assert(!shows_tip(&gui, INPUT_NONE));
    gui.pointer.x++;
    ck_assert(shows_tip(&gui, INPUT_NONE));
    canvas_destroy(gui.canvas);
}
END_TEST

START_TEST(every_piece_of_art_shows_something)
{
    ui_canvas *canvas = blank_canvas();
    const ui_box place = {0, 0, 32, 32};
    for (const embedded_file *file = asset_files; file->name; file++) {
        const char *suffix = strstr(file->name, ".svg");
        if (!suffix)
            continue;
        paint_box(canvas, place, 0, 0xff000000U);
        art_draw(
            canvas,
            (ui_sprite){.name = string_format("%.*s", (int)(suffix - file->name), file->name).text,
                        .size = place.w,
                        .center = box_center(place)});
        ck_assert_msg(ink_in(canvas, place) > 1, "%s is blank", file->name);
    }
    canvas_destroy(canvas);
}
END_TEST

START_TEST(every_part_has_an_icon)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const char *icon = icon_of_part(fray_catalogue_part(catalogue, index));
        ck_assert_msg(asset_find(string_format("icon-%s.svg", icon).text), "no icon named %s",
                      icon);
    }
    fray_catalogue_destroy(catalogue);
}
END_TEST

void add_drawing_cases(Suite *suite)
{
    ADD_CASE(suite, "drawing", smooth_shapes_cover_their_true_area,
             light_adds_up_to_white_and_no_further, nothing_is_drawn_outside_the_clip,
             text_of_any_kind_stays_inside_its_box, text_that_is_cut_ends_in_an_ellipsis,
             lines_break_at_spaces_and_newlines,
             a_larger_window_has_more_room_unless_it_is_only_denser,
             enlarged_text_steps_down_before_it_is_cut, amounts_are_written_for_people,
             a_tooltip_stays_inside_the_window_in_every_corner,
             a_click_hides_tooltips_until_the_pointer_moves, every_piece_of_art_shows_something,
             every_part_has_an_icon);
}
