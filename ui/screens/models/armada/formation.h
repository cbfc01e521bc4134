/* The two sides drawn up as fields of figures, each of which stands for as many units. */
#ifndef UI_SCREENS_MODELS_ARMADA_FORMATION_H
#define UI_SCREENS_MODELS_ARMADA_FORMATION_H

#include "kit/draw/geometry.h"
#include "screens/models/armada/unit_counts.h"

enum { MAX_FIGURES = 480 };

typedef struct ui_figure {
    ui_vec at;
    double size;
    int32_t type;
    int32_t turn; /* among those of its type, the highest falls first */
} ui_figure;

typedef struct ui_host {
    int32_t figures_of[FRAY_ARMADA_MAX_TYPES];
    int32_t count;
    ui_figure figures[MAX_FIGURES];
} ui_host;

typedef struct ui_formation {
    ui_box box;
    int64_t units_a_figure; /* at most: a type with any units has a figure */
    ui_host hosts[FRAY_SIDE_COUNT];
} ui_formation;

/* By the census's counts at the start. */
void formation_arrange(ui_formation *formation, ui_box box, const fray_armada *armada,
                       const ui_census *census);

/* The time in rounds at which a figure is destroyed, or infinity. The last of a type stands as long
 * as any unit of it does. */
double formation_fall(const ui_formation *formation, const ui_census *census, fray_side side,
                      int32_t figure);

#endif
