/* Every option: its spelling, its help, and how its value is read. */
#ifndef SIM_FLAGS_H
#define SIM_FLAGS_H

#include "command.h"

typedef struct flag flag;

struct flag {
    const char *name;
    const char *value; /* as help shows it, or NULL if it takes none */
    char letter;       /* or 0 */
    option_group group;
    exit_code (*take)(request *asked, const flag *self, const char *value);
    const char *help;
};

enum { MAX_FLAGS = 80 };

/* The table ends with a flag that has no name. Commands may give one name or letter meanings of
 * their own. */
extern const flag flags[];

#endif
