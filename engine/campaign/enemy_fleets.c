#include "campaign/enemy_fleets.h"

#include "campaign/economy.h"
#include "campaign/star_map.h"
#include "campaign/tech_tree.h"
#include "core/text.h"

/* A rival's ships stay until this round, so that even a lopsided battle is fought. */
enum { FIRST_ROUND_TO_FLEE = 9, ROUND_OF_THE_AMBUSH = 3 };

enum { CONVOY_PERCENT = 60, FEWEST_FREIGHTERS = 4, MOST_FREIGHTERS = 500 };

/* In percent of a patrol. */
static const struct {
    int32_t ships;
    int32_t bases;
} strengths[FRAY_SYSTEM_KIND_COUNT] = {
    [FRAY_SYSTEM_PATROL] = {100, 0},  [FRAY_SYSTEM_RAID] = {125, 0},
    [FRAY_SYSTEM_ESCORT] = {80, 0},   [FRAY_SYSTEM_SIEGE] = {50, 20},
    [FRAY_SYSTEM_DEFENSE] = {150, 0}, [FRAY_SYSTEM_AMBUSH] = {125, 0},
    [FRAY_SYSTEM_MONSTER] = {125, 0}, [FRAY_SYSTEM_CAPITAL] = {60, 25},
};

static int64_t budget_of(const fray_run *run, const fray_system *where, int32_t percent)
{
    const sector *terms = &run->campaign->sectors[where->sector];
    const int32_t fortified = strengths[where->kind].bases > 0 ? terms->colonies : 100;
    /* A race's income pays for its bonuses in battle, whoever plays it. */
    const int32_t income =
        where->owner == FRAY_NOBODY ? 100 : race_of_rival(run, where->owner)->income;
    return share_of_scale(run, percent) * income / 100 * terms_of(run)->enemies / 100 *
           strength_at(run, where) / 100 * fortified / 100 * (100 - where->weakened) / 100;
}

static int64_t cost_in_fleet(const fray_run *run, const fray_fleet *fleet, int32_t index)
{
    const fray_design design = fray_fleet_design(fleet, index);
    fray_ratings ratings;
    return fray_design_rate(catalogue_of(run), &design, &ratings, NULL) == FRAY_OK
               ? max_long(ratings.cost, 1)
               : 1;
}

static int32_t ships_for(int64_t budget, int64_t cost)
{
    return (int32_t)min_long(budget / cost, FRAY_MAX_SHIPS / 2);
}

/* Its share of a fleet's budget, as a weight. An obsolete design is no longer built, so there are
 * ever fewer of it. */
static int32_t draw_weight(const rival_design *slot, fray_system_kind kind, dice *source)
{
    const fray_role role = slot->design.role;
    if (role == FRAY_ROLE_SCOUT || role == FRAY_ROLE_COLONY ||
        (role == FRAY_ROLE_BOMBER && kind != FRAY_SYSTEM_DEFENSE))
        return 0;
    const int32_t weight = dice_between(source, 10, 40);
    return slot->obsolete ? weight * (slot->countdown + 4) / 24 + 1 : weight;
}

/* What a stack's share leaves over goes to the cheapest. */
static void spend_budget(const fray_run *run, const int32_t *weights, int64_t budget,
                         fray_fleet *fleet)
{
    int32_t all = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++)
        all += weights[index];
    int64_t left = budget;
    int64_t least = 0;
    fray_stack *cheapest = NULL;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const int64_t cost = cost_in_fleet(run, fleet, index);
        const int64_t share = budget * weights[index] / max_int(all, 1);
        const int32_t bought = ships_for(min_long(share + cost / 2, left), cost);
        fleet->stacks[index].count += bought;
        left -= bought * cost;
        if (!cheapest || cost < least) {
            cheapest = &fleet->stacks[index];
            least = cost;
        }
    }
    if (cheapest)
        cheapest->count =
            clamp_int(cheapest->count + ships_for(left, least), left == budget, FRAY_MAX_SHIPS);
    int32_t kept = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++)
        if (fleet->stacks[index].count > 0)
            fleet->stacks[kept++] = fleet->stacks[index];
    fleet->stack_count = kept;
}

static void muster_rival(const fray_run *run, const fray_encounter *met, dice *source,
                         fray_fleet *fleet)
{
    const fray_system *where = &run->systems[met->system];
    const rival *empire = &run->rivals[where->owner];
    fray_text_copy(fleet->name, sizeof fleet->name, rival_name(run, where->owner));
    give_rivals_tech(run, where->owner, fleet);
    int32_t weights[FRAY_MAX_FLEET_STACKS] = {0};
    /* One place is kept for a convoy. */
    for (int32_t slot = 0; slot < empire->design_count; slot++) {
        const rival_design *listed = &empire->designs[slot];
        weights[fleet->stack_count] = draw_weight(listed, met->kind, source);
        if (weights[fleet->stack_count] > 0 && fleet->stack_count < FRAY_MAX_FLEET_STACKS - 1)
            fleet->stacks[fleet->stack_count++] =
                (fray_stack){.design = listed->design, .count = listed->fled};
    }
    spend_budget(run, weights, budget_of(run, where, strengths[met->kind].ships), fleet);
}

/* The reinforcements come in behind the player's side of the board. */
static void spring_ambush(dice *source, fray_fleet *fleet)
{
    if (fleet->stack_count < 2)
        return;
    fray_stack *late = &fleet->stacks[dice_below(source, fleet->stack_count)];
    late->arrives = ROUND_OF_THE_AMBUSH;
    late->placed = true;
    late->at = (fray_square){FRAY_COLUMNS - 2, dice_percent(source, 50) ? 0 : FRAY_ROWS - 1};
}

static void muster_monster(const fray_run *run, const fray_system *where, dice *source,
                           fray_fleet *fleet)
{
    const sector *terms = &run->campaign->sectors[where->sector];
    const monster_band *band = &terms->monsters[dice_below(source, terms->monster_count)];
    const int64_t budget = budget_of(run, where, strengths[FRAY_SYSTEM_MONSTER].ships);
    fray_text_copy(fleet->name, sizeof fleet->name, band->design.name);
    fleet->stacks[fleet->stack_count++] =
        (fray_stack){band->design, .count = max_int(ships_for(budget, band->worth), 1)};
}

static void muster_guardian(const fray_run *run, fray_fleet *fleet)
{
    const fray_design *design = &run->campaign->guardian;
    fray_stack *guardian = &fleet->stacks[fleet->stack_count++];
    *guardian = (fray_stack){*design, .count = 1};
    fray_ratings ratings;
    if (fray_design_rate(catalogue_of(run), design, &ratings, NULL) == FRAY_OK) {
        const int32_t damage = ratings.hit_points * (100 - terms_of(run)->guardian) / 100;
        guardian->damage = damage;
    }
    fray_text_copy(fleet->name, sizeof fleet->name, run->campaign->guardians_star);
}

void add_convoy(const fray_run *run, fray_side side, fray_tactical *battle)
{
    fray_fleet *fleet = &battle->fleets[side];
    const int32_t index = fleet->stack_count++;
    fleet->stacks[index] = (fray_stack){.design = run->campaign->freighter};
    const int32_t count =
        ships_for(share_of_scale(run, CONVOY_PERCENT), cost_in_fleet(run, fleet, index));
    fleet->stacks[index].count = clamp_int(count, FEWEST_FREIGHTERS, MOST_FREIGHTERS);
    battle->objective = (fray_objective){
        .type = FRAY_OBJECTIVE_ESCAPE, .side = side, .ships = fleet->stacks[index].count / 2};
    fray_text_copy(battle->objective.stack, sizeof battle->objective.stack,
                   run->campaign->freighter.name);
}

static fray_id id_or_none(const fray_part *part)
{
    return part ? part->id : fray_id_of(FRAY_NO_PART);
}

/* The base's parts are named, so that the battle needs no list of what its owner knows. */
void add_colony(const fray_run *run, const char *name, const fray_fleet *owner, int64_t budget,
                fray_tactical *battle)
{
    const int32_t population = 30 + 4 * run->time;
    fray_colony *colony = &battle->colony;
    battle->has_colony = true;
    fray_text_copy(colony->name, sizeof colony->name, name);
    colony->population = population;
    colony->factories = 2 * population;
    fray_base_ratings base;
    if (fray_fleet_rate_base(catalogue_of(run), owner, &colony->base, &base, NULL) != FRAY_OK)
        return;
    colony->bases = (int32_t)min_real(max_real((double)budget / base.cost, 1), FRAY_MAX_BASES);
    colony->base = (fray_base_design){id_or_none(base.armor),
                                      id_or_none(base.computer),
                                      id_or_none(base.deflector),
                                      id_or_none(base.ecm),
                                      id_or_none(base.planetary_shield),
                                      id_or_none(base.missile),
                                      id_or_none(base.scatter_pack),
                                      id_or_none(base.missile_shield)};
}

void muster_enemy(const fray_run *run, const fray_encounter *met, dice *source,
                  fray_tactical *battle)
{
    const fray_system *where = &run->systems[met->system];
    fray_fleet *fleet = &battle->fleets[!met->side];
    fleet->player = terms_of(run)->player;
    fleet->retreat_from_round = FRAY_RETREAT_NEVER;
    if (met->kind == FRAY_SYSTEM_GUARDIAN) {
        muster_guardian(run, fleet);
        return;
    }
    if (met->kind == FRAY_SYSTEM_MONSTER) {
        muster_monster(run, where, source, fleet);
        return;
    }
    muster_rival(run, met, source, fleet);
    if (met->kind != FRAY_SYSTEM_CAPITAL)
        fleet->retreat_from_round = FIRST_ROUND_TO_FLEE;
    if (met->kind == FRAY_SYSTEM_AMBUSH)
        spring_ambush(source, fleet);
    if (met->kind == FRAY_SYSTEM_RAID)
        add_convoy(run, !met->side, battle);
    if (strengths[met->kind].bases > 0)
        add_colony(run, where->name, fleet, budget_of(run, where, strengths[met->kind].bases),
                   battle);
    fleet->known = (fray_known_parts){.count = 0};
}
