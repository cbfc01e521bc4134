#include "kit/os/key_values.h"

#include <SDL_rwops.h>
#include <stdio.h>
#include <string.h>

/* The formats that read a key and a line have these sizes in them, less one. */
enum { KEY_SIZE = 64, LINE_SIZE = 1200, MOST_LINES = 4096 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void trim_end(char *text)
{
    for (size_t end = strlen(text); end > 0 && SDL_isspace(text[end - 1]); end--)
        text[end - 1] = '\0';
}

static void normalise_key(char *key)
{
    trim_end(key);
    for (; *key; key++)
        *key = (char)(SDL_isalpha(*key) ? SDL_tolower(*key) : '_');
}

void key_values_read(const char *path,
                     void (*take)(void *context, const char *key, const char *value), void *context)
{
    FILE *in = fopen(path, "rb");
    if (!in)
        return;
    char line[LINE_SIZE];
    for (int count = 0; count < MOST_LINES && fscanf(in, " %1199[^\r\n]", line) == 1; count++) {
        char key[KEY_SIZE];
        int value_start = 0;
        trim_end(line);
        const char *start = line + (strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);
        if (sscanf(start, " %63[A-Za-z_ \t-]%*[:=] %n", key, &value_start) == 1 &&
            value_start > 0) {
            normalise_key(key);
            take(context, key, start + value_start);
        }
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
