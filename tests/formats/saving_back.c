/* Saving a file that was loaded changes only what has been edited since. */
#include "formats/cases.h"
#include "os/read_file.h"
#include "support/played_battles.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const mod_path = "mod.yaml";
static const fray_load_options with_mod = {.mods = &mod_path, .mod_count = 1};

static const char mod_text[] = "components:\n"
                               "  - {id: laser, max_damage: 6}\n"
                               "  - {id: retro-engines, warp: 2}\n"
                               "  - {id: lance, like: ion-cannon, range: 2}\n"
                               "  - {id: pike, like: ion-cannon, range: 3}\n";

static const char common_text[] = "designs: [{name: Moth, hull: small, weapons: [dart]}]\n"
                                  "components: [{id: dart, like: laser, min_damage: 2}]\n";

static const char navy_text[] = "format: 1\n"
                                "name: My navy\n"
                                "description: Why these ships are as they are\n"
                                "race: alkari\n"
                                "tech: 12\n"
                                "designs:\n"
                                "  - common.yaml\n"
                                "  - name: Lancer\n"
                                "    tech: {weapons: 20}\n"
                                "    hull: medium\n"
                                "    weapons:\n"
                                "      - {type: laser, count: 1}\n"
                                "components:\n"
                                "  - {id: laser, max_damage: 5, range: 2}\n"
                                "  - {id: dart, range: 3}\n";

static const char battle_text[] = "format: 1\n"
                                  "name: Vega\n"
                                  "designs:\n"
                                  "  - common.yaml\n"
                                  "  - {name: Hulk, hull: large}\n"
                                  "  - {name: Spare, hull: huge}\n"
                                  "attacker:\n"
                                  "  stacks:\n"
                                  "    - {count: 2, design: Moth}\n"
                                  "    - {count: 3, design: Fighter}\n"
                                  "defender:\n"
                                  "  stacks:\n"
                                  "    - {count: 1, design: Hulk}\n"
                                  "components:\n"
                                  "  - {id: laser, max_damage: 5}\n";

static void write_files(void)
{
    write_file(mod_path, mod_text);
    write_file("common.yaml", common_text);
    write_file("navy.yaml", navy_text);
    write_file("battle.yaml", battle_text);
    write_file("elsewhere/common.yaml", "designs: [{name: Stranger, hull: huge}]\n");
}

static char *content_of(const char *path)
{
    FILE *stream = fopen(path, "rb");
    ck_assert_ptr_nonnull(stream);
    char *text = calloc(1, FRAY_MAX_FILE_SIZE + 1);
    ck_assert(text && fread(text, 1, FRAY_MAX_FILE_SIZE, stream) > 0);
    fclose(stream);
    return text;
}

static void assert_content(const char *path, const char *expected)
{
    char *text = content_of(path);
    ck_assert_msg(strcmp(text, expected) == 0, "%.1500s", text);
    free(text);
}

static bool holds(const char *path, const char *part)
{
    char *text = content_of(path);
    const bool found = strstr(text, part) != NULL;
    free(text);
    return found;
}

static fray_design_file *designs_in(const char *path, const fray_load_options *options)
{
    fray_error error;
    fray_design_file *file = fray_design_file_load(path, options, &error);
    ck_assert_msg(file, "%s", error.message);
    return file;
}

static fray_design_file *modded_navy(void)
{
    write_files();
    return designs_in("navy.yaml", &with_mod);
}

/* Destroys `file`, and returns it as it opens without mods. */
static fray_design_file *saved_and_opened(fray_design_file *file, const char *path)
{
    fray_error error;
    ck_assert_msg(fray_design_file_save(file, path, &error) == FRAY_OK, "%s", error.message);
    fray_design_file_destroy(file);
    return designs_in(path, NULL);
}

static const fray_part *part_in(const fray_design_file *file, const char *id)
{
    return fray_catalogue_find(file->catalogue, id);
}

START_TEST(files_that_were_not_edited_are_saved_as_they_were)
{
    write_files();
    const fray_load_options *options = _i ? &with_mod : NULL;
    fray_design_file_destroy(saved_and_opened(designs_in("navy.yaml", options), "navy.yaml"));
    assert_content("navy.yaml", navy_text);

    fray_scenario *battle = loaded("battle.yaml", options);
    fray_scenario *copy = fray_scenario_clone(battle);
    fray_scenario_destroy(battle);
    ck_assert_int_eq(fray_scenario_save(copy, "battle.yaml", NULL), FRAY_OK);
    assert_content("battle.yaml", battle_text);
    fray_scenario_destroy(copy);
}
END_TEST

START_TEST(a_part_that_only_the_mod_defines_is_saved_when_it_is_used)
{
    fray_design_file *file = modded_navy();
    file->designs[1].weapons[1] = (fray_weapon){fray_id_of("lance"), 1};
    file = saved_and_opened(file, "navy.yaml");
    ck_assert_int_eq(part_in(file, "lance")->range, 2);
    ck_assert_ptr_null(part_in(file, "pike"));
    ck_assert_int_eq(part_in(file, "laser")->max_damage, 5);
    fray_design_file_destroy(file);
    fray_design_file_destroy(designs_in("navy.yaml", &with_mod));
}
END_TEST

START_TEST(a_design_that_is_sound_only_with_the_mod_still_opens)
{
    fray_design_file *file = modded_navy();
    file->designs[1].engine = fray_id_of(_i ? "retro-engines" : NULL);
    file->designs[1].maneuver = fray_id_of("maneuver-2");
    file = saved_and_opened(file, "navy.yaml");
    ck_assert_int_eq(part_in(file, "retro-engines")->warp, 2);
    ck_assert_int_eq(part_in(file, "laser")->max_damage, 5);
    ck_assert_ptr_null(part_in(file, "pike"));
    ck_assert(holds("navy.yaml", "common.yaml"));
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(a_change_to_a_modded_part_is_saved_without_the_mod)
{
    fray_design_file *file = modded_navy();
    fray_part laser = *part_in(file, "laser");
    laser.attacks = 3;
    ck_assert_int_eq(fray_catalogue_put(file->catalogue, &laser, NULL), FRAY_OK);
    laser.id = fray_id_of("needle");
    ck_assert_int_eq(fray_catalogue_put(file->catalogue, &laser, NULL), FRAY_OK);
    file = saved_and_opened(file, "navy.yaml");
    ck_assert_int_eq(part_in(file, "laser")->attacks, 3);
    ck_assert_int_eq(part_in(file, "laser")->max_damage, 5);
    ck_assert_int_eq(part_in(file, "needle")->max_damage, 6);
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(an_include_that_cannot_be_kept_is_written_out)
{
    static const char *const paths[] = {"navy.yaml", "navy.yaml", "elsewhere/navy.yaml",
                                        "common.yaml"};
    fray_design_file *file = modded_navy();
    if (_i == 0)
        file->designs[0].weapons[0].count = 2;
    if (_i == 1)
        ck_assert_int_eq(unlink("common.yaml"), 0);
    file = saved_and_opened(file, paths[_i]);
    ck_assert_uint_eq(file->design_count, 2);
    ck_assert_int_eq(file->designs[0].weapons[0].count, _i == 0 ? 2 : 1);
    /* The moth came from a file that gives no race or tech. */
    ck_assert_str_eq(file->designs[0].race.text, "");
    ck_assert(file->designs[0].tech.level[FRAY_FIELD_COMPUTERS] == 0);
    ck_assert(file->designs[1].tech.level[FRAY_FIELD_COMPUTERS] == 12);
    ck_assert_int_eq(part_in(file, "dart")->min_damage, 2);
    ck_assert_int_eq(part_in(file, "laser")->max_damage, 5);
    ck_assert(holds(paths[_i], "name: My navy") && !holds(paths[_i], "common.yaml"));
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(an_edited_stack_leaves_the_design_that_it_named)
{
    write_files();
    fray_scenario *battle = loaded("battle.yaml", &with_mod);
    battle->tactical.fleets[FRAY_DEFENDER].stacks[0].design.armor = fray_id_of("duralloy");
    const char *path = _i ? "elsewhere/battle.yaml" : "battle.yaml";
    ck_assert_int_eq(fray_scenario_save(battle, path, NULL), FRAY_OK);
    ck_assert(holds(path, "  - {name: Hulk, hull: large}\n  - {name: Spare, hull: huge}\n"));
    ck_assert(holds(path, "design: {name: Hulk, hull: large, armor: duralloy}"));
    ck_assert(holds(path, "design: Moth") == !_i);
    fray_scenario *again = loaded(path, &with_mod);
    ck_assert_uint_eq(final_hash(again), final_hash(battle));
    fray_scenario_destroy(again);
    fray_scenario_destroy(battle);
}
END_TEST

static void assert_carries_mod(const fray_scenario *scenario)
{
    ck_assert_int_eq(fray_scenario_save(scenario, "elsewhere/out.yaml", NULL), FRAY_OK);
    fray_scenario *read = loaded("elsewhere/out.yaml", NULL);
    ck_assert_int_eq(fray_catalogue_find(read->catalogue, "laser")->max_damage, 6);
    fray_scenario_destroy(read);
}

START_TEST(what_stands_alone_carries_the_mod)
{
    write_files();
    fray_scenario *battle = loaded("battle.yaml", &with_mod);
    char *text = fray_scenario_text(battle, NULL);
    fray_scenario *from_text = parsed(text);
    assert_carries_mod(from_text);

    const fray_random_options random = fray_random_defaults();
    fray_scenario *drawn = fray_scenario_random(battle->catalogue, &random, NULL);
    assert_carries_mod(drawn);

    fray_design design = fray_design_defaults();
    const fray_design_file built = {fray_catalogue_load(&with_mod, NULL), &design, 1};
    ck_assert_int_eq(fray_design_file_save(&built, "built.yaml", NULL), FRAY_OK);
    ck_assert(holds("built.yaml", "{id: laser, max_damage: 6}"));

    fray_catalogue_destroy(built.catalogue);
    fray_scenario_destroy(drawn);
    fray_scenario_destroy(from_text);
    fray_text_destroy(text);
    fray_scenario_destroy(battle);
}
END_TEST

START_TEST(any_scenario_is_saved_the_same_with_and_without_a_mod)
{
    write_files();
    for (int32_t trial = 0; trial < trials(10); trial++) {
        fray_scenario *drawn = arbitrary_scenario((uint64_t)trial);
        ck_assert_int_eq(fray_scenario_save(drawn, "drawn.yaml", NULL), FRAY_OK);
        char *plain = content_of("drawn.yaml");
        fray_scenario *modded = loaded("drawn.yaml", &with_mod);
        ck_assert_int_eq(fray_scenario_save(modded, "drawn.yaml", NULL), FRAY_OK);
        assert_content("drawn.yaml", plain);
        fray_scenario_destroy(modded);
        free(plain);
        fray_scenario_destroy(drawn);
    }
}
END_TEST

START_TEST(paths_with_backslashes_are_followed_and_saved_with_slashes)
{
    write_file("ships/common.yaml", common_text);
    write_file("navy.yaml",
               "designs: [ships\\common.yaml, {name: Hulk, hull: large, art: ships\\hulk.svg}]");
    fray_design_file *file = fray_design_file_load("navy.yaml", NULL, NULL);
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(file->design_count, 2);
    ck_assert_int_eq(fray_design_file_save(file, "navy.yaml", NULL), FRAY_OK);
    fray_design_file_destroy(file);
    char *saved = read_regular_file("navy.yaml", FRAY_MAX_FILE_SIZE, &(size_t){0}, NULL);
    ASSERT_HOLDS(saved, "- ships/common.yaml");
    ASSERT_HOLDS(saved, "art: ships/hulk.svg");
    free(saved);
}
END_TEST

START_TEST(an_included_file_may_have_a_backslash_in_its_name)
{
    write_file("ships\\common.yaml", common_text);
    write_file("fleets/navy.yaml", "designs: [../ships\\common.yaml]");
    for (int saves = 0; saves < 2; saves++) {
        fray_design_file *file = fray_design_file_load("fleets/navy.yaml", NULL, NULL);
        ck_assert_ptr_nonnull(file);
        ck_assert_uint_eq(file->design_count, 1);
        ck_assert_int_eq(fray_design_file_save(file, "fleets/navy.yaml", NULL), FRAY_OK);
        fray_design_file_destroy(file);
    }
}
END_TEST

void add_saving_back_cases(Suite *suite)
{
    ADD_CASE(suite, "saving back", a_part_that_only_the_mod_defines_is_saved_when_it_is_used,
             a_change_to_a_modded_part_is_saved_without_the_mod, what_stands_alone_carries_the_mod,
             any_scenario_is_saved_the_same_with_and_without_a_mod,
             paths_with_backslashes_are_followed_and_saved_with_slashes,
             an_included_file_may_have_a_backslash_in_its_name);
    TCase *rows = tcase_create("saving back, by row");
    tcase_set_timeout(rows, 60);
    tcase_add_loop_test(rows, files_that_were_not_edited_are_saved_as_they_were, 0, 2);
    tcase_add_loop_test(rows, a_design_that_is_sound_only_with_the_mod_still_opens, 0, 2);
    tcase_add_loop_test(rows, an_include_that_cannot_be_kept_is_written_out, 0, 4);
    tcase_add_loop_test(rows, an_edited_stack_leaves_the_design_that_it_named, 0, 2);
    suite_add_tcase(suite, rows);
}
