#include "platform/clipboard.h"

#include "platform/web/page.h"

#include <stdlib.h>

void clipboard_copy(const char *text)
{
    page_copy(text);
}

char *clipboard_text(void)
{
    page_answer answer = {0};
    page_paste(&answer);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the page knows an address only as a number. */
    char *pasted = (char *)page_await(&answer);
    char *text = pasted ? SDL_strdup(pasted) : NULL;
    free(pasted);
    return text;
}
