/* The effects and sounds of a tactical battle. */
#include "cases.h"
#include "driver.h"

#include "kit/sound/mixer.h"
#include "screens/battle/playback/event_effects.h"
#include "screens/battle/playback/event_sounds.h"
#include "screens/battle/playback/weapon_effects.h"

#include <stdlib.h>
#include <string.h>

enum { EVENT_TYPES = FRAY_EVENT_SPLIT + 1 };

#define SLACK 1e-9

static ui_app *watching(uint64_t seed, double speed)
{
    return in_file(UI_FILE("arsenal.yaml"), (ui_settings){.watch = true,
                                                          .has_seed = true,
                                                          .seed = seed,
                                                          .speed = speed,
                                                          .quit_after_battle = true});
}

static ui_scene *scene_in(const ui_app *app)
{
    return &battle_in(app)->playback.scene;
}

START_TEST(every_type_of_event_is_both_seen_and_heard)
{
    ui_app *app = watching(1, 1);
    ui_scene *scene = scene_in(app);
    const fray_view view = scene->view;
    ck_assert_ptr_null(fray_event_type_name((fray_event_type)EVENT_TYPES));
    for (int type = 0; type < EVENT_TYPES; type++) {
        const fray_event event = {.type = (fray_event_type)type, .stack = 1, .target = 5};
        const ui_timed_event timed = {.event = &event, .impact = 0.3, .from_rest = true};
        scene_reset(scene, &view);
        event_effects_begin(scene, &timed);
        const bool seen = scene->effects.added > 0 || scene->poses[1].thrust.from > 0;
        ck_assert_msg(seen, "%s is not seen", fray_event_type_name(event.type));
        ui_timed_sound sound;
        scene->clock = AIMING;
        ck_assert_msg(event_sounds_take_due(scene, 1, &sound), "%s is silent",
                      fray_event_type_name(event.type));
    }
    app_destroy(app);
}
END_TEST

START_TEST(the_families_of_beam_look_unlike_each_other)
{
    static const char *const origins[] = {
        "laser",         "ion-cannon", "neutron-blaster",   "fusion-beam",   "phasor",
        "plasma-cannon", "disruptor",  "stellar-converter", "death-ray",     "graviton-beam",
        "tachyon-beam",  "hard-beam",  "gauss-autocannon",  "mauler-device", "mass-driver"};
    ui_weapon_look looks[SDL_arraysize(origins)];
    for (size_t index = 0; index < SDL_arraysize(origins); index++) {
        fray_part beam = {.family = FRAY_FAMILY_BEAM};
        fray_text_copy(beam.origin.text, sizeof beam.origin.text, origins[index]);
        looks[index] = weapon_look(&beam);
        for (size_t other = 0; other < index; other++)
            ck_assert_msg(looks[other].color != looks[index].color, "%s and %s", origins[other],
                          origins[index]);
    }
}
END_TEST

/* Until the next turn begins, or a salvo that was waiting for it flies. */
static double seconds_of_order(const ui_event_timing *timing)
{
    for (size_t index = 0; index < timing->count; index++) {
        const fray_event_type type = timing->events[index].event->type;
        if (type != FRAY_EVENT_UNCLOAK && type != FRAY_EVENT_VOLLEY &&
            type != FRAY_EVENT_DESTROYED && type != FRAY_EVENT_SALVO_LOST)
            return timing->events[index].start;
    }
    return timing->end;
}

START_TEST(a_move_takes_two_fifths_of_a_second_and_a_volley_one_at_most)
{
    ui_event_timing timing = {0};
    int moves = 0;
    int volleys = 0;
    for (int32_t seed = 0; seed < trials(8); seed++) {
        ui_app *app = watching((uint64_t)seed, SPEED_INSTANT);
        settle(app);
        const fray_replay *replay = app->finished->replay;
        for (int32_t index = 1; index < fray_replay_length(replay); index++) {
            const fray_step *step = fray_replay_step(replay, index);
            event_timing_compute(&timing, step, shown_view(app), 0);
            double moving = 0;
            int fired = 0;
            for (const ui_timed_event *timed = timing.events; timed < timing.events + timing.count;
                 timed++) {
                if (timed->event->type == FRAY_EVENT_STEP ||
                    timed->event->type == FRAY_EVENT_TELEPORT)
                    moving += timed->impact - timed->start;
                fired += timed->event->type == FRAY_EVENT_VOLLEY;
            }
            ck_assert_double_le(moving, 0.4 + SLACK);
            ck_assert_double_le(seconds_of_order(&timing), fired + 0.15 * !fired + SLACK);
            moves += moving > 0;
            volleys += fired;
        }
        app_destroy(app);
    }
    ck_assert(moves > 0 && volleys > 0);
    event_timing_release(&timing);
}
END_TEST

START_TEST(words_stay_on_the_board_and_off_each_other)
{
    enum { SAID = 6 };
    static ui_effects effects;
    for (int square = 0; square < FRAY_COLUMNS * FRAY_ROWS; square++) {
        const ui_vec at = point_of_square((fray_square){square / FRAY_ROWS, square % FRAY_ROWS});
        memset(&effects, 0, sizeof effects);
        for (int said = 0; said < SAID; said++)
            effects_add_text(&effects, (ui_floating_text){at, 0.1 * said, COLOR_WHITE, "−1,200",
                                                          "12 destroyed", .below = said % 2});
        ck_assert_uint_eq(effects.added, SAID);
        for (int said = 0; said < SAID; said++) {
            const ui_box room = floating_text_box(&effects.items[said], 1);
            ck_assert(
                box_contains((ui_box){-0.5, -0.5, FRAY_COLUMNS, FRAY_ROWS}, box_center(room)));
            for (int other = 0; other < said; other++)
                ck_assert_double_lt(box_overlap(room, floating_text_box(&effects.items[other], 1)),
                                    0.03);
        }
    }
}
END_TEST

START_TEST(a_salvo_is_drawn_clear_of_its_launcher_after_a_jump_in_time)
{
    ui_app *app = watching(1, 1);
    ui_scene *scene = scene_in(app);
    fray_view view = scene->view;
    const fray_square home = view.stacks[1].at;
    view.salvos[0] = (fray_salvo_view){.id = 7, .launcher = 1, .target = 5, .at = {home.x, home.y}};
    view.salvo_count = 1;
    scene_reset(scene, &view);
    const ui_vec drawn = scene_salvo_point(scene, 7, view.salvos[0].at, scene->clock);
    ck_assert_double_gt(vec_length(vec_sub(drawn, point_of_square(home))), 0.5);
    app_destroy(app);
}
END_TEST

START_TEST(sounds_are_short_and_quiet_and_have_no_click_at_either_end)
{
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        const ui_samples samples = sound_synthesise((ui_sound)sound);
        ck_assert(samples.count > SAMPLE_RATE / 20 && samples.count <= SAMPLE_RATE);
        double peak = 0;
        for (size_t index = 0; index < samples.count; index++)
            peak = greater(peak, fabsf(samples.values[index]));
        ck_assert_msg(peak > 0.02 && peak < 0.3, "sound %d peaks at %f", sound, peak);
        ck_assert_float_lt(fabsf(samples.values[0]), 0.001F);
        ck_assert_float_lt(fabsf(samples.values[samples.count - 1]), 0.001F);
        free(samples.values);
    }
}
END_TEST

START_TEST(a_pile_of_sounds_is_thinned_and_never_clips)
{
    enum { LENGTH = 4096, OFFERED = 2 * MAX_VOICES };
    static float loud[LENGTH + OFFERED];
    static float stereo[2 * LENGTH];
    for (size_t index = 0; index < SDL_arraysize(loud); index++)
        loud[index] = 0.3F;
    ui_mixer normal = {0};
    ui_mixer fast = {0};
    int at_normal = 0;
    int at_fast = 0;
    for (int sound = 0; sound < OFFERED; sound++) {
        const ui_samples samples = {loud + sound, LENGTH};
        at_normal += mixer_play(&normal, samples, 0, 1);
        at_fast += mixer_play(&fast, samples, 0, SPEED_FASTEST);
        ck_assert(!mixer_play(&normal, samples, 0, 1));
    }
    ck_assert(at_normal == MAX_VOICES && at_fast > 0 && at_fast < at_normal / 2);
    normal.muted = true;
    mixer_render(&normal, stereo, LENGTH / 2);
    ck_assert(stereo[0] > 0.3F && stereo[0] < 0.9F);
    ck_assert_float_eq(stereo[LENGTH - 1], 0);
}
END_TEST

/* Takes the sounds that the window would play with its next frame. */
static int sounds_heard(ui_app *app)
{
    wait_for(app, 0);
    const int heard = app->sounds.count;
    app->sounds.count = 0;
    return heard;
}

START_TEST(nothing_is_heard_at_instant_speed_or_after_a_jump_in_time)
{
    ui_app *app = watching(1, 1);
    int heard = 0;
    for (int frame = 0; frame < 600; frame++) {
        wait_for(app, 1.0 / 60);
        heard += sounds_heard(app);
    }
    ck_assert_int_gt(heard, 10);
    scene_add_sound(scene_in(app), SOUND_HIT, scene_in(app)->clock, BOARD_MIDDLE);
    playback_seek(&battle_in(app)->playback, 2);
    press_key(app, SDLK_p);
    ck_assert_int_eq(sounds_heard(app), 0);
    app->settings.speed = SPEED_INSTANT;
    press_key(app, SDLK_p);
    wait_for(app, 0.01);
    ck_assert_int_eq(sounds_heard(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(the_m_key_and_its_button_mute_the_game)
{
    ui_app *app = watching(1, 1);
    press_key(app, SDLK_m);
    ck_assert(app->settings.muted);
    click(app, "Unmute");
    ck_assert(!app->settings.muted);
    app_destroy(app);
}
END_TEST

void add_effect_cases(Suite *suite)
{
    ADD_CASE(suite, "effects", every_type_of_event_is_both_seen_and_heard,
             the_families_of_beam_look_unlike_each_other,
             a_move_takes_two_fifths_of_a_second_and_a_volley_one_at_most,
             words_stay_on_the_board_and_off_each_other,
             a_salvo_is_drawn_clear_of_its_launcher_after_a_jump_in_time);
    ADD_CASE(suite, "sound", sounds_are_short_and_quiet_and_have_no_click_at_either_end,
             a_pile_of_sounds_is_thinned_and_never_clips,
             nothing_is_heard_at_instant_speed_or_after_a_jump_in_time,
             the_m_key_and_its_button_mute_the_game);
}
