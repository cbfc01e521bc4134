/* What the data folder keeps of each challenge, by its key: the best score and the last fleet. With
 * a `data_folder` of NULL nothing is found, and nothing is kept. */
#ifndef UI_SHARED_STORAGE_CHALLENGE_STORE_H
#define UI_SHARED_STORAGE_CHALLENGE_STORE_H

#include <starfray/files.h>

/* The BC of the cheapest fleet that has won, or 0. */
int64_t challenge_store_best(const char *data_folder, const char *key);

/* Leaves a score that is as good or better. */
bool challenge_store_add_win(const char *data_folder, const char *key, int64_t cost,
                             fray_error *error);

/* Gives the player's side the fleet that it last had, if there is one. False, with nothing changed,
 * if that cannot be read or no longer suits the challenge. */
bool challenge_store_read_fleet(const char *data_folder, const char *key, fray_scenario *challenge,
                                fray_error *error);
bool challenge_store_save_fleet(const char *data_folder, const char *key,
                                const fray_scenario *entry, fray_error *error);

#endif
