#include "lab/counter_population.h"

#include "core/numbers.h"

#include <string.h>

/* A child starts with its parent's mean result against the admiral, as from so many battles. */
#define INHERITED_BATTLES 2.0

void start_population(population *fleets, trial_ground *ground, uint64_t seed)
{
    fleets->ground = ground;
    fleets->dice = dice_seeded(~seed);
    for (int32_t place = 0; place < POPULATION; place++)
        fleets->ranked[place] = &fleets->members[place];
}

void add_to_record(trial_result *record, double kept, const trial_result *latest)
{
    *record = (trial_result){
        .battles = kept * record->battles + latest->battles,
        .wins = kept * record->wins + latest->wins,
        .points = kept * record->points + latest->points,
        .work = kept * record->work + latest->work,
    };
}

double work_of_a_battle(const trial_result *record)
{
    return max_real(record->work, 1) / max_real(record->battles, 1);
}

static bool is_new(const population *fleets, const candidate *fleet)
{
    for (int32_t place = 0; place < fleets->count; place++)
        if (candidates_equal(&fleets->ranked[place]->fleet, fleet))
            return false;
    return true;
}

/* The better parents have more of the children. */
static bool breed(population *fleets, rated_candidate *child)
{
    const int32_t drawn = dice_below(&fleets->dice, fleets->parent_count);
    const rated_candidate *parent =
        fleets->ranked[min_int(drawn, dice_below(&fleets->dice, fleets->parent_count))];
    child->fleet = parent->fleet;
    child->practice = parent->practice;
    add_to_record(&child->practice,
                  INHERITED_BATTLES / max_real(parent->practice.battles, INHERITED_BATTLES),
                  &(trial_result){0});
    const candidate *mate = &fleets->ranked[dice_below(&fleets->dice, fleets->parent_count)]->fleet;
    return breed_candidate(&fleets->ground->limits, &fleets->dice, mate, &child->fleet);
}

void add_children(population *fleets, int32_t fresh_percent)
{
    fleets->count = fleets->parent_count;
    for (int32_t attempt = 0; attempt < CHILDREN; attempt++) {
        rated_candidate *child = fleets->ranked[fleets->count];
        child->record = child->practice = (trial_result){0};
        memset(child->finals, 0, sizeof child->finals);
        const bool made =
            fleets->parent_count == 0 || dice_percent(&fleets->dice, fresh_percent)
                ? draw_candidate(&fleets->ground->limits, &fleets->dice, &child->fleet)
                : breed(fleets, child);
        fleets->count += made && is_new(fleets, &child->fleet);
    }
    fleets->tried += fleets->count - fleets->parent_count;
}

fray_status try_fleets(population *fleets, int32_t first, int32_t end, fleet_trial terms,
                       fray_error *error)
{
    fleet_trial trials[POPULATION];
    terms.seed = dice_bits(&fleets->dice) & FRAY_MAX_SEED;
    for (int32_t place = first; place < end; place++) {
        rated_candidate *entry = fleets->ranked[place];
        entry->latest = (trial_result){0};
        trials[place - first] = terms;
        trials[place - first].fleet = &entry->fleet;
        trials[place - first].sum = &entry->latest;
    }
    return terms.opponents->player == FRAY_PLAYER_ADMIRAL
               ? run_trials_in_pieces(fleets->ground, trials, end - first, error)
               : run_trials(fleets->ground, trials, end - first, error);
}

static bool is_one_too_many(const population *fleets, int32_t first, int32_t end,
                            const candidate *fleet, variety limit)
{
    const candidate_stack *own = main_stack(fleet);
    for (int32_t place = first; place < end; place++) {
        const candidate_stack *other = main_stack(&fleets->ranked[place]->fleet);
        limit.of_a_kind -= other->kind == own->kind;
        limit.of_a_size -= other->size == own->size;
    }
    return limit.of_a_kind <= 0 || limit.of_a_size <= 0;
}

void rank_fleets(population *fleets, int32_t first, int32_t end, variety limit)
{
    for (int32_t place = first; place < end; place++) {
        int32_t best = place;
        double highest = -1e18;
        for (int32_t other = place; other < end; other++) {
            const rated_candidate *entry = fleets->ranked[other];
            if (entry->score <= highest)
                continue;
            const bool surplus = is_one_too_many(fleets, first, place, &entry->fleet, limit);
            const double score = entry->score - (surplus ? 100 : 0);
            if (score > highest) {
                highest = score;
                best = other;
            }
        }
        rated_candidate *displaced = fleets->ranked[place];
        fleets->ranked[place] = fleets->ranked[best];
        fleets->ranked[best] = displaced;
    }
}
