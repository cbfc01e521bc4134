/* Closing in on the enemy at no risk. */
#include "ai/cases.h"

static bool advances(fray_square *to)
{
    start();
    *to = (fray_square){-1, -1};
    return fray_battle_safe_advance(fight.battle, to);
}

/* An enemy at x = 9 with speed 3 and range 1 threatens the columns from 5 on. */
static void face_an_enemy_from(int32_t x, int32_t speed, const char *weapon)
{
    ATTACKERS(.at = {x, 3}, .speed = speed, .initiative = 5, .weapons = {weapon});
    DEFENDERS(.at = {9, 3}, .speed = 3, .weapons = {"gun"});
}

START_TEST(a_stack_advances_straight_to_the_edge_of_the_threat)
{
    face_an_enemy_from(2, 4, "gun");
    fray_square to;
    ck_assert(advances(&to));
    ck_assert_square(to, 4, 3);
}
END_TEST

START_TEST(the_player_decides_at_the_edge_of_the_threat_and_within_it)
{
    for (int32_t x = 4; x <= 5; x++) {
        clear_position();
        face_an_enemy_from(x, 1, "gun");
        fray_square to;
        ck_assert(!advances(&to));
        ck_assert_square(to, -1, -1);
    }
}
END_TEST

START_TEST(the_player_decides_if_the_stack_could_fire_this_turn)
{
    face_an_enemy_from(2, 5, "long-gun");
    fray_square to;
    ck_assert(!advances(&to));
}
END_TEST

START_TEST(an_unarmed_stack_stays_where_it_is)
{
    face_an_enemy_from(2, 4, NULL);
    fray_square to;
    ck_assert(advances(&to));
    ck_assert_square(to, 2, 3);
}
END_TEST

START_TEST(missile_bases_do_not_stop_an_advance)
{
    add_colony((fray_square){9, 3}, 2, 10);
    ATTACKERS(.at = {0, 3}, .speed = 2, .initiative = 20, .weapons = {"gun"});
    fray_square to;
    ck_assert(advances(&to));
    ck_assert_square(to, 2, 3);
}
END_TEST

START_TEST(nobody_advances_once_the_fighting_is_over)
{
    ATTACKERS(.at = {0, 3});
    DEFENDERS(.at = {9, 3});
    fray_square to;
    ck_assert(!advances(&to));
}
END_TEST

void add_safe_advance_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "safe advance", a_stack_advances_straight_to_the_edge_of_the_threat,
                      the_player_decides_at_the_edge_of_the_threat_and_within_it,
                      the_player_decides_if_the_stack_could_fire_this_turn,
                      an_unarmed_stack_stays_where_it_is, missile_bases_do_not_stop_an_advance,
                      nobody_advances_once_the_fighting_is_over);
}
