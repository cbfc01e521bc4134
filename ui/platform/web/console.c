/* Nobody looks at a browser's console, so a complaint covers the page. */
#include "platform/console.h"

#include "platform/web/page.h"

void console_complain(const char *line)
{
    page_fail(line);
}
