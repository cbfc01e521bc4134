/* How many ships a side needs to win. A search runs and fails as lab.h says. */
#ifndef STARFRAY_NEED_H
#define STARFRAY_NEED_H

#include "lab.h"

#define FRAY_MAX_NEED_POINTS 192
#define FRAY_WHOLE_FLEET (-1)

typedef struct fray_need_options {
    /* `battles`: for the answer's odds. A size that the search tries gets from 32 to four times
     * that many, by how near it comes to `win`. */
    fray_lab_options lab;
    fray_side side;
    int32_t stack; /* the index of the one to vary, or FRAY_WHOLE_FLEET */
    double win;    /* above 0 and below 1; a draw is no win */
} fray_need_options;

/* The attacker's whole fleet, to win 9 times in 10, with 2,000 battles for the odds. */
FRAY_API fray_need_options fray_need_defaults(void);

/* Finds a side's stack by name. In an armada a stack is all of a side's units of one type, and in
 * the attrition model it is a fleet that is at the system. FRAY_INVALID unless there is exactly
 * one, and for the ground model, which has none. */
FRAY_API fray_status fray_need_find_stack(const fray_scenario *scenario, fray_side side,
                                          const char *name, int32_t *stack, fray_error *error);

typedef struct fray_need_stack {
    char name[FRAY_NAME_SIZE];
    int32_t had;
    int32_t count; /* 0 if the side wins without this stack */
    double cost;   /* of one ship, in the unit of an outcome's costs */
} fray_need_stack;

/* One size that was tried. */
typedef struct fray_need_point {
    int32_t ships; /* in the stack that is varied, or in the whole fleet */
    double cost;   /* of all the side's ships */
    int64_t battles;
    fray_chance win;
} fray_need_point;

typedef struct fray_need {
    char name[FRAY_NAME_SIZE]; /* the scenario's */
    fray_side side;
    int32_t stack;
    double win;
    /* If no size wins so often, the answer is the best that was found. If the search was stopped,
     * it is the best so far, and `odds` may have no battles. */
    bool reached;
    bool stopped;

    int32_t stack_count;
    fray_need_stack stacks[FRAY_MAX_OUTCOME_STACKS]; /* all of the side's */
    int32_t ships;                                   /* these two are as in a point */
    double cost;
    int32_t ships_had;
    double multiple; /* of the stack that is varied, or of the fleet's most numerous one */
    fray_odds odds;  /* on the seeds of fray_odds_run, none of which the search used */

    bool falls_again; /* some larger size clearly wins less often than `win` */
    int32_t point_count;
    fray_need_point points[FRAY_MAX_NEED_POINTS]; /* from the fewest ships up */
    int32_t charted_count; /* so many of the first points make a chart around the answer */
    bool chart_is_wide;    /* they span so much that it needs a logarithmic scale */
} fray_need;

/* Searches for the fewest ships that win as often as asked, under the scenario's players. A whole
 * fleet keeps its proportions to the nearest ship, and at least one of each stack. Sizes are tried
 * from the least up, each about a fifth above the last, so a narrower range of winning sizes can be
 * missed. They end at FRAY_MAX_SHIPS in a stack, or in a side model, whose battles slow with their
 * size, at 100 times the units in the battle. FRAY_INVALID if the side has no such stack. */
FRAY_API fray_status fray_need_search(const fray_scenario *scenario,
                                      const fray_need_options *options, fray_need *need,
                                      fray_error *error);

/* The side's chance in the answer's odds. */
FRAY_API fray_chance fray_need_chance(const fray_need *need);

/* Gives the answer's counts to the scenario that was searched, or a copy. A tactical stack of 0
 * ships is taken out. FRAY_INVALID, with nothing changed, if the side has other stacks by now. */
FRAY_API fray_status fray_need_apply(const fray_need *need, fray_scenario *scenario,
                                     fray_error *error);

/* The document of `need --json`, and the picture of `--plot`. Free them with fray_text_destroy.
 * NULL when out of memory. */
FRAY_API char *fray_need_json(const fray_need *need);
FRAY_API char *fray_need_svg(const fray_need *need);

#endif
