/* The part of a battle that never changes: the scenario, converted to the engine's integer units
 * and tables. */
#ifndef TACTICAL_SETUP_H
#define TACTICAL_SETUP_H

#include "tactical/board.h"

#include <starfray/battle.h>

enum {
    /* Hull, damage and shields count in 200ths of a point, which holds quarters from piercing,
     * twentieths from repair and half percents from projectors exactly. */
    POINT = 200,
    /* Population and factories count in the least that a hit can take: 1/400 of its damage. */
    PERSON = 400 * POINT,
    /* Without bases, a colony's people and factories suffer this many times as much. */
    EXPOSED_FACTOR = 2,
    /* Salvos fly in these fractions of a square. Every stock speed divides into whole ticks. */
    SQUARE_LENGTH = 42000,
    /* A share of 1, for the part of a shield that counts. */
    WHOLE_SHARE = 10000,
    /* A certainty, for chances that are not whole percents. */
    CHANCE_SCALE = 1 << 30,
    /* The target's turns after which a salvo is gone, whatever its fuel. */
    SALVO_LIFE = 10,
};

/* The colony, when there is one, is first in the roster. */
#define COLONY_ID 0
/* The index in `harmful_banks` that stands for a colony that has lost its bases. */
#define BARE_COLONY FRAY_MAX_STACKS

/* Bit i stands for stack i, or bank i. */
typedef uint32_t stack_set;
typedef uint32_t bank_set;

static inline uint32_t bit_of(int32_t index)
{
    return 1U << index;
}

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int32_t take_bit(uint32_t *set)
{
    const int32_t first = lowest_bit(*set);
    *set &= *set - 1;
    return first;
}

typedef enum bank_kind {
    BANK_BEAM,
    BANK_SALVO, /* missiles and torpedoes */
    BANK_BOMB,
    BANK_BIOWEAPON,
    BANK_DEVICE,
} bank_kind;

/* The best order in which to fire a stack's banks: devices that weaken a target go before the
 * weapons, and those that put it out of the weapons' reach go after. */
typedef enum firing_step { BEFORE_WEAPONS, WITH_WEAPONS, AFTER_WEAPONS } firing_step;

typedef struct bank {
    const fray_part *part;
    const fray_device_traits *traits; /* of the part's device; passive for a weapon */
    bank_kind kind;
    int32_t mounts;
    int64_t shots_per_ship; /* mounts x attacks x warheads */
    int32_t range;
    int32_t blast_radius; /* 0 unless it hits all the stacks around */
    int32_t ammunition;
    int32_t cooldown;
    int32_t computer_bonus;
    int32_t shield_share; /* of the target's shield, after piercing and the oracle interface */
    int32_t cover_share;  /* of asteroid cover, which only piercing lessens */
    bool halved_by_colony;
    bool pierces_colony; /* its people take the whole roll, neither halved nor shielded */
    bool varies;         /* with distance, cover or accuracy, which `kills_per_hit` omits */
    int32_t speed;       /* these two in SQUARE_LENGTH */
    int32_t fuel;
    int32_t damage_loss;  /* points for each square flown */
    int32_t flight_turns; /* how many of the target's turns a salvo lasts */
    stack_set targets;    /* the enemies that it works on */
    /* Mean ships destroyed by a hit on each stack as built, with evasion counted. */
    double kills_per_hit[FRAY_MAX_STACKS];
    /* Mean ships destroyed by one ship's whole firing at point blank, between stacks as built. */
    double kills_per_ship[FRAY_MAX_STACKS];
} bank;

/* A stack as built: all about it that the battle does not change. */
typedef struct stack_spec {
    const char *name;
    fray_side side;
    bool is_colony;
    bool monster;
    bool bomber; /* at least half of its weapon space is bombs or bioweapons */
    square start_square;
    int32_t start_count;
    int32_t hull; /* in POINT */
    double cost;  /* of one ship or base */
    fray_levels levels;
    int32_t racial_attack;       /* a nullifier cannot take this */
    int32_t computer_initiative; /* a nullifier can take only this */

    uint32_t devices; /* bit i: a special of fray_device i is fitted */
    bool has_cloak;
    bool can_teleport; /* a teleporter is fitted, and not interdicted */
    bool has_repulsor;
    int32_t blast_radius; /* the widest of its devices that hit friends too; 0 without one */
    int32_t cloak_defense;
    int32_t repair_percent;
    int32_t displacement_percent;
    int32_t black_hole_resistance; /* percent */
    const fray_part *missile_shield;
    bool immobile;
    bool ignores_interdictor;
    int32_t moves_to_fire; /* 1 if each of its banks takes a move */
    int32_t split_damage;  /* in POINT; 0 unless it splits */

    int32_t bank_count;
    bank_set all_banks;
    bank_set beam_banks;
    bank_set salvo_banks;
    bank_set ground_banks; /* bombs and bioweapons */
    bank_set device_banks;
    bank_set late_banks;                       /* the devices that fire AFTER_WEAPONS */
    bank_set stepping_banks;                   /* those that take a move */
    bank_set tabulated_banks;                  /* those that `kills_per_ship` describes */
    bank_set harmful_banks[BARE_COLONY + 1];   /* the banks that can do anything to each stack */
    int8_t longest_range[1 << FRAY_MAX_BANKS]; /* of each set of banks, at most the board's width */
    bank banks[FRAY_MAX_BANKS];
    /* The weapons that never run out, and their `kills_per_ship` together in a mean round. */
    bank_set lasting_banks;
    double lasting_kills[FRAY_MAX_STACKS];

    int32_t start_hull;   /* of the top ship, in POINT */
    int32_t arrives;      /* the round, or 0 if it is there from the start */
    bool placed;          /* the scenario gives its start square */
    fray_stack_id parent; /* the fleet's stack that a half descends from; else its own id */
    stack_set family;     /* the parent and all the places for its halves */
    char half_name[FRAY_NAME_SIZE];

    fray_ratings ratings; /* ships only */
} stack_spec;

static inline bool has_device(const stack_spec *spec, fray_device device)
{
    return spec->devices & bit_of((int32_t)device);
}

static inline bank_set banks_at_step(const stack_spec *spec, firing_step step)
{
    if (step == WITH_WEAPONS)
        return spec->all_banks & ~spec->device_banks;
    return step == BEFORE_WEAPONS ? spec->device_banks & ~spec->late_banks : spec->late_banks;
}

/* Whether a fired device can affect a stack of this kind. Its cloak is not considered. */
static inline bool device_works_on(const fray_device_traits *traits, const stack_spec *target)
{
    return (!target->is_colony || traits->works_on_colonies) &&
           (!target->monster || traits->works_on_monsters);
}

struct fray_setup {
    fray_scenario *scenario;
    fray_rules rules;
    int32_t retreat_from_round[FRAY_SIDE_COUNT];
    int32_t nerve[FRAY_SIDE_COUNT];
    bool has_colony;
    fray_base_ratings base;
    int32_t bare_colony_shield; /* once the last base is gone */
    int32_t antidote;
    int64_t population; /* these two in PERSON */
    int64_t factories;
    square_set placed_asteroids;
    stack_set repulsors;
    stack_set arrivals[FRAY_SIDE_COUNT];
    stack_set halves;
    /* No objective, arrival or monster's power: inner loops test this before any of those. */
    bool is_plain;
    fray_objective_view objective;
    stack_set marked; /* the objective's stack, with its halves */
    int32_t stack_count;
    stack_spec specs[FRAY_MAX_STACKS];
};

/* Checks that a scenario's numbers are in range and that its texts are terminated. */
fray_status validate_ranges(const fray_tactical *tactical, fray_error *error);

/* Adds places for the halves of the stacks that split, while the roster has room. */
void reserve_halves(fray_setup *setup);

/* Checks the scenario's objective against the deployed stacks, and fills in the setup's. */
fray_status set_objective(fray_setup *setup, const fray_objective *wanted, fray_error *error);

/* Fills in each bank's targets and the tables that estimates read. */
void match_targets(const fray_setup *setup, stack_spec *owner);

/* These two fill a zeroed spec, except for its start square and what match_targets adds. */
fray_status spec_from_ships(stack_spec *ship, const fray_scenario *scenario, fray_side side,
                            int32_t stack, fray_error *error);
void spec_from_colony(stack_spec *colony, const fray_scenario *scenario,
                      const fray_base_ratings *base);

/* The shots that one ship or base fires if it fires every weapon once. */
int64_t shots_of_one_ship(const stack_spec *owner);

/* Whether a setup could be made of the scenario. */
fray_status setup_check(const fray_scenario *scenario, fray_error *error);

#endif
