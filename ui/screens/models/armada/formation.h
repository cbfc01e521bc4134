/* Where each side's tokens stand. A token is one sprite, which stands for a number of units. */
#ifndef UI_SCREENS_MODELS_ARMADA_FORMATION_H
#define UI_SCREENS_MODELS_ARMADA_FORMATION_H

#include "kit/draw/geometry.h"
#include "screens/models/armada/unit_counts.h"

enum { MAX_TOKENS = 480 };

typedef struct ui_token {
    ui_vec at;
    double size;
    int32_t type;
    int32_t fall_order; /* among the tokens of its type, the highest falls first */
} ui_token;

typedef struct ui_side_tokens {
    int32_t tokens_of[FRAY_ARMADA_MAX_TYPES];
    int32_t count;
    ui_token tokens[MAX_TOKENS];
} ui_side_tokens;

typedef struct ui_formation {
    ui_box box;
    int64_t units_a_token; /* at most: a type with any units has a token */
    ui_side_tokens sides[FRAY_SIDE_COUNT];
} ui_formation;

/* Arranges tokens for the units that `counts` has at the start. */
void formation_arrange(ui_formation *formation, ui_box box, const fray_armada *armada,
                       const ui_unit_counts *counts);

/* The time in rounds at which a token is destroyed, or infinity. The last of a type stands as long
 * as any unit of it does. */
double formation_fall(const ui_formation *formation, const ui_unit_counts *counts, fray_side side,
                      int32_t token);

#endif
