/* The list of parts, and its index by name.
 *
 * A user's file may have taken any name that 0.1.0 did not use. So when a user's part has an id or
 * name that a stock part got later, the stock part gives it up, and `x` becomes `stock-x`. */
#include "design/catalogue.h"

#include "core/hash.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "design/catalogue_columns.h"
#include "design/catalogue_stock.h"
#include "design/part_aliases.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A part is indexed by its exact id, and by the folded keys of its id and its two names. */
enum { SPELLINGS = 4, BUCKETS_PER_PART = 2 * SPELLINGS, FIRST_CAPACITY = 64 };
enum { MAX_STOCK_PARTS = 512 };

typedef struct bucket {
    uint16_t check;  /* the top of the hash */
    uint16_t number; /* of the part, from 1; 0 in an empty bucket */
} bucket;

_Static_assert(FRAY_MAX_PARTS <= UINT16_MAX, "a slot can number every part");

/* The index is an open-addressed hash table. A renamed part leaves stale buckets until the next
 * rebuild, which is harmless, since every hit is compared with the part itself. */
struct fray_catalogue {
    fray_part *parts;
    bucket *buckets; /* BUCKETS_PER_PART for each of `capacity`, a power of two */
    int32_t count;
    size_t capacity;
    size_t buckets_used;
    catalogue_attachment *attachment;
    int32_t stock_count;
    bool named_by_user[MAX_STOCK_PARTS];
    bool has_displaced;
    part_aliases aliases;
    bool has_pack_rules;
    fray_rules pack_rules;
};

typedef struct probe {
    size_t place;
    uint16_t check;
} probe;

static probe probe_for(const char *text)
{
    const uint64_t hash = hash_text(text);
    return (probe){(size_t)hash, (uint16_t)(hash >> 48)};
}

/* The next bucket that may hold the text, or the empty one that ends the search. */
static bucket *probe_next(const fray_catalogue *catalogue, probe *search)
{
    for (;;) {
        bucket *found =
            &catalogue->buckets[search->place++ & (catalogue->capacity * BUCKETS_PER_PART - 1)];
        if (found->number == 0 || found->check == search->check)
            return found;
    }
}

static void index_text(fray_catalogue *catalogue, const char *text, int32_t index)
{
    probe search = probe_for(text);
    bucket *found = probe_next(catalogue, &search);
    while (found->number != 0 && found->number != index + 1)
        found = probe_next(catalogue, &search);
    catalogue->buckets_used += found->number == 0;
    *found = (bucket){search.check, (uint16_t)(index + 1)};
}

static void index_part(fray_catalogue *catalogue, int32_t index)
{
    const fray_part *part = &catalogue->parts[index];
    const char *const names[SPELLINGS - 1] = {part->id.text, part->name, part->rotp_name};
    index_text(catalogue, part->id.text, index);
    for (size_t each = 0; each < COUNT_OF(names); each++) {
        name_key key;
        name_key_of(names[each], &key);
        name_key_fold(&key);
        if (key.text[0])
            index_text(catalogue, key.text, index);
    }
}

static void rebuild_index(fray_catalogue *catalogue)
{
    memset(catalogue->buckets, 0, catalogue->capacity * BUCKETS_PER_PART * sizeof(bucket));
    catalogue->buckets_used = 0;
    for (int32_t index = 0; index < catalogue->count; index++)
        index_part(catalogue, index);
}

/* Allocates an empty catalogue with room for `count` parts. */
static fray_catalogue *allocate(size_t count)
{
    fray_catalogue *catalogue = calloc(1, sizeof *catalogue);
    if (!catalogue)
        return NULL;
    catalogue->capacity = FIRST_CAPACITY;
    while (catalogue->capacity < count)
        catalogue->capacity *= 2;
    catalogue->parts = malloc(catalogue->capacity * sizeof(fray_part));
    catalogue->buckets = malloc(catalogue->capacity * BUCKETS_PER_PART * sizeof(bucket));
    if (catalogue->parts && catalogue->buckets)
        return catalogue;
    fray_catalogue_destroy(catalogue);
    return NULL;
}

fray_catalogue *fray_catalogue_create(void)
{
    const int32_t count = stock_part_count();
    fray_catalogue *catalogue = allocate((size_t)count);
    if (!catalogue)
        return NULL;
    assert(count <= MAX_STOCK_PARTS);
    catalogue->count = catalogue->stock_count = count;
    stock_parts_read(catalogue->parts);
    rebuild_index(catalogue);
    part_aliases_read(catalogue, &catalogue->aliases);
    return catalogue;
}

fray_catalogue *fray_catalogue_clone(const fray_catalogue *catalogue)
{
    fray_catalogue *clone = allocate(catalogue->capacity);
    if (!clone)
        return NULL;
    fray_part *parts = clone->parts;
    bucket *buckets = clone->buckets;
    *clone = *catalogue;
    clone->parts = parts;
    clone->buckets = buckets;
    clone->attachment = NULL;
    memcpy(clone->parts, catalogue->parts, (size_t)clone->count * sizeof(fray_part));
    memcpy(clone->buckets, catalogue->buckets, clone->capacity * BUCKETS_PER_PART * sizeof(bucket));
    catalogue_attach(clone, catalogue->attachment);
    return clone;
}

catalogue_attachment *attachment_retain(catalogue_attachment *attachment)
{
    if (attachment)
        atomic_fetch_add(&attachment->references, 1);
    return attachment;
}

void attachment_release(catalogue_attachment *attachment)
{
    if (attachment && atomic_fetch_sub(&attachment->references, 1) == 1)
        attachment->destroy(attachment);
}

void catalogue_attach(fray_catalogue *catalogue, catalogue_attachment *attachment)
{
    catalogue_attachment *old = catalogue->attachment;
    catalogue->attachment = attachment_retain(attachment);
    attachment_release(old);
}

catalogue_attachment *catalogue_attachment_of(const fray_catalogue *catalogue)
{
    return catalogue->attachment;
}

const part_aliases *catalogue_aliases(const fray_catalogue *catalogue)
{
    return &catalogue->aliases;
}

const fray_rules *catalogue_pack_rules(const fray_catalogue *catalogue)
{
    return catalogue->has_pack_rules ? &catalogue->pack_rules : NULL;
}

void catalogue_set_pack_rules(fray_catalogue *catalogue, const fray_rules *rules)
{
    catalogue->has_pack_rules = true;
    catalogue->pack_rules = *rules;
}

void fray_catalogue_destroy(fray_catalogue *catalogue)
{
    if (!catalogue)
        return;
    catalogue_attach(catalogue, NULL);
    free(catalogue->parts);
    free(catalogue->buckets);
    free(catalogue);
}

int32_t fray_catalogue_count(const fray_catalogue *catalogue)
{
    return catalogue->count;
}

const fray_part *fray_catalogue_part(const fray_catalogue *catalogue, int32_t index)
{
    return index >= 0 && index < catalogue->count ? &catalogue->parts[index] : NULL;
}

static const fray_part *next_candidate(const fray_catalogue *catalogue, probe *search)
{
    return fray_catalogue_part(catalogue, probe_next(catalogue, search)->number - 1);
}

/* An id wins over a display name, and of two display names the older part's. */
static const fray_part *find_by_key(const fray_catalogue *catalogue, const char *name, bool fold)
{
    name_key key;
    name_key_of(name, &key);
    if (!key.text[0])
        return NULL;
    name_key folded = key;
    name_key_fold(&folded);
    const name_key *wanted = fold ? &folded : &key;
    const fray_part *named = NULL;
    probe search = probe_for(folded.text);
    for (const fray_part *part; (part = next_candidate(catalogue, &search));) {
        if (name_key_matches(wanted, part->id.text))
            return part;
        if ((!named || part < named) &&
            (name_key_matches(wanted, part->name) || name_key_matches(wanted, part->rotp_name)))
            named = part;
    }
    return named;
}

const fray_part *catalogue_find_id(const fray_catalogue *catalogue, const char *id)
{
    probe search = probe_for(id);
    const fray_part *part = next_candidate(catalogue, &search);
    while (part && strcmp(part->id.text, id) != 0)
        part = next_candidate(catalogue, &search);
    return part;
}

static int32_t index_of(const fray_catalogue *catalogue, const fray_part *part)
{
    return (int32_t)(part - catalogue->parts);
}

/* The stock part that had this id, or with `last` this name, in 0.1.0 and has another now. */
static const fray_part *find_renamed(const fray_catalogue *catalogue, const char *name,
                                     alias_kind last)
{
    const part_alias *alias = part_aliases_find(&catalogue->aliases, name, FAMILIES_ALL, last);
    return alias && !(alias->kind == ALIAS_FIRST_NAME && catalogue->named_by_user[alias->part])
               ? &catalogue->parts[alias->part]
               : NULL;
}

static const fray_part *find_same(const fray_catalogue *catalogue, const char *name)
{
    const fray_part *part = catalogue_find_id(catalogue, name);
    if (part || !name[0])
        return part;
    part = find_by_key(catalogue, name, false);
    if (part && names_same(part->id.text, name))
        return part;
    const fray_part *renamed = find_renamed(catalogue, name, ALIAS_FIRST_NAME);
    return renamed ? renamed : part;
}

const fray_part *fray_catalogue_find(const fray_catalogue *catalogue, const char *name)
{
    const fray_part *part = find_same(catalogue, name);
    return part || !name[0] ? part : find_by_key(catalogue, name, true);
}

/* Whether `name`, which is one of the part's, came with a release after 0.1.0. */
static bool is_later_name(const fray_catalogue *catalogue, const fray_part *part, const char *name)
{
    const int32_t index = index_of(catalogue, part);
    return index < catalogue->stock_count &&
           (!catalogue->named_by_user[index] || fray_names_match(part->id.text, name)) &&
           !is_first_release_name(name);
}

const fray_part *catalogue_replaced_by(const fray_catalogue *catalogue, const char *id)
{
    const fray_part *part = find_same(catalogue, id);
    return part && is_later_name(catalogue, part, id) ? NULL : part;
}

const fray_part *catalogue_displaced(const fray_catalogue *catalogue, const char *id)
{
    static const char prefix[] = "stock-";
    for (int32_t index = 0; catalogue->has_displaced && index < catalogue->stock_count; index++) {
        const fray_part *part = &catalogue->parts[index];
        if (strncmp(part->id.text, prefix, strlen(prefix)) == 0 &&
            strcmp(part->origin.text, id) == 0)
            return part;
    }
    return NULL;
}

static fray_status make_room(fray_catalogue *catalogue, fray_error *error)
{
    if (catalogue->count == FRAY_MAX_PARTS)
        return error_invalid(error, "id", "too many parts: the limit is %d", FRAY_MAX_PARTS);
    if ((size_t)catalogue->count < catalogue->capacity)
        return FRAY_OK;
    const size_t capacity = 2 * catalogue->capacity;
    bucket *buckets = malloc(capacity * BUCKETS_PER_PART * sizeof(bucket));
    fray_part *parts = buckets ? realloc(catalogue->parts, capacity * sizeof(fray_part)) : NULL;
    if (!parts) {
        free(buckets);
        return error_no_memory(error);
    }
    free(catalogue->buckets);
    catalogue->buckets = buckets;
    catalogue->parts = parts;
    catalogue->capacity = capacity;
    rebuild_index(catalogue);
    return FRAY_OK;
}

static void index_changed_part(fray_catalogue *catalogue, int32_t index)
{
    if (catalogue->buckets_used > catalogue->capacity * BUCKETS_PER_PART * 3 / 4)
        rebuild_index(catalogue);
    index_part(catalogue, index);
}

/* Puts a prefix before one of a stock part's names, with a number if the plain one is taken. */
static void prefix_name(fray_catalogue *catalogue, fray_part *part, char *name, size_t size)
{
    const bool is_id = name == part->id.text;
    const char separator = is_id ? '-' : ' ';
    char prefixed[FRAY_NAME_SIZE] = "";
    for (int32_t number = 1;; number++) {
        prefixed[0] = '\0';
        text_append(prefixed, size, "%s%c", is_id ? "stock" : "Stock", separator);
        if (number > 1)
            text_append(prefixed, size, "%d%c", number, separator);
        text_append(prefixed, size, "%s", name);
        const fray_part *holder = fray_catalogue_find(catalogue, prefixed);
        if (!holder || holder == part)
            break;
    }
    fray_text_copy(name, size, prefixed);
    catalogue->has_displaced |= is_id;
    index_changed_part(catalogue, index_of(catalogue, part));
}

/* Takes `name` from the stock part that has it, if that got it after 0.1.0 and is not `taker`. */
static void take_later_name(fray_catalogue *catalogue, const char *name, const fray_part *taker)
{
    name_key key;
    name_key_of(name, &key);
    name_key_fold(&key);
    probe search = probe_for(key.text);
    for (const fray_part *found; key.text[0] && (found = next_candidate(catalogue, &search));) {
        const int32_t index = index_of(catalogue, found);
        if (found == taker || index >= catalogue->stock_count)
            continue;
        fray_part *part = &catalogue->parts[index];
        char *const names[] = {part->id.text, part->name, part->rotp_name};
        const size_t count = catalogue->named_by_user[index] ? 1 : COUNT_OF(names);
        bool changed = false;
        for (size_t each = 0; each < count; each++) {
            if (name_key_matches(&key, names[each]) && !is_first_release_name(names[each])) {
                prefix_name(catalogue, part, names[each],
                            each == 0 ? FRAY_ID_SIZE : FRAY_NAME_SIZE);
                changed = true;
            }
        }
        if (changed)
            return;
    }
}

static fray_status store(fray_catalogue *catalogue, const fray_part *part, const fray_part *old,
                         fray_error *error)
{
    /* The part is copied, as it may lie in the array that make_room is about to move. */
    fray_part added = *part;
    added.custom = true;
    added.origin.text[FRAY_ID_SIZE - 1] = '\0';
    if (!added.name[0])
        fray_text_copy(added.name, sizeof added.name, added.id.text);
    if (old && old->family != added.family)
        return error_invalid(error, "id", "\"%s\" is %s and cannot become %s", old->id.text,
                             family_noun(old->family), family_noun(added.family));
    const int32_t index = old ? index_of(catalogue, old) : catalogue->count;
    if (old) {
        added.id = old->id;
        if (index < catalogue->stock_count && strcmp(old->name, added.name) != 0)
            catalogue->named_by_user[index] = true;
    } else {
        const fray_status status = make_room(catalogue, error);
        if (status != FRAY_OK)
            return status;
        catalogue->count++;
    }
    assert(catalogue->parts);
    fray_part *stored = &catalogue->parts[index];
    *stored = added;
    index_changed_part(catalogue, index);
    take_later_name(catalogue, added.id.text, stored);
    take_later_name(catalogue, added.name, stored);
    take_later_name(catalogue, added.rotp_name, stored);
    return FRAY_OK;
}

fray_status catalogue_define(fray_catalogue *catalogue, const fray_part *part, const fray_part *old,
                             fray_error *error)
{
    return part_check(part, error) == FRAY_OK ? store(catalogue, part, old, error) : FRAY_INVALID;
}

static const fray_part *part_with_id_of(const fray_catalogue *catalogue, const fray_part *part)
{
    const char *id = part->id.text;
    const fray_part *old = find_same(catalogue, id);
    if (!old || !names_same(old->id.text, id))
        return find_renamed(catalogue, id, ALIAS_FIRST_ID);
    const bool is_its_copy = strncmp(old->origin.text, part->origin.text, FRAY_ID_SIZE) == 0;
    return is_its_copy || !is_later_name(catalogue, old, id) ? old : NULL;
}

fray_status fray_catalogue_put(fray_catalogue *catalogue, const fray_part *part, fray_error *error)
{
    /* A program that was written for 0.1.0 may fill in a part without these. */
    fray_part whole = *part;
    whole.ship_factor = part->ship_factor == 0 ? 1 : part->ship_factor;
    whole.base_factor = part->base_factor == 0 ? 1 : part->base_factor;
    return part_check(&whole, error) == FRAY_OK
               ? store(catalogue, &whole, part_with_id_of(catalogue, &whole), error)
               : FRAY_INVALID;
}
