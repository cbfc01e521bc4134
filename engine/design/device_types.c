#include "design/device_types.h"

#include "core/numbers.h"

typedef struct device_type {
    const char *name;
    fray_device_traits traits;
} device_type;

static const device_type device_types[] = {
    [FRAY_DEVICE_NONE] = {.name = "none"},
    [FRAY_DEVICE_FUEL] = {.name = "fuel"},
    [FRAY_DEVICE_COLONY] = {.name = "colony"},
    [FRAY_DEVICE_SCANNER] = {.name = "scanner"},
    [FRAY_DEVICE_MISSILE_SHIELD] = {.name = "missile-shield"},
    [FRAY_DEVICE_INERTIAL] = {.name = "inertial"},
    [FRAY_DEVICE_REPAIR] = {.name = "repair"},
    [FRAY_DEVICE_REPULSOR] = {.name = "repulsor",
                              .traits = {FRAY_EFFECT_PUSH, .works_on_monsters = true,
                                         .works_on_cloaked = true}},
    [FRAY_DEVICE_PULSAR] = {.name = "pulsar",
                            .traits = {FRAY_EFFECT_HARM, .blast = true, .strips_hulls = true,
                                       .works_on_cloaked = true}},
    [FRAY_DEVICE_DISSIPATOR] = {.name = "dissipator",
                                .traits = {FRAY_EFFECT_IMPAIR, .works_on_cloaked = true}},
    [FRAY_DEVICE_NULLIFIER] = {.name = "nullifier",
                               .traits = {FRAY_EFFECT_IMPAIR, .works_on_colonies = true,
                                          .works_on_cloaked = true}},
    [FRAY_DEVICE_STREAM_PROJECTOR] = {.name = "stream-projector",
                                      .traits = {FRAY_EFFECT_HARM, .strips_hulls = true,
                                                 .works_on_colonies = true,
                                                 .works_on_monsters = true,
                                                 .works_on_cloaked = true}},
    [FRAY_DEVICE_CLOAK] = {.name = "cloak"},
    [FRAY_DEVICE_BEAM_FOCUS] = {.name = "beam-focus"},
    [FRAY_DEVICE_STASIS] = {.name = "stasis", .traits = {.effect = FRAY_EFFECT_FREEZE}},
    [FRAY_DEVICE_TELEPORTER] = {.name = "teleporter"},
    [FRAY_DEVICE_BLACK_HOLE] = {.name = "black-hole",
                                .traits = {FRAY_EFFECT_HARM, .works_on_colonies = true,
                                           .works_on_monsters = true, .works_on_cloaked = true}},
    [FRAY_DEVICE_DISPLACEMENT] = {.name = "displacement"},
    [FRAY_DEVICE_ENGULF] = {.name = "engulf",
                            .traits = {FRAY_EFFECT_HARM, .works_on_colonies = true,
                                       .works_on_cloaked = true, .takes_a_move = true}},
    [FRAY_DEVICE_SPLITTING] = {.name = "splitting"},
    [FRAY_DEVICE_DISCHARGE] = {.name = "discharge",
                               .traits = {FRAY_EFFECT_HARM, .blast = true, .strips_hulls = true,
                                          .works_on_colonies = true, .works_on_cloaked = true}},
};
_Static_assert(COUNT_OF(device_types) == FRAY_DEVICE_COUNT, "every device needs a row");

_Static_assert(FRAY_DEVICE_COUNT <= 32, "a set of devices is a uint32_t");

// clang-format off
#define DEVICE(name) (UINT32_C(1) << FRAY_DEVICE_##name)
#define COLUMN(name, devices, low, high, is_maximum) \
    {MEMBER(#name, fray_part, params.name, low, high), devices, 1, is_maximum}
#define PARAM(name, devices, low, high) COLUMN(name, devices, low, high, false)
#define MAXIMUM(name, devices, low, high) COLUMN(name, devices, low, high, true)
#define PERCENT(name, devices) PARAM(name, devices, 0, 100)
// clang-format on

const column device_columns[] = {
    PARAM(extra_light_years, DEVICE(FUEL), 0, MAX_LEVEL),
    PARAM(hostility_rank, DEVICE(COLONY), 0, MAX_LEVEL),
    PERCENT(intercept_pct, DEVICE(MISSILE_SHIELD)),
    PERCENT(less_pct_per_missile_level, DEVICE(MISSILE_SHIELD)),
    PERCENT(black_hole_resist_pct, DEVICE(INERTIAL)),
    PERCENT(repair_pct, DEVICE(REPAIR)),
    PARAM(push, DEVICE(REPULSOR), 1, 1),
    PARAM(first_ship_damage, DEVICE(PULSAR) | DEVICE(DISCHARGE), 1, MAX_DAMAGE),
    PARAM(extra_ship_damage, DEVICE(PULSAR) | DEVICE(DISCHARGE), 0, 1000),
    PERCENT(hit_pct, DEVICE(DISSIPATOR) | DEVICE(NULLIFIER)),
    PARAM(speed_loss, DEVICE(DISSIPATOR), 0, MAX_LEVEL),
    PARAM(maneuver_loss, DEVICE(DISSIPATOR), 0, MAX_LEVEL),
    PARAM(computer_loss_min, DEVICE(NULLIFIER), 0, MAX_LEVEL),
    MAXIMUM(computer_loss_max, DEVICE(NULLIFIER), 0, MAX_LEVEL),
    PARAM(ecm_loss_min, DEVICE(NULLIFIER), 0, MAX_LEVEL),
    MAXIMUM(ecm_loss_max, DEVICE(NULLIFIER), 0, MAX_LEVEL),
    PERCENT(strip_pct, DEVICE(STREAM_PROJECTOR)),
    PERCENT(strip_pct_per_ship, DEVICE(STREAM_PROJECTOR)),
    PERCENT(strip_pct_max, DEVICE(STREAM_PROJECTOR)),
    PARAM(cloaked_defense, DEVICE(CLOAK), 0, MAX_LEVEL),
    PARAM(beam_range_bonus, DEVICE(BEAM_FOCUS), 0, MAX_RANGE),
    PARAM(beam_shield_multiplier, DEVICE(BEAM_FOCUS), 0, 1),
    PARAM(turns, DEVICE(STASIS), 1, 1),
    PERCENT(kill_pct_min, DEVICE(BLACK_HOLE)),
    MAXIMUM(kill_pct_max, DEVICE(BLACK_HOLE), 0, 100),
    PERCENT(less_pct_per_shield, DEVICE(BLACK_HOLE)),
    PERCENT(miss_pct, DEVICE(DISPLACEMENT)),
    PARAM(ignores_interdictor, DEVICE(TELEPORTER), 0, 1),
    PERCENT(factories_left_pct, DEVICE(ENGULF)),
    PARAM(split_damage, DEVICE(SPLITTING), 1, FRAY_MAX_HIT_POINTS),
    PARAM(attack_loss, DEVICE(DISCHARGE), 0, MAX_LEVEL),
    PARAM(initiative_loss, DEVICE(DISCHARGE), 0, MAX_LEVEL),
    PERCENT(repair_loss_pct, DEVICE(DISCHARGE)),
    {.owners = 0},
};

/* Devices that act for the whole stack are worth most on the hull that carries them cheapest. */
double device_score(const design_draft *ship, const fray_part *part)
{
    const fray_survey *enemy = &ship->brief->enemy;
    const fray_params *params = &part->params;
    const fray_size size = ship->ratings.hull.part->size_class;
    const double smallness = 5 - (int32_t)size;
    switch (part->device) {
    case FRAY_DEVICE_NONE:
    case FRAY_DEVICE_FUEL:
    case FRAY_DEVICE_COLONY:
        break;
    case FRAY_DEVICE_CLOAK:
        return 5000;
    case FRAY_DEVICE_BLACK_HOLE:
    case FRAY_DEVICE_ENGULF:
        return 500 * smallness;
    case FRAY_DEVICE_STASIS:
        return 500;
    case FRAY_DEVICE_STREAM_PROJECTOR:
        return 5 * params->strip_pct * smallness;
    case FRAY_DEVICE_REPULSOR:
        return can_outrange(ship) ? 250 * enemy->short_range_share : 0;
    case FRAY_DEVICE_BEAM_FOCUS:
        if (ship->brief->armament == FRAY_ARMAMENT_MISSILES)
            return 0;
        if (params->beam_range_bonus > 0)
            return enemy->repulsors ? 500 : 100;
        return min_real(200, 20.0 * enemy->best_shield);
    case FRAY_DEVICE_INERTIAL:
        return 50.0 * part->defense_bonus;
    case FRAY_DEVICE_PULSAR:
    case FRAY_DEVICE_DISCHARGE:
        return 10.0 * params->first_ship_damage * smallness;
    case FRAY_DEVICE_DISSIPATOR:
    case FRAY_DEVICE_NULLIFIER:
    case FRAY_DEVICE_TELEPORTER:
        return 100;
    case FRAY_DEVICE_REPAIR:
        return size < FRAY_SIZE_LARGE
                   ? 0
                   : (25 + params->repair_pct * 10 / 3.0) * (size == FRAY_SIZE_HUGE ? 6 : 1);
    case FRAY_DEVICE_SCANNER:
    case FRAY_DEVICE_DISPLACEMENT:
    case FRAY_DEVICE_SPLITTING:
        return 50;
    case FRAY_DEVICE_MISSILE_SHIELD:
        return 2 * params->intercept_pct * enemy->missile_share;
    }
    return 0;
}

static bool is_device(fray_device device)
{
    return (size_t)device < FRAY_DEVICE_COUNT;
}

const char *fray_device_name(fray_device device)
{
    return is_device(device) ? device_types[device].name : NULL;
}

const fray_device_traits *fray_device_traits_of(fray_device device)
{
    return is_device(device) ? &device_types[device].traits : NULL;
}

bool device_is_fired(fray_device device)
{
    return is_device(device) && device_types[device].traits.effect != FRAY_EFFECT_PASSIVE;
}

fray_params device_params(fray_device device)
{
    fray_part part = part_defaults(FRAY_FAMILY_SPECIAL);
    part.device = device;
    for (const column *each = NULL; (each = column_next(COLUMNS_OF_DEVICE, &part, each));)
        if (each->value.low == each->value.high)
            member_set(&each->value, &part, each->value.low, NULL);
    return part.params;
}
