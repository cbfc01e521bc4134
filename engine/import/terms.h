/* Plain text as a list of terms, each of which is a name or a number. */
#ifndef IMPORT_TERMS_H
#define IMPORT_TERMS_H

#include "formats/reader.h"
#include "import/meanings.h"

#include <starfray/import.h>

typedef struct term {
    node place; /* its line, for reader_fail and reader_warn */
    char text[FRAY_NAME_SIZE];
    bool is_number;
    meaning means;       /* MEANS_NOTHING for a number */
    bool starts_item;    /* a comma, or another mark that parts a list, comes before it */
    bool touches_number; /* nothing is between it and the number before it */
    bool in_bare_commas; /* a number with commas, in a row whose cells commas part too */
} term;

/* The last is followed by a zeroed one, which is on no line. */
typedef struct term_list {
    int32_t count;
    term terms[FRAY_MAX_IMPORT_TERMS + 1];
} term_list;

/* `list` starts from zeroes. False after filling the reader's error. */
bool split_terms(const reader *in, const fray_armada *armada, const char *text, term_list *list);

#endif
