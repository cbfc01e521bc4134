#include "exercises.h"

#include "fleets.h"
#include "parallel.h"

#include <starfray/files.h>

#include <math.h>
#include <string.h>

#define FIRST_SEED UINT64_C(5000000000)

enum { BALANCING_BATTLES = 10 };

/* Only the first so many are used, so that adding one leaves the training as it is. */
enum { TRAINED_STOCK_SCENARIOS = 12, TRAINED_STOCK_DESIGNS = 33 };

static void vary_field(fray_tactical *tactical, dice *source)
{
    if (dice_percent(source, 20))
        tactical->asteroids =
            (fray_asteroids)dice_between(source, FRAY_ASTEROIDS_BELT, FRAY_ASTEROIDS_SCATTERED);
    if (dice_percent(source, 10))
        tactical->rules =
            fray_rules_defaults(dice_percent(source, 50) ? FRAY_PRESET_ROTP : FRAY_PRESET_MOO1);
    if (dice_percent(source, 6))
        tactical->rules.max_rounds = dice_between(source, 6, 25);
    tactical->nebula = dice_percent(source, 4);
}

/* Cuts both fleets down to a stack or two, as many a player's own battles have no more. */
static void cut_down(fray_tactical *tactical, dice *source)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        int32_t *count = &tactical->fleets[side].stack_count;
        *count = min_int(*count, dice_between(source, 1, 2));
    }
}

/* Stock designs have what the automatic designer avoids, such as ships with missiles alone. */
static void draw_stock_fleet(const fray_design_file *stock, double tech, int32_t budget,
                             dice *source, fray_fleet *fleet)
{
    const int32_t wanted = dice_between(source, 1, 5);
    while (fleet->stack_count < wanted) {
        const fray_design *design = &stock->designs[dice_below(source, TRAINED_STOCK_DESIGNS)];
        fray_ratings ratings;
        fray_design_rate(stock->catalogue, design, &ratings, NULL);
        const bool warship = design->role != FRAY_ROLE_SCOUT && design->role != FRAY_ROLE_COLONY;
        if (fabs(design->tech.level[FRAY_FIELD_WEAPONS] - tech) > 10 ||
            (!warship && (fleet->stack_count == 0 || dice_percent(source, 70))))
            continue;
        const int64_t spent = (int64_t)budget * dice_between(source, 50, 150) / 100 / wanted;
        fleet->stacks[fleet->stack_count++] = (fray_stack){
            .design = *design, .count = (int32_t)max_long(spent / max_long(ratings.cost, 1), 1)};
    }
}

static fray_scenario *draw_stock_fleets(const fray_design_file *stock, dice *source)
{
    static const double eras[] = {1, 10, 10, 20, 20, 40, 50};
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    if (!scenario)
        give_up("Out of memory.");
    const double tech = eras[dice_below(source, (int32_t)COUNT_OF(eras))];
    const int32_t budget = 1500 << dice_below(source, 5);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        draw_stock_fleet(stock, tech, budget, source, &scenario->tactical.fleets[side]);
    return scenario;
}

static fray_scenario *draw_stock_scenario(dice *source)
{
    const char *text = fray_stock_scenario_text(
        fray_stock_scenario_id(FRAY_MODEL_TACTICAL, dice_below(source, TRAINED_STOCK_SCENARIOS)));
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), NULL, NULL, &error);
    if (!scenario)
        give_up(error.message);
    return scenario;
}

static fray_scenario *draw_varied(const fray_design_file *stock, uint64_t seed)
{
    dice source = dice_seeded(seed);
    const int32_t drawn = dice_below(&source, 100);
    if (drawn >= 90)
        return draw_stock_scenario(&source);
    const fleet_kind kind = drawn < 42 ? FLEETS_MIRROR : drawn < 59 ? FLEETS_UNEQUAL : FLEETS_SIEGE;
    fray_scenario *scenario =
        drawn >= 74 ? draw_stock_fleets(stock, &source) : draw_fleets(kind, seed, false);
    vary_field(&scenario->tactical, &source);
    if (kind == FLEETS_UNEQUAL && dice_percent(&source, 25))
        cut_down(&scenario->tactical, &source);
    return scenario;
}

typedef struct exercise_job {
    exercises *all;
    const fray_design_file *stock; /* NULL for mirror battles alone */
    const player *commander;
} exercise_job;

static bool create_one(const void *context, void *worker, int64_t index, void *result)
{
    (void)worker;
    const uint64_t seed = FIRST_SEED + (uint64_t)index;
    const fray_design_file *stock = ((const exercise_job *)context)->stock;
    *(exercise *)result = (exercise){
        setup_from(stock ? draw_varied(stock, seed) : draw_fleets(FLEETS_MIRROR, seed, false)), 1};
    return true;
}

static void store_one(void *context, int64_t index, const void *result)
{
    ((exercise_job *)context)->all->items[index] = *(const exercise *)result;
}

static void run_for_each(exercise_job *job, bool (*work)(const void *, void *, int64_t, void *))
{
    run_in_parallel((pool_job){.count = job->all->count,
                               .result_size = sizeof(exercise),
                               .context = job,
                               .work = work,
                               .take = store_one});
}

exercises exercises_create(int32_t count, bool varied)
{
    exercises all = {count, calloc((size_t)count, sizeof(exercise))};
    fray_design_file *stock = fray_stock_designs(NULL, NULL);
    if (!all.items || !stock)
        give_up("Out of memory.");
    run_for_each(&(exercise_job){.all = &all, .stock = varied ? stock : NULL}, create_one);
    fray_design_file_destroy(stock);
    return all;
}

void exercises_destroy(exercises *all)
{
    for (int32_t index = 0; index < all->count; index++)
        fray_setup_destroy(all->items[index].setup);
    free(all->items);
}

static bool is_mirror(const fray_setup *setup)
{
    const fray_fleet *fleets = setup->scenario->tactical.fleets;
    return !setup->has_colony && fleets[0].stack_count == fleets[1].stack_count &&
           setup->specs[0].cost == setup->specs[fleets[0].stack_count].cost;
}

/* Each battle moves the handicap against its winner, by ever smaller steps. */
static bool balance_one(const void *context, void *worker, int64_t index, void *result)
{
    (void)worker;
    const exercise_job *job = context;
    exercise *balanced = result;
    *balanced = (exercise){job->all->items[index].setup, 1};
    dice source = dice_seeded((uint64_t)index);
    for (int32_t fought = 0; fought < BALANCING_BATTLES && !is_mirror(balanced->setup); fought++) {
        fray_battle battle;
        exercise_start(balanced, 0, &source, &battle);
        while (battle.phase == FRAY_PHASE_FIGHTING)
            play_turn(&battle, job->commander);
        const double step = 1 + 0.4 / (fought + 1);
        balanced->handicap *= battle.winner == FRAY_ATTACKER_WINS ? 1 / step : step;
    }
    return true;
}

void exercises_balance(exercises *all, const player *commander)
{
    run_for_each(&(exercise_job){.all = all, .commander = commander}, balance_one);
}

static double draw_share(dice *source)
{
    return dice_below(source, 1000) / 1000.0;
}

void exercise_start(const exercise *chosen, double spread, dice *source, fray_battle *battle)
{
    battle->setup = chosen->setup;
    fray_battle_reset(battle, dice_bits(source) & FRAY_MAX_SEED, NULL);
    const double handicap = chosen->handicap * (1 + spread * (draw_share(source) - 0.5));
    for (fray_stack_id id = 0; id < chosen->setup->stack_count; id++) {
        int32_t *count = &battle->stacks[id].condition.count;
        const double varied = *count * (1 + spread * (2 * draw_share(source) - 1));
        const double ships =
            spec_of(battle, id)->side == FRAY_ATTACKER ? varied * handicap : varied / handicap;
        if (*count > 0)
            *count = max_int((int32_t)(ships + draw_share(source)), 1);
    }
}
