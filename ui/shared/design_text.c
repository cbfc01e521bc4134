#include "shared/design_text.h"
#include "shared/device_looks.h"

#include <string.h>

static void add(ui_string *list, bool applies, const char *item)
{
    if (applies)
        *list = string_format("%s%s%s", list->text, list->text[0] ? ", " : "", item);
}

static ui_string span(int32_t least, int32_t most)
{
    return least == most ? string_format("%d", most) : string_format("%d–%d", least, most);
}

static ui_string weapon_text(const fray_part *part)
{
    const ui_string damage = span(part->min_damage, part->max_damage);
    const int32_t hits = part->attacks * SDL_max(part->warheads, part->listed_warheads);
    const bool dropped = part->family == FRAY_FAMILY_BOMB || part->family == FRAY_FAMILY_BIOWEAPON;
    ui_string words = part->family == FRAY_FAMILY_BIOWEAPON
                          ? string_format("Kills %s population", damage.text)
                      : hits > 1 ? string_format("%d × %s damage", hits, damage.text)
                                 : string_format("%s damage", damage.text);
    add(&words, part->family == FRAY_FAMILY_BOMB, "colonies only");
    add(&words, !dropped, string_format("range %d", part->range).text);
    add(&words, part->speed > 0, string_format("speed %g", part->speed).text);
    add(&words, part->computer_bonus != 0, string_format("attack %+d", part->computer_bonus).text);
    add(&words, part->shots != FRAY_UNLIMITED,
        string_format("%d shot%s", part->shots, fray_plural(part->shots)).text);
    add(&words, part->cooldown > 1, string_format("every %d rounds", part->cooldown).text);
    add(&words, part->damage_loss > 0, "fades");
    add(&words, part->shield_multiplier < 1,
        string_format("ignores %.0f%% of shields", 100 * (1 - part->shield_multiplier)).text);
    add(&words, part->streaming, "spills onto the next ship");
    return words;
}

static ui_string bonuses_text(const fray_part *part)
{
    ui_string words = {""};
    add(&words, part->attack_bonus != 0, string_format("attack %+d", part->attack_bonus).text);
    add(&words, part->defense_bonus != 0, string_format("defense %+d", part->defense_bonus).text);
    add(&words, part->initiative_bonus != 0,
        string_format("initiative %+d", part->initiative_bonus).text);
    add(&words, part->speed_bonus != 0, string_format("speed %+d", part->speed_bonus).text);
    if (part->family == FRAY_FAMILY_RACE) {
        add(&words, part->space_factor != 1,
            string_format("space × %.2g", part->space_factor).text);
        add(&words, part->hit_point_factor != 1,
            string_format("hit points × %.2g", part->hit_point_factor).text);
    }
    return capitalised(words.text[0] ? words.text : "no bonus for ships");
}

static ui_string special_text(const fray_part *part)
{
    const ui_device_look *look = device_look(part->device);
    if (look->describe)
        return look->describe(part);
    return look->summary ? string_format("%s", look->summary) : bonuses_text(part);
}

static ui_string hull_text(const fray_part *part)
{
    ui_string words = string_format("%s hit points, defense %+d",
                                    format_amount(part->hit_points).text, part->defense);
    add(&words, part->monster, "monster");
    add(&words, part->immobile, "cannot move");
    return words;
}

ui_string part_text(const fray_part *part)
{
    switch (part->family) {
    case FRAY_FAMILY_HULL:
        return hull_text(part);
    case FRAY_FAMILY_ARMOR:
        return string_format("Hit points × %g%s", part->hit_multiplier,
                             part->reinforced ? ", in a bulky double layer" : "");
    case FRAY_FAMILY_ENGINE:
        return string_format("Allows maneuver class %d, and gives %g power each", part->warp,
                             part->power_output);
    case FRAY_FAMILY_MANEUVER:
        return string_format("Defense +%d, moves %d square%s a turn", part->maneuver_class,
                             part->combat_speed, fray_plural(part->combat_speed));
    case FRAY_FAMILY_COMPUTER:
        return string_format("Attack and initiative %+d", part->attack);
    case FRAY_FAMILY_SHIELD:
    case FRAY_FAMILY_PLANETARY_SHIELD:
        return string_format("Takes %d damage off every hit%s", part->absorb,
                             part->works_in_nebula ? ", in a nebula too" : "");
    case FRAY_FAMILY_ECM:
        return string_format("Missile defense %+d", part->missile_defense);
    case FRAY_FAMILY_SPECIAL:
        return special_text(part);
    case FRAY_FAMILY_RACE:
        return bonuses_text(part);
    default:
        return weapon_text(part);
    }
}

static ui_string banks_text(const fray_ratings *ratings)
{
    ui_string words = {""};
    for (const fray_fitting *bank = ratings->weapons; bank < ratings->weapons + FRAY_MAX_WEAPONS;
         bank++)
        if (bank->part)
            add(&words, true, string_format("%d × %s", bank->count, bank->part->name).text);
    return words;
}

ui_string weapons_text(const fray_ratings *ratings)
{
    const ui_string words = banks_text(ratings);
    if (words.text[0])
        return words;
    for (const fray_fitting *special = ratings->specials;
         special < ratings->specials + FRAY_MAX_SPECIALS; special++)
        if (special->part &&
            fray_device_traits_of(special->part->device)->effect == FRAY_EFFECT_HARM)
            return string_format("No guns");
    return string_format("Unarmed");
}

const char *tech_field_name(fray_field field)
{
    static const char *const names[FRAY_FIELD_COUNT] = {
        "Computers", "Construction", "Force fields", "Planetology", "Propulsion", "Weapons"};
    return names[field];
}

const char *role_name(fray_role role)
{
    static const char *const names[] = {"No role", "Scout",  "Colony ship",
                                        "Fighter", "Bomber", "Destroyer"};
    return names[role];
}

const char *icon_of_role(fray_role role)
{
    static const char *const icons[] = {"hull", "watch", "population", "beam", "bomb", "attack"};
    return icons[role];
}

/* Puts no-break spaces around each "×", so that a count stays beside its weapon. */
static ui_string bind_counts(ui_string list)
{
    static const char loose[] = " × ";
    for (const char *sign; (sign = strstr(list.text, loose));)
        list = string_format("%.*s\u00a0×\u00a0%s", (int)(sign - list.text), list.text,
                             sign + strlen(loose));
    return list;
}

ui_string armament_text(const fray_ratings *ratings)
{
    /* A ship that fights with a special alone is not unarmed. */
    bool fires_special = false;
    for (int slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        fires_special |= ratings->specials[slot].part && ratings->specials[slot].part->is_weapon;
    ui_string list = bind_counts(fires_special ? banks_text(ratings) : weapons_text(ratings));
    for (int slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (ratings->specials[slot].part)
            add(&list, true, ratings->specials[slot].part->name);
    return list;
}

ui_string ratings_text(const fray_ratings *ratings)
{
    return string_format("Hit points %d  ·  Shield %d  ·  Speed %d\n"
                         "Attack %d  ·  Beam def. %d  ·  Missile def. %d",
                         ratings->hit_points, ratings->shield, ratings->combat_speed,
                         ratings->attack, ratings->beam_defense, ratings->missile_defense);
}
