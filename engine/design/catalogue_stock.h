/* The stock parts, from the tables in assets/catalogue/. */
#ifndef DESIGN_CATALOGUE_STOCK_H
#define DESIGN_CATALOGUE_STOCK_H

#include <starfray/catalogue.h>

int32_t stock_part_count(void);

/* Fills stock_part_count() parts. */
void stock_parts_read(fray_part *parts);

#endif
