/* The parts that a brief allows, and how much the designer wants each. */
#ifndef DESIGN_PART_CHOICE_H
#define DESIGN_PART_CHOICE_H

#include "design/catalogue.h"

#include <starfray/designer.h>

/* A design in the making. */
typedef struct draft {
    const fray_catalogue *catalogue;
    const fray_brief *brief;
    fray_design design;
    fray_ratings frame; /* its hull, engine, race and tech */
    double space_left;
    bool needs_range; /* it faces repulsors, or has one */
    int32_t weapon_count;
    int32_t special_count;
    double main_weapon_space; /* of one weapon */
} draft;

/* How much a part is wanted; 0 or less for not at all. */
typedef double appeal(const draft *ship, const fray_part *part);

/* The known part of these families with the most appeal that takes at most `space`, or NULL. */
const fray_part *best_part(const draft *ship, family_set families, appeal *judge, double space);

/* An engine, computer, shield, jammer, armor or manoeuvre class: by its rating. */
double rating_appeal(const draft *ship, const fray_part *part);

/* A special that the ship can still take, by its use in a fight. */
double special_appeal(const draft *ship, const fray_part *part);

/* Whether the ship has room for a beam that reaches beyond a repulsor's zone. */
bool can_outrange(const draft *ship);

/* The most damage for the space against the surveyed enemy; NULL if nothing gets through its best
 * shield. */
const fray_part *weapon_that_penetrates(const draft *ship, family_set families, double space);

/* The same, but assuming ever weaker shields until something does. */
const fray_part *best_weapon(const draft *ship, family_set families, double space);

#endif
