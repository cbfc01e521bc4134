/* The parts that a brief allows, and how much the designer wants each. */
#ifndef DESIGN_PART_CHOICE_H
#define DESIGN_PART_CHOICE_H

#include "design/catalogue.h"

#include <starfray/designer.h>

/* A design that the automatic designer is still filling. */
typedef struct design_draft {
    const fray_catalogue *catalogue;
    const fray_brief *brief;
    fray_design design;
    fray_ratings ratings; /* until it is finished, only the hull, engine, race and tech are rated */
    double space_left;
    bool needs_range; /* it faces repulsors, or has one */
    int32_t weapon_count;
    int32_t special_count;
    double main_weapon_space; /* of one weapon */
} design_draft;

/* How much a part is wanted; 0 or less for not at all. */
typedef double part_scorer(const design_draft *ship, const fray_part *part);

/* The known part of these families that scores highest and takes at most `space`, or NULL. */
const fray_part *best_part(const design_draft *ship, family_set families, part_scorer *score_part,
                           double space);

/* What a bare hull has in a slot that cannot be empty: `usual`, or if that is hidden or lacked the
 * available part of its family with the lowest level, plain before reinforced. NULL if none is. */
const fray_part *plainest_part(const design_draft *ship, const fray_part *usual);

/* Scores an engine, computer, shield, jammer, armor or manoeuvre class by its rating. */
double rating_score(const design_draft *ship, const fray_part *part);

/* Scores a special by its use in a fight; 0 if it clashes with one that the ship has. */
double special_score(const design_draft *ship, const fray_part *part);

/* Whether the ship has room for a beam that reaches beyond a repulsor's zone. */
bool can_outrange(const design_draft *ship);

/* The weapon that does the most damage for its space against the surveyed enemy; NULL if none gets
 * through the enemy's best shield. */
const fray_part *weapon_that_penetrates(const design_draft *ship, family_set families,
                                        double space);

/* As weapon_that_penetrates, but it assumes ever weaker shields until a weapon gets through. */
const fray_part *best_weapon(const design_draft *ship, family_set families, double space);

#endif
