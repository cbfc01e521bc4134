/* The stock pictures by number, as fray_stock_art_name counts them. A series is a run of
 * FRAY_PICTURES_PER_SIZE pictures that can stand in for each other: one hull size of one set, or
 * the pirates. */
#ifndef DESIGN_STOCK_ART_H
#define DESIGN_STOCK_ART_H

#include <starfray/art.h>

enum { NO_PICTURE = -1 };

typedef enum ship_set { SET_CLASSIC, SET_ORGANIC, SET_CRYSTAL, SET_RING, SET_SLAB } ship_set;

/* NO_PICTURE if no stock picture has that name. */
int32_t stock_art_find(const char *name);

/* The first picture of a picture's series, or NO_PICTURE if it is in none. */
int32_t stock_art_series(int32_t picture);

/* A race from a mod has the set of the stock race that it is like. */
ship_set ship_set_of_race(const fray_part *race);

/* The picture of a design that names none: its hull's, or else the one in `set` that suits it. */
int32_t stock_art_usual(const fray_ratings *design, ship_set set);

#endif
