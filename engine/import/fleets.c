#include "import/fleets.h"

#include "armada/member_tables.h"
#include "armada/short_numbers.h"
#include "armada/unit_types.h"
#include "core/text.h"

#include <string.h>

enum { LONGEST_QUOTATION = 100, PERCENT_A_LEVEL = 10 };

const member level_members[LEVEL_COUNT] = {TECH_MEMBERS(AS_MEMBER)};
const member resource_members[RESOURCE_COUNT] = {RESOURCE_MEMBERS(AS_MEMBER)};

static fray_error *error_of(const listed_fleets *listed)
{
    return &listed->in->shared->error;
}

/* Gives an error that is already set the term's line. */
static bool fail_at(const listed_fleets *listed, const term *at)
{
    reader_locate(listed->in, &at->place);
    return false;
}

static bool warn_of_unused(listed_fleets *listed)
{
    const int32_t count = listed->unused_count;
    const term *first = listed->first_unused;
    const term *last = listed->last_unused;
    listed->unused_count = 0;
    if (count <= 1)
        return count == 0 || reader_warn(listed->in, &first->place,
                                         "left out \"%s\", which no battle uses", first->text);
    return reader_warn(listed->in, &first->place,
                       "left out %d entries that no battle uses, from \"%s\" to \"%s\" on line %d",
                       count, first->text, last->text, last->place.line);
}

static bool take_unused(listed_fleets *listed, const term *name)
{
    if (listed->unused_count++ == 0)
        listed->first_unused = name;
    listed->last_unused = name;
    return true;
}

bool leave_out(listed_fleets *listed, const term *first, const term *end)
{
    char quotation[LONGEST_QUOTATION] = "";
    for (const term *each = first; each < end; each++)
        text_append(quotation, sizeof quotation, "%s%s", each > first ? " " : "", each->text);
    const term *name = first->is_number ? end - 1 : first;
    fray_error cause = {.message = ""};
    text_append(cause.message, sizeof cause.message, "%s",
                name->is_number ? "has no name beside it" : "names no unit, level or resource");
    if (!name->is_number && end - first <= 2) {
        const suggestion guess = armada_suggest_type(listed->armada, name->text);
        suggestion_append(&guess, &cause);
    }
    return warn_of_unused(listed) &&
           reader_warn(listed->in, &first->place, "left out \"%s\", which %s", quotation,
                       cause.message);
}

/* The fleet being read, which the term is now a part of. */
static listed_fleet *fleet_with(listed_fleets *listed, const term *part)
{
    listed_fleet *own = &listed->fleets[listed->side];
    if (!own->first_line)
        own->first_line = part->place.line;
    return own;
}

static bool refuse_repeat(const listed_fleets *listed, const term *name, const char *what,
                          int32_t line)
{
    return reader_fail(listed->in, &name->place,
                       "%s is given here and on line %d; give one fleet at a time, or put the "
                       "headings Attacker and Defender above two",
                       what, line);
}

/* A level or resource may be repeated with the same value, as a report's summary does. */
static bool set_once(const listed_fleets *listed, const term *name, const member *of, void *record,
                     double value, int32_t *line)
{
    if (*line && member_number(of, record) != value)
        return refuse_repeat(listed, name, of->name, *line);
    *line = name->place.line;
    return member_set(of, record, value, error_of(listed)) == FRAY_OK || fail_at(listed, name);
}

static bool cannot_fly(const fray_armada_type *type)
{
    return type->kind == FRAY_ARMADA_DEFENSE || type->like == SOLAR_SATELLITE ||
           type->like == CRAWLER;
}

static bool take_unit(listed_fleets *listed, const term *name, const term *number)
{
    const named_types unit = name->means.unit;
    if (unit.other >= 0) {
        error_ambiguous_unit(error_of(listed), listed->armada, name->text, unit);
        return fail_at(listed, name);
    }
    listed_fleet *own = fleet_with(listed, name);
    const member count = count_member(listed->armada, unit.type, UNITS_RANGE);
    if (own->unit_lines[unit.type])
        return refuse_repeat(listed, name, count.name, own->unit_lines[unit.type]);
    if (amount_parse(&count, own->fleet.units, number->text, error_of(listed)) != FRAY_OK)
        return fail_at(listed, number);
    own->unit_lines[unit.type] = name->place.line;
    own->has_units = true;
    own->is_on_planet |=
        own->fleet.units[unit.type] && cannot_fly(&listed->armada->types[unit.type]);
    return true;
}

/* A combat report gives a level as its bonus, as in "Weapons: 130%". */
static bool parse_level(const listed_fleets *listed, const member *of, const term *number,
                        double *level)
{
    char text[FRAY_NAME_SIZE];
    fray_text_copy(text, sizeof text, number->text);
    char *end = text + strlen(text) - 1;
    const bool is_bonus = *end == '%';
    if (is_bonus)
        end[end[-1] == ' ' ? -1 : 0] = '\0';
    member unlimited = *of;
    unlimited.high = INT32_MAX;
    fray_armada_tech tech = {0};
    if (amount_parse(&unlimited, &tech, text, error_of(listed)) != FRAY_OK)
        return fail_at(listed, number);
    *level = member_number(of, &tech) / (is_bonus ? PERCENT_A_LEVEL : 1);
    return true;
}

static bool set_level(listed_fleets *listed, const term *name, int32_t index, double level)
{
    listed_fleet *own = fleet_with(listed, name);
    return set_once(listed, name, &level_members[index], &own->fleet.tech, level,
                    &own->level_lines[index]);
}

static bool take_level(listed_fleets *listed, const term *name, const term *number, int32_t index)
{
    double level = 0;
    return parse_level(listed, &level_members[index], number, &level) &&
           set_level(listed, name, index, level);
}

/* From "16-15-16", or from one level for all three. */
static bool take_all_levels(listed_fleets *listed, const term *name, const term *number)
{
    const bool is_triple = is_level_triple(number->text);
    fray_armada_tech tech = {0};
    if (is_triple && level_triple_parse(number->text, &tech, error_of(listed)) != FRAY_OK)
        return fail_at(listed, number);
    for (int32_t index = 0; index < LEVEL_COUNT; index++)
        if (is_triple ? !set_level(listed, name, index, member_number(&level_members[index], &tech))
                      : !take_level(listed, name, number, index))
            return false;
    return true;
}

static bool take_resource(listed_fleets *listed, const term *name, const term *number)
{
    if (listed->side == FRAY_ATTACKER || listed->section == HEADING_BUILDINGS ||
        listed->section == HEADING_SPOILS)
        return reader_warn(listed->in, &name->place,
                           "left out \"%s\", which is not among the planet's resources here",
                           name->text);
    const member *of = &resource_members[name->means.index];
    fray_armada_resources amount = {0};
    if (amount_parse(of, &amount, number->text, error_of(listed)) != FRAY_OK)
        return fail_at(listed, number);
    fleet_with(listed, name)->is_on_planet = true;
    return set_once(listed, name, of, &listed->resources, member_number(of, &amount),
                    &listed->resource_lines[name->means.index]);
}

/* A number beside a heading is a total, or a fleet's number. */
static bool take_heading(listed_fleets *listed, const term *name, const term *number)
{
    const heading found = (heading)name->means.index;
    if (found == HEADING_ATTACKER || found == HEADING_DEFENDER) {
        if (listed->fleets[found].first_line)
            return reader_fail(listed->in, &name->place,
                               "the %s has a fleet on line %d already; give one fleet a side",
                               fray_side_name((fray_side)found), listed->fleets[found].first_line);
        listed->side = (int32_t)found;
    }
    if (found != HEADING_COLUMN)
        listed->section = found;
    listed->fleets[listed->side].is_on_planet |=
        found == HEADING_PLANET || found == HEADING_BUILDINGS;
    if (number && found == HEADING_RESEARCH && is_level_triple(number->text))
        return take_all_levels(listed, name, number);
    return !number || reader_warn(listed->in, &number->place,
                                  "left out \"%s\", the number beside the heading \"%s\"",
                                  number->text, name->text);
}

/* Refuses a number that may not be all that was written, or that may be two. */
static bool check_number(const listed_fleets *listed, const term *number)
{
    const term *after = number + 1;
    if (after->touches_number && after->means.kind == MEANS_NOTHING)
        return reader_fail(listed->in, &number->place,
                           "\"%s%s\" is not a number; the suffixes are k, M, Mn and Bn",
                           number->text, after->text);
    return !number->in_bare_commas ||
           reader_fail(listed->in, &number->place,
                       "\"%s\" could be one number or several, as commas also part this line; "
                       "write it without commas",
                       number->text);
}

static bool is_unused(const listed_fleets *listed, const term *name)
{
    return name->means.kind == MEANS_UNUSED ||
           (name->means.kind == MEANS_UNIT && listed->section == HEADING_RESEARCH &&
            is_short_for_research(name->text));
}

bool take_entry(listed_fleets *listed, const term *name, const term *number)
{
    const meaning_kind kind = name->means.kind;
    if (is_unused(listed, name))
        return take_unused(listed, name);
    if (!warn_of_unused(listed))
        return false;
    if (kind == MEANS_HEADING)
        return take_heading(listed, name, number);
    if (kind == MEANS_NOTHING) {
        term pair[] = {*name, number ? *number : *name};
        if (number && number < name) {
            pair[0] = *number;
            pair[1] = *name;
        }
        return leave_out(listed, pair, pair + (number ? 2 : 1));
    }
    if (!number)
        return reader_warn(listed->in, &name->place, "left out \"%s\", which has no number",
                           name->text);
    if (!check_number(listed, number))
        return false;
    return kind == MEANS_UNIT       ? take_unit(listed, name, number)
           : kind == MEANS_LEVEL    ? take_level(listed, name, number, name->means.index)
           : kind == MEANS_RESOURCE ? take_resource(listed, name, number)
                                    : take_all_levels(listed, name, number);
}

bool finish_fleets(listed_fleets *listed)
{
    const listed_fleet *unheaded = &listed->fleets[NO_SIDE];
    const bool has_sides =
        listed->fleets[FRAY_ATTACKER].first_line || listed->fleets[FRAY_DEFENDER].first_line;
    const node place = {.kind = NODE_TEXT, .line = unheaded->first_line, .text = ""};
    if (!warn_of_unused(listed))
        return false;
    if (!unheaded->first_line && has_sides)
        return true;
    if (!unheaded->first_line) {
        const fray_warnings *warnings = listed->in->shared->warnings;
        (void)reader_fail(listed->in, &place,
                          "found no unit with a count, as in \"Cruiser 200\"; names are read in "
                          "English");
        if (warnings && listed->in->shared->warning_count > 0) {
            const fray_error *first =
                &warnings->items[warnings->count - (size_t)listed->in->shared->warning_count];
            text_append(error_of(listed)->message, FRAY_MESSAGE_SIZE, ". Line %d: %s", first->line,
                        first->message);
        }
        return false;
    }
    listed_fleet *own = &listed->fleets[unheaded->is_on_planet ? FRAY_DEFENDER : FRAY_ATTACKER];
    if (own->first_line || (has_sides && !unheaded->has_units && !unheaded->is_on_planet))
        return reader_fail(listed->in, &place,
                           "this could belong to either side; put it below the heading Attacker or "
                           "Defender");
    *own = *unheaded;
    return true;
}
