#include "match.h"

#include "parallel.h"
#include "released.h"

#include "lab/statistics.h"

typedef struct match_run {
    const match *terms;
    match_result total;
} match_run;

static bool meets_itself(const match *terms)
{
    const player *players = terms->players;
    return players[0].script == players[1].script && players[0].manner == players[1].manner &&
           players[0].rank == players[1].rank && players[0].effort == players[1].effort &&
           players[0].released == players[1].released && terms->extra_ships == 0;
}

/* Fractions of a ship are rounded up or down by chance, so that small stacks grow fairly. */
static void add_ships(fray_fleet *fleet, double share, uint64_t seed)
{
    dice source = dice_seeded(seed);
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        int32_t *count = &fleet->stacks[index].count;
        *count += (int32_t)(*count * share + dice_below(&source, 1000) / 1000.0);
    }
}

static void fight(fray_battle *battle, const player *const *sides, watcher *watching)
{
    released_player *copies[FRAY_SIDE_COUNT] = {0};
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (sides[side]->released)
            copies[side] = released_create(sides[side], battle->setup->scenario, battle->seed);
    while (battle->phase == FRAY_PHASE_FIGHTING) {
        fray_battle before;
        fray_battle_copy(&before, battle);
        const fray_side acting = fray_battle_side_to_act(battle);
        bool fired = false;
        while (battle->phase == FRAY_PHASE_FIGHTING && battle->turns == before.turns) {
            const fray_order order = copies[acting] ? released_order(copies[acting])
                                                    : player_order(sides[acting], battle);
            if (fray_battle_apply(battle, &order, NULL) != FRAY_OK)
                give_up("A player gave an illegal order.");
            fired |= order.type == FRAY_ORDER_FIRE;
            for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
                if (copies[side])
                    released_follow(copies[side], &order, fray_battle_hash(battle));
        }
        watch_turn(watching, &before, battle, fired);
    }
    watch_end(watching, battle);
    released_destroy(copies[FRAY_ATTACKER]);
    released_destroy(copies[FRAY_DEFENDER]);
}

static bool fight_one(const void *context, void *worker, int64_t index, void *result)
{
    (void)worker;
    const match *terms = ((const match_run *)context)->terms;
    const uint64_t seed = terms->seed + (uint64_t)(meets_itself(terms) ? index : index / 2);
    const fray_side first = index % 2 ? FRAY_DEFENDER : FRAY_ATTACKER;
    fray_scenario *scenario = draw_fleets(terms->fleets, seed, terms->may_retreat);
    add_ships(&scenario->tactical.fleets[other_side(first)], terms->extra_ships, seed);
    fray_setup *setup = setup_from(scenario);
    fray_battle battle = {.setup = setup};
    fray_battle_reset(&battle, seed, NULL);
    const player *sides[FRAY_SIDE_COUNT];
    sides[first] = &terms->players[0];
    sides[other_side(first)] = &terms->players[1];
    watcher watching = {.follows_chance = terms->follows_chance};
    fight(&battle, sides, &watching);

    match_result *fought = result;
    *fought = (match_result){.seen = watching.seen};
    const double score = attacker_score(battle.winner);
    fought->points_as[first] = first == FRAY_ATTACKER ? score : 1 - score;
    fray_setup_destroy(setup);
    return true;
}

static void take_one(void *context, int64_t index, const void *result)
{
    (void)index;
    match_result *total = &((match_run *)context)->total;
    const match_result *fought = result;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        total->points_as[side] += fought->points_as[side];
    add_observations(&total->seen, &fought->seen);
}

match_result play_match(const match *terms)
{
    match_run run = {.terms = terms};
    run_in_parallel((pool_job){.count = terms->battles,
                               .result_size = sizeof(match_result),
                               .context = &run,
                               .work = fight_one,
                               .take = take_one});
    return run.total;
}
