/* Finding the part that a slot names, or saying why there is none. */
#ifndef DESIGN_CATALOGUE_H
#define DESIGN_CATALOGUE_H

#include <starfray/scenario.h>

#include <stdatomic.h>

typedef uint32_t family_set;

#define FAMILY_BIT(family) ((family_set)1 << (family))
#define FAMILIES_ALL (FAMILY_BIT(FRAY_FAMILY_COUNT) - 1)
#define FAMILIES_WEAPON                                                                            \
    (FAMILY_BIT(FRAY_FAMILY_BEAM) | FAMILY_BIT(FRAY_FAMILY_MISSILE) |                              \
     FAMILY_BIT(FRAY_FAMILY_TORPEDO) | FAMILY_BIT(FRAY_FAMILY_BOMB) |                              \
     FAMILY_BIT(FRAY_FAMILY_BIOWEAPON))

/* The part with exactly this id, or NULL. */
const fray_part *catalogue_find_id(const fray_catalogue *catalogue, const char *id);

/* The part that a definition with this id replaces, or NULL if it adds one. That takes the same
 * name and not one that merely matches, and never a name that a stock part got after 0.1.0. */
const fray_part *catalogue_replaced_by(const fray_catalogue *catalogue, const char *id);

/* As fray_catalogue_put, but the caller says which of the catalogue's parts is replaced, or NULL.
 */
fray_status catalogue_define(fray_catalogue *catalogue, const fray_part *part, const fray_part *old,
                             fray_error *error);

/* The stock part that has given up this id to a user's part, or NULL. */
const fray_part *catalogue_displaced(const fray_catalogue *catalogue, const char *id);

/* The part called `name`, if it is of one of `families`, or else one of those with that alias.
 * Otherwise NULL, with FRAY_INVALID at `key`: `unknown weapon "lazer"; did you mean "laser"?` or
 * `"laser" is a beam, not a hull`. */
const fray_part *catalogue_require(const fray_catalogue *catalogue, const char *name,
                                   family_set families, const char *key, fray_error *error);

/* Whether the name finds a weapon only as a missile without its number of shots. */
bool names_either_rack(const fray_catalogue *catalogue, const char *name);

/* The start of a read-only record that a catalogue and its clones share. The last of them to be
 * destroyed calls `destroy`. */
typedef struct catalogue_attachment {
    atomic_int references;
    void (*destroy)(struct catalogue_attachment *attachment);
} catalogue_attachment;

/* Each takes NULL too. The first returns its argument. */
catalogue_attachment *attachment_retain(catalogue_attachment *attachment);
void attachment_release(catalogue_attachment *attachment);

/* Replaces the catalogue's attachment. NULL stands for none. */
void catalogue_attach(fray_catalogue *catalogue, catalogue_attachment *attachment);
catalogue_attachment *catalogue_attachment_of(const fray_catalogue *catalogue);

/* The default rules that packs have given, or NULL. A clone has them too. */
const fray_rules *catalogue_pack_rules(const fray_catalogue *catalogue);
void catalogue_set_pack_rules(fray_catalogue *catalogue, const fray_rules *rules);

/* One part of a family with its article, as in "an engine". */
const char *family_noun(fray_family family);

#endif
