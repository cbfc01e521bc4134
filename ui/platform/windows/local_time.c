#include "platform/local_time.h"

bool local_time_of(time_t moment, struct tm *local)
{
    return localtime_s(local, &moment) == 0;
}
