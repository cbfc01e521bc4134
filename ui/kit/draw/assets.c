#include "kit/draw/assets.h"

#include <string.h>

const embedded_file *asset_find(const char *name)
{
    for (const embedded_file *file = asset_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}
