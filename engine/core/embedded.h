/* Files from assets/ that tools/embed.py compiles into the library. */
#ifndef CORE_EMBEDDED_H
#define CORE_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name;           /* without its folder; NULL ends a table */
    const unsigned char *bytes; /* a zero byte follows them */
    size_t size;
} embedded_file;

extern const embedded_file embedded_catalogue[];  /* in the order of fray_family */
extern const embedded_file embedded_part_names[]; /* those of 0.1.0, then the aliases */
extern const embedded_file embedded_campaigns[];
extern const embedded_file embedded_designs[];
extern const embedded_file embedded_mods[];
extern const embedded_file embedded_armada_tables[]; /* the units, then rapid fire */
extern const embedded_file embedded_tactical_scenarios[];
extern const embedded_file embedded_challenges[];
extern const embedded_file embedded_armada_scenarios[];
extern const embedded_file embedded_attrition_scenarios[];
extern const embedded_file embedded_ground_scenarios[];

#endif
