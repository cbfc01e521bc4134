#include "kit/os/key_values.h"

#include <SDL_rwops.h>
#include <stdio.h>
#include <string.h>

enum { KEY_SIZE = 64, MOST_LINES = 4096 };

void key_values_read(const char *path,
                     void (*take)(void *context, const char *key, const char *value), void *context)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return;
    char line[2 * KEY_SIZE + FRAY_PATH_SIZE];
    for (int count = 0; count < MOST_LINES && fgets(line, sizeof line, in); count++) {
        char key[KEY_SIZE];
        int value_start = 0;
        line[strcspn(line, "\r\n")] = '\0';
        if (sscanf(line, " %63[a-z_] : %n", key, &value_start) == 1 && value_start > 0)
            take(context, key, line + value_start);
    }
    fclose(in);
}

bool key_values_save(const char *text, const char *path, fray_error *error)
{
    char *present = SDL_LoadFile(path, NULL);
    const bool same = present && strcmp(present, text) == 0;
    SDL_free(present);
    return same || fray_text_save(text, path, error) == FRAY_OK;
}
