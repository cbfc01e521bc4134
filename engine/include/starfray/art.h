/* The pictures that a design's or a hull's `art` names. The engine reads and measures them, and
 * leaves decoding to the program that draws. */
#ifndef STARFRAY_ART_H
#define STARFRAY_ART_H

#include "base.h"

#define FRAY_MAX_ART_BYTES 1048576
#define FRAY_MAX_ART_PIXELS 2048   /* along either edge of a PNG */
#define FRAY_MAX_ART_ELEMENTS 2000 /* in an SVG */

typedef enum fray_art_kind {
    FRAY_ART_NONE, /* empty, or none of those below */
    FRAY_ART_STOCK,
    FRAY_ART_SVG,
    FRAY_ART_PNG,
} fray_art_kind;

/* By the text alone: the name of a stock picture, or a path that ends in .svg or .png in any case.
 */
FRAY_API fray_art_kind fray_art_kind_of(const char *art);

/* The names of the stock pictures of ships, from 0; static. NULL past the last. */
FRAY_API const char *fray_stock_art_name(int32_t index);

typedef struct fray_picture {
    fray_art_kind kind; /* FRAY_ART_SVG or FRAY_ART_PNG */
    char *bytes;        /* the whole file, and then a zero; the caller may change them */
    size_t size;
} fray_picture;

/* Reads an SVG or PNG file, and never waits for a pipe or a device. FRAY_IO_ERROR if it is not a
 * regular file that can be read. FRAY_INVALID if it is past a limit, is cut short, or is not what
 * its name says. On failure `picture` is left empty.
 *
 * These limits do not bound the time that an SVG takes to draw, so a caller must limit that. */
FRAY_API fray_status fray_picture_load(const char *path, fray_picture *picture, fray_error *error);
FRAY_API void fray_picture_release(fray_picture *picture);

#endif
