#include "core/dice.h"

#include "core/numbers.h"

enum { FEWEST_TO_HALVE = 4 };

static inline int64_t count_heads(dice *source, int64_t coins)
{
    int64_t heads = 0;
    for (; coins > 64; coins -= 64)
        heads += count_bits(dice_bits(source));
    return heads + count_bits(dice_bits(source) >> (64 - coins));
}

/* Each trial compares a random fraction with the chance, one binary digit at a time. A digit
 * settles half of the open trials, and only their number matters. The last few are rolled
 * against what is left of the chance. */
int64_t dice_successes(dice *source, int64_t trials, int32_t numerator, int32_t denominator)
{
    if (numerator >= denominator)
        return trials;
    dice local = *source;
    int64_t successes = 0;
    int64_t remainder = numerator;
    while (trials > FEWEST_TO_HALVE && remainder > 0) {
        const int64_t settled = count_heads(&local, trials);
        trials -= settled;
        remainder *= 2;
        if (remainder >= denominator) {
            remainder -= denominator;
            successes += settled;
        }
    }
    dice_batch batch = dice_batch_of(denominator);
    for (; trials > 0 && remainder > 0; trials--)
        successes += dice_from_batch(&local, &batch) < remainder;
    *source = local;
    return successes;
}

/* With an even number of sides, the lowest bit of each roll is a coin of its own. With an odd
 * number, setting aside the rolls of the top face leaves an even number. */
int64_t dice_sum(dice *source, int64_t count, int32_t sides)
{
    int64_t sum = 0;
    int64_t weight = 1;
    while (sides > 1 && count > 0) {
        if (sides % 2 == 0) {
            sum += weight * count_heads(source, count);
            weight *= 2;
            sides /= 2;
        } else {
            const int64_t on_top_face = dice_successes(source, count, 1, sides);
            sides--;
            sum += weight * sides * on_top_face;
            count -= on_top_face;
        }
    }
    return sum;
}
