/* Frames in which only the changed tiles are painted and presented. */
#include "cases.h"
#include "driver.h"

#include "kit/draw/art.h"
#include "kit/draw/backdrop.h"
#include "kit/draw/pixels.h"
#include "kit/draw/repaint.h"
#include "kit/draw/shapes.h"
#include "kit/draw/text.h"

#include <string.h>

/* A copy of the frame that is told only of the regions that changed, as a window is. */
typedef struct mirror {
    ui_image image;
    int pixels_copied;
} mirror;

static void copy_region(void *owner, const ui_image *frame, ui_region region)
{
    mirror *shown = owner;
    for (int y = region.top; y < region.bottom; y++)
        memcpy(image_row(&shown->image, y) + region.left, image_row(frame, y) + region.left,
               (size_t)(region.right - region.left) * sizeof *frame->pixels);
    shown->pixels_copied += (region.right - region.left) * (region.bottom - region.top);
}

static bool shows_frame(const mirror *shown, const ui_canvas *canvas)
{
    const ui_image *frame = &canvas->frame;
    return memcmp(shown->image.pixels, frame->pixels,
                  (size_t)(frame->width * frame->height) * sizeof *frame->pixels) == 0;
}

static void draw_random_shape(ui_canvas *canvas, uint32_t seed)
{
    const ui_box bounds = box_inset(canvas_bounds(canvas), -60, -60);
    const ui_vec at = {bounds.x + bounds.w * scatter(seed, 0),
                       bounds.y + bounds.h * scatter(seed, 1)};
    const double angle = 2 * M_PI * scatter(seed, 2);
    const double size = 400 * scatter(seed, 3);
    const double width = 60 * scatter(seed, 4) * scatter(seed, 5);
    const ui_color color = (ui_color)(scatter(seed, 6) * UINT32_MAX);
    const ui_box box = box_around(at, size, 400 * scatter(seed, 7));
    const ui_sprite sprite = {"logo", FRAY_ATTACKER, 200, at, seed % 2 ? angle : M_PI, 0.2};
    switch ((int)(9 * scatter(seed, 8))) {
    case 0:
        paint_box(canvas, box, width, color);
        break;
    case 1:
        paint_outline(canvas, box, width, 9 * scatter(seed, 9), color);
        break;
    case 2:
        paint_line(canvas, at, vec_toward(at, angle, size), width, color);
        break;
    case 3:
        shine_streak(canvas, at, vec_toward(at, angle, size), width, color);
        break;
    case 4:
        shine_spot(canvas, at, size, color);
        break;
    case 5:
        shine_arc(canvas, at, size, width, angle, color);
        break;
    case 6:
        art_draw(canvas, sprite);
        break;
    case 7:
        art_draw_warped(canvas, sprite,
                        (ui_warp){0.3 + width / 20, 0.7, seed % 3 ? 0 : 0.04, angle, 0.3});
        break;
    default:
        /* These two letters share a slot of the glyph cache. */
        text_line(canvas, box, pen_left(FONT_TITLE, color), "0 and \xd0\xb0");
    }
}

enum { SHAPES = 40 };

static void draw_shapes(ui_canvas *canvas, const uint32_t seeds[SHAPES])
{
    canvas_begin(canvas, true);
    backdrop_draw(canvas, (ui_sky){1, true});
    for (int shape = 0; shape < SHAPES; shape++) {
        if (shape == SHAPES / 2)
            canvas_clip(canvas, (ui_box){101, 77, 903, 611});
        draw_random_shape(canvas, seeds[shape]);
    }
}

START_TEST(random_changes_are_repainted_to_the_same_pixels_as_a_whole_frame)
{
    ui_canvas *recorded = canvas_create(643, 407);
    ui_canvas *whole = canvas_create(643, 407);
    mirror shown = {image_create(643, 407), 0};
    uint32_t seeds[SHAPES];
    for (uint32_t shape = 0; shape < SHAPES; shape++)
        seeds[shape] = shape;
    for (int frame = 0; frame < trials(150); frame++) {
        const int changed = (int)(scatter(1, frame) * (SHAPES - 1));
        const uint32_t former = seeds[changed];
        seeds[changed] = frame % 4 ? (uint32_t)(SHAPES + frame) : seeds[changed + 1];
        if (frame % 4 == 0)
            seeds[changed + 1] = former;
        repaint_record(recorded);
        draw_shapes(recorded, seeds);
        repaint_finish(recorded, copy_region, &shown);
        draw_shapes(whole, seeds);
        ck_assert_msg(shows_frame(&shown, whole), "frame %d differs", frame);
    }
    image_release(&shown.image);
    canvas_destroy(recorded);
    canvas_destroy(whole);
}
END_TEST

/* A level sprite is scaled by code of its own, which a very slight turn does not use. */
START_TEST(a_level_sprite_is_scaled_as_a_turned_one_is)
{
    ui_canvas *level = canvas_create(320, 200);
    ui_canvas *turned = canvas_create(320, 200);
    for (int index = 0; index < 8; index++) {
        ui_sprite sprite = {"base", FRAY_DEFENDER, 400, {150.0 * index, 400.3}, M_PI * index, 0};
        const ui_warp warp = {.length = 0.35 + 0.2 * index, .girth = 1.5 - 0.1 * index};
        art_draw_warped(level, sprite, warp);
        sprite.angle += 2e-6;
        art_draw_warped(turned, sprite, warp);
    }
    int lit = 0;
    int furthest = 0;
    for (int pixel = 0; pixel < 320 * 200; pixel++) {
        const int blue = (int)(level->frame.pixels[pixel] & 0xff);
        lit += blue > 50;
        furthest = SDL_max(furthest, abs(blue - (int)(turned->frame.pixels[pixel] & 0xff)));
    }
    ck_assert_int_gt(lit, 5000);
    ck_assert_int_le(furthest, 4);
    canvas_destroy(level);
    canvas_destroy(turned);
}
END_TEST

static void draw_many_sizes(ui_canvas *canvas)
{
    backdrop_draw(canvas, (ui_sky){1, false});
    for (int index = 0; index < 500; index++)
        art_draw(canvas,
                 (ui_sprite){string_format("asteroid-%d", 1 + index % 5).text,
                             (fray_side)(index / 5 % 2), 4 * floor(1 + index / 10.0),
                             .center = {1280 * scatter(1, index), 800 * scatter(2, index)}});
}

START_TEST(a_frame_may_have_more_sprites_than_the_cache_holds)
{
    ui_canvas *recorded = canvas_create(320, 200);
    ui_canvas *whole = canvas_create(320, 200);
    mirror shown = {image_create(320, 200), 0};
    draw_many_sizes(whole);
    backdrop_draw(recorded, (ui_sky){1, false});
    repaint_record(recorded);
    draw_many_sizes(recorded);
    repaint_finish(recorded, copy_region, &shown);
    ck_assert(shows_frame(&shown, whole));
    image_release(&shown.image);
    canvas_destroy(recorded);
    canvas_destroy(whole);
}
END_TEST

static void draw_every_ship(ui_canvas *canvas)
{
    backdrop_draw(canvas, (ui_sky){1, false});
    for (int index = 0; index < 48; index++)
        art_draw(canvas,
                 (ui_sprite){string_format("ship-%s-%d", fray_size_name((fray_size)(index % 4)),
                                           1 + index / 4 % 4)
                                 .text,
                             (fray_side)(index / 16 % 2), 90 + index, .center = {25 * index, 400}});
}

START_TEST(art_that_has_to_wait_arrives_in_the_next_frames)
{
    ui_canvas *limited = canvas_create(640, 400);
    ui_canvas *whole = canvas_create(640, 400);
    draw_every_ship(whole);
    int frames = 0;
    do {
        art_limit_frame(limited->art);
        draw_every_ship(limited);
        ck_assert_int_le(++frames, 48);
    } while (art_is_behind(limited->art));
    ck_assert_int_gt(frames, 1);
    ck_assert(shows_frame(&(mirror){limited->frame, 0}, whole));
    canvas_destroy(limited);
    canvas_destroy(whole);
}
END_TEST

static void present(ui_app *app, mirror *shown)
{
    shown->pixels_copied = 0;
    repaint_record(app->gui.canvas);
    app_draw(app);
    repaint_finish(app->gui.canvas, copy_region, shown);
}

START_TEST(a_battle_is_repainted_exactly_and_not_at_all_while_it_is_paused)
{
    const ui_settings settings = {.watch = true, .has_seed = true, .seed = 1, .speed = 1};
    ui_app *recorded = in_file(UI_FILE("arsenal.yaml"), settings);
    ui_app *whole = in_file(UI_FILE("arsenal.yaml"), settings);
    mirror shown = {image_create(LAYOUT_WIDTH, LAYOUT_HEIGHT), 0};
    for (int frame = 0; frame < 40; frame++) {
        wait_for(recorded, frame % 4 ? 0.02 : 0.9);
        wait_for(whole, frame % 4 ? 0.02 : 0.9);
        present(recorded, &shown);
        app_draw(whole);
        ck_assert_msg(shows_frame(&shown, whole->gui.canvas), "frame %d differs", frame);
    }
    press_key(recorded, SDLK_p);
    settle(recorded);
    present(recorded, &shown);
    ck_assert_int_gt(shown.pixels_copied, 0);
    wait_for(recorded, 1);
    present(recorded, &shown);
    ck_assert_int_eq(shown.pixels_copied, 0);
    image_release(&shown.image);
    app_destroy(recorded);
    app_destroy(whole);
}
END_TEST

void add_repainting_cases(Suite *suite)
{
    ADD_CASE(suite, "repainting", random_changes_are_repainted_to_the_same_pixels_as_a_whole_frame,
             a_level_sprite_is_scaled_as_a_turned_one_is,
             a_frame_may_have_more_sprites_than_the_cache_holds,
             art_that_has_to_wait_arrives_in_the_next_frames,
             a_battle_is_repainted_exactly_and_not_at_all_while_it_is_paused);
}
