/* The Adam method of following a noisy gradient (Kingma and Ba, 2014). */
#ifndef PLAYERS_ADAM_H
#define PLAYERS_ADAM_H

#include <stddef.h>

typedef struct adam {
    size_t count;
    double *means;      /* running means of each gradient */
    double *squares;    /* and of its square */
    double mean_weight; /* how much of those means has been seen yet */
    double square_weight;
} adam;

adam adam_create(size_t count);
void adam_destroy(adam *method);

/* Moves each value up its gradient by at most about `rate`. */
void adam_step(adam *method, float *values, const float *gradient, double rate);

#endif
