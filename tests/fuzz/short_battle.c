/* A few steps of a battle of any model: enough to use every figure, and quick whatever its size. */
#include "fuzz.h"

enum { SEED = 1, ORDERS = 24, STEPS = 8, MOST_UNITS = 5000, MOST_PIECES = 2000 };

static uint64_t tactical(const fray_scenario *scenario, fray_error *error)
{
    fray_setup *setup = fray_setup_create(scenario, error);
    expect(setup, "what loads can be fought", error);
    fray_battle *battle = fray_battle_create(setup, SEED, NULL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (int32_t given = 0; given < ORDERS && fray_battle_phase(battle) != FRAY_PHASE_OVER;
         given++) {
        const fray_order order = fray_ai_order(captain, battle, NULL);
        expect(fray_battle_apply(battle, &order, NULL) == FRAY_OK, "the captain's order is legal",
               NULL);
    }
    const uint64_t hash = fray_battle_hash(battle);
    fray_ai_destroy(captain);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return hash;
}

static uint64_t armada(const fray_scenario *scenario, fray_error *error)
{
    const fray_armada_side *sides = scenario->armada->sides;
    if (fray_armada_side_units(&sides[0]) + fray_armada_side_units(&sides[1]) > MOST_UNITS)
        return 0;
    fray_armada_battle *battle = fray_armada_battle_create(scenario, SEED, error);
    expect(battle, "what loads can be fought", error);
    for (int32_t step = 0; step < STEPS; step++)
        fray_armada_battle_step(battle);
    fray_text_destroy(fray_armada_battle_json(battle));
    const uint64_t hash = fray_armada_battle_hash(battle);
    fray_armada_battle_destroy(battle);
    return hash;
}

static uint64_t attrition(const fray_scenario *scenario, fray_error *error)
{
    fray_attrition_battle *battle = fray_attrition_battle_create(scenario, SEED, error);
    expect(battle, "what loads can be fought", error);
    fray_messages *messages = fray_messages_create();
    for (int32_t step = 0; step < STEPS && fray_attrition_battle_step(battle) == FRAY_OK; step++)
        fray_attrition_battle_tell(battle, messages);
    const uint64_t hash = fray_attrition_battle_hash(battle);
    fray_messages_destroy(messages);
    fray_attrition_battle_destroy(battle);
    return hash;
}

static uint64_t ground(const fray_scenario *scenario, fray_error *error)
{
    fray_ground_battle *battle = fray_ground_battle_create(scenario, SEED, error);
    expect(battle, "what loads can be fought", error);
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    for (int32_t step = 0; step < STEPS && view.piece_count <= MOST_PIECES; step++)
        fray_ground_battle_step(battle);
    const uint64_t hash = fray_ground_battle_hash(battle);
    fray_ground_battle_destroy(battle);
    return hash;
}

uint64_t short_battle_hash(const fray_scenario *scenario)
{
    static uint64_t (*const fights[FRAY_MODEL_COUNT])(const fray_scenario *, fray_error *) = {
        [FRAY_MODEL_TACTICAL] = tactical,
        [FRAY_MODEL_ARMADA] = armada,
        [FRAY_MODEL_ATTRITION] = attrition,
        [FRAY_MODEL_GROUND] = ground,
    };
    fray_error error;
    return fights[scenario->model](scenario, &error);
}
