/* On a desktop the game opens and saves the player's files where they are. */
#include "platform/transfers.h"

bool transfers_are_needed(void)
{
    return false;
}

void transfer_pick(ui_pick wanted)
{
    (void)wanted;
}

void transfer_show_files(void)
{
}

void transfer_download(const char *path)
{
    (void)path;
}

void transfer_offer_download(const char *path)
{
    (void)path;
}
