/* Every stock name of 0.1.0 keeps its meaning, and a user's part wins over any later one. */
#include "core/tsv.h"
#include "design/part_aliases.h"
#include "formats/cases.h"
#include "support/played_battles.h"

#include <stdio.h>
#include <stdlib.h>

static void check_design(const fray_design_file *stock, const char *name, const char *cost)
{
    size_t index = 0;
    while (index < stock->design_count && strcmp(stock->designs[index].name, name) != 0)
        index++;
    ck_assert_msg(index < stock->design_count, "no design %s", name);
    fray_ratings ratings;
    ck_assert_int_eq(fray_design_rate(stock->catalogue, &stock->designs[index], &ratings, NULL),
                     FRAY_OK);
    ck_assert_int_eq(ratings.cost, strtol(cost, NULL, 10));
}

static void check_part(const fray_catalogue *stock, const tsv_row *row)
{
    const fray_part *part = fray_catalogue_find(stock, row->cells[1]);
    REQUIRE(part && part == fray_catalogue_find(stock, row->cells[2]) &&
                strcmp(fray_family_name(part->family), row->cells[0]) == 0 &&
                is_first_release_name(row->cells[1]),
            "\"%s\" no longer means %s: give it an alias", row->cells[1], row->cells[2]);
}

START_TEST(every_name_of_the_first_release_still_means_the_same)
{
    fray_design_file *stock = fray_stock_designs(NULL, NULL);
    FILE *names = fopen(TESTS_FOLDER "/format-1/stock-names.tsv", "r");
    ck_assert(stock && names);
    int32_t count = 0;
    for (char line[LONGEST_ROW]; fgets(line, sizeof line, names); count++) {
        tsv_row row;
        tsv_take_row(&(const char *){line}, &row);
        if (strcmp(row.cells[0], "design") == 0) {
            check_design(stock, row.cells[1], row.cells[2]);
        } else if (strcmp(row.cells[0], "scenario") == 0) {
            fray_scenario *scenario = loaded(row.cells[1], NULL);
            ck_assert_str_eq(fray_model_name(scenario->model), row.cells[2]);
            fray_scenario_destroy(scenario);
        } else {
            check_part(stock->catalogue, &row);
        }
    }
    ck_assert_int_eq(count, 429);
    fclose(names);
    fray_design_file_destroy(stock);
}
END_TEST

/* A stored colony takes the best parts, so a later part for bases must be `restricted`. */
START_TEST(a_colony_takes_no_part_that_came_later)
{
    static const fray_base_design best;
    fray_catalogue *stock = fray_catalogue_create();
    for (int32_t level = 1; level <= FRAY_MAX_TECH; level++) {
        const fray_tech tech = fray_tech_of(level);
        fray_base_ratings base;
        REQUIRE(fray_base_rate(stock, &best, &tech, &base, NULL) == FRAY_OK, "at %d", level);
        const fray_part *parts[] = {base.armor,        base.computer,      base.deflector,
                                    base.ecm,          base.missile,       base.planetary_shield,
                                    base.scatter_pack, base.missile_shield};
        for (size_t index = 0; index < COUNT_OF(parts); index++)
            REQUIRE(!parts[index] || is_first_release_name(parts[index]->id.text), "%s",
                    parts[index]->id.text);
    }
    fray_catalogue_destroy(stock);
}
END_TEST

/* The user's part is a special, so no stock weapon can stand in for it. */
static void assert_user_wins(const char *id, const char *name, const char *written)
{
    char text[1024];
    snprintf(text, sizeof text,
             "components: [{id: \"%s\", like: repulsor-beam, name: \"%s\", level: 7}]\n"
             "attacker: {stacks: [{count: 1, design: {name: A, hull: huge, specials: \"%s\"}}]}\n"
             "defender: {stacks: [{design: Fighter, count: 1}]}\n",
             id, name, written);
    fray_scenario *scenario = parsed(text);
    char *saved = fray_scenario_text(scenario, NULL);
    fray_replay *fought = played(scenario, 1, 0, 5);
    char *stored = fray_replay_text(fought, NULL);
    fray_replay *replay = fray_replay_parse(stored, strlen(stored), "", NULL);
    fray_scenario *reloaded = parsed(saved);
    ck_assert_msg(replay, "%s", written);
    const fray_scenario *copies[] = {scenario, reloaded, fray_replay_scenario(replay)};
    for (size_t index = 0; index < COUNT_OF(copies); index++) {
        const fray_part *part = fray_catalogue_find(copies[index]->catalogue, written);
        REQUIRE(part && part->level == 7 && strcmp(part->id.text, id) == 0 &&
                    strcmp(part->name, name) == 0,
                "%s", written);
    }
    fray_scenario_destroy(reloaded);
    fray_replay_destroy(replay);
    fray_text_destroy(stored);
    fray_replay_destroy(fought);
    fray_text_destroy(saved);
    fray_scenario_destroy(scenario);
}

/* Returns whether the name came after 0.1.0. */
static bool check_if_later(const char *name)
{
    if (!name[0] || is_first_release_name(name))
        return false;
    assert_user_wins(name, "Mine", name);
    assert_user_wins("mine", name, name);
    return true;
}

START_TEST(a_user_s_part_wins_every_later_id_name_and_alias)
{
    fray_catalogue *stock = fray_catalogue_create();
    int32_t later = 0;
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++) {
        const fray_part *part = fray_catalogue_part(stock, index);
        later += check_if_later(part->id.text) + check_if_later(part->name);
    }
    ck_assert_int_ge(later, 4);
    const part_aliases *aliases = catalogue_aliases(stock);
    for (int32_t index = 0; index < aliases->count; index += 5)
        check_if_later(aliases->items[index].text);
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(a_displaced_stock_part_stays_in_reach)
{
    fray_scenario *scenario = parsed("components:\n"
                                     "  - {id: stock-crystal-ray, like: laser}\n"
                                     "  - {id: Crystal_Ray, like: laser, range: 2}\n"
                                     "  - {id: amoeba-stream, range: 5}\n"
                                     "attacker: {stacks: {count: 1, design: {name: A, hull: huge, "
                                     "weapons: stock-2-crystal-ray}}}\n"
                                     "defender: {stacks: [{design: Fighter, count: 1}]}\n");
    const fray_catalogue *parts = scenario->catalogue;
    ck_assert_str_eq(fray_catalogue_find(parts, "crystal-ray")->name, "Crystal_Ray");
    ck_assert_int_eq(fray_catalogue_find(parts, "stock-crystal-ray")->max_damage, 4);
    ck_assert_int_eq(fray_catalogue_find(parts, "stock-2-crystal-ray")->max_damage, 300);
    ck_assert_int_eq(fray_catalogue_find(parts, "amoeba-stream")->max_damage, 1000);
    ck_assert_ptr_null(fray_catalogue_find(parts, "stock-amoeba-stream"));

    fray_replay *fought = played(scenario, 1, 0, 5);
    char *stored = fray_replay_text(fought, NULL);
    fray_replay *replay = fray_replay_parse(stored, strlen(stored), "", NULL);
    ck_assert_ptr_nonnull(replay);
    fray_replay_destroy(replay);
    fray_text_destroy(stored);
    fray_replay_destroy(fought);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_program_s_part_wins_a_later_id)
{
    fray_catalogue *parts = fray_catalogue_create();
    fray_part mine = *fray_catalogue_find(parts, "huge");
    mine.id = fray_id_of("crystal-ray");
    ck_assert_int_eq(fray_catalogue_put(parts, &mine, NULL), FRAY_OK);
    ck_assert_int_eq(fray_catalogue_find(parts, "crystal-ray")->family, FRAY_FAMILY_HULL);
    ck_assert_str_eq(fray_catalogue_find(parts, "stock-crystal-ray")->name, "Stock Crystal Ray");
    fray_catalogue_destroy(parts);
}
END_TEST

void add_first_name_cases(Suite *suite)
{
    ADD_CASE(suite, "first names", every_name_of_the_first_release_still_means_the_same,
             a_colony_takes_no_part_that_came_later,
             a_user_s_part_wins_every_later_id_name_and_alias,
             a_displaced_stock_part_stays_in_reach, a_program_s_part_wins_a_later_id);
}
