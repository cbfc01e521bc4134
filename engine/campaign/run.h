/* The state of a run. It holds no dice: each draw is seeded from the run's seed, its purpose and
 * its place, so nothing that a player does twice can be rolled twice. */
#ifndef CAMPAIGN_RUN_H
#define CAMPAIGN_RUN_H

#include "campaign/campaign.h"
#include "core/dice.h"
#include "core/error.h"
#include "core/numbers.h"

enum {
    MAP_ROWS = 3,
    MAX_SYSTEMS = 2 + FRAY_MAX_SECTORS * (MAX_SECTOR_COLUMNS * MAP_ROWS + 1),
    MAX_TIME = 3 + FRAY_MAX_SECTORS * (MAX_SECTOR_COLUMNS + 1) + MAX_SPARE_TIME,
    MAX_RUN_DESIGNS = FRAY_DESIGN_SLOTS * (MAX_TIME + 2),
    MAX_FLED = FRAY_MAX_SHIPS / 2, /* of one design, which leaves room for its new ships */
    MAX_NEWS = 300,
    MAX_BATTLE_ORDERS = 20000,
};

_Static_assert(MAX_SYSTEMS <= FRAY_MAX_SYSTEMS, "a view has an outlook for each system");

/* One of a rival's six. */
typedef struct rival_design {
    fray_design design;
    bool obsolete;
    int32_t countdown; /* the turns that an obsolete design has left */
    int32_t fled;      /* ships that will join the rival's next fleet */
    bool seen;         /* the player has fought it */
} rival_design;

typedef struct rival {
    fray_rival known; /* to the player */
    int32_t designs_made;
    int32_t design_count;
    rival_design designs[FRAY_DESIGN_SLOTS];
} rival;

typedef struct recorded_order {
    fray_order order;
    fray_reason reason;
    bool rolled_dice;
} recorded_order;

/* All that it takes to fight one of the run's battles again. It owns both pointers. */
typedef struct battle_record {
    fray_scenario *scenario;
    recorded_order *orders;
    int32_t order_count;
} battle_record;

struct fray_run {
    fray_campaign *campaign; /* owned */
    uint64_t seed;
    fray_difficulty difficulty;
    int32_t race;
    fray_run_phase phase;
    int32_t time;
    int32_t at;
    int32_t picks_left;
    fray_ledger ledger;
    fray_known_parts known;
    int32_t slots[FRAY_DESIGN_SLOTS];

    int32_t design_count;
    fray_run_design designs[MAX_RUN_DESIGNS];
    int32_t system_count;
    fray_system systems[MAX_SYSTEMS];
    int32_t rival_count;
    rival rivals[FRAY_MAX_SECTORS];
    int32_t news_count;
    fray_news news[MAX_NEWS];
    int32_t battle_count;
    fray_run_battle battles[MAX_TIME];
    battle_record records[MAX_TIME]; /* one for each of `battles` */
};

/* What dice are drawn for. A saved run depends on these values, so add new ones at the end. */
typedef enum draw_purpose {
    DRAW_RACES,
    DRAW_MAP,
    DRAW_TREE,
    DRAW_OFFERS,
    DRAW_FIND,
    DRAW_DOCTRINE,
    DRAW_ENCOUNTER,
    DRAW_BATTLE,
} draw_purpose;

static inline dice run_dice(const fray_run *run, draw_purpose purpose, int64_t first,
                            int64_t second)
{
    const int64_t values[] = {purpose, first, second};
    return dice_seeded(hash_values(scramble(run->seed), values, COUNT_OF(values)));
}

static inline const fray_catalogue *catalogue_of(const fray_run *run)
{
    return run->campaign->blank->catalogue;
}

static inline const fray_campaign_race *players_race(const fray_run *run)
{
    return &run->campaign->races[run->race];
}

static inline const fray_campaign_race *race_of_rival(const fray_run *run, int32_t index)
{
    return &run->campaign->races[run->rivals[index].known.race];
}

static inline const difficulty_terms *terms_of(const fray_run *run)
{
    return &run->campaign->difficulties[run->difficulty];
}

static inline const char *rival_name(const fray_run *run, int32_t index)
{
    return race_of_rival(run, index)->people;
}

/* `about` is a rival, or FRAY_NOBODY. The oldest line makes way if there are too many. */
void add_news(fray_run *run, int32_t about, const char *format, ...) PRINTF_LIKE(3, 4);

/* Below 0 once the Guardian cannot be reached in time. */
int32_t spare_time(const fray_run *run);

/* One jump goes by: income comes in, and the rivals review their designs. */
void pass_time(fray_run *run);

/* Sets the phase that is due once the present one has nothing left to ask. */
void move_on(fray_run *run);

#endif
