/* Outcomes as rows of a spreadsheet. */
#ifndef SIM_TEXT_CSV_H
#define SIM_TEXT_CSV_H

#include "command.h"

/* The columns suit every outcome of the same scenario. */
void print_csv_headings(const fray_outcome *outcome);
void print_csv_row(const fray_outcome *outcome);

#endif
