/* Forecasts against hand-worked figures and against volleys as the battle rolls them. */
#include "tactical/cases.h"

#include <math.h>

START_TEST(kills_follow_the_binomial_when_each_hit_kills)
{
    ATTACKERS(.at = {0, 0}, .count = 4, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .count = 3, .hull = 3);
    start();
    const uint64_t before = fray_battle_hash(fight.battle);
    const fray_forecast *forecast = forecast_of(0, 0, 1);
    static const double sixteenths[] = {1, 4, 6, 5};
    ck_assert(forecast->exact);
    ck_assert_int_eq(forecast->chance_count, 4);
    for (int32_t kills = 0; kills < 4; kills++)
        ck_assert_near(forecast->chances[kills], sixteenths[kills] / 16);
    ck_assert_near(forecast->damage, 3 * 31.0 / 16);
    ck_assert_uint_eq(fray_battle_hash(fight.battle), before);
}
END_TEST

START_TEST(two_laser_hits_kill_a_hull_of_five_ten_times_in_sixteen)
{
    ATTACKERS(.at = {0, 0}, .count = 2, .attack = SURE, .weapons = {"laser"});
    DEFENDERS(.at = {1, 0}, .count = 3, .hull = 5);
    start();
    ck_assert_near(forecast_of(0, 0, 1)->chances[1], 10.0 / 16);
}
END_TEST

/* What the bank does when it is really fired, with any salvo left to land. */
static fray_volley fire_for_real(fray_stack_id shooter, fray_stack_id target, uint64_t seed)
{
    restart(seed);
    order_fire(0, target);
    if (find_event(FRAY_EVENT_LAUNCH)) {
        pass_to(shooter);
        return expect_event(FRAY_EVENT_STRIKE)->volley;
    }
    return expect_event(find_event(FRAY_EVENT_DEVICE) ? FRAY_EVENT_HARM : FRAY_EVENT_VOLLEY)
        ->volley;
}

typedef struct sample {
    double sum;
    double squares;
} sample;

static void add_to(sample *so_far, double value)
{
    so_far->sum += value;
    so_far->squares += value * value;
}

/* Within five standard errors, and the forecast's own 1% where it samples. The sample may have
 * missed rare outcomes, so their size `rare` puts a floor under its variance. */
static void check_mean(const char *what, sample found, int32_t count, double expected, bool exact,
                       double rare)
{
    const double mean = found.sum / count;
    const double variance = found.squares / count - mean * mean;
    const double error = sqrt(fmax(variance, fmin(expected, rare) * rare) / count);
    REQUIRE(fabs(mean - expected) <= 5 * error + (exact ? 1e-9 : 0.01 * expected),
            "%s: sampled %g, forecast %g", what, mean, expected);
}

static void check_against_rolls(fray_stack_id shooter, fray_stack_id target, int32_t count)
{
    const fray_forecast *forecast = forecast_of(shooter, 0, target);
    const char *name = seen(shooter).banks[0].weapon->name;
    sample kills = {0};
    sample damage = {0};
    sample population = {0};
    for (int32_t seed = 0; seed < count; seed++) {
        const fray_volley volley = fire_for_real(shooter, target, (uint64_t)seed);
        add_to(&kills, volley.kills);
        add_to(&damage, volley.damage);
        add_to(&population, volley.population);
    }
    check_mean(name, kills, count, forecast->mean_kills, forecast->exact, 1);
    check_mean(name, damage, count, forecast->damage, forecast->exact, forecast->max_damage);
    check_mean(name, population, count, forecast->population, false, forecast->max_damage / 200);
}

static void check_weapon(const fray_part *weapon, bool on_colony, int32_t advantage)
{
    const fray_rules rules =
        fray_rules_defaults(advantage > 0 ? FRAY_PRESET_MOO1 : FRAY_PRESET_STANDARD);
    const bool special = weapon->family == FRAY_FAMILY_SPECIAL;
    clear_position();
    *fight.rules = rules;
    if (on_colony) {
        add_colony((fray_square){1, 0}, 3, 30);
        fight.tactical->colony.base.shield = fray_id_of("deflector-shield-1");
    }
    const fray_stack_id shooter = ATTACKERS(.count = 9, .initiative = 50, .attack = advantage,
                                            .weapons = {special ? NULL : weapon->id.text},
                                            .specials = {special ? weapon->id.text : NULL});
    if (!on_colony)
        DEFENDERS(.at = {1, 0}, .count = 12, .hull = 18, .shield = 3,
                  .specials = {"displacement-device", "anti-missile-rockets"});
    start();
    check_against_rolls(shooter, on_colony ? 0 : 1, trials(300));
}

START_TEST(every_weapon_does_what_its_forecast_says)
{
    static const int32_t advantages[] = {-10, 0, 12};
    fray_catalogue *stock = fray_catalogue_create();
    int32_t weapons = 0;
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++) {
        const fray_part *part = fray_catalogue_part(stock, index);
        const bool ground =
            part->family == FRAY_FAMILY_BOMB || part->family == FRAY_FAMILY_BIOWEAPON;
        const bool pulsar = part->device == FRAY_DEVICE_PULSAR;
        if (!fray_family_is_weapon(part->family) &&
            fray_device_traits_of(part->device)->effect != FRAY_EFFECT_HARM)
            continue;
        weapons++;
        for (size_t level = 0; level < COUNT_OF(advantages); level++) {
            if (!ground)
                check_weapon(part, false, advantages[level]);
            if (!pulsar)
                check_weapon(part, true, advantages[level]);
        }
    }
    ck_assert_int_eq(weapons, 30 + 22 + 5 + 5 + 3 + 7);
    fray_catalogue_destroy(stock);
}
END_TEST

/* Pearson's test, with rare counts pooled, at about five standard deviations. */
static void check_distribution(int32_t count)
{
    const fray_forecast *forecast = forecast_of(0, 0, 1);
    ck_assert(forecast->exact);
    int32_t *found = calloc((size_t)seen(1).condition.count + 1, sizeof *found);
    for (int32_t seed = 0; seed < count; seed++)
        found[fire_for_real(0, 1, (uint64_t)seed).kills]++;
    double statistic = 0;
    double expected = 0;
    double observed = 0;
    int32_t classes = 0;
    for (int32_t kills = 0; kills < forecast->chance_count; kills++) {
        expected += count * forecast->chances[kills];
        observed += found[kills];
        if (expected >= 20) {
            statistic += (observed - expected) * (observed - expected) / expected;
            classes++;
            expected = observed = 0;
        }
    }
    free(found);
    ck_assert_int_ge(classes, 2);
    ck_assert_double_lt(statistic, classes + 5 * sqrt(2.0 * classes) + 10);
}

START_TEST(volleys_drawn_in_batches_have_the_exact_distribution)
{
    static const struct {
        const char *weapon;
        int32_t shots, hull, shield;
    } volleys[] = {
        {"laser", 6400, 1200, 2},          {"laser", 1600, 3, 0},
        {"ion-cannon", 3000, 300, 1},      {"graviton-beam", 400, 7, 3},
        {"fusion-beam", 90, 18, 5},        {"neutron-pellet-gun", 4000, 150, 5},
        {"nuclear-missile-2", 700, 27, 1},
    };
    for (size_t index = 0; index < COUNT_OF(volleys); index++) {
        clear_position();
        ATTACKERS(.count = volleys[index].shots, .weapons = {volleys[index].weapon});
        DEFENDERS(.at = {1, 0}, .count = 1000, .hull = volleys[index].hull,
                  .shield = volleys[index].shield);
        start();
        check_distribution(trials(5000));
    }
}
END_TEST

START_TEST(a_vast_volley_is_sampled_to_within_one_percent)
{
    ATTACKERS(.count = FRAY_MAX_SHIPS, .weapons = {"laser"});
    DEFENDERS(.at = {1, 0}, .count = FRAY_MAX_SHIPS, .hull = 2);
    start();
    const fray_forecast *forecast = forecast_of(0, 0, 1);
    ck_assert(!forecast->exact);
    /* A ship takes one hit, or two after a roll of 1. */
    ck_assert_double_eq_tol(forecast->mean_kills, 500000 / 1.25, 4000);
}
END_TEST

START_TEST(half_a_billion_shots_are_forecast_from_a_part_of_them)
{
    ATTACKERS(.count = FRAY_MAX_SHIPS, .weapons = {"laser"}, .mounts = 500);
    DEFENDERS(.at = {1, 0}, .count = FRAY_MAX_SHIPS, .hull = 100000, .shield = 2);
    start();
    /* Half hit, for a mean of 3/4 through the shield. */
    const fray_forecast *forecast = forecast_of(0, 0, 1);
    ck_assert_double_eq_tol(forecast->damage / 187500000, 1, 0.01);
    ck_assert_double_eq_tol(forecast->mean_kills / 1875, 1, 0.01);
}
END_TEST

START_TEST(one_stream_through_thousands_of_ships_is_forecast_to_within_one_percent)
{
    fray_part lance = part_like("graviton-beam", "lance");
    lance.max_damage = 100000;
    put_part(&lance);
    ATTACKERS(.attack = SURE, .weapons = {"lance"});
    DEFENDERS(.at = {1, 0}, .count = FRAY_MAX_SHIPS, .hull = 1, .shield = 1);
    start();
    /* Each ship takes two points of a mean roll of 50,000. */
    ck_assert_double_eq_tol(forecast_of(0, 0, 1)->mean_kills / 25000, 1, 0.01);
}
END_TEST

/* Draws each figure that bears on a firing, over far more than the stock parts span. */
static fray_part drawn_weapon(const char *stock, dice *chance)
{
    fray_part part = part_like(stock, "drawn");
    fray_params *params = &part.params;
    part.range = dice_between(chance, 1, 6);
    if (part.family != FRAY_FAMILY_SPECIAL) {
        part.min_damage = dice_between(chance, 0, 12);
        part.max_damage = part.min_damage + dice_between(chance, 0, 30);
    }
    if (part.family == FRAY_FAMILY_BEAM) {
        part.attacks = dice_between(chance, 1, 3);
        part.shield_multiplier = dice_between(chance, 0, 4) / 4.0;
        part.streaming = dice_percent(chance, 40);
        part.computer_bonus = dice_between(chance, -3, 8);
    } else if (part.speed > 0) {
        part.speed = dice_between(chance, 6, 9);
        part.warheads = part.listed_warheads = dice_between(chance, 1, 3);
        part.computer_bonus = dice_between(chance, -3, 8);
    }
    if (part.family == FRAY_FAMILY_TORPEDO) {
        part.max_damage += 30;
        part.damage_loss = dice_between(chance, 0, 4);
    } else if (part.device == FRAY_DEVICE_PULSAR) {
        params->first_ship_damage = dice_between(chance, 1, 20);
        params->extra_ship_damage = dice_between(chance, 0, 8) / 4.0;
    } else if (part.device == FRAY_DEVICE_STREAM_PROJECTOR) {
        params->strip_pct = dice_between(chance, 0, 100);
        params->strip_pct_per_ship = dice_between(chance, 0, 8) / 4.0;
        params->strip_pct_max = dice_between(chance, 0, 100);
    } else if (part.device == FRAY_DEVICE_BLACK_HOLE) {
        params->kill_pct_min = dice_between(chance, 0, 100);
        params->kill_pct_max = dice_between(chance, params->kill_pct_min, 100);
        params->less_pct_per_shield = dice_between(chance, 0, 20);
    }
    return part;
}

START_TEST(a_weapon_with_any_figures_does_what_its_forecast_says_at_any_range)
{
    static const char *const kinds[] = {
        "nuclear-bomb",         "death-spores",     "laser",
        "nuclear-missile-2",    "plasma-torpedoes", "ion-stream-projector",
        "black-hole-generator", "energy-pulsar"};
    enum { GROUND_KINDS = 2 };
    for (int32_t seed = 0; seed < trials(160); seed++) {
        dice chance = dice_seeded((uint64_t)seed);
        const size_t kind = (size_t)seed % COUNT_OF(kinds);
        clear_position();
        *fight.rules = fray_rules_defaults((fray_preset)dice_below(&chance, 3));
        const fray_part part = drawn_weapon(kinds[kind], &chance);
        put_part(&part);
        const bool special = part.family == FRAY_FAMILY_SPECIAL;
        const bool on_colony =
            kind < GROUND_KINDS || (part.device != FRAY_DEVICE_PULSAR && dice_percent(&chance, 30));
        const fray_square at = {dice_between(&chance, 1, part.range), 0};
        if (on_colony)
            add_colony(at, 3, 1000);
        const fray_stack_id shooter =
            ATTACKERS(.count = 9, .initiative = 50, .weapons = {special ? NULL : "drawn"},
                      .specials = {special ? "drawn" : NULL});
        if (!on_colony)
            DEFENDERS(.at = at, .count = 12, .hull = 18, .shield = dice_below(&chance, 5));
        start();
        check_against_rolls(shooter, on_colony ? 0 : 1, 200);
    }
}
END_TEST

void add_forecast_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "forecasts", kills_follow_the_binomial_when_each_hit_kills,
                      two_laser_hits_kill_a_hull_of_five_ten_times_in_sixteen,
                      every_weapon_does_what_its_forecast_says,
                      volleys_drawn_in_batches_have_the_exact_distribution,
                      a_vast_volley_is_sampled_to_within_one_percent,
                      half_a_billion_shots_are_forecast_from_a_part_of_them,
                      one_stream_through_thousands_of_ships_is_forecast_to_within_one_percent,
                      a_weapon_with_any_figures_does_what_its_forecast_says_at_any_range);
}
