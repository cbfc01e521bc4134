#include "campaign/purchases.h"

#include "core/numbers.h"
#include "core/sides.h"
#include "design/fleet_design.h"

_Static_assert(FRAY_SIZE_COUNT <= MOST_PURCHASES_OF_A_KIND, "each hull may be a purchase");

fray_brief brief_for_player(fray_role role, const fray_id *race, const fray_tech *tech,
                            const fray_known_parts *known)
{
    fray_brief brief = fray_brief_defaults(
        role, (tech->level[FRAY_FIELD_WEAPONS] + tech->level[FRAY_FIELD_FORCE_FIELDS]) / 2);
    brief.race = *race;
    brief.tech = *tech;
    brief.known = known;
    return brief;
}

int32_t slot_to_give_up(const fray_run_view *view)
{
    int32_t found = 0;
    double least = 1e18;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        if (view->slots[slot] == FRAY_FREE_SLOT)
            return FRAY_FREE_SLOT;
        const fray_run_design *life = &view->designs[view->slots[slot]];
        const double worth =
            (double)(view->costs[slot] * life->ships) + (life->new_ships > 0 ? 1e12 : 0);
        if (view->is_warship[slot] && worth < least) {
            least = worth;
            found = slot;
        }
    }
    return found;
}

bool open_trial(refit_trial *trial, const fray_run *run, const fray_run_view *view, int32_t choice,
                fray_error *error)
{
    *trial = (refit_trial){.scenario = fray_run_preview(run, choice, error),
                           .given_up = slot_to_give_up(view)};
    if (!trial->scenario)
        return false;
    trial->side = view->choices[choice].side;
    trial->fleet = trial->scenario->tactical.fleets[trial->side];
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (view->slots[slot] != FRAY_FREE_SLOT)
            trial->slots[slot] = (slot_copy){view->designs[view->slots[slot]], view->costs[slot],
                                             view->is_warship[slot]};
    return true;
}

void close_trial(refit_trial *trial)
{
    fray_scenario_destroy(trial->scenario);
}

bool rate_in_trial(const refit_trial *trial, const fray_design *design, fray_ratings *ratings)
{
    const fray_design built = design_in_fleet(&trial->fleet, design);
    return fray_design_rate(trial->scenario->catalogue, &built, ratings, NULL) == FRAY_OK;
}

static int32_t ships_for_budget(int64_t budget, int64_t cost)
{
    return (int32_t)min_long(budget / max_long(cost, 1), FRAY_MAX_SHIPS);
}

static int32_t list_old_designs(const refit_trial *trial, int64_t budget, purchase *listed)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const slot_copy *held = &trial->slots[slot];
        const int32_t ships = ships_for_budget(budget, held->cost);
        if (held->is_warship && ships > 0)
            listed[count++] = (purchase){held->life.design, slot, ships};
    }
    return count;
}

static fray_brief brief_for_kind(const refit_trial *trial, fray_suggestion_kind kind)
{
    const fray_tactical *battle = &trial->scenario->tactical;
    const bool siege = battle->has_colony && trial->side == FRAY_ATTACKER;
    const bool bomber = siege && kind == FRAY_SUGGEST_BOMBS;
    fray_brief brief =
        brief_for_player(bomber ? FRAY_ROLE_BOMBER : FRAY_ROLE_FIGHTER, &trial->fleet.race,
                         &trial->fleet.tech, &trial->fleet.known);
    (void)fray_survey_fleet(trial->scenario->catalogue, &battle->fleets[other_side(trial->side)],
                            &brief.enemy, NULL);
    brief.armament = kind == FRAY_SUGGEST_MISSILES           ? FRAY_ARMAMENT_MISSILES
                     : kind == FRAY_SUGGEST_BOMBS && !bomber ? FRAY_ARMAMENT_MIXED
                                                             : FRAY_ARMAMENT_BEAMS;
    if (!bomber)
        brief.bomb_share = siege ? 0.3 : 0;
    return brief;
}

static int32_t list_new_designs(const refit_trial *trial, fray_suggestion_kind kind, int64_t budget,
                                purchase *listed)
{
    fray_brief brief = brief_for_kind(trial, kind);
    int32_t count = 0;
    for (fray_size size = FRAY_SIZE_SMALL; size <= FRAY_SIZE_HUGE; size++) {
        fray_design design;
        fray_ratings ratings;
        brief.hull = fray_id_of(fray_size_name(size));
        if (fray_design_automatically(trial->scenario->catalogue, &brief, &design, NULL) ==
                FRAY_OK &&
            rate_in_trial(trial, &design, &ratings) && ratings.cost > 0 && ratings.cost <= budget)
            listed[count++] =
                (purchase){design, FRAY_FREE_SLOT, ships_for_budget(budget, ratings.cost)};
    }
    return count;
}

int32_t list_purchases(const refit_trial *trial, fray_suggestion_kind kind, int64_t budget,
                       purchase listed[MOST_PURCHASES_OF_A_KIND])
{
    return kind == FRAY_SUGGEST_MORE ? list_old_designs(trial, budget, listed)
                                     : list_new_designs(trial, kind, budget, listed);
}

static fray_stack *find_stack(fray_fleet *fleet, const char *name)
{
    for (int32_t index = 0; index < fleet->stack_count; index++)
        if (fray_names_match(fleet->stacks[index].design.name, name))
            return &fleet->stacks[index];
    return NULL;
}

bool make_purchase(refit_trial *trial, const purchase *bought)
{
    fray_fleet *fleet = &trial->scenario->tactical.fleets[trial->side];
    *fleet = trial->fleet;
    const bool scraps = bought->slot == FRAY_FREE_SLOT && trial->given_up != FRAY_FREE_SLOT;
    fray_stack *ships = find_stack(fleet, scraps ? trial->slots[trial->given_up].life.design.name
                                                 : bought->design.name);
    const int32_t kept = ships && !scraps ? ships->count : 0;
    if (!ships && fleet->stack_count == FRAY_MAX_FLEET_STACKS)
        return false;
    if (!ships)
        ships = &fleet->stacks[fleet->stack_count++];
    *ships = (fray_stack){bought->design, .count = min_int(kept + bought->ships, FRAY_MAX_SHIPS)};
    return true;
}
