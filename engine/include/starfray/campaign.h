/* A campaign is a file, and a run is one game of it: actions go in, and a view comes out. The same
 * campaign, options and actions give the same run on any machine. Time is counted in jumps. */
#ifndef STARFRAY_CAMPAIGN_H
#define STARFRAY_CAMPAIGN_H

#include "files.h"

#define FRAY_RUN_FORMAT                                                                            \
    1 /* the newest layout of a saved run that this release reads and writes                       \
       */
#define FRAY_DESIGN_SLOTS 6
#define FRAY_MAX_SECTORS 5 /* each has one rival */
#define FRAY_MAX_SYSTEMS 97
#define FRAY_MAX_CHOICES 3 /* of the next system */
#define FRAY_MAX_OFFERS 5  /* of technologies at one time */
#define FRAY_NOBODY (-1)   /* in place of a rival's index */
#define FRAY_FREE_SLOT (-1)

typedef enum fray_difficulty {
    FRAY_DIFFICULTY_EASY,
    FRAY_DIFFICULTY_NORMAL,
    FRAY_DIFFICULTY_HARD,
} fray_difficulty;
#define FRAY_DIFFICULTY_COUNT 3

/* A race as the campaign has it. Figures are percentages, of which 100 is usual unless it says. */
typedef struct fray_campaign_race {
    fray_id race;
    char people[FRAY_NAME_SIZE];       /* the plural of its name */
    char trait[FRAY_DESCRIPTION_SIZE]; /* what the rest comes to, in words */
    int32_t income;
    int32_t colony_income; /* from all colonies but the first */
    int32_t salvage;
    int32_t refund;   /* for scrapping; usually 25 */
    int32_t research; /* technologies for a hundred victories; usually 200 */
    int32_t offers;   /* how many to choose from; usually 3 */
    int32_t peace;    /* how soon its rivals grow weary */
    bool spies;       /* sees the designs ahead without a scout */
    bool invades_at_once;
    bool settles_anywhere;

    /* As a rival. */
    char leader[FRAY_NAME_SIZE];
    char greeting[FRAY_DESCRIPTION_SIZE];
    char threat[FRAY_DESCRIPTION_SIZE];
    char plea[FRAY_DESCRIPTION_SIZE];
} fray_campaign_race;

/* Read-only, so threads may share one. */
typedef struct fray_campaign fray_campaign;

/* `source` is the path of a campaign, or of a pack for its first one. With NULL it is the first
 * campaign of the last pack among the mods that has any, or else the stock one. NULL on failure. */
FRAY_API fray_campaign *fray_campaign_load(const char *source, const fray_load_options *options,
                                           fray_error *error);
FRAY_API fray_campaign *fray_campaign_parse(const char *text, size_t size, const char *path,
                                            const fray_load_options *options, fray_error *error);
FRAY_API void fray_campaign_destroy(fray_campaign *campaign);

/* The stock campaign's file; static. */
FRAY_API const char *fray_stock_campaign_text(void);

/* These last as long as the campaign. `index` runs from 0, and gives NULL past the last. */
FRAY_API const char *fray_campaign_name(const fray_campaign *campaign);
FRAY_API const char *fray_campaign_description(const fray_campaign *campaign);
FRAY_API const fray_catalogue *fray_campaign_catalogue(const fray_campaign *campaign);
FRAY_API const fray_campaign_race *fray_campaign_race_at(const fray_campaign *campaign,
                                                         int32_t index);
FRAY_API const char *fray_campaign_sector_name(const fray_campaign *campaign, int32_t index);

typedef enum fray_system_kind {
    FRAY_SYSTEM_HOME,
    FRAY_SYSTEM_PATROL,
    FRAY_SYSTEM_RAID, /* on a rival's convoy */
    FRAY_SYSTEM_ESCORT,
    FRAY_SYSTEM_SIEGE,
    FRAY_SYSTEM_DEFENSE, /* of the player's latest colony */
    FRAY_SYSTEM_AMBUSH,
    FRAY_SYSTEM_MONSTER,
    FRAY_SYSTEM_DERELICT,
    FRAY_SYSTEM_TRADER,
    FRAY_SYSTEM_CAPITAL,
    FRAY_SYSTEM_GUARDIAN,
} fray_system_kind;
#define FRAY_SYSTEM_KIND_COUNT 12

/* A system leads to those of the next column whose row differs by at most 1. */
typedef struct fray_system {
    char name[FRAY_NAME_SIZE];
    int32_t sector;
    int32_t column; /* home is in 0 */
    int32_t row;    /* 0 to 2 */
    fray_system_kind kind;
    int32_t owner; /* a rival, or FRAY_NOBODY */
    bool habitable;
    int32_t hostility; /* the least `hostility_rank` of a colony base that can settle it */
    bool visited;      /* the fleet has come through it */
    int32_t colony;    /* its part in the player's income, as a weight; 0 if it is not theirs */
    int32_t weakened;  /* percent of its forces that earlier attempts have destroyed */
} fray_system;

/* What follows for a system from the run as it stands. */
typedef struct fray_system_outlook {
    fray_system_kind kind; /* as an encounter there would have it; the system's own once visited */
    bool within_range;     /* of a friendly system, for the fleet to retreat from a battle there */
} fray_system_outlook;

typedef struct fray_sighting {
    fray_size size;
    int32_t count;
    int32_t arrives;           /* as a stack's */
    char name[FRAY_NAME_SIZE]; /* empty unless its design is known */
} fray_sighting;

/* What a jump to a system would meet now. */
typedef struct fray_encounter {
    int32_t system;
    fray_system_kind kind; /* anger, peace and the loss of colonies change the system's own */
    bool has_battle;
    fray_side side; /* the player's in that battle */
    int64_t reward; /* besides salvage */
    bool yields_part;
    bool may_retreat;
    int32_t distance; /* light years from the nearest friendly system; 0 if there is none */
    int32_t bases;    /* the enemy's */
    int32_t stack_count;
    fray_sighting stacks[FRAY_MAX_FLEET_STACKS];
} fray_encounter;

/* A design of the player's, and its life. built = ships + lost + scrapped + settled. */
typedef struct fray_run_design {
    fray_design design; /* without race or tech, which are the run's */
    int32_t designed;   /* the time */
    int32_t retired;    /* likewise, once it has left its slot */
    int32_t ships;
    int32_t new_ships; /* of those, built since the last jump */
    int32_t built;
    int32_t lost;
    int32_t scrapped;
    int32_t settled;
    int32_t kills; /* ships and bases */
} fray_run_design;

/* Where the money came from and went: the first five less the last two are what is left. */
typedef struct fray_ledger {
    int64_t start;
    int64_t income;
    int64_t salvage;
    int64_t rewards; /* with gifts and tribute */
    int64_t refunds;
    int64_t ships;
    int64_t technology;
} fray_ledger;

typedef struct fray_rival {
    int32_t race;  /* for fray_campaign_race_at */
    int32_t ally;  /* a rival, or FRAY_NOBODY */
    int32_t enemy; /* likewise */
    int32_t anger; /* -100 to 100 */
    int32_t weariness;
    bool at_peace;
    bool defeated; /* its capital has fallen */
} fray_rival;

typedef struct fray_news {
    int32_t time;
    int32_t rival; /* whom it is about, or FRAY_NOBODY */
    char text[FRAY_MESSAGE_SIZE];
} fray_news;

/* One of the run's battles. All after `side` are set once it is over. */
typedef struct fray_run_battle {
    int32_t time;
    int32_t system;
    fray_system_kind kind;
    fray_side side; /* the player's */
    bool won;
    int32_t rounds;
    int64_t fleet_cost; /* of the player's ships in it */
    int64_t cost_lost;
    int64_t cost_destroyed;
    int64_t salvage;
    int64_t reward;
} fray_run_battle;

typedef enum fray_run_phase {
    FRAY_RUN_PLANNING, /* takes DESIGN, SCRAP, BUILD, SETTLE, JUMP and WAIT */
    FRAY_RUN_BATTLE,   /* takes fray_run_record */
    FRAY_RUN_RESEARCH, /* takes LEARN */
    FRAY_RUN_TRADING,  /* takes LEARN, at a price, and DECLINE */
    FRAY_RUN_PEACE,    /* takes TAKE_TRIBUTE, LEARN and DECLINE; the first two make peace */
    FRAY_RUN_WON,
    FRAY_RUN_FLEET_LOST,
    FRAY_RUN_OUT_OF_TIME,
} fray_run_phase;

/* All that the player may know. Its pointers last until the run is changed or destroyed. */
typedef struct fray_run_view {
    fray_run_phase phase;
    uint64_t seed;
    fray_difficulty difficulty;
    const fray_campaign_race *race;
    int32_t time;
    int32_t spare_time; /* jumps that can still be lost */
    int64_t money;
    int64_t income; /* of the next jump */
    fray_ledger ledger;
    fray_tech tech;
    const fray_known_parts *known;
    int32_t range; /* of the fleet, in light years */

    int32_t slots[FRAY_DESIGN_SLOTS];   /* into `designs`, or FRAY_FREE_SLOT */
    int64_t costs[FRAY_DESIGN_SLOTS];   /* of one ship, at today's tech */
    int64_t refunds[FRAY_DESIGN_SLOTS]; /* for scrapping the design */
    const fray_run_design *designs;
    int32_t design_count;

    const fray_system *systems;
    int32_t system_count;
    int32_t at;
    int32_t choice_count; /* 0 unless it is planning */
    fray_encounter choices[FRAY_MAX_CHOICES];

    int32_t offer_count;
    const fray_part *offers[FRAY_MAX_OFFERS];
    int32_t picks_left; /* of research, this one included */
    int64_t price;      /* of a trader's offer */
    int32_t envoy;      /* the rival that offers peace, or FRAY_NOBODY */
    int64_t tribute;

    int32_t rival_count; /* by sector */
    fray_rival rivals[FRAY_MAX_SECTORS];
    const fray_news *news; /* the oldest first */
    int32_t news_count;
    const fray_run_battle *battles;
    int32_t battle_count;

    bool is_warship[FRAY_DESIGN_SLOTS];             /* by fray_is_warship; false for a free slot */
    fray_system_outlook outlooks[FRAY_MAX_SYSTEMS]; /* one for each of `systems` */
    /* By fray_incident: whether a rival would react to it in the battle under way. All are false in
     * other phases. */
    bool incident_matters[FRAY_INCIDENT_COUNT];
    int32_t planets_opened[FRAY_MAX_OFFERS]; /* here and ahead, by an offer of a colony base */
} fray_run_view;

typedef enum fray_action_type {
    FRAY_ACTION_DESIGN, /* puts `design` in the lowest free slot */
    FRAY_ACTION_SCRAP,  /* the design in slot `index`, with all its ships */
    FRAY_ACTION_BUILD,  /* `count` ships of slot `index`; below 0 it cancels new ones */
    FRAY_ACTION_SETTLE, /* the system that the fleet is at, which uses up a colony ship */
    FRAY_ACTION_JUMP,   /* to choice `index` */
    FRAY_ACTION_LEARN,  /* offer `index` */
    FRAY_ACTION_TAKE_TRIBUTE,
    FRAY_ACTION_DECLINE,
    FRAY_ACTION_WAIT, /* spends a spare jump where the fleet is, for the income */
} fray_action_type;

typedef struct fray_action {
    fray_action_type type;
    int32_t index;
    int32_t count;
    const fray_design *design;
} fray_action;

typedef struct fray_run_options {
    uint64_t seed; /* at most FRAY_MAX_SEED */
    fray_id race;  /* not given: drawn from the seed */
    fray_difficulty difficulty;
} fray_run_options;

FRAY_API fray_run_options fray_run_defaults(void);

/* One thread at a time may change a run. */
typedef struct fray_run fray_run;

/* The run takes its own copy of the campaign. NULL on failure. */
FRAY_API fray_run *fray_run_create(const fray_campaign *campaign, const fray_run_options *options,
                                   fray_error *error);
FRAY_API void fray_run_destroy(fray_run *run);
FRAY_API const fray_campaign *fray_run_campaign(const fray_run *run);

/* Fails only for lack of memory. */
FRAY_API fray_status fray_run_look(const fray_run *run, fray_run_view *view);

/* FRAY_WRONG_PHASE or FRAY_INVALID refuses an action, and changes nothing. The error's message is
 * then a reason for the player. fray_run_check only tells whether it would be refused. */
FRAY_API fray_status fray_run_apply(fray_run *run, const fray_action *action, fray_error *error);
FRAY_API fray_status fray_run_check(const fray_run *run, const fray_action *action,
                                    fray_error *error);

/* The battle that a choice would be with the present fleet, for odds and the shipyard. Each design
 * that the player does not know is replaced by a guess with its hull. The player's side may have no
 * ships. It is the caller's to destroy; NULL on failure, as for a choice without a battle. */
FRAY_API fray_scenario *fray_run_preview(const fray_run *run, int32_t choice, fray_error *error);

/* A new replay of one of `battles`, as far as it has been fought. NULL on failure. */
FRAY_API fray_replay *fray_run_replay(const fray_run *run, int32_t battle, fray_error *error);

/* Takes the orders of the battle under way from a replay that fray_run_replay made. If the battle
 * is over, the run goes on. FRAY_INVALID, with nothing changed, if it is another battle or has gone
 * back past a roll of the dice. */
FRAY_API fray_status fray_run_record(fray_run *run, const fray_replay *replay, fray_error *error);

/* A saved run holds its campaign and its parts, and needs no other file. The calls are like those
 * of files.h. */
FRAY_API char *fray_run_text(const fray_run *run, fray_error *error);
FRAY_API fray_status fray_run_save(const fray_run *run, const char *path, fray_error *error);
FRAY_API fray_run *fray_run_load(const char *path, fray_error *error);
FRAY_API fray_run *fray_run_parse(const char *text, size_t size, const char *path,
                                  fray_error *error);

/* Covers all that a save holds of the run. 0 when out of memory. */
FRAY_API uint64_t fray_run_hash(const fray_run *run);

/* Only warships go into a run's battles. A colony ship is none, even if it carries a weapon. */
FRAY_API bool fray_is_warship(const fray_ratings *ratings);

/* Static names as files and JSON spell them. NULL past the last value. */
FRAY_API const char *fray_difficulty_name(fray_difficulty difficulty);
FRAY_API const char *fray_system_kind_name(fray_system_kind kind);
FRAY_API const char *fray_run_phase_name(fray_run_phase phase);

static inline bool fray_run_is_over(fray_run_phase phase)
{
    return phase == FRAY_RUN_WON || phase == FRAY_RUN_FLEET_LOST || phase == FRAY_RUN_OUT_OF_TIME;
}

#endif
