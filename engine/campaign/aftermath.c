#include "campaign/aftermath.h"

#include "campaign/diplomacy.h"
#include "campaign/economy.h"
#include "campaign/encounter.h"
#include "campaign/losses.h"
#include "campaign/refit.h"
#include "campaign/research.h"
#include "core/sides.h"
#include "core/text.h"

#include <inttypes.h>
#include <string.h>

/* However often a system is tried, this percentage of its forces is always made good. */
enum { MOST_WEAKENED = 50 };

/* NULL for the convoy. */
static fray_run_design *design_named(fray_run *run, const char *name)
{
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (run->slots[slot] != FRAY_FREE_SLOT &&
            strcmp(run->designs[run->slots[slot]].design.name, name) == 0)
            return &run->designs[run->slots[slot]];
    return NULL;
}

static void lose_ships(fray_run_design *life, int32_t ships)
{
    const int32_t lost = min_int(ships, life->ships);
    life->ships -= lost;
    life->lost += lost;
}

static void count_losses(fray_run *run, const fray_side_outcome *own, fray_run_battle *battle)
{
    for (const fray_stack_outcome *stack = own->stacks; stack < own->stacks + own->stack_count;
         stack++) {
        fray_run_design *life = design_named(run, stack->name);
        if (!life)
            continue;
        lose_ships(life, stack->lost);
        battle->fleet_cost += (int64_t)stack->cost * stack->start;
        battle->cost_lost += (int64_t)stack->cost * stack->lost;
    }
}

static void credit_kills(fray_run *run, const fray_replay *replay, fray_side side)
{
    fray_view view;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &view);
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (const fray_event *event = step->events; event < step->events + step->event_count;
             event++) {
            if (event->volley.kills == 0 || event->stack < 0 || event->target < 0 ||
                view.stacks[event->stack].side != side || view.stacks[event->stack].is_colony ||
                view.stacks[event->target].side == side)
                continue;
            fray_run_design *life = design_named(run, view.stacks[event->stack].name);
            if (life)
                life->kills =
                    (int32_t)min_long((int64_t)life->kills + event->volley.kills, INT32_MAX);
        }
    }
}

/* The player now knows these designs. Half of the ships that got away from a rout are met again. */
static void remember_enemy(fray_run *run, int32_t owner, const fray_side_outcome *enemy,
                           bool routed)
{
    int32_t fled = 0;
    for (const fray_stack_outcome *stack = enemy->stacks;
         stack < enemy->stacks + enemy->stack_count; stack++) {
        const int32_t slot = find_rivals_design(run, owner, stack->name);
        if (slot < 0)
            continue;
        rival_design *met = &run->rivals[owner].designs[slot];
        met->seen = true;
        met->fled = routed ? stack->retreated / 2 : 0;
        fled += met->fled;
    }
    if (fled > 0)
        add_news(run, owner, "%d of the ships that fled will join the next fleet of the %s.", fled,
                 rival_name(run, owner));
}

static void find_part_at(fray_run *run, const char *what, const fray_system *where)
{
    char source[FRAY_MESSAGE_SIZE] = "";
    text_append(source, sizeof source, "%s %s", what, where->name);
    find_part(run, source);
}

static void arrive(fray_run *run, int32_t system)
{
    run->at = system;
    run->systems[system].visited = true;
}

/* Returns whether the invasion takes a jump. */
static bool take_colony(fray_run *run, fray_system *where, const fray_colony_outcome *colony)
{
    const int32_t left = (int32_t)colony->population;
    const int32_t before = left + colony->population_lost;
    if (colony->destroyed || left == 0) {
        add_news(run, where->owner, "Nothing is left of %s to capture.", where->name);
        return false;
    }
    where->colony = max_int(run->campaign->economy.captured * left / before, 1);
    if (left <= population_to_surrender(before)) {
        add_news(run, where->owner, "The ruins of %s surrender at once, with their archives burnt.",
                 where->name);
        return false;
    }
    const bool slow = !players_race(run)->invades_at_once;
    add_news(run, where->owner,
             slow ? "The invasion of %s takes a jump, and the colony is yours."
                  : "Your troops storm %s, and the colony is yours.",
             where->name);
    find_part_at(run, "The archive of", where);
    return slow;
}

static void enter_next_sector(fray_run *run, const fray_system *capital)
{
    const int32_t next = capital->sector + 1;
    if (next < run->rival_count)
        quote_leader(run, next, race_of_rival(run, next)->greeting);
}

/* Returns the jumps that it took. */
static int32_t gain_victory(fray_run *run, const fray_outcome *outcome, fray_run_battle *battle)
{
    fray_system *where = &run->systems[battle->system];
    battle->salvage = battle->cost_destroyed * run->campaign->economy.salvage / 100 *
                      players_race(run)->salvage / 100;
    run->ledger.salvage += battle->salvage;
    run->ledger.rewards += battle->reward;
    arrive(run, battle->system);
    if (battle->kind == FRAY_SYSTEM_MONSTER)
        find_part_at(run, "The hoard at", where);
    if (battle->kind != FRAY_SYSTEM_SIEGE && battle->kind != FRAY_SYSTEM_CAPITAL)
        return 1;
    const bool slow = take_colony(run, where, &outcome->colony);
    if (battle->kind == FRAY_SYSTEM_CAPITAL && where->owner != FRAY_NOBODY) {
        add_news(run, where->owner, "The %s are beaten.", rival_name(run, where->owner));
        enter_next_sector(run, where);
    }
    return 1 + slow;
}

/* Scouts and colony ships keep out of battles, but share the end of a fleet that was trapped. */
static void suffer_defeat(fray_run *run, const fray_side_outcome *enemy, bool trapped,
                          fray_run_battle *battle)
{
    fray_system *where = &run->systems[battle->system];
    const int32_t share = (int32_t)share_lost(enemy, 100);
    where->weakened =
        min_int(where->weakened + share * (100 - where->weakened) / 100, MOST_WEAKENED);
    battle->reward = 0;
    for (int32_t slot = 0; trapped && !has_warships(run) && slot < FRAY_DESIGN_SLOTS; slot++)
        if (run->slots[slot] != FRAY_FREE_SLOT)
            lose_ships(&run->designs[run->slots[slot]], FRAY_MAX_SHIPS);
    add_news(run, where->owner, "You are beaten at %s, and lose a jump.", where->name);
}

static void lose_colony(fray_run *run, int32_t raider)
{
    const int32_t colony = latest_colony(run);
    if (colony < 0)
        return;
    run->systems[colony].colony = 0;
    add_news(run, raider, "Your colony at %s is lost.", run->systems[colony].name);
}

void conclude_battle(fray_run *run, const fray_replay *replay)
{
    fray_run_battle *battle = &run->battles[run->battle_count - 1];
    const int32_t owner = run->systems[battle->system].owner;
    const fray_fleet *fleet = &fray_replay_scenario(replay)->tactical.fleets[battle->side];
    fray_outcome outcome;
    (void)fray_replay_outcome(replay, &outcome);
    const fray_side_outcome *enemy = &outcome.sides[other_side(battle->side)];
    battle->won = outcome.winner == victory_of(battle->side);
    battle->rounds = outcome.rounds;
    battle->cost_destroyed = (int64_t)enemy->cost_lost;
    count_losses(run, &outcome.sides[battle->side], battle);
    credit_kills(run, replay, battle->side);
    if (battle->won && battle->kind == FRAY_SYSTEM_GUARDIAN) {
        arrive(run, battle->system);
        run->phase = FRAY_RUN_WON;
        return;
    }
    const bool capital_fell = battle->won && battle->kind == FRAY_SYSTEM_CAPITAL;
    if (capital_fell && owner != FRAY_NOBODY)
        run->rivals[owner].known.defeated = true;
    remember_enemy(run, owner, enemy,
                   battle->won && !capital_fell && outcome.ended != FRAY_ENDED_OBJECTIVE);
    hear_of_battle(run, owner, &outcome, battle->side);
    int32_t jumps = 1;
    if (battle->won)
        jumps = gain_victory(run, &outcome, battle);
    else
        suffer_defeat(run, enemy, fleet->retreat_from_round == FRAY_RETREAT_NEVER, battle);
    if (battle->kind == FRAY_SYSTEM_DEFENSE && (!battle->won || outcome.colony.destroyed))
        lose_colony(run, owner);
    run->picks_left = picks_for_battle(run, battle->won);
    for (; jumps > 0; jumps--)
        pass_time(run);
    move_on(run);
}

void visit_system(fray_run *run, const fray_encounter *met)
{
    const fray_system *where = &run->systems[met->system];
    arrive(run, met->system);
    run->ledger.rewards += met->reward;
    if (met->kind == FRAY_SYSTEM_DERELICT) {
        add_news(run, FRAY_NOBODY, "You strip a wreck at %s for %" PRId64 " BC.", where->name,
                 met->reward);
        find_part_at(run, "The wreck at", where);
    }
    if (where->kind == FRAY_SYSTEM_CAPITAL)
        enter_next_sector(run, where);
    pass_time(run);
    move_on(run);
    const fray_part *offers[FRAY_MAX_OFFERS];
    if (met->kind == FRAY_SYSTEM_TRADER && run->phase == FRAY_RUN_PLANNING &&
        list_offers(run, FRAY_RUN_TRADING, offers) > 0)
        run->phase = FRAY_RUN_TRADING;
}

void leave_colony_undefended(fray_run *run, int32_t raider)
{
    fray_system *colony = &run->systems[latest_colony(run)];
    colony->colony -= colony->colony / 4;
    add_news(run, raider,
             "Nobody comes to help %s. It is raided, and loses a quarter of its income.",
             colony->name);
}
