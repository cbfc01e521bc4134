/* Ships and whole battles, designed automatically. */
#ifndef STARFRAY_DESIGNER_H
#define STARFRAY_DESIGNER_H

#include "scenario.h"

/* What a designer knows of the enemy. Means and shares are weighted by cost. */
typedef struct fray_survey {
    int32_t best_shield;
    int32_t top_speed; /* squares a turn */
    double mean_hull;  /* hit points */
    double mean_ecm;   /* these two in levels */
    double mean_attack;
    double missile_share;     /* of weapon space, 0 to 1 */
    double short_range_share; /* of ships whose weapons all have range 1, 0 to 1 */
    double heaviest_volley;   /* the most damage that one stack could fire at once */
    bool repulsors;
} fray_survey;

/* A guess at an enemy of this tech level, for when none has been seen. */
FRAY_API fray_survey fray_survey_defaults(double tech);

/* Fails as fray_design_rate does, and with FRAY_INVALID for a fleet without stacks. */
FRAY_API fray_status fray_survey_fleet(const fray_catalogue *catalogue, const fray_fleet *fleet,
                                       fray_survey *survey, fray_error *error);

typedef enum fray_armament {
    FRAY_ARMAMENT_BEST, /* whatever does most damage for its space; racks get a beam beside them */
    FRAY_ARMAMENT_BEAMS,
    FRAY_ARMAMENT_MISSILES, /* with a beam in any space left over */
    FRAY_ARMAMENT_MIXED,    /* half of each */
} fray_armament;

/* What to design. It uses only parts for which fray_part_is_available holds. */
typedef struct fray_brief {
    fray_role role;
    fray_armament armament;
    double bomb_share; /* of the space for weapons, 0 to 1 */
    fray_id race;
    fray_tech tech;   /* a field that is not given counts as 1 */
    fray_id hull;     /* not given: the best of the stock hulls */
    int64_t max_cost; /* BC for one ship, above which a hull is marked down; 0 for no limit */
    fray_survey enemy;
    /* Not 0: designs as an empire that has missed some technologies, chosen by this number. */
    uint64_t research_seed;
    const fray_known_parts *known; /* NULL for every part at or below `tech` */
} fray_brief;

/* A fighter or destroyer gives a tenth of its weapon space to bombs, and a bomber most of it. */
FRAY_API fray_brief fray_brief_defaults(fray_role role, double tech);

/* Fills in a valid design, named after its role and hull. FRAY_INVALID if the brief names an
 * unknown part or a hull that is hidden or lacked, has a figure out of range, or if no hull can
 * hold what the role needs; `design` is then unchanged. */
FRAY_API fray_status fray_design_automatically(const fray_catalogue *catalogue,
                                               const fray_brief *brief, fray_design *design,
                                               fray_error *error);

typedef struct fray_random_options {
    uint64_t seed;
    int32_t tech;   /* 0: drawn from 1 to 50 */
    int64_t budget; /* BC for each side; 0: one that suits the tech */
    bool mirror;    /* both sides get the same ships; a colony's bases then come on top */
    bool colony;    /* the defender has half the budget in ships, and a fifth in bases */
    int32_t fewest_stacks;
    int32_t most_stacks;
    /* Takes ships and bases from the stronger side, or draws other fleets, until battles between
     * two commodores are close. If a fixed amount of work finds no such fleets, it gives the best
     * that it tried. With `mirror` the ships stay the same on both sides. */
    bool fair;
    /* By fray_side; each is copied into its fleet, and may be NULL. With `mirror` the ships have
     * only parts that both sides know. */
    const fray_known_parts *known[FRAY_SIDE_COUNT];
} fray_random_options;

/* Two to five stacks a side. */
FRAY_API fray_random_options fray_random_defaults(void);

/* Two fleets of equal cost, as nearly as whole ships allow, unless `fair` is set. The same options
 * give the same scenario. `catalogue` is copied, and may be NULL for the stock one. The scenario is
 * the caller's to destroy. NULL on failure, as when the budget buys no ship. */
FRAY_API fray_scenario *fray_scenario_random(const fray_catalogue *catalogue,
                                             const fray_random_options *options, fray_error *error);

#endif
