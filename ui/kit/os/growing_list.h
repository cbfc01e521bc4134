/* Lists whose length is not known until a folder has been read. */
#ifndef UI_KIT_OS_GROWING_LIST_H
#define UI_KIT_OS_GROWING_LIST_H

#include <stdlib.h>

/* The list may move. NULL when out of memory, and `items` is then as it was. The room doubles at
 * each power of two, so the list need not keep its capacity. */
static inline void *with_room_for_one_more(void *items, size_t count, size_t item_size)
{
    return count & (count - 1) ? items : realloc(items, (count ? 2 * count : 1) * item_size);
}

#endif
