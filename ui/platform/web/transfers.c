#include "platform/transfers.h"

#include "platform/web/page.h"

bool transfers_are_needed(void)
{
    return true;
}

void transfer_pick(ui_pick wanted)
{
    page_pick(wanted == PICK_FOLDER);
}

void transfer_show_files(void)
{
    page_show_files();
}

void transfer_download(const char *path)
{
    page_download(path);
}

void transfer_offer_download(const char *path)
{
    page_offer_download(path);
}
