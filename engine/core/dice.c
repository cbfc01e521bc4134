#include "core/dice.h"

#include "core/numbers.h"
#include "core/stopping.h"

enum { FEWEST_TO_HALVE = 4 };

static inline int64_t count_few_heads(dice *source, int64_t coins)
{
    int64_t heads = 0;
    for (; coins > 64; coins -= 64)
        heads += count_bits(dice_bits(source));
    return heads + count_bits(dice_bits(source) >> (64 - coins));
}

/* A stopped thread takes half of the coins as heads, so that its callers' loops still end. */
__attribute__((noinline)) static int64_t count_many_heads(dice *source, int64_t coins)
{
    dice local = *source;
    int64_t heads = 0;
    for (; coins > MANY_DICE; coins -= MANY_DICE) {
        if (should_stop(MANY_DICE / 8))
            return heads + coins / 2;
        heads += count_few_heads(&local, MANY_DICE);
    }
    heads += count_few_heads(&local, coins);
    *source = local;
    return heads;
}

static inline int64_t count_heads(dice *source, int64_t coins)
{
    return coins > MANY_DICE ? count_many_heads(source, coins) : count_few_heads(source, coins);
}

/* Takes the next binary digit off the fraction `remainder` / `denominator`. */
static inline bool take_digit(int64_t *remainder, int32_t denominator)
{
    *remainder *= 2;
    if (*remainder < denominator)
        return false;
    *remainder -= denominator;
    return true;
}

/* The first digit of dice_successes. It is kept apart so that the common case calls nothing. */
__attribute__((noinline)) static int64_t successes_of_many(dice *source, int64_t trials,
                                                           int64_t remainder, int32_t denominator)
{
    const int64_t settled = count_many_heads(source, trials);
    const int64_t successes = take_digit(&remainder, denominator) ? settled : 0;
    return successes + dice_successes(source, trials - settled, (int32_t)remainder, denominator);
}

/* Each trial compares a random fraction with the chance, one binary digit at a time. A digit
 * settles half of the open trials, and only their number matters. The last few are rolled
 * against what is left of the chance. */
int64_t dice_successes(dice *source, int64_t trials, int32_t numerator, int32_t denominator)
{
    if (numerator >= denominator)
        return trials;
    if (trials > MANY_DICE && numerator > 0)
        return successes_of_many(source, trials, numerator, denominator);
    dice local = *source;
    int64_t successes = 0;
    int64_t remainder = numerator;
    while (trials > FEWEST_TO_HALVE && remainder > 0) {
        const int64_t settled = count_few_heads(&local, trials);
        trials -= settled;
        successes += take_digit(&remainder, denominator) ? settled : 0;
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
