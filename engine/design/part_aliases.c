#include "design/part_aliases.h"

#include "core/embedded.h"
#include "core/hash.h"
#include "core/name_matching.h"
#include "core/numbers.h"
#include "core/tsv.h"

#include <assert.h>
#include <string.h>

enum { FIRST_RELEASE_TABLE, ALIAS_TABLE };

static const char *rows_of(int32_t table)
{
    const char *text = (const char *)embedded_part_names[table].bytes;
    tsv_row headings;
    tsv_take_row(&text, &headings);
    return text;
}

static uint64_t folded_hash(const char *name)
{
    name_key key;
    name_key_of(name, &key);
    name_key_fold(&key);
    return hash_text(key.text);
}

static alias_kind kind_named(const char *name)
{
    static const char *const names[] = {[ALIAS_FIRST_ID] = "first-id",
                                        [ALIAS_FIRST_NAME] = "first-name",
                                        [ALIAS_PLAIN] = "alias",
                                        [ALIAS_IN_SLOT] = "slot",
                                        [ALIAS_RACK] = "rack"};
    size_t kind = 0;
    while (kind < COUNT_OF(names) && strcmp(name, names[kind]) != 0)
        kind++;
    assert(kind < COUNT_OF(names));
    return (alias_kind)kind;
}

void part_aliases_read(const fray_catalogue *stock, part_aliases *aliases)
{
    for (const char *text = rows_of(ALIAS_TABLE); *text;) {
        tsv_row row;
        tsv_take_row(&text, &row);
        const fray_part *part = fray_catalogue_find(stock, row.cells[1]);
        assert(part && row.count == 3 && aliases->count < MAX_ALIASES);
        part_alias *alias = &aliases->items[aliases->count++];
        *alias = (part_alias){.hash = folded_hash(row.cells[0]),
                              .part = (int32_t)(part - fray_catalogue_part(stock, 0)),
                              .family = part->family,
                              .kind = kind_named(row.cells[2])};
        fray_text_copy(alias->text, sizeof alias->text, row.cells[0]);
    }
}

const part_alias *part_aliases_find(const part_aliases *aliases, const char *name,
                                    family_set families, alias_kind last)
{
    const uint64_t hash = folded_hash(name);
    for (const part_alias *alias = aliases->items; alias < aliases->items + aliases->count; alias++)
        if (alias->hash == hash && alias->kind <= last && (families & FAMILY_BIT(alias->family)) &&
            fray_names_match(alias->text, name))
            return alias;
    return NULL;
}

bool is_first_release_name(const char *name)
{
    name_key key;
    name_key_of(name, &key);
    for (const char *text = rows_of(FIRST_RELEASE_TABLE); *text;) {
        tsv_row row;
        tsv_take_row(&text, &row);
        for (size_t cell = 0; cell < row.count; cell++)
            if (name_key_matches(&key, row.cells[cell]))
                return true;
    }
    return false;
}
