#include "design/design_builder.h"

#include <check.h>
#include <string.h>

fray_catalogue *test_catalogue(void)
{
    static fray_catalogue *catalogue;
    if (!catalogue)
        catalogue = fray_catalogue_create();
    return catalogue;
}

fray_part part_like(const char *id, const char *new_id)
{
    fray_part part = *fray_catalogue_find(test_catalogue(), id);
    part.id = fray_id_of(new_id);
    fray_text_copy(part.name, sizeof part.name, new_id);
    return part;
}

void put(const fray_part *part)
{
    fray_error error;
    ck_assert_msg(fray_catalogue_put(test_catalogue(), part, &error) == FRAY_OK, "%s: %s",
                  error.key, error.message);
}

fray_design armed(const char *hull, const char *weapon, int32_t count, double tech)
{
    return (fray_design){
        .hull = fray_id_of(hull),
        .weapons = {{fray_id_of(weapon), count}},
        .tech = fray_tech_of(tech),
    };
}

fray_ratings rate(const fray_design *design)
{
    fray_ratings ratings;
    fray_error error;
    ck_assert_msg(fray_design_rate(test_catalogue(), design, &ratings, &error) == FRAY_OK, "%s: %s",
                  error.key, error.message);
    return ratings;
}

void assert_error(const fray_error *error, const char *key, const char *words)
{
    ck_assert_int_eq(error->status, FRAY_INVALID);
    ck_assert_str_eq(error->key, key);
    ck_assert_msg(strstr(error->message, words), "no '%s' in: %s", words, error->message);
}
