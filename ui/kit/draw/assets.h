/* The art and fonts that are compiled into the program. */
#ifndef UI_KIT_DRAW_ASSETS_H
#define UI_KIT_DRAW_ASSETS_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name;
    const unsigned char *bytes; /* followed by a zero */
    size_t size;
} embedded_file;

/* Ends with a null name. */
extern const embedded_file asset_files[];

/* By file name, without a folder. NULL if there is none. */
const embedded_file *asset_find(const char *name);

#endif
