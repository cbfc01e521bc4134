/* catalogue: the parts, family by family, or all the figures of one. */
#include "inputs.h"
#include "text/output.h"
#include "text/table.h"

#include <string.h>

typedef struct listed_column {
    const char *key;
    const char *heading;
    void (*add_cell)(table *to, const char *text);
} listed_column;

/* A family's table has those of these columns that its parts have. */
static const listed_column columns[] = {
    {"id", "Id", table_text},
    {"name", "Name", table_text},
    {"rotp_name", "In ROTP", table_text},
    {"level", "Level", table_right},
    {"space", "Space", table_right},
    {"hit_points", "Hit points", table_right},
    {"defense", "Defense", table_right},
    {"hit_multiplier", "Hit points x", table_right},
    {"warp", "Warp", table_right},
    {"power_output", "Output", table_right},
    {"combat_speed", "Speed", table_right},
    {"attack", "Attack", table_right},
    {"absorb", "Absorbs", table_right},
    {"missile_defense", "Defense", table_right},
    {"min_damage", "Damage", table_right},
    {"range", "Range", table_right},
    {"speed", "Speed", table_right},
    {"shots", "Shots", table_right},
    {"thrust", "Thrust", table_right},
    {"size", "Size", table_right},
    {"power", "Power", table_right},
    {"cost", "Cost", table_right},
};

/* Figures that most parts leave at the usual value are listed in a last column. */
static const struct {
    const char *key;
    double usual;
} notes[] = {
    {"attacks", 1},     {"warheads", 1},         {"listed_warheads", 1}, {"shield_multiplier", 1},
    {"streaming", 0},   {"computer_bonus", 0},   {"damage_loss", 0},     {"restricted", 0},
    {"monster", 0},     {"attack_bonus", 0},     {"defense_bonus", 0},   {"initiative_bonus", 0},
    {"speed_bonus", 0}, {"hit_point_factor", 1}, {"space_factor", 1},    {"ship_factor", 1},
    {"base_factor", 1}, {"hidden", 0},           {"immobile", 0},        {"works_in_nebula", 0},
};

/* The figure called `key`, or its four by hull size as in "3/5/20/100". */
static line cell_text(const fray_part *part, const char *key)
{
    line cell = {""};
    const size_t length = strlen(key);
    fray_figure figure;
    for (int32_t index = 0; fray_part_figure(part, index, &figure); index++) {
        if (strncmp(figure.key, key, length) != 0)
            continue;
        bool matches = !figure.key[length];
        for (fray_size size = 0; !matches && size < FRAY_SIZE_COUNT; size++)
            matches = strcmp(figure.key + length + 1, fray_size_name(size)) == 0;
        if (matches)
            line_add(&cell, "/", "%s", figure.text);
    }
    if (strcmp(key, "min_damage") == 0 && part->max_damage > part->min_damage)
        line_add(&cell, "-", "%d", part->max_damage);
    if (strcmp(cell.text, "-1") == 0 && strcmp(key, "shots") == 0)
        return (line){"unlimited"};
    return cell;
}

static bool is_noteworthy(const fray_figure *figure)
{
    if (figure->in_params)
        return figure->number != (strcmp(figure->key, "beam_shield_multiplier") == 0);
    for (size_t index = 0; index < COUNT_OF(notes); index++)
        if (strcmp(figure->key, notes[index].key) == 0)
            return figure->number != notes[index].usual;
    return false;
}

static line notes_text(const fray_part *part)
{
    line text = {""};
    if (part->custom)
        line_add(&text, "", "custom");
    /* The id of a monster's special does not tell what kind of device it is. */
    if (part->family == FRAY_FAMILY_SPECIAL && (part->restricted || part->custom))
        line_add(&text, ", ", "family %s", fray_device_name(part->device));
    fray_figure figure;
    for (int32_t index = 0; fray_part_figure(part, index, &figure); index++) {
        if (!is_noteworthy(&figure))
            continue;
        line_add(&text, ", ", "%s", figure.key);
        if (figure.type != FRAY_FIGURE_FLAG)
            line_add(&text, " ", "%s", figure.text);
    }
    return text;
}

/* The sizes and prices of specials would crowd out what they do. */
static bool shows_column(const fray_part *first, const listed_column *column)
{
    const line cell = cell_text(first, column->key);
    const bool by_hull = column->add_cell == table_right && strchr(cell.text, '/');
    return cell.text[0] && !(by_hull && first->family == FRAY_FAMILY_SPECIAL);
}

static exit_code print_family(const fray_part *const *parts, size_t count)
{
    const listed_column *shown[COUNT_OF(columns)];
    size_t shown_count = 0;
    table rows = table_start(2);
    for (const listed_column *column = columns; column < columns + COUNT_OF(columns); column++) {
        if (shows_column(parts[0], column)) {
            shown[shown_count++] = column;
            table_text(&rows, column->heading);
        }
    }
    table_end_row(&rows);
    for (size_t index = 0; index < count; index++) {
        for (size_t column = 0; column < shown_count; column++)
            shown[column]->add_cell(&rows, cell_text(parts[index], shown[column]->key).text);
        table_text(&rows, notes_text(parts[index]).text);
        table_end_row(&rows);
    }
    puts(fray_family_name(parts[0]->family));
    return table_print(&rows);
}

/* `parts` are grouped by family. */
static exit_code print_families(const fray_part *const *parts, size_t count)
{
    exit_code code = EXIT_DONE;
    for (size_t first = 0, end = 0; code == EXIT_DONE && first < count; first = end) {
        while (end < count && parts[end]->family == parts[first]->family)
            end++;
        if (first > 0)
            putchar('\n');
        code = print_family(parts + first, end - first);
    }
    return code;
}

static exit_code print_part(const fray_part *part)
{
    table rows = table_start(0);
    fray_figure figure;
    for (int32_t index = 0; fray_part_figure(part, index, &figure); index++) {
        line key = {""};
        line_add(&key, "", "%s%s", figure.in_params ? "params." : "", figure.key);
        table_text(&rows, key.text);
        /* A path may be longer than a figure's text. */
        table_text(&rows, strcmp(figure.key, "art") == 0 ? part->art : figure.text);
        table_end_row(&rows);
    }
    return table_print(&rows);
}

/* Whether `name` means the family: in the singular too, and "weapons" for any family of weapons. */
static bool family_is_called(fray_family family, const char *name)
{
    static const char *const endings[] = {"", "s", "es"};
    for (size_t index = 0; index < COUNT_OF(endings); index++) {
        line whole = {""};
        line_add(&whole, "", "%s%s", name, endings[index]);
        if (fray_names_match(whole.text, fray_family_name(family)) ||
            (fray_family_is_weapon(family) && fray_names_match(whole.text, "weapons")))
            return true;
    }
    return false;
}

static exit_code list_part(const request *asked, const fray_catalogue *catalogue, const char *name)
{
    fray_error error;
    const fray_part *part = fray_catalogue_lookup(catalogue, name, &error);
    if (part)
        return asked->json ? print_json_text(fray_parts_json(&part, 1)) : print_part(part);
    line families = {""};
    for (fray_family family = 0; family < FRAY_FAMILY_COUNT; family++)
        line_add(&families, ", ", "%s", fray_family_name(family));
    return report_usage(asked->command, "%s (the families are %s)", error.message, families.text);
}

static exit_code list_parts(const request *asked, const fray_catalogue *catalogue)
{
    const char *name = asked->operand_count > 0 ? asked->operands[0] : NULL;
    const fray_part *parts[FRAY_MAX_PARTS];
    size_t count = 0;
    for (fray_family family = 0; family < FRAY_FAMILY_COUNT; family++) {
        if (name && !family_is_called(family, name))
            continue;
        for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++)
            if (fray_catalogue_part(catalogue, index)->family == family)
                parts[count++] = fray_catalogue_part(catalogue, index);
    }
    if (name && count == 0)
        return list_part(asked, catalogue, name);
    return asked->json ? print_json_text(fray_parts_json(parts, count))
                       : print_families(parts, count);
}

static exit_code list_catalogue(const request *asked)
{
    fray_catalogue *catalogue = load_catalogue(asked);
    const exit_code code = catalogue ? list_parts(asked, catalogue) : EXIT_FAILED;
    fray_catalogue_destroy(catalogue);
    return code;
}

const command catalogue_command = {
    .name = "catalogue",
    .operands = "[FAMILY|PART]",
    .summary = "List the parts, or every figure of one",
    .details = "FAMILY is hulls, beams, specials and so on, or weapons. Figures are before\n"
               "miniaturisation, and 3/5/20/100 is for a small, medium, large and huge hull.",
    .most_operands = 1,
    .run = list_catalogue,
};
