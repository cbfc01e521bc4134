/* Finding the part that a slot names, and saying what a wrong name may have meant. */
#include "core/error.h"
#include "core/name_matching.h"
#include "core/numbers.h"
#include "core/text.h"
#include "design/part_aliases.h"

#include <string.h>

enum { MOST_HINTS = 3, LETTERS_FOR_TWO_SLIPS = 10 };

typedef struct hint {
    const fray_part *part;
    int32_t distance;
    bool is_slip;   /* the wanted name is one of the part's, mistyped */
    bool is_prefix; /* it is the start of one of them */
} hint;

typedef struct hints {
    hint nearest[MOST_HINTS];
    int32_t count;
    int32_t prefix_count; /* among all parts, and not only the nearest */
} hints;

/* Another number is another part, however few letters it changes. */
static bool have_same_digits(const char *first, const char *second)
{
    static const char digits[] = "0123456789";
    for (;; first++, second++) {
        first += strcspn(first, digits);
        second += strcspn(second, digits);
        if (*first != *second || !*first)
            return *first == *second;
    }
}

static void compare_spelling(const suggestion *wanted, const char *spelling, hint *best)
{
    suggestion guess = *wanted;
    suggestion_offer(&guess, spelling, spelling);
    if (!guess.best)
        return;
    name_key key;
    name_key_of(spelling, &key);
    name_key_fold(&key);
    const char *typed = wanted->wanted.text;
    const size_t length = strlen(typed);
    const bool same_digits = have_same_digits(typed, key.text);
    best->distance = min_int(best->distance, guess.distance);
    best->is_slip |= same_digits && guess.distance <= (length >= LETTERS_FOR_TWO_SLIPS ? 2 : 1);
    best->is_prefix |= same_digits && strncmp(key.text, typed, length) == 0;
}

static hint hint_for(const fray_catalogue *catalogue, int32_t index, const suggestion *wanted)
{
    hint best = {.part = fray_catalogue_part(catalogue, index), .distance = INT32_MAX};
    compare_spelling(wanted, best.part->id.text, &best);
    compare_spelling(wanted, best.part->name, &best);
    compare_spelling(wanted, best.part->rotp_name, &best);
    const part_aliases *aliases = catalogue_aliases(catalogue);
    for (const part_alias *alias = aliases->items; alias < aliases->items + aliases->count; alias++)
        if (alias->part == index)
            compare_spelling(wanted, alias->text, &best);
    return best;
}

static bool is_nearer(const hint *one, const hint *other)
{
    if (one->is_slip != other->is_slip)
        return one->is_slip;
    if (!one->is_slip && one->is_prefix != other->is_prefix)
        return one->is_prefix;
    return one->distance < other->distance;
}

static void add_hint(hints *found, hint added)
{
    found->prefix_count += added.is_prefix;
    int32_t place = found->count;
    found->count = min_int(found->count + 1, MOST_HINTS);
    for (; place > 0 && is_nearer(&added, &found->nearest[place - 1]); place--)
        if (place < MOST_HINTS)
            found->nearest[place] = found->nearest[place - 1];
    if (place < MOST_HINTS)
        found->nearest[place] = added;
}

/* Whether the name can hardly mean any part but the nearest. */
static bool is_clear(const hints *found)
{
    const hint *first = &found->nearest[0];
    if (!first->is_slip)
        return first->is_prefix && found->prefix_count == 1;
    return found->count == 1 || !found->nearest[1].is_slip;
}

static void append_hints(const fray_catalogue *catalogue, const char *name, family_set families,
                         fray_error *error)
{
    const suggestion wanted = suggestion_for(name);
    hints found = {.count = 0};
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        if (!(families & FAMILY_BIT(fray_catalogue_part(catalogue, index)->family)))
            continue;
        const hint each = hint_for(catalogue, index, &wanted);
        if (each.distance < INT32_MAX)
            add_hint(&found, each);
    }
    if (found.count > 0 && is_clear(&found)) {
        suggestion_append(&(suggestion){.best = found.nearest[0].part->id.text}, error);
        return;
    }
    for (int32_t index = 0; index < found.count; index++)
        text_append(error->message, sizeof error->message, "%s\"%s\"",
                    index == 0 ? "; similar names: " : ", ", found.nearest[index].part->id.text);
}

static const char *wanted_noun(family_set families)
{
    if (families && !(families & (families - 1)))
        return family_noun((fray_family)lowest_bit(families));
    return families == FAMILIES_WEAPON ? "a weapon" : "a part";
}

static const part_alias *alias_for(const fray_catalogue *catalogue, const char *name,
                                   family_set families)
{
    return part_aliases_find(catalogue_aliases(catalogue), name, families,
                             families == FAMILIES_ALL ? ALIAS_PLAIN : ALIAS_RACK);
}

const fray_part *catalogue_require(const fray_catalogue *catalogue, const char *name,
                                   family_set families, const char *key, fray_error *error)
{
    const fray_part *found = fray_catalogue_find(catalogue, name);
    if (found && (families & FAMILY_BIT(found->family)))
        return found;
    const part_alias *alias = alias_for(catalogue, name, families);
    if (alias)
        return fray_catalogue_part(catalogue, alias->part);
    if (!error)
        return NULL;
    const char *wanted = wanted_noun(families);
    if (found)
        error_set(error, FRAY_INVALID, key, "\"%s\" is %s, not %s", name,
                  family_noun(found->family), wanted);
    else
        error_set(error, FRAY_INVALID, key, "unknown%s \"%s\"", strchr(wanted, ' '), name);
    append_hints(catalogue, name, families, error);
    return NULL;
}

const fray_part *fray_catalogue_lookup(const fray_catalogue *catalogue, const char *name,
                                       fray_error *error)
{
    return catalogue_require(catalogue, name, FAMILIES_ALL, "", error);
}

bool names_either_rack(const fray_catalogue *catalogue, const char *name)
{
    const fray_part *found = fray_catalogue_find(catalogue, name);
    if (found && fray_family_is_weapon(found->family))
        return false;
    const part_alias *alias = alias_for(catalogue, name, FAMILIES_WEAPON);
    return alias && alias->kind == ALIAS_RACK;
}
