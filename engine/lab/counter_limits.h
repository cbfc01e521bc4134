/* What a counter may be built from: the side's parts and budget, less what is of no use against
 * this enemy. */
#ifndef LAB_COUNTER_LIMITS_H
#define LAB_COUNTER_LIMITS_H

#include <starfray/designer.h>
#include <starfray/lab.h>

typedef struct fleet_limits {
    const fray_scenario *scenario;
    const fray_catalogue *catalogue;
    fray_side side;
    const fray_fleet *own; /* as the scenario has it */
    int32_t kept_count;    /* of its stacks, which stay */
    fray_id race;
    fray_tech tech; /* every field */
    int64_t budget;
    const fray_design *designs; /* the only ones to build, unless there are none */
    size_t design_count;

    fray_survey enemy;
    bool is_plain; /* as the setup's */
    bool against_colony;
    bool enemy_has_salvos;
    uint32_t idle_devices; /* bit i: fray_device i can do nothing in this battle */
} fleet_limits;

/* `limits` points into the scenario and the options. */
fray_status set_fleet_limits(const fray_scenario *scenario, const fray_counter_options *options,
                             fleet_limits *limits, fray_error *error);

/* Whether a part could have any effect in this battle. */
bool is_of_use(const fleet_limits *limits, const fray_part *part);

/* A design as it would fight in the side's fleet, whose race and tech replace its own. */
fray_design as_it_fights(const fleet_limits *limits, const fray_design *design);

#endif
