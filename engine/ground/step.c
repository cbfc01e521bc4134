/* One step: all pieces decide on the same grid, claims are settled, and then everything moves at
 * once. */
#include "ground/state.h"

/* A claimant's bit by where it stands from the claimed cell, and the other way about. */
static const uint8_t claimant_bits[3][3] = {{1, 2, 4}, {8, 0, 16}, {32, 64, 128}};
static const point claimant_offsets[RING] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                             {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

void ground_claim_cell(fray_ground_battle *battle, const ground_piece *piece, point wanted,
                       claim_rank rank)
{
    const int32_t cell = cell_of(battle, wanted);
    ground_claim *claim = &battle->claims[cell];
    if (rank > claim->rank)
        *claim = (ground_claim){.rank = (uint8_t)rank};
    if (rank == claim->rank)
        claim->claimants |= claimant_bits[piece->at.y - wanted.y + 1][piece->at.x - wanted.x + 1];
    cell_set_add(&battle->sorter, cell);
}

void ground_kill(fray_ground_battle *battle, ground_piece *piece, fray_ground_fate fate)
{
    battle->losses[battle->loss_count++] = (fray_ground_loss){fate, square_of(piece->at)};
    battle->lost[fate]++;
    battle->now.droids -= piece->kind == FRAY_GROUND_DROID;
    battle->now.jedi -= piece->kind == FRAY_GROUND_JEDI;
    piece->kind = FRAY_GROUND_EMPTY;
}

static void find_targets(fray_ground_battle *battle)
{
    int32_t count = 0;
    for (int32_t index = 0; count < battle->now.jedi; index++)
        if (battle->pieces[index].kind == FRAY_GROUND_JEDI)
            battle->points[count++] = battle->pieces[index].at;
    tiles_build(&battle->targets, battle->points, count, battle->now.droids, battle->rules.k2);
}

static void bolt_decides(fray_ground_battle *battle, ground_piece *bolt)
{
    const point wanted = next_on_course(bolt);
    if (++bolt->age > battle->rules.bolt_life || kind_at(battle, wanted) == OFF_FIELD)
        bolt->kind = FRAY_GROUND_EMPTY;
    else
        ground_claim_cell(battle, bolt, wanted, RANK_BOLT_OR_MELEE);
}

static void decide(fray_ground_battle *battle)
{
    ground_piece *end = battle->pieces + battle->piece_count;
    for (ground_piece *piece = battle->pieces; piece < end; piece++) {
        piece->from = piece->at;
        if (piece->kind == FRAY_GROUND_DROID)
            ground_droid_decides(battle, piece);
        else if (piece->kind == FRAY_GROUND_JEDI)
            ground_jedi_decides(battle, piece);
        else
            bolt_decides(battle, piece);
    }
}

/* Takes each winner off the grid, and lists it in `sorted`. Returns how many there are. */
static int32_t settle_claims(fray_ground_battle *battle)
{
    const int32_t count = cell_set_drain(&battle->sorter, battle->sorted);
    for (int32_t *entry = battle->sorted; entry < battle->sorted + count; entry++) {
        const int32_t place = draw_bit(battle, battle->claims[*entry].claimants);
        battle->claims[*entry] = (ground_claim){0};
        const point offset = claimant_offsets[place];
        const int32_t origin = *entry + offset.y * battle->stride + offset.x;
        battle->kinds[origin] = FRAY_GROUND_EMPTY;
        *entry = battle->occupants[origin];
        ground_piece *winner = &battle->pieces[*entry];
        winner->at = point_at(winner->at.x - offset.x, winner->at.y - offset.y);
        if (has_course(winner))
            winner->course.moves++;
    }
    return count;
}

/* Only a bolt can land on a living droid or jedi. */
static void hit_by_bolt(fray_ground_battle *battle, ground_piece *victim)
{
    if (victim->kind == FRAY_GROUND_DROID)
        ground_kill(battle, victim, FRAY_GROUND_DROID_SHOT);
    else if (victim->kind == FRAY_GROUND_JEDI)
        ground_kill(battle, victim, FRAY_GROUND_JEDI_SHOT);
    victim->kind = FRAY_GROUND_EMPTY;
}

static void land_winners(fray_ground_battle *battle, int32_t count)
{
    for (const int32_t *winner = battle->sorted; winner < battle->sorted + count; winner++) {
        const int32_t cell = cell_of(battle, battle->pieces[*winner].at);
        if (battle->kinds[cell] != FRAY_GROUND_EMPTY)
            hit_by_bolt(battle, &battle->pieces[battle->occupants[cell]]);
        put_on_grid(battle, *winner);
    }
}

/* Clears the cells that dead pieces still hold, and adds the cells of living ones to the sorter. */
static void clear_dead(fray_ground_battle *battle)
{
    for (int32_t index = 0; index < battle->piece_count; index++) {
        const int32_t cell = cell_of(battle, battle->pieces[index].at);
        if (battle->pieces[index].kind != FRAY_GROUND_EMPTY)
            cell_set_add(&battle->sorter, cell);
        else if (battle->occupants[cell] == index)
            battle->kinds[cell] = FRAY_GROUND_EMPTY;
    }
}

static void create_bolts(fray_ground_battle *battle)
{
    for (int32_t shot = 0; shot < battle->shot_count; shot++) {
        const int32_t cell = cell_of(battle, battle->shots[shot].at);
        if (battle->kinds[cell] != FRAY_GROUND_EMPTY)
            continue;
        battle->pieces[battle->piece_count] = battle->shots[shot];
        put_on_grid(battle, battle->piece_count++);
        cell_set_add(&battle->sorter, cell);
        battle->bolts_fired++;
    }
}

static void restore_raster_order(fray_ground_battle *battle)
{
    ground_piece *old = battle->pieces;
    battle->pieces = battle->next_pieces;
    battle->next_pieces = old;
    battle->piece_count = cell_set_drain(&battle->sorter, battle->sorted);
    for (int32_t index = 0; index < battle->piece_count; index++) {
        int32_t *occupant = &battle->occupants[battle->sorted[index]];
        battle->pieces[index] = old[*occupant];
        *occupant = index;
    }
}

void ground_step(fray_ground_battle *battle)
{
    battle->loss_count = 0;
    battle->shot_count = 0;
    ground_find_groups(battle);
    find_targets(battle);
    decide(battle);
    land_winners(battle, settle_claims(battle));
    clear_dead(battle);
    create_bolts(battle);
    restore_raster_order(battle);
    /* The entry of an unfinished interval is written over until that ends. */
    battle->now.step++;
    battle->census[divide_up(battle->now.step, FRAY_GROUND_CENSUS_INTERVAL)] = battle->now;
}
