/* The names on Master of Orion's ship screen, and the hints for names that are not known. */
#include "core/dice.h"
#include "core/tsv.h"
#include "design/part_aliases.h"
#include "formats/cases.h"
#include "support/scenario_loading.h"

#include <stdio.h>

/* `slots` is as in "computer: Mark IV". */
static fray_design_file *design_with(const char *slots, fray_warnings *warnings)
{
    char text[LONGEST_ROW + 64];
    snprintf(text, sizeof text, "designs: [{name: A, hull: huge, %s}]", slots);
    fray_error error;
    fray_design_file *file = fray_design_file_parse(
        text, strlen(text), "d.yaml", &(fray_load_options){.warnings = warnings}, &error);
    ck_assert_msg(file, "%s", error.message);
    return file;
}

START_TEST(all_137_names_give_their_parts)
{
    FILE *names = fopen(TESTS_FOLDER "/formats/screen-names.tsv", "r");
    ck_assert_ptr_nonnull(names);
    int32_t count = 0;
    for (char line[LONGEST_ROW]; fgets(line, sizeof line, names); count++) {
        tsv_row row;
        tsv_take_row(&(const char *){line}, &row);
        char *texts[2];
        for (size_t cell = 0; cell < COUNT_OF(texts); cell++) {
            snprintf(line, sizeof line, "%s: %s", row.cells[0], row.cells[1 + cell]);
            fray_design_file *file = design_with(line, NULL);
            texts[cell] = fray_design_file_text(file, NULL);
            fray_design_file_destroy(file);
        }
        ASSERT_HOLDS(texts[0], row.cells[2]);
        ck_assert_str_eq(texts[0], texts[1]);
        fray_text_destroy(texts[0]);
        fray_text_destroy(texts[1]);
    }
    ck_assert_int_eq(count, 137);
    fclose(names);
}
END_TEST

START_TEST(the_key_says_which_class_is_meant)
{
    fray_design_file *file =
        design_with("shield: Class II, engine: Sub-Light, maneuver: Class II", NULL);
    ck_assert_str_eq(file->designs[0].shield.text, "deflector-shield-2");
    ck_assert_str_eq(file->designs[0].maneuver.text, "maneuver-2");
    ck_assert_ptr_null(fray_catalogue_lookup(file->catalogue, "Class II", NULL));

    file->designs[0].maneuver = fray_id_of("Class III");
    char *text = fray_design_file_text(file, NULL);
    ASSERT_HOLDS(text, "maneuver: maneuver-3");
    fray_text_destroy(text);
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(a_missile_without_its_rack_gets_a_warning)
{
    fray_warnings warnings = {NULL, 0};
    fray_design_file *file =
        design_with("weapons: [Scatter Pack V 5, Scatter Pack V, Hyper-X Rocket 2]", &warnings);
    ck_assert_str_eq(file->designs[0].weapons[0].type.text, "scatter-pack-5-rockets-5");
    ck_assert_uint_eq(warnings.count, 1);
    ASSERT_HOLDS(warnings.items[0].message, "is taken as scatter-pack-5-rockets-2");
    fray_warnings_release(&warnings);
    fray_design_file_destroy(file);
}
END_TEST

START_TEST(no_alias_hides_behind_a_stock_name)
{
    fray_catalogue *stock = fray_catalogue_create();
    const part_aliases *aliases = catalogue_aliases(stock);
    for (const part_alias *alias = aliases->items; alias < aliases->items + aliases->count;
         alias++) {
        const family_set slot =
            fray_family_is_weapon(alias->family) ? FAMILIES_WEAPON : FAMILY_BIT(alias->family);
        REQUIRE(catalogue_require(stock, alias->text, slot, "", NULL) ==
                    fray_catalogue_part(stock, alias->part),
                "%s", alias->text);
    }
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(a_name_that_may_be_another_part_gets_no_confident_hint)
{
    static const char *const names[] = {
        "Heavy Blast Canon II",
        "Anti-Matter Beam",
        "Heavy Gatling Laser",
        "Ion Beam",
        "Neutron Bomb",
        "Fusion Bemb",
        "Heavy Mass Driver",
        "deflector-shield-8",
        "battle-computer-12",
        "Hyper-Z Rockets-2",
        "Plasma",
        "Nuclear Missile-3",
    };
    fray_catalogue *stock = fray_catalogue_create();
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        fray_error error;
        ck_assert_ptr_null(fray_catalogue_lookup(stock, names[index], &error));
        ASSERT_HOLDS(error.message, "; similar names: \"");
    }
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(a_confident_hint_names_the_part_that_was_mistyped)
{
    fray_catalogue *stock = fray_catalogue_create();
    dice chance = dice_seeded(1);
    int32_t confident = 0;
    for (int32_t trial = 0; trial < trials(400); trial++) {
        const fray_part *part =
            fray_catalogue_part(stock, dice_below(&chance, fray_catalogue_count(stock)));
        fray_id typed = part->id;
        char *slip = &typed.text[dice_below(&chance, (int32_t)strlen(typed.text))];
        if (*slip < 'a')
            continue;
        *slip = (char)('a' + dice_below(&chance, 26));
        fray_error error;
        if (fray_catalogue_lookup(stock, typed.text, &error) || !strstr(error.message, "did you"))
            continue;
        confident++;
        char hint[FRAY_NAME_SIZE];
        snprintf(hint, sizeof hint, "did you mean \"%s\"", part->id.text);
        ASSERT_HOLDS(error.message, hint);
    }
    ck_assert_int_gt(confident, trials(400) / 2);
    fray_catalogue_destroy(stock);
}
END_TEST

void add_screen_name_cases(Suite *suite)
{
    ADD_CASE(suite, "screen names", all_137_names_give_their_parts,
             the_key_says_which_class_is_meant, a_missile_without_its_rack_gets_a_warning,
             no_alias_hides_behind_a_stock_name,
             a_name_that_may_be_another_part_gets_no_confident_hint,
             a_confident_hint_names_the_part_that_was_mistyped);
}
