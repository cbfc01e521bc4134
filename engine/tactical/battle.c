/* Starting, copying and hashing a battle. */
#include "core/error.h"
#include "core/hash.h"
#include "tactical/rules.h"

#include <string.h>

static void deploy(fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    stack *deployed = &battle->stacks[id];
    *deployed = (stack){
        .condition = {.count = spec->start_count, .hull = spec->start_hull, .max_hull = spec->hull},
        .levels = spec->levels,
        .at = spec->start_square,
        .computer_initiative = spec->computer_initiative,
        .frozen_by = FRAY_NO_STACK,
        .harm_index = id,
        .unspent = spec->all_banks,
        .loaded = spec->all_banks,
        .cloaked = spec->has_cloak,
        .teleport_ready = can_teleport(battle, id),
        .engulfs = spec->stepping_banks != 0,
        .repair_percent = (uint8_t)spec->repair_percent,
    };
    for (int32_t index = 0; index < spec->bank_count; index++)
        deployed->ammunition[index] = (int16_t)spec->banks[index].ammunition;
    if (spec->is_colony) {
        deployed->condition.population = battle->setup->population;
        deployed->condition.factories = battle->setup->factories;
        if (spec->start_count == 0)
            lose_last_base(battle);
    }
    if (spec->has_cloak)
        battle->altered |= bit_of(id);
    deployed->rank = present_rank(battle, id);
    if (spec->arrives == 0 && spec->parent == id) {
        enter_board(battle, id, deployed->at);
    } else {
        battle->unused |= bit_of(id);
        deployed->condition.count = 0;
        deployed->loaded = 0;
    }
}

static void deploy_all(fray_battle *battle, uint64_t seed)
{
    const fray_setup *setup = battle->setup;
    memset(battle, 0, offsetof(fray_battle, salvos));
    battle->setup = setup;
    battle->seed = seed;
    battle->dice = dice_seeded(seed);
    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        deploy(battle, id);
}

void fray_battle_reset(fray_battle *battle, uint64_t seed, fray_events *events)
{
    deploy_all(battle, seed);
    place_asteroids(battle);
    next_turn(battle, events);
}

fray_battle *fray_battle_create(const fray_setup *setup, uint64_t seed, fray_events *events)
{
    fray_battle *battle = malloc(sizeof *battle);
    if (battle) {
        battle->setup = setup;
        fray_battle_reset(battle, seed, events);
    }
    return battle;
}

static fray_status check_bombardment_setup(const fray_tactical *tactical, fray_error *error)
{
    if (!tactical->has_colony)
        return error_invalid(error, "defender.colony", "there is no colony to bombard");
    if (tactical->fleets[FRAY_ATTACKER].stack_count == 0)
        return error_invalid(error, "attacker.stacks", "there are no ships to bombard with");
    if (tactical->fleets[FRAY_DEFENDER].stack_count > 0)
        return error_invalid(error, "defender.stacks",
                             "the colony's ships must be fought before it can be bombarded");
    return FRAY_OK;
}

fray_battle *fray_battle_create_bombardment(const fray_setup *setup, uint64_t seed,
                                            fray_error *error)
{
    if (check_bombardment_setup(&setup->scenario->tactical, error) != FRAY_OK)
        return NULL;
    fray_battle *battle = malloc(sizeof *battle);
    if (!battle) {
        error_no_memory(error);
        return NULL;
    }
    battle->setup = setup;
    deploy_all(battle, seed);
    battle->acting = FRAY_NO_STACK;
    battle->winner = FRAY_ATTACKER_WINS;
    battle->phase = FRAY_PHASE_BOMBARDMENT;
    return battle;
}

void fray_battle_copy(fray_battle *battle, const fray_battle *source)
{
    memmove(battle, source, battle_size_in_use(source));
}

fray_battle *fray_battle_clone(const fray_battle *battle)
{
    fray_battle *clone = malloc(sizeof *clone);
    if (clone)
        fray_battle_copy(clone, battle);
    return clone;
}

/* With the seed inverted, a search that happens on the battle's own seed does not get its dice. */
void fray_battle_reseed(fray_battle *battle, uint64_t seed)
{
    battle->seed = seed;
    battle->dice = dice_seeded(~seed);
}

void fray_battle_destroy(fray_battle *battle)
{
    free(battle);
}

const fray_setup *fray_battle_setup(const fray_battle *battle)
{
    return battle->setup;
}

fray_phase fray_battle_phase(const fray_battle *battle)
{
    return battle->phase;
}

fray_stack_id fray_battle_acting(const fray_battle *battle)
{
    return battle->acting;
}

fray_side fray_battle_side_to_act(const fray_battle *battle)
{
    return battle->acting == FRAY_NO_STACK ? FRAY_ATTACKER : spec_of(battle, battle->acting)->side;
}

bool fray_battle_dice_differ(const fray_battle *earlier, const fray_battle *later)
{
    return earlier->dice.state != later->dice.state;
}

static uint64_t hash_stack(uint64_t hash, const stack *of, const stack_spec *built)
{
    const condition *left = &of->condition;
    const fray_levels *levels = &of->levels;
    const int64_t values[] = {
        left->count,
        left->hull,
        left->max_hull,
        left->population,
        left->factories,
        levels->attack,
        levels->beam_defense,
        levels->missile_defense,
        levels->bomb_defense,
        levels->shield,
        levels->maneuverability,
        levels->initiative,
        levels->combat_speed,
        of->at,
        of->moves,
        of->rank,
        of->retreated,
        of->computer_initiative,
        of->turns_on_colony,
        of->frozen_by,
        of->unspent,
        of->cloaked,
        of->teleport_ready,
        of->retreating,
        of->dissipated,
        of->nullified,
    };
    hash = hash_values(hash, values, COUNT_OF(values));
    for (int32_t index = 0; index < built->bank_count; index++)
        hash = hash_add(hash_add(hash, of->ammunition[index]), of->cooldown[index]);
    return of->repair_percent != built->repair_percent ? hash_add(hash, of->repair_percent) : hash;
}

static uint64_t hash_salvo(uint64_t hash, const salvo *of)
{
    const flight *flying = &of->flight;
    const int64_t values[] = {
        of->id,           of->launcher,     of->bank,           of->target,
        flying->at.x,     flying->at.y,     flying->missiles,   flying->fuel,
        flying->movement, flying->per_tick, flying->turns_left,
    };
    hash = hash_values(hash, values, COUNT_OF(values));
    return of->attack_kept > 0 ? hash_add(hash, of->attack_kept) : hash;
}

/* The hash leaves out what follows from the rest, such as the occupied squares and the loaded
 * banks. Saves hold hashes, so the state of a rule that came after them counts only when in use. */
uint64_t fray_battle_hash(const fray_battle *battle)
{
    const int64_t values[] = {
        (int64_t)(battle->asteroids & COLUMNS_BEFORE(5)),
        (int64_t)(battle->asteroids >> (5 * FRAY_ROWS)),
        battle->phase,
        battle->round,
        battle->turns,
        battle->last_damage_round,
        battle->acting,
        battle->turn.last_target,
        battle->turn.fired_at_colony,
        battle->turn.moved_since_firing,
        all_present(battle),
        battle->has_fired[FRAY_ATTACKER],
        battle->has_fired[FRAY_DEFENDER],
        battle->colony_attacked,
        battle->bioweapons_used,
        battle->killed_by_bioweapons,
        battle->winner,
        battle->ended,
        battle->launches,
    };
    uint64_t hash = hash_values(battle->dice.state, values, COUNT_OF(values));
    if (battle->unused)
        hash = hash_add(hash, battle->unused);
    if (battle->forfeit != FRAY_FORFEIT_NONE)
        hash = hash_add(hash, battle->forfeit);
    for (int32_t index = battle->queue_next; index < battle->queue_end; index++)
        hash = hash_add(hash, battle->queue[index]);
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++)
        hash = hash_stack(hash, &battle->stacks[id], spec_of(battle, id));
    for (int32_t index = 0; index < battle->salvo_count; index++)
        hash = hash_salvo(hash, &battle->salvos[index]);
    return scramble(hash);
}
