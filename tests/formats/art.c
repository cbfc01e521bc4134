/* The `art` of designs and hulls: its paths, its limits and its warnings. */
#include "formats/warned_loads.h"
#include "os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char square[] = "<svg width='8' height='8'><rect width='8' height='8'/></svg>";

static void write_battle(const char *path, const char *art)
{
    char text[2048];
    snprintf(text, sizeof text,
             "attacker: {stacks: [{count: 1, design: {name: A, hull: medium, weapons: laser,\n"
             "  art: %s}}]}\n"
             "defender: {stacks: [{design: Fighter, count: 1}]}\n",
             art);
    write_file(path, text);
}

static void write_png(const char *path, uint32_t width, uint32_t height, bool whole)
{
    unsigned char bytes[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDRwwwwhhhh\x08\x06\0\0\0sums\0\0\0\0IENDsums";
    for (int32_t index = 0; index < 4; index++) {
        bytes[19 - index] = (unsigned char)(width >> 8 * index);
        bytes[23 - index] = (unsigned char)(height >> 8 * index);
    }
    enter_scratch();
    ck_assert_int_eq(fray_bytes_save(bytes, sizeof bytes - (whole ? 1 : 9), path, NULL), FRAY_OK);
}

static void write_svg(const char *path, int32_t elements, size_t size)
{
    FILE *stream = fopen(path, "w");
    ck_assert_ptr_nonnull(stream);
    fputs("<svg>", stream);
    for (int32_t index = 1; index < elements; index++)
        fputs("<g/>", stream);
    fprintf(stream, "%*s", (int)((long)size - ftell(stream)), "</svg>");
    fclose(stream);
}

START_TEST(art_that_cannot_be_used_is_a_warning_and_changes_no_result)
{
    write_png("largest.PNG", FRAY_MAX_ART_PIXELS, FRAY_MAX_ART_PIXELS, true);
    write_png("wide.png", FRAY_MAX_ART_PIXELS + 1, 1, true);
    write_png("vast.png", 1, UINT32_MAX, true);
    write_png("cut.png", 8, 8, false);
    write_svg("largest.svg", FRAY_MAX_ART_ELEMENTS, FRAY_MAX_ART_BYTES);
    write_svg("busy.svg", FRAY_MAX_ART_ELEMENTS + 1, 20000);
    write_svg("long.svg", 1, FRAY_MAX_ART_BYTES + 1);
    write_file("text.png", square);
    write_file("text.svg", "a ship");
    ck_assert(mkfifo("pipe.svg", 0600) == 0 && mkdir("folder.svg", 0700) == 0);
    static const char *const cases[][2] = {
        {"largest.PNG", NULL},
        {"largest.svg", NULL},
        {"Large 2", NULL},
        {"gone.svg", "the art gone.svg cannot be read: No such file"},
        {"wide.png", "is 2049 by 1 pixels; the limit is 1 to 2048"},
        {"vast.png", "is 1 by 4294967295 pixels"},
        {"cut.png", "is cut short"},
        {"busy.svg", "has 2001 elements; the limit is 2000"},
        {"long.svg", "has 1048577 bytes; the limit is 1048576"},
        {"text.png", "is not a PNG"},
        {"text.svg", "is not an SVG"},
        {"pipe.svg", "is not a regular file"},
        {"folder.svg", "is not a regular file"},
        {"ameoba", "did you mean \"amoeba\"?"},
        {"ship.jpg", "no .svg or .png file"},
    };
    write_battle("s.yaml", "~");
    fray_scenario *plain = loaded("s.yaml", NULL);
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_battle("s.yaml", cases[index][0]);
        fray_warnings warnings = warnings_of("s.yaml", NULL);
        ck_assert_msg(warnings.count == (cases[index][1] != NULL), "%s", cases[index][0]);
        if (cases[index][1])
            assert_error(&warnings.items[0], "s.yaml:2:8", cases[index][1]);
        fray_warnings_release(&warnings);
        fray_scenario *scenario = loaded("s.yaml", NULL);
        ck_assert_uint_eq(final_hash(scenario), final_hash(plain));
        fray_scenario_destroy(scenario);
    }
    fray_scenario_destroy(plain);
}
END_TEST

static void assert_arts(const fray_scenario *scenario, const char *of_design, const char *of_hull)
{
    const char *const wanted[FRAY_SIDE_COUNT] = {of_design, of_hull};
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        fray_ratings ratings;
        ck_assert_int_eq(
            fray_design_rate(scenario->catalogue, first_design(scenario, side), &ratings, NULL),
            FRAY_OK);
        ck_assert_str_eq(ratings.art, wanted[side]);
    }
}

START_TEST(a_path_is_relative_to_its_file_and_holds_after_saving_elsewhere_and_in_a_replay)
{
    write_file("art/a.svg", square);
    write_file("ships/b.svg", square);
    write_file("ships/d.yaml",
               "components: [{id: raft, like: medium, art: b.svg}, {id: punt, like: raft}]\n"
               "designs: [{name: B, hull: punt}]\n");
    write_file("battles/s.yaml",
               "designs: [../ships/d.yaml]\n"
               "attacker: {stacks: {count: 1, design: {name: A, hull: raft, art: ../art/a.svg}}}\n"
               "defender: {stacks: {count: 1, design: B}}\n");
    const file_path of_design = path_resolved("art/a.svg");
    const file_path of_hull = path_resolved("ships/b.svg");
    fray_scenario *scenario = loaded("battles/s.yaml", NULL);
    ck_assert(mkdir("battles/old", 0700) == 0 && symlink("battles/old", "link") == 0);
    static const char *const saves[][2] = {{"battles/s.yaml", "\"../art/a.svg\""},
                                           {"top.yaml", "art: ships/b.svg"},
                                           {"art/s.yaml", "art: a.svg"},
                                           {"link/s.yaml", "\"../../art/a.svg\""}};
    for (size_t index = 0; index < COUNT_OF(saves); index++) {
        fray_scenario *again = saved_and_loaded(scenario, saves[index][0]);
        ASSERT_HOLDS(text_in(saves[index][0]), saves[index][1]);
        assert_arts(again, of_design.text, of_hull.text);
        fray_scenario_destroy(again);
    }
    char *text = replay_text_of(scenario);
    ck_assert(unlink(of_design.text) == 0 && chdir("link") == 0);
    fray_replay *replay = fray_replay_parse(text, strlen(text), "r.fray", NULL);
    ck_assert(replay && fray_replay_verified(replay));
    assert_arts(fray_replay_scenario(replay), of_design.text, of_hull.text);
    fray_replay_destroy(replay);
    fray_text_destroy(text);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_folder_whose_name_is_not_utf8_costs_a_replay_only_the_picture)
{
    write_file("caf\xe9/a.svg", square);
    write_battle("caf\xe9/s.yaml", "a.svg");
    fray_scenario *scenario = loaded("caf\xe9/s.yaml", NULL);
    char *text = replay_text_of(scenario);
    ck_assert(!strstr(text, "a.svg"));
    fray_scenario_destroy(saved_and_loaded(scenario, "caf\xe9/t.yaml"));
    ASSERT_HOLDS(text_in("caf\xe9/t.yaml"), "art: a.svg");
    fray_text_destroy(text);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_art_cases(Suite *suite)
{
    ADD_CASE(suite, "art", art_that_cannot_be_used_is_a_warning_and_changes_no_result,
             a_path_is_relative_to_its_file_and_holds_after_saving_elsewhere_and_in_a_replay,
             a_folder_whose_name_is_not_utf8_costs_a_replay_only_the_picture);
}
