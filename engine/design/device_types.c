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
};
_Static_assert(COUNT_OF(device_types) == FRAY_DEVICE_COUNT, "every device needs a row");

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
