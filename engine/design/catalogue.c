/* The list of parts, and its index by name. */
#include "design/catalogue.h"

#include "core/hash.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "design/catalogue_columns.h"
#include "design/catalogue_stock.h"

#include <stdlib.h>
#include <string.h>

/* A part is indexed by its exact id, and by the folded keys of its id and its two names. */
enum { SPELLINGS = 4, BUCKETS_PER_PART = 2 * SPELLINGS, FIRST_CAPACITY = 64 };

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
    catalogue->count = count;
    stock_parts_read(catalogue->parts);
    rebuild_index(catalogue);
    return catalogue;
}

fray_catalogue *fray_catalogue_clone(const fray_catalogue *catalogue)
{
    fray_catalogue *clone = allocate(catalogue->capacity);
    if (!clone)
        return NULL;
    clone->count = catalogue->count;
    clone->buckets_used = catalogue->buckets_used;
    memcpy(clone->parts, catalogue->parts, (size_t)clone->count * sizeof(fray_part));
    memcpy(clone->buckets, catalogue->buckets, clone->capacity * BUCKETS_PER_PART * sizeof(bucket));
    catalogue_attach(clone, catalogue->attachment);
    return clone;
}

void catalogue_attach(fray_catalogue *catalogue, catalogue_attachment *attachment)
{
    catalogue_attachment *old = catalogue->attachment;
    if (attachment)
        atomic_fetch_add(&attachment->references, 1);
    catalogue->attachment = attachment;
    if (old && atomic_fetch_sub(&old->references, 1) == 1)
        old->destroy(old);
}

const catalogue_attachment *catalogue_attachment_of(const fray_catalogue *catalogue)
{
    return catalogue->attachment;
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

const fray_part *catalogue_find_same(const fray_catalogue *catalogue, const char *name)
{
    probe search = probe_for(name);
    for (const fray_part *part; (part = next_candidate(catalogue, &search));)
        if (strcmp(part->id.text, name) == 0)
            return part;
    return find_by_key(catalogue, name, false);
}

const fray_part *fray_catalogue_find(const fray_catalogue *catalogue, const char *name)
{
    const fray_part *part = catalogue_find_same(catalogue, name);
    return part || !name[0] ? part : find_by_key(catalogue, name, true);
}

static fray_status make_room(fray_catalogue *catalogue, fray_error *error)
{
    if (catalogue->count == FRAY_MAX_PARTS)
        return error_invalid(error, "id", "too many parts: the limit is %d", FRAY_MAX_PARTS);
    if ((size_t)catalogue->count < catalogue->capacity)
        return FRAY_OK;
    fray_catalogue *larger = allocate(2 * catalogue->capacity);
    if (!larger)
        return error_no_memory(error);
    larger->count = catalogue->count;
    memcpy(larger->parts, catalogue->parts, (size_t)larger->count * sizeof(fray_part));
    rebuild_index(larger);
    catalogue_attach(larger, catalogue->attachment);
    const fray_catalogue smaller = *catalogue;
    *catalogue = *larger;
    *larger = smaller;
    fray_catalogue_destroy(larger);
    return FRAY_OK;
}

fray_status fray_catalogue_put(fray_catalogue *catalogue, const fray_part *part, fray_error *error)
{
    if (part_check(part, error) != FRAY_OK)
        return FRAY_INVALID;
    /* The part is copied, as it may lie in the array that make_room is about to move. */
    fray_part added = *part;
    added.custom = true;
    added.origin.text[FRAY_ID_SIZE - 1] = '\0';
    if (!added.name[0])
        fray_text_copy(added.name, sizeof added.name, added.id.text);

    int32_t index = catalogue->count;
    const fray_part *old = catalogue_find_same(catalogue, added.id.text);
    if (old && names_same(old->id.text, added.id.text)) {
        if (old->family != added.family)
            return error_invalid(error, "id", "\"%s\" is %s and cannot become %s", old->id.text,
                                 family_noun(old->family), family_noun(added.family));
        index = (int32_t)(old - catalogue->parts);
        added.id = old->id;
    } else {
        const fray_status status = make_room(catalogue, error);
        if (status != FRAY_OK)
            return status;
        catalogue->count++;
    }
    catalogue->parts[index] = added;
    if (catalogue->buckets_used > catalogue->capacity * BUCKETS_PER_PART * 3 / 4)
        rebuild_index(catalogue);
    index_part(catalogue, index);
    return FRAY_OK;
}

static const char *wanted_noun(family_set families)
{
    if (families && !(families & (families - 1)))
        return family_noun((fray_family)lowest_bit(families));
    return families == FAMILIES_WEAPON ? "a weapon" : "a part";
}

const fray_part *catalogue_require(const fray_catalogue *catalogue, const char *name,
                                   family_set families, const char *key, fray_error *error)
{
    const fray_part *found = fray_catalogue_find(catalogue, name);
    if (found && (families & FAMILY_BIT(found->family)))
        return found;
    if (!error)
        return NULL;
    const char *wanted = wanted_noun(families);
    suggestion guess = suggestion_for(name);
    for (const fray_part *part = catalogue->parts; part < catalogue->parts + catalogue->count;
         part++) {
        if (families & FAMILY_BIT(part->family)) {
            suggestion_offer(&guess, part->id.text, part->id.text);
            suggestion_offer(&guess, part->name, part->id.text);
            suggestion_offer(&guess, part->rotp_name, part->id.text);
        }
    }
    if (found)
        error_set(error, FRAY_INVALID, key, "\"%s\" is %s, not %s", name,
                  family_noun(found->family), wanted);
    else
        error_set(error, FRAY_INVALID, key, "unknown%s \"%s\"", strchr(wanted, ' '), name);
    suggestion_append(&guess, error);
    return NULL;
}

const fray_part *fray_catalogue_lookup(const fray_catalogue *catalogue, const char *name,
                                       fray_error *error)
{
    return catalogue_require(catalogue, name, FAMILIES_ALL, "", error);
}
