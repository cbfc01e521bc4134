#include "shared/device_looks.h"

static ui_string describe_fuel(const fray_part *part)
{
    return string_format("%d more light years of range; no use in battle",
                         part->params.extra_light_years);
}

static ui_string describe_missile_shield(const fray_part *part)
{
    return string_format("Stops up to %d%% of missiles; fewer of the advanced ones",
                         part->params.intercept_pct);
}

static ui_string describe_repair(const fray_part *part)
{
    return string_format("Repairs %d%% of the hull each turn", part->params.repair_pct);
}

static ui_string describe_repulsor(const fray_part *part)
{
    return part->range > 1 ? string_format("Pushes an enemy one square away, range %d", part->range)
                           : string_format("Pushes an adjacent enemy one square away");
}

static ui_string describe_pulsar(const fray_part *part)
{
    return part->range > 1
               ? string_format("Strips hull from every ship within %d squares", part->range)
               : string_format("Strips hull from every ship of an adjacent stack");
}

static ui_string describe_dissipator(const fray_part *part)
{
    return string_format("%d%% chance to slow an enemy, range %d", part->params.hit_pct,
                         part->range);
}

static ui_string describe_nullifier(const fray_part *part)
{
    return string_format("Wrecks an enemy's computer and jammer, range %d", part->range);
}

static ui_string describe_projector(const fray_part *part)
{
    return string_format("Strips %g–%g%% of every enemy hull in a stack, range %d",
                         part->params.strip_pct, part->params.strip_pct_max, part->range);
}

static ui_string describe_cloak(const fray_part *part)
{
    return string_format("Defense %+d while it holds its fire", part->params.cloaked_defense);
}

static ui_string describe_black_hole(const fray_part *part)
{
    return string_format("Destroys %d–%d%% of a stack; fewer if shielded",
                         part->params.kill_pct_min, part->params.kill_pct_max);
}

static ui_string describe_displacement(const fray_part *part)
{
    return string_format("%d%% chance that an attack misses outright", part->params.miss_pct);
}

static ui_string describe_beam_focus(const fray_part *part)
{
    const fray_params *params = &part->params;
    if (params->beam_range_bonus > 0 && params->beam_shield_multiplier < 1)
        return string_format("Beams reach %d squares further and ignore %.0f%% of shields",
                             params->beam_range_bonus, 100 * (1 - params->beam_shield_multiplier));
    return params->beam_range_bonus > 0
               ? string_format("Beams reach %d squares further", params->beam_range_bonus)
               : string_format("Beams ignore %.0f%% of shields",
                               100 * (1 - params->beam_shield_multiplier));
}

static ui_string describe_teleporter(const fray_part *part)
{
    return string_format("Jumps to any free square%s",
                         part->params.ignores_interdictor ? ", in spite of any interdictor" : "");
}

static ui_string describe_splitting(const fray_part *part)
{
    return string_format("Takes at most %d damage a turn, and then splits in two",
                         part->params.split_damage);
}

static ui_string describe_discharge(const fray_part *part)
{
    return string_format("Strips 1–%d hull from every ship and base %s",
                         part->params.first_ship_damage,
                         part->range > 1 ? "in range" : "beside it");
}

static const ui_device_look looks[] = {
    [FRAY_DEVICE_NONE] = {.icon = "special"},
    [FRAY_DEVICE_FUEL] = {.icon = "special", .describe = describe_fuel},
    [FRAY_DEVICE_COLONY] = {.icon = "population", .summary = "Settles a world; no use in battle"},
    [FRAY_DEVICE_SCANNER] = {.icon = "attack"},
    [FRAY_DEVICE_MISSILE_SHIELD] = {.icon = "shield", .describe = describe_missile_shield},
    [FRAY_DEVICE_INERTIAL] = {.icon = "speed"},
    [FRAY_DEVICE_REPAIR] = {.icon = "repair", .describe = describe_repair},
    [FRAY_DEVICE_REPULSOR] = {.icon = "repulsor",
                              .describe = describe_repulsor,
                              .shots = EFFECT_RIPPLES,
                              .color = COLOR_SHIELD,
                              .sound = SOUND_REPULSOR,
                              .verb = "pushes",
                              .forecast = "Pushes it back, after the guns"},
    [FRAY_DEVICE_PULSAR] = {.icon = "pulsar",
                            .describe = describe_pulsar,
                            .shots = EFFECT_WAVE,
                            .color = 0xffffc850U,
                            .sound = SOUND_PULSAR,
                            .variant = "ionic",
                            .variant_color = 0xff60a0ffU},
    [FRAY_DEVICE_DISSIPATOR] = {.icon = "dissipator",
                                .describe = describe_dissipator,
                                .shots = EFFECT_HELIX,
                                .color = 0xffffb040U,
                                .sound = SOUND_STREAM,
                                .verb = "slows",
                                .forecast = "Lowers its speed and defenses",
                                .impairment = EFFECT_CHARGE,
                                .impairment_text = "Drive damaged"},
    [FRAY_DEVICE_NULLIFIER] = {.icon = "nullifier",
                               .describe = describe_nullifier,
                               .shots = EFFECT_LIGHTNING,
                               .color = 0xffff50e0U,
                               .sound = SOUND_ION,
                               .verb = "blinds",
                               .forecast = "Lowers its attack and jamming",
                               .impairment = EFFECT_CRACKLE,
                               .impairment_text = "Computers damaged"},
    [FRAY_DEVICE_STREAM_PROJECTOR] = {.icon = "projector",
                                      .describe = describe_projector,
                                      .shots = EFFECT_SPRAY,
                                      .color = 0xff5098ffU,
                                      .sound = SOUND_STREAM,
                                      .variant = "neutron",
                                      .variant_color = 0xff50ff80U},
    [FRAY_DEVICE_CLOAK] = {.icon = "cloak", .describe = describe_cloak},
    [FRAY_DEVICE_BEAM_FOCUS] = {.icon = "special", .describe = describe_beam_focus},
    [FRAY_DEVICE_STASIS] = {.icon = "stasis",
                            .summary = "Freezes an enemy stack for a turn",
                            .shots = EFFECT_CRYSTAL,
                            .color = COLOR_ICE,
                            .sound = SOUND_STREAM,
                            .verb = "freezes",
                            .forecast = "Freezes it, after the guns"},
    [FRAY_DEVICE_TELEPORTER] = {.icon = "teleport", .describe = describe_teleporter},
    [FRAY_DEVICE_BLACK_HOLE] = {.icon = "black-hole",
                                .describe = describe_black_hole,
                                .shots = EFFECT_BLACK_HOLE,
                                .color = 0xffa060ffU,
                                .sound = SOUND_BLACK_HOLE},
    [FRAY_DEVICE_DISPLACEMENT] = {.icon = "special", .describe = describe_displacement},
    [FRAY_DEVICE_ENGULF] = {.icon = "engulf",
                            .summary = "Steps onto an enemy stack, and eats all of it",
                            .shots = EFFECT_BUBBLES,
                            .color = COLOR_SLIME,
                            .sound = SOUND_ENGULF},
    [FRAY_DEVICE_SPLITTING] = {.icon = "split", .describe = describe_splitting},
    [FRAY_DEVICE_DISCHARGE] = {.icon = "discharge",
                               .describe = describe_discharge,
                               .shots = EFFECT_DISCHARGE,
                               .color = COLOR_CRYSTAL,
                               .sound = SOUND_DISCHARGE,
                               .impairment = EFFECT_CRACKLE,
                               .impairment_text = "Systems damaged"},
};

_Static_assert(SDL_arraysize(looks) == FRAY_DEVICE_COUNT, "every device needs a row");

const ui_device_look *device_look(fray_device device)
{
    return &looks[device];
}

const fray_part *special_with(const fray_ratings *design, fray_device device)
{
    for (int slot = 0; slot < FRAY_MAX_SPECIALS && design; slot++) {
        const fray_part *part = design->specials[slot].part;
        if (part && part->device == device)
            return part;
    }
    return NULL;
}

ui_body body_of(const fray_ratings *design)
{
    if (special_with(design, FRAY_DEVICE_ENGULF) || special_with(design, FRAY_DEVICE_SPLITTING))
        return BODY_SOFT;
    if (!design || !design->hull.part->immobile)
        return BODY_SHIP;
    return design->hull.part->monster ? BODY_CRYSTAL : BODY_STATION;
}
