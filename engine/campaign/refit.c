#include "campaign/refit.h"

#include "campaign/economy.h"
#include "campaign/tech_tree.h"
#include "design/fleet_design.h"

#include <inttypes.h>
#include <string.h>

/* In light years. */
enum { RANGE_WITHOUT_ENGINES = 5, RANGE_FOR_A_WARP = 1 };

fray_fleet players_fleet(const fray_run *run)
{
    fray_fleet fleet = {.stack_count = 0};
    give_players_tech(run, &fleet);
    return fleet;
}

static bool rate_design(const fray_run *run, const fray_fleet *fleet, const fray_design *design,
                        fray_ratings *ratings)
{
    const fray_design built = design_in_fleet(fleet, design);
    return fray_design_rate(catalogue_of(run), &built, ratings, NULL) == FRAY_OK;
}

bool rate_slot(const fray_run *run, const fray_fleet *fleet, int32_t slot, fray_ratings *ratings)
{
    return run->slots[slot] != FRAY_FREE_SLOT &&
           rate_design(run, fleet, &run->designs[run->slots[slot]].design, ratings);
}

/* As rate_slot, but false too for a design without ships. */
static bool rate_ships(const fray_run *run, const fray_fleet *fleet, int32_t slot,
                       fray_ratings *ratings)
{
    return rate_slot(run, fleet, slot, ratings) && run->designs[run->slots[slot]].ships > 0;
}

static const fray_part *special_of(const fray_ratings *ratings, fray_device device)
{
    for (int32_t index = 0; index < FRAY_MAX_SPECIALS; index++)
        if (ratings->specials[index].part && ratings->specials[index].part->device == device)
            return ratings->specials[index].part;
    return NULL;
}

bool fray_is_warship(const fray_ratings *ratings)
{
    return fray_ratings_first_weapon(ratings) && !special_of(ratings, FRAY_DEVICE_COLONY);
}

bool has_warships(const fray_run *run)
{
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (rate_ships(run, &fleet, slot, &ratings) && fray_is_warship(&ratings))
            return true;
    return false;
}

/* The starting designs count, as the player can always draw them again. */
bool can_buy_a_warship(const fray_run *run)
{
    int64_t means = money_of(run);
    int64_t cheapest = INT64_MAX;
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const bool rated = rate_slot(run, &fleet, slot, &ratings);
        means += rated ? refund_for(run, slot, ratings.cost) : 0;
        if (rated && fray_is_warship(&ratings))
            cheapest = min_long(cheapest, ratings.cost);
        if (slot < run->campaign->fleet_count &&
            rate_design(run, &fleet, &run->campaign->fleet[slot].design, &ratings) &&
            fray_is_warship(&ratings))
            cheapest = min_long(cheapest, ratings.cost);
    }
    return latest_colony(run) >= 0 && cheapest <= means;
}

bool has_a_scout(const fray_run *run)
{
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (rate_ships(run, &fleet, slot, &ratings) && !fray_is_warship(&ratings) &&
            special_of(&ratings, FRAY_DEVICE_FUEL) && !special_of(&ratings, FRAY_DEVICE_COLONY))
            return true;
    return false;
}

int32_t range_of_fleet(const fray_run *run)
{
    int32_t least = 0;
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        if (!rate_ships(run, &fleet, slot, &ratings) || !fray_is_warship(&ratings))
            continue;
        const fray_part *tanks = special_of(&ratings, FRAY_DEVICE_FUEL);
        const int32_t range = RANGE_WITHOUT_ENGINES + RANGE_FOR_A_WARP * ratings.engine.part->warp +
                              (tanks ? tanks->params.extra_light_years : 0);
        least = least == 0 ? range : min_int(least, range);
    }
    return least;
}

/* Of one ship; 0 for a free slot. */
static int64_t cost_in_slot(const fray_run *run, int32_t slot)
{
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    return rate_slot(run, &fleet, slot, &ratings) ? ratings.cost : 0;
}

int64_t refund_for(const fray_run *run, int32_t slot, int64_t cost)
{
    const fray_run_design *life = &run->designs[run->slots[slot]];
    return cost * life->new_ships +
           cost * (life->ships - life->new_ships) * players_race(run)->refund / 100;
}

/* FRAY_DESIGN_SLOTS if there is none. */
static int32_t lowest_free_slot(const fray_run *run)
{
    int32_t slot = 0;
    while (slot < FRAY_DESIGN_SLOTS && run->slots[slot] != FRAY_FREE_SLOT)
        slot++;
    return slot;
}

static fray_status check_name(const fray_run *run, const char *name, fray_error *error)
{
    char printable[FRAY_NAME_SIZE];
    fray_text_printable(printable, sizeof printable, name);
    if (fray_names_match(name, "") || strcmp(printable, name) != 0)
        return error_invalid(error, "name", "the design needs a name, in plain text");
    bool taken = fray_names_match(name, run->campaign->freighter.name);
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        taken |= run->slots[slot] != FRAY_FREE_SLOT &&
                 fray_names_match(name, run->designs[run->slots[slot]].design.name);
    return taken ? error_invalid(error, "name", "the name %s is taken", name) : FRAY_OK;
}

static fray_status check_new_design(const fray_run *run, const fray_design *design,
                                    fray_error *error)
{
    if (lowest_free_slot(run) == FRAY_DESIGN_SLOTS || run->design_count == MAX_RUN_DESIGNS)
        return error_invalid(error, "", "all six slots are taken, so a design must be scrapped");
    if (!design)
        return error_invalid(error, "design", "no design is given");
    const fray_fleet fleet = players_fleet(run);
    return fray_fleet_check_design(catalogue_of(run), &fleet, design, error) == FRAY_OK
               ? check_name(run, design->name, error)
               : FRAY_INVALID;
}

static fray_status check_scrapping(const fray_run *run, int32_t slot, fray_error *error)
{
    for (int32_t other = 0; other < FRAY_DESIGN_SLOTS; other++)
        if (other != slot && run->slots[other] != FRAY_FREE_SLOT)
            return FRAY_OK;
    return error_invalid(error, "", "the last design cannot be scrapped");
}

static fray_status check_building(const fray_run *run, const fray_action *action, int64_t cost,
                                  fray_error *error)
{
    const fray_run_design *life = &run->designs[run->slots[action->index]];
    if (action->count < -life->new_ships)
        return error_invalid(error, "count",
                             "only ships built since the last jump can be cancelled");
    if (action->count <= 0)
        return FRAY_OK;
    if (latest_colony(run) < 0)
        return error_invalid(error, "", "without a colony you have nowhere to build");
    if (action->count > FRAY_MAX_SHIPS - life->ships)
        return error_invalid(error, "count", "a design has at most %d ships", FRAY_MAX_SHIPS);
    if (cost * action->count > money_of(run))
        return error_invalid(error, "count", "that costs %" PRId64 " BC, and you have %" PRId64,
                             cost * action->count, money_of(run));
    return FRAY_OK;
}

/* The slot of a ship that can settle the present system, or -1. */
static int32_t find_settler(const fray_run *run, bool *has_colony_ship)
{
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const fray_part *base = rate_ships(run, &fleet, slot, &ratings)
                                    ? special_of(&ratings, FRAY_DEVICE_COLONY)
                                    : NULL;
        *has_colony_ship |= base != NULL;
        if (base && (players_race(run)->settles_anywhere ||
                     base->params.hostility_rank >= run->systems[run->at].hostility))
            return slot;
    }
    return -1;
}

static fray_status check_settling(const fray_run *run, fray_error *error)
{
    const fray_system *here = &run->systems[run->at];
    bool has_colony_ship = false;
    if (here->colony > 0)
        return error_invalid(error, "", "%s is yours already", here->name);
    if (!here->habitable)
        return error_invalid(error, "", "%s has no planet to settle", here->name);
    if (find_settler(run, &has_colony_ship) >= 0)
        return FRAY_OK;
    return has_colony_ship ? error_invalid(error, "", "%s needs a hardier colony base", here->name)
                           : error_invalid(error, "", "the fleet has no colony ship");
}

fray_status check_refit(const fray_run *run, const fray_action *action, fray_error *error)
{
    if (action->type == FRAY_ACTION_DESIGN)
        return check_new_design(run, action->design, error);
    if (action->type == FRAY_ACTION_SETTLE)
        return check_settling(run, error);
    const fray_fleet fleet = players_fleet(run);
    fray_ratings ratings;
    if (action->index < 0 || action->index >= FRAY_DESIGN_SLOTS ||
        !rate_slot(run, &fleet, action->index, &ratings))
        return error_invalid(error, "index", "that slot holds no design");
    return action->type == FRAY_ACTION_SCRAP ? check_scrapping(run, action->index, error)
                                             : check_building(run, action, ratings.cost, error);
}

fray_run_design *add_design(fray_run *run, const fray_design *design)
{
    run->slots[lowest_free_slot(run)] = run->design_count;
    fray_run_design *life = &run->designs[run->design_count++];
    *life = (fray_run_design){.design = *design, .designed = run->time};
    life->design.race = fray_id_of(NULL);
    life->design.tech = (fray_tech){{0}};
    memset(life->design.count_is_max, 0, sizeof life->design.count_is_max);
    return life;
}

static void build(fray_run *run, int32_t slot, int32_t count, int64_t cost)
{
    fray_run_design *life = &run->designs[run->slots[slot]];
    run->ledger.ships += cost * count;
    life->ships += count;
    life->new_ships += count;
    life->built += count;
}

/* A design of which no ship ever flew has no story, and is forgotten. */
static void forget_design(fray_run *run, int32_t index)
{
    run->design_count--;
    memmove(&run->designs[index], &run->designs[index + 1],
            (size_t)(run->design_count - index) * sizeof *run->designs);
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        run->slots[slot] -= run->slots[slot] > index;
}

static void scrap(fray_run *run, int32_t slot)
{
    const int32_t index = run->slots[slot];
    fray_run_design *life = &run->designs[index];
    const int64_t cost = cost_in_slot(run, slot);
    build(run, slot, -life->new_ships, cost);
    run->ledger.refunds += refund_for(run, slot, cost);
    life->scrapped += life->ships;
    life->ships = 0;
    life->retired = run->time;
    run->slots[slot] = FRAY_FREE_SLOT;
    if (life->built == 0)
        forget_design(run, index);
}

static void settle(fray_run *run)
{
    bool has_colony_ship = false;
    fray_run_design *life = &run->designs[run->slots[find_settler(run, &has_colony_ship)]];
    life->ships--;
    life->new_ships = min_int(life->new_ships, life->ships);
    life->settled++;
    run->systems[run->at].colony = run->campaign->economy.settled;
    add_news(run, FRAY_NOBODY, "You settle %s.", run->systems[run->at].name);
}

void apply_refit(fray_run *run, const fray_action *action)
{
    if (action->type == FRAY_ACTION_DESIGN)
        add_design(run, action->design);
    else if (action->type == FRAY_ACTION_SCRAP)
        scrap(run, action->index);
    else if (action->type == FRAY_ACTION_BUILD)
        build(run, action->index, action->count, cost_in_slot(run, action->index));
    else
        settle(run);
}
