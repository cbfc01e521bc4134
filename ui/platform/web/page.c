#include "platform/web/page.h"

#include <emscripten/threading.h>
#include <math.h>

intptr_t page_await(page_answer *answer)
{
    while (!answer->given)
        emscripten_futex_wait(&answer->given, 0, HUGE_VAL);
    return answer->value;
}
