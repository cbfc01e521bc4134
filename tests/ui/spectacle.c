/* The camera, and the sizes of formations and volleys. */
#include "cases.h"
#include "driver.h"

#include "kit/draw/image.h"
#include "screens/battle/playback/formation.h"
#include "screens/battle/playback/weapon_effects.h"

#define CAMERA_OFF "Keep the whole board in view"

static ui_app *watching(const char *source, uint64_t seed)
{
    return in_file(source,
                   (ui_settings){.watch = true, .has_seed = true, .seed = seed, .speed = 1});
}

static ui_grid seen_grid(const ui_app *app)
{
    const ui_grid whole = battle_board(app->gui.canvas);
    return board_camera_grid(&battle_in(app)->panels, &whole);
}

static double zoom_of(const ui_app *app)
{
    return seen_grid(app).unit / battle_board(app->gui.canvas).unit;
}

static bool shows_whole_board(const ui_app *app)
{
    const ui_box whole = battle_board(app->gui.canvas).box;
    const ui_box seen = seen_grid(app).box;
    return fabs(seen.x - whole.x) + fabs(seen.y - whole.y) + fabs(seen.w - whole.w) < 1e-6;
}

static void wait_for_close_up(ui_app *app)
{
    for (int tenth = 0; zoom_of(app) < 1.4; tenth++) {
        ck_assert_int_lt(tenth, 400);
        wait_for(app, 0.1);
    }
}

/* Returns how many volleys are landing, and adds those with an end out of sight to `unseen`. */
static int count_volleys(const ui_app *app, double frame_seconds, int *unseen)
{
    const ui_playback *playback = &battle_in(app)->playback;
    const ui_grid grid = seen_grid(app);
    const ui_box picture = battle_board(app->gui.canvas).box;
    int landing = 0;
    for (size_t index = 0; playback->in_step && index < playback->timing.count; index++) {
        const ui_timed_event *timed = &playback->timing.events[index];
        if (timed->event->type != FRAY_EVENT_VOLLEY ||
            fabs(timed->impact - playback->scene.clock) > frame_seconds / 2)
            continue;
        const ui_stack_pose *poses = playback->scene.poses;
        *unseen += !box_contains(picture, grid_point(&grid, poses[timed->event->stack].at)) ||
                   !box_contains(picture, grid_point(&grid, poses[timed->event->target].at));
        landing++;
    }
    return landing;
}

START_TEST(the_camera_closes_in_smoothly_and_sees_both_ends_of_nearly_every_volley)
{
    static const char *const scenarios[] = {"fleet-action", "siege", "cloak-and-teleport"};
    const double frame = 1.0 / 30;
    int volleys = 0;
    int unseen = 0;
    for (int trial = 0; trial < trials(3); trial++) {
        ui_app *app = watching(scenarios[trial % 3], (uint64_t)trial + 1);
        ck_assert(shows_whole_board(app));
        double closest = 1;
        for (double zoom = 1; app->now < 60 && shown_view(app)->phase == FRAY_PHASE_FIGHTING;) {
            wait_for(app, frame);
            ck_assert_double_lt(fabs(zoom_of(app) - zoom), 0.1);
            zoom = zoom_of(app);
            closest = greater(closest, zoom);
            volleys += count_volleys(app, frame, &unseen);
        }
        ck_assert_double_gt(closest, 1.25);
        app_destroy(app);
    }
    /* Reaction fire at the end of a dash to the far edge can outrun the camera. */
    ck_assert_int_gt(volleys, 50);
    ck_assert_double_le(unseen, 0.002 * volleys);
}
END_TEST

START_TEST(the_camera_is_turned_off_by_its_button_its_key_or_reduced_motion)
{
    ui_app *app = watching("fleet-action", 1);
    wait_for_close_up(app);
    press_key(app, SDLK_p);
    click(app, CAMERA_OFF);
    wait_for(app, 0.01);
    ck_assert(app_is_animating(app));
    settle(app);
    ck_assert_double_eq(zoom_of(app), 1);
    press_key(app, SDLK_w);
    wait_for(app, 0.01);
    settle(app);
    ck_assert_double_ge(zoom_of(app), 1.4);

    app->settings.reduced_motion = true;
    press_key(app, SDLK_w);
    ck_assert(!app->settings.still_camera);
    press_key(app, SDLK_p);
    for (int frame = 0; frame < 400; frame++) {
        wait_for(app, 0.05);
        ck_assert(shows_whole_board(app));
    }
    app_destroy(app);
}
END_TEST

START_TEST(the_camera_follows_auto_and_shows_the_whole_board_to_a_player_who_aims)
{
    ui_app *app = in_stock("first-contact", 1);
    app->settings.speed = 1;
    settle(app);
    ck_assert(shows_whole_board(app));
    press_key(app, SDLK_a);
    wait_for_close_up(app);
    press_key(app, SDLK_a);
    for (int frame = 0; !human_may_order(&battle_in(app)->orders); frame++) {
        ck_assert_int_lt(frame, 2000);
        wait_for(app, 0.02);
    }
    for (int frame = 0; frame < 20; frame++) {
        ck_assert(shows_whole_board(app));
        wait_for(app, 0.01);
    }
    app_destroy(app);
}
END_TEST

START_TEST(the_pointer_finds_a_stack_where_the_camera_shows_it)
{
    ui_app *app = watching("fleet-action", 1);
    wait_for_close_up(app);
    const ui_grid grid = seen_grid(app);
    const ui_box picture = battle_board(app->gui.canvas).box;
    const fray_view *view = shown_view(app);
    int found = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const ui_vec at = grid_point(&grid, point_of_square(view->stacks[id].at));
        if (view->stacks[id].presence != FRAY_ON_BOARD || !box_contains(picture, at))
            continue;
        point_at(app, (SDL_Point){(int)at.x, (int)at.y});
        app_draw(app);
        ck_assert_int_eq(battle_in(app)->panels.pointing.stack, id);
        found++;
    }
    ck_assert_int_gt(found, 1);
    app_destroy(app);
}
END_TEST

static uint64_t images_created(void)
{
    ui_image image = image_create(1, 1);
    const uint64_t serial = image.serial;
    image_release(&image);
    return serial;
}

START_TEST(a_zoom_does_not_rasterise_in_every_frame)
{
    enum { FRAMES = 40 };
    ui_app *app = watching("fleet-action", 1);
    wait_for_close_up(app);
    press_key(app, SDLK_p);
    press_key(app, SDLK_w);
    int rasterising = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        wait_for(app, 0.0125);
        const uint64_t before = images_created();
        app_draw(app);
        rasterising += images_created() > before + 1;
    }
    ck_assert_double_lt(zoom_of(app), 1.05);
    ck_assert_int_lt(rasterising, FRAMES / 2);
    app_destroy(app);
}
END_TEST

START_TEST(formations_show_small_numbers_exactly_and_large_ones_as_larger)
{
    ui_app *app = watching("fleet-action", 1);
    const fray_view *view = shown_view(app);
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_ratings *design = view->stacks[id].design;
        for (int32_t ships = 1, former = 0; ships < 100000; ships += 1 + ships / 20) {
            const ui_formation formation = formation_of(design, ships);
            ck_assert(ships <= 10 ? formation.count == ships : formation.count >= former);
            former = formation.count;
            for (int ship = 0; ship < formation.count; ship++)
                ck_assert(box_contains((ui_box){-0.65, -0.5, 1.3, 1}, formation.places[ship].at));
        }
        ck_assert_double_ge(formation_of(design, 109).count, 1.5 * formation_of(design, 11).count);
    }
    ck_assert_int_eq(shots_shown(1), 1);
    ck_assert_int_eq(shots_shown(3), 3);
    ck_assert_double_ge(shots_shown(109), 2.0 * shots_shown(11));
    app_destroy(app);
}
END_TEST

START_TEST(the_guardian_dwarfs_a_huge_ship)
{
    ui_app *app = watching("guardian", 1);
    const fray_view *view = shown_view(app);
    double largest[FRAY_SIDE_COUNT] = {0};
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++)
        largest[stack->side] = greater(largest[stack->side], bulk_of(stack));
    ck_assert_double_gt(largest[FRAY_DEFENDER], 1.4 * largest[FRAY_ATTACKER]);
    app_destroy(app);
}
END_TEST

void add_spectacle_cases(Suite *suite)
{
    ADD_CASE(suite, "spectacle",
             the_camera_closes_in_smoothly_and_sees_both_ends_of_nearly_every_volley,
             the_camera_is_turned_off_by_its_button_its_key_or_reduced_motion,
             the_camera_follows_auto_and_shows_the_whole_board_to_a_player_who_aims,
             the_pointer_finds_a_stack_where_the_camera_shows_it,
             a_zoom_does_not_rasterise_in_every_frame,
             formations_show_small_numbers_exactly_and_large_ones_as_larger,
             the_guardian_dwarfs_a_huge_ship);
}
