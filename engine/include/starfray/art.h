/* The pictures that a design's or a hull's `art` names. The engine reads and measures them, and
 * leaves decoding to the program that draws. */
#ifndef STARFRAY_ART_H
#define STARFRAY_ART_H

#include "scenario.h"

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

/* A ship set has this many pictures for each hull size, one for each stack of a full fleet. */
#define FRAY_PICTURES_PER_SIZE FRAY_MAX_FLEET_STACKS

/* The names of the ship sets, from 0, as in "organic"; static. NULL past the last. */
FRAY_API const char *fray_ship_set_name(int32_t index);

/* The names of the stock pictures of ships, from 0; static. NULL past the last. The sets come
 * first, in their order and each from its small hulls up, and then the pictures of no set. */
FRAY_API const char *fray_stock_art_name(int32_t index);

/* The stock picture of a design on its own, and the one to draw if its file cannot be used: the one
 * that it or its hull names, or else one of its race's set that suits its weapons. Static. */
FRAY_API const char *fray_design_stock_art(const fray_ratings *design);

/* The race whose ships and emblem a side of a tactical scenario shows: its fleet's, or else its
 * first design's unless that is human, the default. In the catalogue; NULL if there is none. */
FRAY_API const fray_part *fray_side_race(const fray_scenario *scenario, fray_side side);

/* Rates a stack of a tactical scenario as a view shows it: with its fleet's race and tech, and with
 * an `art` that is never empty and that no other stack of the fleet has. Only a picture that comes
 * with a hull may be shared. Of two designs that name one picture, the first keeps it.
 *
 * Fails as fray_design_rate does, or with FRAY_INVALID if there is no such stack. */
FRAY_API fray_status fray_scenario_rate_stack(const fray_scenario *scenario, fray_side side,
                                              int32_t stack, fray_ratings *ratings,
                                              fray_error *error);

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
