#include "shared/design_text.h"

#include <string.h>

ui_phrase phrase_figure(double figure)
{
    return figure < 99.95 ? phrase("%g", round(figure * 10) / 10) : phrase_amount(figure);
}

ui_phrase phrase_narrow(double figure)
{
    return figure < 9999 ? phrase_figure(figure) : phrase_short_amount(figure);
}

static void add(ui_phrase *list, bool applies, const char *item)
{
    if (applies)
        *list = phrase("%s%s%s", list->text, list->text[0] ? ", " : "", item);
}

static ui_phrase span(int32_t least, int32_t most)
{
    return least == most ? phrase("%d", most) : phrase("%d–%d", least, most);
}

static ui_phrase words_for_weapon(const fray_part *part)
{
    const ui_phrase damage = span(part->min_damage, part->max_damage);
    const int32_t hits = part->attacks * SDL_max(part->warheads, part->listed_warheads);
    const bool dropped = part->family == FRAY_FAMILY_BOMB || part->family == FRAY_FAMILY_BIOWEAPON;
    ui_phrase words = part->family == FRAY_FAMILY_BIOWEAPON
                          ? phrase("Kills %s population", damage.text)
                      : hits > 1 ? phrase("%d × %s damage", hits, damage.text)
                                 : phrase("%s damage", damage.text);
    add(&words, part->family == FRAY_FAMILY_BOMB, "colonies only");
    add(&words, !dropped, phrase("range %d", part->range).text);
    add(&words, part->speed > 0, phrase("speed %g", part->speed).text);
    add(&words, part->computer_bonus != 0, phrase("attack %+d", part->computer_bonus).text);
    add(&words, part->shots != FRAY_UNLIMITED,
        phrase("%d shot%s", part->shots, plural(part->shots)).text);
    add(&words, part->cooldown > 1, phrase("every %d rounds", part->cooldown).text);
    add(&words, part->damage_loss > 0, "fades");
    add(&words, part->shield_multiplier < 1,
        phrase("ignores %.0f%% of shields", 100 * (1 - part->shield_multiplier)).text);
    add(&words, part->streaming, "spills onto the next ship");
    return words;
}

static ui_phrase words_for_bonuses(const fray_part *part)
{
    ui_phrase words = {""};
    add(&words, part->attack_bonus != 0, phrase("attack %+d", part->attack_bonus).text);
    add(&words, part->defense_bonus != 0, phrase("defense %+d", part->defense_bonus).text);
    add(&words, part->initiative_bonus != 0, phrase("initiative %+d", part->initiative_bonus).text);
    add(&words, part->speed_bonus != 0, phrase("speed %+d", part->speed_bonus).text);
    if (part->family == FRAY_FAMILY_RACE) {
        add(&words, part->space_factor != 1, phrase("space × %.2g", part->space_factor).text);
        add(&words, part->hit_point_factor != 1,
            phrase("hit points × %.2g", part->hit_point_factor).text);
    }
    return phrase_capital(words.text[0] ? words.text : "no bonus for ships");
}

static ui_phrase words_for_special(const fray_part *part)
{
    const fray_params *params = &part->params;
    switch (part->device) {
    case FRAY_DEVICE_NONE:
    case FRAY_DEVICE_SCANNER:
    case FRAY_DEVICE_INERTIAL:
        break;
    case FRAY_DEVICE_FUEL:
        return phrase("%d more light years of range; no use in battle", params->extra_light_years);
    case FRAY_DEVICE_COLONY:
        return phrase("Settles a world; no use in battle");
    case FRAY_DEVICE_MISSILE_SHIELD:
        return phrase("Stops up to %d%% of missiles; fewer of the advanced ones",
                      params->intercept_pct);
    case FRAY_DEVICE_REPAIR:
        return phrase("Repairs %d%% of the hull each turn", params->repair_pct);
    case FRAY_DEVICE_REPULSOR:
        return phrase("Pushes an adjacent enemy one square away");
    case FRAY_DEVICE_PULSAR:
        return phrase("Strips hull from every ship of an adjacent stack");
    case FRAY_DEVICE_DISSIPATOR:
        return phrase("%d%% chance to slow an enemy, range %d", params->hit_pct, part->range);
    case FRAY_DEVICE_NULLIFIER:
        return phrase("Wrecks an enemy's computer and jammer, range %d", part->range);
    case FRAY_DEVICE_STREAM_PROJECTOR:
        return phrase("Strips %g–%g%% of every enemy hull in a stack, range %d", params->strip_pct,
                      params->strip_pct_max, part->range);
    case FRAY_DEVICE_CLOAK:
        return phrase("Defense %+d while it holds its fire", params->cloaked_defense);
    case FRAY_DEVICE_BEAM_FOCUS:
        return params->beam_range_bonus > 0
                   ? phrase("Beams reach %d squares further", params->beam_range_bonus)
                   : phrase("Beams ignore %.0f%% of shields",
                            100 * (1 - params->beam_shield_multiplier));
    case FRAY_DEVICE_STASIS:
        return phrase("Freezes an enemy stack for a turn");
    case FRAY_DEVICE_TELEPORTER:
        return phrase("Jumps to any free square");
    case FRAY_DEVICE_BLACK_HOLE:
        return phrase("Destroys %d–%d%% of a stack; fewer if shielded", params->kill_pct_min,
                      params->kill_pct_max);
    case FRAY_DEVICE_DISPLACEMENT:
        return phrase("%d%% chance that an attack misses outright", params->miss_pct);
    }
    return words_for_bonuses(part);
}

const char *word_for_effect(const fray_part *part)
{
    static const char *const effects[] = {[FRAY_DEVICE_REPULSOR] = "pushes",
                                          [FRAY_DEVICE_DISSIPATOR] = "slows",
                                          [FRAY_DEVICE_NULLIFIER] = "blinds",
                                          [FRAY_DEVICE_STASIS] = "freezes"};
    return (size_t)part->device < SDL_arraysize(effects) ? effects[part->device] : NULL;
}

ui_phrase words_for_part(const fray_part *part)
{
    switch (part->family) {
    case FRAY_FAMILY_HULL:
        return phrase("%s hit points, defense %+d", phrase_amount(part->hit_points).text,
                      part->defense);
    case FRAY_FAMILY_ARMOR:
        return phrase("Hit points × %g%s", part->hit_multiplier,
                      part->reinforced ? ", in a bulky double layer" : "");
    case FRAY_FAMILY_ENGINE:
        return phrase("Allows maneuver class %d, and gives %g power each", part->warp,
                      part->power_output);
    case FRAY_FAMILY_MANEUVER:
        return phrase("Defense +%d, moves %d square%s a turn", part->maneuver_class,
                      part->combat_speed, plural(part->combat_speed));
    case FRAY_FAMILY_COMPUTER:
        return phrase("Attack and initiative %+d", part->attack);
    case FRAY_FAMILY_SHIELD:
    case FRAY_FAMILY_PLANETARY_SHIELD:
        return phrase("Takes %d damage off every hit", part->absorb);
    case FRAY_FAMILY_ECM:
        return phrase("Missile defense %+d", part->missile_defense);
    case FRAY_FAMILY_SPECIAL:
        return words_for_special(part);
    case FRAY_FAMILY_RACE:
        return words_for_bonuses(part);
    default:
        return words_for_weapon(part);
    }
}

ui_phrase words_for_weapons(const fray_ratings *ratings)
{
    ui_phrase words = {""};
    for (const fray_fitting *bank = ratings->weapons; bank < ratings->weapons + FRAY_MAX_WEAPONS;
         bank++)
        if (bank->part)
            add(&words, true, phrase("%d × %s", bank->count, bank->part->name).text);
    add(&words, !words.text[0], "Unarmed");
    return words;
}

const char *words_for_field(fray_field field)
{
    static const char *const names[FRAY_FIELD_COUNT] = {
        "Computers", "Construction", "Force fields", "Planetology", "Propulsion", "Weapons"};
    return names[field];
}

const char *words_for_role(fray_role role)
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

/* With spaces that no line breaks at, so that a count stays beside its weapon. */
static ui_phrase bind_counts(ui_phrase list)
{
    static const char loose[] = " × ";
    for (const char *sign; (sign = strstr(list.text, loose));)
        list =
            phrase("%.*s\u00a0×\u00a0%s", (int)(sign - list.text), list.text, sign + strlen(loose));
    return list;
}

ui_phrase words_for_armament(const fray_ratings *ratings)
{
    ui_phrase list = bind_counts(words_for_weapons(ratings));
    for (int slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (ratings->specials[slot].part)
            list = phrase("%s, %s", list.text, ratings->specials[slot].part->name);
    return list;
}

ui_phrase words_for_ratings(const fray_ratings *ratings)
{
    return phrase("Hit points %d  ·  Shield %d  ·  Speed %d\n"
                  "Attack %d  ·  Beam def. %d  ·  Missile def. %d",
                  ratings->hit_points, ratings->shield, ratings->combat_speed, ratings->attack,
                  ratings->beam_defense, ratings->missile_defense);
}
