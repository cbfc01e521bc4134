/* The page has the work done by a second copy of the program, in a worker that it can end. */
#include "platform/limited_work.h"

#include "platform/web/page.h"

/* A page can time the work only by the clock, and code runs slowly until it has been optimised. */
enum { TIME_ALLOWANCE = 3, MEGABYTE = 1 << 20 };

bool game_work(ui_limited_work *work, const void *input, size_t input_size, void *result)
{
    return work(input, input_size, result);
}

bool work_within_limits(ui_limited_work *work, const void *input, size_t input_size, void *result,
                        size_t result_size)
{
    page_answer answer = {0};
    page_work(work, input, input_size, result, result_size, TIME_ALLOWANCE * WORK_MILLISECONDS,
              WORK_MEGABYTES * MEGABYTE, &answer);
    return page_await(&answer) != 0;
}
