/* Names and numbers as people type them. */
#include "core/cases.h"
#include "core/decimal.h"
#include "core/dice.h"
#include "core/numbers.h"

#include <starfray/base.h>

START_TEST(names_match_in_any_case_and_spelling)
{
    static const char *const alike[][2] = {
        {"heavy-laser", "Heavy Laser"},
        {"max_rounds", "maxRounds"},
        {"battle-computer-3", "Battle Computer III"},
        {"shield-19", "SHIELD XIX"},
        {"armor", "Armour"},
        {"maneuver-2", "Manoeuvre 2"},
        {"missile_defense", "missile defence"},
        {"éclair", "ÉCLAIR"},
        {"Éclair", "E\u0301clair"},
        {"Ștefan", "ștefan"},
        {"οδός", "ΟΔΌΣ"},
        {"звезда", "ЗВЕЗДА"},
        {"ion-cannon", "ion\u00a0cannon"},
        {"ion-2", "Ｉｏｎ－２"},
    };
    static const char *const unlike[][2] = {{"mark-1-1", "mark-11"}, {"mark-iv", "mark-6"},
                                            {"laser", "lasers"},     {"iiii", "4"},
                                            {"éclair", "eclair"},    {"a\xff", "a\xfe"}};
    for (size_t index = 0; index < COUNT_OF(alike); index++)
        ck_assert_msg(fray_names_match(alike[index][0], alike[index][1]), "%s", alike[index][1]);
    for (size_t index = 0; index < COUNT_OF(unlike); index++)
        ck_assert_msg(!fray_names_match(unlike[index][0], unlike[index][1]), "%s",
                      unlike[index][1]);
}
END_TEST

START_TEST(numbers_may_be_grouped_but_never_misread)
{
    static const struct {
        const char *text;
        double value;
    } good[] = {{"10,000", 1e4}, {"10_000", 1e4},  {"1,234,567.5", 1234567.5},
                {"+3", 3},       {"-0.25", -0.25}, {".5", 0.5},
                {"1e3", 1000},   {"010", 10},      {"0.666", 0.666}};
    static const char *const bad[] = {"",   "-",  "1,5",  "0,500", "1234,567", "1,0000", "1__0",
                                      "1e", "1x", "0x10", "nan",   "inf",      "1 000",  "1.2.3"};
    double value = 0;
    for (size_t index = 0; index < COUNT_OF(good); index++)
        ck_assert_msg(decimal_parse(good[index].text, &value) && value == good[index].value, "%s",
                      good[index].text);
    for (size_t index = 0; index < COUNT_OF(bad); index++)
        ck_assert_msg(!decimal_parse(bad[index], &value), "%s", bad[index]);
}
END_TEST

START_TEST(a_written_number_reads_back_exactly)
{
    ck_assert_str_eq(decimal_of(0.1).text, "0.1");
    ck_assert_str_eq(decimal_of(1000000).text, "1000000");
    dice source = dice_seeded(1);
    for (int32_t trial = 0; trial < trials(2000); trial++) {
        const double dividend = dice_between(&source, -100000, 100000);
        const double value = dividend / dice_between(&source, 1, 1000000000);
        double back = 0;
        ck_assert(decimal_parse(decimal_of(value).text, &back) && back == value);
    }
}
END_TEST

void add_name_and_number_cases(Suite *suite)
{
    ADD_CASE(suite, "names and numbers", names_match_in_any_case_and_spelling,
             numbers_may_be_grouped_but_never_misread, a_written_number_reads_back_exactly);
}
