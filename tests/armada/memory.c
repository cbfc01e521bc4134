/* The largest battles, and the memory that they take. */
#include "armada/cases.h"
#include "armada/model.h"
#include "os/battle_memory.h"
#include "platform/posix/linux_memory.h"
#include "support/scratch.h"

#include <sys/stat.h>

#define GIGABYTE INT64_C(1000000000)

START_TEST(two_hundred_million_units_with_rapid_fire_load_and_take_eight_bytes_each)
{
    fray_scenario *scenario =
        parsed(ARMADA VERSUS("cruiser: 99000000, death-star: 1000000",
                             "rocket-launcher: 99000000, espionage-probe: 1000000"));
    const int64_t bytes = armada_model.battle_bytes(scenario);
    ck_assert_int_ge(bytes, 1600000000);
    ck_assert_int_le(bytes, 1601000000);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(battles_take_at_most_nine_tenths_of_what_is_available)
{
    ck_assert_int_eq(battles_that_fit_in(10 * GIGABYTE, GIGABYTE, 64, NULL), 9);
    ck_assert_int_eq(battles_that_fit_in(10 * GIGABYTE, GIGABYTE, 4, NULL), 4);
    ck_assert_int_eq(battles_that_fit_in(INT64_MAX, GIGABYTE, 64, NULL), 64);
    fray_error error;
    ck_assert_int_eq(battles_that_fit_in(GIGABYTE, GIGABYTE, 64, &error), 0);
    ck_assert_int_eq(error.status, FRAY_NO_MEMORY);
    ASSERT_HOLDS(error.message, "needs 1000 MB of memory, and only 900 MB");
}
END_TEST

START_TEST(available_memory_is_the_least_that_the_system_and_any_enclosing_group_allow)
{
    static const char *const folders[] = {"proc",
                                          "proc/self",
                                          "sys",
                                          "sys/fs",
                                          "sys/fs/cgroup",
                                          "sys/fs/cgroup/user",
                                          "sys/fs/cgroup/user/game",
                                          "sys/fs/cgroup/memory"};
    enter_scratch();
    for (size_t index = 0; index < COUNT_OF(folders); index++)
        ck_assert_int_eq(mkdir(folders[index], S_IRWXU), 0);
    ck_assert_int_eq(linux_available_memory("."), INT64_MAX);

    write_file("proc/meminfo", "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable:    8000 kB\n");
    write_file("proc/self/cgroup", "0::/user/game\n");
    write_file("sys/fs/cgroup/user/memory.max", "max\n");
    write_file("sys/fs/cgroup/user/game/memory.max", "max\n");
    ck_assert_int_eq(linux_available_memory("."), 8192000);

    write_file("sys/fs/cgroup/user/memory.max", "5000000\n");
    write_file("sys/fs/cgroup/user/memory.current", "3000000\n");
    write_file("sys/fs/cgroup/user/memory.stat", "anon 1\ninactive_file 400\nactive_file 20\n");
    ck_assert_int_eq(linux_available_memory("."), 2000420);

    /* In a container, the group's own files are at the top of the mount. */
    write_file("proc/self/cgroup", "5:cpu:/other\n4:memory:/box/7\n0::/\n");
    write_file("sys/fs/cgroup/memory/memory.limit_in_bytes", "700000\n");
    write_file("sys/fs/cgroup/memory/memory.usage_in_bytes", "300000\n");
    write_file("sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 50\n");
    ck_assert_int_eq(linux_available_memory("."), 400050);
}
END_TEST

void add_memory_cases(Suite *suite)
{
    ADD_CASE(suite, "memory",
             two_hundred_million_units_with_rapid_fire_load_and_take_eight_bytes_each,
             battles_take_at_most_nine_tenths_of_what_is_available,
             available_memory_is_the_least_that_the_system_and_any_enclosing_group_allow);
}
