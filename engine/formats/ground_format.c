/* The keys of a ground scenario. */
#include "core/text.h"
#include "formats/scenario_format.h"
#include "ground/scenario.h"

#include <string.h>

enum {
    /* Blocks may overlap, so the size of the field does not bound the work of reading them. */
    MOST_CELLS_LISTED = 16 * FRAY_GROUND_MAX_SIZE * FRAY_GROUND_MAX_SIZE,
    /* A field of more is written as a map, which fits a file whatever is on it. */
    MOST_BLOCKS_WRITTEN = 10000,
};

/* By fray_ground_kind. */
static const char map_marks[] = ".dj";
static const char *const kind_names[] = {"nothing", "droid", "jedi"};

typedef struct block {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} block;

static fray_ground *ground_of(const void *scenario)
{
    return ((const fray_scenario *)scenario)->ground;
}

static bool read_size(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    if (!is_pair(value))
        return reader_fail(in, value, "size is written [width, height], as in [96, 64]");
    return read_pair(in, ground_size_members, value, ground_of(record));
}

static json_t *write_size(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)of;
    (void)defaults;
    return json_pack("[ii]", ground_of(record)->width, ground_of(record)->height);
}

#define AS_KEY(rule) {.value = rule}, // NOLINT(bugprone-macro-parentheses): it is an initialiser
static const key rules_keys[] = {GROUND_RULES(AS_KEY)};
static const schema rules_schema = SCHEMA("the rules", rules_keys);

static bool read_rules(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    return read_mapping(in, value, &rules_schema, &ground_of(record)->rules);
}

static json_t *write_rules(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    return unless_empty(
        write_mapping(out, &rules_schema, &ground_of(record)->rules, &ground_of(defaults)->rules));
}

static bool read_block(const reader *in, const node *value, const fray_ground *ground, block *read)
{
    if (value->kind != NODE_LIST || (value->count != 2 && value->count != 4))
        return reader_fail(in, value,
                           "a cell is written [x, y] and a block [x, y, width, height], as in "
                           "[56, 31, 4, 4]");
    *read = (block){.width = 1, .height = 1};
    const member members[] = {
        MEMBER("x", block, x, 0, ground->width - 1),
        MEMBER("y", block, y, 0, ground->height - 1),
        MEMBER("width", block, width, 1, ground->width),
        MEMBER("height", block, height, 1, ground->height),
    };
    bool valid = true;
    const node *number = value->first;
    for (int32_t index = 0; valid && index < value->count; index++, number = number->next)
        valid = read_member(in, &members[index], number, read);
    const fray_square last = {read->x + read->width - 1, read->y + read->height - 1};
    if (valid && (last.x >= ground->width || last.y >= ground->height))
        valid = reader_fail(in, value, "this block reaches [%d, %d]", last.x, last.y);
    fray_error *error = &in->shared->error;
    if (!valid)
        text_append(error->message, sizeof error->message,
                    " (the field runs from [0, 0] to [%d, %d])", ground->width - 1,
                    ground->height - 1);
    return valid;
}

static bool place_block(const reader *in, const node *value, fray_ground *ground, block area,
                        fray_ground_kind kind)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (ground->cells[y][x] != FRAY_GROUND_EMPTY && ground->cells[y][x] != kind)
                return reader_fail(in, value, "a %s is already at [%d, %d]",
                                   kind_names[ground->cells[y][x]], x, y);
    const int32_t repeated =
        area.width * area.height -
        fray_ground_fill(ground, (fray_square){area.x, area.y}, area.width, area.height, kind);
    return repeated == 0 ||
           reader_warn(in, value, "%d cell%s here already had a %s, and no cell holds two",
                       repeated, repeated == 1 ? "" : "s", kind_names[kind]);
}

static bool read_blocks(const reader *in, const node *list, fray_ground *ground,
                        fray_ground_kind kind)
{
    /* A list of numbers is a lone cell or block. */
    const bool lone = list->kind != NODE_LIST || (list->first && list->first->kind == NODE_TEXT);
    int32_t listed = 0;
    for (const node *item = lone ? list : list->first; item; item = next_item(list, item)) {
        block area;
        if (!read_block(in, item, ground, &area))
            return false;
        listed += area.width * area.height;
        if (listed > MOST_CELLS_LISTED)
            return reader_fail(in, item, "these blocks overlap too much: the limit is %d cells",
                               MOST_CELLS_LISTED);
        if (!place_block(in, item, ground, area, kind))
            return false;
    }
    return true;
}

static bool read_jedi(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    return read_blocks(in, value, record, FRAY_GROUND_JEDI);
}

static bool read_droids(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    return read_blocks(in, value, record, FRAY_GROUND_DROID);
}

static bool read_attacker(const reader *in, const key *of, const node *value, void *record)
{
    static const key keys[] = {{KEY("jedi", read_jedi)}};
    static const schema side = SCHEMA("the attacker", keys);
    (void)of;
    return read_mapping(in, value, &side, ground_of(record));
}

static bool read_defender(const reader *in, const key *of, const node *value, void *record)
{
    static const key keys[] = {{KEY("droids", read_droids)}};
    static const schema side = SCHEMA("the defender", keys);
    (void)of;
    return read_mapping(in, value, &side, ground_of(record));
}

static bool read_row(const reader *in, const node *value, const char *row, size_t length,
                     fray_ground *ground, int32_t y)
{
    while (length > 0 && (row[length - 1] == ' ' || row[length - 1] == '\t'))
        length--;
    if (y >= ground->height || length > (size_t)ground->width)
        return reader_fail(in, value, "the map is %s than the field, whose size is [%d, %d]",
                           y >= ground->height ? "taller" : "wider", ground->width, ground->height);
    for (size_t x = 0; x < length; x++) {
        const char *mark = strchr(map_marks, row[x] == 'D' ? 'd' : row[x] == 'J' ? 'j' : row[x]);
        if (!mark)
            return reader_fail(in, value,
                               "the map's cell [%zu, %d] must be d for a droid, j for a jedi or a "
                               "dot for grass",
                               x, y);
        ground->cells[y][x] = (uint8_t)(mark - map_marks);
    }
    return true;
}

/* An item may hold several rows, so that a small map can be one block of text. */
static bool read_map(const reader *in, const key *of, const node *list, void *record)
{
    (void)of;
    int32_t y = 0;
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        if (!expect_text(in, item, "a row of the map"))
            return false;
        const char *row = item->text;
        do {
            const size_t length = strcspn(row, "\n");
            if (!read_row(in, item, row, length, ground_of(record), y++))
                return false;
            row += length + (row[length] == '\n');
        } while (*row);
    }
    return true;
}

static bool holds_run(const fray_ground *ground, int32_t x, int32_t y, int32_t width,
                      fray_ground_kind kind)
{
    if (y < 0 || y >= ground->height)
        return false;
    const uint8_t *row = ground->cells[y];
    if ((x > 0 && row[x - 1] == kind) || (x + width < ground->width && row[x + width] == kind))
        return false;
    for (int32_t along = x; along < x + width; along++)
        if (row[along] != kind)
            return false;
    return true;
}

/* A block is a whole run of a row, with the equal runs straight below it. Finds the first that
 * starts after `found`, which is all zeroes at first. */
static bool next_block(const fray_ground *ground, fray_ground_kind kind, block *found)
{
    for (int32_t y = found->y, x = found->x + found->width; y < ground->height; y++, x = 0) {
        while (x < ground->width) {
            int32_t width = 0;
            while (x + width < ground->width && ground->cells[y][x + width] == kind)
                width++;
            if (width > 0 && !holds_run(ground, x, y - 1, width, kind)) {
                *found = (block){x, y, width, 1};
                while (holds_run(ground, x, y + found->height, width, kind))
                    found->height++;
                return true;
            }
            x += width + 1;
        }
    }
    return false;
}

static bool needs_map(const fray_ground *ground)
{
    int32_t count = 0;
    for (fray_ground_kind kind = FRAY_GROUND_DROID; kind <= FRAY_GROUND_JEDI; kind++)
        for (block each = {0}; count <= MOST_BLOCKS_WRITTEN && next_block(ground, kind, &each);)
            count++;
    return count > MOST_BLOCKS_WRITTEN;
}

static json_t *write_blocks(const fray_ground *ground, fray_ground_kind kind, const char *name)
{
    if (needs_map(ground))
        return json_null();
    json_t *list = json_array();
    for (block each = {0}; list && next_block(ground, kind, &each);)
        list = json_with_item(list,
                              each.width * each.height == 1
                                  ? json_pack("[ii]", each.x, each.y)
                                  : json_pack("[iiii]", each.x, each.y, each.width, each.height));
    return json_with(json_object(), name, list);
}

static json_t *write_attacker(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)of;
    (void)defaults;
    return write_blocks(ground_of(record), FRAY_GROUND_JEDI, "jedi");
}

static json_t *write_defender(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)of;
    (void)defaults;
    return write_blocks(ground_of(record), FRAY_GROUND_DROID, "droids");
}

static json_t *write_map(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)of;
    (void)defaults;
    const fray_ground *ground = ground_of(record);
    if (!needs_map(ground))
        return json_null();
    json_t *rows = json_array();
    for (int32_t y = 0; rows && y < ground->height; y++) {
        char row[FRAY_GROUND_MAX_SIZE];
        for (int32_t x = 0; x < ground->width; x++)
            row[x] = map_marks[ground->cells[y][x]];
        rows = json_with_item(rows, json_stringn(row, (size_t)ground->width));
    }
    return rows;
}

static const key ground_keys[] = {
    SCENARIO_KEYS,
    {KEY("size", read_size), .write = write_size},
    {KEY("rules", read_rules), .write = write_rules},
    {KEY("map", read_map), .write = write_map},
    {KEY("attacker", read_attacker), .write = write_attacker},
    {KEY("defender", read_defender), .write = write_defender},
};

const scenario_format ground_format = {SCHEMA("a ground scenario", ground_keys),
                                       embedded_ground_scenarios};
