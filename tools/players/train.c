/* Trains the commodore's weights and the learned value from nothing, and writes their tables. */
#include "train_value.h"
#include "tune_style.h"

#include <math.h>
#include <stdio.h>

static const char usage[] = "Usage: train FOLDER [SHARE]\n"
                            "SHARE, above 0 and at most 10, scales the number of battles.";

enum { EXERCISES = 10000, TUNING_BATTLES = 1200000, VALUE_BATTLES = 1400000 };

static FILE *start_table(const char *folder, const char *name, const char *heading)
{
    char path[FRAY_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *table = fopen(path, "w");
    if (!table) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fprintf(table, "# Written by tools/train.sh. %s\n", heading);
    return table;
}

static void write_rows(FILE *table, const char *name, const float *values, int32_t rows,
                       int32_t columns)
{
    for (int32_t row = 0; row < rows; row++) {
        fprintf(table, "%s", name);
        for (int32_t column = 0; column < columns; column++)
            fprintf(table, "\t%.4f", (double)*values++);
        fputc('\n', table);
    }
}

static void finish_table(FILE *table)
{
    if (ferror(table) || fclose(table) != 0)
        give_up("A table could not be written.");
}

/* The value is trained on the very weights that the table will hold. */
static void round_as_stored(style *tuned)
{
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++)
        for (int32_t index = 0; index < WEIGHT_COUNT; index++)
            tuned->weights[row][index] =
                (float)(round((double)tuned->weights[row][index] * 1e4) / 1e4);
}

static void write_style(const char *folder, const style *tuned)
{
    static const char *const names[CIRCUMSTANCE_COUNT] = {"always",
                                                          "lead",
                                                          "quiet",
                                                          "attacking",
                                                          "besieging",
                                                          "guarding",
                                                          "friends-in-danger",
                                                          "faster",
                                                          "longer-guns",
                                                          "more-launchers",
                                                          "fragile",
                                                          "has-fired",
                                                          "enemy-repairs",
                                                          "limit-near"};
    FILE *table =
        start_table(folder, "commodore.tsv",
                    "The columns are the weights of engine/ai/commodore/style.h, in order.");
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++)
        write_rows(table, names[row], tuned->weights[row], 1, WEIGHT_COUNT);
    finish_table(table);
}

static void write_network(const char *folder, const value_network *network)
{
    FILE *table =
        start_table(folder, "value.tsv",
                    "The rows are the arrays of engine/ai/value/value_network.h, in order.");
    write_rows(table, "code", (const float *)network->code_weights, STACK_FEATURES, CODE_SIZE);
    write_rows(table, "code-bias", network->code_biases, 1, CODE_SIZE);
    write_rows(table, "hidden", (const float *)network->hidden_weights, SUMMARY_SIZE, HIDDEN_SIZE);
    write_rows(table, "hidden-bias", network->hidden_biases, 1, HIDDEN_SIZE);
    write_rows(table, "output", network->output_weights, 1, HIDDEN_SIZE);
    finish_table(table);
}

int main(int count, char **arguments)
{
    const double share = count == 3 ? strtod(arguments[2], NULL) : 1;
    if (count < 2 || count > 3 || !(share > 0 && share <= 10))
        give_up(usage);
    fputs("Drawing battles\n", stderr);
    exercises all = exercises_create(1 + (int32_t)(EXERCISES * min_real(share, 1)), true);
    style tuned = untuned_style();
    const player commodore = {.manner = &tuned};
    exercises_balance(&all, &commodore);
    fputs("Tuning the commodore\n", stderr);
    tune_by_self_play(&tuned, &all, (int64_t)(TUNING_BATTLES * share));
    round_as_stored(&tuned);

    exercises_balance(&all, &commodore);
    fputs("Training the value\n", stderr);
    value_network network;
    train_value(&network, &tuned, &all, (int64_t)(VALUE_BATTLES * share));
    write_style(arguments[1], &tuned);
    write_network(arguments[1], &network);
    exercises_destroy(&all);
    return EXIT_SUCCESS;
}
