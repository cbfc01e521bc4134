/* What an order caused, as complete facts in the order they happened. */
#ifndef STARFRAY_EVENTS_H
#define STARFRAY_EVENTS_H

#include "outcome.h"
#include "view.h"

/* Each type lists the fields that it sets. Ids that it does not set are -1, the rest zero. */
typedef enum fray_event_type {
    FRAY_EVENT_ROUND,         /* a round begins */
    FRAY_EVENT_TURN,          /* `stack` begins a turn in which it can take orders */
    FRAY_EVENT_STEP,          /* `stack` moves one square, `from` `to` */
    FRAY_EVENT_TELEPORT,      /* `stack` jumps `from` `to` */
    FRAY_EVENT_PUSH,          /* the repulsor of `stack` pushes `target` `from` `to` */
    FRAY_EVENT_VOLLEY,        /* `stack` fires `bank` at `target`: `cause`, `evasion`, `volley`,
                                 `after`. Beams, bombs, bioweapons, and all that bombards. */
    FRAY_EVENT_LAUNCH,        /* `stack` launches `salvo` from `bank` at `target`: `missiles`,
                                 `salvo_to` */
    FRAY_EVENT_FLIGHT,        /* `salvo` (of `stack`, `bank`, `target`) flies `salvo_from`
                                 `salvo_to`, with `missiles` left. If `cause` is CHASE, it does so
                                 during the latest step or push. */
    FRAY_EVENT_STRIKE,        /* `salvo` (of `stack`, `bank`) reaches `target` and is gone:
                                 `salvo_to`, `missiles`, `evasion`, `volley`, `after` */
    FRAY_EVENT_SALVO_LOST,    /* `salvo` (of `stack`, `bank`, `target`) is gone for `cause`:
                                 `salvo_to`, `missiles` */
    FRAY_EVENT_DEVICE,        /* `stack` fires the special in `bank` at `target`. What it does
                                 follows as HARM, IMPAIR, FREEZE or PUSH, unless `evasion` says
                                 that it failed. */
    FRAY_EVENT_HARM,          /* the special in `bank` of `stack`, such as a pulsar, hurts
                                 `target`: `volley` (damage and kills), `after` */
    FRAY_EVENT_IMPAIR,        /* the special in `bank` of `stack`, such as a nullifier, takes
                                 `loss` off the levels of `target`, and `repair_lost` */
    FRAY_EVENT_FREEZE,        /* `stack` puts `target` in stasis with `bank` */
    FRAY_EVENT_THAW,          /* `stack` comes out of stasis */
    FRAY_EVENT_CLOAK,         /* `stack` cloaks */
    FRAY_EVENT_UNCLOAK,       /* `stack` uncloaks to fire */
    FRAY_EVENT_REPAIR,        /* `stack` regains `repaired` points: `after` */
    FRAY_EVENT_DESTROYED,     /* the last ship of `stack` is lost, or the colony dies, at `from` */
    FRAY_EVENT_RETREATING,    /* `stack` announces a delayed retreat */
    FRAY_EVENT_RETREAT,       /* `stack` leaves `from` its square for `cause` with `ships` ships */
    FRAY_EVENT_ASTEROID_GONE, /* the asteroid at `from` drifts away */
    FRAY_EVENT_END,           /* the fighting is over: `winner`, `ended` */
    FRAY_EVENT_RETURN,        /* the victor's `stack` calls off its retreat, with `ships` ships. It
                                 counts as surviving, but stays off the board. */
    FRAY_EVENT_ARRIVE,        /* `stack` enters the board at `to`: `after` */
    FRAY_EVENT_SPLIT,         /* `stack`, at `from`, becomes two. The new half is `target`, at `to`,
                                 and each is as `after`. */
} fray_event_type;

typedef enum fray_cause {
    FRAY_CAUSE_NONE,
    FRAY_CAUSE_ORDER,         /* volley, retreat */
    FRAY_CAUSE_REACTION,      /* volley */
    FRAY_CAUSE_BOMBARDMENT,   /* volley */
    FRAY_CAUSE_CHASE,         /* flight */
    FRAY_CAUSE_OUT_OF_FUEL,   /* salvo lost, as are the next five */
    FRAY_CAUSE_DECAYED,       /* a torpedo has lost all its strength */
    FRAY_CAUSE_ASTEROIDS,     /* they took the last missile */
    FRAY_CAUSE_TARGET_GONE,   /* it died, retreated or was frozen */
    FRAY_CAUSE_LAUNCHER_GONE, /* it died or retreated */
    FRAY_CAUSE_BATTLE_OVER,   /* also the retreat of the loser's last ships */
    FRAY_CAUSE_EXPELLED,      /* retreat at the round limit */
    FRAY_CAUSE_STASIS,        /* retreat of a stack still frozen at the end */
    FRAY_CAUSE_ESCAPED,       /* retreat off the far edge, which meets the objective */
} fray_cause;

/* Why a whole firing came to nothing. */
typedef enum fray_evasion {
    FRAY_NOT_EVADED,
    FRAY_DISPLACED,
    FRAY_INTERCEPTED,
    FRAY_RESISTED, /* a special that failed its roll or had nowhere to push */
} fray_evasion;

/* One firing, summed over its shots. Damage is in hull points. */
typedef struct fray_volley {
    int64_t shots;
    int64_t hits;
    int32_t hit_percent;
    double shield;   /* what each hit faced at first */
    double absorbed; /* by shields, or by the antidote */
    double damage;   /* hull removed: what exceeded a ship's hull is not in it */
    int32_t kills;
    double population; /* killed */
    double factories;  /* destroyed */
} fray_volley;

typedef struct fray_event {
    fray_event_type type;
    int32_t round; /* as the view's; a bombardment keeps the last round's number */
    fray_stack_id stack;
    fray_stack_id target;
    int32_t bank;
    fray_cause cause;
    fray_evasion evasion;
    fray_square from;
    fray_square to;
    int32_t salvo;
    int32_t missiles;
    fray_point salvo_from;
    fray_point salvo_to;
    fray_volley volley;
    fray_condition after; /* of the stack that was hit or repaired */
    fray_levels loss;
    double repaired;
    int32_t ships;
    fray_winner winner;
    fray_ending ended;
    int32_t repair_lost; /* percentage points */
} fray_event;

/* A list that grows as the engine appends to it. Start from zeroes; set `count` to 0 to reuse. */
typedef struct fray_events {
    fray_event *items;
    size_t count;
    size_t capacity;
    bool incomplete; /* memory ran out and events are missing; the battle itself is sound */
} fray_events;

/* Frees the list's memory and leaves it empty. */
FRAY_API void fray_events_release(fray_events *events);

/* Writes a sentence for the log, cut to fit `size`, as in "Lancer fires Ion Cannon at Dart: 60
 * shots, 24 hit, shields took 24, 36 damage, 2 destroyed". `view` is any view of the same battle.
 * Returns false, with empty text, for an event that a log leaves out: turns, steps and flights. So
 * it does for one whose stacks or bank are not in the view. */
FRAY_API bool fray_event_describe(const fray_event *event, const fray_view *view, char *text,
                                  size_t size);

typedef enum fray_span_type {
    FRAY_SPAN_WORDS,
    FRAY_SPAN_STACK,  /* a stack's name */
    FRAY_SPAN_SIDE,   /* " (attacker)" or " (defender)", after a name that both sides use */
    FRAY_SPAN_WEAPON, /* the name of a weapon or special */
    FRAY_SPAN_NUMBER,
} fray_span_type;

/* A stretch of a sentence's text, in bytes. */
typedef struct fray_span {
    fray_span_type type;
    fray_stack_id stack; /* that it names, or whose side or weapon it names; else FRAY_NO_STACK */
    int32_t start;
    int32_t length;
} fray_span;

#define FRAY_SENTENCE_SIZE (3 * FRAY_NAME_SIZE + 384) /* bytes: no sentence is cut */
#define FRAY_MAX_SPANS 32

/* An event's sentence in parts, for a display that colours or shortens it. It holds no pointers. */
typedef struct fray_sentence {
    char text[FRAY_SENTENCE_SIZE];
    /* The stack whose name begins the text, or FRAY_NO_STACK. */
    fray_stack_id subject;
    /* Where the words after the subject begin in `text`, as in "is destroyed"; 0 without one. */
    int32_t predicate;
    /* Where the outcome of a volley, strike or harm begins, as in "60 shots, all missed". For
     * other events it is the end of the text. */
    int32_t result;
    int32_t span_count;
    fray_span spans[FRAY_MAX_SPANS]; /* in order; together they are the whole text */
} fray_sentence;

/* The sentence of fray_event_describe. Where that returns false so does this, with empty text and
 * no spans. */
FRAY_API bool fray_event_sentence(const fray_event *event, const fray_view *view,
                                  fray_sentence *sentence);

/* Brings a view up to date with the event that follows it, so that a display can show a battle
 * between two orders. False, with nothing changed, for an event whose stacks, bank or square are
 * not in the view.
 *
 * After all the events of an order, these are as fray_battle_view gives them: `round`, `acting`,
 * `asteroids`, the salvos but for `fuel` and `speed`, and each stack's `presence`, `at`,
 * `condition`, `retreated`, `cloaked`, `in_stasis`, `retreating`, `dissipated`, `nullified`,
 * `repair_percent` and `levels`, but for a colony that has lost its bases. `waiting` follows the
 * order of play that the view foretold. Events do not carry the rest, such as moves and ammunition,
 * so take a fresh view after each order. */
FRAY_API bool fray_view_apply(fray_view *view, const fray_event *event);

/* Static names as JSON spells them: "salvo-lost", "reaction", "displaced". NULL past the last. */
FRAY_API const char *fray_event_type_name(fray_event_type type);
FRAY_API const char *fray_cause_name(fray_cause cause);
FRAY_API const char *fray_evasion_name(fray_evasion evasion);

#endif
