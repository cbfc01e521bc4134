/* How files come and go where the game cannot reach the player's own, as in a browser. Elsewhere
 * these calls do nothing. */
#ifndef UI_PLATFORM_TRANSFERS_H
#define UI_PLATFORM_TRANSFERS_H

#include <stdbool.h>

typedef enum ui_pick { PICK_FILES, PICK_FOLDER } ui_pick;

bool transfers_are_needed(void);

/* Both return at once. What the player chooses is copied into the data folder, and then arrives as
 * a dropped file. The second also lists the files that are kept, to download or delete. */
void transfer_pick(ui_pick wanted);
void transfer_show_files(void);

/* The second leaves it to the player, by a button that is shown for a while. */
void transfer_download(const char *path);
void transfer_offer_download(const char *path);

#endif
