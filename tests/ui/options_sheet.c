/* The options: their sheet, their file, and the volume. */
#include "cases.h"
#include "driver.h"
#include "kit/sound/mixer.h"
#include "shared/medals.h"
#include "support/scratch.h"

static ui_app *start_game(void)
{
    enter_scratch();
    return at_menu((ui_settings){.data_folder = "data"});
}

static void assert_changed_after_restart(ui_app *app)
{
    app_destroy(app);
    app = start_game();
    const ui_settings *settings = &app->settings;
    ck_assert_double_eq(settings->volume, 0.5);
    ck_assert(settings->text_size == 1.25 && settings->speed == 2);
    ck_assert(settings->hides_win_chance && settings->keeps_turns_open && settings->reduced_motion);
    app_destroy(app);
}

START_TEST(every_option_is_set_by_mouse_and_remembered)
{
    static const char *const controls[] = {"Options", "Volume",      "Largest", "+",
                                           "Hidden",  "Wait for me", "Reduced", "Done"};
    ui_app *app = start_game();
    for (size_t index = 0; index < SDL_arraysize(controls); index++)
        click(app, controls[index]);
    ck_assert(has_control(app, "Fight") && app->sounds.count == 1);
    assert_changed_after_restart(app);
}
END_TEST

START_TEST(every_option_is_set_by_key_in_a_battle_which_waits)
{
    static const int steps[] = {-10, 3, 1, 1, 1, 1};
    ui_app *app = start_game();
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    press_key(app, SDLK_F10);
    const int32_t orders = orders_given(app);
    for (size_t row = 0; row < SDL_arraysize(steps); row++) {
        for (int step = 0; step < abs(steps[row]); step++)
            press_key(app, steps[row] < 0 ? SDLK_LEFT : SDLK_RIGHT);
        press_key(app, SDLK_DOWN);
        wait_for(app, 5);
    }
    app_draw(app);
    ck_assert_int_eq(orders_given(app), orders);
    press_key(app, SDLK_ESCAPE);
    ck_assert(!has_control(app, "Done") && battle_of(app->screen));
    assert_changed_after_restart(app);
}
END_TEST

static ui_settings read_from(const char *text)
{
    enter_scratch();
    write_file("data/settings.txt", text);
    ui_settings_file file;
    settings_file_read(&file, "data");
    return file.settings;
}

START_TEST(the_file_is_read_as_people_type_it_within_its_limits)
{
    static const char *const same[] = {
        "volume: 40%\ntext_size: 112%\nwin_chance: false\nreduced_motion: true\n",
        "\xef\xbb\xbfVolume = 40\r\nText size : 1.12\r\nWin-chance: Hidden\r\nREDUCED_MOTION: Yes",
        "  volume: 0,4 # quiet\ntext_size:\t\"112 %\"\nwin_chance: off \nreduced_motion: 1\n",
        "volume: 40\rtext_size: 112\rwin_chance: no\rreduced_motion: on\r",
    };
    for (size_t index = 0; index < SDL_arraysize(same); index++) {
        const ui_settings settings = read_from(same[index]);
        ck_assert_double_eq_tol(settings.volume, 0.4, 1e-9);
        ck_assert_double_eq_tol(settings.text_size, 1.12, 1e-9);
        ck_assert(settings.hides_win_chance && settings.reduced_motion &&
                  !settings.keeps_turns_open);
    }
    const ui_settings spaced = read_from("pack: /my packs/one  \r\n");
    ck_assert_str_eq(spaced.pack, "/my packs/one");
    const ui_settings beyond =
        read_from("volume: 101\nvolume: -1\nvolume: nan\ntext_size: 0.9\ntext_size: 2\n"
                  "text_size: 126%\nwin_chance: maybe\nquick_era: 7\n");
    ck_assert(beyond.volume == 1 && beyond.text_size == 1 && !beyond.hides_win_chance);
    ck_assert_int_eq(beyond.quick.era, ERA_ANY);
}
END_TEST

static int pick_below(uint32_t seed, int index, int count)
{
    return (int)(scatter(seed, index) * count);
}

static void fill_at_random(ui_settings_file *file, uint32_t seed)
{
    ui_settings *settings = &file->settings;
    settings->volume = pick_below(seed, 0, 21) / 20.0;
    settings->text_size = (100 + pick_below(seed, 1, 26)) / 100.0;
    settings->hides_win_chance = pick_below(seed, 2, 2);
    settings->keeps_turns_open = pick_below(seed, 3, 2);
    settings->quick = (ui_quick_choices){(fray_side)pick_below(seed, 4, FRAY_SIDE_COUNT),
                                         (ui_era)pick_below(seed, 5, ERA_COUNT),
                                         (ui_fleet_size)pick_below(seed, 6, FLEET_SIZE_COUNT)};
    settings->opponent = settings->commanders[0] =
        opponents_by_strength[pick_below(seed, 7, OPPONENT_COUNT)];
    settings->commanders[1] = opponents_by_strength[pick_below(seed, 8, OPPONENT_COUNT)];
    fray_text_copy(settings->pack, sizeof settings->pack,
                   string_format("/My Päcks/#%u: a, b", seed).text);
    for (int medal = 0; medal < 12; medal++)
        record_add_medal(&file->record,
                         string_format("A pack/#%d.yaml", pick_below(seed, 10 + medal, 6)).text,
                         opponents_by_strength[pick_below(seed, 30 + medal, OPPONENT_COUNT)]);
}

START_TEST(whatever_is_written_is_read_back)
{
    static ui_settings_file written;
    static ui_settings_file read;
    enter_scratch();
    for (int32_t seed = 0; seed < trials(30); seed++) {
        written = (ui_settings_file){.settings = settings_defaults()};
        fill_at_random(&written, (uint32_t)seed);
        ck_assert(settings_file_write(&written, "data", &(fray_error){0}));
        settings_file_read(&read, "data");
        ck_assert_msg(!settings_copy_changes(&read.settings, &read.settings, &written.settings),
                      "seed %d", seed);
        ck_assert_int_eq(read.record.count, written.record.count);
        for (int place = 0; place < written.record.count; place++)
            ck_assert_uint_eq(record_medals(&read.record, written.record.scenarios[place].name),
                              written.record.scenarios[place].medals);
    }
}
END_TEST

static double heard_at(double volume)
{
    float sample = 0.5F;
    float stereo[2];
    ui_mixer mixer = {.turned_down = 1 - volume};
    mixer_play(&mixer, (ui_samples){&sample, 1}, 0, 1);
    mixer_render(&mixer, stereo, 1);
    return (double)stereo[0];
}

START_TEST(half_the_volume_is_a_quarter_of_the_amplitude_and_none_is_silence)
{
    ck_assert_double_gt(heard_at(1), 0.3);
    ck_assert_double_eq_tol(heard_at(0.5), heard_at(1) / 4, 1e-6);
    ck_assert_double_eq(heard_at(0), 0);
}
END_TEST

void add_option_cases(Suite *suite)
{
    ADD_CASE(suite, "options", every_option_is_set_by_mouse_and_remembered,
             every_option_is_set_by_key_in_a_battle_which_waits,
             the_file_is_read_as_people_type_it_within_its_limits, whatever_is_written_is_read_back,
             half_the_volume_is_a_quarter_of_the_amplitude_and_none_is_silence);
}
