/* The ground screen, through its input. */
#include "screens/models/ground/ground.h"
#include "cases.h"
#include "custom_driver.h"
#include "kit/widgets/chart.h"

static ui_ground *screen_in(const ui_app *app)
{
    ui_model_page *model_page = model_page_of(app->screen);
    REQUIRE(model_page && model_page->type->model == FRAY_MODEL_GROUND,
            "the ground screen is not shown");
    return (ui_ground *)model_page;
}

/* On its first stock scenario, with jobs that wait until the test finishes them. */
static ui_app *at_ground(void)
{
    ui_app *app = at_menu_in_scratch();
    app->settings.speed = 1;
    click(app, "Side models");
    click(app, "Ground");
    return app;
}

static ui_app *at_empty_field(void)
{
    ui_app *app = at_ground();
    click(app, "New");
    return app;
}

static SDL_Point place_of_cell(ui_app *app, int32_t x, int32_t y)
{
    ck_assert(has_control(app, "Field"));
    const ui_viewport *viewport = &screen_in(app)->viewport;
    const ui_vec place = viewport_place(viewport, middle_of_cell((fray_square){x, y}));
    return (SDL_Point){(int)floor(place.x * viewport->scale),
                       (int)floor(place.y * viewport->scale)};
}

static void drag(ui_app *app, SDL_Point from, SDL_Point to)
{
    press_button(app, from, true);
    point_at(app, to);
    press_button(app, to, false);
}

static int32_t painted(const ui_app *app, fray_ground_kind kind)
{
    return fray_ground_count(ground_of(screen_in(app)), kind);
}

static int32_t step_shown(const ui_app *app)
{
    return screen_in(app)->playback.view.now.step;
}

static uint32_t pixel_at(ui_app *app, SDL_Point place)
{
    const ui_image *frame = &app->gui.canvas->frame;
    app_draw(app);
    return frame->pixels[place.y * frame->width + place.x] | 0xff000000U;
}

static void assert_ends_as_the_engine_does(ui_app *app)
{
    const ui_ground *screen = screen_in(app);
    ck_assert_int_eq(screen->model_page.phase, PHASE_OVER);
    fray_ground_battle *battle = fray_ground_battle_create(model_page_scenario(&screen->model_page),
                                                           screen->model_page.seed, NULL);
    while (fray_ground_battle_step(battle) == FRAY_OK)
        continue;
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    ck_assert_uint_eq(screen->playback.outcome.hash, fray_ground_battle_hash(battle));
    ck_assert_int_eq(screen->playback.view.census_count, view.census_count);
    ck_assert_mem_eq(screen->playback.census, view.census, view.census_count * sizeof *view.census);
    ck_assert_int_eq(screen->playback.fallen_count, screen->painted_counts.droids +
                                                        screen->painted_counts.jedi -
                                                        view.now.droids - view.now.jedi);
    fray_ground_battle_destroy(battle);
}

START_TEST(a_drag_paints_a_line_over_whatever_is_there_and_is_undone_at_once)
{
    ui_app *app = at_empty_field();
    ck_assert_int_eq(screen_in(app)->tool, TOOL_GRASS);
    ck_assert_int_eq(place_of_cell(app, 1, 0).x - place_of_cell(app, 0, 0).x, 8);
    click(app, "Droid");
    drag(app, place_of_cell(app, 0, 0), place_of_cell(app, 4, 2));
    static const fray_square line[] = {{0, 0}, {1, 1}, {2, 1}, {3, 2}, {4, 2}};
    for (size_t index = 0; index < SDL_arraysize(line); index++)
        ck_assert(ground_of(screen_in(app))->cells[line[index].y][line[index].x]);
    ck_assert_int_eq(painted(app, FRAY_GROUND_DROID), 5);

    press_key(app, SDLK_3);
    click_at(app, place_of_cell(app, 2, 1));
    click(app, "Grass");
    click_at(app, place_of_cell(app, 0, 0));
    ck_assert(screen_in(app)->painted_counts.droids == 3 &&
              screen_in(app)->painted_counts.jedi == 1);
    static const int32_t droids_before[] = {4, 5, 0};
    for (size_t index = 0; index < SDL_arraysize(droids_before); index++) {
        click(app, "Undo");
        ck_assert_int_eq(painted(app, FRAY_GROUND_DROID), droids_before[index]);
    }
    app_destroy(app);
}
END_TEST

START_TEST(the_pointer_paints_nothing_off_the_field)
{
    ui_app *app = at_empty_field();
    click(app, "Jedi");
    press_key(app, SDLK_RIGHTBRACKET);
    click_at(app, place_of_cell(app, 10, -1));
    ck_assert_int_eq(painted(app, FRAY_GROUND_JEDI), 0);
    ck_assert(!has_control(app, "Undo"));
    press_key(app, SDLK_LEFTBRACKET);
    press_button(app, place_of_cell(app, 93, 5), true);
    point_at(app, place_of_cell(app, 120, 5));
    point_at(app, place_of_cell(app, 120, 30));
    press_button(app, place_of_cell(app, 120, 30), false);
    ck_assert_int_eq(painted(app, FRAY_GROUND_JEDI), 3);
    click(app, "Clear");
    ck_assert_int_eq(painted(app, FRAY_GROUND_JEDI), 0);
    app_destroy(app);
}
END_TEST

START_TEST(start_locks_the_field_and_steps_every_50_ms_until_paused_or_reset)
{
    ui_app *app = at_ground();
    click(app, "Start");
    for (int frame = 0; frame < 30; frame++)
        wait_for(app, 1.0 / 60);
    ck_assert_int_eq(step_shown(app), 10);
    click(app, "Pause");
    wait_for(app, 1);
    ck_assert_int_eq(step_shown(app), 10);
    ck_assert(!app_is_animating(app) && !has_control(app, "Droid"));
    drag(app, place_of_cell(app, 56, 15), place_of_cell(app, 59, 18));
    click(app, "Step");
    ck_assert_int_eq(step_shown(app), 11);
    ck_assert_int_eq(map_view_piece_at(screen_in(app), (fray_square){20, 23}).kind,
                     FRAY_GROUND_EMPTY);
    click(app, "Reset");
    ck_assert_int_eq(map_view_piece_at(screen_in(app), (fray_square){20, 23}).kind,
                     FRAY_GROUND_JEDI);
    ck_assert_int_eq(painted(app, FRAY_GROUND_DROID), 64);
    app_destroy(app);
}
END_TEST

START_TEST(a_watched_battle_is_the_engines_at_any_speed)
{
    static const double speeds[] = {0.25, 8, SPEED_INSTANT};
    ui_app *app = at_ground();
    type_into(app, "Seed", "5");
    for (size_t index = 0; index < SDL_arraysize(speeds); index++) {
        app->settings.speed = speeds[index];
        press_key(app, SDLK_SPACE);
        while (screen_in(app)->model_page.phase == PHASE_RUNNING) {
            wait_for(app, 0.03);
            if (screen_in(app)->playback.job)
                jobs_finish(app->jobs);
        }
        assert_ends_as_the_engine_does(app);
    }
    app_destroy(app);
}
END_TEST

START_TEST(the_rules_and_a_painted_field_are_saved_and_opened)
{
    static const char *const fields[][2] = {
        {"Width", "30"},   {"Height", "20"},   {"Dodge, k1", "2"},   {"Range, k2", "9"},
        {"Fire, %", "55"}, {"Bolt life", "7"}, {"Safe radius", "3"}, {"Step limit", "120"},
    };
    ui_app *app = at_empty_field();
    for (size_t index = 0; index < SDL_arraysize(fields); index++)
        type_into(app, fields[index][0], fields[index][1]);
    click(app, "Unjam");
    click(app, "Jedi");
    click_at(app, place_of_cell(app, 2, 3));
    click(app, "Droid");
    type_into(app, "Brush", "3");
    drag(app, place_of_cell(app, 20, 5), place_of_cell(app, 20, 10));
    browse_to(app, "Save", "mine");
    click(app, "New");
    ck_assert_int_eq(painted(app, FRAY_GROUND_DROID), 0);
    browse_to(app, "Open", "mine");
    char *text = fray_scenario_text(model_page_scenario(&screen_in(app)->model_page), NULL);
    ASSERT_HOLDS(text, "size: [30, 20]\nrules: {k1: 2, k2: 9, fire: 55, friendly_fire_radius: 3, "
                       "bolt_life: 7, unjam: true, max_steps: 120}\n"
                       "attacker: {jedi: [[2, 3]]}\ndefender: {droids: [[19, 4, 3, 8]]}\n");
    fray_text_destroy(text);
    click(app, "Usual rules");
    ck_assert_int_eq(ground_of(screen_in(app))->rules.fire, 10);
    app_destroy(app);
}
END_TEST

START_TEST(any_cell_of_the_largest_field_can_be_reached_and_painted)
{
    ui_app *app = at_empty_field();
    type_into(app, "Width", "1024");
    type_into(app, "Height", "1024");
    point_at(app, place_of_cell(app, 900, 900));
    turn_wheel(app, 12);
    click(app, "Move");
    ck_assert(viewport_holds(&screen_in(app)->viewport, (fray_square){900, 900}));
    ck_assert(!viewport_holds(&screen_in(app)->viewport, (fray_square){1023, 1023}));
    drag(app, place_of_control(app, "Field"), (SDL_Point){-5000, -5000});
    click(app, "Jedi");
    click_at(app, place_of_cell(app, 1023, 1023));
    ck_assert_int_eq(ground_of(screen_in(app))->cells[1023][1023], FRAY_GROUND_JEDI);
    ck_assert_int_eq(painted(app, FRAY_GROUND_JEDI), 1);
    click(app, "Whole field");
    ck_assert_uint_eq(pixel_at(app, place_of_cell(app, 1022, 1022)), COLOR_JEDI);
    app_destroy(app);
}
END_TEST

START_TEST(slow_steps_run_in_a_job_and_can_be_left)
{
    ui_app *app = at_ground();
    write_file("data/host.yaml", "model: ground\nsize: [400, 300]\nrules: {max_steps: 3}\n"
                                 "attacker: {jedi: [0, 0, 1, 300]}\n"
                                 "defender: {droids: [10, 0, 390, 300]}\n");
    browse_to(app, "Open", "host");
    click(app, "Step");
    ck_assert_int_eq(step_shown(app), 0);
    ck_assert_uint_eq(pixel_at(app, place_of_cell(app, 200, 100)), COLOR_DROID);
    click(app, "Reset");
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    click(app, "Start");
    while (screen_in(app)->model_page.phase == PHASE_RUNNING) {
        wait_for(app, 0.05);
        app_draw(app);
    }
    assert_ends_as_the_engine_does(app);
    click(app, "Again");
    wait_for(app, 0.05);
    app_destroy(app);
}
END_TEST

START_TEST(the_charts_give_each_sides_count_at_its_true_step)
{
    ui_app *app = at_ground();
    write_file("data/walk.yaml", "model: ground\nsize: [24, 3]\nrules: {fire: 0}\n"
                                 "attacker: {jedi: [0, 0]}\ndefender: {droids: [23, 0, 1, 2]}\n");
    browse_to(app, "Open", "walk");
    click(app, "Start");
    wait_for(app, 2);
    ck_assert_int_eq(step_shown(app), 23);
    static const char *const tips[] = {"Step 23\nDroids: 0", "Step 23\nJedi: 1"};
    size_t seen = 0;
    for (int y = 300; y < 600 && seen < SDL_arraysize(tips); y += 30) {
        point_at(app, (SDL_Point){1238, y});
        app_draw(app);
        seen += strcmp(app->gui.tip.text, tips[seen]) == 0;
    }
    ck_assert_uint_eq(seen, SDL_arraysize(tips));
    const ui_series series = {.values = (const double[]){2, 2, 2, 0}};
    const ui_chart chart = {
        .series = &series, .series_count = 1, .point_count = 4, .stride = 10, .last_step = 23};
    double x[4];
    for (int point = 0; point < 4; point++)
        x[point] = chart_place((ui_box){0, 0, 400, 200}, &chart, point, 0).x;
    ck_assert_double_eq_tol((x[3] - x[2]) / (x[1] - x[0]), 0.3, 1e-9);
    app_destroy(app);
}
END_TEST

static void act_at_random(ui_app *app, uint32_t seed)
{
    static const char *const controls[] = {"Width +", "Height -", "Range, k2 +", "Unjam",
                                           "Clear",   "Undo",     "Step",        "Reset"};
    static const SDL_Keycode keys[] = {SDLK_1,    SDLK_2,  SDLK_3, SDLK_4,           SDLK_SPACE,
                                       SDLK_LEFT, SDLK_UP, SDLK_r, SDLK_RIGHTBRACKET};
    const double choice = scatter(seed, 0);
    const char *control = controls[(size_t)(choice * SDL_arraysize(controls))];
    const SDL_Point place = {(int)(650 * scatter(seed, 1)), 110 + (int)(420 * scatter(seed, 2))};
    switch ((int)(8 * scatter(seed, 3))) {
    case 0:
    case 1:
        press_button(app, place, choice < 0.7);
        break;
    case 2:
        point_at(app, place);
        break;
    case 3:
        turn_wheel(app, (int)(9 * choice) - 4);
        break;
    case 4:
        press_key(app, keys[(size_t)(choice * SDL_arraysize(keys))]);
        break;
    case 5:
        if (has_control(app, control))
            click(app, control);
        break;
    case 6:
        wait_for(app, choice);
        break;
    default:
        if (choice < 0.05)
            app_resize(app, 1024 + 2 * place.x / 3, 640 + place.y / 2, 1);
        if (choice < 0.3)
            app_draw(app);
    }
}

START_TEST(a_storm_of_input_leaves_a_field_that_is_counted_and_fought_aright)
{
    for (uint32_t storm = 0; storm < (uint32_t)trials(2); storm++) {
        ui_app *app = at_ground();
        type_into(app, "Step limit", "40");
        for (uint32_t move = 0; move < 400; move++)
            act_at_random(app, 400 * storm + move);
        press_button(app, (SDL_Point){0, 0}, false);
        ck_assert_int_eq(screen_in(app)->painted_counts.droids, painted(app, FRAY_GROUND_DROID));
        ck_assert_int_eq(screen_in(app)->painted_counts.jedi, painted(app, FRAY_GROUND_JEDI));
        press_key(app, SDLK_r);
        jobs_set_timing(app->jobs, JOBS_AT_ONCE);
        press_key(app, SDLK_END);
        settle(app);
        assert_ends_as_the_engine_does(app);
        app_destroy(app);
    }
}
END_TEST

void add_ground_cases(Suite *suite)
{
    ADD_CASE(suite, "ground", a_drag_paints_a_line_over_whatever_is_there_and_is_undone_at_once,
             the_pointer_paints_nothing_off_the_field,
             start_locks_the_field_and_steps_every_50_ms_until_paused_or_reset,
             a_watched_battle_is_the_engines_at_any_speed,
             the_rules_and_a_painted_field_are_saved_and_opened,
             any_cell_of_the_largest_field_can_be_reached_and_painted,
             slow_steps_run_in_a_job_and_can_be_left,
             the_charts_give_each_sides_count_at_its_true_step,
             a_storm_of_input_leaves_a_field_that_is_counted_and_fought_aright);
}
