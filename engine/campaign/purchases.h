/* The ways to spend money before a battle, and the fleet that each leaves. The adaptive policy and
 * the suggestions for a player both choose among them. */
#ifndef CAMPAIGN_PURCHASES_H
#define CAMPAIGN_PURCHASES_H

#include <starfray/campaign_policy.h>
#include <starfray/designer.h>

enum { MOST_PURCHASES_OF_A_KIND = FRAY_DESIGN_SLOTS };

typedef struct slot_copy {
    fray_run_design life; /* zeroed for a free slot */
    int64_t cost;
    bool is_warship;
} slot_copy;

/* A battle ahead, and the player's slots. It points to nothing of the run. */
typedef struct refit_trial {
    fray_scenario *scenario; /* owned */
    fray_side side;
    fray_fleet fleet; /* the player's, before any purchase */
    slot_copy slots[FRAY_DESIGN_SLOTS];
    int32_t given_up; /* the slot that a new design would empty, or FRAY_FREE_SLOT */
} refit_trial;

/* A budget, spent on one design. */
typedef struct purchase {
    fray_design design;
    int32_t slot; /* that has the design, or FRAY_FREE_SLOT for a new one */
    int32_t ships;
} purchase;

/* `view` is the run's. A trial that fails to open needs no closing. */
bool open_trial(refit_trial *trial, const fray_run *run, const fray_run_view *view, int32_t choice,
                fray_error *error);
void close_trial(refit_trial *trial);

/* Against no enemy in particular. The brief points to `known`. */
fray_brief brief_for_player(fray_role role, const fray_id *race, const fray_tech *tech,
                            const fray_known_parts *known);

/* The slot that a new design would empty: that of the warships which are worth the least, and have
 * not just been built. FRAY_FREE_SLOT if one is free. */
int32_t slot_to_give_up(const fray_run_view *view);

/* With the player's race and tech. False if the design cannot be rated. */
bool rate_in_trial(const refit_trial *trial, const fray_design *design, fray_ratings *ratings);

/* Lists those of a kind that the budget buys a ship of, by slot or from the smallest hull up, and
 * returns how many there are. */
int32_t list_purchases(const refit_trial *trial, fray_suggestion_kind kind, int64_t budget,
                       purchase listed[MOST_PURCHASES_OF_A_KIND]);

/* Gives the scenario the fleet that the purchase would leave. False if the new ships are left out,
 * because the fleet has no room for another stack. */
bool make_purchase(refit_trial *trial, const purchase *bought);

#endif
