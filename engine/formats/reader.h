/* Reading a document into structs, by tables of keys. Every function that returns bool gives
 * false after filling the reader's error. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "core/error.h"
#include "core/struct_member.h"
#include "design/catalogue.h"
#include "yaml/document.h"

#include <starfray/files.h>

/* How the scenario in a replay's header is read, and what was met in it. */
typedef struct stored_reading {
    bool may_be_newer; /* so unknown keys are passed over */
    bool met_unknown;
    bool unknown_in_use; /* an unknown key was not off or zero, so the rules may not be ours */
} stored_reading;

enum { MAX_CHECKED_ART = 500 }; /* pictures in one load */

/* What the readers of all the files of one load share. */
typedef struct load_context {
    fray_error error;
    fray_warnings *warnings; /* may be NULL */
    int32_t warning_count;
    fray_catalogue *catalogue;
    struct named_designs *designs; /* that a stack may name */
    struct loaded_file *loaded;    /* what saving will need; NULL unless a file is being loaded */
    stored_reading *stored;        /* NULL but for a replay's scenario */
    bool in_stock_designs;
    uint64_t checked_art[MAX_CHECKED_ART + 1]; /* hashes of the paths and names */
    int32_t checked_art_count;
} load_context;

/* One file. */
typedef struct reader {
    load_context *shared;
    const char *path;
    const node *root;
    const char *pack_folder; /* that its paths must stay within, resolved; NULL outside a pack */
} reader;

typedef struct key key;

/* `value` is never empty. */
typedef bool key_reader(const reader *in, const key *of, const node *value, void *record);

/* A key's writer, as writer.h describes. `defaults` holds the values that a file need not give, or
 * is NULL. */
typedef struct writer writer;
typedef struct json_t *key_writer(writer *out, const key *of, const void *record,
                                  const void *defaults);

struct key {
    member value;
    key_reader *read;    /* NULL for a plain member */
    key_writer *write;   /* likewise */
    family_set families; /* of the part that it names */
    bool required;
    const struct nested_layout *nested; /* see nested_keys.h */
};

typedef struct schema {
    const char *noun; /* "a stack" */
    const key *keys;  /* read in this order, whatever the file's */
    size_t count;
} schema;

// clang-format off
#define SCHEMA(noun, keys) {noun, keys, sizeof(keys) / sizeof((keys)[0])}
/* A key that `reader` reads into the whole record, or into one member of it. */
#define KEY(key_name, reader) .value = {.name = (key_name)}, .read = (reader)
#define KEY_AT(key_name, record, path, reader) \
    .value = {.name = (key_name), MEMBER_AT(record, path)}, .read = (reader)
#define PART_KEY(record, path, family, reader) \
    KEY_AT(#path, record, path, reader), .write = write_part, \
    .families = FAMILY_BIT(FRAY_FAMILY_##family)
// clang-format on

/* The member of `record` that a KEY_AT stands for. */
void *key_place(const key *of, void *record);

bool read_mapping(const reader *in, const node *mapping, const schema *of, void *record);

/* The first half of read_mapping: refuses all but a mapping of known keys. */
bool check_keys(const reader *in, const node *mapping, const schema *of);

/* Whether `value`, whose key is unknown, may be left unread. */
bool passes_over_unknown(const reader *in, const node *value);

bool read_member(const reader *in, const member *of, const node *value, void *record);

/* Reads a mapping, or else a lone value for the first of its keys, as in `rules: moo1`. */
bool read_mapping_or_first(const reader *in, const node *value, const schema *of, void *record);

/* Whether the value is written [a, b], and its two numbers if it is. */
bool is_pair(const node *value);
bool read_pair(const reader *in, const member of[2], const node *pair, void *record);

/* The first and next items of a list, or NULL. A lone value stands for a list of one. */
const node *first_item(const node *list);
const node *next_item(const node *list, const node *item);

/* Refuses the first item past `most`, as in "a side has at most 6 stacks". */
bool check_length(const reader *in, const node *list, int32_t most, const char *owner,
                  const char *things);

bool expect_text(const reader *in, const node *value, const char *name);

/* Key readers. A part is stored as its fray_id, and `none` leaves an optional one not given. */
key_reader read_part;
key_reader read_optional_part;
key_reader read_tech;
key_reader read_elsewhere; /* a key that another pass over the file deals with */

/* Gives the error that is already set the place of `at`. */
void reader_locate(const reader *in, const node *at);

/* As reader_locate, for an error whose `key` is a path from `within`. */
void reader_locate_key(const reader *in, const node *within);

#define reader_fail(in, at, ...)                                                                   \
    (error_set(&(in)->shared->error, FRAY_INVALID, "", __VA_ARGS__), reader_locate(in, at), false)

#define MORE_WARNINGS "more warnings follow, and are left out"

bool reader_warn(const reader *in, const node *at, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
