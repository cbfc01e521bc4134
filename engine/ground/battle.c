/* Creating and resetting a ground battle, and the queries on it. */
#include "core/error.h"
#include "core/stopping.h"
#include "ground/model.h"
#include "ground/scenario.h"
#include "ground/state.h"

#include <string.h>

/* For one step, in the units of should_stop. */
enum { WORK_OF_A_PIECE = 64 };

static fray_ground_census count_pieces(const ground_piece *pieces, int32_t count)
{
    fray_ground_census counts = {0};
    for (int32_t index = 0; index < count; index++) {
        counts.droids += pieces[index].kind == FRAY_GROUND_DROID;
        counts.jedi += pieces[index].kind == FRAY_GROUND_JEDI;
    }
    return counts;
}

/* Allocates a zeroed array, and sets `allocated` to false on failure. */
static void *allocate_array(int64_t count, size_t size, bool *allocated)
{
    void *memory = calloc((size_t)count + 1, size);
    *allocated &= memory != NULL;
    return memory;
}

static bool allocate(fray_ground_battle *battle)
{
    const int32_t droids = battle->opening_census.droids;
    const int32_t jedi = battle->opening_census.jedi;
    const int32_t cells = battle->stride * (battle->height + 2);
    /* New bolts join the list before the dead leave it. */
    const int64_t pieces =
        min_long(battle->opening_count + (int64_t)droids * (battle->rules.bolt_life + 1), cells) +
        droids;
    const int64_t intervals = divide_up(battle->rules.max_steps, FRAY_GROUND_CENSUS_INTERVAL);
    bool allocated = cell_set_start(&battle->sorter, cells);
    allocated &= tiles_start(&battle->centres, battle->width, battle->height, droids,
                             TILES_PER_GROUP * droids, 0);
    allocated &= tiles_start(&battle->targets, battle->width, battle->height, jedi, droids,
                             battle->rules.k2);
    battle->pieces = allocate_array(pieces, sizeof *battle->pieces, &allocated);
    battle->losses = allocate_array(droids + jedi, sizeof *battle->losses, &allocated);
    battle->census = allocate_array(intervals + 1, sizeof *battle->census, &allocated);
    battle->kinds = allocate_array(cells, sizeof *battle->kinds, &allocated);
    battle->occupants = allocate_array(cells, sizeof *battle->occupants, &allocated);
    battle->claims = allocate_array(cells, sizeof *battle->claims, &allocated);
    battle->next_pieces = allocate_array(pieces, sizeof *battle->next_pieces, &allocated);
    battle->shots = allocate_array(droids, sizeof *battle->shots, &allocated);
    battle->sorted = allocate_array(pieces, sizeof *battle->sorted, &allocated);
    battle->patch_of = allocate_array(pieces, sizeof *battle->patch_of, &allocated);
    battle->patches = allocate_array(droids, sizeof *battle->patches, &allocated);
    battle->points = allocate_array(max_int(droids, jedi), sizeof *battle->points, &allocated);
    return allocated;
}

void fray_ground_battle_destroy(fray_ground_battle *battle)
{
    if (!battle)
        return;
    cell_set_release(&battle->sorter);
    tiles_release(&battle->centres);
    tiles_release(&battle->targets);
    free(battle->opening);
    free(battle->pieces);
    free(battle->losses);
    free(battle->census);
    free(battle->kinds);
    free(battle->occupants);
    free(battle->claims);
    free(battle->next_pieces);
    free(battle->shots);
    free(battle->sorted);
    free(battle->patch_of);
    free(battle->patches);
    free(battle->points);
    free(battle);
}

fray_ground_battle *ground_battle_from(int32_t width, int32_t height,
                                       const fray_ground_rules *rules, ground_piece *opening,
                                       int32_t count)
{
    fray_ground_battle *battle = malloc(sizeof *battle);
    if (!battle) {
        free(opening);
        return NULL;
    }
    *battle = (fray_ground_battle){
        .width = width,
        .height = height,
        .stride = width + 2,
        .rules = *rules,
        .opening = opening,
        .opening_count = count,
        .opening_census = count_pieces(opening, count),
    };
    if (!allocate(battle)) {
        fray_ground_battle_destroy(battle);
        return NULL;
    }
    memset(battle->kinds, OFF_FIELD, (size_t)battle->stride * (size_t)(height + 2));
    for (int32_t y = 0; y < height; y++)
        memset(&battle->kinds[cell_of(battle, point_at(0, y))], FRAY_GROUND_EMPTY, (size_t)width);
    return battle;
}

static fray_ground_battle *battle_from_layout(const fray_ground *ground)
{
    const int32_t count =
        ground->width * ground->height - fray_ground_count(ground, FRAY_GROUND_EMPTY);
    ground_piece *opening = calloc((size_t)count + 1, sizeof *opening);
    if (!opening)
        return NULL;
    ground_piece *next = opening;
    for (int32_t y = 0; y < ground->height; y++)
        for (int32_t x = 0; x < ground->width; x++)
            if (ground->cells[y][x] != FRAY_GROUND_EMPTY)
                *next++ = (ground_piece){
                    .kind = ground->cells[y][x], .at = point_at(x, y), .from = point_at(x, y)};
    return ground_battle_from(ground->width, ground->height, &ground->rules, opening, count);
}

fray_ground_battle *fray_ground_battle_create(const fray_scenario *scenario, uint64_t seed,
                                              fray_error *error)
{
    if (model_check(scenario, FRAY_MODEL_GROUND, error) != FRAY_OK ||
        fray_scenario_check(scenario, error) != FRAY_OK)
        return NULL;
    fray_ground_battle *battle = battle_from_layout(scenario->ground);
    if (battle)
        fray_ground_battle_reset(battle, seed);
    else
        error_no_memory(error);
    return battle;
}

void fray_ground_battle_reset(fray_ground_battle *battle, uint64_t seed)
{
    for (int32_t index = 0; index < battle->piece_count; index++)
        battle->kinds[cell_of(battle, battle->pieces[index].at)] = FRAY_GROUND_EMPTY;
    battle->piece_count = battle->opening_count;
    for (int32_t index = 0; index < battle->piece_count; index++) {
        battle->pieces[index] = battle->opening[index];
        put_on_grid(battle, index);
    }
    battle->seed = seed;
    battle->dice = dice_seeded(seed);
    battle->census[0] = battle->now = battle->opening_census;
    battle->bolts_fired = 0;
    battle->loss_count = 0;
    memset(battle->lost, 0, sizeof battle->lost);
}

fray_status fray_ground_battle_step(fray_ground_battle *battle)
{
    if (is_over(battle))
        return FRAY_WRONG_PHASE;
    ground_step(battle);
    return should_stop((int64_t)WORK_OF_A_PIECE * battle->piece_count) ? FRAY_STOPPED : FRAY_OK;
}

void fray_ground_battle_view(const fray_ground_battle *battle, fray_ground_view *view)
{
    *view = (fray_ground_view){
        .now = battle->now,
        .over = is_over(battle),
        .bolts = battle->piece_count - battle->now.droids - battle->now.jedi,
        .piece_count = battle->piece_count,
        .bolts_fired = battle->bolts_fired,
        .losses = battle->losses,
        .loss_count = battle->loss_count,
        .census = battle->census,
        .census_count = (int32_t)divide_up(battle->now.step, FRAY_GROUND_CENSUS_INTERVAL) + 1,
    };
    memcpy(view->lost, battle->lost, sizeof view->lost);
}

fray_ground_piece fray_ground_battle_piece(const fray_ground_battle *battle, int32_t index)
{
    if (index < 0 || index >= battle->piece_count)
        return (fray_ground_piece){.kind = FRAY_GROUND_EMPTY};
    const ground_piece *piece = &battle->pieces[index];
    return (fray_ground_piece){
        .kind = piece->kind,
        .at = square_of(piece->at),
        .from = square_of(piece->from),
        .has_course = has_course(piece),
        .start = square_of(piece->course.start),
        .goal = square_of(piece->course.goal),
        .age = piece->age,
    };
}

fray_ground_piece fray_ground_battle_piece_at(const fray_ground_battle *battle, fray_square at)
{
    if (at.x < 0 || at.x >= battle->width || at.y < 0 || at.y >= battle->height)
        return (fray_ground_piece){.kind = FRAY_GROUND_EMPTY};
    const int32_t cell = cell_of(battle, point_at(at.x, at.y));
    return battle->kinds[cell] == FRAY_GROUND_EMPTY
               ? (fray_ground_piece){.kind = FRAY_GROUND_EMPTY}
               : fray_ground_battle_piece(battle, battle->occupants[cell]);
}

static void *create_battle(const fray_scenario *scenario)
{
    return battle_from_layout(scenario->ground);
}

static void destroy_battle(void *battle)
{
    fray_ground_battle_destroy(battle);
}

static void fight(void *battle, uint64_t seed, fray_outcome *outcome)
{
    fray_ground_battle_reset(battle, seed);
    while (fray_ground_battle_step(battle) == FRAY_OK)
        continue;
    fray_ground_battle_outcome(battle, outcome);
}

const battle_model ground_model = {
    .init_scenario = ground_init_scenario,
    .check = ground_check,
    .create_battle = create_battle,
    .destroy_battle = destroy_battle,
    .fight = fight,
};
