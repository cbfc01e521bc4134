/* What the game remembers from one run to the next, in a file of the data folder. */
#ifndef UI_SHARED_STORAGE_SAVED_SETTINGS_H
#define UI_SHARED_STORAGE_SAVED_SETTINGS_H

#include "shared/storage/settings.h"

enum { MAX_WINS = 256 };

typedef struct ui_wins {
    int count;
    fray_id scenarios[MAX_WINS];
} ui_wins;

typedef struct ui_memory {
    ui_settings noted; /* as they last were: only what the player changes from these is stored */
    ui_wins wins;
} ui_memory;

/* Gives `settings` the stored value of all that no flag has set. Whatever cannot be read keeps its
 * default. */
void memory_recall(ui_memory *memory, ui_settings *settings);

/* These store at once. If the file cannot be written, the change lasts for this run. */
void memory_note_settings(ui_memory *memory, const ui_settings *settings);
void memory_note_win(ui_memory *memory, fray_id scenario);

bool memory_has_won(const ui_memory *memory, const char *scenario);

#endif
