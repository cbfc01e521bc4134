/* A ground battle summed up: its hash and its outcome. */
#include "core/sides.h"
#include "ground/state.h"

static uint64_t hash_point(uint64_t hash, point at)
{
    return hash_add(hash_add(hash, at.x), at.y);
}

uint64_t fray_ground_battle_hash(const fray_ground_battle *battle)
{
    uint64_t hash = hash_add(battle->dice.state, battle->now.step);
    hash = hash_add(hash, battle->bolts_fired);
    for (int32_t fate = 0; fate < FRAY_GROUND_FATE_COUNT; fate++)
        hash = hash_add(hash, battle->lost[fate]);
    for (int32_t index = 0; index < battle->piece_count; index++) {
        const ground_piece *piece = &battle->pieces[index];
        hash = hash_add(hash_add(hash_point(hash, piece->at), piece->kind), piece->age);
        hash = hash_point(hash_point(hash, piece->course.start), piece->course.goal);
    }
    return scramble(hash);
}

static fray_side_outcome side_outcome(const char *name, int32_t start, int32_t survived)
{
    return (fray_side_outcome){
        .stack_count = 1,
        .stacks = {{.name = name, .start = start, .survived = survived, .lost = start - survived}},
    };
}

fray_status fray_ground_battle_outcome(const fray_ground_battle *battle, fray_outcome *outcome)
{
    static const char *const fates[FRAY_GROUND_FATE_COUNT] = {"droids_cut_down", "droids_shot",
                                                              "jedi_overwhelmed", "jedi_shot"};
    if (!is_over(battle))
        return FRAY_WRONG_PHASE;
    *outcome = (fray_outcome){
        .model = FRAY_MODEL_GROUND,
        .seed = battle->seed,
        .hash = fray_ground_battle_hash(battle),
        .winner = winner_by(battle->now.jedi > 0, battle->now.droids > 0),
        .ended = is_decided(battle) ? FRAY_ENDED_NO_CONFLICT : FRAY_ENDED_TURN_LIMIT,
        .rounds = battle->now.step,
        .sides = {side_outcome("jedi", battle->opening_census.jedi, battle->now.jedi),
                  side_outcome("droids", battle->opening_census.droids, battle->now.droids)},
        .extra_count = 1,
        .extras = {{.name = "bolts_fired", .value = (double)battle->bolts_fired}},
    };
    for (int32_t fate = 0; fate < FRAY_GROUND_FATE_COUNT; fate++)
        outcome->extras[outcome->extra_count++] =
            (fray_extra){.name = fates[fate], .value = battle->lost[fate]};
    return FRAY_OK;
}
