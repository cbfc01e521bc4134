/* What a firing can be expected to do. */
#include "core/stopping.h"
#include "tactical/devices.h"
#include "tactical/kill_distribution.h"
#include "tactical/rules.h"

enum {
    SAMPLES_TO_JUDGE_BY = 16,
    MOST_SAMPLING_WORK = 40000000,
    WORK_A_SAMPLE = 40,
    MOST_HITS_A_PART = 1000000,
    PROBE_MISSILES = 1000000000,
};

/* Sampling stops at this standard error, which puts 1% of the mean four errors away. */
#define RELATIVE_ERROR 0.0025

typedef struct running_mean {
    double sum;
    double squares;
} running_mean;

static void add_sample(running_mean *mean, double value)
{
    mean->sum += value;
    mean->squares += value * value;
}

static bool is_settled(const running_mean *mean, int32_t samples)
{
    const double spread_squared = mean->squares - mean->sum * mean->sum / samples;
    return spread_squared <= RELATIVE_ERROR * RELATIVE_ERROR * mean->sum * mean->sum;
}

/* A huge volley is cut into equal `parts`, of which a sample rolls one. */
typedef struct volley_part {
    shot fired;
    int64_t shots;
    int32_t chance; /* that a shot is rolled at all, in CHANCE_SCALE */
    int64_t parts;
} volley_part;

static bool meets_wound_limit(const fray_battle *battle, const aim *firing, const shot *fired)
{
    return !fired->streaming && wound_limit(battle, firing->target) > 0;
}

/* Against ships, hits that the shield stops need no roll, and a million that it lets through are
 * scaled up to any number. A volley stays `whole` if its losses are not in proportion to its hits.
 */
static volley_part part_of(const shot *fired, const fray_forecast *forecast, bool whole)
{
    volley_part part = {.fired = *fired, .parts = 1};
    double chance = forecast->survival;
    if (!whole) {
        const int32_t blocked = min_int(blocked_sides(fired), fired->sides - 1);
        part.fired.lowest += blocked * fired->step;
        part.fired.sides -= blocked;
        part.fired.hit_percent = 100;
        chance *= forecast->hit_chance * part.fired.sides / fired->sides;
        part.parts += (int64_t)((double)forecast->shots * chance) / MOST_HITS_A_PART;
    }
    part.shots = forecast->shots / part.parts;
    part.chance = (int32_t)nearest_whole(chance * CHANCE_SCALE);
    return part;
}

static void multiply_loss(const condition *before, condition *after, int64_t times)
{
    const int64_t whole = total_hull(before);
    const int64_t left = whole - min_long((whole - total_hull(after)) * times, whole);
    after->count = (int32_t)divide_up(left, after->max_hull);
    after->hull = (int32_t)(left - (int64_t)(after->count - 1) * after->max_hull);
}

/* Fires one part of a volley. Returns the work that this took, roughly in dice drawn. */
static int64_t fire_part(fray_battle *trial, const aim *firing, const volley_part *part)
{
    condition *target = &trial->stacks[firing->target].condition;
    const condition before = *target;
    const int64_t shots = dice_successes(&trial->dice, part->shots, part->chance, CHANCE_SCALE);
    const int64_t hits = roll_shots(trial, firing, &part->fired, shots, &(damage_totals){0});
    if (part->parts > 1)
        multiply_loss(&before, target, part->parts);
    const int64_t rolled_singly = min_long(hits, (int64_t)100 * (before.count - target->count + 1));
    return WORK_A_SAMPLE + part->shots / 16 + hits / 4 + rolled_singly;
}

/* Fires the volley again and again in a copy of the battle with dice of its own. It fills in the
 * population, and the kills and damage unless they are already exact. */
static void sample_volley(const fray_battle *battle, const aim *firing, const shot *fired,
                          fray_forecast *forecast)
{
    const stack *target = &battle->stacks[firing->target];
    const condition *before = &target->condition;
    fray_battle trial;
    fray_battle_copy(&trial, battle);
    trial.dice = dice_seeded(0);
    const condition *after = &trial.stacks[firing->target].condition;
    const volley_part part = part_of(fired, forecast,
                                     spec_of(battle, firing->target)->is_colony ||
                                         meets_wound_limit(battle, firing, fired));

    running_mean kills = {0};
    running_mean damage = {0};
    running_mean population = {0};
    int32_t samples = 0;
    int32_t next_look = SAMPLES_TO_JUDGE_BY;
    for (int64_t work = 0; work < MOST_SAMPLING_WORK;) {
        trial.stacks[firing->target] = *target;
        work += fire_part(&trial, firing, &part);
        const int32_t killed = before->count - after->count;
        if (!forecast->exact) {
            forecast->chances[killed]++;
            add_sample(&kills, killed);
            add_sample(&damage, (double)(total_hull(before) - total_hull(after)));
        }
        add_sample(&population, (double)(before->population - after->population));
        if (++samples < next_look)
            continue;
        /* A run of equal samples may only mean that the other outcomes are rare. */
        if (work >= MOST_SAMPLING_WORK / 100 && is_settled(&kills, samples) &&
            is_settled(&damage, samples) && is_settled(&population, samples))
            break;
        next_look += next_look / 4;
    }

    forecast->population = population.sum / samples / PERSON;
    if (forecast->exact)
        return;
    forecast->damage = damage.sum / samples;
    for (int32_t killed = 0; killed <= before->count; killed++)
        forecast->chances[killed] /= samples;
}

/* Whether a volley could kill all the people. The bases would then die too, which the exact count
 * cannot allow for. */
static bool could_empty_colony(const fray_battle *battle, const bank *weapon, const shot *fired,
                               int64_t shots)
{
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    const double strongest = max_int(strongest_hit(fired), 0);
    double deaths = (double)shots * strongest;
    if (weapon->kind == BANK_BIOWEAPON)
        deaths *= (double)PERSON / POINT;
    else if (weapon->pierces_colony)
        deaths = (double)shots * weapon->part->max_damage * POINT;
    else
        deaths = min_real(deaths, colony->count * (colony->max_hull + strongest));
    return colony->count > 0 && deaths >= (double)colony->population;
}

static void count_kills(const fray_battle *battle, const aim *firing, const shot *fired,
                        fray_forecast *forecast)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const bool on_colony = spec_of(battle, firing->target)->is_colony;
    const double hull_hit_chance =
        weapon->kind == BANK_BIOWEAPON ? 0 : forecast->hit_chance * forecast->survival;
    forecast->exact = !meets_wound_limit(battle, firing, fired) &&
                      !(on_colony && could_empty_colony(battle, weapon, fired, forecast->shots)) &&
                      count_kills_exactly(fired, forecast->shots, hull_hit_chance,
                                          &battle->stacks[firing->target].condition,
                                          forecast->chances, &forecast->damage);
    if (!forecast->exact || on_colony)
        sample_volley(battle, firing, fired, forecast);
    forecast->damage /= POINT;
    /* A large salvo loses a rounded share to asteroids, not missile by missile. */
    forecast->exact &= forecast->survival == 1;
}

/* Flies the salvo at a target that stays put and at one that runs. Sets the aim's decay. */
static void forecast_flight(const fray_battle *battle, aim *firing, fray_forecast *forecast)
{
    const bank *launcher = bank_of(battle, firing->shooter, firing->bank);
    const stack *target = &battle->stacks[firing->target];
    const int32_t speed = target->levels.combat_speed;
    flight launched = flight_launch(launcher, firing->from, PROBE_MISSILES, speed);
    launched.movement = launcher->speed;
    flight_rules rules = flight_without_asteroids(battle);

    square stop;
    const fleeing_stack running = {target->at, speed, speed, open_squares(battle, firing->target)};
    forecast->can_be_outrun =
        speed > 0 && flight_is_outrun(launched, launcher, &rules, running, &stop);

    dice own_dice = dice_seeded(0);
    rules = flight_with_asteroids(battle, &own_dice);
    forecast->lands = flight_reaches_still(&launched, launcher, &rules, target->at);
    forecast->survival = (double)launched.missiles / PROBE_MISSILES;
    firing->decay = flight_decay(&launched, launcher);
}

/* Allows for the chance that the whole firing comes to nothing. */
static void count_failure(fray_forecast *forecast, double chance)
{
    const double works = 1 - chance;
    for (int32_t kills = 0; kills < forecast->chance_count; kills++)
        forecast->chances[kills] *= works;
    forecast->chances[0] += chance;
    forecast->damage *= works;
    forecast->population *= works;
}

static void forecast_weapon(const fray_battle *battle, aim firing, fray_forecast *forecast)
{
    const bank *weapon = bank_of(battle, firing.shooter, firing.bank);
    const stack *shooter = &battle->stacks[firing.shooter];
    const stack *target = &battle->stacks[firing.target];
    if (weapon->kind == BANK_SALVO)
        forecast_flight(battle, &firing, forecast);
    const shot fired = aimed_shot(battle, &firing);
    forecast->shots = weapon->shots_per_ship * shooter->condition.count;
    forecast->hit_chance = fired.hit_percent / 100.0;
    forecast->attack = shooter->levels.attack;
    forecast->weapon_bonus = weapon->computer_bonus;
    forecast->defense = defense_against(weapon, &target->levels);
    forecast->cloak_bonus = cloak_bonus(battle, firing.target);
    forecast->range_penalty = range_penalty(weapon, distance_between(firing.from, target->at));
    forecast->min_damage = (double)fired.lowest / POINT;
    forecast->max_damage = (double)(strongest_hit(&fired) + fired.shield) / POINT;
    forecast->shield = (double)fired.shield / POINT;
    forecast->blocked = strongest_hit(&fired) <= 0;
    if (target->condition.count > 0)
        forecast->evade_chance = 1 - chance_not_evaded(weapon, spec_of(battle, firing.target));
    count_kills(battle, &firing, &fired, forecast);
    count_failure(forecast, forecast->evade_chance);
}

fray_status fray_battle_forecast(const fray_battle *battle, const fray_aim *request,
                                 fray_forecast *forecast)
{
    aim firing;
    *forecast = (fray_forecast){.survival = 1, .lands = true};
    const fray_status status = aim_from_request(battle, request, &firing);
    if (status != FRAY_OK)
        return status;
    forecast->chance_count = battle->stacks[firing.target].condition.count + 1;
    forecast->chances = calloc((size_t)forecast->chance_count, sizeof(double));
    if (!forecast->chances) {
        fray_forecast_release(forecast);
        return FRAY_NO_MEMORY;
    }

    const bank_kind kind = bank_of(battle, firing.shooter, firing.bank)->kind;
    if (kind == BANK_DEVICE) {
        forecast_device(battle, &firing, forecast);
        if (forecast->damage > 0)
            count_failure(forecast, 1 - forecast->hit_chance);
    } else if (kind == BANK_SALVO && is_about_to_split(battle, firing.target)) {
        /* A salvo strikes in its target's turn, so it meets the half that stays. */
        fray_battle later;
        fray_battle_copy(&later, battle);
        halve(&later, firing.target);
        forecast_weapon(&later, firing, forecast);
    } else {
        forecast_weapon(battle, firing, forecast);
    }
    if (fray_thread_is_stopped()) {
        fray_forecast_release(forecast);
        return FRAY_STOPPED;
    }
    while (forecast->chance_count > 1 && forecast->chances[forecast->chance_count - 1] == 0)
        forecast->chance_count--;
    for (int32_t kills = 1; kills < forecast->chance_count; kills++)
        forecast->mean_kills += kills * forecast->chances[kills];
    return FRAY_OK;
}

void fray_forecast_release(fray_forecast *forecast)
{
    free(forecast->chances);
    *forecast = (fray_forecast){0};
}
