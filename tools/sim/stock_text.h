/* Printing the text of a stock scenario or mod. */
#ifndef SIM_STOCK_TEXT_H
#define SIM_STOCK_TEXT_H

#include "command.h"

typedef struct stock_texts {
    const char *noun;
    const char *(*id_at)(int32_t index); /* NULL past the last */
    const char *(*text_of)(const char *id);
} stock_texts;

/* Prints the one that the first operand names, or reports those that there are. */
exit_code print_stock_text(const request *asked, const stock_texts *stock);

#endif
