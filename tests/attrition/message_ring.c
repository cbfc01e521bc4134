/* The ring and its display. */
#include "attrition/cases.h"

#include <stdio.h>

enum { BOTTOM = FRAY_MESSAGES_ROWS - 1 };

static fray_messages *ring;

static void open_ring(void)
{
    ring = fray_messages_create();
}

static void close_ring(void)
{
    fray_messages_destroy(ring);
}

/* Posts lines that are told apart by their turn numbers. */
static void post_lines(int32_t first, int32_t last)
{
    for (int32_t turn = first; turn <= last; turn++)
        fray_messages_post(ring, turn, "news");
}

static void assert_display(int32_t first, int32_t last)
{
    for (int32_t row = 0; row <= BOTTOM; row++) {
        char expected[32] = "";
        if (last - (BOTTOM - row) >= first)
            snprintf(expected, sizeof expected, "%d news", last - (BOTTOM - row));
        ck_assert_str_eq(fray_messages_row(ring, row), expected);
    }
}

START_TEST(lines_enter_at_the_bottom_one_a_second_until_none_waits)
{
    post_lines(1, 20);
    for (int64_t now = 0; now <= 20000; now += 100) {
        ck_assert_int_eq(fray_messages_poll(ring, now), now < 20000);
        if (now == 3000)
            assert_display(1, 3);
    }
    assert_display(6, 20);
}
END_TEST

START_TEST(a_row_comes_apart_into_its_turn_and_its_text)
{
    fray_messages_post(ring, 120, "7 ships land");
    fray_messages_next(ring);
    int32_t turn = 0;
    ck_assert_ptr_null(fray_messages_row_parts(ring, BOTTOM - 1, &turn));
    ck_assert_ptr_null(fray_messages_row_parts(ring, BOTTOM + 1, &turn));
    ck_assert_str_eq(fray_messages_row_parts(ring, BOTTOM, &turn), "7 ships land");
    ck_assert_int_eq(turn, 120);
}
END_TEST

START_TEST(a_late_poll_does_not_catch_up)
{
    post_lines(1, 5);
    fray_messages_poll(ring, 60500);
    fray_messages_poll(ring, 61499);
    fray_messages_poll(ring, INT64_MIN);
    assert_display(1, 1);
    fray_messages_poll(ring, 61500);
    assert_display(1, 2);
}
END_TEST

START_TEST(an_idle_poll_does_not_delay_the_next_line)
{
    ck_assert(!fray_messages_poll(ring, 5000));
    post_lines(1, 1);
    ck_assert(!fray_messages_poll(ring, 5001));
    assert_display(1, 1);
}
END_TEST

START_TEST(a_full_ring_drops_its_oldest_line)
{
    post_lines(1, 100);
    ck_assert_int_eq(fray_messages_waiting(ring), 100);
    post_lines(101, 103);
    fray_messages_poll(ring, 1000);
    assert_display(4, 4);
    while (fray_messages_next(ring))
        continue;
    assert_display(89, 103);
}
END_TEST

START_TEST(the_display_keeps_its_own_copies)
{
    post_lines(1, 1);
    ck_assert_str_eq(fray_messages_next(ring), "1 news");
    post_lines(2, 350);
    assert_display(1, 1);
    ck_assert_str_eq(fray_messages_row(ring, -1), "");
    ck_assert_str_eq(fray_messages_row(ring, FRAY_MESSAGES_ROWS), "");
    fray_messages_reset(ring);
    assert_display(1, 0);
    ck_assert_ptr_null(fray_messages_next(ring));
}
END_TEST

START_TEST(a_long_line_is_cut_between_characters)
{
    char text[200] = "";
    memset(text, 'x', sizeof text - 1);
    fray_messages_post(ring, 7, text);
    ck_assert_uint_eq(strlen(fray_messages_next(ring)), 119);
    memcpy(text + 116, "é", sizeof "é");
    fray_messages_post(ring, 7, text);
    ck_assert_uint_eq(strlen(fray_messages_next(ring)), 118);
}
END_TEST

START_TEST(the_largest_battle_loses_no_line_and_no_figure)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ATTRITION);
    fray_attrition *setup = scenario->attrition;
    setup->turn = FRAY_ATTRITION_MAX_COUNT;
    for (fray_attrition_side *side = setup->sides; side < setup->sides + FRAY_SIDE_COUNT; side++) {
        memset(side->name, 'n', sizeof side->name - 1);
        side->fleet_count = FRAY_ATTRITION_MAX_FLEETS;
        for (int32_t index = 0; index < side->fleet_count; index++) {
            side->fleets[index] = (fray_attrition_fleet){"", FRAY_MAX_SHIPS, {999, 999}, 0};
            memset(side->fleets[index].name, 'n', sizeof side->name - 1);
        }
    }
    fray_attrition_battle *battle = fray_attrition_battle_create(scenario, 1, NULL);
    for (bool first = true; fray_attrition_battle_step(battle) == FRAY_OK; first = false) {
        fray_attrition_battle_tell(battle, ring);
        ck_assert(!first || fray_messages_waiting(ring) == 61);
        for (const char *line = fray_messages_next(ring); line; line = fray_messages_next(ring))
            ck_assert_msg(line[strlen(line) - 1] == '.', "%s", line);
    }
    fray_attrition_battle_destroy(battle);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_message_cases(Suite *suite)
{
    tcase_add_checked_fixture(
        ADD_CASE(suite, "messages", lines_enter_at_the_bottom_one_a_second_until_none_waits,
                 a_row_comes_apart_into_its_turn_and_its_text, a_late_poll_does_not_catch_up,
                 an_idle_poll_does_not_delay_the_next_line, a_full_ring_drops_its_oldest_line,
                 the_display_keeps_its_own_copies, a_long_line_is_cut_between_characters,
                 the_largest_battle_loses_no_line_and_no_figure),
        open_ring, close_ring);
}
