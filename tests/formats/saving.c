/* Saved scenarios and designs are tidy, the same when loaded, and written whole or not at all. */
#include "core/dice.h"
#include "design/catalogue_columns.h"
#include "formats/cases.h"
#include "support/played_battles.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char *text_of(const fray_scenario *scenario)
{
    fray_error error;
    char *text = fray_scenario_text(scenario, &error);
    ck_assert_msg(text, "%s: %s", error.key, error.message);
    return text;
}

static void assert_same_parts(const fray_catalogue *written, const fray_catalogue *read)
{
    ck_assert_int_eq(fray_catalogue_count(read), fray_catalogue_count(written));
    for (int32_t index = 0; index < fray_catalogue_count(written); index++) {
        const fray_part *one = fray_catalogue_part(written, index);
        const fray_part *other = fray_catalogue_part(read, index);
        REQUIRE(one->custom == other->custom, "%s is custom in one", one->id.text);
        REQUIRE(!one->custom || (!parts_differ(one, other) &&
                                 strcmp(one->origin.text, other->origin.text) == 0),
                "%s differs in %s", one->id.text, parts_differ(one, other));
    }
}

/* Takes ownership of `scenario`. */
static void assert_round_trip(fray_scenario *scenario)
{
    const uint64_t hash = final_hash(scenario);
    char *texts[] = {text_of(scenario), fray_scenario_json(scenario, NULL)};
    for (size_t form = 0; form < COUNT_OF(texts); form++) {
        ck_assert_ptr_nonnull(texts[form]);
        fray_scenario *read = parsed(texts[form]);
        ck_assert_uint_eq(final_hash(read), hash);
        assert_same_parts(scenario->catalogue, read->catalogue);
        char *again = text_of(read);
        ck_assert(strcmp(again, texts[0]) == 0);
        fray_text_destroy(again);
        fray_scenario_destroy(read);
    }
    fray_text_destroy(texts[0]);
    fray_text_destroy(texts[1]);
    fray_scenario_destroy(scenario);
}

START_TEST(a_tidy_scenario_is_written_as_it_was_read)
{
    static const char text[] =
        "format: 1\n"
        "name: Siege of Vega\n"
        "description: >-\n"
        "  The raiders have come a long way, and they do not mean to go home again before every "
        "last base is\n"
        "  dust.\n"
        "seed: 9007199254740991\n"
        "rules: {preset: moo1, max_rounds: 30, planet_forward: false}\n"
        "asteroids: [[4, 2], [4, 3]]\n"
        "nebula: true\n"
        "attacker:\n"
        "  race: mrrshan\n"
        "  tech: {computers: 10.5, weapons: 15}\n"
        "  player: captain\n"
        "  retreat: never\n"
        "  bombard: {leave_population: 10}\n"
        "  stacks:\n"
        "    - count: 20\n"
        "      at: [1, 5]\n"
        "      design:\n"
        "        name: \"007\"\n"
        "        hull: medium\n"
        "        weapons:\n"
        "          - none\n"
        "          - {type: lance, count: 1}\n"
        "        specials: [inertial-stabilizer]\n"
        "defender:\n"
        "  retreat: 4\n"
        "  stacks: []\n"
        "  colony: {name: \"Vega, Prime\", population: 0.25, bases: 12, shield: none, at: [8, 0]}\n"
        "components:\n"
        "  - {id: lance, like: ion-cannon, name: Lance, size: 7, max_damage: 12, range: 2}\n"
        "  - {id: laser, damage: 5}\n"
        "  - id: inertial-stabilizer\n"
        "    cost_huge: 1\n"
        "    params: {black_hole_resist_pct: 99}\n";
    fray_scenario *scenario = parsed(text);
    char *written = text_of(scenario);
    ck_assert_str_eq(written, text);
    fray_text_destroy(written);
    assert_round_trip(scenario);
}
END_TEST

/* Changes some figures of a part, or of a new one like it, if the catalogue takes that. */
static void change_a_part(fray_catalogue *catalogue, dice *chance, const char *name)
{
    static const char *const values[] = {"0", "1", "2", "3", "0.1", "0.7", "yes", "no"};
    fray_part part = *fray_catalogue_find(catalogue, name);
    if (dice_percent(chance, 30)) {
        snprintf(part.id.text, sizeof part.id.text, "new-%d", fray_catalogue_count(catalogue));
        part.rotp_name[0] = '\0';
    }
    for (column_table table = COLUMNS_OF_FAMILY; table <= COLUMNS_OF_DEVICE; table++)
        for (const column *each = NULL; (each = column_next(table, &part, each));)
            if (each->value.type != MEMBER_TEXT && each->value.type != MEMBER_CHOICE &&
                dice_percent(chance, 15))
                column_parse(each, &part, values[dice_below(chance, COUNT_OF(values))], NULL);
    fray_catalogue_put(catalogue, &part, NULL);
}

static fray_scenario *with_changed_parts(fray_scenario *scenario, uint64_t seed)
{
    dice chance = dice_seeded(seed);
    fray_scenario *changed = fray_scenario_clone(scenario);
    const fray_design *design = &changed->tactical.fleets[FRAY_ATTACKER].stacks[0].design;
    const fray_id used[] = {design->hull, design->shield, design->weapons[0].type,
                            design->weapons[1].type, design->specials[0]};
    for (size_t index = 0; index < COUNT_OF(used); index++) {
        const int32_t any = dice_below(&chance, fray_catalogue_count(changed->catalogue));
        const fray_id id = fray_catalogue_part(changed->catalogue, any)->id;
        change_a_part(changed->catalogue, &chance,
                      used[index].text[0] ? used[index].text : id.text);
    }
    const bool sound = fray_scenario_check(changed, NULL) == FRAY_OK;
    fray_scenario_destroy(sound ? scenario : changed);
    return sound ? changed : scenario;
}

START_TEST(any_scenario_loads_back_as_the_same_battle)
{
    for (int32_t trial = 0; trial < trials(25); trial++) {
        const uint64_t seed = (uint64_t)trial;
        fray_scenario *drawn = with_changed_parts(arbitrary_scenario(seed), seed);
        fray_replay *fought = played(drawn, seed, 0, 20);
        char *stored = fray_replay_text(fought, NULL);
        fray_replay *read = fray_replay_parse(stored, strlen(stored), "", NULL);
        ck_assert_ptr_nonnull(read);
        ck_assert_uint_eq(final_hash(fray_replay_scenario(read)), final_hash(drawn));
        fray_replay_destroy(read);
        fray_text_destroy(stored);
        fray_replay_destroy(fought);
        assert_round_trip(drawn);

        fray_random_options options = fray_random_defaults();
        options.seed = seed;
        options.colony = trial % 2;
        assert_round_trip(fray_scenario_random(NULL, &options, NULL));
    }
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++)
        assert_round_trip(
            parsed(fray_stock_scenario_text(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index))));
}
END_TEST

START_TEST(a_part_may_change_its_kind_and_its_model)
{
    assert_round_trip(parsed(SIDES
                             "components:\n"
                             "  - {id: zap, like: laser, range: 2}\n"
                             "  - {id: laser, like: ion-cannon}\n"
                             "  - {id: hellfire-torpedoes, warheads: 3, listed_warheads: 4}\n"
                             "  - {id: shove, like: cloaking-device, family: repulsor, range: 1}\n"
                             "  - {id: newt, like: sakkra, attack_bonus: 1}\n"));
}
END_TEST

START_TEST(names_are_kept_exactly)
{
    static const char *const names[] = {
        "No",
        "null",
        "~",
        "1e3",
        "- x",
        "a: b",
        "a #b",
        "[a], {b}",
        " padded ",
        "two\nlines",
        "tab\there",
        "\"q\" \\ 'r'",
        "*star &a",
        "?",
        "Ёж 星辰 🚀",
        "شهاب",
        "\x1b[2J\x7f",
        "a\xc2\x85z",
        "a\xe2\x80\xa8z",
        "\xef\xbb\xbfmark",
        "\xc2\xa0",
        "\\ud83d\\ude80",
        "<<",
        "---",
        "\xef\xbf\xbf",
        "\"engine\": 1",
    };
    fray_scenario *scenario = parsed(SIDES "name: x\n");
    fray_design *design = &scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design;
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        *design = fray_design_defaults();
        fray_text_copy(scenario->name, sizeof scenario->name, names[index]);
        fray_text_copy(design->name, sizeof design->name, names[index]);
        snprintf(scenario->description, sizeof scenario->description, "%s %0100d %s.", names[index],
                 0, names[index]);
        fray_replay *fought = played(scenario, 1, 0, 0);
        char *stored = fray_replay_text(fought, NULL);
        fray_replay *replay = fray_replay_parse(stored, strlen(stored), "", NULL);
        ck_assert_msg(replay, "%s", names[index]);
        char *text = text_of(scenario);
        ck_assert_ptr_null(strpbrk(text, "\x1b\x7f\t"));
        fray_scenario *read = parsed(text);
        char *json = fray_scenario_json(scenario, NULL);
        fray_scenario *read_as_json = parsed(json);
        const fray_scenario *copies[] = {read, read_as_json, fray_replay_scenario(replay)};
        for (size_t copy = 0; copy < COUNT_OF(copies); copy++) {
            ck_assert_str_eq(copies[copy]->name, names[index]);
            ck_assert_str_eq(copies[copy]->description, scenario->description);
            ck_assert_str_eq(copies[copy]->tactical.fleets[0].stacks[0].design.name, names[index]);
        }
        if (strstr(names[index], "🚀"))
            ASSERT_HOLDS(text, "\nname: Ёж 星辰 🚀\n");
        fray_scenario_destroy(read);
        fray_scenario_destroy(read_as_json);
        fray_text_destroy(json);
        fray_text_destroy(text);
        fray_replay_destroy(replay);
        fray_text_destroy(stored);
        fray_replay_destroy(fought);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_design_file_says_once_what_its_designs_share)
{
    static const char text[] = "format: 1\n"
                               "race: alkari\n"
                               "tech: {computers: 4}\n"
                               "designs:\n"
                               "  - {name: Moth, hull: small}\n"
                               "  - name: Wasp\n"
                               "    tech: {weapons: 9}\n"
                               "    hull: medium\n"
                               "components:\n"
                               "  - {id: laser, range: 2}\n";
    fray_design_file *file = fray_design_file_parse(text, strlen(text), "d.yaml", NULL, NULL);
    char *written = fray_design_file_text(file, NULL);
    ck_assert_pstr_eq(written, text);
    fray_text_destroy(written);

    fray_error error;
    fray_text_copy(file->designs[1].name, FRAY_NAME_SIZE, "moth");
    ck_assert_ptr_null(fray_design_file_text(file, &error));
    ck_assert_str_eq(error.key, "designs[1].name");
    file->designs[1].hull = fray_id_of("vast");
    ck_assert_ptr_null(fray_design_file_text(file, &error));
    ck_assert_str_eq(error.key, "designs[1].hull");
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(the_stock_designs_load_back_the_same)
{
    enter_scratch();
    fray_design_file *stock = fray_stock_designs(NULL, NULL);
    ck_assert_int_eq(fray_design_file_save(stock, "d.yaml", NULL), FRAY_OK);
    fray_design_file *read = fray_design_file_load("d.yaml", NULL, NULL);
    char *rated[] = {fray_designs_json(stock->catalogue, stock->designs, stock->design_count),
                     fray_designs_json(read->catalogue, read->designs, read->design_count)};
    ck_assert(strcmp(rated[0], rated[1]) == 0);
    for (size_t index = 0; index < stock->design_count; index++)
        ck_assert_str_eq(read->designs[index].description, stock->designs[index].description);
    fray_text_destroy(rated[0]);
    fray_text_destroy(rated[1]);
    fray_design_file_destroy(read);
    fray_design_file_destroy(stock);
}
END_TEST

static int32_t files_in(const char *path)
{
    int32_t count = 0;
    DIR *folder = opendir(path);
    ck_assert_ptr_nonnull(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(folder);
    return count;
}

static void assert_named(const char *path, const char *name)
{
    fray_scenario *scenario = loaded(path, NULL);
    ck_assert_str_eq(scenario->name, name);
    fray_scenario_destroy(scenario);
}

/* Saves under a limit on file size, as on a disk that fills up part of the way through. */
static fray_status save_in_little_room(const fray_scenario *scenario, const char *path,
                                       fray_error *error)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){50, usual.rlim_max});
    const fray_status status = fray_scenario_save(scenario, path, error);
    setrlimit(RLIMIT_FSIZE, &usual);
    return status;
}

START_TEST(a_failed_save_says_why_and_loses_nothing)
{
    write_file("kept/s.yaml", SIDES "name: Old\n");
    fray_scenario *scenario = parsed(SIDES "name: New\n");
    fray_error error;
    ck_assert_int_eq(save_in_little_room(scenario, "kept/s.yaml", &error), FRAY_IO_ERROR);
    assert_error(&error, "kept/s.yaml", "cannot be written: File too large");
    ck_assert_int_eq(save_in_little_room(scenario, "kept/new.yaml", NULL), FRAY_IO_ERROR);
    ck_assert_int_eq(fray_scenario_save(scenario, "gone/s.yaml", &error), FRAY_IO_ERROR);
    assert_error(&error, "gone/s.yaml", "No such file");
    ck_assert_int_eq(fray_scenario_save(scenario, "kept", &error), FRAY_IO_ERROR);
    assert_error(&error, "kept", "Is a directory");
    /* Permissions mean nothing to the superuser. */
    if (geteuid() != 0) {
        chmod("kept", 0500);
        ck_assert_int_eq(fray_scenario_save(scenario, "kept/s.yaml", &error), FRAY_IO_ERROR);
        chmod("kept", 0700);
        assert_error(&error, "kept/s.yaml", "Permission denied");
    }
    fray_text_copy(scenario->name, sizeof scenario->name, "\xff");
    ck_assert_int_eq(fray_scenario_save(scenario, "kept/s.yaml", &error), FRAY_INVALID);
    assert_error(&error, "kept/s.yaml", "name is not text in UTF-8");
    scenario->tactical.fleets[FRAY_DEFENDER].stacks[0].count = 0;
    ck_assert_int_eq(fray_scenario_save(scenario, "kept/s.yaml", &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "defender.stacks[0].count");
    assert_named("kept/s.yaml", "Old");
    ck_assert_int_eq(files_in("kept"), 1);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_save_keeps_a_link_and_permissions)
{
    write_file("linked/s.yaml", SIDES "name: Old\n");
    ck_assert_int_eq(chmod("linked/s.yaml", 0640), 0);
    ck_assert_int_eq(symlink("linked/s.yaml", "link.yaml"), 0);
    fray_scenario *scenario = parsed(SIDES "name: New\n");
    ck_assert_int_eq(fray_scenario_save(scenario, "link.yaml", NULL), FRAY_OK);
    assert_named("linked/s.yaml", "New");
    struct stat saved;
    ck_assert_int_eq(stat("linked/s.yaml", &saved), 0);
    ck_assert_uint_eq(saved.st_mode & 0777, 0640);
    ck_assert_int_eq(files_in("linked"), 1);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_saving_cases(Suite *suite)
{
    ADD_CASE(suite, "saving", a_tidy_scenario_is_written_as_it_was_read,
             any_scenario_loads_back_as_the_same_battle, a_part_may_change_its_kind_and_its_model,
             names_are_kept_exactly, a_design_file_says_once_what_its_designs_share,
             the_stock_designs_load_back_the_same, a_failed_save_says_why_and_loses_nothing,
             a_save_keeps_a_link_and_permissions);
}
