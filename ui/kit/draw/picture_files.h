/* The pictures that players' files name. Each is decoded once, within limits of time and memory,
 * and scaled from then on. */
#ifndef UI_KIT_DRAW_PICTURE_FILES_H
#define UI_KIT_DRAW_PICTURE_FILES_H

#include "kit/draw/canvas.h"

enum { DECODED_PICTURES = 32 };

typedef struct ui_decoded_picture {
    uint64_t version;
    fray_side side;
    uint64_t last_use; /* 0 in a free slot */
    ui_image image;    /* empty if the file cannot be used */
} ui_decoded_picture;

/* Start from zeroes. */
typedef struct ui_picture_files {
    ui_decoded_picture decoded[DECODED_PICTURES];
    uint64_t uses;
} ui_picture_files;

void picture_files_release(ui_picture_files *files);

/* Differs from path to path, and whenever the file changes. */
uint64_t picture_version(const char *path);

/* A new image whose longer edge is `size` pixels. Empty if the file is missing, unreadable or past
 * a limit. */
ui_image picture_at_size(ui_picture_files *files, const char *path, fray_side side, int size);

/* The ui_limited_work that decodes a picture, for `main` to offer. */
bool picture_decode(const void *input, size_t input_size, void *result);

#endif
