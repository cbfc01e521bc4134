/* Ship designs and missile bases: what they take, what they cost and how they rate. */
#ifndef STARFRAY_DESIGN_H
#define STARFRAY_DESIGN_H

#include "catalogue.h"

#define FRAY_MAX_WEAPONS 4
#define FRAY_MAX_SPECIALS 3
#define FRAY_MAX_MOUNTS 9999 /* weapons in one bank */
#define FRAY_MAX_TECH 999
#define FRAY_MAX_BUDGET 1000000000  /* BC */
#define FRAY_MAX_HIT_POINTS 5000000 /* of one ship or base, armor included */
#define FRAY_MAX_SPEED 20           /* squares a turn */

/* A level for each fray_field, from 1 and perhaps fractional. 0 means "not given". */
typedef struct fray_tech {
    double level[FRAY_FIELD_COUNT];
} fray_tech;

typedef enum fray_role {
    FRAY_ROLE_NONE,
    FRAY_ROLE_SCOUT,
    FRAY_ROLE_COLONY,
    FRAY_ROLE_FIGHTER,
    FRAY_ROLE_BOMBER,
    FRAY_ROLE_DESTROYER,
} fray_role;

/* A weapon slot. It is empty if `type` is not given or `count` is 0. */
typedef struct fray_weapon {
    fray_id type;
    int32_t count;
} fray_weapon;

/* Only `hull` is required. Armor, engine and manoeuvre class default to the first of their kind,
 * the race to human, and a tech field to the highest level among the design's parts in it. */
typedef struct fray_design {
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
    fray_role role;
    fray_id hull;
    fray_id computer;
    fray_id shield;
    fray_id ecm;
    fray_id armor;
    fray_id engine;
    fray_id maneuver;
    fray_weapon weapons[FRAY_MAX_WEAPONS];
    fray_id specials[FRAY_MAX_SPECIALS];
    fray_id race;
    fray_tech tech;
    /* The name of a stock picture, or the path of an SVG or PNG file. It changes no result. Loading
     * makes a path absolute, and saving makes it relative to the file again. See art.h. */
    char art[FRAY_ART_SIZE];
    /* The banks that have `count: max`. Only fray_design_fill_weapons and saving read this: a bank
     * always rates and fights with its `count`. */
    bool count_is_max[FRAY_MAX_WEAPONS];
} fray_design;

/* One slot of a rated design. `part` points into the catalogue, and is NULL for an empty slot.
 * The figures are for all `count` items, with their share of the engines. */
typedef struct fray_fitting {
    const fray_part *part;
    int32_t count;
    int64_t space;
    double power;
    double cost; /* BC, before the design's total is rounded up */
} fray_fitting;

typedef struct fray_ratings {
    bool valid; /* false when over-full: it still fights, at 1 BC for each unit of overflow */
    double space_total;
    int64_t space_used;
    double overflow;
    int64_t cost;   /* BC for one ship */
    double engines; /* how many the power draw needs */

    int32_t hit_points;
    int32_t shield;
    int32_t attack;
    int32_t beam_defense;
    int32_t missile_defense;
    int32_t maneuverability;
    int32_t initiative;
    int32_t combat_speed;

    fray_tech tech; /* with every field filled in */
    const fray_part *race;
    fray_fitting hull;   /* takes no space */
    fray_fitting engine; /* takes nothing itself: the other fittings carry its share */
    fray_fitting computer;
    fray_fitting deflector;
    fray_fitting ecm;
    fray_fitting armor;
    fray_fitting maneuver;
    fray_fitting weapons[FRAY_MAX_WEAPONS];
    fray_fitting specials[FRAY_MAX_SPECIALS];

    char art[FRAY_ART_SIZE]; /* the design's or its hull's, if any; in a view, see art.h */
} fray_ratings;

/* The same level in all six fields. */
FRAY_API fray_tech fray_tech_of(double level);

/* An unnamed, empty small hull. */
FRAY_API fray_design fray_design_defaults(void);

/* Works out `ratings`, whose parts last until the catalogue is changed or destroyed. FRAY_INVALID
 * for an unknown or misplaced part, clashing specials, a manoeuvre class above the engine's warp, a
 * figure past its limit or a text without an end; the error's `key` is then relative to the design,
 * as in "weapons[1].type". Being over-full is no error. */
FRAY_API fray_status fray_design_rate(const fray_catalogue *catalogue, const fray_design *design,
                                      fray_ratings *ratings, fray_error *error);

/* Its first weapon, or else its first special that is fired. NULL if it is unarmed. */
FRAY_API const fray_part *fray_ratings_first_weapon(const fray_ratings *ratings);

/* Gives the design the smallest stock hull that holds it, or the huge one if none does. Fails as
 * fray_design_rate does, with nothing changed. */
FRAY_API fray_status fray_design_shrink(const fray_catalogue *catalogue, fray_design *design,
                                        fray_error *error);

/* The most weapons of its present type that slot `slot` can hold without overflow; 0 if the
 * slot has no type or the design cannot be rated. */
FRAY_API int32_t fray_design_most_weapons(const fray_catalogue *catalogue,
                                          const fray_design *design, int32_t slot);

/* Sets the count of each bank that is marked in `count_is_max` and has a type. Each gets one
 * weapon, even if that overfills the hull, and then an equal share of the space that is left. What
 * rounding leaves goes to the first of them that can use it. Fails as fray_design_rate does, with
 * nothing changed. */
FRAY_API fray_status fray_design_fill_weapons(const fray_catalogue *catalogue, fray_design *design,
                                              fray_error *error);

/* "fighter" and so on; static. FRAY_ROLE_NONE is "none". NULL past the last value. */
FRAY_API const char *fray_role_name(fray_role role);

/* The id that leaves a slot of a missile base empty. */
#define FRAY_NO_PART "none"

/* What a colony's bases carry. A slot that is not given takes the best plain part at or below the
 * owner's tech, except that naming a missile leaves `scatter_pack` empty. */
typedef struct fray_base_design {
    fray_id armor;
    fray_id computer;
    fray_id shield;
    fray_id ecm;
    fray_id planetary_shield;
    fray_id missile;
    fray_id scatter_pack;
    fray_id missile_shield;
} fray_base_design;

/* A base's parts (in the catalogue; NULL where it has none) and its ratings while at least one base
 * stands. */
typedef struct fray_base_ratings {
    const fray_part *armor;
    const fray_part *computer;
    const fray_part *deflector;
    const fray_part *ecm;
    const fray_part *planetary_shield;
    const fray_part *missile;
    const fray_part *scatter_pack;
    const fray_part *missile_shield;
    double cost; /* BC for one base */
    int32_t hit_points;
    int32_t shield; /* planetary shield and deflector together */
    int32_t attack;
    int32_t beam_defense;
    int32_t missile_defense;
    int32_t bomb_defense;
} fray_base_ratings;

/* A tech field that is not given counts as 1. Fails as fray_design_rate does. */
FRAY_API fray_status fray_base_rate(const fray_catalogue *catalogue, const fray_base_design *base,
                                    const fray_tech *tech, fray_base_ratings *ratings,
                                    fray_error *error);

#endif
