/* What a campaign's file says. Sums of money are percentages of the scale, which is what a rival's
 * patrol costs on normal, and grows with time. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include <starfray/campaign.h>

enum {
    MAX_RACES = 24,
    MAX_STAR_NAMES = 200,
    MAX_SECTOR_COLUMNS = 6, /* before its capital */
    MAX_SECTOR_KINDS = 32,
    MAX_SECTOR_MONSTERS = 4,
    MAX_SPARE_TIME = 20,
    MAX_AGE_LEVEL = 249,
    MAX_SCALE = 1000000, /* BC */
};

typedef struct design_count {
    fray_design design;
    int32_t count;
} design_count;

typedef struct monster_band {
    fray_design design;
    int32_t worth; /* BC of a rival's ships that one of them stands for */
} monster_band;

typedef struct listed_kind {
    fray_system_kind kind;
} listed_kind;

typedef struct star_name {
    char text[FRAY_NAME_SIZE];
} star_name;

typedef struct sector {
    char name[FRAY_NAME_SIZE];
    int32_t columns;
    int32_t strength; /* of a patrol by its capital, in percent of the scale */
    int32_t colonies; /* percent again, of the forces of its sieges and its capital */
    int32_t kind_count;
    listed_kind kinds[MAX_SECTOR_KINDS]; /* that its systems are dealt from */
    int32_t monster_count;
    monster_band monsters[MAX_SECTOR_MONSTERS];
} sector;

typedef struct difficulty_terms {
    int32_t enemies;  /* percent, of all fleets but the Guardian */
    int32_t guardian; /* percent, of its hull that is whole */
    int32_t spare_time;
    fray_player player;
} difficulty_terms;

typedef struct economy {
    int32_t money;  /* BC at the start */
    int32_t scale;  /* BC at the start */
    int32_t growth; /* percent a jump */
    int32_t home;   /* these three are the income of a colony, in each jump */
    int32_t settled;
    int32_t captured;
    int32_t salvage; /* percent of the cost of what a victory destroys */
    int32_t reward;
} economy;

struct fray_campaign {
    /* Owned. It has the catalogue and the rules, and each battle starts as a clone of it. */
    fray_scenario *blank;
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
    int32_t rounds;        /* the limit of a battle */
    int32_t first_retreat; /* the first round in which the player may order one */
    bool delayed_retreat;  /* turns that rule on */
    int32_t first_level;   /* of technology within reach at the start */
    int32_t last_level;    /* ... and on reaching the Guardian without delay */
    economy economy;
    difficulty_terms difficulties[FRAY_DIFFICULTY_COUNT];
    int32_t fleet_count;
    design_count fleet[FRAY_DESIGN_SLOTS];
    fray_design freighter;
    fray_design guardian;
    char guardians_star[FRAY_NAME_SIZE];
    int32_t sector_count;
    sector sectors[FRAY_MAX_SECTORS];
    int32_t race_count;
    fray_campaign_race races[MAX_RACES];
    int32_t star_count;
    star_name stars[MAX_STAR_NAMES];
};

/* With the defaults of the keys that a file may leave out. NULL when out of memory. */
fray_campaign *empty_campaign_create(void);
fray_campaign *campaign_clone(const fray_campaign *campaign);

/* The jumps from home to the Guardian. */
int32_t campaign_length(const fray_campaign *campaign);

#endif
