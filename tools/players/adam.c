#include "adam.h"

#include "player.h"

#include <math.h>
#include <stdlib.h>

#define MEAN_DECAY 0.1
#define SQUARE_DECAY 0.005

adam adam_create(size_t count)
{
    const adam method = {count, calloc(count, sizeof(double)), calloc(count, sizeof(double)), 0, 0};
    if (!method.means || !method.squares)
        give_up("Out of memory.");
    return method;
}

void adam_destroy(adam *method)
{
    free(method->means);
    free(method->squares);
}

void adam_step(adam *method, float *values, const float *gradient, double rate)
{
    method->mean_weight += MEAN_DECAY * (1 - method->mean_weight);
    method->square_weight += SQUARE_DECAY * (1 - method->square_weight);
    for (size_t index = 0; index < method->count; index++) {
        const double slope = (double)gradient[index];
        if (!isfinite(slope))
            give_up("A gradient is not a number, so some feature divides by zero.");
        method->means[index] += MEAN_DECAY * (slope - method->means[index]);
        method->squares[index] += SQUARE_DECAY * (slope * slope - method->squares[index]);
        values[index] += (float)(rate * method->means[index] / method->mean_weight /
                                 (sqrt(method->squares[index] / method->square_weight) + 1e-9));
    }
}
