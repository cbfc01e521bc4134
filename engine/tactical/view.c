/* The battle's state, turned into the public snapshot. */
#include "core/text.h"
#include "tactical/rules.h"

static fray_presence presence_of(const fray_battle *battle, fray_stack_id id)
{
    if (is_present(battle, id))
        return FRAY_ON_BOARD;
    if (battle->unused & bit_of(id))
        return battle->setup->halves & bit_of(id) ? FRAY_RESERVED : FRAY_TO_COME;
    return battle->stacks[id].retreated > 0 ? FRAY_RETREATED : FRAY_DESTROYED;
}

static void view_stack(const fray_battle *battle, fray_stack_id id, fray_stack_view *view)
{
    const stack_spec *spec = spec_of(battle, id);
    const stack *state = &battle->stacks[id];
    *view = (fray_stack_view){
        .name = spec->name,
        .design = spec->is_colony ? NULL : &spec->ratings,
        .base = spec->is_colony ? &battle->setup->base : NULL,
        .side = spec->side,
        .is_colony = spec->is_colony,
        .start = spec->start_count,
        .presence = presence_of(battle, id),
        .at = coordinates_of(state->at),
        .condition = condition_in_points(&state->condition),
        .retreated = state->retreated,
        .levels = state->levels,
        .moves = state->moves,
        .cloaked = state->cloaked,
        .in_stasis = is_frozen(battle, id),
        .retreating = state->retreating,
        .teleport_ready = state->teleport_ready,
        .dissipated = state->dissipated,
        .nullified = state->nullified,
        .bank_count = spec->bank_count,
        .arrives = spec->arrives,
        .is_half = spec->parent != id,
        .parent = spec->parent,
        .repair_percent = state->repair_percent,
    };
    if (view->presence == FRAY_RETREATED || view->presence == FRAY_TO_COME)
        view->condition.hull = (double)state->condition.hull / POINT;
    for (int32_t index = 0; index < spec->bank_count; index++) {
        const bank *weapon = &spec->banks[index];
        view->banks[index] = (fray_bank_view){
            .weapon = weapon->part,
            .count = weapon->mounts,
            .range = weapon->range,
            .ammunition = state->ammunition[index],
            .cooldown = state->cooldown[index],
            .ready = state->condition.count > 0 && (ready_banks(state) & bit_of(index)),
        };
    }
}

static fray_salvo_view view_salvo(const fray_battle *battle, const salvo *flying)
{
    return (fray_salvo_view){
        .id = flying->id,
        .launcher = flying->launcher,
        .bank = flying->bank,
        .target = flying->target,
        .count = flying->flight.missiles,
        .at = point_from(flying->flight.at),
        .fuel = (double)max_int(flying->flight.fuel, 0) / SQUARE_LENGTH,
        .speed = (double)bank_of(battle, flying->launcher, flying->bank)->speed / SQUARE_LENGTH,
    };
}

void fray_battle_view(const fray_battle *battle, fray_view *view)
{
    *view = (fray_view){
        .phase = battle->phase,
        .round = battle->round,
        .max_rounds = battle->setup->rules.max_rounds,
        .acting = battle->acting,
        .hash = fray_battle_hash(battle),
        .stack_count = battle->setup->stack_count,
        .salvo_count = battle->salvo_count,
        .objective = battle->setup->objective,
    };
    for (int32_t index = battle->queue_next; index < battle->queue_end; index++)
        if (is_present(battle, battle->queue[index]))
            view->waiting[view->waiting_count++] = battle->queue[index];
    sort_by_rank(battle, view->waiting, view->waiting_count);
    if (battle->phase == FRAY_PHASE_FIGHTING)
        view->next_round_count =
            order_of_round(battle, all_present(battle) | stacks_due_by(battle, battle->round + 1),
                           view->next_round);
    squares_from_set(battle->asteroids, &view->asteroids);
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        view_stack(battle, id, &view->stacks[id]);
    for (int32_t index = 0; index < view->salvo_count; index++)
        view->salvos[index] = view_salvo(battle, &battle->salvos[index]);
}

const char *fray_phase_name(fray_phase phase)
{
    static const char *const names[] = {"fighting", "bombardment", "over"};
    return NAME_IN(names, phase);
}

const char *fray_presence_name(fray_presence presence)
{
    static const char *const names[] = {"on-board", "retreated", "destroyed", "to-come",
                                        "reserved"};
    return NAME_IN(names, presence);
}
