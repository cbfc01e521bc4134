/* What the commands of starfray-sim have in common. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include <starfray/starfray.h>

#define PROGRAM "starfray-sim"
#define COMPUTER_PLAYERS "cadet, captain, commodore or admiral"
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum exit_code { EXIT_DONE, EXIT_FAILED, EXIT_BAD_USAGE } exit_code;

/* Options come in groups, of which each command takes some. */
typedef enum option_group {
    OPTIONS_COMMON = 1 << 0, /* every command takes these */
    OPTIONS_PLAYERS = 1 << 1,
    OPTIONS_STOCK = 1 << 2,
    OPTIONS_SEED = 1 << 3,
    OPTIONS_RECORD = 1 << 4,
    OPTIONS_RANDOM = 1 << 5,
    OPTIONS_LOG = 1 << 6,
    OPTIONS_RULES = 1 << 7,
    OPTIONS_THREADS = 1 << 8,
    OPTIONS_COMPARE = 1 << 9,
    OPTIONS_ODDS = 1 << 10,
    OPTIONS_TOURNAMENT = 1 << 11,
    OPTIONS_COUNTER = 1 << 12,
    OPTIONS_ARENA = 1 << 13,
    OPTIONS_STEPS = 1 << 14,
    OPTIONS_SIDE = 1 << 15,
    OPTIONS_SET = 1 << 16,
    OPTIONS_NEED = 1 << 17,
    OPTIONS_BOTS = 1 << 18,
    OPTIONS_SERVE = 1 << 19,
    OPTIONS_CAMPAIGN = 1 << 20,
    OPTIONS_BATTLE = OPTIONS_PLAYERS | OPTIONS_RULES | OPTIONS_BOTS,
} option_group;

/* The value of one --knows or --lacks. */
typedef struct part_list {
    const char *names; /* between commas */
    fray_listing listing;
} part_list;

enum { MOST_SETTINGS = 64, MOST_SWEEPS = 2 };

/* The command line, parsed. */
typedef struct request {
    const struct command *command;
    char *const *operands;
    int32_t operand_count;
    bool help;
    bool json;
    bool stock;
    bool log;
    bool csv;
    bool fair;
    const char *mods[FRAY_MAX_FILES];
    size_t mod_count;

    bool has_seed;
    uint64_t seed;
    bool has_player[FRAY_SIDE_COUNT];
    fray_player players[FRAY_SIDE_COUNT];
    double efforts[FRAY_SIDE_COUNT];   /* 0 if not given */
    const char *bots[FRAY_SIDE_COUNT]; /* commands, or NULL; such a side's player is the human */
    const char *preset;                /* the name of one of some model's, or NULL */
    int32_t retreat_from_round;        /* 0 if not given */
    const char *record;                /* a path, or NULL */
    fray_random_options random;        /* but for the seed, the budget and the known parts */
    part_list part_lists[FRAY_MAX_LISTED_PARTS];
    size_t part_list_count;

    /* Each is 0 or NULL if not given. */
    int64_t budget;
    int64_t battles;
    int32_t threads;
    double effort;
    int32_t lowest_tech;
    int32_t highest_tech;
    const char *compare; /* a path */
    const char *output;  /* a path */
    const char *plot;    /* a path */
    const char *from;    /* a path */
    const char *stack;   /* a name */
    double win;
    double turn_time;
    fray_sprt_options sprt;
    fray_side side;
    bool keep;
    fray_player against;
    const char *race;
    fray_policy policy;
    bool has_difficulty;
    fray_difficulty difficulty;

    const char *settings[MOST_SETTINGS]; /* each --set, as it was typed */
    size_t setting_count;
    const char *sweeps[MOST_SWEEPS]; /* likewise */
    size_t sweep_count;
} request;

typedef struct command {
    const char *name;
    const char *operands; /* as help shows them */
    const char *summary;
    const char *details;
    uint32_t option_groups;
    bool takes_any_model; /* and not tactical scenarios alone */
    int32_t fewest_operands;
    int32_t most_operands;
    exit_code (*run)(const request *asked);
} command;

extern const command run_command;
extern const command odds_command;
extern const command tournament_command;
extern const command counter_command;
extern const command arena_command;
extern const command campaign_command;
extern const command replay_command;
extern const command serve_command;
extern const command random_command;
extern const command import_command;
extern const command design_command;
extern const command check_command;
extern const command catalogue_command;
extern const command scenarios_command;
extern const command mods_command;

#endif
