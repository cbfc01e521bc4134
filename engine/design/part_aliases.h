/* The other names of stock parts, from assets/part-names/. */
#ifndef DESIGN_PART_ALIASES_H
#define DESIGN_PART_ALIASES_H

#include "design/catalogue.h"

enum { MAX_ALIASES = 256 };

/* The first two rank as they did in 0.1.0. Any part's id or name wins over the others. */
typedef enum alias_kind {
    ALIAS_FIRST_ID,   /* the part's id in 0.1.0 */
    ALIAS_FIRST_NAME, /* its name there */
    ALIAS_PLAIN,
    ALIAS_IN_SLOT, /* only where the key says the family, as for "Mark IV" */
    ALIAS_RACK,    /* likewise: a missile without its number of shots, taken as the small rack */
} alias_kind;

typedef struct part_alias {
    char text[FRAY_ID_SIZE];
    uint64_t hash; /* of the folded key */
    int32_t part;  /* its place in the catalogue */
    fray_family family;
    alias_kind kind;
} part_alias;

typedef struct part_aliases {
    part_alias items[MAX_ALIASES];
    int32_t count;
} part_aliases;

/* `stock` holds the stock parts, unchanged. */
void part_aliases_read(const fray_catalogue *stock, part_aliases *aliases);

/* The alias that matches `name`, is of one of `families`, and has a kind up to `last`; or NULL. */
const part_alias *part_aliases_find(const part_aliases *aliases, const char *name,
                                    family_set families, alias_kind last);

/* Whether a part of 0.1.0 had this id or name. */
bool is_first_release_name(const char *name);

const part_aliases *catalogue_aliases(const fray_catalogue *catalogue);

#endif
