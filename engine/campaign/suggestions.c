/* The best purchase of each kind, with odds for a player to read. */
#include "campaign/purchases.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/sides.h"
#include "core/text.h"

#include <starfray/stopping.h>

#include <stdlib.h>

enum { BATTLES_TO_COMPARE = 8, BATTLES_TO_REPORT = 40 };

struct fray_refit_search {
    refit_trial trial;
    int64_t budget;
    fray_suggestions found;
    bool stopped; /* in the present step */
};

/* The admiral is too slow for so many battles, so the commodore stands in for it. */
static void choose_commanders(refit_trial *trial)
{
    fray_fleet *enemy = &trial->scenario->tactical.fleets[other_side(trial->side)];
    trial->fleet.player = FRAY_PLAYER_COMMODORE;
    trial->fleet.retreat_from_round = FRAY_RETREAT_NEVER;
    if (enemy->player == FRAY_PLAYER_ADMIRAL)
        enemy->player = FRAY_PLAYER_COMMODORE;
}

/* The policy keeps its scout and its colony ship to build again. A player loses no ship by
 * scrapping such a design while it has none. */
static void prefer_to_scrap_no_ships(refit_trial *trial)
{
    for (int32_t slot = 0; trial->given_up != FRAY_FREE_SLOT && slot < FRAY_DESIGN_SLOTS; slot++)
        if (trial->slots[slot].life.ships == 0 && trial->slots[trial->given_up].life.ships > 0)
            trial->given_up = slot;
}

fray_refit_search *fray_refit_search_create(const fray_run *run, int32_t choice, int64_t budget,
                                            fray_error *error)
{
    fray_run_view view;
    fray_refit_search *search =
        fray_run_look(run, &view) == FRAY_OK ? calloc(1, sizeof *search) : NULL;
    if (!search) {
        error_no_memory(error);
        return NULL;
    }
    if (!open_trial(&search->trial, run, &view, choice, error)) {
        free(search);
        return NULL;
    }
    search->budget = min_long(max_long(budget, 0), view.money);
    choose_commanders(&search->trial);
    prefer_to_scrap_no_ships(&search->trial);
    return search;
}

void fray_refit_search_destroy(fray_refit_search *search)
{
    if (!search)
        return;
    close_trial(&search->trial);
    free(search);
}

/* FRAY_FREE_SLOT if no slot has a design of that name. */
static int32_t slot_named(const refit_trial *trial, const char *name)
{
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (fray_names_match(trial->slots[slot].life.design.name, name))
            return slot;
    return FRAY_FREE_SLOT;
}

/* In an escort's full fleet the least costly stack stays behind. The convoy has no slot. */
static void leave_one_stack_behind(refit_trial *trial, const purchase *bought)
{
    fray_fleet *fleet = &trial->scenario->tactical.fleets[trial->side];
    fray_ratings ratings;
    if (!rate_in_trial(trial, &bought->design, &ratings))
        return;
    const int32_t ships =
        bought->ships +
        (bought->slot == FRAY_FREE_SLOT ? 0 : trial->slots[bought->slot].life.ships);
    int64_t least = ratings.cost * ships;
    fray_stack *left_behind = NULL;
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        const int32_t slot = slot_named(trial, stack->design.name);
        if (slot != FRAY_FREE_SLOT && trial->slots[slot].cost * stack->count < least) {
            least = trial->slots[slot].cost * stack->count;
            left_behind = stack;
        }
    }
    if (left_behind)
        *left_behind = (fray_stack){bought->design, .count = ships};
}

/* Ships that are kept count beside the win, as they must fight the next battle too. The damage that
 * is done ranks only those that never win, so the best is never beaten on both of its figures. */
static double merit_of(const fray_refit_search *search, double chance, double lost,
                       double destroyed)
{
    if (chance == 0)
        return (destroyed + 1) / (destroyed + lost + 1);
    int64_t worth = search->budget + 1;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (search->trial.slots[slot].is_warship)
            worth += search->trial.slots[slot].cost * search->trial.slots[slot].life.ships;
    return 1 + 2 * chance + (double)worth / ((double)worth + lost);
}

/* The suggestion has no ships if the battles cannot be fought. */
static fray_suggestion try_purchase(fray_refit_search *search, const purchase *bought,
                                    int64_t battles, int32_t threads)
{
    refit_trial *trial = &search->trial;
    fray_lab_options lab = fray_lab_defaults();
    lab.battles = battles;
    lab.threads = threads;
    fray_odds odds;
    if (!make_purchase(trial, bought))
        leave_one_stack_behind(trial, bought);
    if (fray_odds_run(trial->scenario, &lab, &odds, NULL) != FRAY_OK)
        return (fray_suggestion){.ships = 0};
    search->stopped |= odds.stopped;
    const double destroyed = odds.sides[other_side(trial->side)].cost_lost.mean;
    const double lost = odds.sides[trial->side].cost_lost.mean;
    const double chance = (trial->side == FRAY_ATTACKER ? odds.attacker_win : odds.defender_win).p;
    return (fray_suggestion){
        .design = bought->design,
        .slot = bought->slot,
        .scrapped = bought->slot == FRAY_FREE_SLOT ? trial->given_up : FRAY_FREE_SLOT,
        .ships = bought->ships,
        .win_chance = chance,
        .cost_lost = lost,
        .merit = merit_of(search, chance, lost, destroyed),
    };
}

/* By their ratings, in which a part that a design leaves to its default is filled in. */
static bool has_same_parts(const refit_trial *trial, const fray_ratings *a,
                           const fray_design *other)
{
    fray_ratings b;
    if (!rate_in_trial(trial, other, &b))
        return false;
    bool same = a->hull.part == b.hull.part && a->computer.part == b.computer.part &&
                a->deflector.part == b.deflector.part && a->ecm.part == b.ecm.part &&
                a->armor.part == b.armor.part && a->engine.part == b.engine.part &&
                a->maneuver.part == b.maneuver.part;
    for (int32_t bank = 0; bank < FRAY_MAX_WEAPONS; bank++)
        same &= a->weapons[bank].part == b.weapons[bank].part &&
                a->weapons[bank].count == b.weapons[bank].count;
    for (int32_t special = 0; special < FRAY_MAX_SPECIALS; special++)
        same &= a->specials[special].part == b.specials[special].part;
    return same;
}

/* Neither in a slot, nor suggested as an earlier kind. */
static bool is_new(const fray_refit_search *search, const fray_ratings *ratings)
{
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (has_same_parts(&search->trial, ratings, &search->trial.slots[slot].life.design))
            return false;
    for (int32_t earlier = 0; earlier < search->found.found; earlier++)
        if (has_same_parts(&search->trial, ratings, &search->found.items[earlier].design))
            return false;
    return true;
}

static void name_design(const refit_trial *trial, fray_suggestion_kind kind, fray_size size,
                        fray_design *design)
{
    static const char *const names[FRAY_SUGGESTION_KIND_COUNT][FRAY_SIZE_COUNT] = {
        [FRAY_SUGGEST_BEAMS] = {"Kestrel", "Sabre", "Paladin", "Sovereign"},
        [FRAY_SUGGEST_MISSILES] = {"Dart", "Archer", "Ballista", "Arsenal"},
        [FRAY_SUGGEST_BOMBS] = {"Hornet", "Mallet", "Anvil", "Colossus"},
    };
    fray_text_copy(design->name, sizeof design->name, names[kind][size]);
    for (int32_t number = 2; slot_named(trial, design->name) != FRAY_FREE_SLOT; number++) {
        design->name[0] = '\0';
        text_append(design->name, sizeof design->name, "%s %d", names[kind][size], number);
    }
}

/* Makes a purchase one that the run would take: within the limit of ships, or with a free name.
 * False if it is not worth suggesting. */
static bool prepare_purchase(const fray_refit_search *search, fray_suggestion_kind kind,
                             purchase *bought)
{
    const refit_trial *trial = &search->trial;
    if (kind == FRAY_SUGGEST_MORE) {
        bought->ships =
            min_int(bought->ships, FRAY_MAX_SHIPS - trial->slots[bought->slot].life.ships);
        return bought->ships > 0;
    }
    fray_ratings ratings;
    if (!rate_in_trial(trial, &bought->design, &ratings) || !is_new(search, &ratings))
        return false;
    name_design(trial, kind, ratings.hull.part->size_class, &bought->design);
    return true;
}

static fray_suggestion find_best(fray_refit_search *search, fray_suggestion_kind kind,
                                 int32_t threads)
{
    purchase listed[MOST_PURCHASES_OF_A_KIND];
    const int32_t count = list_purchases(&search->trial, kind, search->budget, listed);
    const purchase *best = NULL;
    double most_merit = 0;
    for (purchase *bought = listed; bought < listed + count && !search->stopped; bought++) {
        if (!prepare_purchase(search, kind, bought))
            continue;
        const double merit = try_purchase(search, bought, BATTLES_TO_COMPARE, threads).merit;
        best = merit > most_merit ? bought : best;
        most_merit = max_real(most_merit, merit);
    }
    return best && !search->stopped ? try_purchase(search, best, BATTLES_TO_REPORT, threads)
                                    : (fray_suggestion){.ships = 0};
}

fray_status fray_refit_search_step(fray_refit_search *search, int32_t threads,
                                   fray_suggestions *found)
{
    if (search->found.found == FRAY_SUGGESTION_KIND_COUNT)
        return FRAY_WRONG_PHASE;
    search->stopped = fray_thread_is_stopped();
    const fray_suggestion best =
        find_best(search, (fray_suggestion_kind)search->found.found, threads);
    if (search->stopped)
        return FRAY_STOPPED;
    search->found.items[search->found.found++] = best;
    *found = search->found;
    return FRAY_OK;
}
