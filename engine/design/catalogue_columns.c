#include "design/catalogue_columns.h"

#include "core/decimal.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "design/device_types.h"

#include <starfray/design.h>

#include <string.h>

#define MIN_SPEED 0.5

enum {
    HULL = FAMILY_BIT(FRAY_FAMILY_HULL),
    ARMOR = FAMILY_BIT(FRAY_FAMILY_ARMOR),
    ENGINE = FAMILY_BIT(FRAY_FAMILY_ENGINE),
    MANEUVER = FAMILY_BIT(FRAY_FAMILY_MANEUVER),
    COMPUTER = FAMILY_BIT(FRAY_FAMILY_COMPUTER),
    SHIELD = FAMILY_BIT(FRAY_FAMILY_SHIELD),
    ECM = FAMILY_BIT(FRAY_FAMILY_ECM),
    BEAM = FAMILY_BIT(FRAY_FAMILY_BEAM),
    MISSILE = FAMILY_BIT(FRAY_FAMILY_MISSILE),
    TORPEDO = FAMILY_BIT(FRAY_FAMILY_TORPEDO),
    SPECIAL = FAMILY_BIT(FRAY_FAMILY_SPECIAL),
    PLANETARY = FAMILY_BIT(FRAY_FAMILY_PLANETARY_SHIELD),
    RACE = FAMILY_BIT(FRAY_FAMILY_RACE),
    WEAPON = FAMILIES_WEAPON,
    SALVO = MISSILE | TORPEDO,
    RESEARCHED = FAMILIES_ALL ^ (HULL | RACE),
    POWERED_BY_HULL = COMPUTER | SHIELD | ECM | SPECIAL,
    SIZED_BY_HULL = POWERED_BY_HULL | ARMOR,
    SIZED = SIZED_BY_HULL | ENGINE | WEAPON,
};

CHOICE_NAMES(field_names, fray_field, fray_field_name)
CHOICE_NAMES(size_names, fray_size, fray_size_name)
CHOICE_NAMES(device_names, fray_device, fray_device_name)

// clang-format off
#define SPAN(key, path, count, owners, low, high) \
    {MEMBER(key, fray_part, path, low, high), owners, count, false}
#define NUMBER(name, owners, low, high) SPAN(#name, name, 1, owners, low, high)
#define FLAG(name, owners) NUMBER(name, owners, 0, 1)
#define TEXT(name, owners) {TEXT_MEMBER(#name, fray_part, name), owners, 1, false}
#define CHOICE(key, path, owners, names) {CHOICE_MEMBER(key, fray_part, path, names), owners, 1, false}
#define AMOUNT(key, path, count, owners) SPAN(key, path, count, owners, 0, MAX_AMOUNT)
#define ON_HULL(name, size) name[FRAY_SIZE_##size]
#define BY_HULL(name, owners) \
    AMOUNT(#name "_small", ON_HULL(name, SMALL), 1, owners), \
    AMOUNT(#name "_medium", ON_HULL(name, MEDIUM), 1, owners), \
    AMOUNT(#name "_large", ON_HULL(name, LARGE), 1, owners), \
    AMOUNT(#name "_huge", ON_HULL(name, HUGE), 1, owners)
// clang-format on

_Static_assert(offsetof(fray_part, max_damage) == offsetof(fray_part, min_damage) + sizeof(int32_t),
               "`damage` spans both");
_Static_assert(offsetof(fray_part, listed_warheads) ==
                   offsetof(fray_part, warheads) + sizeof(int32_t),
               "a torpedo's `warheads` spans both");

static const column family_columns[] = {
    TEXT(id, FAMILIES_ALL),
    TEXT(name, FAMILIES_ALL),
    CHOICE("field", field, RESEARCHED, field_names),
    NUMBER(level, RESEARCHED, 0, FRAY_MAX_TECH),
    CHOICE("family", device, SPECIAL, device_names),
    TEXT(exclusive_group, SPECIAL),
    FLAG(miniaturizes, SIZED),
    FLAG(restricted, RESEARCHED | HULL),
    FLAG(hidden, RESEARCHED | HULL),

    AMOUNT("size", size[0], FRAY_SIZE_COUNT, SIZED),
    BY_HULL(size, SIZED_BY_HULL),
    AMOUNT("power", power[0], FRAY_SIZE_COUNT, POWERED_BY_HULL | WEAPON),
    BY_HULL(power, POWERED_BY_HULL),
    AMOUNT("cost", cost[0], FRAY_SIZE_COUNT, SIZED | PLANETARY),
    BY_HULL(cost, SIZED_BY_HULL),
    NUMBER(base_cost, ARMOR | COMPUTER | SHIELD | ECM | MISSILE, 0, MAX_AMOUNT),
    NUMBER(moo1_cost, WEAPON, 0, MAX_AMOUNT),

    /* No ship is free, so a budget always buys a finite fleet. */
    SPAN("cost", cost[0], FRAY_SIZE_COUNT, HULL, 1, MAX_AMOUNT),
    CHOICE("size_class", size_class, HULL, size_names),
    NUMBER(space, HULL, 1, MAX_SPACE),
    NUMBER(hit_points, HULL, 1, MAX_AMOUNT),
    NUMBER(defense, HULL, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(hull_points, HULL, 0, MAX_AMOUNT),
    FLAG(monster, HULL),
    FLAG(immobile, HULL),
    TEXT(art, HULL),

    FLAG(reinforced, ARMOR),
    NUMBER(hit_multiplier, ARMOR, 0.01, 1000),
    NUMBER(warp, ENGINE, 1, MAX_LEVEL),
    NUMBER(power_output, ENGINE, 1, MAX_AMOUNT),
    SPAN("class", maneuver_class, 1, MANEUVER, 1, MAX_LEVEL),
    NUMBER(combat_speed, MANEUVER, 1, FRAY_MAX_SPEED),
    AMOUNT("thrust", thrust[0], FRAY_SIZE_COUNT, MANEUVER),
    BY_HULL(thrust, MANEUVER),
    NUMBER(attack, COMPUTER, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(absorb, SHIELD | PLANETARY, 0, MAX_DAMAGE),
    FLAG(works_in_nebula, SHIELD),
    NUMBER(missile_defense, ECM, -MAX_LEVEL, MAX_LEVEL),

    NUMBER(mount_factor, BEAM | MISSILE, 0.1, 100),
    FLAG(heavy, BEAM),
    SPAN("damage", min_damage, 2, WEAPON, 0, MAX_DAMAGE),
    NUMBER(min_damage, WEAPON, 0, MAX_DAMAGE),
    NUMBER(max_damage, WEAPON, 0, MAX_DAMAGE),
    NUMBER(range, WEAPON, 1, MAX_RANGE),
    NUMBER(attacks, BEAM, 1, 100),
    NUMBER(shield_multiplier, BEAM, 0, 1),
    FLAG(streaming, BEAM),
    NUMBER(computer_bonus, BEAM | SALVO, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(shots, WEAPON & ~BEAM, FRAY_UNLIMITED, MAX_SHOTS),
    NUMBER(cooldown, SALVO, 1, 100),
    NUMBER(bombard_shots, WEAPON, 0, 100),
    NUMBER(speed, SALVO, MIN_SPEED, MAX_RANGE),
    NUMBER(warheads, MISSILE, 1, 100),
    SPAN("warheads", warheads, 2, TORPEDO, 1, 100),
    NUMBER(listed_warheads, TORPEDO, 1, 100),
    NUMBER(damage_loss, TORPEDO, 0, MAX_DAMAGE),
    NUMBER(asteroid_loss_pct, SALVO, 0, 100),
    NUMBER(base_range, MISSILE, 0, 2 * MAX_RANGE),
    NUMBER(base_speed, MISSILE, 0, MAX_RANGE),
    NUMBER(ship_factor, SALVO, 0.01, 100),
    NUMBER(base_factor, MISSILE, 0.01, 100),

    TEXT(rotp_name, RACE),
    NUMBER(attack_bonus, SPECIAL | RACE, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(defense_bonus, SPECIAL | RACE, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(initiative_bonus, HULL | SPECIAL | RACE, -MAX_LEVEL, MAX_LEVEL),
    NUMBER(speed_bonus, SPECIAL, -MAX_LEVEL, MAX_LEVEL),
    FLAG(is_weapon, SPECIAL),
    NUMBER(range, SPECIAL, 0, MAX_RANGE),
    NUMBER(hit_point_factor, RACE, 0.01, 100),
    NUMBER(space_factor, RACE, 0.01, 100),
    CHOICE("preferred_hull", preferred_hull, RACE, size_names),
    FLAG(fusion_only, RACE),
    {.owners = 0},
};

static const column *first_column(column_table table)
{
    return table == COLUMNS_OF_FAMILY ? family_columns : device_columns;
}

static bool has_column(column_table table, const fray_part *part, const column *of)
{
    const uint32_t owner =
        table == COLUMNS_OF_FAMILY ? (uint32_t)part->family : (uint32_t)part->device;
    return (of->owners >> owner) & 1;
}

const column *column_next(column_table table, const fray_part *part, const column *previous)
{
    for (const column *next = previous ? previous + 1 : first_column(table); next->owners; next++)
        if (has_column(table, part, next))
            return next;
    return NULL;
}

bool column_is_shorthand(const fray_part *part, const column *of)
{
    const column *next = of->span > 1 ? column_next(COLUMNS_OF_FAMILY, part, of) : NULL;
    return next && next->value.offset == of->value.offset;
}

bool column_is_unused_addition(const fray_part *part, const column *of)
{
    static const struct {
        size_t offset;
        uint32_t families;
    } additions[] = {
        {offsetof(fray_part, ship_factor), SALVO},
        {offsetof(fray_part, base_factor), MISSILE},
        {offsetof(fray_part, restricted), HULL},
        {offsetof(fray_part, hidden), RESEARCHED | HULL},
        {offsetof(fray_part, immobile), HULL},
        {offsetof(fray_part, art), HULL},
        {offsetof(fray_part, initiative_bonus), HULL},
        {offsetof(fray_part, works_in_nebula), SHIELD},
        {offsetof(fray_part, params.ignores_interdictor), SPECIAL},
    };
    const fray_part defaults = part_defaults(part->family);
    for (size_t index = 0; index < COUNT_OF(additions); index++)
        if (of->value.offset == additions[index].offset &&
            (additions[index].families & FAMILY_BIT(part->family)))
            return member_equal(&of->value, part, &defaults);
    return false;
}

static void report_unknown_column(column_table table, const fray_part *part, const char *name,
                                  fray_error *error)
{
    if (table == COLUMNS_OF_FAMILY)
        error_set(error, FRAY_INVALID, name, "%s has no key \"%s\"", family_noun(part->family),
                  name);
    else
        error_set(error, FRAY_INVALID, name, "a special of family %s has no parameter \"%s\"",
                  fray_device_name(part->device), name);
    suggestion guess = suggestion_for(name);
    for (const column *each = NULL; (each = column_next(table, part, each));)
        suggestion_offer(&guess, each->value.name, each->value.name);
    suggestion_append(&guess, error);
}

const column *column_find(column_table table, const fray_part *part, const char *name,
                          fray_error *error)
{
    /* The exact spelling is tried first, as it is the usual one and much quicker to compare. */
    for (const column *each = NULL; (each = column_next(table, part, each));)
        if (strcmp(name, each->value.name) == 0)
            return each;
    for (const column *each = NULL; (each = column_next(table, part, each));)
        if (names_same(name, each->value.name))
            return each;
    report_unknown_column(table, part, name, error);
    return NULL;
}

static member spanned(const column *of, size_t index)
{
    member value = of->value;
    value.offset += index * value.size;
    return value;
}

fray_status column_parse(const column *of, fray_part *part, const char *text, fray_error *error)
{
    if (of->value.offset == offsetof(fray_part, shots) && names_same(text, "unlimited"))
        text = "-1";
    fray_status status = FRAY_OK;
    for (size_t index = 0; status == FRAY_OK && index < of->span; index++) {
        const member value = spanned(of, index);
        status = member_parse(&value, part, text, error);
    }
    return status;
}

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

static fray_status parse_param(fray_part *part, char *pair, uint64_t *seen, fray_error *error)
{
    char *equals = strchr(pair, '=');
    if (!equals)
        return error_invalid(error, "", "params must read key=value;key=value, not \"%s\"", pair);
    *equals = '\0';
    const column *param = column_find(COLUMNS_OF_DEVICE, part, trimmed(pair), error);
    if (!param)
        return FRAY_INVALID;
    const uint64_t bit = UINT64_C(1) << (param - device_columns);
    if (*seen & bit)
        return error_invalid(error, "", "%s is given twice", param->value.name);
    *seen |= bit;
    return column_parse(param, part, trimmed(equals + 1), error);
}

fray_status params_parse(fray_part *part, const char *text, fray_error *error)
{
    char pairs[FRAY_DESCRIPTION_SIZE];
    if (!fray_text_copy(pairs, sizeof pairs, text))
        return error_invalid(error, "", "params is too long: the limit is %zu bytes",
                             sizeof pairs - 1);
    uint64_t seen = 0;
    char *rest = NULL;
    fray_status status = FRAY_OK;
    for (char *pair = strtok_r(pairs, ";", &rest); pair && status == FRAY_OK;
         pair = strtok_r(NULL, ";", &rest))
        if (*trimmed(pair) && strcmp(pair, "-") != 0)
            status = parse_param(part, pair, &seen, error);
    return status;
}

bool fray_part_figure(const fray_part *part, int32_t index, fray_figure *figure)
{
    if (!fray_family_name(part->family) || !fray_device_name(part->device))
        return false;
    for (column_table table = COLUMNS_OF_FAMILY; table <= COLUMNS_OF_DEVICE; table++) {
        for (const column *each = NULL; (each = column_next(table, part, each));) {
            if (column_is_shorthand(part, each) || index-- != 0)
                continue;
            const member *value = &each->value;
            const bool text = value->type == MEMBER_TEXT || value->type == MEMBER_CHOICE;
            if (text && member_check(value, part, NULL) != FRAY_OK)
                return false;
            *figure = (fray_figure){
                .key = value->name,
                .type = text                         ? FRAY_FIGURE_TEXT
                        : value->type == MEMBER_FLAG ? FRAY_FIGURE_FLAG
                                                     : FRAY_FIGURE_NUMBER,
                .in_params = table == COLUMNS_OF_DEVICE,
                .number = text ? 0 : member_number(value, part),
            };
            member_format(value, part, figure->text, sizeof figure->text);
            return true;
        }
    }
    return false;
}

const char *parts_differ(const fray_part *first, const fray_part *second)
{
    fray_figure one;
    fray_figure other;
    for (int32_t index = 0; fray_part_figure(first, index, &one); index++)
        if (!fray_part_figure(second, index, &other) || strcmp(one.text, other.text) != 0)
            return one.key;
    /* A path may be longer than a figure's text. */
    return strcmp(first->art, second->art) != 0 ? "art" : NULL;
}

fray_part part_defaults(fray_family family)
{
    return (fray_part){
        .family = family,
        .miniaturizes = true,
        .shots = FRAY_UNLIMITED,
        .mount_factor = 1,
        .attacks = 1,
        .warheads = 1,
        .cooldown = 1,
        .shield_multiplier = 1,
        .ship_factor = 1,
        .base_factor = 1,
        .params.beam_shield_multiplier = 1,
    };
}

/* A figure that the part's family lacks must be harmless too: in range, or left as it starts. */
static fray_status check_ranges(column_table table, const fray_part *part, fray_error *error)
{
    const fray_part defaults = part_defaults(part->family);
    for (const column *each = first_column(table); each->owners; each++) {
        const bool owned = has_column(table, part, each);
        /* The members of a span have a column of their own, or one for each family. */
        if (each->span > 1 && (!owned || column_is_shorthand(part, each)))
            continue;
        for (size_t index = 0; index < each->span; index++) {
            const member value = spanned(each, index);
            const bool matters = owned || value.type == MEMBER_TEXT ||
                                 member_number(&value, part) != member_number(&value, &defaults);
            if (matters && member_check(&value, part, error) != FRAY_OK)
                return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

static fray_status check_order(const char *low_name, int32_t low, const char *high_name,
                               int32_t high, fray_error *error)
{
    if (low <= high)
        return FRAY_OK;
    return error_invalid(error, high_name, "%s (%d) is less than %s (%d)", high_name, high,
                         low_name, low);
}

static fray_status check_weapon(const fray_part *part, fray_error *error)
{
    if (part->shots == 0)
        return error_invalid(error, "shots", "shots must be from 1 to %d, or -1 for unlimited",
                             MAX_SHOTS);
    if (part->base_range > 0 && part->base_speed < MIN_SPEED)
        return error_invalid(error, "base_speed",
                             "base_speed must be at least %s where base_range is given",
                             decimal_of(MIN_SPEED).text);
    return check_order("min_damage", part->min_damage, "max_damage", part->max_damage, error);
}

static fray_status check_device(const fray_part *part, fray_error *error)
{
    const char *device = fray_device_name(part->device);
    if (part->device != FRAY_DEVICE_NONE && part->family != FRAY_FAMILY_SPECIAL)
        return error_invalid(error, "family", "only a special can be of family %s", device);
    if (part->is_weapon != device_is_fired(part->device))
        return error_invalid(error, "is_weapon", "is_weapon must be %s for a special of family %s",
                             part->is_weapon ? "false" : "true", device);
    if (fray_device_traits_of(part->device)->takes_a_move && part->range != 1)
        return error_invalid(error, "range", "range must be 1 for a special of family %s", device);
    if (part->is_weapon && part->range < 1)
        return error_invalid(error, "range", "a special that is fired needs a range from 1 to %d",
                             MAX_RANGE);
    return FRAY_OK;
}

static fray_status check_params(const fray_part *part, fray_error *error)
{
    fray_status status = check_ranges(COLUMNS_OF_DEVICE, part, error);
    for (const column *each = device_columns; each->owners && status == FRAY_OK; each++) {
        if (!each->is_maximum)
            continue;
        const member *low = &each[-1].value;
        const member *high = &each->value;
        status = check_order(low->name, (int32_t)member_number(low, part), high->name,
                             (int32_t)member_number(high, part), error);
    }
    if (status != FRAY_OK)
        error_within(error, "params");
    return status;
}

fray_status part_check(const fray_part *part, fray_error *error)
{
    if (!fray_family_name(part->family))
        return error_invalid(error, "", "there is no family number %d", (int32_t)part->family);
    if (check_ranges(COLUMNS_OF_FAMILY, part, error) != FRAY_OK ||
        check_weapon(part, error) != FRAY_OK || check_device(part, error) != FRAY_OK)
        return FRAY_INVALID;
    if (names_same(part->id.text, "") || names_same(part->id.text, FRAY_NO_PART))
        return error_invalid(error, "id", "a part's id cannot be \"%s\"", part->id.text);
    return check_params(part, error);
}
