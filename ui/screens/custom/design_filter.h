/* The search and the filters of the sheet from which a stack's design is chosen. */
#ifndef UI_SCREENS_CUSTOM_DESIGN_FILTER_H
#define UI_SCREENS_CUSTOM_DESIGN_FILTER_H

#include "kit/widgets/input_field.h"

#include <starfray/design.h>

/* Zeroed, it lets every design pass. */
typedef struct ui_design_filter {
    char search[FRAY_NAME_SIZE]; /* words, each of which is in a design's name, role or parts */
    int size;                    /* 0 for any, or else 1 more than a fray_size */
    int era;                     /* 0 for any, or else 1 more than a fray_age */
} ui_design_filter;

bool design_filter_is_set(const ui_design_filter *filter);
bool design_filter_passes(const ui_design_filter *filter, const fray_design *design,
                          const fray_ratings *ratings);

/* The search has the keyboard unless the ring is elsewhere. `changed` is for the filters too. */
ui_typed design_filter_show(ui_design_filter *filter, ui_gui *gui, ui_box row);

/* Of the design's six fields. It decides the era. */
double highest_tech_level(const fray_ratings *ratings);

#endif
