/* The parts that ships and colonies are built from, and the races that build them. */
#ifndef STARFRAY_CATALOGUE_H
#define STARFRAY_CATALOGUE_H

#include "base.h"

/* The table of the catalogue that a part stands in. */
typedef enum fray_family {
    FRAY_FAMILY_HULL,
    FRAY_FAMILY_ARMOR,
    FRAY_FAMILY_ENGINE,
    FRAY_FAMILY_MANEUVER,
    FRAY_FAMILY_COMPUTER,
    FRAY_FAMILY_SHIELD,
    FRAY_FAMILY_ECM,
    FRAY_FAMILY_BEAM,
    FRAY_FAMILY_MISSILE,
    FRAY_FAMILY_TORPEDO,
    FRAY_FAMILY_BOMB,
    FRAY_FAMILY_BIOWEAPON,
    FRAY_FAMILY_SPECIAL,
    FRAY_FAMILY_PLANETARY_SHIELD,
    FRAY_FAMILY_RACE,
} fray_family;
#define FRAY_FAMILY_COUNT 15

/* What a special does: the `family` column of the specials' table. */
typedef enum fray_device {
    FRAY_DEVICE_NONE,
    FRAY_DEVICE_FUEL,
    FRAY_DEVICE_COLONY,
    FRAY_DEVICE_SCANNER,
    FRAY_DEVICE_MISSILE_SHIELD,
    FRAY_DEVICE_INERTIAL,
    FRAY_DEVICE_REPAIR,
    FRAY_DEVICE_REPULSOR,
    FRAY_DEVICE_PULSAR,
    FRAY_DEVICE_DISSIPATOR,
    FRAY_DEVICE_NULLIFIER,
    FRAY_DEVICE_STREAM_PROJECTOR,
    FRAY_DEVICE_CLOAK,
    FRAY_DEVICE_BEAM_FOCUS,
    FRAY_DEVICE_STASIS,
    FRAY_DEVICE_TELEPORTER,
    FRAY_DEVICE_BLACK_HOLE,
    FRAY_DEVICE_DISPLACEMENT,
    FRAY_DEVICE_ENGULF,
    FRAY_DEVICE_SPLITTING,
    FRAY_DEVICE_DISCHARGE,
} fray_device;
#define FRAY_DEVICE_COUNT 21

/* What a device does to its target when it is fired. Each but the first is reported by the event of
 * the same name. */
typedef enum fray_effect {
    FRAY_EFFECT_PASSIVE, /* it is never fired */
    FRAY_EFFECT_HARM,
    FRAY_EFFECT_IMPAIR,
    FRAY_EFFECT_FREEZE,
    FRAY_EFFECT_PUSH,
} fray_effect;

/* What all specials of one fray_device have in common. The flags are false for a passive one. */
typedef struct fray_device_traits {
    fray_effect effect;
    bool blast;        /* it hits every stack in range that it works on, friends included */
    bool strips_hulls; /* it lowers the `max_hull` of every ship in the stack */
    bool works_on_colonies;
    bool works_on_monsters;
    bool works_on_cloaked;
    bool takes_a_move; /* it needs a move left, and takes all that are */
} fray_device_traits;

/* Static. NULL past the last value. */
FRAY_API const fray_device_traits *fray_device_traits_of(fray_device device);

typedef enum fray_field {
    FRAY_FIELD_COMPUTERS,
    FRAY_FIELD_CONSTRUCTION,
    FRAY_FIELD_FORCE_FIELDS,
    FRAY_FIELD_PLANETOLOGY,
    FRAY_FIELD_PROPULSION,
    FRAY_FIELD_WEAPONS,
} fray_field;
#define FRAY_FIELD_COUNT 6

typedef enum fray_size {
    FRAY_SIZE_SMALL,
    FRAY_SIZE_MEDIUM,
    FRAY_SIZE_LARGE,
    FRAY_SIZE_HUGE,
} fray_size;
#define FRAY_SIZE_COUNT 4

/* A weapon's `shots` when it never runs out. */
#define FRAY_UNLIMITED (-1)

/* A special's figures: the keys of its `params` column. `pct` is a percentage, 0 to 100. */
typedef struct fray_params {
    int32_t extra_light_years;
    int32_t hostility_rank;
    int32_t intercept_pct;
    int32_t less_pct_per_missile_level;
    int32_t black_hole_resist_pct;
    int32_t repair_pct;
    int32_t push; /* always 1 on a repulsor */
    int32_t first_ship_damage;
    double extra_ship_damage;
    int32_t hit_pct;
    int32_t speed_loss;
    int32_t maneuver_loss;
    int32_t computer_loss_min;
    int32_t computer_loss_max;
    int32_t ecm_loss_min;
    int32_t ecm_loss_max;
    double strip_pct;
    double strip_pct_per_ship;
    double strip_pct_max;
    int32_t cloaked_defense;
    int32_t beam_range_bonus;
    double beam_shield_multiplier; /* 0 to 1; 1 unless given */
    int32_t turns;                 /* always 1 on a stasis field */
    int32_t kill_pct_min;
    int32_t kill_pct_max;
    int32_t less_pct_per_shield;
    int32_t miss_pct;
    bool ignores_interdictor;
    int32_t factories_left_pct;
    int32_t split_damage;
    int32_t attack_loss;
    int32_t initiative_loss;
    int32_t repair_loss_pct;
} fray_params;

/* One row of the catalogue, before miniaturisation. Fields are named after its columns. A column
 * that the part's table lacks reads 0, except that `miniaturizes` is true, `shots` is unlimited,
 * and `mount_factor`, `attacks`, `warheads`, `cooldown`, `shield_multiplier`, `ship_factor` and
 * `base_factor` are 1. */
typedef struct fray_part {
    fray_id id;
    char name[FRAY_NAME_SIZE];
    fray_family family;
    fray_id origin; /* the stock part that this is, or is made `like`; picks its art and sound */

    fray_field field;
    int32_t level;
    bool custom; /* added or changed since the catalogue was created */
    bool miniaturizes;
    bool restricted;
    double size[FRAY_SIZE_COUNT]; /* by fray_size; all alike where the hull does not matter */
    double power[FRAY_SIZE_COUNT];
    double cost[FRAY_SIZE_COUNT];
    double base_cost;
    double moo1_cost;

    /* Hulls. */
    fray_size size_class; /* which of the other parts' sizes and prices apply */
    double space;
    int32_t hit_points;
    int32_t defense;
    int32_t hull_points;
    bool monster; /* never retreats; immune to stasis, pulsars, dissipators and nullifiers */

    /* Armor, engines, manoeuvre classes, computers, shields and jammers. */
    bool reinforced;
    double hit_multiplier;
    double power_output;
    double thrust[FRAY_SIZE_COUNT];
    int32_t warp;
    int32_t maneuver_class; /* the `class` column */
    int32_t combat_speed;
    int32_t attack;
    int32_t absorb;
    int32_t missile_defense;

    /* Weapons. Fired specials have a `range` too. */
    double mount_factor;
    bool heavy;
    int32_t min_damage;
    int32_t max_damage;
    int32_t range;
    int32_t attacks;
    double shield_multiplier;
    bool streaming;
    int32_t computer_bonus;
    int32_t shots;
    int32_t cooldown;
    int32_t bombard_shots;
    double speed;
    int32_t warheads;
    int32_t listed_warheads; /* torpedoes: what strikes unless `single_hellfire` is on */
    int32_t damage_loss;
    int32_t asteroid_loss_pct;
    int32_t base_range; /* 0 if a missile base cannot carry it */
    double base_speed;

    /* Specials and races. Hulls have an `initiative_bonus` too. */
    int32_t attack_bonus;
    int32_t defense_bonus;
    int32_t initiative_bonus;
    int32_t speed_bonus;
    fray_device device;
    fray_id exclusive_group;
    bool is_weapon;
    fray_params params;
    char rotp_name[FRAY_NAME_SIZE];
    double hit_point_factor;
    double space_factor;
    fray_size preferred_hull;
    bool fusion_only;

    /* Missiles and torpedoes. fray_catalogue_put takes 0 for 1. */
    double ship_factor; /* multiplies size and power, and the price once that is rounded */
    double base_factor; /* multiplies the whole cost of a base that carries it */

    bool immobile;           /* hulls: its speed and maneuverability are 0 */
    char art[FRAY_ART_SIZE]; /* hulls: as a design's, for designs that have none */
    bool works_in_nebula;    /* shields */
    /* Never chosen or offered, though a design that names it still fights. A pack's `hide` sets it.
     */
    bool hidden;
} fray_part;

typedef enum fray_figure_type {
    FRAY_FIGURE_TEXT,
    FRAY_FIGURE_NUMBER,
    FRAY_FIGURE_FLAG,
} fray_figure_type;

/* One column of a part, as a component in a file would give it. */
typedef struct fray_figure {
    const char *key; /* static */
    fray_figure_type type;
    bool in_params;
    double number;             /* of a number, or 0 or 1 for a flag */
    char text[FRAY_NAME_SIZE]; /* of any type */
} fray_figure;

/* Lists the columns that a part has. `index` runs from 0; false past the last, and at a text or an
 * enum that fray_catalogue_put would refuse. */
FRAY_API bool fray_part_figure(const fray_part *part, int32_t index, fray_figure *figure);

#define FRAY_MAX_PARTS 4096 /* in one catalogue, the stock ones included */

/* Safe to read from many threads while none changes it. */
typedef struct fray_catalogue fray_catalogue;

/* The stock parts, or a copy of another catalogue. NULL when out of memory. */
FRAY_API fray_catalogue *fray_catalogue_create(void);
FRAY_API fray_catalogue *fray_catalogue_clone(const fray_catalogue *catalogue);
FRAY_API void fray_catalogue_destroy(fray_catalogue *catalogue);

/* Stock parts come first, table by table, then added ones. `index` runs from 0; past the end
 * gives NULL. A part pointer lasts until its catalogue is changed or destroyed. */
FRAY_API int32_t fray_catalogue_count(const fray_catalogue *catalogue);
FRAY_API const fray_part *fray_catalogue_part(const fray_catalogue *catalogue, int32_t index);

/* By id, or else by display name or a race's ROTP name, as fray_names_match compares them. A stock
 * part is also found by the id and name that it had in 0.1.0. NULL if unknown. */
FRAY_API const fray_part *fray_catalogue_find(const fray_catalogue *catalogue, const char *name);

/* The same, but it also knows aliases such as "Heavy Blast Cannon", and an unknown name sets
 * `error` to FRAY_INVALID, with the nearest names in the message. */
FRAY_API const fray_part *fray_catalogue_lookup(const fray_catalogue *catalogue, const char *name,
                                                fray_error *error);

/* Adds a copy of `part`, or replaces the one with its id. Start from a copy of a similar part.
 * FRAY_INVALID, with nothing changed, if a figure is out of its range (the error's `key` is its
 * column), if the id is that of another family's part, or if the catalogue is full.
 *
 * A stock part whose id came after 0.1.0 is replaced only by a copy of itself. Any other part takes
 * such an id or name for its own, and the stock part's gains the prefix "stock". */
FRAY_API fray_status fray_catalogue_put(fray_catalogue *catalogue, const fray_part *part,
                                        fray_error *error);

/* Whether a weapon bank can hold parts of this family. */
FRAY_API bool fray_family_is_weapon(fray_family family);

/* Static names as files spell them: "beams", "force_fields", "huge", "black-hole". NULL past the
 * last value. */
FRAY_API const char *fray_family_name(fray_family family);
FRAY_API const char *fray_field_name(fray_field field);
FRAY_API const char *fray_size_name(fray_size size);
FRAY_API const char *fray_device_name(fray_device device);

#endif
